//! Short lines off a game. Few of the positions that a search judges could come up in good play.

use inarow::engine::Engine;
use inarow::evaluator::board::Board;
use inarow::solver::Limits;
use inarow::{Cell, Position};
use rand::RngExt;

use crate::Dice;
use crate::game::{Played, Turn};
use crate::sample::{candidates, patterns};

/// The chance of passing over each move in turn, for the side that tries them all.
const ONWARD: f64 = 0.8;
/// Of the lines, so many go where a glance leads, and thus to what the network overrates.
const TEMPTED: f64 = 0.35;

/// As in a search, one side tries moves of every kind, and the other looks for a refutation.
pub fn play(
    mut position: Position,
    best: Cell,
    engine: &mut Engine,
    limits: &Limits,
    dice: &mut Dice,
) -> Played {
    let mut turns = Turn::unjudged(&position);
    let (trier, is_tempted) = (dice.random_range(0..2), dice.random_bool(TEMPTED));
    let (onward, depth) = if is_tempted { (ONWARD / 2.0, 2) } else { (ONWARD, 0) };
    // It must not know what the real search has found.
    let mut glancer = Engine::new();
    for step in 0..dice.random_range(3..=8) {
        let mut verdict = None;
        if step > 0 {
            let Some(found) = engine.best_move(&position, limits) else { break };
            verdict = Some((found.cell, found.score));
        }
        let mut played = verdict.map_or(best, |(cell, _)| cell);
        let is_decided = verdict.is_some_and(|(_, score)| score.abs() >= 1.0);
        let tries = step % 2 == trier;
        if !is_decided
            && (tries || dice.random_bool(0.5))
            && let Some(choices @ 2..) = choices(&position)
        {
            let rank = (0..15).take_while(|_| tries && dice.random_bool(onward)).count() % choices;
            let glance = limits.clone().with_depth(depth);
            let ranked = glancer.best_moves(&position, rank + 1, &glance);
            played = ranked.last().map_or(played, |it| it.cell);
        }
        turns.push(Turn { played, verdict });
        position.play(played).expect("a computer's move is legal");
        if is_decided {
            break;
        }
    }
    Played { game: position.game(), turns }
}

/// How many moves a search would try.
fn choices(position: &Position) -> Option<usize> {
    let board = Board::new(position, patterns(position.game().goal()));
    candidates(&board).map(|points| points.len())
}
