//! K in a row for the `minimax` crate, which brings searches but no games.

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};

/// Each row has one spare bit, so that shifted lines do not wrap.
#[derive(Clone, Copy, Default)]
pub struct Board<const W: u32, const H: u32, const K: u32> {
    mover: u64,
    waiter: u64,
}

impl<const W: u32, const H: u32, const K: u32> Board<W, H, K> {
    const CELLS: u64 = ((1 << ((W + 1) * H)) - 1) / ((1 << (W + 1)) - 1) * ((1 << W) - 1);

    /// Alpha-beta needs good moves early, so a fair peer tries the middle before the edges.
    const CENTRE_FIRST: [u8; 64] = {
        let (mut cells, mut count, mut at) = ([0; 64], 0, 0);
        while count < (W * H) as usize {
            let (distance, x, y) = (at / (W * H), at % W, at / W % H);
            if (2 * x + 1).abs_diff(W).pow(2) + (2 * y + 1).abs_diff(H).pow(2) == distance {
                cells[count] = (y * (W + 1) + x) as u8;
                count += 1;
            }
            at += 1;
        }
        cells
    };

    /// The sign of the empty board's value, by the crate's deepening search with a table.
    pub fn solve(table_bytes: usize) -> u64 {
        let options = IterativeOptions::new().with_table_byte_size(table_bytes);
        let mut search = IterativeSearch::new(Self::default(), options);
        search.set_max_depth((W * H) as u8);
        search.choose_move(&Self::default());
        (search.root_value() > 0).into()
    }
}

impl<const W: u32, const H: u32, const K: u32> minimax::Game for Board<W, H, K> {
    type S = Self;
    type M = u8;

    fn generate_moves(board: &Self, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            let free = Self::CELLS & !(board.mover | board.waiter);
            moves.extend(
                Self::CENTRE_FIRST
                    .into_iter()
                    .take((W * H) as usize)
                    .filter(|cell| free >> cell & 1 != 0),
            );
        }
        winner
    }

    fn apply(board: &mut Self, cell: u8) -> Option<Self> {
        Some(Board { mover: board.waiter, waiter: board.mover | 1 << cell })
    }

    fn get_winner(board: &Self) -> Option<Winner> {
        let runs = |step: u32| (1..K).fold(board.waiter, |starts, _| starts & starts >> step);
        if runs(1) | runs(W) | runs(W + 1) | runs(W + 2) != 0 {
            return Some(Winner::PlayerJustMoved);
        }
        (board.mover | board.waiter == Self::CELLS).then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Self) -> u64 {
        let mix = |word: u64| (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = mix(mix(mix(board.mover)) ^ board.waiter);
        hash ^ hash >> 32
    }

    fn table_index(cell: u8) -> u16 {
        cell.into()
    }

    fn max_table_index() -> u16 {
        63
    }
}

impl<const W: u32, const H: u32, const K: u32> minimax::Evaluator for Board<W, H, K> {
    type G = Self;

    fn evaluate(&self, _: &Self) -> Evaluation {
        0
    }
}
