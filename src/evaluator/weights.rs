//! The network's shape, and the file that holds its weights.
//!
//! Each line through a free cell looks up a vector, once for each side. The four are added and
//! clipped, which makes the cell's description. Their sum over the board feeds a hidden layer,
//! which gives the position's value, and also the weights that turn a cell's description into
//! its appeal as a move.
//!
//! The file is the fields of [`Weights`] in order, as little-endian 16-bit multiples of 1/1024.
//! Like `patterns.rs`, this file is shared with the tuner.

use super::patterns::{CLASSES, Feature, VIEWS};

/// The length of one side's half of a vector.
pub const CHANNELS: usize = 32;
pub const WIDTH: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;
/// A cell's description is clipped to lie between 0 and this.
pub const CEILING: f32 = 6.0;
/// The sum over the board is scaled by this.
pub const POOLING: f32 = 1.0 / 16.0;
pub const FILE_SCALE: f32 = 1024.0;

/// In a vector of `WIDTH`, the side to move comes first.
pub struct Weights {
    /// A row for each own view, then each opposing view, then each pair of classes.
    pub lines: Vec<[f32; CHANNELS]>,
    /// A row for each input, then the bias.
    pub hidden: Vec<[f32; HIDDEN]>,
    /// A row for each hidden unit, then the bias.
    pub value: Vec<[f32; 1]>,
    pub policy: Vec<[f32; WIDTH]>,
}

impl Weights {
    pub fn from_fn(mut next: impl FnMut() -> f32) -> Weights {
        fn rows<const N: usize>(count: usize, next: &mut impl FnMut() -> f32) -> Vec<[f32; N]> {
            (0..count).map(|_| std::array::from_fn(|_| next())).collect()
        }
        Weights {
            lines: rows(2 * VIEWS + CLASSES * CLASSES, &mut next),
            hidden: rows(WIDTH + 1, &mut next),
            value: rows(HIDDEN + 1, &mut next),
            policy: rows(HIDDEN + 1, &mut next),
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Weights {
        let mut words = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        Weights::from_fn(|| f32::from(words.next().unwrap_or(0)) / FILE_SCALE)
    }

    /// The rows of `lines` whose sum is `side`'s half of a feature's vector.
    pub fn rows_of(Feature { views, classes }: Feature, side: usize) -> [usize; 3] {
        let pair = usize::from(classes[side]) * CLASSES + usize::from(classes[1 - side]);
        [views[side].into(), VIEWS + usize::from(views[1 - side]), 2 * VIEWS + pair]
    }

    /// A feature's vector, with X's half first.
    pub fn vector(&self, feature: Feature) -> [f32; WIDTH] {
        let rows = [0, 1].map(|side| Weights::rows_of(feature, side));
        std::array::from_fn(|at| {
            rows[at / CHANNELS].iter().map(|&row| self.lines[row][at % CHANNELS]).sum()
        })
    }
}

/// A layer whose last row is its bias.
#[inline(always)]
pub fn layer<const N: usize>(rows: &[[f32; N]], inputs: &[f32]) -> [f32; N] {
    let mut outputs = rows[inputs.len()];
    for (row, input) in rows.iter().zip(inputs) {
        for at in 0..N {
            outputs[at] += row[at] * input;
        }
    }
    outputs
}
