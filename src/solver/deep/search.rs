//! A depth-first search for the cheapest proof.
//!
//! Each open position has a cost: a guess of the work that its proof will take. The network makes
//! the first guess. The hero's turn then costs as much as its cheapest move, and the rival's as
//! all its moves together. A search stays in a position until the cost reaches its limit. Costs
//! only steer, and an infinite one means no more than that this search gives up.
//!
//! A win is *rehearsed* before it is proved: after a quiet move of the hero, only the likely defences
//! are tried. The others take most of a proof's work, which is wasted if one likely defence holds.

use super::known::Finding;
use super::plan::Reply;
use super::state::Search;
use super::state::Unproved::{self, Costs, Rehearsed};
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
    /// Runs `search` as a rehearsal. If that succeeds and a proof is wanted, runs it again for that.
    pub fn after_rehearsal<T>(
        &mut self,
        mut search: impl FnMut(&mut Self) -> Result<T, Unproved>,
    ) -> Result<T, Unproved> {
        let was_rehearsal = std::mem::replace(&mut self.is_rehearsal, true);
        let found = search(self);
        self.is_rehearsal = was_rehearsal;
        match found {
            Err(Rehearsed) if !was_rehearsal => search(self),
            found => found,
        }
    }

    /// Fails with what is `known`, if a search would only find that again.
    #[inline]
    pub fn needs_search(&self, known: Option<Finding>, limit: f32) -> Result<(), Unproved> {
        match known {
            Some(Finding::Costs(cost)) if cost >= limit => Err(Costs(cost)),
            Some(Finding::Rehearsed) if self.is_rehearsal => Err(Rehearsed),
            _ => Ok(()),
        }
    }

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
            Err(Rehearsed) => self.note(Finding::Rehearsed, nodes),
            Err(_) => self.store.spend(self.key(self.board.hash), self.spent_since(nodes)),
        }
    }
}
