//! Bit patterns: one AND and one comparison check a whole shape.
//!
//! ```text
//! bits     X's stones   the diagonal   stones & diagonal
//! 0 1 2      1 0 1         1 0 0           1 0 0
//! 3 4 5      0 1 0         0 1 0           0 1 0    equal to the diagonal,
//! 6 7 8      0 0 1         0 0 1           0 0 1    so X has won
//! ```

use crate::{Cell, Game};

/// The winning shapes of a board of up to 64 cells, as bit patterns.
///
/// ```
/// use inarow::{Game, detect::masks::Masks};
///
/// let masks = Masks::new(Game::TIC_TAC_TOE).unwrap();
/// assert!(masks.has_won(0b100_010_101));
/// assert!(!masks.has_won(0b000_010_101));
/// ```
#[derive(Clone, Debug)]
pub struct Masks(pub(crate) Vec<Mask>);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mask {
    /// The cells to fill.
    pub cells: u64,
    /// Those cells and, under `exact`, the ones at each end that must not be filled.
    pub watched: u64,
}

impl Masks {
    /// The patterns of `game`, or `None` if it has more than 64 cells.
    pub fn new(game: Game) -> Option<Masks> {
        let add = |bits: u64, cell: Cell| bits | 1 << game.index(cell);
        let masks = game.shapes().map(|shape| {
            let cells = shape.cells().fold(0, add);
            Mask { cells, watched: shape.spoilers().fold(cells, add) }
        });
        (game.cell_count() <= 64).then(|| Masks(masks.collect()))
    }

    /// Whether the bitboard `stones` holds a completed shape.
    #[inline]
    pub fn has_won(&self, stones: u64) -> bool {
        // `|` in place of `any`: checking every shape is cheaper than a mispredicted exit.
        self.0.iter().fold(false, |won, mask| won | (stones & mask.watched == mask.cells))
    }
}
