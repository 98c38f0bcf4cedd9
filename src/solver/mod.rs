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

mod answer;
mod arena;
mod bits;
mod count;
mod fouls;
mod negamax;
mod prover;
mod root;
mod search;
mod table;

pub use answer::{Analysis, Rating, Solution, Value};
pub use count::{Count, CountError, count};

pub use crate::search::{Limits, Progress};

use crate::search::SearchControl;
use crate::{Cell, Position};
use root::Root;

/// Runs a method of [`Root`] on the narrowest bitboard that holds the free cells.
macro_rules! at_root {
    ($position:expr, $control:expr, $method:ident) => {
        match $position.free_count() {
            ..=64 => Root::<1>::new($position, $control).$method(),
            65..=128 => Root::<2>::new($position, $control).$method(),
            129..=256 => Root::<4>::new($position, $control).$method(),
            _ => Root::<11>::new($position, $control).$method(),
        }
    };
}

/// Proves the value of `position`, and finds a move that keeps it.
pub fn solve(position: &Position, limits: &Limits) -> Solution {
    let control = SearchControl::new(limits);
    let (value, best, cannot_win) = match Rating::of_finished(position) {
        Some(rating) => (rating.value, None, rating.value != Value::Win),
        None => at_root!(position, &control, solve),
    };
    Solution { value, best, cannot_win, nodes: control.nodes(), elapsed: control.elapsed() }
}

/// Proves the value of every legal move and then, as far as the limits allow, its distance.
pub fn analyze(position: &Position, limits: &Limits) -> Analysis {
    let control = SearchControl::new(limits);
    let (rating, moves) = match Rating::of_finished(position) {
        Some(rating) => (rating, Vec::new()),
        None => at_root!(position, &control, analyze),
    };
    Analysis { rating, moves, nodes: control.nodes(), elapsed: control.elapsed() }
}

/// The value of an unfinished position, and equally good moves that keep it: the quickest
/// wins, the slowest losses, or the draws that leave the opponent most ways to go wrong.
pub(crate) fn finest_moves(position: &Position, limits: &Limits) -> (Value, Vec<Cell>) {
    let control = SearchControl::new(limits);
    at_root!(position, &control, finest_moves)
}

/// The rating of a position, and its best move as far as that is proved.
pub(crate) fn rate(position: &Position, limits: &Limits) -> (Rating, Option<Cell>) {
    let control = SearchControl::new(limits);
    match Rating::of_finished(position) {
        Some(rating) => (rating, None),
        None => at_root!(position, &control, rate),
    }
}
