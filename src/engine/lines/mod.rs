//! The engine for lines of three to six, tuned for five: a deep search over the evaluator.

mod claims;
mod cursor;
mod first_look;
mod frame;
mod history;
mod moves;
mod root;
mod search;
mod table;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::{Brief, Estimate};
use crate::Position;
use crate::evaluator::board::Board;
use crate::evaluator::patterns::Patterns;
use crate::search::SearchControl;
use claims::Claims;
use cursor::Cursor;
use history::History;
use search::Searcher;
use table::HashTable;

/// What one search leaves to the next.
#[derive(Default)]
pub struct Memory {
    table: HashTable,
    history: Option<History>,
}

/// Every thread searches the same position, and they divide its moves by claiming them.
pub fn search(
    patterns: &'static Patterns,
    position: &Position,
    brief: Brief,
    Memory { table, history }: &mut Memory,
    control: &SearchControl,
) -> Vec<Estimate> {
    let threads = control.limits.threads();
    table.prepare(control.limits.memory_bytes);

    let network = control.limits.network().network(patterns);
    let board = Board::new(position, patterns);
    let finished = AtomicBool::new(false);
    let claims = (threads > 1).then(Claims::new);
    let (table, own) = (&*table, history.take().map(History::faded).unwrap_or_default());
    let run = |is_leader: bool, history: History| {
        let mut searcher = Searcher {
            cursor: Cursor::new(board.clone(), network),
            table,
            claims: claims.as_ref(),
            control,
            finished: &finished,
            nodes: 0,
            is_leader,
            history,
            points: Vec::new(),
            logits: Vec::new(),
            rated: Vec::new(),
        };
        (searcher.deepen(brief), searcher.history)
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            let copy = own.clone();
            // A thread that the system refuses only makes the search slower.
            thread::Builder::new().spawn_scoped(scope, move || run(false, copy)).ok();
        }
        let (estimates, learned) = run(true, own);
        *history = Some(learned);
        finished.store(true, Relaxed);
        estimates
    })
}
