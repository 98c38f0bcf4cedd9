//! Deep wins on large boards. The checker is the judge, since no plain search reaches them.

use inarow::engine::{Computer, Level};
use inarow::solver::{self, Attack, Solver, Value};
use inarow::{Position, Side};
use rand::RngExt;

use crate::support::*;

#[test]
fn deep_wins_are_proved_with_certificates() {
    for row in rows(include_str!("../cases/deep-wins.tsv")) {
        let limits = one_thread().with_nodes(5_000_000);
        let (solution, _) = proved(&mut Solver::new(), &position(row[0], row[1]), &limits);
        assert_eq!(solution.value, Value::Win, "{}", row[1]);
    }
}

/// `POSITIONS=2000 cargo test --release every_rule` runs it at length.
#[test]
fn whatever_is_proved_in_games_under_every_rule_and_size_is_certified() {
    let games = std::env::var("POSITIONS").map_or(28, |count| count.parse().unwrap());
    let names =
        ["gomoku", "gomoku-exact", "renju", "9x9-renju", "16x9-5", "26x26-5-exact", "20x20-renju"];
    let mut dice = dice(8);
    let mut decided = [0; 2];
    for (name, seed) in names.into_iter().cycle().zip(0..games) {
        let mut position = position(name, "");
        let mut players = Side::BOTH.map(|side| {
            Computer::new([Level::Hard, Level::Medium][(side as usize + seed) % 2], dice.random())
        });
        let mut solver = Solver::new();
        while let Some(mover) = position.to_move().filter(|_| position.moves().len() < 60) {
            match proved(&mut solver, &position, &one_thread().with_nodes(8000)).0.value {
                Value::Win => decided[0] += 1,
                Value::Loss => decided[1] += 1,
                _ => {}
            }
            position.play(players[mover].choose(&position, &one_thread()).unwrap()).unwrap();
        }
    }
    assert!(decided.iter().all(|&count| count > 2 * games), "{decided:?}");
}

#[test]
fn only_holds_the_winner_to_its_kind_of_attack() {
    let fours = rows(include_str!("../cases/forced-wins.tsv")).next().unwrap()[1];
    for (name, moves, values) in [
        ("gomoku", fours, [Value::Win, Value::Win]),
        ("gomoku", "h8 a1 i8 a3 h9 o15", [Value::Unknown, Value::Win]),
        ("gomoku", "h8 a1 i8 a3 j8", [Value::Unknown, Value::Unknown]),
        ("3x3", "b2 b1", [Value::Win, Value::Win]),
        ("3x3", "b2 a1", [Value::Unknown, Value::Unknown]),
        ("3x3-misere", "a1", [Value::Unknown, Value::Unknown]),
    ] {
        let value = |attack| {
            proved(&mut Solver::only(attack), &position(name, moves), &one_thread()).0.value
        };
        assert_eq!([Attack::Fours, Attack::Threats].map(value), values, "{name} {moves}");
    }
}

#[test]
fn analyze_proves_the_position_before_its_moves_and_shares_what_it_learns() {
    let open_three = position("gomoku", "h12a1i12c1j12e1");
    assert_eq!(
        solver::analyze(&open_three, &one_thread().with_nodes(100)).rating.value,
        Value::Win
    );

    // O must answer X's three stones, and every far move loses to the same attack.
    let threatened = position("gomoku", "h8 a1 i8 g9 h9");
    let analysis = solver::analyze(&threatened, &one_thread().with_nodes(400_000));
    let losses = analysis.moves.iter().filter(|(_, rating)| rating.value == Value::Loss).count();
    assert!(losses > 190, "{losses}");
}

#[test]
fn a_deep_search_in_little_memory_is_still_right() {
    for row in rows(include_str!("../cases/deep-wins.tsv")).take(12) {
        let position: Position = position(row[0], row[1]);
        let (solution, _) =
            proved(&mut Solver::new(), &position, &one_thread().with_memory(1).with_nodes(300_000));
        assert!(matches!(solution.value, Value::Win | Value::Unknown));
    }
}

#[test]
fn any_number_of_threads_gives_a_proof_in_any_memory() {
    for (name, threads, megabytes) in
        [("gomoku", 2, 1024), ("renju", 3, 1024), ("gomoku-exact", 64, 1024), ("gomoku", 8, 4)]
    {
        let limits = one_thread().with_threads(threads).with_memory(megabytes);
        let (solution, _) = proved(&mut Solver::new(), &position(name, "h8 a8 i9 g7"), &limits);
        assert_eq!(solution.value, Value::Win, "{name} on {threads}");
    }
}
