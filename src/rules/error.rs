//! Why a game name, a move or a position is refused.

use thiserror::Error;

use super::{Cell, Foul, Game, Side};

/// Why a game is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GameError {
    /// The text does not start with a size or a known name.
    #[error(
        "\"{0}\" is not a game; try 3x3, 4x4, 4x4-square, 6x5-4, 3x3-misere, gomoku, gomoku-exact or renju"
    )]
    UnknownName(String),
    /// A part after a dash means nothing.
    #[error(
        "\"{0}\" is not a rule; after the size come a line length, square, exact, renju or misere"
    )]
    UnknownRule(String),
    /// A rule is given twice.
    #[error("\"{0}\" repeats a rule; give each rule once")]
    RepeatedRule(String),
    /// The width or the height is out of range.
    #[error("the width and the height must each be from 2 to 26")]
    Size,
    /// The line length is out of range.
    #[error("the line length must be from 2 to {longest} on this board")]
    LineLength {
        /// The longest line that fits.
        longest: usize,
    },
    /// `square` is combined with a line length or `exact`.
    #[error("square is won by a 2x2 block, so it takes neither a line length nor exact")]
    SquareWithLine,
    /// `renju` is combined with another rule or line length.
    #[error("renju is five in a row, and goes with none of exact, square and misere")]
    RenjuWithOtherRule,
    /// Five in a row do not fit the board.
    #[error("renju is five in a row, so the width or the height must be at least 5")]
    TooSmallForRenju,
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text does not name a cell.
    #[error("\"{0}\" is not a cell; give a column letter and a row number, like b2")]
    NotACell(String),
    /// The cell is not on this board.
    #[error(
        "{cell} is off the board; the columns are a to {} and the rows are 1 to {}",
        char::from(b'a' + game.width() as u8 - 1),
        game.height()
    )]
    OffBoard {
        /// The cell as it was given.
        cell: String,
        /// The game whose board it misses.
        game: Game,
    },
    /// The cell holds a stone.
    #[error("{0} is taken; choose an empty cell")]
    Taken(Cell),
    /// The game has ended.
    #[error("the game is over, so no move can be played")]
    GameOver,
    /// Under renju, X may not play there.
    #[error("{cell} is forbidden for X: it makes {foul}")]
    Forbidden {
        /// The move.
        cell: Cell,
        /// What it would make.
        foul: Foul,
    },
    /// A pass is not allowed.
    #[error("only renju has a pass, from the fourth move on")]
    NoPass,
}

impl MoveError {
    pub(crate) fn not_a_cell(text: &str) -> MoveError {
        MoveError::NotACell(excerpt(text))
    }

    #[cold]
    pub(crate) fn off_board(cell: impl ToString, game: Game) -> MoveError {
        MoveError::OffBoard { cell: excerpt(&cell.to_string()), game }
    }
}

/// Why a move list or a board is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A move of a list cannot be read or played.
    #[error("move {number}: {cause}")]
    Move {
        /// Which move, from 1.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// A board holds a character that is not a stone, a free cell or a separator.
    #[error("{0:?} cannot be on a board; use X, O and a dot for an empty cell, like XO./.X./...")]
    Character(char),
    /// A board has too few or too many cells.
    #[error("the board has {found} cells, but {game} has {}", game.cell_count())]
    CellCount {
        /// The cells given.
        found: usize,
        /// The game they should fit.
        game: Game,
    },
    /// A row of a board has too few or too many cells.
    #[error("row {row} has {found} cells, but the rows of {game} have {}", game.width())]
    RowLength {
        /// Which row, from 1.
        row: usize,
        /// The cells given.
        found: usize,
        /// The game they should fit.
        game: Game,
    },
    /// Taking turns cannot give these numbers of stones.
    #[error(
        "wrong stone counts: X has {x} and O has {o}, but {first} moves first, so it has as many as {} or one more",
        !*first
    )]
    StoneCounts {
        /// X's stones.
        x: usize,
        /// O's stones.
        o: usize,
        /// Who moved first.
        first: Side,
    },
    /// Both sides have a completed shape.
    #[error("both sides have a completed shape, but the game ends at the first one")]
    BothCompleted,
    /// This side has a completed shape, yet its opponent moved last.
    #[error("{0} has a completed shape, but by the stone counts {other} moved after it", other = !*.0)]
    PlayedOn(Side),
    /// No single stone completes all of this side's shapes.
    #[error("no single last stone completes all the shapes of {0}, so the game had ended earlier")]
    NoLastMove(Side),
}

/// Users' text made fit for a message: short, and free of control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut characters = text.trim().chars();
    let mut shown = String::new();
    for character in characters.by_ref().take(LONGEST) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}
