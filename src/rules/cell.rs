//! A cell's coordinates and its name.

use std::fmt;
use std::str::FromStr;

use super::{MAX_SIDE, MoveError, normalize};

pub(super) const PASS_NAME: &str = "pass";

/// A cell such as `b2`: a column letter and a row number, with `a1` at the top left.
///
/// Cells sort in reading order.
///
/// ```
/// use inarow::Cell;
///
/// let cell: Cell = "C2".parse()?;
/// assert_eq!((cell.column(), cell.row()), (2, 1));
/// assert_eq!(cell.to_string(), "c2");
/// # Ok::<(), inarow::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The move that places no stone, which only renju has. It is on no board, and is spelt `pass`.
    pub const PASS: Cell = Cell(1023);

    /// The cell at `column` and `row`, counted from 0, or `None` beyond `z26`.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Cell> {
        if column < MAX_SIDE && row < MAX_SIDE { Some(Cell::at(column, row)) } else { None }
    }

    /// For coordinates that are known to be on a board.
    #[inline]
    pub(crate) const fn at(column: usize, row: usize) -> Cell {
        Cell((row * 32 + column) as u16)
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.0 as usize % 32
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.0 as usize / 32
    }

    /// A number below 1024 that is the same on every board.
    #[inline]
    pub(crate) const fn code(self) -> usize {
        self.0 as usize % 1024
    }

    /// The cell `steps` steps along `(right, down)`, if any board has one there.
    #[inline]
    pub(crate) fn shifted(self, (right, down): (isize, isize), steps: isize) -> Option<Cell> {
        let column = self.column().checked_add_signed(right * steps)?;
        Cell::new(column, self.row().checked_add_signed(down * steps)?)
    }
}

/// The column and row, from 0, of a normalized name. They may lie off every board.
pub(crate) fn coordinates(name: &str) -> Option<(usize, usize)> {
    let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
    Some((usize::from(letter - b'a'), ordinal(name[1..].trim_start())?))
}

/// `name` has been normalized.
pub(crate) fn is_pass(name: &str) -> bool {
    name == PASS_NAME
}

/// Reads a number counted from 1 as an index. Zero and huge numbers lie off every board.
pub(super) fn ordinal(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(0_usize).wrapping_sub(1))
}

impl FromStr for Cell {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Cell, MoveError> {
        let name = normalize(text);
        let cell = coordinates(&name).and_then(|(column, row)| Cell::new(column, row));
        cell.or(is_pass(&name).then_some(Cell::PASS)).ok_or_else(|| MoveError::not_a_cell(text))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Cell::PASS {
            return f.pad(PASS_NAME);
        }
        f.pad(&format!("{}{}", char::from(b'a' + self.column() as u8), self.row() + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
