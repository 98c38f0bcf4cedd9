//! Examining players, and telling each what went wrong.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use inarow::app::exam::{self, Exam, Grade};
use inarow::app::lang::{Lang, sentence};
use inarow::app::text::coach;
use inarow::app::voice::{Style, Voice};
use inarow::engine::Computer;
use inarow::solver::Limits;
use inarow::{Cell, Position};

use super::entrant::{Entrant, Kind, follow};
use crate::args::Options;
use crate::failure::Outcome;
use crate::gomocup::Guest;
use crate::interrupt;
use crate::process::{Fault, Forfeit};
use crate::progress::Meter;
use crate::search_args::LimitArgs;

const USUAL_TIME: Duration = Duration::from_secs(1);
/// A program that has thought for so many moves' time in all is asked no more.
const MOVES_OF_TIME: u32 = 30;

pub struct Report {
    pub player: String,
    pub grade: Grade,
    /// The first mistake, which has the fewest stones.
    pub lesson: Option<Lesson>,
    /// What ended the exam, and in which position.
    pub fault: Option<(Position, Forfeit)>,
    pub is_cut_short: bool,
}

pub struct Lesson {
    pub position: Position,
    pub played: Cell,
    pub better: Option<Cell>,
    pub words: String,
}

enum Stop {
    Fault(Box<(Position, Forfeit)>),
    OutOfTime,
}

pub struct Examiner {
    exam: Exam,
    time: Duration,
    /// A level's.
    limits: Limits,
    seed: u64,
    voice: Voice,
    bots_voice: Voice,
}

impl Examiner {
    /// Without a seed the exam is always the same, so that grades can be compared.
    pub fn new(samples: Option<usize>, limits: &LimitArgs, options: &Options) -> Outcome<Examiner> {
        let (game, seed) = (options.game(), options.seed.unwrap_or(0));
        let proving = Limits::new().with_threads(1).with_nodes(exam::NODES);
        Ok(Examiner {
            exam: Exam::new(game, samples, seed, &proving),
            time: limits.time.unwrap_or(USUAL_TIME),
            limits: limits.limits(Some(0.1))?.with_threads(1),
            seed,
            voice: options.voice(game),
            bots_voice: Style::plain(options.rows).voice(options.lang(), game),
        })
    }

    /// In their order. After Ctrl-C, only those that were finished.
    pub fn examine(&self, entrants: &[&Entrant], parallel: usize) -> Vec<Report> {
        let (_shield, next, meter) =
            (interrupt::Shield::raise(), AtomicUsize::new(0), Meter::new());
        let one = || {
            let at = next.fetch_add(1, Relaxed);
            let entrant = entrants.get(at)?;
            meter.show(|| tr!(self.voice, Grading, number = at + 1, count = entrants.len()));
            Some((at, self.report(entrant))).filter(|_| !interrupt::was_pressed())
        };
        let mut reports: Vec<_> = thread::scope(|scope| {
            let workers = Vec::from_iter(
                (0..parallel).map(|_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(one)))),
            );
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("an exam does not panic"))
                .collect()
        });
        reports.sort_by_key(|report| report.0);
        reports.into_iter().map(|report| report.1).collect()
    }

    fn report(&self, entrant: &Entrant) -> Report {
        let (mut held, mut guest, mut computer, mut spent) = (None, None, None, Duration::ZERO);
        let (grade, stop) = self.exam.grade(|position| {
            if spent > self.time * MOVES_OF_TIME && !matches!(entrant.kind, Kind::Level(_))
                || interrupt::was_pressed()
            {
                return Err(Stop::OutOfTime);
            }
            let asked = Instant::now();
            let cell = match &entrant.kind {
                Kind::Level(level) => {
                    let computer = computer.get_or_insert_with(|| Computer::new(*level, self.seed));
                    Ok(computer.choose(position, &self.limits).expect("the game is not over"))
                }
                Kind::Bot(bot) => bot.choose(position, self.time, self.bots_voice, &mut held),
                Kind::Proof(strategy) => follow(strategy, position),
                Kind::Engine(path) => guest
                    .take()
                    .map_or_else(|| Guest::spawn(path, self.time / 10), Ok)
                    .map_err(Forfeit::from)
                    .and_then(|engine| {
                        let engine: &mut Guest = guest.insert(engine);
                        let is_legal = |cell: Cell| {
                            position
                                .clone()
                                .play(cell)
                                .map(|_| cell)
                                .map_err(|_| Fault::Said(cell.to_string()))
                        };
                        engine
                            .choose(position, 1)
                            .and_then(is_legal)
                            .map_err(|fault| engine.convict(fault))
                    }),
            };
            spent += asked.elapsed();
            cell.map_err(|forfeit| Stop::Fault(Box::new((position.clone(), forfeit))))
        });
        let lesson = grade.mistakes.first().map(|mistake| {
            let comment = self.exam.explain(&mistake.position, mistake.cell);
            let (better, words) =
                (comment.better.map(|better| better.0), coach::comment(self.voice, &comment));
            Lesson { position: mistake.position.clone(), played: mistake.cell, better, words }
        });
        let is_cut_short = matches!(stop, Some(Stop::OutOfTime)) && !grade.is_exhaustive;
        let fault = if let Some(Stop::Fault(fault)) = stop { Some(*fault) } else { None };
        Report { player: entrant.name.clone(), grade, lesson, fault, is_cut_short }
    }
}

impl Report {
    /// For a table.
    pub fn verdict(&self, lang: Lang) -> String {
        match (&self.fault, self.grade.is_beatable()) {
            (Some(_), _) => tr!(lang, VerdictBroken),
            (_, Some(true)) => tr!(lang, VerdictBeatable),
            (_, Some(false)) if self.grade.mistakes.is_empty() => tr!(lang, VerdictPerfect),
            (_, Some(false)) => tr!(lang, VerdictUnbeatable),
            (_, None) if self.is_cut_short => tr!(lang, VerdictSlow),
            (_, None) => tr!(lang, VerdictUnbeaten),
        }
    }

    /// Empty if it gave no answer.
    pub fn summary(&self, lang: Lang) -> String {
        let Grade { positions, undecided, ref mistakes, .. } = self.grade;
        let counts = tr!(lang, GradeCounts, mistakes = mistakes.len(), positions);
        let parts = [
            (positions > 0, counts),
            (undecided > 0, tr!(lang, GradeUndecided, undecided)),
            (self.is_cut_short, tr!(lang, GradeCutShort)),
        ];
        Vec::from_iter(parts.into_iter().filter_map(|(holds, part)| holds.then_some(part)))
            .join(if lang == Lang::En { " " } else { "" })
    }
}

/// The fault and its likely cause, in sentences.
pub fn diagnosis(Forfeit { fault, stderr }: &Forfeit, lang: Lang) -> String {
    let says =
        |words: &[&str]| stderr.iter().any(|line| words.iter().any(|word| line.contains(word)));
    let advice = match fault {
        _ if says(&["MemoryError", "bad_alloc"]) => tr!(lang, AdviceMemory),
        Fault::Uncompiled if says(&["No such file"]) => tr!(lang, AdviceHeader),
        Fault::Uncompiled => String::new(),
        _ if says(&["not permitted", "Permission denied", "can't start new thread"]) => {
            tr!(lang, AdviceConfined)
        }
        Fault::Unflushed => tr!(lang, AdviceFlush),
        Fault::KeptReading => tr!(lang, AdviceReading),
        Fault::Hung => tr!(lang, AdviceLoop),
        Fault::Crashed(Some(status)) if status.to_string().contains("SIGFPE") => {
            tr!(lang, AdviceDivision)
        }
        Fault::Crashed(Some(status)) if status.to_string().contains("SIGXFSZ") => {
            tr!(lang, AdviceConfined)
        }
        Fault::Crashed(Some(status)) if status.code().is_none_or(|code| code < 0) => {
            tr!(lang, AdviceIndex)
        }
        Fault::Said(reply) if reply.trim().parse::<Cell>().is_ok() => tr!(lang, AdviceCell),
        Fault::Said(_) | Fault::Flooded => tr!(lang, AdvicePrinting),
        _ => String::new(),
    };
    let gap = if lang == Lang::En && !advice.is_empty() { " " } else { "" };
    format!("{}{gap}{advice}", sentence(lang, &fault.describe(lang)))
}

/// Whether the position has anything to do with the fault.
pub fn was_asked(forfeit: &Forfeit) -> bool {
    !matches!(
        forfeit.fault,
        Fault::Uncompiled | Fault::TooLarge | Fault::NoTool(_) | Fault::Unstarted(_)
    )
}

pub fn mover(voice: Voice, position: &Position) -> String {
    position.to_move().map(|side| voice.side(side)).unwrap_or_default()
}
