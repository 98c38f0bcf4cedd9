//! The deep prover against the full search, on boards small enough for both.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Stores;
use super::known::Finding;
use super::plane::{NARROW, WIDE};
use super::prove::Task;
use super::state::Allowance;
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
    let proof = Proof {
        value,
        best: position.game().centre(),
        method: Method::Full,
        plies: None,
        is_deep: true,
    };
    let mut certificate = Vec::new();
    let mut text = Text::begin(&mut certificate, position, value, false).unwrap();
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
fn every_deep_win_is_a_win_for_the_full_search_and_the_checker() {
    let wanted = std::env::var("POSITIONS").map_or(600, |count| count.parse().unwrap());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(4);
    let limits = Limits::new().with_threads(1).with_nodes(50_000);
    let (mut wins, mut found) = (0, 0);
    for name in ["7x7-5", "7x7-5-exact", "7x7-renju", "8x6-renju"].into_iter().cycle().take(wanted)
    {
        let Some(position) = lopsided(name, dice.random_range(8..30), &mut dice) else { continue };
        let truth = solver::solve(&position, &limits).value;
        let mut deep = super::new(position.game(), false, 1 << 30).unwrap();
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
    let limits = Limits::new().with_threads(1).with_nodes(5_000_000);
    let control = SearchControl::new(&limits);
    let mut deep = Stores::<N>::new(position.game(), false, bytes);
    let answer = deep.prove(Question::new(&position, Side::X), NO_BUDGET, &control);
    assert!(answer.is_ok(), "{position:?} is not proved");
    let certificate = checked(&deep, &position, Side::X);
    Proved { nodes: control.nodes(), certificate, bytes: deep.stores[0].as_ref().unwrap().bytes() }
}

#[test]
fn mirrored_defences_share_one_proof() {
    for (name, moves) in [
        ("gomoku", "h8 a1 i9 o15 g7"),
        ("gomoku-exact", "h8 a8 g8 o8 i8"),
        ("renju", "h8 a8 g8 o8 i8"),
        ("16x13-5", "g7 a7 h7 p7 i7"),
    ] {
        assert!(
            proved::<WIDE>(name, moves, 1 << 30).certificate.contains("image"),
            "{name} {moves}"
        );
    }
}

#[test]
fn a_proof_is_found_in_a_fraction_of_the_memory_that_it_would_fill() {
    let moves = "h8 a1";
    let Proved { nodes, bytes, .. } = proved::<NARROW>("gomoku", moves, 1 << 30);
    let cramped = proved::<NARROW>("gomoku", moves, bytes / 3).nodes;
    assert!(nodes < cramped && cramped < 3 * nodes, "{cramped} against {nodes}");
}

#[test]
fn a_rehearsal_that_is_broken_off_anywhere_is_taken_up_again() {
    let position = Position::parse(crate::Game::GOMOKU, "h8 a8 h7 o8", None).unwrap();
    let limits = Limits::new().with_threads(1);
    let mut deep = Stores::<NARROW>::new(position.game(), false, 1 << 30);
    let control = &SearchControl::new(&limits);
    // Both of X's next stones are rehearsed, so that it then has two moves that cost nothing.
    for cell in ["g7", "i7"] {
        let after = position.after(cell.parse().unwrap());
        let question = Question::new(&after, Side::X);
        let is_rehearsed = |deep: &mut Stores<NARROW>| {
            let allowance = Allowance { nodes: 0, bytes: 0 };
            let search = Task::of(question).begin(deep.store(Side::X), allowance, control);
            matches!(search.known(), Some(Finding::Rehearsed))
        };
        while !is_rehearsed(&mut deep) {
            assert!(deep.prove(question, 500, control).is_err(), "{cell} needs no rehearsal");
        }
    }
    let question = Question::new(&position, Side::X);
    assert!((0..1000).any(|_| deep.prove(question, 2000, control).is_ok()));
    checked(&deep, &position, Side::X);
}

/// Changes a stone, or else drops or replaces a word of the steps.
fn mutated(certificate: &str, position: &Position, dice: &mut Xoshiro256PlusPlus) -> String {
    let mut words: Vec<String> = certificate.split_whitespace().map(Into::into).collect();
    for _ in 0..dice.random_range(1..4) {
        let at = dice.random_range(10..words.len());
        match dice.random_range(0..8) {
            0 => _ = words.remove(at),
            1 => words[at] = position.game().cells().choose(dice).unwrap().to_string(),
            2 => words[3] = ["7x7-5", "7x7-5-exact", "7x7-renju"][dice.random_range(0..3)].into(),
            _ => {
                let (cell, _) = words[5].match_indices(['X', 'O', '.']).choose(dice).unwrap();
                words[5].replace_range(cell..=cell, ["X", "O", "."][dice.random_range(0..3)]);
            }
        }
        words.push(String::new());
    }
    words.join(" ")
}

#[test]
fn a_plan_wins_on_every_board_on_which_the_checker_accepts_it() {
    let wanted = std::env::var("POSITIONS").map_or(240, |count| count.parse().unwrap());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(5);
    let limits = Limits::new().with_threads(1).with_nodes(50_000);
    let (mut accepted, mut refused, mut with_fouls) = (0, 0, 0);
    for name in ["7x7-5", "7x7-5-exact", "7x7-renju", "7x7-renju"].into_iter().cycle().take(wanted)
    {
        let Some(position) = lopsided(name, dice.random_range(10..28), &mut dice) else { continue };
        let mut deep = super::new(position.game(), false, 1 << 30).unwrap();
        let wins = |&hero: &Side| {
            deep.prove(Question::new(&position, hero), 3000, &SearchControl::new(&limits)).is_ok()
        };
        let Some(hero) = Side::BOTH.into_iter().find(wins) else { continue };
        let certificate = checked(&*deep, &position, hero);
        with_fouls += usize::from(certificate.contains("foul"));
        for _ in 0..40 {
            let changed = mutated(&certificate, &position, &mut dice);
            let Ok(verified) = checker::verify(changed.as_bytes()) else {
                refused += 1;
                continue;
            };
            let truth = solver::solve(&verified.position, &limits).value;
            let claim = if verified.outcome == State::Won(verified.position.next_side()) {
                Value::Win
            } else {
                Value::Loss
            };
            assert!(truth == claim || truth == Value::Unknown, "{changed}");
            accepted += 1;
        }
    }
    assert!(
        accepted > wanted && refused > 5 * wanted && with_fouls > 0,
        "{accepted}, {refused}, {with_fouls}"
    );
}
