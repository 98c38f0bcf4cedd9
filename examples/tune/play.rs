//! Self-play. A game is a line: its name, then `played:best:score` for each move. An opening
//! move, which nobody judged, is just `played`.

use std::error::Error;
use std::io::Write;
use std::time::Instant;

use inarow::engine::{Computer, Engine, Level};
use inarow::solver::Limits;
use inarow::{Cell, Game, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Dice;

/// A search meets many poor moves, so the network must see what follows them.
const STRAYING: f64 = 0.06;
const LONGEST_GAME: usize = 120;

pub fn run(seed: u64, seconds: u64, nodes: u64) -> Result<(), Box<dyn Error>> {
    let (mut dice, mut engine) = (Dice::seed_from_u64(seed), Engine::new());
    let limits = Limits::new().with_threads(1).with_nodes(nodes.max(200));
    let mut stray = Computer::new(Level::Medium, seed);
    let started = Instant::now();
    while started.elapsed().as_secs() < seconds {
        let game: Game = if dice.random_ratio(1, 8) { "20x20".parse()? } else { Game::GOMOKU };
        let mut position = opening(game, &mut engine, &mut dice);
        let mut words: Vec<String> = position.moves().iter().map(Cell::to_string).collect();
        while let Some(best) =
            engine.best_move(&position, &limits).filter(|_| words.len() < LONGEST_GAME)
        {
            let mut glance = || stray.choose(&position, &limits).unwrap_or(best.cell);
            let cell = if nodes == 0 { glance() } else { best.cell };
            let played =
                if best.score.abs() < 0.99 && dice.random_bool(STRAYING) { glance() } else { cell };
            words.push(format!("{played}:{cell}:{:.3}", best.score));
            position.play(played)?;
        }
        writeln!(std::io::stdout(), "{game} {}", words.join(" "))?;
    }
    Ok(())
}

/// A few stones scattered round a random point, in a position that is not already decided.
fn opening(game: Game, engine: &mut Engine, dice: &mut Dice) -> Position {
    let glance = Limits::new().with_threads(1).with_nodes(300);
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
        if all_legal && lead < dice.random_range(0.2..0.8) {
            return position;
        }
    }
}
