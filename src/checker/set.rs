//! Sets of cells, each cell by its place in reading order; and zones, which are made of them.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<const N: usize>([u64; N]);

impl<const N: usize> Set<N> {
    pub const EMPTY: Self = Set([0; N]);
    const ALL: Self = Set([u64::MAX; N]);

    pub fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Set::EMPTY;
        cells.into_iter().for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }

    #[inline]
    pub fn only(cell: usize) -> Self {
        Set(from_fn(|at| u64::from(at == cell / 64) << (cell % 64)))
    }

    /// Each cell's `step`th successor, for a step from 1 to 63.
    #[inline]
    pub fn later(self, step: usize) -> Self {
        let carry = |at: usize| if at > 0 { self.0[at - 1] >> (64 - step) } else { 0 };
        Set(from_fn(|at| self.0[at] << step | carry(at)))
    }

    #[inline]
    pub fn earlier(self, step: usize) -> Self {
        let carry = |at: usize| if at + 1 < N { self.0[at + 1] << (64 - step) } else { 0 };
        Set(from_fn(|at| self.0[at] >> step | carry(at)))
    }

    /// The same by any number of cells, later if it is positive.
    pub fn moved(self, offset: isize) -> Self {
        let step = offset.clamp(-63, 63);
        match offset {
            0 => self,
            1.. => self.later(step.unsigned_abs()).moved(offset - step),
            _ => self.earlier(step.unsigned_abs()).moved(offset - step),
        }
    }

    pub fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let at = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[at].trailing_zeros() as usize;
            self.0[at] ^= 1 << bit;
            Some(64 * at + bit)
        })
    }
}

impl<const N: usize> BitOr for Set<N> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Set(from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const N: usize> BitAnd for Set<N> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Set(from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const N: usize> Sub for Set<N> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Set(from_fn(|at| self.0[at] & !other.0[at]))
    }
}

/// Four sets, each within the next. A claim stays true if the rival is given up to four more
/// stones, of which fewer than `k` lie in the `k`th set, for each `k`.
#[derive(Clone, Copy)]
pub struct Zone<const N: usize>(pub [Set<N>; 4]);

impl<const N: usize> Zone<N> {
    pub const EMPTY: Self = Zone([Set::EMPTY; 4]);
    /// The rival may be given nothing.
    pub const FULL: Self = Zone([Set::ALL; 4]);

    /// Lets the rival be given fewer than `count` stones on `cells`.
    pub fn limit(&mut self, cells: Set<N>, count: usize) {
        self.0.iter_mut().skip(count - 1).for_each(|set| *set = *set | cells);
    }

    pub fn limit_everywhere(&mut self, count: usize) {
        self.limit(Set::ALL, count);
    }

    pub fn join(&mut self, other: &Self) {
        self.0 = from_fn(|at| self.0[at] | other.0[at]);
    }

    /// What is left to give once one stone has gone somewhere outside the first set.
    pub fn after_one_stone(&self) -> Self {
        Zone([self.0[1], self.0[2], self.0[3], Set::ALL])
    }

    /// The same for a stone on `cell`, which uses up only the sets that it lies in.
    pub fn after_stone_on(&self, cell: usize) -> Self {
        let next = self.after_one_stone().0;
        Zone(from_fn(|at| if next[at].has(cell) { next[at] } else { self.0[at] }))
    }
}
