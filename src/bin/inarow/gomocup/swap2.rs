//! The Swap2 opening: one side lays three stones, and the other chooses its colour.

use inarow::engine::Engine;
use inarow::solver::Limits;
use inarow::{Position, Side};

use super::notation::spell;
use crate::opening;

/// The reply to `SWAP2BOARD` and the side that the engine then plays. Its stones are added.
pub fn answer(
    position: &mut Position,
    limits: &Limits,
    seed: u64,
) -> Result<(String, Side), String> {
    match position.moves().len() {
        0 => {
            *position = opening::balanced(position, 3, seed);
            let cells: Vec<_> = position.moves().iter().map(|&cell| spell(cell)).collect();
            Ok((cells.join(" "), Side::X))
        }
        3 | 5 => match Engine::new().best_move(position, limits) {
            Some(best) if best.score >= 0.0 && position.play(best.cell).is_ok() => {
                Ok((spell(best.cell), Side::O))
            }
            _ => Ok(("SWAP".into(), Side::X)),
        },
        _ => Err("SWAP2BOARD takes no stones, three or five".into()),
    }
}
