//! The one question that every proof comes down to, and the state for answering it.

pub mod arena;
mod certify;
pub mod dfpn;
mod fouls;
mod hypergraph;
mod line;
mod moves;
pub mod negamax;
pub mod node;
mod numbers;
mod pairing;
mod role;
pub mod table;
mod team;
#[cfg(test)]
mod tests;

use crate::search::{SearchControl, Settled, Stopped};
use crate::solver::full::arena::Arena;
use crate::solver::full::dfpn::{self as prover, Method};
use crate::solver::full::node::Node;
use crate::solver::full::table::TranspositionTable;
use crate::{Position, Side};

/// Can `attacker` force a win from `node` within `plies` single moves?
#[derive(Clone, Copy)]
pub struct Question<const N: usize> {
    /// An unfinished position.
    pub node: Node<N>,
    pub attacker: Side,
    pub plies: usize,
}

impl<const N: usize> Question<N> {
    /// With more plies than any game has.
    pub fn ever(node: Node<N>, attacker: Side) -> Self {
        Question { node, attacker, plies: EVER }
    }
}

pub const EVER: usize = 1000;

/// A move with which the side to move gets its way: it wins in time if it is the attacker,
/// and otherwise prevents that. `None` if there is no such move.
pub type Answer = Option<usize>;

/// What the searches of one arena keep. Each fills only one of the two tables.
pub struct Tables<const N: usize> {
    pub arena: Arena<N>,
    pub bounds: TranspositionTable<N, negamax::Bounds>,
    pub numbers: TranspositionTable<N, prover::Stored>,
}

impl<const N: usize> Tables<N> {
    pub fn new(position: &Position, bytes: usize) -> Self {
        Tables {
            arena: Arena::new(position),
            bounds: TranspositionTable::new(bytes, position.free_count()),
            numbers: TranspositionTable::new(bytes, position.free_count()),
        }
    }
}

pub struct Search<'a, const N: usize> {
    pub arena: &'a Arena<N>,
    pub bounds: &'a TranspositionTable<N, negamax::Bounds>,
    pub numbers: &'a TranspositionTable<N, prover::Stored>,
    pub control: &'a SearchControl<'a>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(
        Tables { arena, bounds, numbers }: &'a Tables<N>,
        control: &'a SearchControl<'a>,
    ) -> Self {
        Search { arena, bounds, numbers, control }
    }

    /// The prover takes it that a threat must be blocked. 3x3 is over before it pays.
    pub fn uses_prover(&self) -> bool {
        self.arena.properties.shapes_win && self.arena.game.cell_count() > 9
    }

    /// Answers `question`, unless that takes more than about `budget` positions.
    pub fn ask(&self, question: Question<N>, budget: u64) -> Result<Answer, Stopped> {
        debug_assert!(!question.node.free.is_empty(), "a finished game has no question");
        match self.uses_prover() {
            true => prover::answer(self, question, Method::Full, budget),
            false => negamax::answer(&mut Worker::new(self, budget), question),
        }
    }
}

const CHECK_EVERY: u64 = 32;

/// One thread's share of a search.
pub struct Worker<'a, const N: usize> {
    pub search: &'a Search<'a, N>,
    pub nodes: u64,
    budget: u64,
}

impl<'a, const N: usize> Worker<'a, N> {
    pub fn new(search: &'a Search<'a, N>, budget: u64) -> Self {
        Worker { search, nodes: 0, budget }
    }

    /// Counts a position, and now and then looks at the limits and reports its `standing`.
    #[inline]
    pub fn visit(
        &mut self,
        standing: impl FnOnce() -> (f64, Option<Settled>),
    ) -> Result<(), Stopped> {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(CHECK_EVERY) {
            return Ok(());
        }
        self.search.control.add_nodes(CHECK_EVERY);
        self.search.control.report_proof(standing);
        if self.nodes >= self.budget { Err(Stopped) } else { self.search.control.check() }
    }
}

impl<const N: usize> Drop for Worker<'_, N> {
    fn drop(&mut self) {
        self.search.control.add_nodes(self.nodes % CHECK_EVERY);
    }
}
