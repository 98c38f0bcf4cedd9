//! Remembering a seat, so that a restarted terminal gets it back and can list its game.
//!
//! `seats/` holds each seat's token, which is written once. `links/` holds a note of the same name,
//! which is replaced as the game goes on.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use inarow::app::lang::Lang;
use inarow::app::network::Ticket;
use inarow::app::session::Session;
use inarow::app::view::Summary;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::client::random_key;
use crate::disk;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Note {
    version: u32,
    pub link: String,
    /// What the seat was asked for with.
    key: Option<String>,
    /// In English and in Chinese.
    pub summary: Option<[Summary; 2]>,
}

/// A file that holds a seat, or is ready to. It is locked while its terminal plays, so that
/// two terminals of one user can play each other.
pub struct SeatFile {
    file: File,
    note_path: PathBuf,
    note: Note,
}

/// The two that one user can have. The names include the server, so that a token is never sent
/// to any other.
fn paths(site: &str, game_id: &str) -> io::Result<[PathBuf; 2]> {
    let folder = disk::data_folder()?.join("seats");
    let server: String =
        Sha256::digest(site)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    Ok([0, 1].map(|slot| folder.join(format!("{game_id}-{server}-{slot}.json"))))
}

fn note_path(seat_path: &Path) -> io::Result<PathBuf> {
    Ok(disk::data_folder()?.join("links").join(seat_path.file_name().unwrap_or_default()))
}

fn read_note(path: &Path) -> Option<Note> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn is_filled(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.len() > 0)
}

/// Every seat's file, when its game last changed, and its note. The first release wrote no notes.
pub fn list() -> io::Result<Vec<(PathBuf, SystemTime, Option<Note>)>> {
    let mut seats = Vec::new();
    for (path, taken) in disk::dated_files(&disk::data_folder()?.join("seats"), "json")? {
        let note = note_path(&path)?;
        let time = disk::modified(&note).unwrap_or(taken);
        if is_filled(&path) {
            seats.push((path, time, read_note(&note)));
        }
    }
    Ok(seats)
}

/// Gives a seat up for good.
pub fn delete(seat_path: &Path) -> io::Result<()> {
    disk::remove(seat_path)?;
    disk::remove(&note_path(seat_path)?)
}

impl SeatFile {
    pub fn exists(site: &str, game_id: &str) -> bool {
        paths(site, game_id).is_ok_and(|paths| paths.iter().any(|path| is_filled(path)))
    }

    pub fn claim(site: &str, game_id: &str) -> io::Result<SeatFile> {
        fs::create_dir_all(disk::data_folder()?.join("seats"))?;
        let mut options = File::options();
        options.read(true).write(true).create(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut free = Vec::new();
        for path in paths(site, game_id)? {
            let file = options.open(&path)?;
            if file.try_lock().is_ok() {
                free.push((file, path));
            }
        }
        let held_first = free.into_iter().min_by_key(|(_, path)| !is_filled(path));
        let (file, path) = held_first.ok_or(io::ErrorKind::ResourceBusy)?;
        let note_path = note_path(&path)?;
        let blank = || Note { version: 1, link: format!("{site}/g/{game_id}"), ..Note::default() };
        Ok(SeatFile { file, note: read_note(&note_path).unwrap_or_else(blank), note_path })
    }

    pub fn ticket(&self) -> Option<Ticket> {
        serde_json::from_reader(&self.file).ok()
    }

    pub fn write(&mut self, ticket: &Ticket) -> io::Result<()> {
        let mut fields = json!(ticket);
        fields["version"] = 1.into();
        self.file.set_len(0)?;
        self.file.rewind()?;
        self.file.write_all(fields.to_string().as_bytes())?;
        self.file.sync_all()
    }

    /// The key that an earlier try used, or else a new one.
    pub fn joining_key(&mut self) -> String {
        let key = self.note.key.get_or_insert_with(random_key).clone();
        // If the folder cannot be written, the ticket will meet that too, and is warned of.
        self.write_note().ok();
        key
    }

    pub fn note_game(&mut self, session: &Session) -> io::Result<()> {
        let summary = Some(Lang::BOTH.map(|lang| Summary::of(session, lang)));
        if summary == self.note.summary {
            return Ok(());
        }
        self.note.summary = summary;
        self.write_note()
    }

    fn write_note(&self) -> io::Result<()> {
        if disk::is_of_later_version(&self.note_path, 1) {
            return Ok(());
        }
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(self.note_path.with_file_name(""))?;
        disk::write_atomically(&self.note_path, &json!(self.note).to_string())
    }
}
