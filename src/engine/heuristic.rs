//! A player made of rules of thumb. It looks one move ahead, so a fork beats it.

use rand::seq::IndexedRandom;

use super::Dice;
use crate::{Cell, Position};

/// A random move from the first rule that any move satisfies.
pub fn choose(position: &Position, dice: &mut Dice) -> Option<Cell> {
    let game = position.game();
    let me = position.to_move()?;
    let is_3x3 = (game.width(), game.height()) == (3, 3);

    let wins = |cell| position.would_complete(me, cell);
    let blocks = |cell| position.would_complete(!me, cell);
    let centre = |cell: Cell| is_3x3 && (cell.column(), cell.row()) == (1, 1);
    let corner = |cell: Cell| is_3x3 && cell.column() != 1 && cell.row() != 1;
    let survives = |cell| !position.would_complete(me, cell);
    let any = |_| true;

    let rules: &[&dyn Fn(Cell) -> bool] = match game.is_misere() {
        false => &[&wins, &blocks, &centre, &corner, &any],
        true => &[&survives, &any],
    };
    rules.iter().find_map(|rule| {
        let cells: Vec<Cell> = position.legal_moves().filter(|&cell| rule(cell)).collect();
        cells.choose(dice).copied()
    })
}
