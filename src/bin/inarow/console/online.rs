//! A network game, line by line. Lines from a pipe wait for the player's turn.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use inarow::Side;
use inarow::solver::Limits;

use super::request::Request;
use super::{say, say_review, say_saved};
use crate::diagram::{self, STRONG};
use crate::failure::{Failure, Outcome, warn};
use crate::input::{BadLine, Lines};
use crate::remote::{Entry, News, Remote};
use crate::session::{Command, Offer, Session};
use crate::text::{self, Lang, errors, game as words, online};

enum Message {
    News(News),
    /// `None` at the end of the input.
    Line(Option<Result<String, BadLine>>),
}

struct Online {
    remote: Remote,
    session: Session,
    lang: Lang,
    /// What was last printed of the players, the game, the offer and the connection.
    shown: [String; 4],
    /// An action is on its way, and no line is taken until the server has answered.
    is_waiting: bool,
}

pub fn run(url: &str, entry: &Entry, lang: Lang) -> Outcome {
    let (sender, messages) = mpsc::channel();
    let news = sender.clone();
    let (remote, session) =
        Remote::open(url, entry, lang, move |latest| drop(news.send(Message::News(latest))))
            .map_err(Failure::Input)?;
    // One line is read at a time, so an endless pipe takes no memory.
    let (ask_for_line, asked) = mpsc::channel();
    thread::spawn(move || {
        let mut input = Lines::new(io::stdin().lock());
        while sender.send(Message::Line(input.read().ok().flatten())).is_ok()
            && asked.recv().is_ok()
        {}
    });
    let mut game = Online { remote, session, lang, shown: Default::default(), is_waiting: false };
    game.greet()?;
    let mut next = None;
    loop {
        game.show()?;
        if let Some(line) = next.take_if(|line| game.is_ready_for(line)) {
            if !game.obey(line)? {
                return Ok(());
            }
            let _ = ask_for_line.send(());
        }
        match messages.recv() {
            Ok(Message::Line(line)) => next = Some(line),
            Ok(Message::News(news)) => {
                game.is_waiting = false;
                let refusal = game.remote.hear(news, &mut game.session);
                refusal.map_or(Ok(()), |cause| game.refuse(&cause))?;
            }
            Err(_) => return Ok(()),
        }
    }
}

impl Online {
    fn greet(&self) -> io::Result<()> {
        let (lang, game, link) = (self.lang, self.session.position().game(), &self.remote.link);
        self.remote.warning.as_ref().inspect(|warning| warn(lang, warning));
        say(&format!("{STRONG}inarow {game}{STRONG:#}  {}", words::rule(lang, game)))?;
        say(&tr!(lang, "Link: {link}", "链接：{link}"))?;
        self.help()
    }

    fn help(&self) -> io::Result<()> {
        say(&match self.remote.side(&self.session) {
            None => tr!(
                self.lang,
                "You are watching. Type review, save or quit.",
                "你正在观战。可输入 review 复盘、save 保存、quit 退出。"
            ),
            Some(side) => tr!(
                self.lang,
                "You are {side}. Type a cell such as b2, or undo, draw, resign, rematch, review, save or quit.",
                "你执 {side}。输入格子（例如 b2），或者 undo 悔棋、draw 求和、resign 认输、rematch 再来一局、review 复盘、save 保存、quit 退出。"
            ),
        })
    }

    /// Prints whatever has changed.
    fn show(&mut self) -> io::Result<()> {
        let (lang, session, remote) = (self.lang, &self.session, &self.remote);
        let [x, o] = Side::BOTH.map(|side| crate::text::occupant(lang, remote, session, side));
        let last = session.position().moves().last().map_or(String::new(), |cell| {
            let side = session.mover_of(session.ply() - 1);
            tr!(lang, "{side} plays {cell}.\n", "{side} 下在 {cell}。\n")
        });
        let mut game = format!(
            "{last}\n{}\n\n{STRONG}{}{STRONG:#}",
            diagram::board(session.position()),
            words::standing(lang, session)
        );
        if session.to_move().is_none() {
            game += &format!("\n{}", words::score(lang, session.score()));
        }
        let answer = remote
            .offer_to_me(session)
            .map_or(String::new(), |_| tr!(lang, " Accept? (y/n)", "同意吗？(y/n)"));
        let offer =
            session.offer().map_or(String::new(), |offer| online::offer(lang, offer) + &answer);
        let line = match remote.is_connected {
            false => online::disconnected(lang),
            true if self.shown[3].is_empty() => String::new(),
            true => tr!(lang, "Connected again.", "已重新连接。"),
        };
        let latest = [tr!(lang, "X: {x}. O: {o}.", "X：{x}。O：{o}。"), game, offer, line];
        for (latest, _) in latest
            .iter()
            .zip(&self.shown)
            .filter(|(latest, shown)| latest != shown && !latest.is_empty())
        {
            say(latest)?;
        }
        if let Some(clock) = session.clock().filter(|_| latest[1] != self.shown[1]) {
            let [x, o] = Side::BOTH.map(|side| online::clock(clock.left(side, Instant::now())));
            say(&tr!(lang, "Time left: X {x}, O {o}.", "剩余时间：X {x}，O {o}。"))?;
        }
        self.shown = latest;
        Ok(())
    }

    /// A person is answered at once. A script's moves, and its end, wait for its turn.
    fn is_ready_for(&self, line: &Option<Result<String, BadLine>>) -> bool {
        let is_settled =
            self.remote.is_connected && self.remote.pending.is_none() && !self.is_waiting;
        let is_due = self.remote.is_my_turn(&self.session) || self.session.to_move().is_none();
        let request = line.as_ref().map(|line| Request::read(line.as_deref().unwrap_or("")));
        match request {
            _ if io::stdin().is_terminal() => true,
            Some(Request::Quit) if !self.remote.is_connected => true,
            None | Some(Request::Other) => is_settled && is_due,
            Some(_) => is_settled,
        }
    }

    /// Returns false to leave.
    fn obey(&mut self, line: Option<Result<String, BadLine>>) -> io::Result<bool> {
        let (lang, session) = (self.lang, &self.session);
        let line = match line {
            None => {
                return say(&tr!(lang, "End of input. Goodbye.", "输入结束，再见。"))
                    .map(|()| false);
            }
            Some(Err(bad)) => return self.refuse(&crate::text::bad_line(lang, bad)).map(|()| true),
            Some(Ok(line)) => line,
        };
        let command = match Request::read(&line) {
            Request::Quit => return Ok(false),
            Request::Nothing => return Ok(true),
            Request::Help => return self.help().map(|()| true),
            Request::Save(name) => return say_saved(&name, session, lang).map(|()| true),
            Request::Review if session.to_move().is_none() => {
                return say_review(session.position(), &Limits::new(), lang).map(|()| true);
            }
            Request::Review | Request::Hint => Err(online::no_coaching(lang)),
            Request::Undo => Ok(Command::Offer(Offer::Takeback)),
            Request::Resign => Ok(Command::Resign),
            Request::Offer(offer) => Ok(Command::Offer(offer)),
            Request::Yes => {
                Ok(Command::Accept(self.remote.offer_to_me(session).unwrap_or(Offer::Draw)))
            }
            Request::No => Ok(Command::Decline),
            Request::Other => {
                let cell = session
                    .position()
                    .game()
                    .parse_cell(&line)
                    .map_err(|error| errors::bad_move(lang, &error));
                cell.map(|cell| Command::Move { cell, ply: session.ply() })
            }
        };
        // Repeating one's own offer changes nothing, so no news would come of it.
        let is_repeat = matches!(command, Ok(Command::Offer(offer)) if session.offer() == self.remote.side(session).zip(Some(offer)));
        match command.and_then(|command| self.remote.send(command, session, lang)) {
            Ok(()) => self.is_waiting = !is_repeat,
            Err(cause) => self.refuse(&cause)?,
        }
        Ok(true)
    }

    fn refuse(&self, cause: &str) -> io::Result<()> {
        say(&text::sentence(self.lang, cause))
    }
}
