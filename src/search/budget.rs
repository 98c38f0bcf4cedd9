//! Sharing one set of limits among several searches.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::limits::{Limits, Stop};

/// Whatever a search uses under one of its parts, in time or in positions, is gone for the rest.
pub(crate) struct Budget {
    whole: Limits,
    started: Instant,
    nodes: Arc<AtomicU64>,
}

impl Budget {
    pub fn new(limits: &Limits) -> Budget {
        let nodes = Arc::<AtomicU64>::default();
        let mut whole = limits.clone();
        whole.accounts.push(nodes.clone());
        Budget { whole, started: Instant::now(), nodes }
    }

    /// The positions that the finished searches have used.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn stop(&self) -> Option<Stop> {
        self.whole.stop(self.nodes(), self.elapsed())
    }

    /// All that is left.
    pub fn rest(&self) -> Limits {
        self.part(1.0)
    }

    /// `share` of what is left.
    pub fn part(&self, share: f64) -> Limits {
        debug_assert!((0.0..=1.0).contains(&share), "a part is no more than the whole");
        let mut part = self.whole.clone();
        if let Some(time) = &mut part.time {
            let left = time.saturating_sub(self.elapsed());
            *time = Duration::try_from_secs_f64(left.as_secs_f64() * share).unwrap_or(left);
        }
        if part.nodes != u64::MAX {
            let left = part.nodes.saturating_sub(self.nodes());
            part.nodes = (left as f64 * share) as u64;
        }
        part
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Computer, Engine, Level};
    use crate::{Position, coach};

    /// A change that moves one of these has changed how the engine searches.
    #[test]
    fn the_engine_searches_exactly_these_positions() {
        let searches = [
            ("gomoku", "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10"),
            ("gomoku", "h8 a1 i8 a3 h9 o15"),
            ("5x5-square", "b2 e5 c2 a5 c3"),
        ]
        .map(|(game, moves)| {
            let position = Position::parse(game.parse().unwrap(), moves, None).unwrap();
            let budget = Budget::new(&Limits::new().with_threads(1).with_nodes(200_000));
            let best = Engine::new().best_move(&position, &budget.rest()).unwrap();
            format!("{} after {}", best.cell, budget.nodes())
        });
        assert_eq!(searches, ["e7 after 70", "j8 after 4456", "b3 after 256"]);
    }

    #[test]
    fn the_parts_of_a_node_limit_add_up_to_it() {
        // The solver gives up on this board, so the engine runs after it.
        let position = Position::parse("8x8-5".parse().unwrap(), "d4", None).unwrap();
        let used = |search: &dyn Fn(&Limits)| {
            let budget = Budget::new(&Limits::new().with_threads(1).with_nodes(1000));
            search(&budget.rest());
            budget.nodes()
        };
        let counts = [
            used(&|limits| _ = Computer::new(Level::Best, 1).choose(&position, limits)),
            used(&|limits| _ = coach::appraise(&position, limits)),
        ];
        // A search looks at its limits only every 128 positions.
        assert!(counts.iter().all(|count| (1000..1200).contains(count)), "{counts:?}");
    }
}
