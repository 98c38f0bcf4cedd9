//! A solver that is kept, saved and resumed.

use std::sync::{Arc, Mutex};

use inarow::solver::{self, CheckpointError, Solver, Value};

use crate::support::*;

const DEEP_WIN: &str = "j7f10g8g10g7f9g6g9";

#[test]
fn stepping_through_a_won_game_reuses_the_first_proof() {
    for (name, moves) in [("6x6-4", ""), ("gomoku", DEEP_WIN), ("renju", "h8 a1 i8 a3 h9 o15")] {
        let mut position = position(name, moves);
        let mut solver = Solver::new();
        let first = solver.solve(&position, &one_thread());
        let (mut kept, mut fresh) = (0, 0);
        for &cell in &first.line[..4] {
            position.play(cell).unwrap();
            kept += solver.solve(&position, &one_thread()).nodes;
            fresh += solver::solve(&position, &one_thread()).nodes;
        }
        assert!(kept * 4 < fresh, "{name}: {kept} against {fresh}");
    }
}

#[test]
fn a_search_that_is_saved_and_resumed_again_and_again_loses_little() {
    for (name, moves) in [("7x4-4", ""), ("4x4-misere", "a1 b2"), ("gomoku", "h8 a8 h7 o8")] {
        let position = position(name, moves);
        let unbroken = solver::solve(&position, &one_thread());
        let limits = one_thread().with_nodes(unbroken.nodes / 4);
        let mut checkpoint = Vec::new();
        let stretches = (1..9).find(|_| {
            let mut solver = Solver::new();
            if !checkpoint.is_empty() {
                solver.resume(&position, &limits, &checkpoint[..]).unwrap();
            }
            let value = proved(&mut solver, &position, &limits).0.value;
            checkpoint.clear();
            solver.save(&mut checkpoint).unwrap();
            value == unbroken.value
        });
        assert!(stretches.is_some_and(|count| count > 1), "{name}: {stretches:?}");
    }
}

#[test]
fn a_checkpoint_is_refused_for_another_position_and_when_damaged() {
    let position = position("gomoku", DEEP_WIN);
    let mut solver = Solver::new();
    solver.solve(&position, &one_thread());
    let mut saved = Vec::new();
    solver.save(&mut saved).unwrap();
    let resume = |bytes: &[u8]| Solver::new().resume(&position, &one_thread(), bytes);

    let other = Solver::new().resume(&position.after_moves(3), &one_thread(), &saved[..]);
    assert!(matches!(other, Err(CheckpointError::OtherPosition(_))));
    assert!(matches!(resume(b"(;GM[4])"), Err(CheckpointError::Foreign)));
    assert!(matches!(resume(b"inarow-checkpoint 4\n"), Err(CheckpointError::TooNew)));
    for at in (0..saved.len()).step_by(saved.len() / 200 + 1) {
        let mut changed = saved.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(resume(&changed).is_err() && resume(&saved[..at]).is_err(), "{at}");
    }
    assert!(resume(&saved).is_ok());
}

#[test]
fn every_version_of_a_checkpoint_still_saves_the_work() {
    let saved: [(_, _, &[u8], _); 4] = [
        ("5x5-4", "", include_bytes!("../fixtures/draw-1.checkpoint"), Value::Draw),
        (
            "gomoku",
            "h8 a1 i8 a3 h9 o15",
            include_bytes!("../fixtures/win-1.checkpoint"),
            Value::Win,
        ),
        ("gomoku", "h8 a8 h7 o8 h9", include_bytes!("../fixtures/win-2.checkpoint"), Value::Loss),
        ("renju", "h8 a8 h7 o8 h9", include_bytes!("../fixtures/win-3.checkpoint"), Value::Loss),
    ];
    for (name, moves, checkpoint, value) in saved {
        let position = position(name, moves);
        let mut solver = Solver::new();
        solver.resume(&position, &one_thread(), checkpoint).unwrap();
        let (solution, _) = proved(&mut solver, &position, &one_thread());
        let fresh = solver::solve(&position, &one_thread()).nodes;
        assert_eq!(solution.value, value);
        assert!(solution.nodes * 10 < fresh, "{name} {moves}: {} of {fresh}", solution.nodes);
    }
}

#[test]
fn a_checkpoint_from_before_passing_gives_the_value_with_passing() {
    let row = rows(include_str!("../cases/renju-passing.tsv")).next().unwrap();
    let (position, mut solver) = (position(row[0], row[1]), Solver::new());
    solver
        .resume(&position, &one_thread(), &include_bytes!("../fixtures/renju-2.checkpoint")[..])
        .unwrap();
    assert_eq!(proved(&mut solver, &position, &one_thread()).0.value, Value::Loss);
}

#[test]
fn progress_counts_the_moves_that_are_settled() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let limits =
        one_thread().with_progress(move |progress| log.lock().unwrap().extend(progress.settled));
    solver::solve(&position("8x4-4", ""), &limits);
    let seen = seen.lock().unwrap();
    assert!(seen.iter().all(|settled| 0 < settled.done && settled.done < settled.moves));
    let first_moves: Vec<_> = seen
        .iter()
        .filter(|settled| settled.line().is_empty())
        .map(|settled| settled.done)
        .collect();
    assert!(!seen.is_empty() && first_moves.is_sorted(), "{first_moves:?}");
}
