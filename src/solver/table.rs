//! The transposition table: what has been proved about positions seen before.
//!
//! An entry holds its whole position, so a hash collision can never become part of a proof.
//! The table starts empty and doubles, one shard at a time, up to its ceiling. After that a
//! new entry replaces the one in its bucket that took least work.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::bits::Bits;

/// A position, exactly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key<const N: usize> {
    pub sets: [Bits<N>; 2],
    /// Tells apart the questions asked about the same sets. Never 0, which marks a free slot.
    pub kind: u8,
}

impl<const N: usize> Key<N> {
    #[inline]
    pub fn hash(&self) -> u64 {
        let words = self.sets.iter().flat_map(|set| set.0);
        words.fold(self.kind.into(), |hash: u64, word| {
            let product = u128::from(hash.rotate_left(29) ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)
        })
    }
}

/// Proved bounds on a position's score.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: i16,
    pub high: i16,
}

impl Bounds {
    pub const NONE: Bounds = Bounds { low: i16::MIN, high: i16::MAX };
}

#[derive(Clone, Copy)]
struct Entry<const N: usize> {
    sets: [Bits<N>; 2],
    kind: u8,
    /// The logarithm of the number of positions searched to get the bounds.
    work: u8,
    bounds: Bounds,
}

impl<const N: usize> Entry<N> {
    const FREE: Self = Entry { sets: [Bits::EMPTY; 2], kind: 0, work: 0, bounds: Bounds::NONE };

    fn key(&self) -> Key<N> {
        Key { sets: self.sets, kind: self.kind }
    }
}

type Bucket<const N: usize> = [Entry<N>; 4];

/// Aligned so that two threads' locks never share a cache line.
#[derive(Default)]
#[repr(align(64))]
struct Shard<const N: usize>(Mutex<Buckets<N>>);

#[derive(Default)]
struct Buckets<const N: usize> {
    buckets: Vec<Bucket<N>>,
    entries: usize,
}

pub struct Table<const N: usize> {
    shards: Box<[Shard<N>]>,
    /// The most buckets that one shard may have.
    ceiling: usize,
}

impl<const N: usize> Table<N> {
    pub fn new(bytes: usize, free_cells: usize) -> Self {
        let count = if free_cells <= 12 { 1 } else { 64 };
        // Room is kept for the old copy of a shard that is growing, and for what the
        // allocator holds on to of earlier copies.
        let ceiling = (bytes / (count + count / 16 + 1) / size_of::<Bucket<N>>()).max(1);
        Table { shards: (0..count).map(|_| Shard::default()).collect(), ceiling }
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Buckets<N>> {
        let shard = &self.shards[(hash >> 26) as usize & (self.shards.len() - 1)];
        shard.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn get(&self, key: &Key<N>) -> Option<Bounds> {
        let hash = key.hash();
        let shard = self.shard(hash);
        let bucket = shard.buckets.get(shard.index(hash))?;
        bucket.iter().find(|entry| entry.key() == *key).map(|entry| entry.bounds)
    }

    /// Adds `bounds` to what is known about `key`.
    pub fn put(&self, key: &Key<N>, bounds: Bounds, nodes: u64) {
        let hash = key.hash();
        let mut shard = self.shard(hash);
        if shard.entries >= shard.buckets.len() * 2 && shard.buckets.len() < self.ceiling {
            shard.grow(self.ceiling);
        }
        let work = (u64::BITS - nodes.leading_zeros()) as u8 + 1;
        shard.insert(hash, Entry { sets: key.sets, kind: key.kind, work, bounds });
    }
}

impl<const N: usize> Buckets<N> {
    fn index(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    fn insert(&mut self, hash: u64, new: Entry<N>) {
        let index = self.index(hash);
        let Some(bucket) = self.buckets.get_mut(index) else { return };
        if let Some(old) = bucket.iter_mut().find(|old| old.key() == new.key()) {
            old.bounds.low = old.bounds.low.max(new.bounds.low);
            old.bounds.high = old.bounds.high.min(new.bounds.high);
            old.work = old.work.max(new.work);
        } else if let Some(cheapest) = bucket.iter_mut().min_by_key(|old| old.work) {
            self.entries += usize::from(cheapest.kind == 0);
            *cheapest = new;
        }
    }

    /// If the system has no more memory to give, the shard stays as it is.
    #[cold]
    fn grow(&mut self, ceiling: usize) {
        let size = (self.buckets.len() * 2).max(16).min(ceiling);
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(size).is_err() {
            self.entries /= 2;
            return;
        }
        buckets.resize(size, [Entry::FREE; 4]);
        let old = std::mem::replace(self, Buckets { buckets, entries: 0 });
        for entry in old.buckets.into_iter().flatten().filter(|entry| entry.kind != 0) {
            self.insert(entry.key().hash(), entry);
        }
    }
}
