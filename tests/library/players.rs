use std::collections::BTreeSet;
use std::time::Duration;

use inarow::engine::{Computer, Level};
use inarow::solver::{self, Limits, Value};
use inarow::{Game, Position, Side, State};

use crate::support::*;

/// Every move that `level` picks over many seeds.
fn choices(level: Level, position: &Position, limits: &Limits) -> String {
    let choose = |seed| Computer::new(level, seed).choose(position, limits).unwrap();
    let cells: BTreeSet<_> = (0..40).map(choose).collect();
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn best_never_loses_3x3_from_either_side() {
    fn explore(
        position: &mut Position,
        best: Side,
        seen: &mut std::collections::HashSet<Position>,
    ) {
        assert_ne!(position.state(), State::Won(!best), "{:?}", position.moves());
        if !seen.insert(position.clone()) {
            return;
        }
        let moves: Vec<_> = match position.to_move() == Some(best) {
            true => choices(Level::Best, position, &Limits::new()).split(' ').map(cell).collect(),
            false => position.legal_moves().collect(),
        };
        for cell in moves {
            position.play(cell).unwrap();
            explore(position, best, seen);
            position.undo();
        }
    }
    for side in Side::BOTH {
        explore(&mut Position::new(Game::TIC_TAC_TOE), side, &mut Default::default());
    }
}

#[test]
fn best_takes_the_quickest_win_the_slowest_loss_and_the_trickiest_draw() {
    let tables = [include_str!("../cases/solved-3x3.tsv"), include_str!("../cases/solved.tsv")];
    for (row, seed) in tables.into_iter().flat_map(rows).zip(0..) {
        let position = position(row[0], row[1]);
        let chosen = Computer::new(Level::Best, seed).choose(&position, &Limits::new()).unwrap();
        let as_good = |cell| row[3].split(' ').any(|entry| entry == format!("{cell}:{}", row[2]));
        assert!(as_good(chosen), "{position:?} {chosen}");
        if row[2] == "D" && position.free_count() < 10 {
            let blunders = |cell| {
                let mut next = position.clone();
                next.play(cell).unwrap();
                let replies = solver::analyze(&next, &Limits::new()).moves;
                replies.iter().filter(|(_, rating)| rating.value == Value::Loss).count()
            };
            let most = position.legal_moves().filter(|&cell| as_good(cell)).map(blunders).max();
            assert_eq!(Some(blunders(chosen)), most, "{position:?} {chosen}");
        }
    }
}

#[test]
fn best_avoids_the_known_faults() {
    let best = |position| choices(Level::Best, &position, &Limits::new());
    assert_eq!(best(position("3x3", "XOX/.O./X..")), "b3");
    assert_eq!(best(position("3x3", "X../.O./..X")), "b1 a2 c2 b3");
    assert_eq!(best(position("3x3", "X.O/.O./X.X")), "a2 b3");
    assert_eq!(
        best(Position::parse(Game::TIC_TAC_TOE, "OXO/.X./...", Some(Side::O)).unwrap()),
        "b3"
    );
}

#[test]
fn with_no_time_best_still_sees_one_move_ahead() {
    let hurried = |name, moves| {
        choices(Level::Best, &position(name, moves), &Limits::new().with_time(Duration::ZERO))
    };
    assert_eq!(hurried("gomoku", "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10"), "e7");
    assert_eq!(hurried("26x26", "a1a2b1b2c1c2d1d2"), "e1");
    assert!(!hurried("9x9-3-misere", "a1i9b1i7").split(' ').any(|cell| cell == "c1"));
}

#[test]
fn heuristic_follows_its_rules_in_order() {
    let heuristic = |name, text| choices(Level::Heuristic, &position(name, text), &Limits::new());
    assert_eq!(heuristic("3x3", "XX./OO./..."), "c1");
    assert_eq!(heuristic("3x3", "XX./O../..."), "c1");
    assert_eq!(heuristic("3x3", "a1"), "b2");
    assert_eq!(heuristic("3x3", "X../.O./..X"), "c1 a3");
    assert_eq!(heuristic("3x3-misere", "XX./OO./..."), "c2 a3 b3 c3");
}

#[test]
fn every_level_plays_legal_moves_in_every_game() {
    let limits = one_thread().with_nodes(200);
    for game in many_games() {
        for &level in Level::ALL {
            let (mut position, mut computer) = (Position::new(game), Computer::new(level, 5));
            while let Some(cell) =
                computer.choose(&position, &limits).filter(|_| position.moves().len() < 20)
            {
                position.play(cell).unwrap();
            }
            assert!(position.state() != State::Playing || position.moves().len() == 20);
        }
    }
}

/// The first level's share of the points, with each opening played from both sides in turn.
fn score(name: &str, openings: &[&str], levels: [Level; 2], games: u64) -> f64 {
    let limits = one_thread().with_nodes(20_000);
    let points = |number: u64| {
        let mut computers = [0, 1].map(|at| Computer::new(levels[at], 2 * number + at as u64));
        let entrant = |side: Side| (side as usize + number as usize) % 2;
        let mut position = position(name, openings[number as usize / 2 % openings.len()]);
        while let Some(side) = position.to_move() {
            position.play(computers[entrant(side)].choose(&position, &limits).unwrap()).unwrap();
        }
        if let State::Won(side) = position.state() { 1.0 - entrant(side) as f64 } else { 0.5 }
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

#[test]
fn the_levels_above_hard_beat_the_one_below_on_gomoku() {
    // From the empty board, the best of them win with Black whoever has White.
    let even = ["c8 f8 f11", "g13 d9 f10", "h14 g13 f13", "j13 f12 f10"];
    for pair in [Level::Hard, Level::Strong, Level::Expert, Level::Master, Level::Elite].windows(2)
    {
        let score = score("gomoku", &even, [pair[1], pair[0]], 16);
        assert!(score > 0.55, "{} scores {score}", pair[1]);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let ladder = [Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Best];
    for (name, games, least) in [("3x3", 600, 0.51), ("gomoku", 80, 0.7)] {
        for pair in ladder.windows(2) {
            let score = score(name, &[""], [pair[1], pair[0]], games);
            assert!(score >= least, "{name}: {} scores {score}", pair[1]);
        }
    }
}

#[test]
fn a_game_that_was_won_cannot_be_won_again_by_rote() {
    let limits = one_thread().with_nodes(10_000);
    for &level in &Level::ALL[4..] {
        let game = |seed, choose: &mut dyn FnMut(&Position) -> Option<inarow::Cell>| {
            let (mut position, mut white) = (position("gomoku", ""), Computer::new(level, seed));
            while let Some(cell) = match position.to_move() {
                Some(Side::X) => choose(&position),
                _ => white.choose(&position, &limits),
            } && position.play(cell).is_ok()
            {}
            position
        };
        let is_won = |game: &Position| game.state() == State::Won(Side::X);
        let mut black = Computer::new(Level::Best, 0);
        let mut in_earnest =
            |position: &Position| black.choose(position, &limits.clone().with_nodes(40_000));
        let (seed, won) = (0..)
            .map(|seed| (seed, game(seed, &mut in_earnest)))
            .find(|(_, game)| is_won(game))
            .unwrap();
        let by_rote = |seed| game(seed, &mut |now| won.moves().get(now.moves().len()).copied());
        assert_eq!(by_rote(seed).moves(), won.moves(), "{level}: a seed repeats the game");
        let wins = (100..120).map(by_rote).filter(is_won).count();
        assert!(wins <= 2, "{level} lost {wins} times");
    }
}

#[test]
fn every_kind_of_game_has_variety_but_none_in_place_of_a_win() {
    let limits = one_thread().with_nodes(3000);
    for (name, moves) in
        [("gomoku", "h8"), ("renju", "h8"), ("15x15-7", "h8"), ("12x12-5-misere", "f6")]
    {
        let replies = choices(Level::Best, &position(name, moves), &limits);
        assert!(replies.split(' ').count() >= 3, "{name}: {replies}");
    }
    for level in [Level::Elite, Level::Best] {
        assert_eq!(
            choices(level, &position("gomoku", "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15"), &limits),
            "k8"
        );
    }
}
