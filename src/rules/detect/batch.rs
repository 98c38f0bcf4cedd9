//! Many small boards at once.
//!
//! Cut a bitboard into four nibbles. For each nibble, a 16-entry table says which of eight
//! shapes it agrees with, one bit a shape. A shape is complete if all four nibbles agree:
//!
//! ```text
//! table[0][bits 0-3] & table[1][bits 4-7] & table[2][bits 8-11] & table[3][bits 12-15] != 0
//! ```
//!
//! A 16-entry table of bytes fits a vector register, where AVX2's byte shuffle makes 32 such
//! look-ups in one instruction.

use super::fast::Table;
use super::masks::Masks;
use crate::Game;

/// The look-up tables of up to eight shapes: by nibble, then by its value.
pub(crate) type Group = [[u8; 16]; 4];

/// The boards that one instruction judges.
const BLOCK: usize = 32;

/// A detector for slices of bitboards of up to 16 cells.
///
/// ```
/// use inarow::{Game, detect::batch::Batch};
///
/// let batch = Batch::new(Game::TIC_TAC_TOE).unwrap();
/// let boards = [0b000_000_111, 0b000_000_011, 0b100_010_001];
/// assert_eq!(batch.count_wins(&boards), 2);
/// assert_eq!(batch.wins(&boards), [true, false, true]);
/// ```
#[derive(Clone)]
pub struct Batch {
    table: &'static Table,
    /// Empty on the portable path.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    groups: Vec<Group>,
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    board: u16,
}

impl Batch {
    /// The detector of `game`, or `None` if it has more than 16 cells, or fouls. It uses AVX2
    /// if this processor has it.
    pub fn new(game: Game) -> Option<Batch> {
        let portable = Batch::portable(game)?;
        let groups = Masks::new(game)?.0.chunks(8).map(nibble_tables).collect();
        Some(Batch { groups, ..portable })
    }

    /// Like [`Batch::new`], but never using vector instructions.
    pub fn portable(game: Game) -> Option<Batch> {
        let table = Table::of(game)?;
        Some(Batch { table, groups: Vec::new(), board: u16::MAX >> (16 - game.cell_count()) })
    }

    /// How many of `boards` hold a completed shape. Bits beyond the board are ignored.
    pub fn count_wins(&self, boards: &[u16]) -> usize {
        let mut count = 0;
        let rest = self.judge_blocks(boards, |won| count += won.count_ones() as usize);
        count + rest.iter().filter(|&&stones| self.has_won(stones)).count()
    }

    /// For each of `boards`, whether it holds a completed shape.
    pub fn wins(&self, boards: &[u16]) -> Vec<bool> {
        let mut all = Vec::with_capacity(boards.len());
        let rest = self.judge_blocks(boards, |won| {
            // The bits take turns between the block's halves: 0, 16, 1, 17 and so on.
            all.extend((0..BLOCK).map(|board| won >> (board % 16 * 2 + board / 16) & 1 != 0));
        });
        all.extend(rest.iter().map(|&stones| self.has_won(stones)));
        all
    }

    fn has_won(&self, stones: u16) -> bool {
        self.table.has_won(stones & self.board)
    }

    /// Reports a bit for each board, set if it has a shape, and returns the boards left over.
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    fn judge_blocks<'a>(&self, boards: &'a [u16], report: impl FnMut(u32)) -> &'a [u16] {
        if !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")) {
            return boards;
        }
        let (blocks, rest) = boards.as_chunks();
        // SAFETY: the processor has AVX2 and POPCNT.
        unsafe {
            // Sizes known at compile time keep the tables in registers.
            match self.groups[..] {
                [] => return boards,
                [only] if self.board < 1 << 12 => avx2::judge::<3>(&[only], blocks, report),
                [first, second] => avx2::judge::<4>(&[first, second], blocks, report),
                _ => avx2::judge::<4>(&self.groups, blocks, report),
            }
        }
        rest
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn judge_blocks<'a>(&self, boards: &'a [u16], _: impl FnMut(u32)) -> &'a [u16] {
        boards
    }
}

pub(crate) fn nibble_tables(shapes: &[super::masks::Mask]) -> Group {
    std::array::from_fn(|nibble| {
        std::array::from_fn(|value| {
            let part = |bits: u64| (bits >> (4 * nibble) & 15) as usize;
            let agrees = shapes.iter().map(|mask| value & part(mask.watched) == part(mask.cells));
            agrees.fold(0, |byte, agrees| byte << 1 | u8::from(agrees))
        })
    })
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{BLOCK, Group};

    /// Looks at the low `NIBBLES` nibbles of each board.
    #[inline]
    #[target_feature(enable = "avx2,popcnt")]
    pub fn judge<const NIBBLES: usize>(
        groups: &(impl AsRef<[Group]> + ?Sized),
        blocks: &[[u16; BLOCK]],
        mut report: impl FnMut(u32),
    ) {
        for &block in blocks {
            let shapes = completed_shapes::<NIBBLES>(groups.as_ref(), block);
            let has_none = _mm256_cmpeq_epi8(shapes, _mm256_setzero_si256());
            report(!_mm256_movemask_epi8(has_none) as u32);
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn completed_shapes<const NIBBLES: usize>(groups: &[Group], boards: [u16; BLOCK]) -> __m256i {
        let byte = _mm256_set1_epi16(0xff);
        let nibble = _mm256_set1_epi8(0xf);
        // SAFETY: both types are 64 bytes, and any bits are valid in either.
        let [a, b] = unsafe { transmute::<[u16; 32], [__m256i; 2]>(boards) };
        let low = _mm256_blendv_epi8(_mm256_slli_epi16(b, 8), a, byte);
        let high = _mm256_blendv_epi8(b, _mm256_srli_epi16(a, 8), byte);
        let nibbles = [low, _mm256_srli_epi16(low, 4), high, _mm256_srli_epi16(high, 4)];

        let mut completed = _mm256_setzero_si256();
        for group in groups {
            let mut agreed = _mm256_set1_epi8(-1);
            for (&table, &values) in group.iter().zip(&nibbles).take(NIBBLES) {
                // SAFETY: both types are 32 bytes, and any bits are valid in either.
                let table = unsafe { transmute::<[[u8; 16]; 2], __m256i>([table; 2]) };
                let found = _mm256_shuffle_epi8(table, _mm256_and_si256(values, nibble));
                agreed = _mm256_and_si256(agreed, found);
            }
            completed = _mm256_or_si256(completed, agreed);
        }
        completed
    }
}
