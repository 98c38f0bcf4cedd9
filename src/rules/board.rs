//! The stones of a position, kept in the form that the `fast` detector reads.

use super::detect::fast::{Lines, Table};
use super::{Cell, Game, Side};

/// A board of up to 16 cells: a word a side, and the cells that may be played. None may once
/// the game is over, or on a larger board, so one test tells a legal move from all the rest.
///
/// ```text
/// bits  63..48   47..32   31..16   15..0
///       mover    unused   waiter   open
/// ```
#[derive(Clone, Copy)]
pub(super) struct Small(u64);

impl Small {
    #[inline]
    pub fn new(game: Game) -> Small {
        Small(if Table::serves(game) { (1 << game.cell_count()) - 1 } else { 0 })
    }

    /// The stones of the side that moves next.
    #[inline(always)]
    pub fn mover(self) -> u16 {
        (self.0 >> 48) as u16
    }

    #[inline(always)]
    pub fn waiter(self) -> u16 {
        (self.0 >> 16) as u16
    }

    #[inline(always)]
    pub fn open(self) -> u16 {
        self.0 as u16
    }

    /// The board after a move on the open cell `bit`.
    #[inline(always)]
    pub fn after(self, bit: u16) -> Small {
        let swapped = (self.0 & !0xffff).rotate_left(32);
        Small(swapped | u64::from(bit) << 16 | u64::from(self.open() ^ bit))
    }

    #[inline(always)]
    pub fn close(&mut self) {
        self.0 &= !0xffff;
    }

    /// The numbers of the open cells, a nibble each from the lowest. Tables stand in for
    /// `popcnt` and `pdep`, which not every processor has.
    #[inline(always)]
    pub fn open_list(self) -> u64 {
        /// For each byte, its set bits as nibbles and the width of that list.
        static SET_BITS: [(u32, u32); 256] = {
            let mut table = [(0, 0); 256];
            let mut at = 0;
            while at < 256 * 8 {
                let byte = at / 8;
                let bit = at as u32 % 8;
                if byte >> bit & 1 != 0 {
                    table[byte] = (table[byte].0 | bit << table[byte].1, table[byte].1 + 4);
                }
                at += 1;
            }
            table
        };
        let (low, width) = SET_BITS[self.open() as usize & 255];
        let (high, _) = SET_BITS[self.open() as usize >> 8 & 255];
        u64::from(low) | u64::from(high | 0x8888_8888) << width
    }
}

/// A board of any size: for each side, a word for every line. Cells must be on the board.
#[derive(Clone)]
pub(super) struct Large {
    pub lines: [Lines; 2],
    /// The places among the moves of the passes that X made by itself and nobody played.
    pub implied_passes: Vec<usize>,
}

impl Large {
    pub fn new(game: Game) -> Large {
        let lines = Side::BOTH.map(|side| Lines::new(game.for_side(side)));
        Large { lines, implied_passes: Vec::new() }
    }

    #[inline]
    pub fn holds(&self, side: Side, cell: Cell) -> bool {
        self.lines[side].row(cell.row()) >> cell.column() & 1 != 0
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        !(self.holds(Side::X, cell) | self.holds(Side::O, cell))
    }

    pub fn free_cells(&self, game: Game) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(game.cell_count());
        for row in 0..game.height() {
            let all = (0..game.width()).map(|column| Cell::at(column, row));
            cells.extend(all.filter(|&cell| self.is_free(cell)));
        }
        cells
    }

    /// There must be a free cell.
    #[inline]
    pub fn random_free_cell(&self, game: Game, mut random: impl FnMut() -> u64) -> Cell {
        // Guessing beats listing until the board is nearly full.
        for _ in 0..32 {
            let bits = random();
            let cell = Cell::at(below(bits << 32, game.width()), below(bits, game.height()));
            if self.is_free(cell) {
                return cell;
            }
        }
        let cells = self.free_cells(game);
        cells[below(random(), cells.len())]
    }
}

/// A number from 0 to `end`, exclusive, made from the high half of some random bits.
#[inline(always)]
pub(super) fn below(bits: u64, end: usize) -> usize {
    (((bits >> 32) * end as u64) >> 32) as usize
}

/// The legal moves of a position, in reading order.
///
/// It does not borrow the position, so moves can be played and undone while it runs.
#[derive(Clone)]
pub struct LegalMoves {
    pub(super) bits: u32,
    pub(super) table: &'static Table,
    pub(super) listed: Option<Box<std::vec::IntoIter<Cell>>>,
}

impl Iterator for LegalMoves {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            return self.listed.as_mut()?.next();
        }
        let cell = self.table.cell(self.bits.trailing_zeros() as usize);
        self.bits &= self.bits - 1;
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.listed.as_ref().map_or(self.bits.count_ones() as usize, |list| list.len());
        (left, Some(left))
    }
}

impl ExactSizeIterator for LegalMoves {}

impl std::fmt::Debug for LegalMoves {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
