//! The network's dense layers, in whole numbers, which every processor rounds alike.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::weights::WEIGHT_BITS;

/// One vector of the widest processors, and a line of their cache. Others take it in pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Block(pub [i16; 32]);

impl Block {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    /// Fills up with 0.
    pub fn of(numbers: &[i16]) -> Block {
        Block(from_fn(|at| numbers.get(at).copied().unwrap_or(0)))
    }
}

/// A unit's output has so many bits after the point.
pub const UNIT_BITS: u32 = 8;

/// Sixteen units of a layer.
#[derive(Clone)]
pub struct Units {
    /// For each two inputs, their weights side by side, which one instruction multiplies and adds.
    pairs: Vec<Block>,
    /// With the half that rounds the output.
    biases: [i32; 16],
    /// From a sum's bits to the output's.
    shift: u32,
}

impl Units {
    /// The layer has a row for each input. The bits are those after the point.
    pub fn of_layer<const N: usize, const GROUPS: usize>(
        rows: &[[i16; N]],
        biases: &[i16; N],
        input_bits: u32,
        output_bits: u32,
    ) -> [Units; GROUPS] {
        const { assert!(N == 16 * GROUPS) };
        let shift = input_bits + WEIGHT_BITS - output_bits;
        from_fn(|group| {
            let pair = |rows: &[[i16; N]]| Block(from_fn(|at| rows[at % 2][16 * group + at / 2]));
            let bias = |at| (i32::from(biases[16 * group + at]) << input_bits) + (1 << shift) / 2;
            Units { pairs: rows.chunks(2).map(pair).collect(), biases: from_fn(bias), shift }
        })
    }

    #[inline(always)]
    pub fn outputs<S: Simd>(&self, simd: S, inputs: &[[i32; 16]]) -> i32x16<S> {
        let mut sums = i32x16::load_array_ref(simd, &self.biases);
        for (weights, &pair) in self.pairs.iter().zip(inputs.as_flattened()) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            sums += weights.load(simd).pairwise_dot_product(pair);
        }
        sums >> self.shift
    }
}

/// Inputs as [`Units::outputs`] takes them, two to a word.
#[inline(always)]
pub fn in_pairs<S: Simd>(inputs: i16x32<S>) -> [i32; 16] {
    inputs.bitcast::<i32x16<S>>().to_array()
}

#[inline(always)]
pub fn dot<S: Simd>(one: [i16x32<S>; 2], other: [i16x32<S>; 2]) -> i32 {
    (one[0].pairwise_dot_product(other[0]) + one[1].pairwise_dot_product(other[1])).reduce_sum()
}
