//! The one question that every proof comes down to, and the state for answering it.

use super::arena::{Arena, Node};
use super::table::Table;
use super::{Stopped, Watch, negamax};
use crate::{Position, Side};

/// Can `attacker` force a win from `node` within `plies` single moves?
#[derive(Clone, Copy)]
pub struct Question<const N: usize> {
    /// An unfinished position.
    pub node: Node<N>,
    pub attacker: Side,
    pub plies: usize,
}

/// A move with which the side to move gets its way: it wins in time if it is the attacker,
/// and otherwise prevents that. `None` if there is no such move.
pub type Answer = Option<usize>;

pub struct Search<'a, const N: usize> {
    pub arena: Arena<N>,
    pub table: Table<N>,
    pub watch: &'a Watch<'a>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(position: &Position, watch: &'a Watch<'a>) -> Self {
        let table = Table::new(watch.limits.memory_bytes, position.free_count());
        Search { arena: Arena::new(position), table, watch }
    }

    /// Answers `question`, unless that takes more than about `budget` positions.
    pub fn ask(&self, question: Question<N>, budget: u64) -> Result<Answer, Stopped> {
        let mut worker = Worker { search: self, nodes: 0, budget };
        let answer = negamax::answer(&mut worker, question);
        self.watch.add_nodes(worker.nodes % CHECK_EVERY);
        answer
    }
}

const CHECK_EVERY: u64 = 64;

/// One thread's share of a search.
pub struct Worker<'a, const N: usize> {
    pub search: &'a Search<'a, N>,
    pub nodes: u64,
    budget: u64,
}

impl<const N: usize> Worker<'_, N> {
    /// Counts a position, and now and then looks at the limits.
    #[inline]
    pub fn visit(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(CHECK_EVERY) {
            return Ok(());
        }
        self.search.watch.add_nodes(CHECK_EVERY);
        self.search.watch.report(|| 0.0);
        if self.nodes >= self.budget { Err(Stopped) } else { self.search.watch.check() }
    }
}
