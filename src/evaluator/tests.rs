//! The engine's incremental state against the rules, and against itself from scratch.

use fearless_simd::Level;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::NetworkFile;
use super::board::{Board, cell, point};
use super::patterns::BLACK;
use super::patterns::Patterns;
use crate::{Game, Position, Side};

#[test]
fn patterns_and_the_accumulator_follow_the_rules_through_random_games() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(9);
    let names = "3x3 5x4-3-exact 7x7-4 9x6-4-exact 9x9-5 gomoku-exact 26x5-5 5x26-5-exact 12x12-6";
    for name in names.split(' ').cycle().take(27) {
        let mut position = Position::new(name.parse().unwrap());
        let patterns = Patterns::of(position.game()).unwrap();
        let network = NetworkFile::built_in().network(patterns);
        let mut board = Board::new(&position, patterns);
        let mut accumulator = network.accumulator(&board);
        while let Some(played) = position.random_move(|| dice.random()) {
            let me = board.mover;
            let side = position.next_side();
            let fives = |position: &Position, side: Side| -> Vec<_> {
                position
                    .game()
                    .cells()
                    .filter(|&cell| position.would_complete(side, cell))
                    .collect()
            };
            let before = fives(&position, side);
            let found = board.fours(me).filter(|&at| board.summary(at).makes_five(me));
            assert_eq!(found.map(cell).collect::<Vec<_>>(), before, "{position:?}");

            let mut promised: Vec<_> = board.completions(point(played), me).map(cell).collect();
            promised.sort();
            position.play(played).unwrap();
            if before.is_empty() {
                assert_eq!(promised, fives(&position, side), "{position:?}");
            }
            board.play(point(played));
            accumulator = network.update(&accumulator, &board, point(played));
            let fresh = Board::new(&position, patterns);
            assert_eq!(board.hash, fresh.hash);
            assert_eq!(
                network.hidden(&accumulator, me),
                network.hidden(&network.accumulator(&fresh), me)
            );
        }
    }
}

#[test]
fn the_oldest_processor_gets_the_same_numbers() {
    let position = Position::parse(Game::GOMOKU, "h8 i9 j7 g9 h9 h10 i8", None).unwrap();
    let patterns = Patterns::of(position.game()).unwrap();
    let [oldest, own] = [Level::baseline(), Level::new()].map(|level| {
        let mut network = NetworkFile::built_in().network(patterns).clone();
        network.level = level;
        let mut board = Board::new(&position, patterns);
        let (before, played) = (network.accumulator(&board), point("g8".parse().unwrap()));
        board.play(played);
        let hidden = network.hidden(&network.update(&before, &board, played), board.mover);
        let (judgement, mut logits) = (network.judge(&hidden), Vec::new());
        network.policy(&hidden, &board, &Vec::from_iter(board.free_points()), &mut logits);
        (judgement.value, judgement.doubt, logits)
    });
    assert_eq!(oldest, own);
}

#[test]
fn the_board_forbids_what_the_rules_forbid() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(10);
    let mut fouls = 0;
    for name in ["renju", "9x9-5-renju", "26x6-renju"].iter().cycle().take(600) {
        let game: Game = name.parse().unwrap();
        let stone =
            |_| dice.random_bool(0.3).then(|| Side::BOTH[usize::from(dice.random_bool(0.15))]);
        let grid: Vec<_> = game.cells().map(stone).collect();
        let Ok(mut position) = Position::set_up(game, &grid, Side::X) else { continue };
        let mut board = Board::new(&position, Patterns::of(game).unwrap());
        for _ in 0..4 {
            let Some(played) = position.random_move(|| dice.random()) else { break };
            for empty in position.empty_cells() {
                let is_foul = position.foul(empty).is_some();
                assert_eq!(board.forbids(point(empty), BLACK), is_foul, "{empty} in {position}");
                fouls += usize::from(is_foul);
            }
            position.play(played).unwrap();
            board.play(point(played));
        }
    }
    assert!(fouls > 1000, "{fouls}");
}
