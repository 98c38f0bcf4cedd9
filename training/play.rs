//! Self-play. A game depends on nothing but the network and its seed.

use inarow::engine::{Computer, Engine, Level};
use inarow::solver::{Limits, Solver, Value};
use inarow::{Cell, Game, Position, State};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::game::{Played, Turn};
use crate::sample::RULES;
use crate::{Dice, branch};

/// So many moves are a weak player's, as a person's may be.
const STRAYING: f64 = 0.06;
/// The chance that a branch starts at a move.
const BRANCHING: f64 = 0.6;
const LONGEST_GAME: usize = 100;
/// Of the games, so many start from one of renju's 26 openings.
const CLUB_OPENINGS: f64 = 0.25;
/// So many start from the centre and any reply. Those are far from even, but every proof from the
/// empty board goes through them.
const FREE_OPENINGS: f64 = 0.1;
/// How often each of `RULES` is played.
const RULE_SHARES: [usize; 10] = [0, 0, 0, 0, 0, 0, 1, 1, 2, 2];
const SIZES: [usize; 12] = [10, 12, 13, 15, 15, 15, 15, 15, 15, 15, 20, 20];

pub fn games(limits: &Limits, count: u64, nodes: u64, seed: u64) -> Vec<Played> {
    let play = |number| {
        let mut dice = Dice::seed_from_u64(seed << 32 | number);
        let rule = RULE_SHARES[dice.random_range(0..RULE_SHARES.len())];
        let size = SIZES[dice.random_range(0..SIZES.len())];
        let game = Game::new(size, size, RULES[rule]).expect("five fit on each of these boards");
        play(game, limits, nodes, dice)
    };
    (0..count).into_par_iter().flat_map_iter(play).collect()
}

/// The game's branches, and then the game.
fn play(game: Game, limits: &Limits, nodes: u64, mut dice: Dice) -> Vec<Played> {
    let (mut engine, limits) = (Engine::new(), limits.clone().with_nodes(nodes));
    let mut stray = Computer::new(Level::Medium, dice.random());
    let mut position = match dice.random_bool(FREE_OPENINGS) {
        true => free_opening(game, &mut dice),
        false => opening(game, &mut engine, &limits, &mut dice),
    };
    let mut turns = Turn::unjudged(&position);
    let mut lines = Vec::new();
    while turns.len() < LONGEST_GAME
        && let Some(best) = engine.best_move(&position, &limits)
    {
        // Long games are few but crowded, and would make up most of the samples.
        let branching = if turns.len() < 45 { BRANCHING } else { BRANCHING / 4.0 };
        if best.score.abs() < 0.99 && dice.random_bool(branching) {
            lines.push(branch::play(position.clone(), best.cell, &mut engine, &limits, &mut dice));
        }
        let strays = best.score.abs() < 0.99 && dice.random_bool(STRAYING);
        let played =
            strays.then(|| stray.choose(&position, &limits)).flatten().unwrap_or(best.cell);
        turns.push(Turn { played, verdict: Some((best.cell, best.score)) });
        position.play(played).expect("a computer's move is legal");
    }
    add_proofs(position, &mut turns, &limits.with_nodes(2 * nodes));
    lines.push(Played { game, turns });
    lines
}

/// Goes back through the winner's turns that the engine was unsure of, for as long as the solver proves them won.
fn add_proofs(mut position: Position, turns: &mut [Turn], limits: &Limits) {
    let mut solver = Solver::new();
    let is_won = position.state() != State::Playing && position.state() != State::Draw;
    for (back, turn) in turns.iter_mut().rev().enumerate().filter(|_| is_won) {
        position.undo();
        if back % 2 == 0 && turn.verdict.is_some_and(|(_, score)| score < 0.99) {
            let solution = solver.solve(&position, limits);
            match solution.best.filter(|&cell| solution.value == Value::Win && cell != Cell::PASS) {
                Some(cell) => turn.verdict = Some((cell, 1.0)),
                None => return,
            }
        }
    }
}

fn free_opening(game: Game, dice: &mut Dice) -> Position {
    let mut position = Position::new(game);
    for spread in [0, dice.random_range(1..=4)] {
        scatter(&mut position, [game.width() / 2, game.height() / 2], spread, dice);
    }
    position
}

/// Plays a move at most `spread` steps from a column and row.
fn scatter(position: &mut Position, [column, row]: [usize; 2], spread: usize, dice: &mut Dice) {
    let is_near =
        |cell: &Cell| cell.column().abs_diff(column).max(cell.row().abs_diff(row)) <= spread;
    let near = Vec::from_iter(position.legal_moves().filter(is_near));
    position.play(*near.choose(dice).expect("there is room")).expect("it is legal");
}

/// A few stones in a position that is not already decided. As under a club's rules, each may lie one
/// step further from the centre than the last; otherwise they are scattered round a random point.
fn opening(game: Game, engine: &mut Engine, limits: &Limits, dice: &mut Dice) -> Position {
    let glance = limits.clone().with_nodes(250);
    let is_club = dice.random_bool(CLUB_OPENINGS);
    loop {
        let mut position = Position::new(game);
        let middle = [game.width(), game.height()]
            .map(|size| if is_club { size / 2 } else { dice.random_range(1..size - 1) });
        let spread = dice.random_range(2..=5);
        let count = if is_club { dice.random_range(3..=5) } else { dice.random_range(1..=8) };
        for stone in 0..count {
            scatter(&mut position, middle, if is_club { stone } else { spread }, dice);
        }
        let lead = engine.best_move(&position, &glance).map_or(1.0, |best| best.score.abs());
        if lead < dice.random_range(0.15..0.8) {
            return position;
        }
    }
}
