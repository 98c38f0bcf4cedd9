//! The computer in a Swap2 opening: it places stones that favour neither side, and takes the side
//! that its search prefers.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::app::session::{Command, Pick, Stage};
use crate::engine::Engine;
use crate::search::{Budget, Limits};
use crate::{Cell, Position, Side};

/// Nearer to even than this, an opening that the opponent may know better is handed back.
const TOO_CLOSE_TO_CALL: f32 = 0.04;
/// How many of the stones that look most even get a search of their own.
const FINALISTS: u32 = 6;

/// `None` only if the game is over.
pub fn command(position: &Position, stage: Stage, limits: &Limits, seed: u64) -> Option<Command> {
    let ply = position.moves().len();
    let cell = match stage {
        Stage::Choose { .. } => return choose(position, stage, limits).map(Command::Choose),
        Stage::Place { left: 1, .. } => evening_stone(position, limits),
        Stage::Place { .. } => any_stone(position, seed ^ ply as u64),
    };
    cell.map(|cell| Command::Move { cell, ply })
}

fn choose(position: &Position, stage: Stage, limits: &Limits) -> Option<Pick> {
    let score = Engine::new().best_move(position, limits)?.score;
    Some(match score {
        _ if score.abs() < TOO_CLOSE_TO_CALL && stage.allows(Pick::Add) => Pick::Add,
        0.0.. => Pick::Take(Side::O),
        _ => Pick::Take(Side::X),
    })
}

/// For each of two searches that share `limits`.
pub fn half_of(limits: &Limits) -> Limits {
    Budget::new(&limits.or_one_second()).part(0.5)
}

fn distance(one: Cell, other: Cell) -> usize {
    one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()))
}

/// The legal cells within `reach` of a stone, or all of them if there is none.
fn cells_near(position: &Position, reach: usize) -> Vec<Cell> {
    let is_near =
        |&cell: &Cell| position.moves().iter().any(|&stone| distance(stone, cell) <= reach);
    let near: Vec<_> = position.legal_moves().filter(is_near).collect();
    if near.is_empty() { position.legal_moves().collect() } else { near }
}

/// Chance gives the variety; the last stone restores the balance.
fn any_stone(position: &Position, seed: u64) -> Option<Cell> {
    let game = position.game();
    let is_inside = |at: usize, size: usize| (size / 5..size - size / 5).contains(&at);
    let is_inner = |cell: &&Cell| {
        is_inside(cell.column(), game.width()) && is_inside(cell.row(), game.height())
    };
    let near = cells_near(position, 2);
    let inner = near.iter().filter(is_inner).choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    inner.or(near.first()).copied()
}

fn evening_stone(position: &Position, limits: &Limits) -> Option<Cell> {
    let mut engine = Engine::new();
    let budget = Budget::new(&limits.or_one_second());
    let near = cells_near(position, 4);
    let mut estimates = engine.all_moves(position, &budget.part(0.3));
    estimates.retain(|estimate| near.contains(&estimate.cell));
    estimates.sort_by(|a, b| a.score.abs().total_cmp(&b.score.abs()));
    let imbalance = |(cell, left): (Cell, u32)| {
        let mut after = position.clone();
        after.play(cell).ok()?;
        let reply = engine.best_move(&after, &budget.part(1.0 / f64::from(left)));
        Some((reply.map_or(0.0, |reply| reply.score.abs()), cell))
    };
    let finalists = estimates.iter().map(|estimate| estimate.cell).zip((1..=FINALISTS).rev());
    let most_even = finalists.filter_map(imbalance).min_by(|a, b| a.0.total_cmp(&b.0));
    most_even.map(|(_, cell)| cell).or(near.first().copied())
}
