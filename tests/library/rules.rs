use std::collections::HashSet;

use inarow::{Game, GameError, MoveError, Position, PositionError, Side, State};
use proptest::prelude::*;
use rand::Rng;

use crate::support::*;

#[test]
fn game_names_are_spelled_out_in_full() {
    for (typed, full) in [
        ("3x3", "3x3-3"),
        ("TicTacToe", "3x3-3"),
        ("4×4-SQUARE", "4x4-square"),
        ("gomoku", "15x15-5"),
        ("gomoku-exact", "15x15-5-exact"),
        ("7,7,5", "7x7-5"),
        ("6x5-misere-exact-4", "6x5-4-exact-misere"),
        ("26x2", "26x2-2"),
        ("\u{feff} ４ｘ４－３\r\n", "4x4-3"),
    ] {
        assert_eq!(game(typed).to_string(), full);
        assert_eq!(game(full), game(typed));
    }
}

#[test]
fn bad_game_names_give_their_cause() {
    for (typed, error) in [
        ("chess", GameError::UnknownName("chess".into())),
        ("1x3", GameError::Size),
        ("27x3", GameError::Size),
        ("99999999999999999999x3", GameError::Size),
        ("3x4-5", GameError::LineLength { longest: 4 }),
        ("3x3-1", GameError::LineLength { longest: 3 }),
        ("4x4-square-3", GameError::SquareWithLine),
        ("4x4-exact-square", GameError::SquareWithLine),
        ("4x4-3-4", GameError::RepeatedRule("4".into())),
        ("4x4-\u{1b}[2J", GameError::UnknownRule("\\u{1b}[2j".into())),
    ] {
        assert_eq!(typed.parse::<Game>(), Err(error));
    }
}

#[test]
fn positions_are_read_as_people_type_them() {
    let expected = position("3x3", "b2 a1");
    for typed in [
        "B2,A1",
        "b2a1",
        " b2;  a1\r\n",
        "\u{feff}ｂ２\u{3000}ａ１",
        "1. b2 a1",
        "O../.X./...",
        "o---x----",
        "o,b,b,b,x,b,b,b,b",
        "O _ _ / _ X _ / _ _ _",
        "0../.X./...",
        "Ｏ。。／。Ｘ。／。。。",
    ] {
        assert_eq!(position("3x3", typed), expected, "{typed}");
    }
    assert_eq!(position("3x3", " "), Position::new(Game::TIC_TAC_TOE));
    assert_eq!(position("gomoku", "h8i9j10").moves(), ["h8", "i9", "j10"].map(cell));
}

#[test]
fn a_cell_is_read_in_every_form() {
    for typed in ["c2", "C2", "c 2", "2 3", "2,3", "2, 3", "２，３", "6"] {
        assert_eq!(Game::TIC_TAC_TOE.parse_cell(typed), Ok(cell("c2")), "{typed}");
    }
    for typed in ["0", "4 4", "0 1", "d1", "a0", "a4", "a99999999999999999999999"] {
        assert!(matches!(Game::TIC_TAC_TOE.parse_cell(typed), Err(MoveError::OffBoard { .. })));
    }
    for typed in ["", "a", "hello", "1 2 3", "-1", "é1", "a1b2"] {
        assert!(matches!(Game::TIC_TAC_TOE.parse_cell(typed), Err(MoveError::NotACell(_))));
    }
    assert!(game("4x4").parse_cell("6").is_err());
}

#[test]
fn unreachable_boards_give_their_cause() {
    let refused = |name, board| Position::parse(game(name), board, None).unwrap_err();
    let first = Side::X;
    assert_eq!(refused("3x3", "XX./.../..."), PositionError::StoneCounts { x: 2, o: 0, first });
    assert_eq!(refused("3x3", "XXX/OOO/..."), PositionError::BothCompleted);
    assert_eq!(refused("3x3", "XXX/OO./O.."), PositionError::PlayedOn(Side::X));
    assert_eq!(refused("5x4-3", "XXX../OO.OO/XXX../O...."), PositionError::NoLastMove(Side::X));
    assert_eq!(refused("3x3", "XQ./.../..."), PositionError::Character('q'));
    assert!(matches!(refused("3x3", "X./..../..."), PositionError::RowLength { row: 1, .. }));
    assert!(matches!(refused("3x3", "X......."), PositionError::CellCount { found: 8, .. }));
}

#[test]
fn the_legal_3x3_boards_are_those_that_play_reaches() {
    let mut reached = HashSet::new();
    walk(&mut Position::new(Game::TIC_TAC_TOE), &mut |position| {
        _ = reached.insert(position.clone())
    });
    let legal: HashSet<_> = crate::detectors::all_3x3_grids()
        .filter_map(|grid| Position::from_grid(Game::TIC_TAC_TOE, &grid, Some(Side::X)).ok())
        .collect();
    assert_eq!(legal.len(), 5478);
    assert_eq!(legal, reached);
}

#[test]
fn one_more_o_means_that_o_began() {
    let position = position("3x3", "O../.../...");
    assert_eq!((position.first(), position.to_move()), (Side::O, Some(Side::X)));
}

#[test]
fn a_win_on_the_last_cell_is_not_a_draw() {
    assert_eq!(position("3x3", "XOO/XOX/.XO").play(cell("a3")), Ok(State::Won(Side::X)));
}

#[test]
fn lines_do_not_wrap_round_an_edge() {
    assert_eq!(position("gomoku", "m1a8n1c8o1e8a2g8b2").state(), State::Playing);
}

#[test]
fn six_wins_unless_exact() {
    let six = "a1a8b1c8c1e8e1g8f1i8d1";
    assert_eq!(position("gomoku", six).winning_cells().len(), 6);
    assert_eq!(position("gomoku-exact", six).state(), State::Playing);
}

#[test]
fn no_move_follows_a_win() {
    let mut won = position("gomoku", "a1a2b1b2c1c2d1d2e1");
    assert_eq!(won.play(cell("e2")), Err(MoveError::GameOver));
    assert_eq!(
        (won.state(), won.to_move(), won.legal_moves().len()),
        (State::Won(Side::X), None, 0)
    );
}

#[test]
fn width_and_height_are_not_mixed_up() {
    assert_eq!(position("7x6-4", "d1 a1 e2 a2 f3 a3 g4").state(), State::Won(Side::X));
}

#[test]
fn under_misere_the_winning_cells_are_the_losers() {
    let lost = position("3x3-misere", "a1 a2 b1 b2 c1");
    assert_eq!(lost.state(), State::Won(Side::O));
    assert_eq!(lost.winning_cells(), ["a1", "b1", "c1"].map(cell));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn games_of_every_kind_keep_the_invariants(mut position in whole_games()) {
        let game = position.game();
        let first = position.first();
        let symmetry = game.symmetries().last().unwrap();
        prop_assert_eq!(position.transformed(symmetry).unwrap().state(), position.state());
        while let Some(&last) = position.moves().last() {
            let reread = Position::parse(game, &position.to_string(), Some(first)).unwrap();
            prop_assert_eq!((&reread, reread.state()), (&position, position.state()));
            let after = position.clone();
            prop_assert!(position.play(last).is_err());
            prop_assert_eq!(position.undo(), Some(last));
            let free = game.cells().filter(|&cell| position.stone(cell).is_none());
            prop_assert!(position.legal_moves().eq(free));
            let mut again = position.clone();
            prop_assert_eq!((again.play(last), &again), (Ok(after.state()), &after));
        }
        prop_assert_eq!(position, Position::with_first(game, first));
    }
}

#[test]
fn random_moves_are_uniform() {
    let mut dice = dice(2);
    for start in [position("4x4", "b2 a4"), position("5x4-4", "b2 a4")] {
        let mut tally = vec![0; start.game().cell_count()];
        for _ in 0..1000 * start.free_count() {
            let mut played = start.clone();
            played.play_out(|| dice.next_u64());
            for cell in [played.moves()[2], start.random_move(|| dice.next_u64()).unwrap()] {
                tally[start.game().index(cell)] += 1;
            }
        }
        assert!(
            start.legal_moves().all(|cell| (1800..2200).contains(&tally[start.game().index(cell)]))
        );
    }
}
