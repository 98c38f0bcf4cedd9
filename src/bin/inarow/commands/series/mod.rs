//! The `match` command: a series of games, each opening played from both sides.

mod openings;
mod tally;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use inarow::app::lang::Lang;
use inarow::app::lang::printable;
use inarow::app::opponent::Opponents;
use inarow::app::session::{Command, Player, Refusal, Seat, Session};
use inarow::app::text::errors;
use inarow::app::voice::Voice;
use inarow::engine::Level;
use inarow::{Goal, Position, Side, State};

use crate::args::{LimitArgs, OpeningArg, Options};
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
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    opening: OpeningArg,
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
    if args.opening.opening.is_some_and(|opening| !opening.may_start_from(&empty)) {
        return Err(Failure::Usage(errors::refusal(Voice::plain(lang), &Refusal::NoSwap2Here)));
    }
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
        let position = match self.openings.len() {
            _ if self.args.opening.opening.is_some() => self.empty.clone(),
            0 => opening::balanced(
                &self.empty,
                (self.empty.free_count() / 9).min(4 + pair % 2),
                seed(pair as u64),
            ),
            count => self.openings[pair % count].clone(),
        };
        let time = self.args.limits.time.unwrap_or(DEFAULT_TIME);
        let threads = self.args.limits.threads.map_or(1, usize::from);
        let limits =
            self.args.limits.limits(Some(DEFAULT_TIME.as_secs_f64())).with_threads(threads);
        let entrant_in = |seat: Seat| (seat as usize + number as usize) % 2;
        let players = Seat::BOTH.map(|seat| match self.entrants[entrant_in(seat)] {
            Entrant::Level(level) => Player::Computer(level),
            Entrant::Program(_) => Player::Human,
        });
        let mut guests = Seat::BOTH.map(|seat| match &self.entrants[entrant_in(seat)] {
            Entrant::Level(_) => None,
            Entrant::Program(path) => Guest::spawn(path, time).ok(),
        });
        let mut opponents = Opponents::new(!seed(u64::from(number) * 2));
        let mut session =
            Session::new(position, players).opening_with(self.args.opening.opening).ok()?;
        while let Some(seat) = session.turn() {
            let commands = match &mut guests[seat] {
                Some(guest) if session.stage().is_some() => guest.open(session.position(), threads),
                Some(guest) => {
                    let cell = guest.choose(session.position(), threads);
                    cell.map(|cell| vec![Command::Move { cell, ply: session.ply() }])
                }
                // A program that could not be started has no reply here either.
                None => opponents
                    .reply(&session, &limits)
                    .map(|(_, command)| vec![command])
                    .ok_or(Fault::Crashed),
            };
            if interrupt::was_pressed() {
                return None;
            }
            if let Err(fault) =
                commands.and_then(|commands| carry_out(&mut session, seat, commands))
            {
                return Some((Some(entrant_in(!seat)), Some(fault)));
            }
        }
        let State::Won(side) = session.state() else { return Some((None, None)) };
        Some((Some(entrant_in(session.seat_of(side))), None))
    }
}

fn carry_out(session: &mut Session, seat: Seat, commands: Vec<Command>) -> Result<(), Fault> {
    commands.into_iter().try_for_each(|command| {
        session.apply(seat, command, Instant::now()).map_err(|_| match command {
            Command::Move { cell, .. } => Fault::Said(cell.to_string()),
            _ => Fault::Said("SWAP".to_owned()),
        })
    })
}
