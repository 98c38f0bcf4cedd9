//! The `match` command: a series of games, each opening played from both sides.

mod openings;
mod tally;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use clap::{Args, value_parser};
use inarow::app::lang::Lang;
use inarow::app::lang::printable;
use inarow::engine::{Computer, Level};
use inarow::{Goal, Position, Side, State};

use crate::args::{LimitArgs, Options};
use crate::failure::{Failure, Outcome};
use crate::gomocup::{Fault, Guest};
use crate::progress::Meter;
use crate::{interrupt, opening};
use tally::Tally;

const DEFAULT_TIME: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct MatchArgs {
    /// Two players: random, heuristic, easy, medium, hard, best, or a Gomocup engine's path
    #[arg(value_name = "PLAYER", num_args = 2, required = true, action = clap::ArgAction::Append)]
    players: Vec<PathBuf>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Positions to start from, one a line [default: random ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    parallel: u16,
    #[command(flatten)]
    limits: LimitArgs,
}

enum Entrant {
    Level(Level),
    Program(PathBuf),
}

/// An entrant during one game.
enum Contestant {
    Own(Box<Computer>),
    Guest(io::Result<Guest>),
}

struct Series<'a> {
    args: &'a MatchArgs,
    entrants: [Entrant; 2],
    openings: Vec<Position>,
    empty: Position,
    seed: u64,
}

pub fn run(args: &MatchArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    let empty = Position::with_first(options.game(), options.first.unwrap_or(Side::X));
    let [first, second] = &args.players[..] else {
        return Err(Failure::Usage(tr!(lang, "give exactly two players", "请恰好给出两名棋手")));
    };
    let entrants = [entrant(first, options)?, entrant(second, options)?];
    let openings =
        args.openings.as_ref().map_or(Ok(Vec::new()), |path| openings::read(path, options))?;
    let series = Series { args, entrants, openings, empty, seed: options.seed() };

    let names = [first, second]
        .map(|path| printable(&path.file_name().unwrap_or_default().to_string_lossy()));
    let next = AtomicU32::new(0);
    let tally = Mutex::new(Tally::default());
    let meter = Meter::new();
    let _shield = interrupt::Shield::raise();
    let work = || {
        for number in
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&n| n < args.games)
        {
            let Some((winner, fault)) = series.play(number) else { return };
            if let Some((winner, fault)) = winner.zip(fault) {
                let name = &names[1 - winner];
                let number = number + 1;
                let cause = describe(lang, fault);
                meter.note(&tr!(
                    lang,
                    "game {number}: {name} loses: {cause}",
                    "第 {number} 局：{name} 判负：{cause}"
                ));
            }
            let mut tally = tally.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
            tally.add(winner);
            meter.show(|| format!("{}/{}  {}", tally.games(), args.games, tally.score_line(lang)));
        }
    };
    thread::scope(|scope| (0..args.parallel).for_each(|_| drop(scope.spawn(work))));
    drop(meter);
    let tally = tally.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner());
    let report = if options.json { tally.json().to_string() } else { tally.report(lang, &names) };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn entrant(name: &Path, options: &Options) -> Outcome<Entrant> {
    let lang = options.lang();
    let game = options.game();
    let shown = printable(&name.to_string_lossy());
    match name.to_string_lossy().parse() {
        Ok(level) => Ok(Entrant::Level(level)),
        Err(_) if !name.is_file() => Err(Failure::Usage(tr!(
            lang,
            "\"{shown}\" is neither a file nor a level (random, heuristic, easy, medium, hard, best)",
            "“{shown}”既不是文件，也不是级别（random、heuristic、easy、medium、hard、best）"
        ))),
        Err(_)
            if game.is_misere()
                || !matches!(game.goal(), Goal::Line(5) | Goal::ExactLine(5) | Goal::Renju) =>
        {
            Err(Failure::Usage(tr!(
                lang,
                "a Gomocup engine plays five in a row, not {game}; add -g gomoku",
                "Gomocup 引擎只会下五子棋，不会下 {game}；请加上 -g gomoku"
            )))
        }
        Err(_) => match Guest::spawn(name, DEFAULT_TIME) {
            Ok(_) => Ok(Entrant::Program(name.to_owned())),
            Err(error) => Err(Failure::Input(tr!(
                lang,
                "cannot run {shown}: {error}",
                "无法运行 {shown}：{error}"
            ))),
        },
    }
}

fn describe(lang: Lang, fault: Fault) -> String {
    match fault {
        Fault::Crashed => tr!(lang, "it crashed", "程序崩溃"),
        Fault::Hung => tr!(lang, "it did not answer in time", "没有按时回应"),
        Fault::Said(reply) => {
            let reply = printable(&reply.chars().take(80).collect::<String>());
            tr!(lang, "\"{reply}\" is not a legal move", "“{reply}”不是合法的着法")
        }
    }
}

impl Series<'_> {
    /// The winning entrant and the loser's fault, if any; or `None` after Ctrl-C.
    fn play(&self, number: u32) -> Option<(Option<usize>, Option<Fault>)> {
        let pair = number as usize / 2;
        let seed = |salt: u64| self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(salt);
        let mut position = match self.openings.len() {
            0 => opening::balanced(
                &self.empty,
                (self.empty.free_count() / 9).min(4 + pair % 2),
                seed(pair as u64),
            ),
            count => self.openings[pair % count].clone(),
        };
        let time = self.args.limits.time.unwrap_or(DEFAULT_TIME);
        let threads = self.args.limits.threads.map_or(1, usize::from);
        let limits = self.args.limits.limits(None).with_time(time).with_threads(threads);
        let mut contestants = [0, 1].map(|at| match &self.entrants[at] {
            Entrant::Level(level) => {
                let seed = !seed(u64::from(number) * 2 + at as u64);
                Contestant::Own(Box::new(Computer::new(*level, seed)))
            }
            Entrant::Program(path) => Contestant::Guest(Guest::spawn(path, time)),
        });
        let entrant_of = |side: Side| (side as usize + number as usize) % 2;
        while let Some(side) = position.to_move() {
            let choice = match &mut contestants[entrant_of(side)] {
                Contestant::Own(computer) => {
                    computer.choose(&position, &limits).ok_or(Fault::Crashed)
                }
                Contestant::Guest(Ok(guest)) => guest.choose(&position, threads),
                Contestant::Guest(Err(_)) => Err(Fault::Crashed),
            };
            if interrupt::was_pressed() {
                return None;
            }
            if let Err(fault) = choice
                .and_then(|cell| position.play(cell).map_err(|_| Fault::Said(cell.to_string())))
            {
                return Some((Some(entrant_of(!side)), Some(fault)));
            }
        }
        Some((
            if let State::Won(side) = position.state() { Some(entrant_of(side)) } else { None },
            None,
        ))
    }
}
