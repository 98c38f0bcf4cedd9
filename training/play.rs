//! Self-play. A game depends on nothing but the network and its seed.

use std::sync::Arc;

use inarow::engine::{Computer, Engine, Level};
use inarow::evaluator::network::Network;
use inarow::evaluator::weights::Weights;
use inarow::solver::Limits;
use inarow::{Cell, Game, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::game::{Played, Turn};
use crate::sample::{RULES, patterns};
use crate::{Dice, Generation};

/// A search meets many poor moves, so the network must see what follows them.
const STRAYING: f64 = 0.06;
const LONGEST_GAME: usize = 110;
/// How often each of `RULES` is played.
const RULE_SHARES: [usize; 10] = [0, 0, 0, 0, 0, 0, 1, 1, 2, 2];
const SIZES: [usize; 12] = [9, 11, 13, 15, 15, 15, 15, 15, 15, 17, 20, 20];

pub fn games(weights: &Weights, generation: Generation, seed: u64) -> Vec<Played> {
    let networks = RULES.map(|goal| Arc::new(Network::new(weights.clone(), patterns(goal))));
    let play = |number| {
        let mut dice = Dice::seed_from_u64(seed << 32 | number);
        let rule = RULE_SHARES[dice.random_range(0..RULE_SHARES.len())];
        let size = SIZES[dice.random_range(0..SIZES.len())];
        let game = Game::new(size, size, RULES[rule]).expect("five fit on each of these boards");
        play(game, Engine::with_network(networks[rule].clone()), generation.nodes, dice)
    };
    (0..generation.games).into_par_iter().map(play).collect()
}

fn play(game: Game, mut engine: Engine, nodes: u64, mut dice: Dice) -> Played {
    let limits = Limits::new().with_threads(1).with_nodes(nodes);
    let mut stray = Computer::new(Level::Medium, dice.random());
    let mut position = opening(game, &mut engine, &mut dice);
    let mut turns: Vec<_> =
        position.moves().iter().map(|&played| Turn { played, verdict: None }).collect();
    while turns.len() < LONGEST_GAME
        && let Some(best) = engine.best_move(&position, &limits)
    {
        let strays = best.score.abs() < 0.99 && dice.random_bool(STRAYING);
        let played =
            strays.then(|| stray.choose(&position, &limits)).flatten().unwrap_or(best.cell);
        turns.push(Turn { played, verdict: Some((best.cell, best.score)) });
        position.play(played).expect("a computer's move is legal");
    }
    Played { game, turns }
}

/// A few stones scattered round a random point, in a position that is not already decided.
fn opening(game: Game, engine: &mut Engine, dice: &mut Dice) -> Position {
    let glance = Limits::new().with_threads(1).with_nodes(250);
    loop {
        let mut position = Position::new(game);
        let [column, row] =
            [game.width(), game.height()].map(|size| dice.random_range(1..size - 1));
        let spread = dice.random_range(2..=5);
        let is_near =
            |cell: &Cell| cell.column().abs_diff(column).max(cell.row().abs_diff(row)) <= spread;
        let near: Vec<Cell> = game.cells().filter(is_near).collect();
        let count = dice.random_range(1..=8);
        let all_legal = near.sample(dice, count).all(|&cell| position.play(cell).is_ok());
        let lead = engine.best_move(&position, &glance).map_or(1.0, |best| best.score.abs());
        if all_legal && lead < dice.random_range(0.2..0.9) {
            return position;
        }
    }
}
