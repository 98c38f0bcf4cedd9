//! Helpers shared by the library's tests.

use inarow::solver::{Limits, Rating, Solution, Solver, Value};
use inarow::{Cell, Game, Position, Side, State, checker};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub type Dice = Xoshiro256PlusPlus;

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

pub fn game(name: &str) -> Game {
    name.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn position(name: &str, text: &str) -> Position {
    Position::parse(game(name), text, None).unwrap()
}

pub fn one_thread() -> Limits {
    Limits::new().with_threads(1)
}

/// The score of a game that has just been won. Each ply before that takes one off.
pub const WON: i8 = 100;

pub fn score_of(rating: Rating) -> i8 {
    match (rating.value, rating.plies) {
        (Value::Win, Some(plies)) => WON - plies as i8,
        (Value::Loss, Some(plies)) => plies as i8 - WON,
        (Value::Draw, None) => 0,
        _ => panic!("{rating:?} is not a full answer"),
    }
}

/// The rows of a table in `tests/cases`, without its header.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Games of every kind, with the extreme sizes and both sides of each change of representation.
pub fn many_games() -> impl Iterator<Item = Game> {
    let names = "2x2 2x2-square 3x3 3x3-2 3x3-2-exact 3x3-square 4x3-3 4x4 4x4-3 4x4-3-exact \
        4x4-square 8x2-8 2x8-3-exact 6x3-3 5x4-3-exact 5x5-square 7x6-4 8x8-5 8x8-2-exact 13x5-4 \
        gomoku gomoku-exact 26x2-4 2x26-3-exact 26x26 26x26-26 26x26-6-exact 26x26-square";
    names.split_whitespace().map(game).flat_map(|game| [game, game.with_misere(true)])
}

/// Calls `visit` on `position` and on everything that can follow it.
pub fn walk(position: &mut Position, visit: &mut impl FnMut(&Position)) {
    visit(position);
    for cell in position.legal_moves() {
        position.play(cell).unwrap();
        walk(position, visit);
        position.undo();
    }
}

/// The same cases in every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` asks for others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A game of any kind, begun by either side and played to its end.
pub fn whole_games() -> impl Strategy<Value = Position> {
    let starts = (select(many_games().collect::<Vec<_>>()), select(&Side::BOTH[..]));
    starts.prop_flat_map(|(game, first)| {
        prop::collection::vec(any::<Index>(), game.cell_count()).prop_map(move |choices| {
            let mut position = Position::with_first(game, first);
            for choice in choices {
                let moves: Vec<Cell> = position.legal_moves().collect();
                if !moves.is_empty() {
                    position.play(*choice.get(&moves)).unwrap();
                }
            }
            position
        })
    })
}

/// Solves with a certificate, and holds the value against the checker and the line against the rules.
pub fn proved(solver: &mut Solver, position: &Position, limits: &Limits) -> (Solution, String) {
    let mut certificate = Vec::new();
    let solution = solver.prove(position, limits, &mut certificate).unwrap();
    let certificate = String::from_utf8(certificate).unwrap();
    if solution.value == Value::Unknown {
        assert_eq!((certificate.as_str(), solution.line.len()), ("", 0));
        return (solution, certificate);
    }
    let verified = checker::verify(certificate.as_bytes());
    let verified =
        verified.unwrap_or_else(|error| panic!("{error} in {position:?}\n{certificate:.2000}"));
    assert_eq!(verified.position.grid(), position.grid());
    assert_eq!(verified.outcome, outcome(solution.value, verified.to_move), "{position:?}");
    let mut end = position.clone();
    solution.line.iter().for_each(|&cell| _ = end.play(cell).unwrap());
    assert!(solution.plies.is_none_or(|plies| plies == solution.line.len()));
    match solution.value {
        Value::Draw => assert!(solution.line.is_empty()),
        _ => assert_eq!(
            (end.state(), solution.line.first()),
            (verified.outcome, solution.best.as_ref()),
            "{position:?}"
        ),
    }
    (solution, certificate)
}

pub fn outcome(value: Value, mover: Side) -> State {
    match value {
        Value::Win => State::Won(mover),
        Value::Loss => State::Won(!mover),
        _ => State::Draw,
    }
}
