//! `inarow engine`: answering a Gomocup manager.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use inarow::engine::{Computer, Estimate, Level};
use inarow::solver::Limits;
use inarow::{Cell, Game, Goal, Position, Side};

use super::budget::Budget;
use super::inbox::Inbox;
use super::notation::{locate, numbers, parse_cell, spell};
use super::swap2;

/// A cell, and whether the stone on it is the engine's own.
type Stone = (Cell, bool);
/// The lines to send, or the text of an `ERROR`.
type Response = Result<String, String>;

struct Brain {
    size: Option<(usize, usize)>,
    stones: Vec<Stone>,
    rule: i64,
    /// `INFO` gets no reply, so its fault is reported at the next command.
    bad_info: Option<String>,
    budget: Budget,
    stop: Arc<AtomicBool>,
    computer: Computer,
    seed: u64,
}

pub fn run(input: impl Read + Send + 'static, mut output: impl Write, seed: u64) -> io::Result<()> {
    let inbox = Inbox::new(input);
    let mut brain = Brain {
        size: None,
        stones: Vec::new(),
        rule: 0,
        bad_info: None,
        budget: Budget::new(),
        stop: inbox.stop_flag(),
        computer: Computer::new(Level::Best, seed),
        seed,
    };
    while let Some(line) = inbox.next()? {
        let line = line.as_deref().map(|line| line.split_once(' ').unwrap_or((line, "")));
        let reply = match line {
            Err(cause) => Err(cause.clone()),
            Ok(("end", _)) => break,
            Ok(("info", setting)) => {
                brain.info(setting.trim());
                continue;
            }
            Ok((command @ ("board" | "swap2board"), _)) => match read_block(&inbox)? {
                None => break,
                Some(lines) if command == "board" => lines.and_then(|lines| brain.board(&lines)),
                Some(lines) => lines.and_then(|lines| brain.swap2(&lines)),
            },
            Ok((command, rest)) => brain.obey(command, rest),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|cause| format!("ERROR {cause}")))?;
        output.flush()?;
    }
    Ok(())
}

/// The score is the engine's estimate of its result, from -1000 to 1000.
fn message(Estimate { depth, score, line, .. }: &Estimate) -> String {
    let line: Vec<_> = line.iter().copied().map(spell).collect();
    format!(
        "MESSAGE depth {depth} score {} line {}\n",
        (score * 1000.0).round() as i32,
        line.join(" ")
    )
}

/// The lines up to `DONE`, or `None` if the manager leaves first.
fn read_block(inbox: &Inbox) -> io::Result<Option<Result<Vec<String>, String>>> {
    let mut block = Ok(Vec::new());
    while let Some(line) = inbox.next()? {
        match (line, &mut block) {
            (Ok(line), _) if line == "done" => return Ok(Some(block)),
            (Ok(line), _) if line == "end" => break,
            (Ok(_), Ok(lines)) if lines.len() == 26 * 26 => {
                block = Err("more stones than cells".into())
            }
            (Ok(line), Ok(lines)) => lines.push(line),
            (Err(cause), _) => block = Err(cause),
            (Ok(_), Err(_)) => {}
        }
    }
    Ok(None)
}

impl Brain {
    fn info(&mut self, setting: &str) {
        let (key, value) = setting.split_once(' ').unwrap_or((setting, ""));
        match numbers(value) {
            _ if key != "rule" && !Budget::KEYS.contains(&key) => {}
            None => self.bad_info = Some(format!("INFO {key} takes a whole number")),
            Some([rule]) if key == "rule" => self.rule = rule,
            Some([value]) => self.budget.set(key, value),
        }
    }

    /// A command that fails changes nothing.
    fn obey(&mut self, command: &str, rest: &str) -> Response {
        match command {
            "about" => Ok(format!("name=\"inarow\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            "start" => self.start(numbers(rest).map(|[size]| [size, size])),
            "rectstart" => self.start(numbers(rest)),
            "restart" => self
                .game()
                .and_then(|game| self.start(Some([game.width() as i64, game.height() as i64]))),
            "begin" if !self.stones.is_empty() => {
                Err("BEGIN needs an empty board; send RESTART".into())
            }
            "begin" => self.move_after(Vec::new()),
            "turn" => self.with_stone(rest, false).and_then(|stones| self.move_after(stones)),
            "play" => {
                self.stones = self.with_stone(rest, true)?;
                Ok(spell(self.stones[self.stones.len() - 1].0))
            }
            "takeback" => {
                let cell = parse_cell(self.game()?, rest)?;
                let at = self.stones.iter().position(|&(taken, _)| taken == cell);
                self.stones.remove(at.ok_or_else(|| format!("{} is empty", spell(cell)))?);
                Ok("OK".into())
            }
            _ => Ok("UNKNOWN the commands are START, RECTSTART, RESTART, BEGIN, TURN, BOARD, \
                     SWAP2BOARD, PLAY, TAKEBACK, INFO, ABOUT and END"
                .into()),
        }
    }

    fn game(&mut self) -> Result<Game, String> {
        let (width, height) = self.size.ok_or("there is no board yet; send START first")?;
        self.game_of(width, height)
    }

    fn game_of(&mut self, width: usize, height: usize) -> Result<Game, String> {
        self.bad_info.take().map_or(Ok(()), Err)?;
        let goal = match self.rule {
            0 => Goal::Line(5),
            1 => Goal::ExactLine(5),
            // The rule is a set of bits, and some managers add that of exactly five to renju's.
            4 | 5 => Goal::Renju,
            rule => {
                return Err(format!(
                    "rule {rule} is not supported; only 0 (freestyle), 1 (exactly five) and 4 (renju) are"
                ));
            }
        };
        Game::new(width, height, goal)
            .map_err(|_| "unsupported size; use 20, or any other from 5 to 26".into())
    }

    fn start(&mut self, size: Option<[i64; 2]>) -> Response {
        let size = size.ok_or("expected a size, as in START 15 or RECTSTART 20,15")?;
        let [width, height] = size.map(|side| side.try_into().unwrap_or(0));
        let game = self.game_of(width, height)?;
        self.size = Some((width, height));
        self.stones = Vec::new();
        self.budget.new_game();
        // The clock is not running yet, so this is the time to build the tables.
        self.computer.choose(&Position::new(game), &Limits::new().with_nodes(1).with_threads(1));
        Ok("OK".into())
    }

    fn with_stone(&mut self, text: &str, is_own: bool) -> Result<Vec<Stone>, String> {
        let cell = parse_cell(self.game()?, text)?;
        if self.stones.iter().any(|&(taken, _)| taken == cell) {
            return Err(format!("{} is taken", spell(cell)));
        }
        Ok([&self.stones[..], &[(cell, is_own)]].concat())
    }

    fn board(&mut self, lines: &[String]) -> Response {
        let game = self.game()?;
        let stone = |line: &String| match numbers(line) {
            Some([x, y, field @ (1 | 2)]) => Ok((locate(game, x, y)?, field == 1)),
            _ => Err("each line of BOARD is x,y,1 for an own stone or x,y,2 for the opponent's"
                .to_owned()),
        };
        self.move_after(lines.iter().map(stone).collect::<Result<_, _>>()?)
    }

    /// Takes `stones` as the board, and adds the engine's move.
    fn move_after(&mut self, mut stones: Vec<Stone>) -> Response {
        let started = Instant::now();
        let game = self.game()?;
        let own_count = stones.iter().filter(|(_, is_own)| *is_own).count();
        let me = match stones.len().checked_sub(2 * own_count) {
            Some(0) => Side::X,
            Some(1) => Side::O,
            _ => {
                return Err(format!(
                    "it cannot be my turn with {own_count} of the {} stones",
                    stones.len()
                ));
            }
        };
        let mut grid = vec![None; game.cell_count()];
        for &(cell, is_own) in &stones {
            if grid[game.index(cell)].replace(if is_own { me } else { !me }).is_some() {
                return Err(format!("{} is given twice", spell(cell)));
            }
        }
        let position =
            Position::from_grid(game, &grid, Some(Side::X)).map_err(|error| error.to_string())?;
        let limits = self.budget.limits(position.free_count())?.with_cancel(self.stop.clone());
        // The protocol has no pass, and a manager waits for a move even where each is a foul.
        let first_free = || game.cells().find(|&cell| position.stone(cell).is_none());
        let (cell, message) = match self.computer.choose(&position, &limits) {
            Some(_) if position.to_move() != Some(me) => {
                (first_free().ok_or("the game is over")?, None)
            }
            Some(Cell::PASS) => (position.legal_moves().next().ok_or("the game is over")?, None),
            Some(cell) => {
                (cell, self.computer.estimate().filter(|estimate| estimate.depth > 0).map(message))
            }
            None => return Err("the game is over".into()),
        };
        stones.push((cell, true));
        self.stones = stones;
        self.budget.spend(started.elapsed());
        Ok(message.unwrap_or_default() + &spell(cell))
    }

    fn swap2(&mut self, lines: &[String]) -> Response {
        let started = Instant::now();
        let mut position = Position::new(self.game()?);
        for line in lines {
            let cell = parse_cell(position.game(), line)?;
            position.play(cell).map_err(|_| format!("{} is given twice", spell(cell)))?;
        }
        let limits = self.budget.limits(position.free_count())?.with_cancel(self.stop.clone());
        let (reply, me) = swap2::answer(&mut position, &limits, self.seed)?;
        self.stones =
            position.moves().iter().map(|&cell| (cell, position.stone(cell) == Some(me))).collect();
        self.budget.spend(started.elapsed());
        Ok(reply)
    }
}
