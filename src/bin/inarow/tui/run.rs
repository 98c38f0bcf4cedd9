//! The loop: draw, wait for a message, take it in.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use inarow::app::import::Imported;
use inarow::app::sitting::Sitting;

use super::app::{App, Settings};
use super::keys::Input;
use super::work::{self, Message};
use super::{events, import, screen, terminal};
use crate::failure::{Failure, Outcome, warn};
use crate::remote::Entrance;
use crate::saves::Autosave;

pub fn play(sitting: Sitting, autosave: Autosave, notes: &[String], settings: Settings) -> Outcome {
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(sitting.clone(), settings, sender);
    app.begin(sitting, autosave);
    app.say_all(notes);
    run(app, &messages)
}

/// Opens the game of a file, or lists its games.
pub fn open(games: Vec<Imported>, settings: Settings) -> Outcome {
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(games[0].sitting.clone(), settings, sender);
    import::offer(&mut app, games);
    run(app, &messages)
}

pub fn join(url: &str, entry: &Entrance, settings: Settings) -> Outcome {
    let (sender, messages) = mpsc::channel();
    let (remote, session) =
        work::connect(url, entry, settings.lang, &sender).map_err(Failure::Input)?;
    let mut app = App::new(Sitting::new(session.clone()), settings, sender);
    app.begin_online((remote, session));
    run(app, &messages)
}

fn run(mut app: App, messages: &Receiver<Message>) -> Outcome {
    terminal::forward_signals(app.sender.clone())?;
    let mut terminal = terminal::Guard::enter()?;
    events::listen()?;
    let sender = app.sender.clone();
    thread::spawn(move || {
        while let Ok(events) = events::read() {
            events.into_iter().try_for_each(|event| sender.send(Message::Input(event))).ok()?;
        }
        sender.send(Message::Quit).ok()
    });
    let mut input = Input::default();
    while !app.is_done {
        // Asked before drawing, so that an animation's last frame is always drawn.
        let pause = app.next_frame().unwrap_or(Duration::MAX);
        terminal.0.draw(|frame| screen::draw(frame, &mut app))?;
        if std::mem::take(&mut app.rings) && !app.preferences.muted {
            terminal.ring()?;
        }
        match messages.recv_timeout(pause) {
            Ok(Message::Input(event)) => input.handle(&mut app, &event),
            Ok(Message::Found(report)) => app.take_report(report),
            Ok(Message::News(news)) => app.take_news(news),
            Ok(Message::Quit) | Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    drop(terminal);
    if let Some(complaint) = &app.complaint {
        warn(app.settings.lang, complaint);
    }
    if let Some(remote) = app.remote.as_ref().filter(|_| app.sitting.is_live()) {
        let link = &remote.link;
        let advice = tr!(app.settings.lang, HowToReturn, link);
        writeln!(io::stdout(), "{advice}")?;
    }
    Ok(())
}
