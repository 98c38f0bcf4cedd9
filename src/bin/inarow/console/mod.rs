//! Playing line by line, at a terminal or through a pipe.

pub mod online;
mod request;

use std::io::{self, IsTerminal, StdinLock, Write};
use std::time::Instant;

use inarow::engine::Computer;
use inarow::solver::Limits;
use inarow::{Cell, MoveError, Position, Side, coach};

use crate::commands::review;
use crate::diagram::{self, STRONG};
use crate::failure::{Outcome, warn};
use crate::files;
use crate::input::Lines;
use crate::saves::Autosave;
use crate::session::{Command, Player, Refusal, Session};
use crate::text::{self, Lang, errors, game as words};
use request::Request;

pub struct Console {
    pub session: Session,
    pub autosave: Autosave,
    pub input: Lines<StdinLock<'static>>,
    pub limits: Limits,
    pub lang: Lang,
    pub seed: u64,
}

/// What the main loop does after a prompt.
#[derive(PartialEq)]
enum Next {
    AskAgain,
    ShowBoard,
    Leave,
}

fn say(message: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{message}")
}

fn say_review(game: &Position, limits: &Limits, lang: Lang) -> io::Result<()> {
    let review = review::watched(game, &limits.clone().with_time(review::pace(game)), lang);
    say(&review::report(&review, lang))
}

fn say_saved(name: &str, session: &Session, lang: Lang) -> io::Result<()> {
    let saved = match name.trim() {
        "" => Err(tr!(
            lang,
            "give a file's name, as in save game.sgf",
            "请给出文件名，例如 save game.sgf"
        )),
        name => files::save(&files::typed_path(name), session, lang),
    };
    say(&saved.unwrap_or_else(|cause| text::sentence(lang, &cause)))
}

impl Console {
    pub fn run(&mut self) -> Outcome {
        self.greet()?;
        let mut computers = Side::BOTH.map(|side| match self.session.player(side) {
            Player::Computer(level) => Some(Computer::new(level, self.seed ^ side as u64)),
            Player::Human => None,
        });
        loop {
            say(&format!("\n{}\n", diagram::board(self.session.position())))?;
            let to_move = self.session.to_move();
            if let Some(side) = to_move
                && let Some(computer) = &mut computers[side as usize]
                && let Some(cell) = computer.choose(self.session.position(), &self.limits)
            {
                self.play(side, Ok(cell))?;
                say(&tr!(self.lang, "{side} plays {cell}.", "{side} 下在 {cell}。"))?;
                continue;
            }
            if to_move.is_none() {
                self.announce_end()?;
            }
            let mut next = Next::AskAgain;
            while next == Next::AskAgain {
                next = match (to_move, self.session.last_human()) {
                    (Some(side), _) => self.ask_for_move(side)?,
                    (None, Some(side)) => self.ask_for_rematch(side)?,
                    (None, None) => Next::Leave,
                };
            }
            if next == Next::Leave {
                return Ok(());
            }
        }
    }

    fn greet(&self) -> io::Result<()> {
        let (lang, game) = (self.lang, self.session.position().game());
        let rule = words::rule(lang, game);
        let [x, o] = Side::BOTH.map(|side| words::player(lang, self.session.player(side)));
        say(&format!("{STRONG}inarow {game}{STRONG:#}  {rule}"))?;
        say(&tr!(lang, "X: {x}. O: {o}.", "X：{x}。O：{o}。"))?;
        if self.session.last_human().is_some() {
            say(&tr!(
                lang,
                "Type a cell such as b2, or undo, hint, save, help or quit.",
                "输入格子（例如 b2），或者 undo 悔棋、hint 提示、save 保存、help 帮助、quit 退出。"
            ))?;
        }
        Ok(())
    }

    fn announce_end(&self) -> io::Result<()> {
        say(&format!("{STRONG}{}{STRONG:#}", words::standing(self.lang, &self.session)))?;
        say(&words::score(self.lang, self.session.score()))
    }

    fn ask_for_move(&mut self, side: Side) -> Outcome<Next> {
        let prompt = tr!(self.lang, "{side} to move: ", "轮到 {side}：");
        let game = self.session.position().game();
        match self.ask(&prompt)? {
            (Request::Quit, _) => Ok(Next::Leave),
            (Request::Nothing, _) => Ok(Next::AskAgain),
            (Request::Help, _) => self.help(),
            (Request::Hint, _) => self.hint(),
            (Request::Undo, _) => self.undo(),
            (Request::Save(name), _) => {
                Ok(say_saved(&name, &self.session, self.lang).map(|()| Next::AskAgain)?)
            }
            (Request::Review, _) => self.review(),
            (_, line) => self.play(side, game.parse_cell(&line)),
        }
    }

    fn review(&self) -> Outcome<Next> {
        say_review(self.session.position(), &self.limits, self.lang)?;
        Ok(Next::AskAgain)
    }

    fn ask_for_rematch(&mut self, side: Side) -> Outcome<Next> {
        let prompt =
            tr!(self.lang, "Play again? (y/n, or review) ", "再来一局？(y/n，或 review 复盘) ");
        match self.ask(&prompt)?.0 {
            Request::Quit | Request::No => Ok(Next::Leave),
            Request::Yes => self.send(side, Command::Rematch { swap_sides: false }),
            Request::Review => self.review(),
            Request::Save(name) => {
                Ok(say_saved(&name, &self.session, self.lang).map(|()| Next::AskAgain)?)
            }
            Request::Undo => self.undo(),
            Request::Help => self.help(),
            Request::Nothing => Ok(Next::AskAgain),
            _ => self.refuse(&tr!(
                self.lang,
                "the game is over; type y to play again, n to leave, review or undo",
                "对局已经结束；输入 y 再来一局，n 退出，review 复盘，或 undo 悔棋"
            )),
        }
    }

    /// The request and the line it came from. The end of the input is a request to quit.
    fn ask(&mut self, prompt: &str) -> Outcome<(Request, String)> {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
        let line = self.input.read();
        if !io::stdin().is_terminal() || matches!(line, Ok(None)) {
            say("")?; // No Enter key has moved the cursor on.
        }
        match line? {
            Some(Ok(line)) => Ok((Request::read(&line), line)),
            Some(Err(bad)) => {
                self.refuse(&crate::text::bad_line(self.lang, bad))?;
                Ok((Request::Nothing, String::new()))
            }
            None => {
                say(&tr!(self.lang, "End of input. Goodbye.", "输入结束，再见。"))?;
                Ok((Request::Quit, String::new()))
            }
        }
    }

    fn play(&mut self, side: Side, cell: Result<Cell, MoveError>) -> Outcome<Next> {
        match cell {
            Ok(cell) => self.send(side, Command::Move { cell, ply: self.session.ply() }),
            Err(error @ MoveError::NotACell(_)) => {
                let (cause, ranges) = (errors::bad_move(self.lang, &error), self.ranges());
                self.refuse(&tr!(self.lang, "{cause}. {ranges}", "{cause}。{ranges}"))
            }
            Err(error) => self.refuse(&errors::bad_move(self.lang, &error)),
        }
    }

    fn ranges(&self) -> String {
        let game = self.session.position().game();
        let (last, rows) = (errors::last_column(game), game.height());
        tr!(
            self.lang,
            "The columns are a to {last} and the rows are 1 to {rows}",
            "列为 a 到 {last}，行为 1 到 {rows}"
        )
    }

    fn undo(&mut self) -> Outcome<Next> {
        match self.session.last_human() {
            Some(side) => self.send(side, Command::Undo),
            None => self.refuse(&errors::refusal(self.lang, &Refusal::NothingToUndo)),
        }
    }

    fn send(&mut self, side: Side, command: Command) -> Outcome<Next> {
        match self.session.apply(side, command, Instant::now()) {
            Ok(()) => {
                self.autosave
                    .keep(&self.session, self.lang)
                    .inspect(|warning| warn(self.lang, warning));
                Ok(Next::ShowBoard)
            }
            Err(refusal) => self.refuse(&errors::refusal(self.lang, &refusal)),
        }
    }

    fn refuse(&self, cause: &str) -> Outcome<Next> {
        say(&text::sentence(self.lang, cause))?;
        Ok(Next::AskAgain)
    }

    fn hint(&self) -> Outcome<Next> {
        if let Some(hint) = coach::hint(self.session.position(), &self.limits) {
            let hint = text::coach::hint(self.lang, &hint);
            say(&tr!(self.lang, "Hint: {hint}", "提示：{hint}"))?;
        }
        Ok(Next::AskAgain)
    }

    fn help(&self) -> Outcome<Next> {
        let (lang, game) = (self.lang, self.session.position().game());
        let (rule, ranges) = (words::rule(lang, game), self.ranges());
        say(&tr!(lang, "{rule} {ranges}.", "{rule}{ranges}。"))?;
        let entry = |key: &str, meaning: String| say(&format!("  {key:<11}{meaning}"));
        entry("b1", tr!(lang, "play column b, row 1", "下在 b 列第 1 行"))?;
        entry("1 2", tr!(lang, "the same cell: row, then column", "同一格：先行后列"))?;
        if (game.width(), game.height()) == (3, 3) {
            entry(
                "2",
                tr!(
                    lang,
                    "the same cell: 1 to 9 in reading order",
                    "同一格：从左上到右下依次为 1 到 9"
                ),
            )?;
        }
        entry("undo", tr!(lang, "take back your last move", "悔棋"))?;
        entry("hint", tr!(lang, "suggest a move, and say why", "提示一步棋，并说明理由"))?;
        entry("review", tr!(lang, "grade the moves so far", "复盘到目前为止的着法"))?;
        entry("save FILE", tr!(lang, "write the game to a file", "把对局保存到文件"))?;
        entry(
            "quit",
            tr!(lang, "leave; inarow --resume goes on", "退出；之后可用 inarow --resume 继续"),
        )?;
        Ok(Next::AskAgain)
    }
}
