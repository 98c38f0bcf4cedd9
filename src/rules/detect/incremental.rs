//! Look only through the last move.
//!
//! Nobody had won before that move, so a completed shape must contain it. The work then
//! depends on K, and no longer on the size of the board.

use super::general::Stones;
use crate::rules::shape::DIRECTIONS;
use crate::{Cell, Game, Goal, Side};

/// Whether the stone on `last` is part of a completed shape.
///
/// ```
/// use inarow::{Game, Position, detect::incremental};
///
/// let game = Game::TIC_TAC_TOE;
/// let grid = Position::parse(game, "a1 a2 c1 b2 b1", None)?.grid();
/// assert!(incremental::has_won(game, &grid, "b1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn has_won(game: Game, grid: &[Option<Side>], last: Cell) -> bool {
    let Some(&Some(side)) = grid.get(game.index(last)).filter(|_| game.contains(last)) else {
        return false;
    };
    through(&Stones { game, holds: |index| grid.get(index) == Some(&Some(side)) }, last)
}

pub(crate) fn through(stones: &Stones<impl Fn(usize) -> bool>, last: Cell) -> bool {
    let (x, y) = (last.column() as isize, last.row() as isize);
    match stones.game.goal() {
        // The stone may be any corner of the block.
        Goal::Square => [(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)]
            .iter()
            .any(|&(left, top)| stones.fill_square(left, top)),
        // The stone may be in the middle of a line, so count both ways.
        _ => DIRECTIONS.iter().any(|&(right, down)| {
            let ahead = stones.run(x + right, y + down, right, down);
            let behind = stones.run(x - right, y - down, -right, -down);
            stones.is_long_enough(behind + 1 + ahead)
        }),
    }
}
