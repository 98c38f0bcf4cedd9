//! The `solve` command.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use inarow::app::lang::Lang;
use inarow::app::text::{game as words, values};
use inarow::app::voice::Voice;
use inarow::app::{json, packing};
use inarow::solver::{Attack, CheckpointError, Limits, Solution, Solver, Stop, Value};
use inarow::{Game, Goal, Position};
use indicatif::HumanCount;

use super::batch::answer_each;
use crate::args::Options;
use crate::door::{Door, Output};
use crate::failure::{Outcome, cause, defer, warn};
use crate::help::{Key, say};
use crate::search_args::SearchArgs;
use crate::{disk, interrupt, progress, proof_file};

/// A checkpoint is saved this often, unless saving would then take over a tenth of the time.
const SHORTEST_STRETCH: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    search: SearchArgs,
    #[arg(long, value_name = "ATTACK", ignore_case = true, value_parser = attack_parser())]
    #[arg(help = say(Key::HelpSolveOnly))]
    only: Option<Attack>,
    #[arg(long, help = say(Key::HelpSolveShortest))]
    shortest: bool,
    #[arg(long, conflicts_with = "shortest", help = say(Key::HelpSolveUnbounded))]
    unbounded: bool,
    #[arg(long, value_name = "FILE", help = say(Key::HelpSolveProof))]
    proof: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = say(Key::HelpSolveCheckpoint))]
    checkpoint: Option<PathBuf>,
}

impl SolveArgs {
    fn solver(&self) -> Solver {
        let solver = self.only.map_or_else(Solver::new, Solver::only);
        let solver = if self.unbounded { solver.unbounded() } else { solver };
        if self.shortest { solver.shortest() } else { solver }
    }
}

fn attack_parser() -> impl TypedValueParser<Value = Attack> {
    PossibleValuesParser::new(["fours", "threats"]).map(|name| {
        if name.eq_ignore_ascii_case("fours") { Attack::Fours } else { Attack::Threats }
    })
}

pub fn run(args: &SolveArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    let limits = args.search.limits.for_proof()?;
    let mut is_first = true;
    answer_each(&args.search.position, options, |position| {
        if !std::mem::take(&mut is_first) && (args.proof.is_some() || args.checkpoint.is_some()) {
            return Err(tr!(lang, OnePositionOnly));
        }
        if args.unbounded && !position.game().can_be_unbounded() {
            return Err(tr!(lang, CannotBeUnbounded, game = position.game().to_string()));
        }
        let voice = options.voice(position.game());
        let solution =
            progress::watched(&limits, voice, |limits| solve(position, args, limits, options))?;
        Ok(if options.json {
            json::solution(&solution, voice).to_string()
        } else {
            in_words(position, &solution, args, voice)
        })
    })
}

fn solve(
    position: &Position,
    args: &SolveArgs,
    limits: &Limits,
    options: &Options,
) -> Result<Solution, String> {
    let lang = options.lang();
    let solver = &mut args.solver();
    let mut door = Door::new(options, args.search.position.file.as_deref());
    let proof = args
        .proof
        .as_deref()
        .map(|path| door.open(path, || proof_file::certifies(path, position, args.unbounded)));
    let proof = proof.transpose()?;
    let mut earlier = None;
    if let Some(path) = args.checkpoint.as_deref().filter(|_| position.to_move().is_some()) {
        // Resuming reads the file, and says best why it is not this position's.
        let checkpoint = door.open(path, || true)?;
        if let Err(cause) = resume(solver, position, path, limits, lang) {
            options.force.then_some(()).ok_or(cause)?;
            *solver = args.solver();
        }
        let voice = options.voice(position.game());
        earlier = Some(in_stretches(solver, position, checkpoint, args, limits, voice));
    }
    let Some((mut proof, path)) = proof.zip(args.proof.as_deref()) else {
        return Ok(earlier.unwrap_or_else(|| solver.solve(position, limits)));
    };
    let mut prove = |limits| {
        let written = packing::write(path, &mut proof, |file| solver.prove(position, limits, file));
        written.map_err(|error| cause(lang, &error))
    };
    // A distance that the limits did not allow is not looked for again.
    let has_no_distance = earlier.as_ref().is_some_and(|earlier| earlier.stopped.is_some());
    let endless = limits
        .clone()
        .with_time(if has_no_distance { SHORTEST_STRETCH } else { Duration::MAX })
        .with_nodes(u64::MAX);
    let solution = match earlier {
        Some(earlier) if earlier.value == Value::Unknown => earlier,
        Some(earlier) => {
            let again = prove(&endless)?;
            if again.value == Value::Unknown { again } else { earlier }
        }
        None => prove(limits)?,
    };
    match solution.value {
        Value::Unknown => warn(lang, &tr!(lang, NoCertificate)),
        _ => proof.commit(b""),
    }
    Ok(solution)
}

fn resume(
    solver: &mut Solver,
    position: &Position,
    path: &Path,
    limits: &Limits,
    lang: Lang,
) -> Result<(), String> {
    match File::open(path) {
        Ok(file) if file.metadata().is_ok_and(|about| about.is_file() && about.len() == 0) => {
            Ok(())
        }
        Ok(file) => {
            solver.resume(position, limits, file).map_err(|error| refusal(path, &error, lang))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(disk::cannot_read(path, &error, lang)),
    }
}

/// Searches a while, saves, and so on. The limits count this run alone.
fn in_stretches(
    solver: &mut Solver,
    position: &Position,
    mut checkpoint: Output,
    args: &SolveArgs,
    limits: &Limits,
    voice: Voice,
) -> Solution {
    let time = args.search.limits.time.unwrap_or(Duration::MAX);
    let nodes = args.search.limits.nodes.unwrap_or(u64::MAX);
    let gauge = progress::Gauge::new(voice);
    let started = Instant::now();
    let mut used = 0;
    let mut is_behind = false;
    let mut stretch = SHORTEST_STRETCH;
    loop {
        let left = time.saturating_sub(started.elapsed());
        let part =
            gauge.observe(limits, used).with_time(left.min(stretch)).with_nodes(nodes - used);
        let mut solution = solver.solve(position, &part);
        used += solution.nodes;

        let saving = Instant::now();
        match solver.save(&mut checkpoint) {
            Ok(()) if solver.has_less_memory(limits) && checkpoint.drop_if_shorter() => {
                is_behind = true
            }
            Ok(()) => {
                checkpoint.commit(b"");
                is_behind = false;
            }
            Err(error) => defer(voice.lang, &cause(voice.lang, &error)),
        }
        stretch = SHORTEST_STRETCH.max(10 * saving.elapsed());
        let is_spent = used >= nodes || started.elapsed() >= time || interrupt::was_pressed();
        if solution.stopped != Some(Stop::Time) || is_spent {
            if let Some(path) = args.checkpoint.as_deref().filter(|_| is_behind) {
                warn(voice.lang, &tr!(voice.lang, CheckpointKept, name = disk::name(path)));
            }
            let was_interrupted = solution.stopped == Some(Stop::Time) && interrupt::was_pressed();
            solution.stopped = if was_interrupted { Some(Stop::Signal) } else { solution.stopped };
            solution.nodes = used;
            solution.elapsed = started.elapsed();
            return solution;
        }
    }
}

fn refusal(path: &Path, error: &CheckpointError, lang: Lang) -> String {
    let name = disk::name(path);
    let cause = match error {
        CheckpointError::Io(error) => return disk::cannot_read(path, error, lang),
        CheckpointError::Foreign => tr!(lang, CheckpointForeign),
        CheckpointError::TooNew => tr!(lang, CheckpointTooNew),
        CheckpointError::OtherPosition(other) => tr!(lang, CheckpointOfOther, other),
        _ => tr!(lang, CheckpointDamaged),
    };
    tr!(lang, LeftAsItIs, name, cause)
}

fn in_words(position: &Position, solution: &Solution, args: &SolveArgs, voice: Voice) -> String {
    let lang = voice.lang;
    let prospect = match (solution.value, args.only) {
        (Value::Unknown, Some(Attack::Fours)) => {
            tr!(lang, NoWinByFours)
        }
        (Value::Unknown, Some(_)) => {
            tr!(lang, NoWinByThreats)
        }
        (Value::Unknown, None) if args.unbounded => {
            let game = position.game();
            let roomy = roomy_game(game)
                .filter(|&roomy| roomy != game && position.free_count() + 1 >= game.cell_count());
            let advice = roomy.map(|roomy| tr!(lang, UnboundedNeedsRoom, game = roomy.to_string()));
            tr!(lang, NoUnboundedWin) + &advice.unwrap_or_default()
        }
        (value, _) => words::prospect(voice, position, value, solution.plies),
    };
    let is_endless = args.unbounded && solution.value != Value::Unknown;
    let prospect = if is_endless { tr!(lang, OnEndlessGrid, prospect) } else { prospect };
    let advice = match (solution.value, solution.best.map(|cell| voice.cell(cell))) {
        (Value::Win, Some(cell)) => tr!(lang, CellWins, cell),
        (Value::Draw, Some(cell)) => tr!(lang, CellDraws, cell),
        (Value::Unknown, _) if solution.cannot_win => {
            tr!(lang, CannotForceWin)
        }
        _ => String::new(),
    };
    let line = values::line(voice, &solution.line);
    let line = if solution.line.len() > 1 { tr!(lang, SolutionLine, line) } else { String::new() };
    let gap =
        if solution.value == Value::Unknown { String::new() } else { tr!(lang, ShortestUnknown) };
    let line =
        line + &solution.stopped.map_or(String::new(), |stop| gap + &why_stopped(stop, lang));
    let nodes = HumanCount(solution.nodes);
    let seconds = solution.elapsed.as_secs_f64();
    tr!(lang, Solution, prospect, advice, line, nodes, seconds = format!("{seconds:.3}"))
}

pub fn why_stopped(stop: Stop, lang: Lang) -> String {
    match stop {
        Stop::Time => tr!(lang, StoppedTime),
        Stop::Nodes => tr!(lang, StoppedNodes),
        Stop::Memory => tr!(lang, StoppedMemory),
        _ => tr!(lang, StoppedSignal),
    }
}

/// The same game on a board that is large enough for its win on the endless grid.
fn roomy_game(game: Game) -> Option<Game> {
    let side = match game.goal() {
        Goal::Line(3 | 4) => 11,
        Goal::Line(5) => 25,
        _ => return None,
    };
    Game::new(side, side, game.goal()).ok()
}
