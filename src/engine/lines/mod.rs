//! The engine for lines of three to six, tuned for five: patterns, a network and a deep search.

mod board;
mod fouls;
mod network;
mod patterns;
mod root;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod vcf;
mod weights;

pub use table::HashTable;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::{Breadth, Estimate};
use crate::search::SearchControl;
use crate::{Game, Goal, Position};
use board::Board;
use network::Network;
use patterns::{MAX_REACH, Overlines, Patterns};
use search::Searcher;

/// What is worked out once for each way of winning.
pub struct Knowledge {
    patterns: Patterns,
    network: Network,
}

impl Knowledge {
    /// `None` if this engine cannot play the game.
    pub fn of(game: Game) -> Option<&'static Knowledge> {
        static BUILT: [[OnceLock<Knowledge>; 3]; 7] = [const { [const { OnceLock::new() }; 3] }; 7];
        let (length, overlines) = match game.goal() {
            Goal::Line(length) => (length.into(), Overlines::Win),
            Goal::ExactLine(length) => (length.into(), Overlines::DoNotCount),
            Goal::Renju => (5, Overlines::FoulForBlack),
            Goal::Square => return None,
        };
        let fits = length >= 3 && Patterns::reach_of(length, overlines) <= MAX_REACH;
        (fits && !game.is_misere()).then(|| {
            BUILT[length][overlines as usize].get_or_init(|| {
                let patterns = Patterns::new(length, overlines);
                Knowledge { network: Network::new(&patterns), patterns }
            })
        })
    }

    /// Every thread searches the same position, and they help each other through the table.
    pub fn search(
        &'static self,
        position: &Position,
        breadth: Breadth,
        table: &mut HashTable,
        control: &SearchControl,
    ) -> Vec<Estimate> {
        let threads = control.limits.threads();
        table.prepare(control.limits.memory_bytes);

        let board = Board::new(position, &self.patterns);
        let finished = AtomicBool::new(false);
        let table = &*table;
        let run = |helper: usize| {
            let mut searcher = Searcher {
                board: board.clone(),
                network: &self.network,
                table,
                control,
                finished: &finished,
                nodes: 0,
                is_leader: helper == 0,
                points: Vec::new(),
                spare_lists: Vec::new(),
            };
            searcher.deepen(breadth, (helper * 7 % 24) as i32)
        };
        thread::scope(|scope| {
            for helper in 1..threads {
                // A thread that the system refuses only makes the search slower.
                thread::Builder::new().spawn_scoped(scope, move || run(helper)).ok();
            }
            let estimates = run(0);
            finished.store(true, Relaxed);
            estimates
        })
    }
}
