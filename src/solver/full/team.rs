//! Running the prover on several threads.
//!
//! Every thread searches from the root, and they share the table. They keep together down the
//! first move of each position, and steer clear of each other among the rest.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::dfpn::{Method, Prover};
use super::hypergraph::Hypergraph;
use super::numbers::ProofNumbers;
use crate::search::Stopped;
use crate::solver::full::node::Node;
use crate::solver::full::table::Key;
use crate::solver::full::{Answer, Question, Search};

/// Most questions take fewer positions than this, and less time than starting a thread.
const SOLO_NODES: u64 = 256;
/// Ample for the 676 levels of the longest game.
const STACK_BYTES: usize = 8 << 20;

pub struct Team {
    done: AtomicBool,
    /// Hashes of moves being searched. A collision costs time only.
    busy: [AtomicU64; 1024],
}

/// Marks a move as being searched until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl Team {
    fn slot<const N: usize>(&self, node: Node<N>, cell: usize) -> (&AtomicU64, u64) {
        let hash = Key { sets: node.after(cell).stones, kind: 1 }.hash();
        (&self.busy[(hash >> 32) as usize % self.busy.len()], hash)
    }

    pub fn is_busy<const N: usize>(&self, node: Node<N>, cell: usize) -> bool {
        let (slot, hash) = self.slot(node, cell);
        slot.load(Relaxed) == hash
    }

    pub fn claim<const N: usize>(&self, node: Node<N>, cell: usize) -> Claim<'_> {
        let (slot, hash) = self.slot(node, cell);
        slot.store(hash, Relaxed);
        Claim(slot)
    }

    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }
}

/// Answers `question` by `method`, unless that takes more than about `budget` positions.
pub fn answer<const N: usize>(
    search: &Search<N>,
    question: Question<N>,
    method: Method,
    budget: u64,
) -> Result<Answer, Stopped> {
    debug_assert!(search.arena.properties.shapes_win, "its cut-offs are unsound for this game");
    let run = |team: Option<&Team>, budget| {
        let mut prover = Prover::new(search, method, team, budget);
        let found = prover.search(
            &mut Hypergraph::new(search.arena, question),
            ProofNumbers::UNLIMITED,
            true,
        );
        let found = found.map_err(|_| Stopped)?;
        // Success with no move named means that the attacker has no shape, so any move will do.
        let any = || search.arena.legal_moves(question.node).first();
        Ok(found.by.or_else(any).filter(|_| found.numbers.proof == 0.0))
    };
    let threads = if budget < 8 * SOLO_NODES { 1 } else { search.control.limits.threads() };
    if threads == 1 {
        return run(None, budget);
    }
    run(None, SOLO_NODES).or_else(|Stopped| {
        search.control.check()?;
        let team = Team { done: false.into(), busy: [const { AtomicU64::new(0) }; 1024] };
        let work = || {
            let answer = run(Some(&team), budget / threads as u64);
            team.done.store(true, Relaxed);
            answer
        };
        thread::scope(|scope| {
            // A thread that the system refuses only makes the team smaller.
            let spawn =
                |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
            let join = |helper: thread::ScopedJoinHandle<_>| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            let own = work();
            helpers.into_iter().map(join).fold(own, Result::or)
        })
    })
}
