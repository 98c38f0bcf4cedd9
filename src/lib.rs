//! Rules, an exact solver and computer players for tic-tac-toe, gomoku and every
//! k-in-a-row game between them.
//!
//! ```
//! use inarow::solver::{self, Limits, Value};
//! use inarow::{Game, Position, Side, State};
//!
//! let game: Game = "3x3".parse()?;
//! let mut position = Position::parse(game, "b2 b1", None)?;
//!
//! // An edge is the wrong answer to the centre.
//! assert_eq!(solver::solve(&position, &Limits::new()).value, Value::Win);
//! while let Some(best) = solver::solve(&position, &Limits::new()).best {
//!     position.play(best)?;
//! }
//! assert_eq!(position.state(), State::Won(Side::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Game`] names the rules, and [`Position`] plays by them.
//! - [`detect`] holds six ways to spot a win, from the plainest to the fastest.
//! - [`solver`] proves values and distances, and counts whole games.
//! - [`checker`] verifies its certificates, and trusts only the rules.
//! - [`engine`] chooses moves within a time limit.
//! - [`coach`] says why a move is good or bad.
//! - [`record`] reads and writes saved games.
//!
//! The library does no I/O. Depend on it with `default-features = false` to leave
//! out the `inarow` program.

#[cfg(feature = "service")]
#[doc(hidden)]
pub mod app;
pub mod checker;
pub mod coach;
pub mod engine;
#[cfg(feature = "training")]
#[doc(hidden)]
#[expect(missing_debug_implementations, reason = "it is no part of the interface")]
pub mod evaluator;
#[cfg(not(feature = "training"))]
mod evaluator;
pub mod record;
mod rules;
mod search;
pub mod solver;
pub mod strategy;
#[cfg(feature = "words")]
pub mod words;

pub use rules::{
    Cell, Foul, Game, GameError, Goal, LegalMoves, MoveError, NamedOpening, Position,
    PositionError, Shape, Side, State, Symmetry, detect, normalize,
};
