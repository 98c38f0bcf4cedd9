//! Proofs for the endless grid: they hold on larger boards, and none may lean on the edge.

use inarow::solver::{self, Solver, Value};
use inarow::{Cell, Game, Position, Side, checker};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::support::*;

fn certificate(mut solver: Solver, position: &Position, nodes: u64) -> Option<String> {
    let mut text = Vec::new();
    solver.prove(position, &one_thread().with_nodes(nodes), &mut text).unwrap();
    String::from_utf8(text).ok().filter(|text| !text.is_empty())
}

fn relabelled(certificate: &str) -> String {
    certificate.replacen("board", "unbounded board", 1)
}

fn refusal(certificate: &str) -> String {
    checker::verify(certificate.as_bytes()).unwrap_err().reason
}

/// `position` with `margin` more rows and columns on every side.
fn widened(position: &Position, margin: usize) -> Position {
    let small = position.game();
    let game =
        Game::new(small.width() + 2 * margin, small.height() + 2 * margin, small.goal()).unwrap();
    let mut grid = vec![None; game.cell_count()];
    for cell in small.cells() {
        grid[(cell.row() + margin) * game.width() + cell.column() + margin] = position.stone(cell);
    }
    Position::set_up(game, &grid, position.to_move().unwrap()).unwrap()
}

/// The same steps, as a bounded proof of the widened position.
fn moved(certificate: &str, position: &Position, margin: usize) -> String {
    let wide = widened(position, margin);
    let steps = certificate.split_whitespace().skip(7).map(|word| match word.parse::<Cell>() {
        Ok(cell) if cell != Cell::PASS => {
            Cell::new(cell.column() + margin, cell.row() + margin).unwrap().to_string()
        }
        _ => word.to_owned(),
    });
    format!(
        "inarow-certificate 2 game {} board {wide} {}",
        wide.game(),
        Vec::from_iter(steps).join(" ")
    )
}

#[test]
fn three_and_four_in_a_row_are_won_on_the_endless_grid_and_on_every_larger_board() {
    for name in ["5x5-3", "5x5-3-exact", "11x11-4", "12x11-4", "11x11-4-exact"] {
        let empty = position(name, "");
        let text = certificate(Solver::new().unbounded(), &empty, 1_000_000).expect(name);
        assert!(checker::verify(text.as_bytes()).unwrap().is_unbounded);
        for margin in 0..=7 {
            assert_eq!(
                checker::verify(moved(&text, &empty, margin).as_bytes()).map(drop),
                Ok(()),
                "{name} {margin}"
            );
        }
    }
}

#[test]
fn a_relabelled_proof_is_accepted_only_if_the_win_holds_beyond_the_edge() {
    let mut dice = dice(11);
    let (mut accepted, mut refuted) = (0, 0);
    for name in ["8x8-5", "8x8-5-exact", "9x7-5"].into_iter().cycle().take(300) {
        let game: Game = name.parse().unwrap();
        let mut grid = vec![None; game.cell_count()];
        // X in the middle, and O along one edge.
        for at in (0..game.cell_count())
            .filter(|&at| at % game.width() > 2 && at / game.width() > 1)
            .sample(&mut dice, 7)
        {
            grid[at] = Some(Side::X);
        }
        for at in (0..game.cell_count()).filter(|&at| at % game.width() < 3) {
            grid[at] =
                dice.random_bool(0.35).then(|| Side::BOTH[usize::from(dice.random_bool(0.8))]);
        }
        let Some(position) =
            Position::set_up(game, &grid, Side::X).ok().filter(|it| it.to_move().is_some())
        else {
            continue;
        };
        let bounded = certificate(Solver::only(solver::Attack::Threats), &position, 5000)
            .map(|text| relabelled(&text));
        let unbounded = certificate(Solver::new().unbounded(), &position, 5000)
            .filter(|text| text.contains("value win"));
        unbounded.iter().for_each(|text| _ = checker::verify(text.as_bytes()).unwrap());
        let wide = solver::solve(&widened(&position, 3), &one_thread().with_nodes(5000)).value;
        for text in bounded.iter().chain(&unbounded) {
            let is_accepted = checker::verify(text.as_bytes()).is_ok();
            if is_accepted {
                assert_ne!(wide, Value::Loss, "{text}");
                checker::verify(moved(text, &position, 4).as_bytes()).unwrap();
            }
            accepted += usize::from(is_accepted);
            refuted += usize::from(wide == Value::Loss);
        }
    }
    assert!(accepted > 30 && refuted > 3, "{accepted}, {refuted}");
}

#[test]
fn a_true_proof_that_leans_on_the_edge_is_refused() {
    // O's three is dead against the edge. Beyond it, two moves would beat X's double three.
    let position = position("gomoku", "d1 a1 h8 b1 i8 c1 j9 o15 j10 o13");
    let text = certificate(Solver::only(solver::Attack::Threats), &position, 10_000).unwrap();
    checker::verify(text.as_bytes()).unwrap();
    assert_eq!(refusal(&relabelled(&text)), "the board lacks what the plan needs");
    assert_eq!(certificate(Solver::new().unbounded(), &position, 10_000), None);

    let four = "inarow-certificate 2 game 7x2-5 board .XXXX../OOOOX.. to-move O value loss
                plan ( pass a1 five a1 e1 a1 : f1 five b1 f1 ) qed";
    checker::verify(four.as_bytes()).unwrap();
    assert_eq!(refusal(&relabelled(four)), "the board lacks what the plan needs");

    let small = |name| {
        relabelled(
            &certificate(Solver::new(), &crate::support::position(name, ""), 10_000).unwrap(),
        )
    };
    assert_eq!(refusal(&small("4x3-3")), "this step or case does not hold on the endless grid");
    assert!(refusal(&small("3x3")).contains("only a win"));
    assert!(
        refusal(&relabelled(include_str!("../fixtures/renju-2.proof"))).contains("without fouls")
    );
}

#[test]
fn a_line_that_leaves_the_board_is_no_five() {
    let text =
        "inarow-certificate 2 game 7x2-5 unbounded board XXX..../....XXX to-move O value loss
                plan ( pass d1 five a1 d1 d1 : d2 five d2 g2 ) qed";
    assert_eq!(refusal(text), "these are not the ends of a five through the move");
}

/// X has an open four on `row` of 25x25, and O is to move. The far case wastes a move beside it.
/// Each cell that `is_listed` has a case of its own.
pub fn far_case(row: usize, is_listed: impl Fn(Cell) -> bool) -> String {
    let game = game("25x25-5");
    let cell = |column| Cell::new(column, row).unwrap();
    let grid = game.cells().map(|at| (10..14).any(|column| at == cell(column)).then_some(Side::X));
    let position = Position::set_up(game, &Vec::from_iter(grid), Side::O).unwrap();
    let [before, first, last, after, spare] = [9, 10, 13, 14, 8].map(cell);
    let near = position.legal_moves().filter(|&at| is_listed(at));
    let near = near.map(|at| format!("{at} {}", if at == before { after } else { before }));
    format!(
        "inarow-certificate 2 game {game} unbounded board {position} to-move O value loss
         ( far {spare} ( pass {before} five {before} {last} {before} : {after} five {first} {after} ) {} ) qed",
        Vec::from_iter(near).join(" ")
    )
}

#[test]
fn a_far_case_serves_only_moves_whose_pairs_are_spare() {
    let check =
        |text: String| checker::verify(text.as_bytes()).map(drop).map_err(|invalid| invalid.reason);
    // The stones are k13 to n13, and the plan needs i13 and j13.
    for served in ["a1", "b13", "k6", "l20", "u13", "b7"] {
        assert_eq!(check(far_case(12, |at| at != cell(served))), Ok(()), "{served}");
    }
    for near in ["c13", "i7", "i13", "j13", "k7", "o13", "t13", "t19", "e7"] {
        assert_eq!(
            check(far_case(12, |at| at != cell(near))),
            Err(format!("{near} is not answered"))
        );
    }
    assert_eq!(check(far_case(6, |_| true)), Ok(()));
    assert_eq!(refusal(&far_case(5, |_| true)), "some move beyond the board is not answered");
    assert_eq!(
        refusal(&far_case(12, |_| true).replace("25x25-5", "25x25-5-exact")),
        "this game has no such case"
    );
    assert_eq!(
        refusal(&far_case(12, |_| true).replace("unbounded", "")),
        "this game has no such case"
    );
}
