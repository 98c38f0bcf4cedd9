//! What the threads of one proof share, beside its tables. Each searches from the root, and they
//! steer clear of the positions that another is in.

use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU32, Ordering::Relaxed};

/// Enough that the lines of the threads seldom share one. That costs time only.
const SLOTS_PER_THREAD: usize = 2048;

pub(crate) struct Team {
    done: AtomicBool,
    /// By hash, how many threads are in a position.
    crowds: Box<[AtomicU16]>,
    overtakings: AtomicU32,
}

/// Counts a thread as being in a position until it is dropped.
pub(crate) struct Claim<'a>(&'a AtomicU16);

impl Claim<'_> {
    pub fn is_shared(&self) -> bool {
        self.0.load(Relaxed) > 1
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

impl Team {
    pub fn new(threads: usize) -> Team {
        let slots = (threads * SLOTS_PER_THREAD).next_power_of_two();
        Team {
            done: false.into(),
            crowds: (0..slots).map(|_| 0.into()).collect(),
            overtakings: 0.into(),
        }
    }

    fn slot(&self, hash: u64) -> &AtomicU16 {
        &self.crowds[(hash >> 32) as usize & (self.crowds.len() - 1)]
    }

    /// Whether some thread is in the position with `hash`.
    pub fn is_taken(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) > 0
    }

    pub fn claim(&self, hash: u64) -> Claim<'_> {
        let slot = self.slot(hash);
        slot.fetch_add(1, Relaxed);
        Claim(slot)
    }

    /// Says that a position has been proved while another thread was in it.
    pub fn overtake(&self) {
        self.overtakings.fetch_add(1, Relaxed);
    }

    /// How often that has happened.
    pub fn overtakings(&self) -> u32 {
        self.overtakings.load(Relaxed)
    }

    /// Stops the other threads.
    pub fn finish(&self) {
        self.done.store(true, Relaxed);
    }

    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }
}
