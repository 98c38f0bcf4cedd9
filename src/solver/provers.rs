//! A solver that keeps what it has learned.

use std::fmt;
use std::io::{self, Read, Write};

use super::certificate::Text;
use super::checkpoint::{CheckpointError, Reader, Writer, require};
use super::deep::Deep;
use super::{Analysis, Attack, Rating, Solution, Value};
use crate::search::{Limits, SearchControl};
use crate::solver::analysis::Root;
use crate::solver::full::Tables;
use crate::solver::full::dfpn::Method;
use crate::solver::schedule::Decided;
use crate::{Cell, Position, Side};

/// A checkpoint leaves out what took fewer than two to the power of this many positions.
const LEAST_SAVED_WORK: u8 = 4;

/// The tables, on the narrowest bit sets that hold the free cells.
enum AnyTables {
    One(Tables<1>),
    Two(Tables<2>),
    Four(Tables<4>),
    Eleven(Box<Tables<11>>),
}

macro_rules! with_tables {
    ($any:expr, $tables:ident => $body:expr) => {
        match &$any {
            AnyTables::One($tables) => $body,
            AnyTables::Two($tables) => $body,
            AnyTables::Four($tables) => $body,
            AnyTables::Eleven($tables) => $body,
        }
    };
}

macro_rules! at_root {
    ($solver:expr, $position:expr, $control:expr, $root:ident => $body:expr) => {{
        let Memory { tables, deep, .. } = $solver.memory_for($position, $control.limits);
        with_tables!(tables, tables => {
            let $root = Root::new($position, tables, deep.as_mut(), $control);
            $body
        })
    }};
}

struct Memory {
    tables: AnyTables,
    deep: Option<Deep>,
    bytes: usize,
    /// The position last asked about.
    asked: Position,
}

impl Memory {
    /// Its tables serve `base` and all that can follow it.
    fn new(base: &Position, asked: &Position, bytes: usize) -> Memory {
        let deep = Deep::new(base.game());
        let share = if deep.is_some() && Deep::suits(base) { bytes / 4 } else { bytes };
        let tables = match base.free_count() {
            ..=64 => AnyTables::One(Tables::new(base, share)),
            65..=128 => AnyTables::Two(Tables::new(base, share)),
            129..=256 => AnyTables::Four(Tables::new(base, share)),
            _ => AnyTables::Eleven(Box::new(Tables::new(base, share))),
        };
        Memory { tables, deep, bytes, asked: asked.clone() }
    }

    fn base(&self) -> &Position {
        with_tables!(self.tables, tables => &tables.arena.base)
    }

    /// On a large board, tables made for the position itself are much quicker.
    fn serves(&self, position: &Position) -> bool {
        let base = self.base();
        let is_kept = |cell| base.stone(cell).is_none_or(|side| position.stone(cell) == Some(side));
        let words = |position: &Position| position.free_count().div_ceil(64);
        base.game().cells().all(is_kept) && words(base) == words(position)
    }
}

/// Answers as [`solve`](super::solve) and [`analyze`](super::analyze) do, but keeps its tables.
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
    memory: Option<Memory>,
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
        Solver { memory: None, only: Some(attack) }
    }

    /// Proves the value of `position`, and finds a move that keeps it.
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Solution {
        self.decide(position, limits).0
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
        let (solution, decided) = self.decide(position, limits);
        if solution.value != Value::Unknown {
            let mut text = Text::begin(&mut certificate, position, solution.value)?;
            if let Some(decided) = decided {
                let limits = limits.endless();
                let control = &SearchControl::new(&limits);
                at_root!(self, position, control, root => root.certify(decided, &mut text))?;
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
        let control = &SearchControl::new(limits);
        let (rating, moves) = match Rating::of_finished(position) {
            Some(rating) => (rating, Vec::new()),
            None => at_root!(self, position, control, root => root.analyze()),
        };
        Analysis { rating, moves, nodes: control.nodes(), elapsed: control.elapsed() }
    }

    /// Saves the work on the position last asked about, less what is quick to do again.
    ///
    /// # Errors
    /// If `checkpoint` cannot be written, or nothing has been searched yet.
    pub fn save(&mut self, mut checkpoint: impl Write) -> io::Result<()> {
        let memory =
            self.memory.as_mut().ok_or_else(|| io::Error::other("nothing has been searched"))?;
        let mut file = Writer::begin(&mut checkpoint)?;
        file.text(&describe(&memory.asked, self.only))?;
        file.text(&memory.base().to_string())?;
        with_tables!(memory.tables, tables => {
            tables.bounds.save(&mut file, LEAST_SAVED_WORK)?;
            tables.numbers.save(&mut file, LEAST_SAVED_WORK)?;
        });
        memory.deep.iter_mut().try_for_each(|deep| deep.save(&mut file, LEAST_SAVED_WORK))?;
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
        let mut file = Reader::begin(&mut checkpoint)?;
        let asked = file.text()?;
        if asked != describe(position, self.only) {
            return Err(CheckpointError::OtherPosition(asked));
        }
        let board = file.text()?;
        let base = Side::BOTH
            .into_iter()
            .find_map(|side| Position::parse_set_up(position.game(), &board, side).ok());
        let mut memory =
            Memory::new(&base.ok_or(CheckpointError::Damaged)?, position, limits.memory_bytes);
        require(memory.serves(position))?;
        with_tables!(memory.tables, tables => {
            tables.bounds.load(&mut file)?;
            tables.numbers.load(&mut file)?;
        });
        memory.deep.iter_mut().try_for_each(|deep| deep.load(&mut file, position.game()))?;
        file.end()?;
        self.memory = Some(memory);
        Ok(())
    }

    /// The value of an unfinished position, and equally good moves that keep it: the quickest
    /// wins, the slowest losses, or the draws that leave the opponent most ways to go wrong.
    pub(crate) fn finest_moves(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> (Value, Vec<Cell>) {
        let control = &SearchControl::new(limits);
        at_root!(self, position, control, root => root.finest_moves())
    }

    /// The rating of a position, and its best move as far as that is proved.
    pub(crate) fn rate(&mut self, position: &Position, limits: &Limits) -> (Rating, Option<Cell>) {
        let control = &SearchControl::new(limits);
        match Rating::of_finished(position) {
            Some(rating) => (rating, None),
            None => at_root!(self, position, control, root => root.rate()),
        }
    }

    fn decide(&mut self, position: &Position, limits: &Limits) -> (Solution, Option<Decided>) {
        let control = &SearchControl::new(limits);
        let method = self.only.map(|attack| match attack {
            Attack::Fours => Method::Vcf,
            Attack::Threats => Method::Vct,
        });
        let mut cannot_win = false;
        let (value, decided) = match Rating::of_finished(position) {
            Some(Rating { value, .. }) => {
                cannot_win = value != Value::Win;
                (if method.is_some() && cannot_win { Value::Unknown } else { value }, None)
            }
            None => {
                let decided =
                    at_root!(self, position, control, root => root.solve(method, &mut cannot_win));
                (decided.map_or(Value::Unknown, |decided| decided.value), decided)
            }
        };
        let line = decided.filter(|_| value != Value::Draw).map_or(Vec::new(), |decided| {
            let limits = limits.endless();
            let control = &SearchControl::new(&limits);
            at_root!(self, position, control, root => root.line(decided))
        });
        let solution = Solution {
            value,
            best: line.first().copied().or(decided.map(|decided| decided.best)),
            line,
            cannot_win: cannot_win || matches!(value, Value::Draw | Value::Loss),
            nodes: control.nodes(),
            elapsed: control.elapsed(),
        };
        (solution, decided)
    }

    fn memory_for(&mut self, position: &Position, limits: &Limits) -> &mut Memory {
        let bytes = limits.memory_bytes;
        let game = position.game();
        let memory =
            match self.memory.take().filter(|old| old.bytes == bytes && old.asked.game() == game) {
                Some(old) if old.serves(position) => Memory { asked: position.clone(), ..old },
                Some(old) => {
                    // Whoever has stepped back once will again, and a small board's tables can serve it all.
                    let base =
                        if game.cell_count() <= 64 { &Position::new(game) } else { position };
                    Memory { deep: old.deep, ..Memory::new(base, position, bytes) }
                }
                None => Memory::new(position, position, bytes),
            };
        self.memory.insert(memory)
    }
}

fn describe(position: &Position, only: Option<Attack>) -> String {
    let only = match only {
        None => "",
        Some(Attack::Fours) => ", only fours",
        Some(Attack::Threats) => ", only threats",
    };
    format!("{} {position}, {} to move{only}", position.game(), position.next_side())
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("only", &self.only).finish_non_exhaustive()
    }
}
