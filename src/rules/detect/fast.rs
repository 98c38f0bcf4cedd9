//! What [`Position`](crate::Position) uses: a [`Table`] up to 16 cells, and [`Lines`] beyond.

use std::sync::OnceLock;

use super::masks::Masks;
use crate::{Cell, Game, Goal};

/// The answer for every bitboard of a small board, worked out once.
///
/// One side can stand on a 3x3 board in only 512 ways, so a check is a single load.
///
/// ```
/// use inarow::{Game, detect::fast::Table};
///
/// let table = Table::of(Game::TIC_TAC_TOE).unwrap();
/// assert!(table.has_won(0b001_010_100));
/// ```
pub struct Table {
    /// As long as a `u16` can count, so that looking up needs no bounds check.
    wins: [bool; 1 << 16],
    /// The cell that each bit stands for.
    cells: [Cell; 16],
    /// The bit of each cell, by its code; 0 off the board.
    bits: [u16; 1024],
}

impl Table {
    /// The table of `game`, or `None` if it has more than 16 cells, or fouls.
    #[inline]
    pub fn of(game: Game) -> Option<&'static Table> {
        /// By width, height and goal. No side or line of a small board is longer than 8.
        static TABLES: [[[OnceLock<Box<Table>>; 18]; 9]; 9] =
            [const { [const { [const { OnceLock::new() }; 18] }; 9] }; 9];
        let goal = match game.goal() {
            Goal::Square | Goal::Renju => 0,
            Goal::Line(length) => usize::from(length),
            Goal::ExactLine(length) => usize::from(length) + 9,
        };
        Table::serves(game).then(|| {
            &**TABLES[game.width()][game.height()][goal].get_or_init(|| Table::build(game))
        })
    }

    #[inline]
    pub(crate) fn serves(game: Game) -> bool {
        game.cell_count() <= 16 && !game.has_fouls()
    }

    const BLANK: Table =
        Table { wins: [false; 1 << 16], cells: [Cell::at(0, 0); 16], bits: [0; 1024] };

    pub(crate) fn without_cells() -> &'static Table {
        &Table::BLANK
    }

    #[cold]
    fn build(game: Game) -> Box<Table> {
        let mut table = Box::new(Table::BLANK);
        for (number, cell) in game.cells().enumerate() {
            table.cells[number] = cell;
            table.bits[cell.code()] = 1 << number;
        }
        let all = (1 << game.cell_count()) - 1;
        for mask in Masks::new(game).into_iter().flat_map(|masks| masks.0) {
            // Mark the shape together with every subset of the cells it does not care about.
            let others = all & !mask.watched;
            let subsets = std::iter::successors(Some(others), |&subset| {
                (subset != 0).then(|| (subset - 1) & others)
            });
            subsets.for_each(|subset| table.wins[(mask.cells | subset) as usize] = true);
        }
        table
    }

    /// The cell that the low nibble of `number` stands for.
    #[inline]
    pub(crate) fn cell(&self, number: usize) -> Cell {
        self.cells[number % 16]
    }

    #[inline]
    pub(crate) fn bit(&self, cell: Cell) -> u16 {
        self.bits[cell.code()]
    }

    /// Whether the bitboard `stones` holds a completed shape.
    #[inline]
    pub fn has_won(&self, stones: u16) -> bool {
        self.wins[usize::from(stones)]
    }
}

/// One side's stones as a word for every row, column and diagonal, for boards of any size.
///
/// Shifting a line and ANDing it with itself leaves the stones that have a neighbour.
/// Doing so K-1 times leaves the starts of the runs of K:
///
/// ```text
/// line                 0 1 1 1 0 1 1 0
/// & line >> 1          0 0 1 1 0 0 1 0
/// & line >> 2          0 0 0 1 0 0 0 0    a run of three
/// ```
///
/// ```
/// use inarow::{Game, detect::fast::Lines};
///
/// let mut lines = Lines::new(Game::GOMOKU);
/// for name in ["d4", "e5", "g7", "h8", "f6"] {
///     lines.toggle(name.parse()?);
/// }
/// assert!(lines.has_won("f6".parse()?));
/// # Ok::<(), inarow::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    goal: Goal,
    // Powers of two, so that a remainder replaces each bounds check.
    rows: [u32; 32],
    columns: [u32; 32],
    falling: [u32; 64],
    rising: [u32; 64],
}

impl Lines {
    /// No stones yet.
    #[inline]
    pub fn new(game: Game) -> Lines {
        let goal = game.goal();
        Lines { goal, rows: [0; 32], columns: [0; 32], falling: [0; 64], rising: [0; 64] }
    }

    /// Adds a stone on `cell`, or removes the one that is there.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) {
        let (x, y) = (cell.column() % 32, cell.row() % 32);
        self.rows[y] ^= 1 << x;
        self.columns[x] ^= 1 << y;
        self.falling[32 + x - y] ^= 1 << x;
        self.rising[x + y] ^= 1 << x;
    }

    #[inline]
    pub(crate) fn row(&self, y: usize) -> u32 {
        self.rows[y % 32]
    }

    /// The row, the column and the two diagonals. A cell's bit is its column, or in a column its row.
    #[inline]
    pub(crate) fn through(&self, cell: Cell) -> [u32; 4] {
        let (x, y) = (cell.column() % 32, cell.row() % 32);
        [self.rows[y], self.columns[x], self.falling[32 + x - y], self.rising[x + y]]
    }

    /// Whether the move on `last` completed a shape, given that there was none before it.
    #[inline]
    pub fn has_won(&self, last: Cell) -> bool {
        let lines = self.through(last);
        let runs =
            |length: u8| (1..length).fold(lines, |starts, _| starts.map(|bits| bits & bits >> 1));
        match self.goal {
            Goal::Line(length) => runs(length) != [0; 4],
            Goal::Renju => runs(5) != [0; 4],
            // Too long a run has starts next to each other.
            Goal::ExactLine(length) => {
                runs(length).map(|starts| starts & !(starts << 1 | starts >> 1)) != [0; 4]
            }
            Goal::Square => {
                let y = last.row() % 32;
                let pairs = |y: usize| self.row(y) & self.row(y) >> 1;
                pairs(y) & (pairs(y + 1) | pairs(y.wrapping_sub(1))) != 0
            }
        }
    }
}
