//! Where the search has lately disagreed with the network.
//!
//! What the network overlooks in one line, it mostly overlooks in the lines beside it.

use super::first_look::Candidate;
use crate::evaluator::board::Point;

const SLOTS: usize = 1 << 12;
/// A miss beyond this is a tactic, which says little about other positions.
const LARGEST_MISS: i32 = 260;

/// Running means, for each player to move, by a key that may collide.
#[derive(Clone)]
struct Means(Box<[[f32; SLOTS]; 2]>);

impl Default for Means {
    fn default() -> Means {
        Means(Box::new([[0.0; SLOTS]; 2]))
    }
}

impl Means {
    #[inline(always)]
    fn get(&self, mover: usize, key: usize) -> f32 {
        self.0[mover % 2][key % SLOTS]
    }

    #[inline(always)]
    fn add(&mut self, mover: usize, key: usize, sample: f32, weight: f32) {
        let mean = &mut self.0[mover % 2][key % SLOTS];
        *mean += weight * (sample - *mean);
    }
}

/// What positions have in common if the network is to err alike in them.
#[derive(Clone, Copy)]
pub struct Context {
    pub mover: usize,
    /// 0 after a pass.
    pub last: Point,
}

impl Context {
    #[inline(always)]
    fn keys_of(self, candidate: Candidate) -> [usize; 3] {
        let point = candidate.point();
        [point, point + 1237 * self.last, point + 613 * candidate.shape()]
    }
}

#[derive(Clone, Default)]
pub struct History {
    /// How far scores came out above the network's values, by the last move.
    misses: Means,
    /// Whether a move settled a search that likelier ones had not: by its point alone, with the
    /// last move, and with its own lines.
    merits: [Means; 3],
}

impl History {
    /// Before the search of a later position.
    pub fn faded(mut self) -> History {
        let all = self.merits.iter_mut().chain([&mut self.misses]);
        all.flat_map(|means| means.0.as_flattened_mut()).for_each(|mean| *mean *= 0.55);
        self
    }

    /// What to add to the network's value.
    #[inline]
    pub fn correction(&self, Context { mover, last }: Context) -> i32 {
        (0.7 * self.misses.get(mover, last)) as i32
    }

    /// Takes in that a search of `depth` came out `miss` above the network's value.
    #[inline]
    pub fn learn_miss(&mut self, Context { mover, last }: Context, miss: i32, depth: i32) {
        let miss = miss.clamp(-LARGEST_MISS, LARGEST_MISS) as f32;
        self.misses.add(mover, last, miss, depth.clamp(4, 128) as f32 / 480.0);
    }

    /// The move, made less surprising by its merits.
    #[inline(always)]
    pub fn adjusted(&self, context: Context, candidate: Candidate) -> Candidate {
        let keys = context.keys_of(candidate);
        let merit = |at: usize| self.merits[at].get(context.mover, keys[at]);
        let bonus = 0.45 * merit(0) + 0.24 * merit(1) + 0.42 * merit(2);
        candidate.with_surprise(candidate.surprise() - bonus)
    }

    /// Takes in that `best` settled a search of `depth`, after the others of `tried` had not.
    #[inline]
    pub fn learn_move(
        &mut self,
        context: Context,
        best: Candidate,
        tried: &[Candidate],
        depth: i32,
        was_first: bool,
    ) {
        let failed = tried.iter().filter(|other| other.point() != best.point());
        // It is little news that the first move was enough.
        let weight = depth.min(128) as f32 / if was_first { 1950.0 } else { 233.0 };
        let all = failed.map(|&other| (other, -1.8, 0.6 * weight)).chain([(best, 3.0, weight)]);
        for (candidate, merit, weight) in all {
            for (means, key) in self.merits.iter_mut().zip(context.keys_of(candidate)) {
                means.add(context.mover, key, merit, weight);
            }
        }
    }
}
