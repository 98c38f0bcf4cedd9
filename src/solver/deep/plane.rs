//! The board as bit sets in which a row has a fixed length, so that a shift is a step along a line.

use std::array::from_fn;

use crate::evaluator::board::{self, Point};
use crate::solver::bits::Bits;
use crate::solver::zone::Zone;
use crate::{Cell, Game, Position, Side};

/// Words for boards up to 15x16, and for all others.
pub const NARROW: usize = 4;
pub const WIDE: usize = 13;

pub fn is_narrow(game: Game) -> bool {
    game.width() < stride(NARROW) && game.height() <= 16
}

/// Longer than a row, so that no line wraps round an edge.
const fn stride(words: usize) -> usize {
    if words == NARROW { 16 } else { 32 }
}

#[inline]
pub fn only<const N: usize>(point: Point) -> Bits<N> {
    let cell = board::cell(point);
    Bits::only(cell.row() * stride(N) + cell.column())
}

/// The cells of `position` that hold `stone`.
pub fn holding<const N: usize>(position: &Position, stone: Option<Side>) -> Bits<N> {
    let cells = position.game().cells().filter(|&cell| position.stone(cell) == stone);
    cells.fold(Bits::EMPTY, |set, cell| set | only(board::point(cell)))
}

#[inline]
pub fn points<const N: usize>(set: Bits<N>) -> impl Iterator<Item = Point> {
    set.into_iter().map(|bit| board::point(Cell::at(bit % stride(N), bit / stride(N))))
}

#[inline(always)]
fn back<const N: usize>(set: Bits<N>, step: usize) -> Bits<N> {
    let carry = |at: usize| set.0.get(at + 1).map_or(0, |word| word << (64 - step));
    Bits(from_fn(|at| set.0[at] >> step | carry(at)))
}

#[inline(always)]
fn forward<const N: usize>(set: Bits<N>, step: usize) -> Bits<N> {
    let carry = |at: usize| at.checked_sub(1).map_or(0, |below| set.0[below] >> (64 - step));
    Bits(from_fn(|at| set.0[at] << step | carry(at)))
}

/// The zone in which the side with `stones` is given no whole five. Its `k`th set is the free
/// cells of every five in a line that lacks at most `k` stones.
pub fn chances<const N: usize>(stones: Bits<N>, free: Bits<N>) -> Zone<N> {
    let mut zone = chances_along(stones, free, 1);
    zone.join(&chances_along(stones, free, stride(N) - 1));
    zone.join(&chances_along(stones, free, stride(N)));
    zone.join(&chances_along(stones, free, stride(N) + 1));
    Zone(zone.0.map(|set| set & free))
}

#[inline(always)]
fn chances_along<const N: usize>(mut stones: Bits<N>, free: Bits<N>, step: usize) -> Zone<N> {
    let mut open = stones | free;
    // The first cells of the fives that are unblocked, and of those with one to four stones.
    let mut unblocked = open;
    let mut at_least = [stones, Bits::EMPTY, Bits::EMPTY, Bits::EMPTY];
    for _ in 1..5 {
        stones = back(stones, step);
        open = back(open, step);
        unblocked &= open;
        let [one, two, three, four] = at_least;
        at_least = [one | stones, two | one & stones, three | two & stones, four | three & stones];
    }
    let mut zone = Zone::EMPTY;
    for (cells, starts) in zone.0.iter_mut().zip(at_least.into_iter().rev()) {
        *cells = starts & unblocked;
        for _ in 1..5 {
            *cells |= forward(*cells, step);
        }
    }
    zone
}
