//! The shapes that the coach names, against their plain definitions.

use std::collections::BTreeSet;

use inarow::coach::{self, Formation, Reason};
use inarow::{Cell, Position, Side};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

type Stones = BTreeSet<Cell>;

/// The board with one more stone of `side`, unless that is a five or a foul.
fn with(position: &Position, side: Side, cell: Cell) -> Option<Position> {
    let is_foul = side == Side::X && position.foul(cell).is_some();
    if position.stone(cell).is_some() || position.would_complete(side, cell) || is_foul {
        return None;
    }
    let mut grid = position.grid();
    grid[position.game().index(cell)] = Some(side);
    Position::set_up(position.game(), &grid, !side).ok()
}

/// Each five in a line through `cell` that lacks `missing` stones of its side: its direction, its
/// stones and its free cells.
fn fives(
    position: &Position,
    cell: Cell,
    missing: usize,
) -> Vec<((isize, isize), Stones, Vec<Cell>)> {
    let side = position.stone(cell);
    let shapes = position.game().shapes().map(|shape| shape.cells().collect::<Vec<_>>());
    let found = shapes.filter(|cells| cells.contains(&cell)).filter_map(|cells| {
        let way = (
            cells[1].column() as isize - cells[0].column() as isize,
            cells[1].row() as isize - cells[0].row() as isize,
        );
        let stones: Stones =
            cells.iter().copied().filter(|&each| position.stone(each) == side).collect();
        let free: Vec<_> =
            cells.into_iter().filter(|&each| position.stone(each).is_none()).collect();
        (free.len() == missing && stones.len() == 5 - missing).then_some((way, stones, free))
    });
    found.collect()
}

/// The stones of each four through `cell`, with its direction and the cells that complete it.
fn fours(position: &Position, cell: Cell) -> Vec<((isize, isize), Stones, Stones)> {
    let side = position.stone(cell).unwrap();
    let mut fours: Vec<((isize, isize), Stones, Stones)> = Vec::new();
    for (way, stones, free) in fives(position, cell, 1) {
        // The five must be this one, and not one across it.
        let mut alone = vec![None; position.game().cell_count()];
        let is_in_line = |other: Cell| {
            (other.column() as isize - cell.column() as isize) * way.1
                == (other.row() as isize - cell.row() as isize) * way.0
        };
        for other in position.game().cells().filter(|&other| is_in_line(other)) {
            alone[position.game().index(other)] = position.stone(other);
        }
        if Position::set_up(position.game(), &alone, side).unwrap().would_complete(side, free[0]) {
            match fours.iter_mut().find(|four| four.1 == stones) {
                Some(four) => _ = four.2.insert(free[0]),
                None => fours.push((way, stones, free.into_iter().collect())),
            }
        }
    }
    fours
}

/// The directions in which one legal stone would give `cell` an open four.
fn open_threes(position: &Position, cell: Cell) -> BTreeSet<(isize, isize)> {
    let side = position.stone(cell).unwrap();
    let opens = |way, free: Cell| {
        with(position, side, free).is_some_and(|next| {
            fours(&next, cell).iter().any(|four| four.0 == way && four.2.len() == 2)
        })
    };
    let threes = fives(position, cell, 2)
        .into_iter()
        .filter(|(way, _, free)| free.iter().any(|&free| opens(*way, free)));
    threes.map(|three| three.0).collect()
}

fn plainly(position: &Position, cell: Cell) -> Option<Formation> {
    let fours = fours(position, cell);
    let completions: BTreeSet<_> =
        fours.iter().flat_map(|four| four.2.iter().map(|&end| (four.0, end))).collect();
    let threes = open_threes(position, cell)
        .into_iter()
        .filter(|way| fours.iter().all(|four| four.0 != *way))
        .count();
    match (completions.len(), threes) {
        _ if fours.iter().any(|four| four.2.len() == 2) => Some(Formation::OpenFour),
        (2.., _) => Some(Formation::DoubleFour),
        (1, 1..) => Some(Formation::FourThree),
        (1, 0) => Some(Formation::Four),
        (0, 2..) => Some(Formation::DoubleThree),
        (0, 1) => Some(Formation::OpenThree),
        (0, 0) => None,
    }
}

fn has_four(position: &Position, side: Side) -> bool {
    position
        .game()
        .cells()
        .any(|cell| position.stone(cell).is_none() && position.would_complete(side, cell))
}

/// A crowded corner of the board in which nobody has a four.
fn crowded() -> impl Strategy<Value = Position> {
    let stones = prop::collection::vec(
        (0..9_usize, 0..9_usize, select(&[Side::X, Side::X, Side::O][..])),
        12..45,
    );
    (select(&["10x9-5", "10x9-5-exact", "10x9-renju"][..]), stones, any::<bool>()).prop_map(
        |(name, stones, swaps)| {
            let mut position = position(name, "");
            let mover = if swaps { Side::O } else { Side::X };
            for (column, row, side) in stones {
                let side = if swaps { !side } else { side };
                position = with(&position, side, Cell::new(column, row).unwrap())
                    .filter(|next| !has_four(next, side))
                    .unwrap_or(position);
            }
            Position::set_up(position.game(), &position.grid(), mover).unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_named_shape_is_on_the_board_and_none_is_missed(before in crowded()) {
        let mover = before.to_move().unwrap();
        for cell in before.legal_moves() {
            let mut after = before.clone();
            after.play(cell).unwrap();
            let comment = coach::explain(&before, cell, &one_thread().with_nodes(0)).unwrap();
            let is_three = |position: &Position, stones: &[Cell]| {
                stones.len() == 3 && stones.iter().all(|&stone| position.stone(stone) == Some(!mover) && !open_threes(position, stone).is_empty())
            };
            let mut made = None;
            for reason in &comment.reasons {
                match reason {
                    Reason::Makes(formation, stones) => {
                        prop_assert!(stones.contains(&cell) && stones.iter().all(|&stone| after.stone(stone) == Some(mover)));
                        made = Some(*formation);
                    }
                    Reason::BlocksThree(stones) => prop_assert!(is_three(&before, stones)),
                    Reason::MissesThree(stones) => prop_assert!(is_three(&after, stones) && !has_four(&after, mover)),
                    Reason::Allows { at, formation, .. } => {
                        let expected = Some(*formation).filter(|&formation| formation >= Formation::OpenThree);
                        prop_assert_eq!(plainly(&with(&after, !mover, *at).unwrap(), *at), expected);
                    }
                    _ => {}
                }
            }
            prop_assert_eq!(made, plainly(&after, cell), "{} in {:?}", cell, before);
        }
    }
}

#[test]
fn each_shape_has_its_name() {
    for (own, played, expected) in [
        ("h8 i8", "j8", Formation::OpenThree),
        ("a8 b8 c8", "d8", Formation::Four),
        ("h8 i8 j8", "k8", Formation::OpenFour),
        ("a8 b8 c8 d9 d10", "d8", Formation::FourThree),
        ("h8 i8 j9 j10", "j8", Formation::DoubleThree),
        ("d8 f8 h8 j8", "g8", Formation::DoubleFour),
    ] {
        let mut board = position("gomoku", "");
        own.split(' ').for_each(|name| board = with(&board, Side::X, cell(name)).unwrap());
        let board = Position::set_up(board.game(), &board.grid(), Side::X).unwrap();
        let reasons =
            coach::explain(&board, cell(played), &one_thread().with_nodes(0)).unwrap().reasons;
        assert!(
            reasons
                .iter()
                .any(|reason| matches!(reason, Reason::Makes(made, _) if *made == expected)),
            "{reasons:?}"
        );
    }
}
