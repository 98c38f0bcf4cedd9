//! The records in the data folder, each saved after every change.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use inarow::Game;
use inarow::app::import;
use inarow::app::lang::Lang;
use inarow::app::sitting::{Change, Sitting};

use crate::files::{self, Export};
use crate::{disk, failure};

fn folder() -> io::Result<PathBuf> {
    Ok(disk::data_folder()?.join("games"))
}

/// The saves and when each was written, the latest first.
pub fn list() -> io::Result<Vec<(PathBuf, SystemTime)>> {
    let mut saves = disk::dated_files(&folder()?, "sgf")?;
    saves
        .sort_by_cached_key(|(path, time)| (disk::recency(*time), std::cmp::Reverse(path.clone())));
    Ok(saves)
}

/// The error names the file.
pub fn read(path: &Path, lang: Lang) -> Result<(Sitting, Autosave), String> {
    let bytes = disk::read(path, lang).map_err(|failure| failure.message(lang))?;
    let sitting = import::open(&inarow::record::decode(&bytes));
    let sitting = sitting.map_err(|refused| files::naming(path, &refused, lang))?;
    Ok((
        sitting,
        Autosave { path: Some(path.to_owned()), seen: Some(bytes), ..Autosave::default() },
    ))
}

/// The notes that are kept under `id`, if there are any, and the place for them in either case.
pub fn notes(id: &str, lang: Lang) -> (Option<Sitting>, Autosave) {
    let path = folder().ok().map(|folder| folder.join(format!("notes-{id}.sgf")));
    match path.as_ref().and_then(|path| read(path, lang).ok()) {
        Some((sitting, autosave)) => (Some(sitting), autosave),
        None => (None, Autosave { path, ..Autosave::default() }),
    }
}

/// The unfinished game that was saved last, and of `game` if that is given. Later saves that
/// cannot be read are named in `notes`.
pub fn resume(
    game: Option<Game>,
    lang: Lang,
    notes: &mut Vec<String>,
) -> Result<(Sitting, Autosave), String> {
    for (path, _) in list().map_err(|error| failure::cause(lang, &error))? {
        let saved = read(&path, lang).map_err(|cause| notes.push(tr!(lang, SavePassedOver, cause)));
        let Ok((sitting, autosave)) = saved else { continue };
        let (session, position) = (sitting.latest(), sitting.latest().position());
        let is_begun = position.free_count() < position.game().cell_count();
        let is_unfinished = is_begun && !session.is_over() && !session.is_record();
        if (is_unfinished || sitting.is_setting_up())
            && game.is_none_or(|game| game == position.game())
        {
            return Ok((sitting, autosave));
        }
    }
    Err(tr!(lang, NothingToResume))
}

/// Where a sitting's record is kept.
#[derive(Default)]
pub struct Autosave {
    path: Option<PathBuf>,
    /// What the file held when it was last read or written here.
    seen: Option<Vec<u8>>,
    pub export: Option<Export>,
    has_warned: bool,
}

impl Autosave {
    pub fn is_in(&self, path: &Path) -> bool {
        self.path.as_deref() == Some(path)
    }

    /// Returns a warning the first time that saving fails.
    pub fn keep(&mut self, sitting: &mut Sitting, lang: Lang) -> Option<String> {
        let game = sitting.latest().position().game();
        let changes = sitting.take_changes().into_iter();
        let error = changes.filter_map(|change| self.store(change, game).err()).reduce(|a, _| a)?;
        let name = disk::name(&folder().unwrap_or_default());
        let error = format!("{name}: {}", failure::cause(lang, &error));
        (!std::mem::replace(&mut self.has_warned, true)).then(|| tr!(lang, CannotSaveGame, error))
    }

    fn store(&mut self, change: Change, game: Game) -> io::Result<()> {
        // Where another terminal has gone on with this record, both versions are kept.
        if self.path.take_if(|path| fs::read(path).ok() != self.seen).is_some() {
            self.seen = None;
        }
        match change {
            Change::Leave => (self.path, self.seen, self.export) = (None, None, None),
            Change::Erase => {
                self.path.as_deref().map_or(Ok(()), disk::remove)?;
                self.seen = None;
            }
            Change::Write(saved) => {
                let folder = folder()?;
                fs::create_dir_all(&folder)?;
                let path = self.path.get_or_insert_with(|| {
                    let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
                    folder.join(format!("{seconds}-{game}-{:08x}.sgf", rand::random::<u32>()))
                });
                disk::write_atomically(path, &saved.save)?;
                self.seen = Some(saved.save.into_bytes());
            }
        }
        Ok(())
    }
}
