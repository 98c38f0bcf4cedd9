//! Renju's pass: in the rules, in records, and for the engine and the coach.

use inarow::engine::{Computer, Engine, Level};
use inarow::record::{self, Format, Record, Warning};
use inarow::solver::{self, Solver, Value};
use inarow::{Cell, Game, MoveError, Position, PositionError, Side, State, coach};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::renju::crowded;
use crate::support::*;

/// After c2, X's only block is the last free cell, and an overline.
fn last_cell_foul() -> Position {
    Position::parse_set_up(game("7x5-renju"), "XXOXOOX/OX.XOXO/XOOXXOX/OXOOXXO/XX.XXXO", Side::O)
        .unwrap()
}

fn with_only_a_foul_to_come() -> Position {
    Position::parse_set_up(game("7x2-renju"), "XXX.XXX/OOXOOX.", Side::O).unwrap()
}

#[test]
fn a_pass_is_a_move_from_the_fourth_on_and_two_in_a_row_draw() {
    let refusal = |name, moves| Position::parse(game(name), moves, None).unwrap_err();
    assert_eq!(
        refusal("renju", "h8 h9 pass"),
        PositionError::Move { number: 3, cause: MoveError::NoPass }
    );
    assert_eq!(
        refusal("gomoku", "h8 h9 i9 pass"),
        PositionError::Move { number: 4, cause: MoveError::NoPass }
    );
    for text in ["h8 h9 i9 pass j10", "h8h9i9passj10", "1.h8 2.h9 3.i9 4.PASS 5.j10"] {
        let mut game = position("renju", text);
        assert_eq!(
            (game.stone(cell("j10")), game.free_count(), game.first()),
            (Some(Side::X), 221, Side::X)
        );
        assert!(game.legal_moves().all(|cell| cell != Cell::PASS));
        assert_eq!(
            [game.play(Cell::PASS), game.play(Cell::PASS)],
            [Ok(State::Playing), Ok(State::Draw)]
        );
        assert_eq!((game.undo(), game.state()), (Some(Cell::PASS), State::Playing));
        assert_ne!(game, Position::set_up(Game::RENJU, &game.grid(), Side::X).unwrap());
        assert_eq!(game.after_moves(3), position("renju", "h8 h9 i9"));
    }
}

#[test]
fn black_with_only_fouls_left_passes_by_itself_whether_or_not_that_is_played() {
    for moves in ["g2 d1", "g2 pass d1"] {
        let mut game = with_only_a_foul_to_come();
        let mut earlier = Vec::new();
        for name in moves.split(' ') {
            assert_eq!(game.to_move(), Some(Side::O));
            earlier.push(game.clone());
            game.play(cell(name)).unwrap();
        }
        assert_eq!(
            (game.state(), game.moves()),
            (State::Draw, &["g2", "pass", "d1"].map(cell)[..])
        );
        (0..=3).for_each(|count| assert_eq!(game.after_moves(count).moves().len(), count));
        for before in earlier.iter().rev() {
            game.undo();
            assert_eq!((&game, game.moves()), (before, before.moves()));
        }
    }
}

#[test]
fn the_tables_are_right_with_their_distances() {
    for row in rows(include_str!("../cases/renju-passing.tsv"))
        .chain(rows(include_str!("../cases/renju-solved.tsv")))
    {
        let position = position(row[0], row[1]);
        let analysis = solver::analyze(&position, &one_thread());
        let moves = analysis
            .moves
            .iter()
            .map(|&(cell, rating)| format!("{cell}:{}", crate::solver::code(rating)));
        assert_eq!(
            [crate::solver::code(analysis.rating), Vec::from_iter(moves).join(" ")],
            row[2..4],
            "{position:?}"
        );
        let solution = proved(&mut Solver::new().shortest(), &position, &one_thread()).0;
        assert_eq!(
            (solution.value, solution.plies),
            (analysis.rating.value, analysis.rating.plies)
        );
    }
}

#[test]
fn a_four_wins_if_its_block_is_the_last_cell_and_a_foul() {
    let position = last_cell_foul();
    let solution = proved(&mut Solver::new().shortest(), &position, &one_thread()).0;
    assert_eq!(
        (solution.value, &solution.line[..]),
        (Value::Win, &["c2", "pass", "c5"].map(cell)[..])
    );
    let limits = one_thread().with_nodes(1000);
    let estimate = Engine::new().best_move(&position, &limits).unwrap();
    assert!(estimate.cell == cell("c2") && estimate.score > 0.99, "{estimate:?}");
    let comment = coach::explain(&position, cell("c2"), &limits).unwrap();
    assert_eq!((comment.verdict, comment.rating.plies), (coach::Verdict::Best, Some(3)));
}

#[test]
fn a_losing_computer_answers_a_pass_with_a_pass() {
    let position = position("renju", "h8 a1 i8 a3 j8 a5 k8 a7 pass");
    assert_eq!(
        Computer::new(Level::Best, 1).choose(&position, &one_thread().with_nodes(3000)),
        Some(Cell::PASS)
    );
}

#[test]
fn games_with_passes_are_saved_reviewed_and_analysed() {
    let mut dice = dice(15);
    let limits = one_thread().with_nodes(300);
    for round in 0..24 {
        let mut game = if round % 4 == 0 {
            position("9x9-renju", "e5 e4 d5")
        } else {
            crowded(game("7x7-renju"), 12, 0.8, &mut dice)
        };
        while game.to_move().is_some() && game.moves().len() < 16 {
            let mut computer = Computer::new(*Level::ALL.choose(&mut dice).unwrap(), dice.random());
            let cell = if dice.random_ratio(1, 4) {
                Cell::PASS
            } else {
                computer.choose(&game, &limits).unwrap()
            };
            assert!(!coach::Analyst::new().lines(&game, 2, &limits, |_| {}).lines.is_empty());
            assert_eq!(coach::explain(&game, cell, &limits).unwrap().cell, cell);
            game.play(cell).unwrap();
        }
        assert_eq!(coach::review(&game, &limits).comments.len(), game.moves().len());
        let record = Record::new(game.clone());
        for format in [Format::Sgf, Format::Moves]
            .into_iter()
            .filter(|&format| format == Format::Sgf || round % 4 == 0)
        {
            let text = record.write(format).unwrap();
            let (read, _) = record::read(&text, Some(game.game()), None).next().unwrap().unwrap();
            assert_eq!(
                (read.position.moves(), read.position.state()),
                (game.moves(), game.state()),
                "{text}"
            );
        }
    }
}

#[test]
fn passes_that_editors_write_as_padding_are_no_moves() {
    for (nodes, moves, warnings) in [
        (";B[hh];W[hi];B[ii];W[];B[jj]", "h8 h9 i9 pass j10", vec![]),
        (";B[hh];W[hi];B[ii];W[tt];B[]", "h8 h9 i9 pass pass", vec![]),
        (";B[hh];W[hi];B[ii];W[];B[];W[jj]", "h8 h9 i9 j10", vec![]),
        ("AB[aa][bb]AW[cc][dd];B[];W[jj]", "j10", vec![]),
        (";B[hh];W[];B[ii]", "h8", vec![Warning::Pass(2)]),
        (
            ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea];W[]",
            "a1 a2 b1 b2 c1 c2 d1 d2 e1",
            vec![],
        ),
    ] {
        let read = record::read(&format!("(;GM[4]SZ[15]RU[Renju]{nodes})"), None, None)
            .next()
            .unwrap()
            .unwrap();
        assert_eq!(
            (read.0.position.moves(), read.1),
            (&Vec::from_iter(moves.split(' ').map(cell))[..], warnings)
        );
    }
}

#[test]
fn after_a_pass_the_coach_prefers_the_drawing_pass_to_a_hopeless_block() {
    let review = |last: &str| {
        let moves = format!("h8 a1 i8 a3 j8 a5 g8 o1 pass {last}");
        let game = Position::parse(Game::RENJU, &moves, None).unwrap();
        coach::review(&game, &solver::Limits::new().with_nodes(2000)).comments.remove(9)
    };
    let (block, pass) = (review("f8"), review("pass"));
    assert_eq!((block.verdict, block.better.unwrap().0), (coach::Verdict::Mistake, Cell::PASS));
    assert_eq!((pass.verdict, pass.reasons), (coach::Verdict::Best, Vec::new()));
}
