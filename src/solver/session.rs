//! A solver that keeps what it has learned from one question to the next.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read, Write};

use super::answer::{Analysis, Attack, Rating, Solution, Value};
use super::certificate::Text;
use super::checkpoint::{CheckpointError, Reader, Writer};
use super::provers::Provers;
use super::question::{Method, NO_BUDGET, Proof};
use super::schedule::Schedule;
use crate::search::{Limits, SearchControl};
use crate::{Cell, Position};

/// Answers as [`solve`](crate::solver::solve) and [`analyze`](crate::solver::analyze) do, but keeps its tables.
/// Going on with a search that was stopped, or stepping through a game, then reuses earlier work.
///
/// ```
/// use inarow::solver::{Limits, Solver, Value};
/// use inarow::{Position, checker};
///
/// let mut solver = Solver::new();
/// let limits = Limits::new().with_threads(1);
/// let mut position = Position::new("6x5-4".parse()?);
/// let first = solver.solve(&position, &limits);
///
/// position.play(first.line[0])?;
/// let mut certificate = Vec::new();
/// let second = solver.prove(&position, &limits, &mut certificate)?;
/// assert_eq!((first.value, second.value), (Value::Win, Value::Loss));
/// assert!(second.nodes < first.nodes / 10);
/// assert_eq!(checker::verify(&certificate[..])?.position.to_string(), position.to_string());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    provers: Option<Provers>,
    /// The position last asked about.
    asked: Option<Position>,
    only: Option<Attack>,
}

impl Solver {
    /// A solver that has yet to take any memory.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// One whose [`solve`](Solver::solve) and [`prove`](Solver::prove) look only for a win of the
    /// side to move by this kind of attack. The value is then a win or unknown.
    pub fn only(attack: Attack) -> Solver {
        Solver { only: Some(attack), ..Solver::new() }
    }

    /// Proves the value of `position`, and finds a move that keeps it.
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Solution {
        self.decide(&spelt_out(position), limits).0
    }

    /// Also writes a certificate of the value, unless that is unknown. Only a cancellation cuts
    /// the writing short.
    ///
    /// # Errors
    /// If `certificate` cannot be written, or the writing is cancelled.
    pub fn prove(
        &mut self,
        position: &Position,
        limits: &Limits,
        mut certificate: impl Write,
    ) -> io::Result<Solution> {
        let position = &*spelt_out(position);
        let (solution, proof) = self.decide(position, limits);
        if solution.value != Value::Unknown {
            let mut text = Text::begin(&mut certificate, position, solution.value)?;
            if let Some((proof, provers)) = proof.zip(self.provers.as_ref()) {
                let limits = limits.endless();
                provers.author_of(proof).certify(
                    position,
                    proof,
                    &mut text,
                    &SearchControl::new(&limits),
                )?;
            }
            text.end()?;
        }
        Ok(solution)
    }

    /// Proves the value of the position, then of each legal move, and then their distances.
    pub fn analyze(&mut self, position: &Position, limits: &Limits) -> Analysis {
        if self.only.is_some() {
            return Solver::new().analyze(position, limits);
        }
        let position = &*spelt_out(position);
        let control = &SearchControl::new(limits);
        let (rating, moves) = match Rating::of_finished(position) {
            Some(rating) => (rating, Vec::new()),
            None => self.schedule(position, control).analyze(position),
        };
        Analysis { rating, moves, nodes: control.nodes(), elapsed: control.elapsed() }
    }

    /// Saves the work on the position last asked about, less what is quick to do again.
    ///
    /// # Errors
    /// If `checkpoint` cannot be written, or nothing has been searched yet.
    pub fn save(&mut self, mut checkpoint: impl Write) -> io::Result<()> {
        let kept = self.provers.as_mut().zip(self.asked.as_ref());
        let (provers, asked) = kept.ok_or_else(|| io::Error::other("nothing has been searched"))?;
        let mut file = Writer::begin(&mut checkpoint)?;
        file.text(&describe(asked, self.only))?;
        provers.save(&mut file)?;
        file.end()
    }

    /// Takes up saved work on `position`, for a search under `limits`. Unlike a certificate, a
    /// checkpoint is trusted: its checksum finds damage, but not forgery.
    ///
    /// # Errors
    /// If it is not a whole checkpoint of this position. The solver is then as it was.
    pub fn resume(
        &mut self,
        position: &Position,
        limits: &Limits,
        mut checkpoint: impl Read,
    ) -> Result<(), CheckpointError> {
        let position = &*spelt_out(position);
        let mut file = Reader::begin(&mut checkpoint)?;
        let asked = file.text()?;
        if asked != describe(position, self.only) {
            return Err(CheckpointError::OtherPosition(asked));
        }
        let provers = Provers::load(&mut file, position, limits.memory_bytes)?;
        file.end()?;
        self.provers = Some(provers);
        self.asked = Some(position.clone());
        Ok(())
    }

    /// The value of an unfinished position, and equally good moves that keep it: the quickest
    /// wins, the slowest losses, or the draws that leave the opponent most ways to go wrong.
    pub(crate) fn finest_moves(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> (Value, Vec<Cell>) {
        let position = &*spelt_out(position);
        let control = &SearchControl::new(limits);
        self.schedule(position, control).finest_moves(position)
    }

    /// The rating of a position, and its best move as far as that is proved.
    pub(crate) fn rate(&mut self, position: &Position, limits: &Limits) -> (Rating, Option<Cell>) {
        let position = &*spelt_out(position);
        let control = &SearchControl::new(limits);
        match Rating::of_finished(position) {
            Some(rating) => (rating, None),
            None => self.schedule(position, control).rate(position),
        }
    }

    fn decide(&mut self, position: &Position, limits: &Limits) -> (Solution, Option<Proof>) {
        let control = &SearchControl::new(limits);
        let only = self.only;
        let (value, proof, cannot_win) = match Rating::of_finished(position) {
            Some(Rating { value: Value::Win, .. }) => (Value::Win, None, false),
            Some(Rating { value, .. }) => (only.map_or(value, |_| Value::Unknown), None, true),
            None => {
                let mut schedule = self.schedule(position, control);
                let proof = match only {
                    Some(Attack::Fours) => schedule.win_by(position, Method::Vcf).ok().flatten(),
                    Some(Attack::Threats) => schedule.win_by(position, Method::Vct).ok().flatten(),
                    None => schedule.value(position, NO_BUDGET).ok(),
                };
                (proof.map_or(Value::Unknown, |proof| proof.value), proof, schedule.cannot_win)
            }
        };
        let decisive = proof.filter(|_| value != Value::Draw).zip(self.provers.as_ref());
        let line = decisive.and_then(|(proof, provers)| {
            provers.author_of(proof).line(position, proof, &SearchControl::new(&limits.endless()))
        });
        let line = line.unwrap_or_default();
        let solution = Solution {
            value,
            best: line.first().copied().or(proof.map(|proof| proof.best)),
            line,
            cannot_win: cannot_win || matches!(value, Value::Draw | Value::Loss),
            nodes: control.nodes(),
            elapsed: control.elapsed(),
        };
        (solution, proof)
    }

    fn schedule<'a>(&'a mut self, position: &Position, control: &'a SearchControl) -> Schedule<'a> {
        let bytes = control.limits.memory_bytes;
        let provers = match self.provers.take() {
            Some(old) => old.turned_to(position, bytes),
            None => Provers::new(position, bytes),
        };
        self.asked = Some(position.clone());
        Schedule::new(self.provers.insert(provers), position, control)
    }
}

/// With the pass that X has made by itself, so that the side to move has the next turn.
fn spelt_out(position: &Position) -> Cow<'_, Position> {
    let mut position = Cow::Borrowed(position);
    if position.owes_pass() {
        position.to_mut().spell_out_pass();
    }
    position
}

fn describe(position: &Position, only: Option<Attack>) -> String {
    let only = match only {
        None => "",
        Some(Attack::Fours) => ", only fours",
        Some(Attack::Threats) => ", only threats",
    };
    format!("{} {position}, {} to move{only}", position.game(), position.turn())
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("only", &self.only).finish_non_exhaustive()
    }
}
