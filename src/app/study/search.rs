//! The searches that a study asks for, and what they find.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::coach::{self, Comment, Review};
use crate::engine::Estimate;
use crate::search::Limits;
use crate::solver::{Analysis, Rating};
use crate::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    Hint,
    Analysis,
    Review,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    pub(super) question: Question,
    pub(super) position: Position,
}

/// Unlike `==`, this heeds the order of the moves.
pub fn is_same_game(one: &Position, other: &Position) -> bool {
    one == other && one.moves() == other.moves()
}

impl PartialEq for Search {
    fn eq(&self, other: &Search) -> bool {
        self.question == other.question && is_same_game(&self.position, &other.position)
    }
}

/// An answer with the search that it answers, so that a late one can be dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub(super) search: Search,
    pub(super) answer: Answer,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Hint(Option<Comment>),
    Analysis(Vec<RatedMove>),
    Review(Review),
}

/// A move's proved rating, and the engine's score where nothing is proved.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RatedMove {
    pub cell: Cell,
    pub rating: Rating,
    pub score: Option<f32>,
}

pub fn rated_moves((analysis, estimates): &(Analysis, Vec<Estimate>)) -> Vec<RatedMove> {
    let rate = |&(cell, rating): &(Cell, Rating)| {
        let estimate = estimates.iter().find(|estimate| estimate.cell == cell);
        RatedMove { cell, rating, score: estimate.map(|estimate| estimate.score) }
    };
    analysis.moves.iter().map(rate).collect()
}

/// The time for each position that makes a review last about six seconds.
pub fn review_pace(game: &Position) -> Duration {
    Duration::from_secs_f64((6.0 / (game.moves().len() + 1) as f64).clamp(0.04, 1.0))
}

impl Search {
    pub fn is_review(&self) -> bool {
        self.question == Question::Review
    }

    /// A review keeps to its own pace, or hurries as much as `limits` are under a second.
    pub fn run(self, limits: &Limits) -> Finding {
        let position = &self.position;
        let answer = match self.question {
            Question::Hint => Answer::Hint(coach::hint(position, limits)),
            Question::Analysis => Answer::Analysis(rated_moves(&coach::appraise(position, limits))),
            Question::Review => {
                let haste = limits.time.map_or(1.0, |time| time.as_secs_f64().min(1.0));
                let limits = limits.clone().with_time(review_pace(position).mul_f64(haste));
                Answer::Review(coach::review(position, &limits))
            }
        };
        Finding { search: self, answer }
    }
}
