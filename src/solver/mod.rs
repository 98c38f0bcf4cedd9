//! Proofs: who wins a position, how fast, and how large a whole game is.
//!
//! Everything here is exact. A search that meets its [`Limits`] reports what it has proved
//! and [`Value::Unknown`] for the rest.
//!
//! ```
//! use inarow::solver::{self, Limits, Value};
//! use inarow::{Game, Position};
//!
//! let position = Position::parse(Game::TIC_TAC_TOE, "X../.O./..X", None)?;
//! let analysis = solver::analyze(&position, &Limits::new());
//! assert_eq!(analysis.rating.value, Value::Draw);
//!
//! let (corner, rating) = analysis.moves[1];
//! assert_eq!(corner.to_string(), "c1");
//! assert_eq!((rating.value, rating.plies), (Value::Loss, Some(4)));
//! # Ok::<(), inarow::PositionError>(())
//! ```

mod analysis;
mod answer;
mod bits;
mod certificate;
mod checkpoint;
mod count;
mod deep;
mod distance;
mod full;
mod joining;
mod provers;
mod question;
mod schedule;
mod session;
mod zone;

pub use answer::{Analysis, Attack, Rating, Solution, Value};
pub use checkpoint::CheckpointError;
pub use count::{Count, CountError, count};
pub use joining::{join, replies};
pub use session::Solver;

pub use crate::search::{Limits, Progress, Settled, Stop};

use crate::Position;

/// Proves the value of `position`, and finds a move that keeps it.
pub fn solve(position: &Position, limits: &Limits) -> Solution {
    Solver::new().solve(position, limits)
}

/// Proves the value of the position, then of each legal move, and then their distances.
pub fn analyze(position: &Position, limits: &Limits) -> Analysis {
    Solver::new().analyze(position, limits)
}
