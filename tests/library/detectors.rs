use inarow::detect::batch::Batch;
use inarow::detect::fast::{Lines, Table};
use inarow::detect::masks::Masks;
use inarow::detect::{general, incremental, scan};
use inarow::{Game, Position, Side, State};
use proptest::prelude::*;

use crate::support::*;

pub fn all_3x3_grids() -> impl Iterator<Item = [Option<Side>; 9]> {
    let stone = |code: usize, at: usize| {
        [None, Some(Side::X), Some(Side::O)][code / 3_usize.pow(at as u32) % 3]
    };
    (0..19_683).map(move |code| std::array::from_fn(|at| stone(code, at)))
}

fn bitboard(grid: &[Option<Side>], side: Side) -> u64 {
    grid.iter().rev().fold(0, |bits, &stone| bits << 1 | u64::from(stone == Some(side)))
}

/// The answer of the shapes themselves, which state the rules.
fn by_shapes(game: Game, grid: &[Option<Side>], side: Side) -> bool {
    game.shapes().any(|shape| shape.is_completed(|cell| grid[game.index(cell)] == Some(side)))
}

#[test]
fn all_agree_on_every_3x3_grid() {
    let game = Game::TIC_TAC_TOE;
    let (masks, table) = (Masks::new(game).unwrap(), Table::of(game).unwrap());
    let (mut boards, mut answers) = (Vec::new(), Vec::new());
    for grid in all_3x3_grids() {
        let mark = |at: usize| grid[at].map_or(b' ', |side| b"XO"[side as usize]);
        let characters = [0, 3, 6].map(|row| [0, 1, 2].map(|column| mark(row + column)));
        for side in Side::BOTH {
            let (won, stones) = (by_shapes(game, &grid, side), bitboard(&grid, side));
            assert_eq!(scan::has_won(&characters, b"XO"[side as usize]), won);
            assert_eq!(general::has_won(game, &grid, side), won);
            assert_eq!(masks.has_won(stones), won);
            assert_eq!(table.has_won(stones as u16), won);
            boards.push(stones as u16);
            answers.push(won);
        }
    }
    assert_eq!(Batch::new(game).unwrap().wins(&boards), answers);
    assert_eq!(Batch::portable(game).unwrap().wins(&boards), answers);
}

#[test]
fn incremental_agrees_after_every_possible_3x3_move() {
    let game = Game::TIC_TAC_TOE;
    walk(&mut Position::new(game), &mut |position| {
        let Some(&last) = position.moves().last() else { return };
        let (grid, side) = (position.grid(), position.stone(last).unwrap());
        assert_eq!(incremental::has_won(game, &grid, last), general::has_won(game, &grid, side));
    });
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn all_agree_on_games_of_every_kind(whole in whole_games()) {
        let game = whole.game();
        let masks = Masks::new(game);
        let mut position = whole.after_moves(0);
        let mut lines = [Lines::new(game); 2];
        for &cell in whole.moves() {
            let side = position.to_move().unwrap();
            let foreseen = position.would_complete(side, cell);
            let ended = matches!(position.play(cell), Ok(State::Won(_)));
            lines[side].toggle(cell);
            let grid = position.grid();
            let won = by_shapes(game, &grid, side);
            let answers = [
                foreseen,
                ended,
                general::has_won(game, &grid, side),
                incremental::has_won(game, &grid, cell),
                lines[side].has_won(cell),
            ];
            prop_assert_eq!(answers, [won; 5], "{:?}", position);
            prop_assert!(masks.iter().all(|masks| masks.has_won(bitboard(&grid, side)) == won));
        }
    }
}

#[test]
fn table_and_batch_agree_with_masks_on_every_small_bitboard() {
    let boards: Vec<u16> = (0..=u16::MAX).collect();
    for game in many_games().filter(|game| game.cell_count() <= 16) {
        let masks = Masks::new(game).unwrap();
        let answers: Vec<bool> =
            boards.iter().map(|&stones| masks.has_won(stones.into())).collect();
        for batch in [Batch::new(game).unwrap(), Batch::portable(game).unwrap()] {
            assert!(batch.wins(&boards) == answers, "{game}");
            assert_eq!(batch.count_wins(&boards), answers.iter().filter(|&&won| won).count());
        }
    }
}
