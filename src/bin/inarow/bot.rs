//! A bot: any command, or a program that was handed in, that answers a line of JSON with a cell.

use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use inarow::app::lang::Lang;
use inarow::app::voice::Voice;
use inarow::{Cell, Position};
use serde_json::json;

use crate::class::Program;
use crate::failure::Failure;
use crate::lock::lock;
use crate::process::{Fault, Forfeit, GRACE, Process};

/// What a bot may take to start, until it has shown how long it needs.
const START_TIME: Duration = Duration::from_secs(5);
/// A bot that has hung this often and never answered is not waited for again.
const MOST_SILENT_STARTS: usize = 2;
/// One that was handed in and has hung this often gets only this much beyond twice its time.
const MOST_FULL_WAITS: usize = 3;
const SHORT_GRACE: Duration = Duration::from_millis(200);
const MOST_BLANK_LINES: usize = 100;

pub fn no_opening_rule(lang: Lang) -> Failure {
    Failure::Usage(tr!(lang, BotNoOpeningRule))
}

pub struct Bot {
    origin: Origin,
    state: Mutex<State>,
}

enum Origin {
    /// Its processes go on from game to game. It has as many as it has had turns at once.
    Command(String),
    /// Each of its games has a process of its own.
    HandedIn(Program),
}

#[derive(Default)]
struct State {
    idle: Vec<Process>,
    /// The longest that a new process has taken to its first answer.
    start_time: Option<Duration>,
    silent_starts: Vec<Forfeit>,
    hangs: usize,
}

impl Bot {
    pub fn new(command: &str) -> Bot {
        Bot { origin: Origin::Command(command.to_owned()), state: Mutex::default() }
    }

    pub fn handed_in(program: Program) -> Bot {
        Bot { origin: Origin::HandedIn(program), state: Mutex::default() }
    }

    /// A legal move in `position`, which must have one. `held` is the game's process, if it has its own.
    pub fn choose(
        &self,
        position: &Position,
        time: Duration,
        voice: Voice,
        held: &mut Option<Process>,
    ) -> Result<Cell, Forfeit> {
        let is_own = matches!(self.origin, Origin::HandedIn(_));
        // The starters count rows from the top.
        let voice = if is_own { voice.counting_from_top() } else { voice };
        let (process, start_time) =
            held.take().map_or_else(|| self.take_process(), |process| Ok((process, None)))?;
        let grace = match lock(&self.state).hangs {
            MOST_FULL_WAITS.. if is_own => SHORT_GRACE,
            _ => GRACE + start_time.unwrap_or_default(),
        };
        let asked = Instant::now();
        process.send(request(position, time, voice));
        let answer = next_answer(&process, time * 2 + grace);
        if answer.is_ok() && start_time.is_some() {
            let known = &mut lock(&self.state).start_time;
            *known = Some(asked.elapsed()).max(*known);
        }
        let cell =
            answer.and_then(|line| legal_cell(&line, position, voice).ok_or(Fault::Said(line)));
        let cell = cell.map_err(|fault| self.convict(&process, fault))?;
        if is_own {
            *held = Some(process)
        } else {
            lock(&self.state).idle.push(process)
        }
        Ok(cell)
    }

    fn convict(&self, process: &Process, fault: Fault) -> Forfeit {
        let mut forfeit =
            process.convict(if fault.is_hang() { process.diagnose_hang() } else { fault });
        if let Origin::HandedIn(program) = &self.origin {
            forfeit = program.in_own_words(forfeit);
        }
        let mut state = lock(&self.state);
        state.hangs += usize::from(forfeit.fault.is_hang());
        if forfeit.fault.is_hang() && state.start_time.is_none() {
            state.silent_starts.push(forfeit.clone());
        }
        forfeit
    }

    /// With the time that it may take to start, if it is new.
    fn take_process(&self) -> Result<(Process, Option<Duration>), Forfeit> {
        let mut state = lock(&self.state);
        if let Some(process) = state.idle.pop() {
            return Ok((process, None));
        }
        let start_time = match (state.start_time, state.silent_starts.get(MOST_SILENT_STARTS - 1)) {
            (Some(known), _) => (known * 2).min(START_TIME),
            (None, Some(forfeit)) => return Err(forfeit.clone()),
            (None, None) => START_TIME,
        };
        drop(state);
        match &self.origin {
            // Its first move, on the empty board, is often its slowest.
            Origin::HandedIn(program) => Ok((program.start()?, Some(START_TIME))),
            Origin::Command(line) => {
                // Into a pipe, Python would hold each answer back, and on Windows write in a code page.
                let mut command = shell(line);
                command.env("PYTHONUNBUFFERED", "1").env("PYTHONIOENCODING", "utf-8");
                Ok((Process::spawn(command, None)?, Some(start_time)))
            }
        }
    }
}

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    // With /S it strips just these two quotes, and leaves the line's own. /D skips AutoRun.
    std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/D /S /C \"{line}\""));
    command
}

fn request(position: &Position, time: Duration, voice: Voice) -> String {
    let legal: Vec<_> = position.legal_moves().collect();
    let turn = json!({
        "game": position.game(),
        "board": position.to_string(),
        "moves": voice.cells(position.moves()),
        "to_move": position.to_move(),
        "legal_moves": voice.cells(&legal),
        "time": time.as_secs_f64(),
    });
    format!("{turn}\n")
}

fn next_answer(process: &Process, mut patience: Duration) -> Result<String, Fault> {
    for _ in 0..MOST_BLANK_LINES {
        let line = process.line(&mut patience)?;
        if !line.trim().is_empty() {
            return Ok(line);
        }
    }
    Err(Fault::Flooded)
}

/// The line is a cell, or has just one among its words, as `{"move": "b2"}` does.
fn legal_cell(line: &str, position: &Position, voice: Voice) -> Option<Cell> {
    let words = line.split(|character: char| !character.is_alphanumeric());
    let named: Vec<_> = words.filter(|word| word.parse::<Cell>().is_ok()).collect();
    let name = if let [only] = named[..] { only } else { line };
    voice.parse_cell(name).ok().filter(|&cell| position.clone().play(cell).is_ok())
}
