//! The deep prover against the full search, on boards small enough for both.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Stores;
use super::plane::{self, NARROW, WIDE};
use crate::evaluator::board;
use crate::search::{Limits, SearchControl};
use crate::solver::certificate::Text;
use crate::solver::question::{Method, NO_BUDGET, Proof, Prover, Question};
use crate::solver::{self, Value};
use crate::{Position, Side, State, checker};

/// Checks the line and the certificate of the win that `deep` has just proved, and gives the latter.
fn checked(deep: &dyn Prover, position: &Position, hero: Side) -> String {
    let limits = Limits::new();
    let control = &SearchControl::new(&limits);
    let value = if position.turn() == hero { Value::Win } else { Value::Loss };
    let proof =
        Proof { value, best: position.game().centre(), method: Method::Full, is_deep: true };
    let mut certificate = Vec::new();
    let mut text = Text::begin(&mut certificate, position, value).unwrap();
    deep.certify(position, proof, &mut text, control).and_then(|()| text.end()).unwrap();
    assert_eq!(checker::verify(&certificate[..]).map(drop), Ok(()), "{position:?}");
    let mut end = position.clone();
    deep.line(position, proof, control)
        .unwrap()
        .into_iter()
        .for_each(|cell| _ = end.play(cell).unwrap());
    assert_eq!(end.state(), State::Won(hero), "{end:?}");
    String::from_utf8(certificate).unwrap()
}

/// A set-up in which one side has most of the stones, so that wins and fouls are common.
fn lopsided(name: &str, free: usize, dice: &mut Xoshiro256PlusPlus) -> Option<Position> {
    let game: crate::Game = name.parse().unwrap();
    let share = dice.random_range(0.25..0.75);
    let mover = Side::BOTH[dice.random_range(0..2)];
    let mut position = Position::set_up(game, &vec![None; game.cell_count()], mover).ok()?;
    while position.free_count() > free {
        let side = Side::BOTH[usize::from(dice.random_bool(share))];
        let is_quiet = |&cell: &_| !position.would_complete(side, cell);
        let cell = position.empty_cells().filter(is_quiet).choose(dice)?;
        let mut grid = position.grid();
        grid[game.index(cell)] = Some(side);
        let next = Position::set_up(game, &grid, mover).ok()?;
        let makes_four = next.empty_cells().any(|cell| next.would_complete(side, cell));
        if !makes_four || dice.random_ratio(1, 40) {
            position = next;
        }
    }
    position.to_move().map(|_| position)
}

#[test]
fn every_win_by_zones_is_a_win_for_the_full_search_and_the_checker() {
    let wanted = std::env::var("POSITIONS").map_or(600, |count| count.parse().unwrap());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(4);
    let limits = Limits::new().with_threads(1).with_nodes(50_000);
    let (mut wins, mut found) = (0, 0);
    for name in ["7x7-5", "7x7-5-exact", "7x7-renju", "8x6-renju"].into_iter().cycle().take(wanted)
    {
        let Some(position) = lopsided(name, dice.random_range(8..30), &mut dice) else { continue };
        let truth = solver::solve(&position, &limits).value;
        let mut deep = super::new(position.game(), 1 << 30).unwrap();
        for (hero, value) in [(position.turn(), Value::Win), (!position.turn(), Value::Loss)] {
            wins += usize::from(truth == value);
            let control = SearchControl::new(&limits);
            if deep.prove(Question::new(&position, hero), 3000, &control).is_err() {
                continue;
            }
            assert!(truth == value || truth == Value::Unknown, "{position:?}");
            checked(&*deep, &position, hero);
            found += 1;
        }
    }
    assert!(wins > wanted / 4 && found * 10 > wins * 9, "{found} of {wins}");
}

struct Proved {
    nodes: u64,
    certificate: String,
    bytes: usize,
}

/// Proves that X wins within `bytes`.
fn proved<const N: usize>(name: &str, moves: &str, bytes: usize) -> Proved {
    let position = Position::parse(name.parse().unwrap(), moves, None).unwrap();
    let limits = Limits::new().with_threads(1).with_nodes(3_000_000);
    let control = SearchControl::new(&limits);
    let mut deep = Stores::<N> { game: position.game(), stores: Default::default(), bytes };
    let answer = deep.prove(Question::new(&position, Side::X), NO_BUDGET, &control);
    assert!(answer.is_ok(), "{position:?} is not proved");
    let certificate = checked(&deep, &position, Side::X);
    Proved { nodes: control.nodes(), certificate, bytes: deep.stores[0].bytes() }
}

#[test]
fn mirrored_defences_share_one_proof() {
    let cites_image = |certificate: &str| {
        let words: Vec<_> = certificate.split_whitespace().collect();
        words.windows(3).any(|step| step[0] == "same" && step[2] != "0")
    };
    for (name, moves) in [
        ("gomoku", "h8 a1 i9 o15 g7"),
        ("gomoku-exact", "h8 a8 g8 o8 i8"),
        ("renju", "h8 a8 g8 o8 i8"),
        ("16x13-5", "g7 a7 h7 p7 i7"),
    ] {
        assert!(cites_image(&proved::<WIDE>(name, moves, 1 << 30).certificate), "{name} {moves}");
    }
}

#[test]
fn a_proof_is_found_in_a_fraction_of_the_memory_that_it_would_fill() {
    let moves = "h8 a8 h7 o8";
    let Proved { nodes, bytes, .. } = proved::<NARROW>("gomoku", moves, 1 << 30);
    let cramped = proved::<NARROW>("gomoku", moves, bytes / 5).nodes;
    assert!(nodes < cramped && cramped < 3 * nodes, "{cramped} against {nodes}");
}

#[test]
fn chances_are_the_gaps_of_the_shapes_that_are_left() {
    fn check<const N: usize>(position: &Position) {
        let [stones, free] =
            [Some(Side::X), None].map(|stone| plane::holding::<N>(position, stone));
        let mut expected = solver::zone::Zone::EMPTY;
        for shape in position.game().shapes() {
            let cells = shape
                .cells()
                .fold(stones - stones, |set, cell| set | plane::only(board::point(cell)));
            if (cells - stones - free).is_empty() {
                expected.limit(cells & free, (cells & free).len());
            }
        }
        assert_eq!(plane::chances(stones, free).0, expected.0, "{position:?}");
    }
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(6);
    for name in ["15x16-5", "16x5-5", "26x26-5", "5x9-5"].into_iter().cycle().take(12) {
        let mut position = Position::new(name.parse().unwrap());
        while let Some(cell) = position.random_move(|| dice.random()) {
            let check =
                if plane::is_narrow(position.game()) { check::<NARROW> } else { check::<WIDE> };
            check(&position);
            position.play(cell).unwrap();
        }
    }
}
