//! Counting the moves that are proved to give up a win or a draw.

use inarow::Position;
use inarow::solver::{Limits, Solver, Value};

/// For each position. It settles all of a small game, and the last moves of a large one.
const NODES: u64 = 20_000;

#[derive(Clone, Copy, Default)]
pub struct Count {
    pub mistakes: u32,
    /// The moves whose worth is proved.
    pub judged: u32,
}

/// By side, for the moves after the first `opening_plies`. It works back from the end of the game,
/// until the solver fails twice running.
pub fn count(game: &Position, opening_plies: usize) -> [Count; 2] {
    let limits = Limits::new().with_threads(1).with_nodes(NODES).with_memory(64);
    let mut solver = Solver::new();
    let mut counts = [Count::default(); 2];
    let mut position = game.clone();
    let mut after = solver.solve(&position, &limits).value;
    let mut next_mover = position.to_move();
    while position.moves().len() > opening_plies && position.undo().is_some() {
        let mover = position.to_move().expect("a move was made here");
        // O moves again where X has only fouls left.
        let kept = if next_mover.replace(mover) == Some(mover) { after } else { !after };
        let had = if kept == Value::Win { kept } else { solver.solve(&position, &limits).value };
        match (had, kept) {
            (Value::Unknown, Value::Unknown) => break,
            (Value::Unknown, _) | (_, Value::Unknown) => {}
            _ => {
                counts[mover].judged += 1;
                counts[mover].mistakes += u32::from(had != kept);
            }
        }
        after = had;
    }
    counts
}
