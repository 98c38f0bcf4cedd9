//! What the threads of one proof-number search share, beside the table.
//!
//! Every thread searches from the root, and they share the table. They keep together down the
//! first move of each position, and steer clear of each other among the rest.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::node::Node;
use super::table::Key;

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
    pub fn new() -> Team {
        Team { done: false.into(), busy: [const { AtomicU64::new(0) }; 1024] }
    }

    /// Stops the other threads.
    pub fn finish(&self) {
        self.done.store(true, Relaxed);
    }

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
