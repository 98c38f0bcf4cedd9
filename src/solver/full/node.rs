//! The searches' view of a position.

use crate::Side;
use crate::solver::bits::Bits;

/// The number of the move that places no stone. It is in no set of cells.
pub const PASS: usize = 0xfffe;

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
        debug_assert!(cell == PASS || self.free.has(cell), "a move needs an empty cell");
        let stone = Bits::only(cell).only_if(cell != PASS);
        self.stones[self.mover] |= stone;
        self.free -= stone;
        self.mover = !self.mover;
        self
    }
}
