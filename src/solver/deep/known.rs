//! What has been found of positions, by their hashes. A hash only suggests a plan, which is then
//! held against the board, and only guesses a cost.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::plan::Reply;

#[derive(Clone, Copy)]
pub enum Finding {
    Costs(f32),
    /// The hero has beaten the likely defences.
    Rehearsed,
    /// On the rival's turn only the plan counts.
    Proved(Reply),
}

impl Finding {
    pub fn proof(self) -> Option<Reply> {
        if let Finding::Proved(reply) = self { Some(reply) } else { None }
    }
}

#[derive(Clone, Copy)]
pub struct Known {
    pub finding: Finding,
    /// The positions searched for it, over all visits.
    pub spent: u32,
}

impl Known {
    pub fn of_work(finding: Finding, work: u8) -> Known {
        Known { finding, spent: 1 << work.min(31) }
    }

    /// The logarithm of what it has taken.
    pub fn work(self) -> u8 {
        self.spent.max(1).ilog2() as u8
    }
}

/// A map from hashes, which threads can share since each part has its own lock.
pub struct Shards<T>(Box<[Shard<T>]>);

/// Aligned so that two locks never share a cache line.
#[repr(align(64))]
struct Shard<T>(Mutex<FxHashMap<u64, T>>);

const SHARDS: usize = 256;

impl<T> Shards<T> {
    /// An entry, with room for its map to double.
    pub const ENTRY_BYTES: usize = size_of::<(u64, T)>() * 7 / 3;

    pub fn new() -> Self {
        Shards((0..SHARDS).map(|_| Shard(Mutex::default())).collect())
    }

    /// The part that holds `hash`.
    #[inline]
    pub fn lock(&self, hash: u64) -> MutexGuard<'_, FxHashMap<u64, T>> {
        self.0[(hash >> 40) as usize % SHARDS].0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn parts(&mut self) -> impl Iterator<Item = &mut FxHashMap<u64, T>> {
        self.0.iter_mut().map(|shard| shard.0.get_mut().unwrap_or_else(PoisonError::into_inner))
    }
}
