//! The winning shapes: the one statement of what ends a game.
//!
//! Every faster structure is derived from these shapes or tested against them.

use super::{Cell, Game, Goal};

/// The steps `(right, down)` along a row, a column and the two diagonals.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// Cells that end the game once one side holds them all and none of the spoilers.
///
/// ```
/// let game: inarow::Game = "5x2-3-exact".parse()?;
/// let shape = game.shapes().next().unwrap();
/// assert_eq!(format!("{:?}", shape.cells().collect::<Vec<_>>()), "[a1, b1, c1]");
/// assert_eq!(format!("{:?}", shape.spoilers().collect::<Vec<_>>()), "[d1]");
/// # Ok::<(), inarow::GameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    game: Game,
    first: Cell,
    direction: u8,
}

impl Shape {
    /// The shape that starts at `first`, if it fits on the board.
    fn starting_at(game: Game, first: Cell, direction: u8) -> Option<Shape> {
        let shape = Shape { game, first, direction };
        let last = shape.nth(game.goal().stones() as isize - 1)?;
        (game.contains(first) && game.contains(last)).then_some(shape)
    }

    fn nth(self, n: isize) -> Option<Cell> {
        self.first.shifted(offset(self.game.goal(), self.direction, n), 1)
    }

    /// The cells to fill, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.game.goal().stones() as isize).filter_map(move |n| self.nth(n))
    }

    /// Under `exact`, the cells at either end, where one more stone makes the line too long.
    /// Under renju there are none, since X may not play that stone.
    pub fn spoilers(self) -> impl Iterator<Item = Cell> + Clone {
        let ends = match self.game.goal() {
            Goal::ExactLine(length) => [self.nth(-1), self.nth(length.into())],
            _ => [None, None],
        };
        ends.into_iter().flatten().filter(move |&cell| self.game.contains(cell))
    }

    /// Whether the side that holds the cells where `owns` is true has completed this shape.
    pub fn is_completed(self, owns: impl Fn(Cell) -> bool) -> bool {
        self.cells().all(&owns) && !self.spoilers().any(owns)
    }
}

/// How far a shape's `n`th cell lies from its first.
fn offset(goal: Goal, direction: u8, n: isize) -> (isize, isize) {
    let (right, down) = DIRECTIONS[usize::from(direction)];
    if goal == Goal::Square { (n % 2, n / 2) } else { (right * n, down * n) }
}

impl Game {
    /// Every winning shape of the board.
    pub fn shapes(self) -> impl Iterator<Item = Shape> {
        self.cells().flat_map(move |first| {
            self.directions().filter_map(move |way| Shape::starting_at(self, first, way))
        })
    }

    /// The winning shapes that contain `cell`.
    pub fn shapes_through(self, cell: Cell) -> impl Iterator<Item = Shape> {
        self.directions().flat_map(move |way| {
            (0..self.goal().stones() as isize).filter_map(move |n| {
                Shape::starting_at(self, cell.shifted(offset(self.goal(), way, n), -1)?, way)
            })
        })
    }

    fn directions(self) -> std::ops::Range<u8> {
        if self.goal() == Goal::Square { 0..1 } else { 0..4 }
    }
}
