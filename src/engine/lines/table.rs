//! The engine's transposition table. Unlike the solver's it trusts a hash, so what it holds is
//! never a proof. An entry is one word, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::board::Point;

/// What a stored score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Option<Point>,
    pub score: i32,
    /// From 0 to 1023.
    pub depth: i32,
    pub bound: Bound,
}

/// From the top: 21 bits of hash, 4 of age, 2 of bound, 10 of depth, 11 of move, 16 of score.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

#[derive(Default)]
pub struct HashTable {
    buckets: Vec<Bucket>,
    age: u64,
}

const CHECK_SHIFT: u32 = 43;

impl HashTable {
    /// Readies the table for a new search, with between `wanted` and `most` bytes.
    pub fn prepare(&mut self, wanted: usize, most: usize) {
        let [wanted, most] =
            [wanted.min(most), most].map(|bytes| (bytes / size_of::<Bucket>()).max(1));
        if !(wanted..=most).contains(&self.buckets.len()) {
            self.buckets = Vec::new();
            let size = if self.buckets.try_reserve_exact(wanted).is_ok() { wanted } else { 1024 };
            self.buckets.resize_with(size, Bucket::default);
        }
        self.age = (self.age + 1) % 16;
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64; 4] {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize].0
    }

    /// Starts fetching a position's entries from memory, ahead of `get`.
    #[inline]
    pub fn warm(&self, hash: u64) {
        self.bucket(hash)[0].load(Relaxed);
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|slot| slot.load(Relaxed));
        let word =
            words.find(|&word| word != 0 && (word ^ hash << CHECK_SHIFT) >> CHECK_SHIFT == 0)?;
        Some(Entry {
            best: Some((word >> 16) as usize % 2048).filter(|&point| point != 0),
            score: (word as i16).into(),
            depth: (word >> 27) as i32 & 1023,
            bound: [Bound::AtMost, Bound::AtMost, Bound::AtLeast, Bound::Exact]
                [(word >> 37) as usize % 4],
        })
    }

    /// Replaces the same position's entry, or else the oldest and shallowest.
    #[inline]
    pub fn put(&self, hash: u64, Entry { best, score, depth, bound }: Entry) {
        let worth = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            let is_same = (word ^ hash << CHECK_SHIFT) >> CHECK_SHIFT == 0;
            let age = self.age.wrapping_sub(word >> 39) % 16;
            if is_same | (word == 0) {
                i64::MIN
            } else {
                (word >> 27 & 1023) as i64 - 32 * age as i64
            }
        };
        let fields = self.age << 39 | (bound as u64) << 37 | (depth.clamp(0, 1023) as u64) << 27;
        let word = hash << CHECK_SHIFT
            | fields
            | (best.unwrap_or(0) as u64) << 16
            | u64::from(score as u16);
        if let Some(slot) = self.bucket(hash).iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }
}
