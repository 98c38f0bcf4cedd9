//! The `backup` command: a copy of the database, whether or not a server is using it.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use rusqlite::{Connection, OpenFlags};
use serde_json::json;

use super::startup::DATABASE_FILE;
use crate::args::Options;
use crate::disk;
use crate::door::Door;
use crate::failure::{Failure, Outcome};
use crate::help::{Key, say};

#[derive(Args)]
pub struct BackupArgs {
    #[arg(help = say(Key::HelpBackupFile))]
    file: PathBuf,
    #[arg(long, value_name = "DIR", help = say(Key::HelpBackupData))]
    data: Option<PathBuf>,
}

/// One transaction reads it all, so the copy is of one moment and holds no move up. It returns
/// the number of games.
fn copy(database: &Path, to: &Path) -> rusqlite::Result<i64> {
    let source = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    source.execute("VACUUM INTO ?1", [to.to_string_lossy()])?;
    Connection::open(to)?.query_row("SELECT count(*) FROM games", [], |row| row.get(0))
}

pub fn back_up(BackupArgs { file, data }: &BackupArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    let folder = data.clone().map_or_else(disk::data_folder, Ok)?;
    let database = folder.join(DATABASE_FILE);
    let name = disk::name(&database);
    if !database.is_file() {
        return Err(Failure::Input(tr!(lang, NoDatabase, name)));
    }
    // Not even --force may replace what a server has open.
    let is_in_use =
        |end| same_file::is_same_file(file, folder.join(format!("{DATABASE_FILE}{end}")));
    if ["", "-wal", "-shm"].into_iter().any(|end| is_in_use(end).unwrap_or(false)) {
        return Err(Failure::Input(tr!(lang, BackupOverDatabase, name = disk::name(file))));
    }
    let mut output = Door::new(options, None).open(file, || false).map_err(Failure::Input)?;
    let beside = std::path::absolute(file)?.with_file_name("");
    let scratch = tempfile::tempdir_in(beside).or_else(|_| tempfile::tempdir())?;
    let draft = scratch.path().join(DATABASE_FILE);
    let games = copy(&database, &draft)
        .map_err(|error| Failure::Input(tr!(lang, CannotBackUp, name, error)))?;
    io::copy(&mut File::open(draft)?, &mut output)?;
    output.try_commit(&[]).map_err(Failure::Input)?;
    let said = match options.json {
        true => json!({ "games": games }).to_string(),
        false => tr!(lang, BackedUp, games, name = disk::name(file)),
    };
    Ok(writeln!(io::stdout(), "{said}")?)
}
