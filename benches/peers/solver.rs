//! Empty boards, solved by us on one thread and by the `minimax` crate on a bitboard.

use inarow::Position;
use inarow::solver::{self, Limits, Value};

use crate::bitboard::Board;
use crate::compare;

/// Both must find that the first player wins, or both that it does not.
fn race<const W: u32, const H: u32, const K: u32>(is_won: bool, table_megabytes: usize) {
    let name = format!("{W}x{H}-{K}");
    let (empty, limits) = (Position::new(name.parse().unwrap()), Limits::new().with_threads(1));
    compare(
        &format!("solving {name}"),
        |wins| wins == u64::from(is_won),
        &mut [
            ("inarow", &mut || u64::from(solver::solve(&empty, &limits).value == Value::Win)),
            ("minimax", &mut || Board::<W, H, K>::solve(table_megabytes << 20)),
        ],
    );
}

/// The peer clears its table first, so a small game is given a small one.
pub fn empty_boards() {
    race::<4, 4, 4>(false, 4);
    race::<5, 4, 4>(false, 64);
    race::<6, 5, 4>(true, 64);
}
