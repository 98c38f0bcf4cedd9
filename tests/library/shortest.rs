//! Exact distances and kinds of attack on boards too large to search out.

use inarow::Position;
use inarow::coach::Analyst;
use inarow::engine::{Computer, Level};
use inarow::solver::{self, Attack, Solver, Value};
use rand::RngExt;

use crate::renju::crowded;
use crate::support::*;

/// The positions of seeded games between careless players, who leave many wins.
fn positions(name: &str, games: usize) -> Vec<Position> {
    let mut dice = dice(21);
    let mut all = Vec::new();
    for _ in 0..games {
        let (mut game, mut computer) =
            (position(name, ""), Computer::new(Level::Medium, dice.random()));
        while game.to_move().is_some() && game.moves().len() < 40 {
            all.push(game.clone());
            game.play(computer.choose(&game, &one_thread()).unwrap()).unwrap();
        }
    }
    all
}

#[test]
fn each_move_of_a_shortest_line_takes_one_off_the_distance() {
    let mut distances = Vec::new();
    for name in ["gomoku", "gomoku-exact", "renju"] {
        for mut position in positions(name, 2).into_iter().step_by(2) {
            let limits = one_thread().with_nodes(15_000);
            let solution = proved(&mut Solver::new().shortest(), &position, &limits).0;
            assert_eq!(solution.plies.is_none(), solution.stopped.is_some());
            let Some(plies) = solution.plies else { continue };
            distances.push(plies);
            for (&cell, left) in solution.line.iter().zip((0..plies).rev()) {
                position.play(cell).unwrap();
                assert_eq!(
                    Solver::new().shortest().solve(&position, &one_thread()).plies,
                    Some(left),
                    "{position:?}"
                );
            }
        }
    }
    assert!(
        distances.contains(&7) && distances.iter().any(|plies| plies % 2 == 0),
        "{distances:?}"
    );
}

#[test]
fn an_analysis_gives_the_distance_of_a_short_win_first() {
    let open_three = position("gomoku", "m11a1m12c1m13e1");
    let analysis = solver::analyze(&open_three, &one_thread().with_nodes(300));
    assert_eq!((analysis.rating.plies, analysis.stopped), (Some(3), Some(solver::Stop::Nodes)));

    let double_three = position("gomoku", "h8 a1 i8 a15 j9 o1 j10 o15");
    let appraisal =
        Analyst::new().lines(&double_three, 1, &one_thread().with_nodes(20_000), |_| {});
    let best = &appraisal.lines[0];
    assert_eq!(
        (appraisal.rating.plies, best.rating.plies, best.moves.len()),
        (Some(5), Some(5), 5)
    );
}

/// On 7x7 the full prover answers, and on the others the deep one.
#[test]
fn a_threat_is_any_move_that_threatens_a_win_by_fours() {
    for (name, free) in [("7x7-5", 34), ("9x9-5", 56), ("9x9-renju", 56)] {
        let mut quiet_threats = 0;
        let mut dice = dice(22);
        for mut position in (0..200).map(|_| crowded(game(name), free, 0.5, &mut dice)) {
            let winner = position.to_move().unwrap();
            let line = proved(
                &mut Solver::only(Attack::Threats),
                &position,
                &one_thread().with_nodes(10_000),
            )
            .0
            .line;
            for &cell in line.iter().take(line.len().saturating_sub(1)) {
                position.play(cell).unwrap();
                if position.to_move() == Some(!winner) {
                    let after_pass =
                        Position::set_up(position.game(), &position.grid(), winner).unwrap();
                    let fours =
                        Solver::only(Attack::Fours).shortest().solve(&after_pass, &one_thread());
                    assert_eq!(fours.value, Value::Win, "{cell} is no threat in {position:?}");
                    quiet_threats += usize::from(fours.plies > Some(3));
                }
            }
        }
        assert!(quiet_threats > 0, "{name}");
    }
}
