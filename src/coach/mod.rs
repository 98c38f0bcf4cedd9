//! Why a move is good or bad, as data for a front end to put into words.
//!
//! ```
//! use inarow::coach::{self, Reason, Verdict};
//! use inarow::solver::Limits;
//! use inarow::{Game, Position};
//!
//! let position = Position::parse(Game::TIC_TAC_TOE, "X../.O./..X", None)?;
//! let comment = coach::explain(&position, "c1".parse()?, &Limits::new())?;
//! assert_eq!((comment.verdict, comment.rating.plies), (Verdict::Mistake, Some(4)));
//! let fork = Reason::AllowsFork { at: "a3".parse()?, threats: vec!["a2".parse()?, "b3".parse()?] };
//! assert!(comment.reasons.contains(&fork));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Limits apply to each position looked at. With neither a time nor a number of positions
//! they mean one second.

mod comment;
mod judge;
mod reason;

pub use comment::{Comment, Guess, Verdict};
pub use reason::Reason;

use crate::engine::{Computer, Engine, Estimate, Level};
use crate::search::{Budget, Limits, SearchControl};
use crate::solver::{self, Analysis, Value};
use crate::{Cell, MoveError, Position};
use judge::Judge;

/// Comments on playing `cell` in `position`.
///
/// # Errors
/// If that is not a legal move.
pub fn explain(position: &Position, cell: Cell, limits: &Limits) -> Result<Comment, MoveError> {
    let mut next = position.clone();
    next.play(cell)?;
    let mut judge = Judge::new(limits);
    let outlooks = [judge.outlook(position), judge.outlook(&next)];
    Ok(judge.comment(position, cell, &outlooks[0], &outlooks[1]))
}

/// The move that [`Level::Best`] would play, and why. `None` if the game is over.
pub fn hint(position: &Position, limits: &Limits) -> Option<Comment> {
    let budget = Budget::new(&limits.or_one_second());
    let cell = Computer::new(Level::Best, 0).choose(position, &budget.part(0.7))?;
    // Half each for the positions before and after the move.
    let comment = explain(position, cell, &budget.part(0.5)).ok()?;
    // The shorter search that explains the move does not get to overrule the longer one.
    Some(Comment { better: None, guess: comment.guess.map(Guess::of_best_move), ..comment })
}

/// The comments on a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// One for each move, unless the review was cancelled.
    pub comments: Vec<Comment>,
    /// The place in `comments` of the last mistake, proved or estimated.
    pub turning_point: Option<usize>,
}

/// Comments on every move of `game`. Its progress is the share of the moves that are done.
pub fn review(game: &Position, limits: &Limits) -> Review {
    let control = SearchControl::new(limits);
    let mut judge = Judge::new(limits);
    let mut position = game.after_moves(0);
    let mut before = judge.outlook(&position);
    let mut comments = Vec::new();
    for &cell in game.moves().iter().take_while(|_| !limits.is_cancelled()) {
        let next = game.after_moves(comments.len() + 1);
        let after = judge.outlook(&next);
        comments.push(judge.comment(&position, cell, &before, &after));
        position = next;
        before = after;
        control.report(|| comments.len() as f64 / game.moves().len() as f64);
    }
    Review { turning_point: comments.iter().rposition(Comment::looks_like_mistake), comments }
}

/// What the solver can prove of every move, and the engine's estimates of the rest, best first.
pub fn appraise(position: &Position, limits: &Limits) -> (Analysis, Vec<Estimate>) {
    let budget = Budget::new(&limits.or_one_second());
    let mut analysis = solver::analyze(position, &budget.part(0.7));
    let is_open = |cell| {
        analysis
            .moves
            .iter()
            .any(|(rated, rating)| *rated == cell && rating.value == Value::Unknown)
    };
    let mut estimates = Vec::new();
    if position.legal_moves().any(is_open) && !limits.is_cancelled() {
        estimates = Engine::new().all_moves(position, &budget.rest());
        estimates.retain(|estimate| is_open(estimate.cell));
    }
    analysis.nodes = budget.nodes();
    analysis.elapsed = budget.elapsed();
    (analysis, estimates)
}
