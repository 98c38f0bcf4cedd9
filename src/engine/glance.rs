//! Choosing a move at a glance, as a casual player does: sensibly, but overlooking things.

use rand::RngExt;

use super::Dice;
use crate::{Cell, Position};

/// The chances of noticing a shape.
#[derive(Clone, Copy)]
pub struct Attention {
    /// One of its own that misses a single cell.
    pub own_win: f64,
    /// One of the opponent's that misses a single cell.
    pub threat: f64,
    /// Any other.
    pub plan: f64,
}

/// The cell that does most for the shapes noticed, near the last move if nothing stands out.
pub fn choose(position: &Position, attention: Attention, dice: &mut Dice) -> Option<Cell> {
    let game = position.game();
    let me = position.to_move()?;
    let grid = position.grid();
    let stone = |cell| grid[game.index(cell)];
    let mut urgency = vec![0.0; grid.len()];
    for (own, theirs) in game.for_side(me).shapes().zip(game.for_side(!me).shapes()) {
        for (side, shape) in [(me, own), (!me, theirs)] {
            let is_blocked = shape.cells().any(|cell| stone(cell) == Some(!side))
                || shape.spoilers().any(|cell| stone(cell) == Some(side));
            let missing = shape.cells().filter(|&cell| stone(cell).is_none()).count();
            let (chance, weight) = match (missing, side == me) {
                _ if is_blocked => continue,
                (1, true) => (attention.own_win, 1e8),
                (1, false) => (attention.threat, 1e4),
                (_, true) => (attention.plan, 0.2_f64.powi(missing as i32 - 2)),
                (_, false) => (attention.plan, 0.2_f64.powi(missing as i32 - 2) * 0.9),
            };
            if dice.random_bool(chance) {
                shape.cells().for_each(|cell| urgency[game.index(cell)] += weight);
            }
        }
    }

    let last_stone = position.moves().iter().rfind(|&&cell| cell != Cell::PASS);
    let focus = last_stone.copied().unwrap_or(game.centre());
    let score = |cell: Cell| {
        let distance = cell.row().abs_diff(focus.row()).max(cell.column().abs_diff(focus.column()));
        let urgency = urgency[game.index(cell)] + 1e-20;
        let pull = 1.0 + 1.0 / (2 + distance) as f64;
        (if game.is_misere() { pull / urgency } else { pull * urgency }, cell)
    };
    position.legal_moves().map(score).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
}
