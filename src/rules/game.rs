//! A game's rules and its name.

use std::fmt;
use std::str::FromStr;

use super::error::excerpt;
use super::{Cell, GameError, MAX_SIDE, Side, normalize};

/// The shape that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// This many or more in a line.
    Line(u8),
    /// Exactly this many in a line; a longer one does not count.
    ExactLine(u8),
    /// A 2x2 block.
    Square,
    /// Exactly five in a line for X, who must not [foul](crate::Foul), and five or more for O.
    Renju,
}

impl Goal {
    /// How many stones the shape takes.
    #[inline]
    pub const fn stones(self) -> usize {
        match self {
            Goal::Line(length) | Goal::ExactLine(length) => length as usize,
            Goal::Square => 4,
            Goal::Renju => 5,
        }
    }
}

/// A board size and a way to win, always valid.
///
/// ```
/// use inarow::{Game, Goal};
///
/// let game: Game = "7,6,4".parse()?;
/// assert_eq!(game, Game::new(7, 6, Goal::Line(4))?);
/// assert_eq!(game.with_misere(true).to_string(), "7x6-4-misere");
/// # Ok::<(), inarow::GameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(8))] // Copied as one word, which then shares no bytes with a field just written.
pub struct Game {
    pub(super) width: u8,
    pub(super) height: u8,
    pub(super) goal: Goal,
    pub(super) misere: bool,
}

impl Game {
    /// Three in a row on 3x3.
    pub const TIC_TAC_TOE: Game = Game { width: 3, height: 3, goal: Goal::Line(3), misere: false };
    /// Five or more in a row on 15x15.
    pub const GOMOKU: Game = Game { width: 15, height: 15, goal: Goal::Line(5), misere: false };
    /// Renju on 15x15.
    pub const RENJU: Game = Game { width: 15, height: 15, goal: Goal::Renju, misere: false };

    /// The game of that size that `goal` wins.
    ///
    /// # Errors
    /// If a side is not from 2 to 26, or a line is shorter than 2 or does not fit.
    pub fn new(width: usize, height: usize, goal: Goal) -> Result<Game, GameError> {
        if ![width, height].iter().all(|side| (2..=MAX_SIDE).contains(side)) {
            return Err(GameError::Size);
        }
        let longest = width.max(height);
        if goal == Goal::Renju && longest < 5 {
            return Err(GameError::TooSmallForRenju);
        }
        if goal != Goal::Square && !(2..=longest).contains(&goal.stones()) {
            return Err(GameError::LineLength { longest });
        }
        Ok(Game { width: width as u8, height: height as u8, goal, misere: false })
    }

    /// The same game, in which completing the goal loses (`true`) or wins (`false`).
    /// Renju has no such form, and stays as it is.
    #[must_use]
    pub const fn with_misere(self, misere: bool) -> Game {
        Game { misere: misere && !self.has_fouls(), ..self }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The shape that ends the game.
    #[inline]
    pub const fn goal(self) -> Goal {
        self.goal
    }

    /// Whether completing the goal loses.
    #[inline]
    pub const fn is_misere(self) -> bool {
        self.misere
    }

    /// Whether X can be forbidden an empty cell.
    #[inline]
    pub const fn has_fouls(self) -> bool {
        matches!(self.goal, Goal::Renju)
    }

    /// Whether a win can be proved for the endless grid too: by a line of three to five, without
    /// fouls or `misere`.
    pub const fn can_be_unbounded(self) -> bool {
        matches!(self.goal, Goal::Line(3..=5) | Goal::ExactLine(3..=5)) && !self.is_misere()
    }

    /// The game without fouls whose shapes are the ones that end this game for `side`.
    #[inline]
    pub(crate) const fn for_side(self, side: Side) -> Game {
        match (self.goal, side) {
            (Goal::Renju, Side::X) => Game { goal: Goal::ExactLine(5), ..self },
            (Goal::Renju, Side::O) => Game { goal: Goal::Line(5), ..self },
            _ => self,
        }
    }

    /// Width times height.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.width() * self.height()
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// The place of `cell` in reading order, from 0. Meaningless for a cell off the board.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row() * self.width() + cell.column()
    }

    /// Along an even side, the later of the two middle cells.
    pub(crate) const fn centre(self) -> Cell {
        Cell::at(self.width() / 2, self.height() / 2)
    }

    #[inline]
    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        Cell::at(index % self.width(), index / self.width())
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::TIC_TAC_TOE
    }
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Game, GameError> {
        let name = normalize(text).replace("tic-tac-toe", "tictactoe").replace("连珠", "renju");
        let mut parts = name.split('-').map(str::trim);
        let size = parts.next().unwrap_or_default();
        let (width, height, mut length) =
            parse_size(size).ok_or_else(|| GameError::UnknownName(excerpt(text)))?;
        let mut renju = size == "renju";
        let mut square = false;
        let mut exact = false;
        let mut misere = false;
        for part in parts {
            let repeated = match (part, number(part)) {
                (_, Some(number)) => length.replace(number).is_some(),
                ("square", _) => std::mem::replace(&mut square, true),
                ("renju", _) => std::mem::replace(&mut renju, true),
                ("exact", _) => std::mem::replace(&mut exact, true),
                ("misere" | "misère", _) => std::mem::replace(&mut misere, true),
                _ => return Err(GameError::UnknownRule(excerpt(part))),
            };
            if repeated {
                return Err(GameError::RepeatedRule(excerpt(part)));
            }
        }
        if renju {
            return match square || exact || misere || length.is_some_and(|length| length != 5) {
                true => Err(GameError::RenjuWithOtherRule),
                false => Game::new(width.into(), height.into(), Goal::Renju),
            };
        }
        if square && (exact || length.is_some()) {
            return Err(GameError::SquareWithLine);
        }
        let length = length.unwrap_or(width.min(height).min(5));
        let goal = match (square, exact) {
            (true, _) => Goal::Square,
            (_, true) => Goal::ExactLine(length),
            _ => Goal::Line(length),
        };
        Ok(Game::new(width.into(), height.into(), goal)?.with_misere(misere))
    }
}

/// The width, the height and, in the literature's `m,n,k`, the line length.
fn parse_size(text: &str) -> Option<(u8, u8, Option<u8>)> {
    match text {
        "tictactoe" | "井字棋" => return Some((3, 3, None)),
        "gomoku" | "五子棋" | "renju" => return Some((15, 15, None)),
        _ => {}
    }
    if let Some((width, height)) = text.split_once('x') {
        return Some((number(width)?, number(height)?, None));
    }
    match text.split(',').map(number).collect::<Option<Vec<_>>>()?[..] {
        [width, height, length] => Some((width, height, Some(length))),
        _ => None,
    }
}

/// Saturates, so that a huge number is reported as out of range and not as nonsense.
fn number(text: &str) -> Option<u8> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX))
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = match self.goal {
            Goal::Line(length) => length.to_string(),
            Goal::ExactLine(length) => format!("{length}-exact"),
            Goal::Square => "square".to_owned(),
            Goal::Renju => "5-renju".to_owned(),
        };
        let misere = if self.misere { "-misere" } else { "" };
        f.pad(&format!("{}x{}-{goal}{misere}", self.width, self.height))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
