//! The transposition table: what is known about positions seen before.
//!
//! An entry holds its whole position, so a hash collision can never become part of a proof.
//! The table starts empty and doubles, one shard at a time, up to its ceiling. After that a
//! new entry replaces the one in its bucket that took least work.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::solver::bits::Bits;
use crate::solver::checkpoint::{Reader, Writer};

/// A position, exactly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key<const N: usize> {
    pub sets: [Bits<N>; 2],
    /// Tells apart the questions asked about the same sets. Never 0, which marks a free slot.
    pub kind: u16,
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

/// What a search stores about a position.
pub trait Knowledge: Copy + Default {
    /// Takes in a later finding.
    fn update(&mut self, new: Self);

    /// For a checkpoint.
    fn to_words(self) -> (u64, u16);
    fn from_words(wide: u64, narrow: u16) -> Self;
}

#[derive(Clone, Copy)]
struct Entry<const N: usize, K> {
    sets: [Bits<N>; 2],
    kind: u16,
    /// The logarithm of the number of positions that were searched for it.
    work: u8,
    knowledge: K,
}

impl<const N: usize, K> Entry<N, K> {
    fn key(&self) -> Key<N> {
        Key { sets: self.sets, kind: self.kind }
    }
}

type Bucket<const N: usize, K> = [Entry<N, K>; 4];

/// Aligned so that two threads' locks never share a cache line.
#[derive(Default)]
#[repr(align(64))]
struct Shard<const N: usize, K>(Mutex<Buckets<N, K>>);

#[derive(Default)]
struct Buckets<const N: usize, K> {
    buckets: Vec<Bucket<N, K>>,
    entries: usize,
}

pub struct TranspositionTable<const N: usize, K> {
    shards: Box<[Shard<N, K>]>,
    /// The most buckets that one shard may have.
    ceiling: usize,
}

impl<const N: usize, K: Knowledge> TranspositionTable<N, K> {
    pub fn new(bytes: usize, free_cells: usize) -> Self {
        let count = if free_cells <= 12 { 1 } else { 64 };
        // Room is kept for the old copy of a shard that is growing, and for what the
        // allocator holds on to of earlier copies.
        let ceiling = (bytes / (count + count / 16 + 1) / size_of::<Bucket<N, K>>()).max(1);
        TranspositionTable { shards: (0..count).map(|_| Shard::default()).collect(), ceiling }
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Buckets<N, K>> {
        let shard = &self.shards[(hash >> 26) as usize & (self.shards.len() - 1)];
        shard.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn get(&self, key: &Key<N>) -> Option<K> {
        let hash = key.hash();
        let shard = self.shard(hash);
        let bucket = shard.buckets.get(shard.index(hash))?;
        bucket.iter().find(|entry| entry.key() == *key).map(|entry| entry.knowledge)
    }

    /// Adds `knowledge` to what is known about `key`.
    pub fn put(&self, key: &Key<N>, knowledge: K, nodes: u64) {
        let hash = key.hash();
        let mut shard = self.shard(hash);
        if shard.entries >= shard.buckets.len() * 2 && shard.buckets.len() < self.ceiling {
            let size = (shard.buckets.len() * 2).max(16).min(self.ceiling);
            shard.resize(size);
        }
        let work = (u64::BITS - nodes.leading_zeros()) as u8 + 1;
        shard.insert(hash, Entry { sets: key.sets, kind: key.kind, work, knowledge });
    }

    /// Writes the entries that took at least 2<sup>`least_work`</sup> positions.
    pub fn save(&self, file: &mut Writer, least_work: u8) -> io::Result<()> {
        for shard in &self.shards {
            let shard = shard.0.lock().unwrap_or_else(PoisonError::into_inner);
            let entries = shard.buckets.iter().flatten();
            let entries: Vec<_> = entries.filter(|entry| entry.work >= least_work + 2).collect();
            file.word(entries.len() as u64)?;
            for Entry { sets, kind, work, knowledge } in entries {
                let (wide, narrow) = knowledge.to_words();
                file.word(u64::from(*work) << 32 | u64::from(narrow) << 16 | u64::from(*kind))?;
                file.word(wide)?;
                file.sets(sets)?;
            }
        }
        Ok(())
    }

    pub fn load(&self, file: &mut Reader) -> io::Result<()> {
        for shard in &self.shards {
            let mut shard = shard.0.lock().unwrap_or_else(PoisonError::into_inner);
            let count = file.word()?;
            // The entries come in the order of their buckets, and would crowd a growing table.
            if count > 0 {
                shard.resize(count.min(self.ceiling as u64) as usize);
            }
            for _ in 0..count {
                let head = file.word()?;
                let knowledge = K::from_words(file.word()?, (head >> 16) as u16);
                let entry = Entry {
                    sets: file.sets()?,
                    kind: head as u16,
                    work: (head >> 32) as u8,
                    knowledge,
                };
                shard.insert(entry.key().hash(), entry);
            }
        }
        Ok(())
    }
}

impl<const N: usize, K: Knowledge> Buckets<N, K> {
    fn index(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    fn insert(&mut self, hash: u64, new: Entry<N, K>) {
        let index = self.index(hash);
        let Some(bucket) = self.buckets.get_mut(index) else { return };
        if let Some(old) = bucket.iter_mut().find(|old| old.key() == new.key()) {
            old.knowledge.update(new.knowledge);
            old.work = old.work.max(new.work);
        } else if let Some(cheapest) = bucket.iter_mut().min_by_key(|old| old.work) {
            self.entries += usize::from(cheapest.kind == 0);
            *cheapest = new;
        }
    }

    /// If the system has no more memory to give, the shard stays as it is.
    #[cold]
    fn resize(&mut self, size: usize) {
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(size).is_err() {
            self.entries /= 2;
            return;
        }
        let free = Entry { sets: [Bits::EMPTY; 2], kind: 0, work: 0, knowledge: K::default() };
        buckets.resize(size, [free; 4]);
        let old = std::mem::replace(self, Buckets { buckets, entries: 0 });
        for entry in old.buckets.into_iter().flatten().filter(|entry| entry.kind != 0) {
            self.insert(entry.key().hash(), entry);
        }
    }
}
