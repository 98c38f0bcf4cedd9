//! Certificates: the solver's are accepted, and no changed one proves anything false.

use std::io::Cursor;

use inarow::solver::{self, Limits, Solver, Value};
use inarow::{Cell, Goal, Position, checker};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::renju::crowded;
use crate::support::*;

fn refusal(certificate: &str) -> String {
    checker::verify(certificate.as_bytes()).unwrap_err().reason
}

fn about(game: &str, board: &str, mover: &str, value: &str, steps: &str) -> String {
    format!(
        "inarow-certificate 2 game {game} board {board} to-move {mover} value {value} {steps} qed"
    )
}

#[test]
fn empty_boards_have_certificates_on_any_threads_and_in_any_memory() {
    // The last three rows take longer than a test should.
    for row in rows(include_str!("../cases/empty-boards.tsv")).take(15) {
        for limits in [Limits::new().with_threads(2), one_thread().with_memory(1)] {
            let (solution, _) = proved(&mut Solver::new(), &position(row[0], ""), &limits);
            assert_eq!(format!("{:?}", solution.value).to_lowercase(), row[1], "{}", row[0]);
        }
    }
}

#[test]
fn solved_positions_and_finished_games_have_certificates() {
    let tables = [include_str!("../cases/solved.tsv"), include_str!("../cases/renju-solved.tsv")];
    for row in tables.into_iter().flat_map(rows) {
        let (solution, _) = proved(&mut Solver::new(), &position(row[0], row[1]), &one_thread());
        assert_eq!(format!("{:?}", solution.value)[..1], row[2][..1]);
    }
    for (name, board, value) in [
        ("3x3", "XXX/OO./...", Value::Loss),
        ("3x3-misere", "XXX/OO./...", Value::Win),
        ("3x3", "XOX/XOO/OXX", Value::Draw),
    ] {
        assert_eq!(
            proved(&mut Solver::new(), &position(name, board), &one_thread()).0.value,
            value
        );
    }
}

#[test]
fn parts_of_every_kind_join_into_one_certificate() {
    fn joined(start: &Position, splits: usize) -> Vec<u8> {
        let mut text = Vec::new();
        let first = Solver::new().prove(start, &one_thread(), &mut text).unwrap().best.unwrap();
        if splits > 0 {
            let mut after = start.clone();
            after.play(first).unwrap();
            let parts = solver::replies(&after)
                .into_iter()
                .map(|(_, part)| Ok(Cursor::new(joined(&part, splits - 1))));
            text.clear();
            solver::join(start, first, parts, &mut text).unwrap();
        }
        text
    }
    for (name, moves, splits) in [
        ("4x3-3", "", 3),
        ("5x5-3-exact", "", 2),
        ("6x5-4", "", 1),
        ("7x7-4", "", 1),
        ("9x9-5", "e5 a5 d5 i5 f4 a1 f6 a9", 2),
        ("9x9-renju", "e5 a5 d5 i5 f4 a1 f6 a9", 1),
    ] {
        let start = position(name, moves);
        let verified = checker::verify(&joined(&start, splits)[..])
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(verified.position.grid(), start.grid());
    }
    let draw = proved(&mut Solver::new(), &position("3x3", "b2 a1"), &one_thread()).1;
    let parts = std::iter::repeat_with(|| Ok(draw.as_bytes()));
    assert!(solver::join(&position("3x3", ""), cell("b2"), parts, Vec::new()).is_err());
}

#[test]
fn every_version_of_the_format_is_accepted() {
    for (text, outcome, assumes_no_passing) in [
        (include_str!("../fixtures/draw-1.proof"), "Draw", false),
        (include_str!("../fixtures/win-1.proof"), "Won(X)", false),
        (include_str!("../fixtures/renju-1.proof"), "Draw", true),
        (include_str!("../fixtures/renju-2.proof"), "Won(O)", false),
        (include_str!("../fixtures/plan-2.proof"), "Won(X)", false),
        (include_str!("../fixtures/unbounded-2.proof"), "Won(X)", false),
    ] {
        let verified = checker::verify(text.as_bytes()).unwrap();
        assert_eq!(
            (format!("{:?}", verified.outcome), verified.assumes_no_passing),
            (outcome.into(), assumes_no_passing)
        );
    }
    // This is the position of renju-2.proof, which is drawn only if nobody may pass.
    let relabelled = include_str!("../fixtures/renju-1.proof").replacen('1', "2", 1);
    assert_eq!(refusal(&relabelled), "the game is not drawn");
}

/// Changes a word, a stone, the rules or the value, or drops, repeats or swaps some words.
fn mutate(words: &mut Vec<String>, cells: &[Cell], dice: &mut Dice) {
    let at = dice.random_range(10..words.len());
    let until = (at + dice.random_range(1..12)).min(words.len());
    let signs =
        ["(", ")", "{", "}", "[", "]", "pass", "as", "same", "without", "twins", "stuck", "0", "1"];
    match dice.random_range(0..12) {
        0 => words[at] = cells.choose(dice).unwrap().to_string(),
        1 => words[at] = (*signs.choose(dice).unwrap()).into(),
        2 if words.len() > 24 => _ = words.drain(at..until),
        3 => _ = words.splice(at..at, words[at..until].to_vec()),
        4 => words.swap(at, until - 1),
        5 => words[9] = (*["win", "loss", "draw"].choose(dice).unwrap()).into(),
        6 => {
            words[7] =
                (*["X", "O", "X", "O", "X-after-pass", "O-after-pass"].choose(dice).unwrap()).into()
        }
        7 => words[3] += *["-exact", "-misere", "-renju"].choose(dice).unwrap(),
        8 => words[3] = words[3].replace("-exact", "").replace("-misere", "").replace("-renju", ""),
        _ => {
            let mut board: Vec<char> = words[5].chars().collect();
            let at = dice.random_range(0..board.len());
            board[at] = if board[at] == '/' { '/' } else { *['X', 'O', '.'].choose(dice).unwrap() };
            words[5] = board.into_iter().collect();
        }
    }
}

/// `POSITIONS=50000 cargo test --release changed_certificate` runs it at length.
#[test]
fn a_changed_certificate_that_is_accepted_is_still_true() {
    let wanted = std::env::var("POSITIONS").map_or(300, |count| count.parse().unwrap());
    let names = "3x3 4x3-3 4x4 4x4-square 5x4-4 5x5-4 6x5-4 4x4-3-exact 6x4-4-exact 3x3-misere 4x3-3-misere 6x6-5 6x6-5-renju 7x5-renju";
    let games: Vec<_> = names.split(' ').map(game).collect();
    let mut dice = dice(5);
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..wanted {
        let mut position = Position::new(*games.choose(&mut dice).unwrap());
        let free = dice.random_range(6..19);
        while position.free_count() > free && position.to_move().is_some() {
            position.play(position.random_move(|| dice.random()).unwrap()).unwrap();
        }
        if position.game().goal() == Goal::Renju && dice.random_bool(0.7) {
            position = crowded(position.game(), free / 2, 0.8, &mut dice);
            _ = dice.random_ratio(1, 5) && position.play(Cell::PASS).is_ok();
        }
        let cells: Vec<_> = position.game().cells().collect();
        let (_, certificate) = proved(&mut Solver::new(), &position, &one_thread());
        for _ in 0..60 {
            let mut words: Vec<String> = certificate.split_whitespace().map(Into::into).collect();
            (0..dice.random_range(1..4)).for_each(|_| mutate(&mut words, &cells, &mut dice));
            let changed = words.join(" ");
            match checker::verify(changed.as_bytes()) {
                Err(_) => refused += 1,
                Ok(verified) => {
                    let value = solver::solve(&verified.position, &one_thread()).value;
                    assert_eq!(
                        verified.outcome,
                        outcome(value, verified.position.to_move().unwrap_or(verified.to_move)),
                        "{changed}"
                    );
                    accepted += 1;
                }
            }
        }
    }
    assert!(accepted > wanted && refused > 10 * wanted, "{accepted} accepted, {refused} refused");
}

#[test]
fn each_kind_of_step_refuses_what_its_argument_does_not_cover() {
    let fork = "XO./.X./..O";
    let no_pass = "no pass can be made here, or the rival would draw by passing too";
    let open_four = "plan ( pass a1 five a1 e1 a1 : f1 five b1 f1 )";
    assert!(
        checker::verify(about("7x2-5", ".XXXX../OXOXOXO", "O", "loss", open_four).as_bytes())
            .is_ok()
    );
    for (certificate, reason) in [
        (about("3x3-3", fork, "X", "win", "a3 ( pass a2 )"), "a2 is not answered"),
        (about("3x3-3", fork, "X", "win", "a3 ( as a2 c1 )"), "c1 is not answered"),
        (about("3x3-3", "OO./XX./...", "O", "loss", "( pass c2 )"), "c1 is not answered"),
        (
            about("3x3-3", "OO./XX./...", "O", "loss", "( pass c2 c1 c2 )"),
            "the rival's move completes a shape",
        ),
        (about("3x3-3", ".../.../...", "X", "draw", "[ ] [ ]"), "the potential is too high"),
        (about("3x3-3", ".../.../...", "X", "draw", "[ a1 b1 b1 c1 ]"), "the pairs overlap"),
        (about("3x3-3", ".../.../...", "X", "win", "[ ]"), "blocking proves nothing here"),
        (about("3x3-3", ".../.../...", "X", "draw", "twins a1 b2 [ ]"), "the cells are not twins"),
        (
            about(
                "6x2-5",
                "....../......",
                "X",
                "loss",
                "twins b1 c1 twins d1 e1 plan ( pass a1 five a1 e1 a1 : f1 five b1 f1 )",
            ),
            "the board lacks what the plan needs",
        ),
        (about("3x3-3", fork, "X", "win", "stuck"), "the game is not drawn"),
        (about("3x3-3", "XXO/.O./...", "X", "win", "without c1 c1"), "the stone lies in the zone"),
        (
            about("3x3-3", "XOX/XOO/OX.", "X", "win", "c3 ( )"),
            "the rival has no move, which is a draw",
        ),
        (about("3x3-3-misere", "XX./OO./...", "X", "win", "c1"), "the move loses"),
        (about("3x3-3-misere", fork, "O", "loss", "( pass a2 )"), "this game has no such case"),
        (about("7x2-5-renju", "XXX.XX./OO.O.OO", "X", "win", "d1"), "the move is a foul"),
        (about("3x3-3", "XXX/OO./...", "O", "draw", ""), "the game has ended otherwise"),
        (about("3x3-3", "XXX/OOO/...", "X", "loss", ""), "the board is no position of this game"),
        (about("3x3-3", "XXX/OO./...", "X", "win", ""), "the board is no position of this game"),
        (
            about("7x2-3-exact", "OOOO.../XX.OXOX", "X", "win", "without a1 c2"),
            "without that stone the rival would have won",
        ),
        (
            about("3x3-3", fork, "X", "win", "a+3 ( pass a2 pass c1 )"),
            "expected a step, or a cell that can be named here",
        ),
        (
            about("3x3-3", fork, "X", "win", "a03 ( pass a2 pass c1 )"),
            "expected a step, or a cell that can be named here",
        ),
        (
            about("7x2-renju", ".XXXX../OXOXOXO", "O", "loss", "( a1 f1 f1 a1 g1 a1 )"),
            "the rival's pass is not answered",
        ),
        (about("7x2-renju", ".XXXX../OXOXOXO", "X", "win", "pass ( pass a1 pass f1 )"), no_pass),
        (
            about("7x2-renju", ".XXXX../OXOXOXO", "O-after-pass", "loss", "( pass a1 pass f1 )"),
            no_pass,
        ),
        (
            about("7x2-5", ".XXXX../OOOO.XX", "O", "loss", open_four),
            "the board lacks what the plan needs",
        ),
        (
            about("7x2-5-exact", ".XXXX.X/OXOXOXO", "O", "loss", open_four),
            "the board lacks what the plan needs",
        ),
        (
            about("7x2-5", ".XXXX../OXOXOXO", "O", "loss", "plan ( pass a1 five a1 e1 )"),
            "a1 is not answered",
        ),
        (
            about("7x2-5", ".XXXX../OXOXOXO", "O", "loss", "plan ( pass a1 five b1 f1 )"),
            "these are not the ends of a five through the move",
        ),
        (
            about(
                "7x2-5",
                ".XXXX../OXOXOXO",
                "O",
                "loss",
                "plan ( pass a1 five a1 e1 a1 : a1 five a1 e1 )",
            ),
            "the plan puts a stone where its own next part allows none",
        ),
        (
            about(
                "7x2-renju",
                ".OOOOXX/XOXOXOX",
                "X",
                "loss",
                "plan ( pass a1 five a1 e1 a1 : foul [ / ] )",
            ),
            "the move is no foul",
        ),
    ] {
        assert_eq!(refusal(&certificate), reason, "{certificate}");
    }
}

#[test]
fn a_cycle_a_cut_and_a_huge_count_are_refused_at_once() {
    let start = |steps: &str| about("3x3-3", ".../.../...", "X", "win", steps);
    assert_eq!(refusal(&start("b2 { a1 c3 same 0 0 }")), "expected the number of an earlier lemma");
    assert_eq!(
        refusal(&start("b2 same 99999999999999999999999 0")),
        "expected the number of an earlier lemma"
    );
    assert_eq!(refusal("inarow-certificate 3"), "this version of the format needs a newer inarow");
    assert_eq!(refusal("(;GM[4])"), "this is not an inarow certificate");
    let whole = proved(&mut Solver::new(), &position("4x3-3", ""), &one_thread()).1;
    for end in 0..whole.trim_end().len() {
        assert!(checker::verify(&whole.as_bytes()[..end]).is_err());
    }
    assert_eq!(refusal(&(whole + "a1")), "there is more after qed");
    // An endless file, as a pipe could give.
    for filler in [b' ', b'a'] {
        let endless = std::io::Read::chain(&b"inarow-certificate 1 "[..], std::io::repeat(filler));
        assert!(checker::verify(endless).unwrap_err().reason.contains("too long"));
    }
}

#[test]
fn the_longest_game_fits_a_threads_stack() {
    let position = Position::new(game("26x26-26"));
    let cells: Vec<_> = position.game().cells().collect();
    // Each side takes every other pair of cells, so nobody completes a line.
    let moves = cells.chunks(4).flat_map(|four| [four[0], four[2], four[1], four[3]]);
    let steps: Vec<_> = moves
        .zip(0..600)
        .map(|(cell, ply)| format!("{cell}{}", if ply % 2 == 0 { " (" } else { "" }))
        .collect();
    let reason = refusal(&about("26x26-26", &position.to_string(), "X", "win", &steps.join(" ")));
    assert_eq!(reason, "expected a step, or a cell that can be named here");
}
