//! The solver, its lines and its certificates against a plain search that prunes nothing.
//!
//! `POSITIONS=1000000 cargo test --release differential -- --nocapture` runs it at length.

use inarow::solver::{self, Limits, Solver};
use inarow::{Cell, Game, Position, State};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::support::*;

/// Minimax over the free cells of one position, remembering each position's score.
struct Plain {
    cells: Vec<Cell>,
    /// Indexed in base 3, with a digit for each cell.
    scores: Vec<Option<i8>>,
}

impl Plain {
    fn new(position: &Position) -> Plain {
        let cells: Vec<Cell> = position.legal_moves().collect();
        Plain { scores: vec![None; 3_usize.pow(cells.len() as u32)], cells }
    }

    fn index(&self, position: &Position) -> usize {
        let digit = |cell| position.stone(cell).map_or(0, |side| side as usize + 1);
        self.cells.iter().rfold(0, |index, &cell| index * 3 + digit(cell))
    }

    /// The score of `cell` for the side that plays it.
    fn score_move(&mut self, position: &mut Position, index: usize, at: usize) -> Option<i8> {
        let (mover, place) = (position.to_move()?, 3_usize.pow(at as u32));
        let next = index + place * (mover as usize + 1);
        if !(index / place).is_multiple_of(3) {
            return None;
        }
        if self.scores[next].is_none() {
            let score = match position.play(self.cells[at]).unwrap() {
                State::Won(winner) if winner == mover => WON,
                State::Won(_) => -WON,
                State::Draw => 0,
                State::Playing => -self.score(position, next),
            };
            position.undo();
            self.scores[next] = Some(score - score.signum());
        }
        self.scores[next]
    }

    fn score(&mut self, position: &mut Position, index: usize) -> i8 {
        (0..self.cells.len()).filter_map(|at| self.score_move(position, index, at)).max().unwrap()
    }
}

/// A game with about `free` cells left, lying close together and with few threats on them.
fn late_position(game: Game, free: usize, dice: &mut Dice) -> Position {
    let mut cells: Vec<Cell> = game.cells().collect();
    cells.shuffle(dice);
    let centre = cells[0];
    let distance =
        |cell: &Cell| cell.row().abs_diff(centre.row()) + cell.column().abs_diff(centre.column());
    cells.sort_by_cached_key(|cell| distance(cell) + dice.random_range(0..4));
    let mut to_fill = cells.split_off(free.min(cells.len()));
    to_fill.shuffle(dice);
    let mut position = Position::new(game);
    while let Some(mover) = position.to_move() {
        let mut harm = |cell: Cell| {
            let ends = position.play(cell) != Ok(State::Playing);
            let threatens = cells.iter().any(|&free| position.would_complete(mover, free));
            position.undo();
            u8::from(ends) * 2 + u8::from(threatens)
        };
        let Some(at) = (0..to_fill.len().min(6)).min_by_key(|&at| harm(to_fill[at])) else { break };
        position.play(to_fill.swap_remove(at)).unwrap();
    }
    position
}

fn check(plain: &mut Plain, position: &mut Position, kept: &mut Solver, limits: &Limits) {
    let index = plain.index(position);
    let expected: Vec<_> = (0..plain.cells.len())
        .filter_map(|at| Some((plain.cells[at], plain.score_move(position, index, at)?)))
        .collect();
    let best = plain.score(position, index);

    let analysis = solver::analyze(position, limits);
    let found: Vec<_> =
        analysis.moves.iter().map(|&(cell, rating)| (cell, score_of(rating))).collect();
    assert_eq!((score_of(analysis.rating), &found), (best, &expected), "{position:?}");
    let shortest = Solver::new().shortest().solve(position, limits);
    let first = expected.iter().find(|(cell, _)| Some(*cell) == shortest.best).unwrap().1;
    let plies = analysis.rating.plies;
    assert_eq!(
        (shortest.plies, shortest.line.len(), first),
        (plies, plies.unwrap_or(0), best),
        "{position:?}"
    );
    let solution = proved(kept, position, limits).0;
    let score = expected.iter().find(|(cell, _)| Some(*cell) == solution.best).unwrap().1;
    assert_eq!(
        (solution.value, score.signum()),
        (analysis.rating.value, best.signum()),
        "{position:?}"
    );
}

#[test]
fn values_and_distances_match_a_plain_search() {
    let wanted = std::env::var("POSITIONS").map_or(6000, |count| count.parse().unwrap());
    let names = "4x3-3 4x4 4x4-3 4x4-square 5x4-4 5x5-4 5x5-square 7x3-3 2x7-3 6x2-2 6x6-4 7x4-4 \
        7x7-5 9x8-5 13x6-5 12x12-6 4x4-3-exact 6x3-3-exact 5x5-3-exact 6x2-2-exact 7x5-4-exact 9x8-4-exact";
    let games: Vec<Game> = names.split_whitespace().map(game).collect();
    let all_limits = [one_thread(), Limits::new().with_threads(2), one_thread().with_memory(1)];
    let mut dice = dice(2024);
    let mut checked = 0;
    let mut kept = Solver::new();
    while checked < wanted {
        let game = games.choose(&mut dice).unwrap().with_misere(dice.random_ratio(1, 5));
        let start = late_position(game, dice.random_range(9..=12), &mut dice);
        if start.to_move().is_none() {
            continue;
        }
        let mut plain = Plain::new(&start);
        let mut seen = std::collections::HashSet::new();
        for _ in 0..80 {
            let mut position = start.clone();
            for _ in 0..dice.random_range(0..5) {
                position.random_move(|| dice.random()).map(|cell| position.play(cell));
            }
            if position.to_move().is_some() && seen.insert(plain.index(&position)) {
                check(&mut plain, &mut position, &mut kept, all_limits.choose(&mut dice).unwrap());
                checked += 1;
            }
        }
    }
    println!("{checked} positions agree");
}
