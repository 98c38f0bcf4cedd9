//! What the solver reports.

use std::ops::Not;
use std::time::Duration;

use crate::search::Stop;
use crate::{Cell, Position, State};

/// The result of perfect play, for the side to move. `!value` is the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub enum Value {
    /// Proved: that side can force a win.
    Win,
    /// Proved: neither side can.
    Draw,
    /// Proved: its opponent can.
    Loss,
    /// The search stopped before it had a proof.
    Unknown,
}

impl Not for Value {
    type Output = Value;

    fn not(self) -> Value {
        match self {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            other => other,
        }
    }
}

/// The value of a position or a move, and how far off the end is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    /// For the side to move or, in a finished game, the side that would move next.
    pub value: Value,
    /// The single moves left, a rated move included, when the winner hurries and the loser
    /// delays. `None` for a draw, and where the exact number is not proved.
    pub plies: Option<usize>,
}

impl Rating {
    pub(crate) const UNKNOWN: Rating = Rating { value: Value::Unknown, plies: None };

    pub(crate) fn of_finished(position: &Position) -> Option<Rating> {
        match position.state() {
            State::Playing => None,
            State::Draw => Some(Rating { value: Value::Draw, plies: None }),
            State::Won(winner) => {
                let value = if winner == position.next_side() { Value::Win } else { Value::Loss };
                Some(Rating { value, plies: Some(0) })
            }
        }
    }

    /// The rating of the move that led to a position with this rating.
    pub(crate) fn one_move_earlier(self) -> Rating {
        Rating { value: !self.value, plies: self.plies.map(|plies| plies + 1) }
    }
}

/// The moves that [`Solver::only`](super::Solver::only) holds the winner to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub enum Attack {
    /// Each threatens to complete a shape: a victory by continuous fours, or VCF.
    Fours,
    /// Each does that or threatens a VCF, as an open three does: a victory by continuous threats, or VCT.
    Threats,
}

/// The answer of [`solve`](super::solve).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// For the side to move or, in a finished game, the side that would move next.
    pub value: Value,
    /// A move that keeps the value, though not always the quickest. `None` if the value is
    /// unknown or the game is over. Under renju it may be a pass.
    pub best: Option<Cell>,
    /// For a win or a loss, moves from `best` to the end of the game. Each of the winner's keeps
    /// the win; neither side's need be the quickest or the slowest, unless `plies` is known.
    pub line: Vec<Cell>,
    /// The exact distance, which is then the length of `line`. Only a
    /// [`shortest`](super::Solver::shortest) solver looks for it.
    pub plies: Option<usize>,
    /// Why the value, or a distance that was asked for, is unknown. `None` if it is known, or if
    /// no win by the kind of attack asked for was found.
    pub stopped: Option<Stop>,
    /// Whether the side to move is proved unable to force a win. This can be known before
    /// the value is.
    pub cannot_win: bool,
    /// The positions evaluated for the proof, leaves included. The search for a pairing within
    /// one position is not counted, nor is the replay that gives `line`.
    pub nodes: u64,
    /// How long the search took.
    pub elapsed: Duration,
}

/// The answer of [`analyze`](super::analyze).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The position's own rating.
    pub rating: Rating,
    /// Every legal move in reading order, rated for the side that plays it.
    pub moves: Vec<(Cell, Rating)>,
    /// Why some value or distance is unknown.
    pub stopped: Option<Stop>,
    /// The positions evaluated, leaves included. The search for a pairing within one position
    /// is not counted.
    pub nodes: u64,
    /// How long the search took.
    pub elapsed: Duration,
}
