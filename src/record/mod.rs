//! Saved games: reading and writing SGF, Piskvork's PSQ and plain move lists.
//!
//! ```
//! use inarow::record::{self, Format};
//!
//! let text = record::decode(b"(;GM[4]SZ[15]PB[Ann];B[hh];W[ig]C[Indirect])");
//! let (record, warnings) = record::read(&text, None, None).next().unwrap()?;
//! assert_eq!((record.names[0].as_str(), warnings.len()), ("Ann", 0));
//! assert_eq!(record.write(Format::Moves)?, "h8 i7\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod encoding;
mod error;
mod list;
mod psq;
mod sgf;

pub use encoding::decode;
pub use error::{Problem, ReadError, Warning, WriteError};

use std::collections::BTreeMap;

use crate::{Game, GameError, Goal, Position, Side, State};

/// The most text that [`read`] takes.
pub const MAX_BYTES: usize = 64 << 20;

// One game takes many times its size in memory, so it has limits of its own.
const MAX_SGF_GAME_BYTES: usize = 4 << 20;
const MAX_SGF_VALUES: usize = 200_000;
const MAX_LINE_BYTES: usize = 64 << 10;

/// A game, and what is said about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The last position, with the moves that led to it.
    pub position: Position,
    /// The names of X and O, which may be empty.
    pub names: [String; 2],
    /// The comment after each number of moves; 0 is on the game as a whole.
    pub comments: BTreeMap<usize, String>,
    /// The result that the file claims, which the moves may not bear out.
    pub stated_result: Option<(State, Ending)>,
    /// SGF's other properties of the game, such as `DT` for the date, by their names.
    pub properties: BTreeMap<String, String>,
}

/// How a game came to its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// On the board, or in a way that is not stated.
    Played,
    /// The loser gave up.
    Resignation,
    /// The loser ran out of time.
    Timeout,
}

/// A way to write records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// SGF with `GM[4]`, which holds everything.
    Sgf,
    /// Piskvork's, which holds the size, the moves and the names of a game of lines.
    Psq,
    /// A line of moves.
    Moves,
}

impl Record {
    /// A record of `position` with nothing said about it.
    pub fn new(position: Position) -> Record {
        let (names, comments, properties) = Default::default();
        Record { position, names, comments, stated_result: None, properties }
    }

    /// The record as text that ends in a newline. Several can be joined into one file.
    ///
    /// # Errors
    /// If the format cannot hold this game.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Sgf => Ok(sgf::write(self)),
            _ if self.setup().is_some() => Err(WriteError::Setup),
            Format::Psq => psq::write(self),
            Format::Moves => list::write(self),
        }
    }

    /// The position before the first move, unless that is the empty board.
    pub fn setup(&self) -> Option<Position> {
        let Record { position, .. } = self;
        let stones = position.game().cell_count() - position.free_count();
        (stones > position.moves().len()).then(|| position.after_moves(0))
    }
}

/// A game that was read, with any doubts about it.
type Reading = Result<(Record, Vec<Warning>), ReadError>;

/// Reads every game in `text`, which should come from [`decode`]. The format is recognised by
/// its content, and a damaged game does not stop the rest. Of variations, the first is read.
///
/// `game` and `first` say what the file does not. Without `game`, a board's size implies its
/// usual line length, and a move list is 3x3 if it fits there and otherwise gomoku.
pub fn read(text: &str, game: Option<Game>, first: Option<Side>) -> impl Iterator<Item = Reading> {
    let failure = |problem| Err(ReadError { line: 1, problem });
    let games: Box<dyn Iterator<Item = Reading>> = match () {
        () if text.len() > MAX_BYTES => Box::new([failure(Problem::TooLarge)].into_iter()),
        () if psq::recognises(text) => Box::new(psq::read(text, game, first)),
        () if sgf::recognises(text) => Box::new(sgf::read(text, game)),
        () => Box::new(list::read(text, game, first)),
    };
    let mut games = games.peekable();
    let none = games.peek().is_none().then(|| failure(Problem::NoGames));
    games.chain(none)
}

/// The game on a board of this size, with the rules of `assumed` if there is one.
fn sized(width: usize, height: usize, assumed: Option<Game>) -> Result<Game, GameError> {
    let usual = Goal::Line(width.min(height).min(5) as u8);
    let game = Game::new(width, height, assumed.map_or(usual, Game::goal))?;
    Ok(game.with_misere(assumed.is_some_and(Game::is_misere)))
}
