//! A solver that keeps what it has learned from one question to the next.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read, Write};
use std::time::Duration;

use super::answer::{Analysis, Attack, Rating, Solution, Value};
use super::certificate::Text;
use super::checkpoint::{CheckpointError, Reader, Writer};
use super::provers::Provers;
use super::question::{Method, NO_BUDGET, Proof, Question};
use super::schedule::Schedule;
use crate::search::{Limits, SearchControl};
use crate::{Cell, Position, Side, State};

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
    is_shortest: bool,
    is_unbounded: bool,
    /// The most bytes that any search behind a resumed checkpoint could use.
    earlier_bytes: usize,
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

    /// This one, but its [`solve`](Solver::solve) and [`prove`](Solver::prove) go on to the exact
    /// distance of a win or a loss. Held to a kind of attack, it gives the shortest of that kind.
    ///
    /// ```
    /// use inarow::solver::{Limits, Solver};
    /// use inarow::{Game, Position};
    ///
    /// let position = Position::parse(Game::GOMOKU, "h8 a1 i8 a15 j9 o1 j10 o15", None)?;
    /// let solution = Solver::new().shortest().solve(&position, &Limits::new());
    /// assert_eq!((solution.plies, solution.line.len()), (Some(5), 5));
    /// # Ok::<(), inarow::PositionError>(())
    /// ```
    #[must_use]
    pub fn shortest(self) -> Solver {
        Solver { is_shortest: !self.is_unbounded, ..self }
    }

    /// This one, but its [`solve`](Solver::solve) and [`prove`](Solver::prove) take the board as a
    /// part of the endless grid. The winner must make its line on the board, and the other side may
    /// play anywhere. The value is then a win, a loss or unknown, and has no distance. It is unknown
    /// unless the game [can be unbounded](crate::Game::can_be_unbounded).
    ///
    /// ```
    /// use inarow::Position;
    /// use inarow::solver::{Limits, Solver, Value};
    ///
    /// let position = Position::new("11x11-4".parse()?);
    /// assert_eq!(Solver::new().unbounded().solve(&position, &Limits::new()).value, Value::Win);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn unbounded(self) -> Solver {
        Solver { only: self.only, is_unbounded: true, ..Solver::new() }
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
            let mut text =
                Text::begin(&mut certificate, position, solution.value, self.is_unbounded)?;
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
        if self.only.is_some() || self.is_unbounded {
            return Solver::new().analyze(position, limits);
        }
        let position = &*spelt_out(position);
        let control = &SearchControl::new(limits);
        let ((rating, moves), stopped) = match Rating::of_finished(position) {
            Some(rating) => ((rating, Vec::new()), None),
            None => {
                let mut schedule = self.schedule(position, control);
                (schedule.analyze(position), schedule.stop())
            }
        };
        let is_open = |rating: &Rating| rating.value != Value::Draw && rating.plies.is_none();
        let stopped =
            stopped.filter(|_| is_open(&rating) || moves.iter().any(|(_, rating)| is_open(rating)));
        Analysis { rating, moves, stopped, nodes: control.nodes(), elapsed: control.elapsed() }
    }

    /// Saves the work on the position last asked about, less what is quick to do again.
    ///
    /// # Errors
    /// If `checkpoint` cannot be written, or nothing has been searched yet.
    pub fn save(&mut self, mut checkpoint: impl Write) -> io::Result<()> {
        let kept = self.provers.as_mut().zip(self.asked.as_ref());
        let (provers, asked) = kept.ok_or_else(|| io::Error::other("nothing has been searched"))?;
        let mut file = Writer::begin(&mut checkpoint)?;
        file.text(&describe(asked, self.only, self.is_unbounded))?;
        file.word(provers.bytes.max(self.earlier_bytes) as u64)?;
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
        if asked != describe(position, self.only, self.is_unbounded) {
            return Err(CheckpointError::OtherPosition(asked));
        }
        let bytes = (file.version() >= 3).then(|| file.word()).transpose()?;
        let provers = Provers::load(
            &mut file,
            position,
            self.method(),
            self.is_unbounded,
            limits.memory_bytes,
        )?;
        // Earlier versions do not say, but their searches held at least twice what they saved.
        let bytes = bytes.unwrap_or(2 * file.length);
        file.end()?;
        self.provers = Some(provers);
        self.earlier_bytes = bytes.try_into().unwrap_or(usize::MAX);
        self.asked = Some(position.clone());
        Ok(())
    }

    /// Whether it has resumed a checkpoint that was made with more memory than `limits` allow. What
    /// it [saves](Solver::save) may then lack some of that checkpoint's work.
    pub fn has_less_memory(&self, limits: &Limits) -> bool {
        limits.memory_bytes < self.earlier_bytes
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

    /// Whether `attacker` wins in at most `plies`. Every move is tried, so a no is as sure as a
    /// yes. `None` if a limit is met first.
    pub(crate) fn wins_within(
        &mut self,
        position: &Position,
        attacker: Side,
        plies: usize,
        limits: &Limits,
    ) -> Option<bool> {
        let position = &*spelt_out(position);
        if position.to_move().is_none() || plies == 0 {
            return Some(position.state() == State::Won(attacker));
        }
        let control = &SearchControl::new(limits);
        control.check().ok()?;
        let question = Question::new(position, attacker).within(plies);
        let answer = self.schedule(position, control).ask(question, NO_BUDGET);
        Some(answer.ok()?.attacker_wins)
    }

    /// The line of the quickest win of `winner`, if that takes at most `most_plies` and is found
    /// within `limits`. The loser holds out as long as it can.
    pub(crate) fn quickest_line(
        &mut self,
        position: &Position,
        winner: Side,
        most_plies: usize,
        limits: &Limits,
    ) -> Option<Vec<Cell>> {
        let position = &*spelt_out(position);
        position.to_move()?;
        let control = &SearchControl::new(limits);
        control.check().ok()?;
        let question = Question::new(position, winner).within(most_plies);
        self.schedule(position, control).quickest_line(question).ok().flatten()
    }

    fn method(&self) -> Method {
        match self.only {
            Some(Attack::Fours) => Method::Vcf,
            Some(Attack::Threats) => Method::Vct,
            None => Method::Full,
        }
    }

    fn decide(&mut self, position: &Position, limits: &Limits) -> (Solution, Option<Proof>) {
        let control = &SearchControl::new(limits);
        let (method, is_shortest) = (self.method(), self.is_shortest);
        let mut solution = Solution {
            value: Value::Unknown,
            best: None,
            line: Vec::new(),
            plies: None,
            stopped: None,
            cannot_win: false,
            nodes: 0,
            elapsed: Duration::ZERO,
        };
        let has_no_answer = position.state() == State::Draw || !position.game().can_be_unbounded();
        if self.is_unbounded && has_no_answer {
            return (solution, None);
        }
        if let Some(Rating { value, plies }) = Rating::of_finished(position) {
            solution.cannot_win = value != Value::Win;
            if method == Method::Full || value == Value::Win {
                (solution.value, solution.plies) = (value, plies.filter(|_| is_shortest));
            }
            return (solution, None);
        }

        let mut schedule = self.schedule(position, control);
        schedule.wants_distance = is_shortest;
        let proof = match method {
            Method::Full => schedule.value(position, NO_BUDGET).ok(),
            _ => schedule.win_by(position, method).ok().flatten(),
        };
        solution.value = proof.map_or(Value::Unknown, |proof| proof.value);
        solution.cannot_win =
            schedule.cannot_win || matches!(solution.value, Value::Draw | Value::Loss);
        let decisive = proof.filter(|proof| proof.value != Value::Draw);
        let shortest = decisive
            .filter(|_| is_shortest)
            .map(|proof| schedule.shortest_line(position, proof, method));
        solution.stopped =
            schedule.stop().filter(|_| proof.is_none() || matches!(shortest, Some(Err(_))));
        (solution.nodes, solution.elapsed) = (control.nodes(), control.elapsed());

        let shortest = shortest.and_then(Result::ok);
        solution.plies = shortest.as_ref().map(Vec::len);
        let any_line = || {
            let (proof, provers) = decisive.zip(self.provers.as_ref())?;
            provers.author_of(proof).line(position, proof, &SearchControl::new(&limits.endless()))
        };
        solution.line = shortest.or_else(any_line).unwrap_or_default();
        solution.best = solution.line.first().copied().or(proof.map(|proof| proof.best));
        (solution, proof)
    }

    fn schedule<'a>(&'a mut self, position: &Position, control: &'a SearchControl) -> Schedule<'a> {
        let bytes = control.limits.memory_bytes;
        let provers = match self.provers.take() {
            Some(old) => old.turned_to(position, bytes),
            None => Provers::new(position, self.is_unbounded, bytes),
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

fn describe(position: &Position, only: Option<Attack>, is_unbounded: bool) -> String {
    let only = match only {
        None => "",
        Some(Attack::Fours) => ", only fours",
        Some(Attack::Threats) => ", only threats",
    };
    let unbounded = if is_unbounded { ", unbounded" } else { "" };
    format!("{} {position}, {} to move{only}{unbounded}", position.game(), position.turn())
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("only", &self.only).finish_non_exhaustive()
    }
}
