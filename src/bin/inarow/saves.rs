//! The local games in the data folder, each saved after every move.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use inarow::Game;
use inarow::app::import;
use inarow::app::lang::Lang;
use inarow::app::session::Session;

use crate::disk;
use crate::failure;

fn folder() -> io::Result<PathBuf> {
    Ok(disk::data_folder()?.join("games"))
}

/// The saved games and when each was written, the latest first.
pub fn list() -> io::Result<Vec<(PathBuf, SystemTime)>> {
    let folder = folder()?;
    // The first release named its drafts so.
    disk::sweep(&folder, ".tmp");
    let mut saves = disk::dated_files(&folder, "sgf")?;
    saves.sort_by_key(|(path, time)| Reverse((*time, path.clone())));
    Ok(saves)
}

/// The error names the file.
pub fn read(path: &Path, lang: Lang) -> Result<Session, String> {
    let bytes = disk::read(path, lang).map_err(|failure| failure.message(lang))?;
    let opened = import::open(&inarow::record::decode(&bytes));
    let naming = |cause| format!("{}: {cause}", disk::name(path));
    opened.map(|(session, _)| session).map_err(|refused| naming(refused.message(lang)))
}

/// Each game has a file with a name of its own, so two at once never meet.
#[derive(Default)]
pub struct Autosave {
    /// The file, and the round of the session that it holds.
    file: Option<(PathBuf, u32)>,
    /// The file that this game was resumed from, which goes once the new one is safe.
    replaces: Option<(PathBuf, u32)>,
    has_warned: bool,
}

impl Autosave {
    /// The unfinished game that was saved last, and of `game` if that is given. Later saves that
    /// cannot be read are named in `notes`.
    pub fn resume(
        game: Option<Game>,
        lang: Lang,
        notes: &mut Vec<String>,
    ) -> Result<(Session, Autosave), String> {
        for (path, _) in list().map_err(|error| failure::cause(lang, &error))? {
            let session = match read(&path, lang) {
                Ok(session) => session,
                Err(cause) => {
                    notes.push(tr!(lang, SavePassedOver, cause));
                    continue;
                }
            };
            let position = session.position();
            let is_begun = position.free_count() < position.game().cell_count();
            let is_unfinished = is_begun && !session.is_over() && !session.is_record();
            if is_unfinished && game.is_none_or(|game| game == position.game()) {
                let autosave = Autosave::of(path, &session);
                return Ok((session, autosave));
            }
        }
        Err(tr!(lang, NothingToResume))
    }

    /// For going on with the session that was read from `path`.
    pub fn of(path: PathBuf, session: &Session) -> Autosave {
        Autosave { replaces: Some((path, session.round())), ..Autosave::default() }
    }

    /// For another game, which leaves this one's file as it is.
    pub fn afresh(&self) -> Autosave {
        Autosave { has_warned: self.has_warned, ..Autosave::default() }
    }

    /// Returns a warning the first time that saving fails.
    pub fn keep(&mut self, session: &Session, lang: Lang) -> Option<String> {
        let error = self.write(session, lang).err()?;
        let warning = tr!(lang, CannotSaveGame, error = failure::cause(lang, &error));
        (!std::mem::replace(&mut self.has_warned, true)).then_some(warning)
    }

    fn write(&mut self, session: &Session, lang: Lang) -> io::Result<()> {
        // A rematch leaves the game before it where it is.
        for kept in [&mut self.file, &mut self.replaces] {
            kept.take_if(|(_, round)| *round != session.round());
        }
        if self.file.is_none()
            && self.replaces.is_none()
            && session.ply() == 0
            && !session.is_record()
        {
            return Ok(());
        }
        let folder = folder()?;
        let naming = |error| {
            io::Error::other(format!("{}: {}", disk::name(&folder), failure::cause(lang, &error)))
        };
        fs::create_dir_all(&folder).map_err(naming)?;
        let (path, _) = self.file.get_or_insert_with(|| {
            let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
            let game = session.position().game();
            let name = format!("{seconds}-{game}-{:08x}.sgf", rand::random::<u32>());
            (folder.join(name), session.round())
        });
        disk::write_atomically(path, &session.save()).map_err(naming)?;
        match self.replaces.take() {
            Some((old, _)) => disk::remove(&old).map_err(naming),
            None => Ok(()),
        }
    }
}
