//! Doing what a dialog has asked about.

use inarow::app::choice::Start;
use inarow::app::import::open;
use inarow::app::network::NewGame;
use inarow::app::picture;
use inarow::app::session::Command;
use inarow::app::sitting::Step;
use inarow::app::text::errors;

use super::app::App;
use super::dialog::{Dialog, Purpose};
use super::games::{GameList, Source};
use super::{import, study, work};
use crate::failure;
use crate::remote::Entrance;
use crate::saves::{self, Autosave};
use crate::{files, server};

/// A dialog that fails stays open, with the cause.
pub fn confirm(app: &mut App) {
    let Some(mut dialog) = app.dialog.take() else { return };
    let stays_open = matches!(&dialog, Dialog::Games(list) if list.is_deleting);
    let outcome = carry_out(app, &mut dialog);
    if let Err(cause) = &outcome {
        app.refuse(cause);
    }
    if outcome.is_err() || stays_open {
        app.dialog = Some(dialog);
    }
}

fn carry_out(app: &mut App, dialog: &mut Dialog) -> Result<(), String> {
    let lang = app.settings.lang;
    match dialog {
        Dialog::Chooser(chooser) => {
            match chooser.choice.start().map_err(|refused| refused.message(lang))? {
                Start::Here(session) => app.begin(*session, None),
                Start::Online(request) => {
                    go_online(
                        app,
                        &server::find_or_start(lang).map_err(|failure| failure.message(lang))?,
                        request,
                    )?;
                }
            }
            app.preferences.choice = Some(chooser.choice.clone());
            app.store_preferences();
        }
        Dialog::Games(list) if list.is_deleting => {
            list.delete().map_err(|error| failure::cause(lang, &error))?
        }
        Dialog::Games(list) => open_listed(app, list)?,
        Dialog::Prompt(Purpose::Play, name) => {
            let cell = app.voice().parse_cell(name);
            app.cursor = cell.map_err(|error| errors::bad_move(app.voice(), &error))?;
            app.play(app.cursor);
        }
        Dialog::Prompt(Purpose::Comment, text) => {
            let path = study::path(app, app.study.ply());
            app.step(Step::Comment(path, text.clone()));
        }
        Dialog::Prompt(Purpose::Save, name) => save(app, name)?,
        Dialog::Prompt(Purpose::Open, name) if name.trim().is_empty() => {
            app.dialog = Some(Dialog::Games(
                GameList::read(lang).map_err(|error| failure::cause(lang, &error))?,
            ));
        }
        Dialog::Prompt(Purpose::Open, link)
            if link.contains("://") && !link.contains(['?', '#', '\n', '[']) =>
        {
            go_online(app, link, NewGame::default())?
        }
        Dialog::Prompt(Purpose::Open, text) => import::open(app, text)?,
        Dialog::Resigning(round) if *round == app.session.round() => app.send(Command::Resign),
        Dialog::Resigning(_) | Dialog::Invitation | Dialog::Position | Dialog::Help => {}
    }
    Ok(())
}

/// A name that ends in `.svg` gets a picture of the position shown.
fn save(app: &mut App, name: &str) -> Result<(), String> {
    let lang = app.settings.lang;
    let path = files::typed_path(name);
    if path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("svg")) {
        let picture = picture::svg(&app.study.shown(), app.voice(), app.preferences.shows_numbers);
        app.notice = files::save_new(&path, &picture, lang)?;
        return Ok(());
    }
    // The study of a network game has variations that the server's record lacks.
    let studied = app
        .remote
        .as_ref()
        .and_then(|_| open(&app.study.sgf()).ok())
        .filter(|_| app.session.is_over());
    let session = studied.as_ref().map_or(&app.session, |(session, _)| session);
    let last_written = app
        .saved_as
        .as_ref()
        .filter(|saved| saved.1 == app.session.round())
        .map(|saved| saved.2.as_str());
    app.notice = files::save(&path, session, last_written, lang)?;
    app.saved_as = Some((name.to_owned(), app.session.round(), session.save()));
    Ok(())
}

fn open_listed(app: &mut App, list: &GameList) -> Result<(), String> {
    let lang = app.settings.lang;
    match list.selected() {
        None => {}
        Some(Source::Record(game)) => {
            import::begin(app, game.as_ref().clone())?;
            app.other_games = Some(list.clone());
        }
        Some(Source::Local(path)) => {
            let session = saves::read(path, lang)?;
            let autosave = Autosave::of(path.clone(), &session);
            app.begin_saved(session, None, autosave);
        }
        // Its seat's file is locked, so entering it again would be as a second player.
        Some(Source::Network { link: Some(link), .. })
            if app.remote.as_ref().is_some_and(|remote| remote.is_at(link)) => {}
        Some(Source::Network { link: Some(link), .. }) => go_online(app, link, NewGame::default())?,
        Some(Source::Network { link: None, .. }) => {
            return Err(tr!(lang, ServerNotNoted));
        }
    }
    Ok(())
}

fn go_online(app: &mut App, url: &str, request: NewGame) -> Result<(), String> {
    let (remote, session) =
        work::connect(url, &Entrance::Play(request), app.settings.lang, &app.sender)?;
    app.begin(session, Some(remote));
    Ok(())
}
