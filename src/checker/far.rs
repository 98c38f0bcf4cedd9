//! The moves on the endless grid that a far case answers.
//!
//! Such a move and the rival's next count as one pass: if they share a window, the hero pairs
//! the cells round them.

use super::set::Set;
use crate::Game;

/// No paired cell lies further than this from the rival's first stone.
pub const REACH: isize = 6;

/// For two stones on a line that are 1 to 4 apart, the pairs, in steps from the first.
pub const PAIRS: [&[[isize; 2]]; 4] = [
    &[[-2, -1], [2, 3]],
    &[[-3, -2], [-1, 1], [3, 4]],
    &[[-2, -1], [1, 2], [4, 5]],
    &[[-2, -1], [1, 2], [5, 6]],
];

const WAYS: [[isize; 2]; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/// Where one more stone of the rival might break a need.
pub(super) struct Danger<const N: usize> {
    pub cells: Set<N>,
    pub is_beyond: bool,
}

/// One image of a far case, on a board that meets its needs.
pub(super) struct Image<const N: usize> {
    pub cases: Set<N>,
    /// The cells that hold a stone once the hero has moved.
    pub taken: Set<N>,
    pub for_cases: Danger<N>,
    pub for_pass: Danger<N>,
}

/// The columns and rows of the board and round it. The outermost are out of reach of the whole
/// board, and so stand for all that are further.
pub(super) fn surroundings(game: Game) -> Vec<[isize; 2]> {
    let widened = |size: usize| -REACH - 1..=size as isize + REACH;
    widened(game.height())
        .flat_map(|row| widened(game.width()).map(move |column| [column, row]))
        .collect()
}

/// `None` beyond the board.
pub(super) fn cell(game: Game, [column, row]: [isize; 2]) -> Option<usize> {
    let within = |at: isize, size| usize::try_from(at).ok().filter(|&at| at < size);
    Some(within(row, game.height())? * game.width() + within(column, game.width())?)
}

impl<const N: usize> Image<N> {
    /// Whether each move that might spoil the reply to the pass is a case.
    pub fn is_whole(&self) -> bool {
        !self.for_pass.is_beyond && (self.for_pass.cells - self.taken).is_within(self.cases)
    }

    pub fn serves(&self, game: Game, first: [isize; 2]) -> bool {
        let nth = |way: [isize; 2], steps: isize| {
            cell(game, [0, 1].map(|axis| first[axis] + way[axis] * steps))
        };
        let is_spare = |cell: Option<usize>| {
            cell.is_none_or(|cell| !(self.taken | self.for_pass.cells).has(cell))
        };
        let can_pair = |way| {
            (1..).zip(PAIRS).all(|(apart, pairs)| {
                nth(way, apart).is_some_and(|second| (self.cases | self.taken).has(second))
                    || pairs.as_flattened().iter().all(|&steps| is_spare(nth(way, steps)))
            })
        };
        let own = cell(game, first);
        let harms_cases =
            own.map_or(self.for_cases.is_beyond, |cell| self.for_cases.cells.has(cell));
        !harms_cases && is_spare(own) && WAYS.into_iter().all(can_pair)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_window_along_two_far_stones_holds_a_pair_or_one_cell_at_most() {
        for (apart, pairs) in (1..).zip(PAIRS) {
            let mut cells = [pairs.as_flattened(), &[0, apart]].concat();
            cells.sort_unstable();
            assert!(
                cells.windows(2).all(|two| two[0] != two[1])
                    && cells.iter().all(|at| at.abs() <= REACH)
            );
            for window in (-12..12).map(|first| first..first + 5) {
                let has_pair = pairs.iter().any(|pair| pair.iter().all(|at| window.contains(at)));
                assert!(
                    has_pair || cells.iter().filter(|at| window.contains(at)).count() <= 1,
                    "{apart} {window:?}"
                );
            }
        }
    }
}
