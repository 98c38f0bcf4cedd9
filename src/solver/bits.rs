//! A set of cells in `N` words, so that small boards pay for only one.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// `a - b` is the set difference, and iterating yields the members from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Bits([0; N]);
    pub const ALL: Self = Bits([u64::MAX; N]);

    #[inline]
    pub fn only(index: usize) -> Self {
        Bits(from_fn(|word| u64::from(N == 1 || word == index / 64) << (index % 64)))
    }

    /// This set, or the empty one, without a branch.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        Bits(self.0.map(|word| word & u64::from(condition).wrapping_neg()))
    }

    #[inline]
    pub fn has(self, index: usize) -> bool {
        self.0[index / 64 % N] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        self.into_iter().next()
    }

    #[inline]
    pub fn has_several(self) -> bool {
        let mut members = self.into_iter();
        members.next();
        !members.0.is_empty()
    }
}

impl<const N: usize> Default for Bits<N> {
    fn default() -> Self {
        Bits::EMPTY
    }
}

macro_rules! word_by_word {
    ($op:ident $method:ident, $assign_op:ident $assign:ident, $combine:expr) => {
        impl<const N: usize> $op for Bits<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Bits(from_fn(|word| $combine(self.0[word], other.0[word])))
            }
        }

        impl<const N: usize> $assign_op for Bits<N> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
word_by_word!(Sub sub, SubAssign sub_assign, |kept: u64, dropped: u64| kept & !dropped);

#[derive(Clone)]
pub struct Members<const N: usize>(Bits<N>);

impl<const N: usize> Iterator for Members<N> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let (at, word) = self.0.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(at * 64 + bit)
    }
}

impl<const N: usize> IntoIterator for Bits<N> {
    type Item = usize;
    type IntoIter = Members<N>;

    #[inline]
    fn into_iter(self) -> Members<N> {
        Members(self)
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Bits::EMPTY, |bits, index| bits | Bits::only(index))
    }
}
