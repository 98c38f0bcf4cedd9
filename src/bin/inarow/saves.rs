//! The data folder, and the saving of local games after every move.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use inarow::{Game, record};

use crate::files;
use crate::session::Session;
use crate::text::Lang;

/// `INAROW_HOME`, or the platform's place for a program's data.
pub fn data_folder() -> io::Result<PathBuf> {
    match std::env::var_os("INAROW_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => Ok(etcetera::base_strategy::choose_native_strategy()
            .map_err(io::Error::other)?
            .data_dir()
            .join("inarow")),
    }
}

/// Replaces the file in one step, so that a crash leaves the old text or the new.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Renaming over a device or a link would replace the thing itself.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, text);
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    folder.metadata()?;
    let create = |path: &Path| fs::File::create_new(path);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|refusal| refusal.error)
}

/// Each game has a file with a name of its own, so two at once never meet.
#[derive(Default)]
pub struct Autosave {
    /// The file, and the round of the session that it holds.
    file: Option<(PathBuf, u32)>,
    /// The file that this game was resumed from, which goes once the new one is safe.
    replaces: Option<PathBuf>,
    has_warned: bool,
}

impl Autosave {
    /// The unfinished game that was saved last, other than the `current` one, and of `game` if
    /// that is given.
    pub fn resume(
        current: Option<&Autosave>,
        game: Option<Game>,
        lang: Lang,
    ) -> Result<(Session, Autosave), String> {
        Autosave::latest(current, game)
            .ok_or_else(|| tr!(lang, "there is no unfinished game to resume", "没有可以继续的对局"))
    }

    fn latest(current: Option<&Autosave>, game: Option<Game>) -> Option<(Session, Autosave)> {
        let entries = fs::read_dir(data_folder().ok()?.join("games")).ok()?.flatten();
        let dated = entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())));
        let mut saves: Vec<_> =
            dated.filter(|(_, path)| path.extension().is_some_and(|kind| kind == "sgf")).collect();
        let own = current.and_then(|current| current.file.as_ref()).map(|(path, _)| path);
        saves.retain(|(_, path)| Some(path) != own);
        saves.sort();
        saves.into_iter().rev().find_map(|(_, path)| {
            let text = record::decode(&files::read(&path, Lang::En).ok()?);
            let session = Session::load(record::read(&text, None, None).next()?.ok()?.0);
            let position = session.position();
            let is_begun = position.free_count() < position.game().cell_count();
            let is_wanted = game.is_none_or(|game| game == position.game());
            (is_begun && is_wanted && session.to_move().is_some())
                .then(|| (session, Autosave { replaces: Some(path), ..Autosave::default() }))
        })
    }

    /// For another game, which leaves this one's file as it is.
    pub fn afresh(&self) -> Autosave {
        Autosave { has_warned: self.has_warned, ..Autosave::default() }
    }

    /// Returns a warning the first time that saving fails.
    pub fn keep(&mut self, session: &Session, lang: Lang) -> Option<String> {
        let error = self.write(session).err()?;
        let warning = tr!(lang, "this game cannot be saved: {error}", "无法保存本局：{error}");
        (!std::mem::replace(&mut self.has_warned, true)).then_some(warning)
    }

    fn write(&mut self, session: &Session) -> io::Result<()> {
        self.file.take_if(|(_, round)| *round != session.round());
        if self.file.is_none() && session.ply() == 0 {
            return Ok(());
        }
        let folder = data_folder()?.join("games");
        let naming =
            |error: io::Error| io::Error::other(format!("{}: {error}", files::name(&folder)));
        fs::create_dir_all(&folder).map_err(naming)?;
        let (path, _) = self.file.get_or_insert_with(|| {
            let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
            let name = format!(
                "{seconds}-{}-{:08x}.sgf",
                session.position().game(),
                rand::random::<u32>()
            );
            (folder.join(name), session.round())
        });
        write_atomically(path, &session.save()).map_err(naming)?;
        self.replaces.take().map(fs::remove_file);
        Ok(())
    }
}
