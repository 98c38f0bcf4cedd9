//! Playing line by line, at a terminal or through a pipe.

use std::io::{self, IsTerminal, StdinLock, Write};

use inarow::engine::{Computer, Level};
use inarow::solver::Limits;
use inarow::{Cell, MoveError, Side, normalize};

use crate::diagram::{self, STRONG};
use crate::failure::Outcome;
use crate::input::Lines;
use crate::session::{Command, Player, Refusal, Score, Session};
use crate::text::{self, Lang, errors, game as words};

pub struct Console {
    pub session: Session,
    pub input: Lines<StdinLock<'static>>,
    pub limits: Limits,
    pub lang: Lang,
    pub seed: u64,
}

/// What a person typed.
enum Request {
    Undo,
    Hint,
    Help,
    Quit,
    Yes,
    No,
    Nothing,
    Other,
}

impl Request {
    fn read(line: &str) -> Request {
        match normalize(line).as_str() {
            "undo" | "悔棋" => Request::Undo,
            "hint" | "提示" => Request::Hint,
            "help" | "?" | "帮助" => Request::Help,
            "quit" | "exit" | "q" | "退出" => Request::Quit,
            "y" | "yes" | "是" | "好" => Request::Yes,
            "n" | "no" | "否" | "不" => Request::No,
            "" => Request::Nothing,
            _ => Request::Other,
        }
    }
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

impl Console {
    pub fn run(&mut self) -> Outcome {
        self.greet()?;
        let mut computers = Side::BOTH.map(|side| match self.session.player(side) {
            Player::Computer(level) => Some(Computer::new(level, self.seed ^ side as u64)),
            Player::Human => None,
        });
        loop {
            say(&format!("\n{}\n", diagram::board(self.session.position())))?;
            let to_move = self.session.position().to_move();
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
                "Type a cell such as b2, or undo, hint, help or quit.",
                "输入格子（例如 b2），或者 undo 悔棋、hint 提示、help 帮助、quit 退出。"
            ))?;
        }
        Ok(())
    }

    fn announce_end(&self) -> io::Result<()> {
        let Score { wins: [x, o], draws } = self.session.score();
        say(&format!("{STRONG}{}{STRONG:#}", words::state(self.lang, self.session.position())))?;
        say(&tr!(
            self.lang,
            "Score: X {x}, O {o}, drawn {draws}.",
            "比分：X 胜 {x} 局，O 胜 {o} 局，和 {draws} 局。"
        ))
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
            (Request::Yes | Request::No | Request::Other, line) => {
                self.play(side, game.parse_cell(&line))
            }
        }
    }

    fn ask_for_rematch(&mut self, side: Side) -> Outcome<Next> {
        let prompt = tr!(self.lang, "Play again? (y/n) ", "再来一局？(y/n) ");
        match self.ask(&prompt)?.0 {
            Request::Quit | Request::No => Ok(Next::Leave),
            Request::Yes => self.send(side, Command::Rematch),
            Request::Undo => self.undo(),
            Request::Help => self.help(),
            Request::Nothing => Ok(Next::AskAgain),
            Request::Hint | Request::Other => self.refuse(&tr!(
                self.lang,
                "the game is over; type y to play again, n to leave, or undo",
                "对局已经结束；输入 y 再来一局，n 退出，或 undo 悔棋"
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
                self.refuse(&errors::bad_line(self.lang, bad))?;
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
        match self.session.apply(side, command) {
            Ok(()) => Ok(Next::ShowBoard),
            Err(refusal) => self.refuse(&errors::refusal(self.lang, &refusal)),
        }
    }

    fn refuse(&self, cause: &str) -> Outcome<Next> {
        say(&text::sentence(self.lang, cause))?;
        Ok(Next::AskAgain)
    }

    fn hint(&self) -> Outcome<Next> {
        let mut adviser = Computer::new(Level::Best, self.seed);
        if let Some(cell) = adviser.choose(self.session.position(), &self.limits) {
            say(&tr!(self.lang, "Hint: {cell}.", "提示：{cell}。"))?;
        }
        Ok(Next::AskAgain)
    }

    fn help(&self) -> Outcome<Next> {
        let (lang, game) = (self.lang, self.session.position().game());
        let (rule, ranges) = (words::rule(lang, game), self.ranges());
        say(&tr!(lang, "{rule} {ranges}.", "{rule}{ranges}。"))?;
        let entry = |key: &str, meaning: String| say(&format!("  {key:<6}{meaning}"));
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
        entry("hint", tr!(lang, "suggest a move", "提示一步棋"))?;
        entry("quit", tr!(lang, "leave", "退出"))?;
        Ok(Next::AskAgain)
    }
}
