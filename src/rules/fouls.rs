//! The fouls of a position.

use super::renju::{Line, REACH, Referee, STEPS};
use super::{Cell, Foul, Position, Side};

impl Position {
    /// The foul that a stone of X on `cell` would be, whoever is to move. It is `None` for a cell
    /// that is not empty, and in every game but renju.
    ///
    /// ```
    /// use inarow::{Foul, Game, Position};
    ///
    /// let position = Position::parse(Game::RENJU, "f8 a1 g8 a3 h6 a5 h7 a7", None)?;
    /// assert_eq!(position.foul("h8".parse()?), Some(Foul::DoubleThree));
    /// assert_eq!(position.forbidden_cells(), ["h8".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        let is_open = self.game.has_fouls() && self.game.contains(cell);
        if is_open && self.stone(cell).is_none() { self.referee().foul(cell) } else { None }
    }

    /// The empty cells that the side to move may not play, in reading order.
    pub fn forbidden_cells(&self) -> Vec<Cell> {
        match self.is_restricted() {
            true => self.game.cells().filter(|&cell| self.foul(cell).is_some()).collect(),
            false => Vec::new(),
        }
    }

    /// The first and the last stone of each line that makes `cell` a foul.
    #[cfg(feature = "service")]
    pub(crate) fn foul_lines(&self, cell: Cell) -> Vec<[Cell; 2]> {
        self.foul(cell).map_or(Vec::new(), |_| self.referee().culprits(cell))
    }

    /// Whether the side to move can foul.
    #[inline]
    pub(super) fn is_restricted(&self) -> bool {
        self.game.has_fouls() && self.to_move() == Some(Side::X)
    }

    fn referee(&self) -> Referee<impl Fn(Cell, usize) -> Line> {
        Referee(|cell, direction| self.line(cell, direction))
    }

    /// The cells round `cell`, which must be on the board of a game with fouls.
    pub(crate) fn line(&self, cell: Cell, direction: usize) -> Line {
        let large = self.large.as_ref().expect("a game with fouls keeps its stones by lines");
        let place = if direction == 1 { cell.row() } else { cell.column() };
        let [black, white] = Side::BOTH.map(|side| {
            let whole = large.lines[side].through(cell)[direction];
            (u64::from(whole) << REACH >> place) as u16
        });
        let room = |sign: isize| {
            let along = |step: isize, at: usize, size: usize| match step * sign {
                0 => REACH,
                1 => (size - 1 - at) as isize,
                _ => at as isize,
            };
            let (right, down) = STEPS[direction];
            let across = along(right, cell.column(), self.game.width());
            across.min(along(down, cell.row(), self.game.height())).min(REACH)
        };
        let board = 2 * Line::bit(room(1)) - Line::bit(-room(-1));
        Line { black: black & board, empty: board & !black & !white }
    }
}
