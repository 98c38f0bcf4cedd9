//! Any size and any K: try every cell as the start of a shape.
//!
//! The textbook version checks whole rows, whole columns and the two long diagonals. That
//! is right only while K equals the size. With three in a row on 4x4 it misses this win,
//! which is on a short diagonal:
//!
//! ```text
//! . X . .
//! . . X .
//! . . . X
//! . . . .
//! ```

use crate::rules::shape::DIRECTIONS;
use crate::{Game, Goal, Side};

/// Whether `side` has completed a shape anywhere on `grid`.
///
/// ```
/// use inarow::{Position, Side, detect::general};
///
/// let game = "4x4-3".parse()?;
/// let grid = Position::parse(game, "b1 a1 c2 a2 d3", None)?.grid();
/// assert!(general::has_won(game, &grid, Side::X));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn has_won(game: Game, grid: &[Option<Side>], side: Side) -> bool {
    anywhere(&Stones { game, holds: |index| grid.get(index) == Some(&Some(side)) })
}

pub(crate) fn anywhere(stones: &Stones<impl Fn(usize) -> bool>) -> bool {
    let game = stones.game;
    let starts_shape = |x, y| match game.goal() {
        Goal::Square => stones.fill_square(x, y),
        _ => DIRECTIONS.iter().any(|&(right, down)| {
            // Measure each run once, from its first stone.
            !stones.hold(x - right, y - down)
                && stones.is_long_enough(stones.run(x, y, right, down))
        }),
    };
    (0..game.height() as isize)
        .any(|y| (0..game.width() as isize).any(|x| stones.hold(x, y) && starts_shape(x, y)))
}

/// One side's stones on a grid, by signed coordinates so that a walk may step off the edge.
pub(crate) struct Stones<F> {
    pub game: Game,
    /// Whether the side has the cell at this place in reading order.
    pub holds: F,
}

impl<F: Fn(usize) -> bool> Stones<F> {
    /// Checking the column as well as the index keeps a line from wrapping round an edge.
    #[inline]
    pub fn hold(&self, x: isize, y: isize) -> bool {
        let width = self.game.width() as isize;
        (0..width).contains(&x)
            && (0..self.game.height() as isize).contains(&y)
            && (self.holds)((y * width + x) as usize)
    }

    /// The number of stones in an unbroken run from `(x, y)` onwards.
    #[inline]
    pub fn run(&self, x: isize, y: isize, right: isize, down: isize) -> usize {
        (0..).take_while(|steps| self.hold(x + steps * right, y + steps * down)).count()
    }

    #[inline]
    pub fn is_long_enough(&self, run: usize) -> bool {
        match self.game.goal() {
            Goal::ExactLine(length) => run == usize::from(length),
            goal => run >= goal.stones(),
        }
    }

    /// Whether they fill the 2x2 block whose top left cell is `(x, y)`.
    #[inline]
    pub fn fill_square(&self, x: isize, y: isize) -> bool {
        self.hold(x, y) && self.hold(x + 1, y) && self.hold(x, y + 1) && self.hold(x + 1, y + 1)
    }
}
