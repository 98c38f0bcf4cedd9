//! Opening a file, or whatever is pasted.

use std::path::Path;

use inarow::app::import::{self, Opened};
use inarow::app::refused::Refused;
use inarow::record::Contents;

use super::app::App;
use super::dialog::Dialog;
use super::games::GameList;
use crate::{disk, files};

/// `text` is a file's name, or else moves, a board, a link or a record.
pub fn open(app: &mut App, text: &str) -> Result<(), String> {
    let lang = app.settings.lang;
    // Joined to the folder, `-` is a file's name and not the keyboard.
    let path = Path::new(".").join(files::typed_path(text));
    let is_name = path.extension().is_some_and(|kind| {
        kind.to_string_lossy().chars().all(char::is_alphabetic)
            && kind.len() == 3
            && !text.contains(['\n', '?'])
    });
    let pasted =
        (!path.exists()).then(|| import::pasted(text, app.session.position().game(), app.style()));
    let games = match pasted {
        Some(Ok(games)) => games,
        Some(Err(refused)) if !is_name => return Err(refused.message(lang)),
        _ => {
            let bytes = disk::read(&path, lang).map_err(|failure| failure.message(lang))?;
            let naming =
                |refused: Refused| format!("{}: {}", disk::name(&path), refused.message(lang));
            import::all_records(&Contents::of(&bytes), Default::default(), app.style())
                .map_err(naming)?
        }
    };
    offer(app, games)
}

/// Opens the only game, or lists them.
pub fn offer(app: &mut App, mut games: Vec<Opened>) -> Result<(), String> {
    if games.len() == 1 {
        return begin(app, games.remove(0));
    }
    let notes: Vec<_> = games
        .iter()
        .take(1)
        .flat_map(|game| &game.1)
        .map(|note| note.get(app.settings.lang).to_owned())
        .collect();
    app.say_all(&notes);
    app.dialog = Some(Dialog::Games(GameList::of_records(games, app.settings.lang)));
    Ok(())
}

pub fn begin(app: &mut App, (record, notes): Opened) -> Result<(), String> {
    let lang = app.settings.lang;
    app.begin(import::session_or_study(record).map_err(|refused| refused.message(lang))?, None);
    app.say_all(&Vec::from_iter(notes.iter().map(|note| note.get(lang).to_owned())));
    Ok(())
}

/// Lists the games of the last file again, or the rounds of a network game.
pub fn other_games(app: &mut App) -> Result<(), String> {
    let lang = app.settings.lang;
    if let Some(remote) = app.remote.as_ref().filter(|_| app.session.is_over()) {
        let games =
            import::all_records(&Contents::of(&remote.series()?), Default::default(), app.style());
        app.other_games =
            Some(GameList::of_records(games.map_err(|refused| refused.message(lang))?, lang));
    }
    let list = app.other_games.clone().ok_or_else(|| tr!(lang, NoOtherGames))?;
    app.dialog = Some(Dialog::Games(list));
    Ok(())
}
