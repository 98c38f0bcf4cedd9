//! A certificate as a player gets what it claims, whatever the other side does.

use inarow::engine::{Computer, Level};
use inarow::solver::Solver;
use inarow::strategy::Strategy;
use inarow::{Cell, Position, Side, State};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::renju::crowded;
use crate::support::*;
use crate::unbounded::far_case;

fn strategy(mut solver: Solver, position: &Position) -> Option<(Strategy, String)> {
    let mut text = Vec::new();
    solver.prove(position, &one_thread().with_nodes(300_000), &mut text).unwrap();
    (!text.is_empty())
        .then(|| (Strategy::read(&text[..]).unwrap(), String::from_utf8(text).unwrap()))
}

fn heroes(strategy: &Strategy) -> impl Iterator<Item = Side> {
    Side::BOTH.into_iter().filter(|&side| strategy.claim().outcome != State::Won(!side))
}

fn judge(strategy: &Strategy, end: &Position, hero: Side) {
    assert!(
        [State::Won(hero), strategy.claim().outcome].contains(&end.state()),
        "{hero} in {end:?}"
    );
}

/// Against every sequence of moves. Gives the number of games.
fn play_all(strategy: &Strategy, game: &Position, hero: Side) -> usize {
    let moves = match game.to_move() {
        None => {
            judge(strategy, game, hero);
            return 1;
        }
        Some(side) if side == hero => {
            vec![strategy.choose(game).unwrap_or_else(|| panic!("{game:?}"))]
        }
        Some(_) => game.legal_moves().chain(game.may_pass().then_some(Cell::PASS)).collect(),
    };
    let after = |cell| {
        let mut next = game.clone();
        next.play(cell).unwrap();
        play_all(strategy, &next, hero)
    };
    moves.into_iter().map(after).sum()
}

/// Against a player that mixes sound moves, random ones and passes.
fn play_some(strategy: &Strategy, start: &Position, games: usize, dice: &mut Dice) {
    for hero in heroes(strategy).flat_map(|hero| std::iter::repeat_n(hero, games)) {
        let (mut game, mut rival) = (start.clone(), Computer::new(Level::Heuristic, dice.random()));
        let care = dice.random_range(0.5..1.0);
        while let Some(side) = game.to_move() {
            let cell = match side == hero {
                true => strategy.choose(&game),
                false if game.may_pass() && dice.random_ratio(1, 12) => Some(Cell::PASS),
                false if dice.random_bool(care) => rival.choose(&game, &one_thread()),
                false => game.legal_moves().choose(dice),
            };
            game.play(cell.unwrap_or_else(|| panic!("{game:?}"))).unwrap();
        }
        judge(strategy, &game, hero);
    }
}

#[test]
fn on_small_boards_no_sequence_of_moves_beats_it() {
    for name in [
        "3x3",
        "3x3-misere",
        "4x3-3",
        "4x3-3-exact",
        "4x3-4",
        "3x4-square",
        "6x2-3",
        "4x3-3-misere",
    ] {
        let start = position(name, "");
        let (strategy, _) = strategy(Solver::new(), &start).unwrap();
        assert!(heroes(&strategy).all(|hero| play_all(&strategy, &start, hero) > 5), "{name}");
    }
}

#[test]
fn it_follows_every_kind_of_step() {
    let (mut dice, mut words) = (dice(3), String::new());
    for name in [
        "4x4",
        "4x4-square",
        "5x4-4",
        "5x5-4",
        "6x5-4",
        "7x4-4",
        "6x6-5",
        "9x5-5",
        "7x7-5",
        "5x4-4-exact",
    ] {
        let start = position(name, "");
        let (strategy, text) = strategy(Solver::new(), &start).expect(name);
        play_some(&strategy, &start, 150, &mut dice);
        words += &text;
    }
    for (name, moves) in [
        ("gomoku", "h8 a1 i9 o15 g7"),
        ("gomoku-exact", "h8 a8 g8 o8 i8"),
        ("renju", "h8 a8 g8 o8 i8"),
    ] {
        let start = position(name, moves);
        let (strategy, text) = strategy(Solver::new(), &start).expect(name);
        play_some(&strategy, &start, 50, &mut dice);
        words += &text;
    }
    for word in ["pass", "as", "same", "twins", "[", "plan", "image"] {
        assert!(words.split_whitespace().any(|it| it == word), "{word}");
    }
}

#[test]
fn a_given_stone_changes_none_of_its_moves() {
    let text = "inarow-certificate 2 game 7x2-5 board .XXXX../O.....O to-move O value loss
                without g2 ( pass a1 a1 f1 ) qed";
    let strategy = Strategy::read(text.as_bytes()).unwrap();
    assert_eq!(play_all(&strategy, &strategy.claim().position, Side::X), 8);
}

#[test]
fn under_renju_it_minds_fouls_and_passes() {
    let mut dice = dice(4);
    let starts = Vec::from_iter(
        std::iter::repeat_with(|| crowded(game("7x7-renju"), 5, 0.7, &mut dice))
            .filter(|start| start.to_move().is_some())
            .take(60),
    );
    for start in starts {
        let (strategy, _) = strategy(Solver::new(), &start).unwrap();
        heroes(&strategy).for_each(|hero| _ = play_all(&strategy, &start, hero));
    }
}

#[test]
fn an_unbounded_proof_wins_on_every_larger_board() {
    let mut dice = dice(5);
    for (name, length) in [("5x5-3", "3"), ("11x11-4", "4"), ("11x11-4-exact", "4-exact")] {
        let (strategy, _) = strategy(Solver::new().unbounded(), &position(name, "")).unwrap();
        for size in ["11x11", "12x11", "13x16", "26x26"] {
            play_some(
                &strategy,
                &strategy.start(game(&format!("{size}-{length}"))).unwrap(),
                10,
                &mut dice,
            );
        }
        assert!(
            strategy.start(game(&format!("4x4-{length}"))).is_none()
                && strategy.start(game("gomoku")).is_none()
        );
    }
    let far = Strategy::read(far_case(12, |at| at.row().abs_diff(12) <= 6).as_bytes()).unwrap();
    play_some(&far, &far.start(game("26x26-5")).unwrap(), 10, &mut dice);
}

#[test]
fn it_has_no_move_off_its_own_path() {
    let (strategy, _) = strategy(Solver::new(), &position("4x3-3", "")).unwrap();
    let first = strategy.choose(&position("4x3-3", "")).unwrap();
    assert_eq!(strategy.choose(&position("4x3-3", &first.to_string())), None);
    let images =
        Vec::from_iter(game("4x3-3").symmetries().filter_map(|symmetry| symmetry.apply(first)));
    for cell in game("4x3-3").cells() {
        let mut game = position("4x3-3", &cell.to_string());
        game.play(game.legal_moves().next().unwrap()).unwrap();
        assert_eq!(strategy.choose(&game).is_some(), images.contains(&cell), "{cell}");
    }
    assert!(strategy.choose(&Position::with_first(game("4x3-3"), Side::O)).is_some());
    assert_eq!(strategy.choose(&position("5x3-3", "")), None);
}
