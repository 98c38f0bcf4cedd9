//! A depth-first search for the cheapest proof.
//!
//! Each open position has a cost: a guess of the work that its proof will take. The network makes
//! the first guess. The hero's turn then costs as much as its cheapest move, and the rival's as
//! all its moves together. A search stays in a position until the cost reaches its limit. Costs
//! only steer, and an infinite one means no more than that this search gives up.

use super::known::Finding;
use super::plan::Reply;
use super::state::Search;
use super::state::Unproved::{self, Costs};
use crate::evaluator::board::Point;
use crate::evaluator::network::{Accumulator, Hidden};

pub const HOPELESS: Unproved = Costs(f32::INFINITY);

pub struct Choice {
    pub point: Point,
    pub cost: f32,
    /// How much less the network likes it than its favourite, as a logarithm.
    pub lag: f32,
    pub is_new: bool,
}

impl<const N: usize> Search<'_, N> {
    /// Gives each of `points` the `cost` that follows from its lag.
    pub fn choices(
        &self,
        hidden: &Hidden,
        points: &[Point],
        cost: impl Fn(Point, f32) -> f32,
    ) -> Vec<Choice> {
        let mut logits = Vec::with_capacity(points.len());
        self.network.policy(hidden, &self.board, points, &mut logits);
        let top =
            logits.iter().fold(f32::MIN, |top, &(logit, _)| if logit > top { logit } else { top });
        let choice = |(logit, point)| Choice {
            point,
            cost: cost(point, top - logit),
            lag: top - logit,
            is_new: true,
        };
        logits.into_iter().map(choice).collect()
    }

    pub fn rival_fours(&self) -> usize {
        self.board.fours(self.rival()).count()
    }

    pub fn accumulator(&self, before: &Accumulator) -> Accumulator {
        match self.line.last() {
            Some(&Some(point)) => self.network.update(before, &self.board, point),
            _ => *before,
        }
    }

    pub fn note_outcome(&self, found: Result<Reply, Unproved>, nodes: u64) {
        match found {
            Ok(reply) => self.note(Finding::Proved(reply), nodes),
            Err(Costs(cost)) => self.note(Finding::Costs(cost), nodes),
            Err(_) => {}
        }
    }
}

impl Finding {
    pub fn reaches(&self, limit: f32) -> bool {
        matches!(*self, Finding::Costs(cost) if cost >= limit)
    }
}
