use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use inarow::solver::{self, CountError, Limits, Rating, Stop, Value};

use crate::support::*;

/// A rating as the tables write it: `W5`, `L4` or `D`.
pub fn code(rating: Rating) -> String {
    let letter = &format!("{:?}", rating.value)[..1];
    format!("{letter}{}", rating.plies.map_or(String::new(), |plies| plies.to_string()))
}

#[test]
fn analyze_and_solve_reproduce_the_solved_tables() {
    let tables = [include_str!("../cases/solved-3x3.tsv"), include_str!("../cases/solved.tsv")];
    let mut checked = 0;
    for row in tables.into_iter().flat_map(rows) {
        let position = position(row[0], row[1]);
        let analysis = solver::analyze(&position, &Limits::new());
        let moves = analysis.moves.iter().map(|&(cell, rating)| format!("{cell}:{}", code(rating)));
        assert_eq!(code(analysis.rating), row[2], "{position:?}");
        assert_eq!(moves.collect::<Vec<_>>().join(" "), row[3], "{position:?}");

        let solution = solver::solve(&position, &Limits::new());
        let best = analysis.moves.iter().find(|(cell, _)| Some(*cell) == solution.best).unwrap();
        assert_eq!([solution.value, best.1.value], [analysis.rating.value; 2], "{position:?}");
        checked += 1;
    }
    assert_eq!(checked, 4520 + 700);
}

#[test]
fn a_finished_position_is_rated_for_the_side_that_would_move() {
    for (name, board, expected) in [
        ("3x3", "XXX/OO./...", "L0"),
        ("3x3-misere", "XXX/OO./...", "W0"),
        ("3x3", "XOX/XOO/OXX", "D"),
    ] {
        let analysis = solver::analyze(&position(name, board), &Limits::new());
        assert_eq!((code(analysis.rating).as_str(), analysis.moves.len()), (expected, 0));
        assert_eq!(solver::solve(&position(name, board), &Limits::new()).best, None);
    }
}

#[test]
fn a_search_that_runs_out_says_unknown() {
    let solution = solver::solve(&position("gomoku", ""), &one_thread().with_nodes(1000));
    assert_eq!(
        (solution.value, solution.best, solution.stopped),
        (Value::Unknown, None, Some(Stop::Nodes))
    );
    let stopped = |limits: Limits| solver::solve(&position("gomoku", ""), &limits).stopped;
    assert_eq!(stopped(one_thread().with_time(std::time::Duration::ZERO)), Some(Stop::Time));
    assert_eq!(stopped(one_thread().with_cancel(Arc::new(true.into()))), Some(Stop::Signal));
    // Nothing else would end this search.
    assert_eq!(stopped(one_thread().with_memory(1)), Some(Stop::Memory));
    assert_eq!(solver::solve(&position("3x3", ""), &one_thread()).stopped, None);
}

#[test]
fn count_reproduces_the_table() {
    for row in rows(include_str!("../cases/counts.tsv")) {
        let count = solver::count(game(row[0]), &Limits::new()).unwrap();
        let (positions, classes) = (count.positions.into(), count.up_to_symmetry.into());
        let numbers = [positions, classes, count.games, count.x_wins, count.o_wins, count.draws];
        assert_eq!(numbers.map(|number| number.to_string()), row[1..]);
    }
}

#[test]
fn count_refuses_what_does_not_fit() {
    let refusal =
        |name, megabytes| solver::count(game(name), &Limits::new().with_memory(megabytes));
    assert!(matches!(refusal("5x5-4", 1024), Err(CountError::Memory { megabytes: 1024, .. })));
    assert!(matches!(refusal("4x4", 8), Err(CountError::Memory { .. })));
    assert_eq!(refusal("gomoku", 1024), Err(CountError::TooLarge(game("gomoku"))));
}

#[test]
fn empty_boards_have_their_known_values_on_any_threads_and_in_any_memory() {
    // The last two rows take longer than a test should.
    for row in rows(include_str!("../cases/empty-boards.tsv")).take(16) {
        for limits in [Limits::new().with_threads(2), one_thread().with_memory(1)] {
            let value = solver::solve(&position(row[0], ""), &limits).value;
            assert_eq!(format!("{value:?}").to_lowercase(), row[1], "{}", row[0]);
        }
    }
}

/// A change that moves one of these has changed the search, and docs/solver.md with it.
#[test]
fn one_thread_searches_exactly_these_positions() {
    for (name, nodes) in [
        ("3x3", 97),
        ("5x5-4", 1574),
        ("6x6-4", 524),
        ("7x4-4", 76_525),
        ("7x7-5", 8857),
        ("5x5-4-exact", 1804),
        ("4x4-3-misere", 14_578),
    ] {
        assert_eq!(solver::solve(&position(name, ""), &one_thread()).nodes, nodes, "{name}");
    }
    for (name, moves, nodes) in [
        ("9x9-4", "e5", 347),
        ("gomoku", "h8 a8 h7 o8", 8505),
        ("gomoku-exact", "j7f10g8g10g7f9g6g9", 2804),
        ("renju", "h8 a1 i8 a3 h9 o15", 399),
    ] {
        assert_eq!(solver::solve(&position(name, moves), &one_thread()).nodes, nodes, "{name}");
    }
    assert_eq!(solver::analyze(&position("5x4-4", "b2"), &one_thread()).nodes, 8480);
}

#[test]
fn forced_wins_on_a_big_board_are_proved_and_survive_the_forced_reply() {
    for row in rows(include_str!("../cases/forced-wins.tsv")) {
        let (mut position, limits) = (position(row[0], row[1]), one_thread().with_nodes(100_000));
        let winner = position.to_move();
        while let Some(mover) = position.to_move() {
            let solution = solver::solve(&position, &limits);
            assert_eq!(
                solution.value,
                if Some(mover) == winner { Value::Win } else { Value::Loss }
            );
            position.play(solution.best.unwrap()).unwrap();
        }
        assert_eq!(Some(position.state()), winner.map(inarow::State::Won));
    }
}

#[test]
fn a_search_reports_progress_and_can_be_cancelled() {
    let flag = Arc::new(AtomicBool::new(false));
    let limits = Limits::new().with_cancel(flag.clone()).with_progress(move |progress| {
        assert!(progress.nodes > 0 && (0.0..=1.0).contains(&progress.share));
        flag.store(true, Ordering::Relaxed);
    });
    assert_eq!(solver::solve(&position("9x9-5", ""), &limits).value, Value::Unknown);
}
