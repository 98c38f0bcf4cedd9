//! The full-screen game. It sleeps until a key, a finished search or the network wakes it.

mod actions;
mod app;
mod board;
mod chooser;
mod dialog;
mod keys;
mod marks;
mod panel;
mod screen;
mod terminal;
mod work;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use inarow::solver::Limits;
use ratatui::crossterm::event::{self, Event};

use crate::failure::{Failure, Outcome};
use crate::remote::{Entry, News, Remote};
use crate::saves::Autosave;
use crate::session::Session;
use crate::text::{self, Lang};
use app::App;

pub struct Settings {
    pub lang: Lang,
    pub ascii: bool,
    pub limits: Limits,
    pub seed: u64,
}

enum Message {
    Input(Event),
    Found(work::Report),
    News(News),
    Quit,
}

pub fn play(session: Session, autosave: Autosave, notes: &[String], settings: Settings) -> Outcome {
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(session.clone(), settings, sender);
    app.begin_saved(session, None, autosave);
    app.say_all(notes);
    run(app, &messages)
}

pub fn join(url: &str, entry: &Entry, settings: Settings) -> Outcome {
    let (sender, messages) = mpsc::channel();
    let (remote, session) = connect(url, entry, settings.lang, &sender).map_err(Failure::Input)?;
    let mut app = App::new(session.clone(), settings, sender);
    app.begin(session, Some(remote));
    run(app, &messages)
}

fn connect(
    url: &str,
    entry: &Entry,
    lang: Lang,
    sender: &Sender<Message>,
) -> Result<(Remote, Session), String> {
    let sender = sender.clone();
    Remote::open(url, entry, lang, move |news| drop(sender.send(Message::News(news))))
}

fn run(mut app: App, messages: &Receiver<Message>) -> Outcome {
    terminal::forward_signals(app.sender.clone())?;
    let mut terminal = terminal::Guard::enter()?;
    let sender = app.sender.clone();
    thread::spawn(move || {
        while sender.send(event::read().map_or(Message::Quit, Message::Input)).is_ok() {}
    });
    while !app.is_done {
        // Asked before drawing, so that an animation's last frame is always drawn.
        let pause = app.next_frame().unwrap_or(Duration::MAX);
        terminal.0.draw(|frame| screen::draw(frame, &mut app))?;
        if std::mem::take(&mut app.rings) && !app.is_muted {
            terminal.ring()?;
        }
        match messages.recv_timeout(pause) {
            Ok(Message::Input(event)) => keys::handle(&mut app, &event),
            Ok(Message::Found(report)) => app.take_report(report),
            Ok(Message::News(news)) => app.take_news(news),
            Ok(Message::Quit) | Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    drop(terminal);
    if let Some(remote) = app.remote.as_ref().filter(|_| app.session.to_move().is_some()) {
        let link = text::printable(&remote.link);
        let _ = std::io::Write::write_all(
            &mut std::io::stdout(),
            tr!(
                app.settings.lang,
                "To return: inarow join {link}\n",
                "回到本局：inarow join {link}\n"
            )
            .as_bytes(),
        );
    }
    Ok(())
}
