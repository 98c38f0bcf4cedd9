//! The two sides and the four states of a game.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// One of the two players. `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Crosses; Black in gomoku.
    X,
    /// Noughts; White in gomoku.
    O,
}

impl Side {
    /// Both sides, in the order of `side as usize`.
    pub const BOTH: [Side; 2] = [Side::X, Side::O];

    /// Whose turn it is `turns` turns after this side's. Arithmetic, so that it never branches.
    #[inline]
    pub(crate) fn after(self, turns: usize) -> Side {
        if (self as usize ^ turns) & 1 == 0 { Side::X } else { Side::O }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::X => Side::O,
            Side::O => Side::X,
        }
    }
}

/// A pair holds something for each side, X's first: `record.names[Side::O]`.
impl<T> Index<Side> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::X => "X",
            Side::O => "O",
        })
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// Someone is to move.
    Playing,
    /// This side completed a shape or, under `misere`, its opponent did.
    Won(Side),
    /// Nobody has won, and no move is left: the board is full, or under renju X may play nowhere.
    Draw,
}
