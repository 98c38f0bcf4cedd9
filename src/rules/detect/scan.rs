//! The first detector anyone writes: check the eight lines of a 3x3 grid.

/// Three rows, three columns and two diagonals, as `(row, column)` pairs.
pub(crate) const LINES: [[(usize, usize); 3]; 8] = [
    [(0, 0), (0, 1), (0, 2)],
    [(1, 0), (1, 1), (1, 2)],
    [(2, 0), (2, 1), (2, 2)],
    [(0, 0), (1, 0), (2, 0)],
    [(0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 2), (2, 2)],
    [(0, 0), (1, 1), (2, 2)],
    [(0, 2), (1, 1), (2, 0)],
];

/// Whether `mark` fills a line of a grid of ASCII characters.
///
/// ```
/// use inarow::detect::scan;
///
/// let grid = [*b"XO.", *b".XO", *b"..X"];
/// assert!(scan::has_won(&grid, b'X'));
/// assert!(!scan::has_won(&grid, b'O'));
/// ```
#[inline]
pub fn has_won(grid: &[[u8; 3]; 3], mark: u8) -> bool {
    fills_a_line(|row, column| grid[row][column] == mark)
}

#[inline]
pub(crate) fn fills_a_line(holds: impl Fn(usize, usize) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().all(|&(row, column)| holds(row, column)))
}
