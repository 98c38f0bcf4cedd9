//! Opening a file, or whatever is pasted.

use std::path::Path;

use inarow::app::import::{self, Imported};
use inarow::record::Contents;

use super::app::App;
use super::dialog::Dialog;
use super::games::GameList;
use crate::{disk, files, saves};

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
    let pasted = (!path.exists())
        .then(|| import::pasted(text, app.session().position().game(), app.style()));
    let games = match pasted {
        Some(Ok(games)) => games,
        Some(Err(refused)) if !is_name => return Err(refused.message(lang)),
        _ => {
            let bytes = disk::read(&path, lang).map_err(|failure| failure.message(lang))?;
            let games = import::all(&Contents::of(&bytes), Default::default(), app.style());
            games.map_err(|refused| files::naming(&path, &refused, lang))?
        }
    };
    offer(app, games);
    Ok(())
}

/// Opens the only game, or lists them.
pub fn offer(app: &mut App, games: Vec<Imported>) {
    if let [only] = &games[..] {
        return begin(app, only);
    }
    say_notes(app, &games[0]);
    app.dialog = Some(Dialog::Games(GameList::of_file(games, app.settings.lang)));
}

pub fn begin(app: &mut App, game: &Imported) {
    let lang = app.settings.lang;
    let (noted, autosave) = game.id().map(|id| saves::notes(&id, lang)).unwrap_or_default();
    let notice = noted.as_ref().map(|_| tr!(lang, WithYourNotes));
    app.begin(noted.unwrap_or_else(|| game.sitting.clone()), autosave);
    app.notice.extend(notice);
    say_notes(app, game);
}

fn say_notes(app: &mut App, game: &Imported) {
    let notes = game.notes.iter().map(|note| note.get(app.settings.lang).to_owned());
    app.say_all(&Vec::from_iter(notes));
}

/// Lists the games of this series, or else those of the last file again.
pub fn other_games(app: &mut App) -> Result<(), String> {
    let lang = app.settings.lang;
    app.remote.as_ref().map_or(Ok(()), |remote| remote.recall_rounds(&mut app.sitting))?;
    let series = (app.sitting.games().len() > 1).then(|| GameList::of_series(&app.sitting, lang));
    let list = series.or_else(|| app.other_games.clone()).ok_or_else(|| tr!(lang, NoOtherGames))?;
    app.dialog = Some(Dialog::Games(list));
    Ok(())
}
