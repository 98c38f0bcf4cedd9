//! What a whole review may spend, and how much of that is gone.

use super::formation::has_formations;
use crate::Position;
use crate::search::{Budget, Limits};

/// The positions for a game unless the limits say otherwise. Each takes up to four seconds of a core:
/// where the deep prover or a small board makes positions cheap, and where neither does.
const USUAL_NODES: u64 = 4_000_000;
const USUAL_DEAR_NODES: u64 = 400_000;
/// Tables that never fill give the same answers on every machine, and these are ample.
const LEAST_BYTES: usize = 64 << 20;
const BYTES_A_NODE: u64 = 32;
/// The rest of the time is for what no limit holds: naming shapes, and playing proofs out.
const SEARCHED_TIME: f64 = 0.85;

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub struct Fund {
    /// As a share of the whole.
    pub spent: f64,
}

/// The limits of a whole review. In `limits` the time is the whole's, and the positions a move's.
pub fn whole(game: &Position, limits: &Limits) -> Limits {
    let rules = game.game();
    let is_cheap = match has_formations(rules) {
        true => rules.cell_count() > 81,
        false => rules.cell_count() <= 64 && rules.goal().stones() <= 4,
    };
    let nodes = match (limits.nodes, limits.time) {
        (u64::MAX, None) => {
            if is_cheap {
                USUAL_NODES
            } else {
                USUAL_DEAR_NODES
            }
        }
        (nodes, _) => nodes.saturating_mul(game.moves().len() as u64 + 1),
    };
    let mut whole = limits.clone().unobserved().with_nodes(nodes);
    whole.time = limits.time.map(|time| time.mul_f64(SEARCHED_TIME));
    let bytes = usize::try_from(nodes.saturating_mul(BYTES_A_NODE)).unwrap_or(usize::MAX);
    whole.memory_bytes = limits.memory_bytes.min(bytes.max(LEAST_BYTES));
    // Threads would make the review differ from run to run, as a clock does anyway.
    if limits.time.is_some() { whole } else { whole.with_threads(1) }
}

impl Fund {
    /// Runs `job` on `share` of `whole`, or on what is left if that is less.
    pub fn spend<T>(&mut self, whole: &Limits, share: f64, job: impl FnOnce(&Limits) -> T) -> T {
        let budget = Budget::new(&whole.scaled(share.min(1.0 - self.spent).clamp(0.0, 1.0)));
        let found = job(&budget.rest());
        let time = whole.time.map_or(0.0, |time| budget.elapsed().div_duration_f64(time));
        let nodes = budget.nodes() as f64 / whole.nodes.max(1) as f64;
        // With few digits it comes back from a page's JSON exactly as it went.
        self.spent = ((self.spent + nodes.max(time)).min(1.0) * 1e9).round() / 1e9;
        found
    }
}
