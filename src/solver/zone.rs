//! Relevance zones: where more stones of the rival would matter to a proof.
//!
//! The *hero* is the side that a proof is for, and the *rival* the other. The checker works zones
//! out for itself. These must contain its own, or it will find a move unanswered.

use std::array::from_fn;

use super::bits::Bits;

/// Four sets, each within the next. A proof still holds if the rival is given up to four more
/// stones, of which fewer than `k` lie in the `k`th set, for each `k`.
#[derive(Clone, Copy)]
pub struct Zone<const N: usize>(pub [Bits<N>; 4]);

impl<const N: usize> Zone<N> {
    pub const EMPTY: Self = Zone([Bits::EMPTY; 4]);

    /// The cells on which a single stone would matter.
    #[inline]
    pub fn core(&self) -> Bits<N> {
        self.0[0]
    }

    /// Lets the rival be given fewer than `count` stones on `cells`.
    #[inline]
    pub fn limit(&mut self, cells: Bits<N>, count: usize) {
        self.0.iter_mut().skip(count - 1).for_each(|set| *set |= cells);
    }

    #[inline]
    pub fn join(&mut self, other: &Self) {
        self.0 = from_fn(|at| self.0[at] | other.0[at]);
    }

    /// What is left to give once one stone has gone somewhere outside the core.
    #[inline]
    pub fn after_one_stone(&self) -> Self {
        Zone([self.0[1], self.0[2], self.0[3], Bits::ALL])
    }
}
