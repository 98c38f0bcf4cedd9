//! The searches' view of a position.

use crate::Side;
use crate::solver::bits::Bits;

/// A position within an arena: the stones added since its start.
#[derive(Clone, Copy)]
pub struct Node<const N: usize> {
    pub stones: [Bits<N>; 2],
    pub free: Bits<N>,
    pub mover: Side,
}

impl<const N: usize> Default for Node<N> {
    fn default() -> Self {
        Node { stones: [Bits::EMPTY; 2], free: Bits::EMPTY, mover: Side::X }
    }
}

impl<const N: usize> Node<N> {
    #[inline]
    pub fn after(mut self, cell: usize) -> Self {
        debug_assert!(self.free.has(cell), "a move needs an empty cell");
        self.stones[self.mover] |= Bits::only(cell);
        self.free -= Bits::only(cell);
        self.mover = !self.mover;
        self
    }
}
