//! The network in floating point, forwards and backwards.

use multiversion::multiversion;

use crate::patterns::Patterns;
use crate::sample::Sight;
use crate::weights::{CEILING, CHANNELS, HIDDEN, POOLING, WIDTH, Weights, layer};

/// How much the moves count in the loss, beside the value.
const POLICY_SHARE: f32 = 0.25;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([f32; WIDTH]);

/// The work on one batch of samples.
pub struct Batch {
    /// For each feature, its vector and the slope of the loss along it.
    vectors: Vec<Vector>,
    vector_slopes: Vec<Vector>,
    slopes: Weights,
    descriptions: Vec<Vector>,
}

impl Batch {
    pub fn new(weights: &Weights, patterns: &Patterns) -> Batch {
        let vectors: Vec<_> =
            patterns.features.iter().map(|&feature| Vector(weights.vector(feature))).collect();
        let vector_slopes = vec![Vector([0.0; WIDTH]); vectors.len()];
        Batch { vectors, vector_slopes, slopes: Weights::from_fn(|| 0.0), descriptions: Vec::new() }
    }

    /// The slope of the batch's loss along every weight.
    pub fn finish(mut self, patterns: &Patterns) -> Weights {
        for (&feature, slope) in patterns.features.iter().zip(&self.vector_slopes) {
            for (side, half) in slope.0.as_chunks::<CHANNELS>().0.iter().enumerate() {
                for row in Weights::rows_of(feature, side) {
                    add_scaled(&mut self.slopes.lines[row], half, 1.0);
                }
            }
        }
        self.slopes
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], vector: &[f32; N], factor: f32) {
    for at in 0..N {
        sum[at] += vector[at] * factor;
    }
}

/// Adds in halves, which unlike a plain sum can be vectorised.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for at in 0..N {
        lanes[at % 8] += a[at] * b[at];
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6]))
        + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

/// Adds a layer's slopes, given those of its outputs, and returns those of its inputs.
#[inline(always)]
fn back<const I: usize, const O: usize>(
    rows: &[[f32; O]],
    slopes: &mut [[f32; O]],
    inputs: &[f32; I],
    outputs: &[f32; O],
) -> [f32; I] {
    add_scaled(&mut slopes[I], outputs, 1.0);
    let mut input_slopes = [0.0; I];
    for at in 0..I {
        add_scaled(&mut slopes[at], outputs, inputs[at]);
        input_slopes[at] = dot(&rows[at], outputs);
    }
    input_slopes
}

/// Adds one sample's slopes to the batch, and returns its losses for the value and the move.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn learn(batch: &mut Batch, weights: &Weights, sight: &Sight, target: f32) -> [f32; 2] {
    batch.descriptions.clear();
    let mut pool = [0.0; WIDTH];
    for lines in &sight.cells {
        let mut sum = [0.0; WIDTH];
        for line in lines {
            add_scaled(&mut sum, &batch.vectors[line.feature()].0, 1.0);
        }
        for channel in &mut sum {
            *channel = channel.clamp(0.0, CEILING);
        }
        add_scaled(&mut pool, &sum, POOLING);
        batch.descriptions.push(Vector(sum));
    }
    let hidden: [f32; HIDDEN] = layer(&weights.hidden, &pool).map(|unit| unit.max(0.0));
    let chance = 1.0 / (1.0 + (-layer(&weights.value, &hidden)[0]).exp());
    let policy = layer(&weights.policy, &hidden);

    // The slope along each move's appeal is its chance, less one for the best move.
    let mut moves = Vec::with_capacity(sight.cells.len());
    for description in &batch.descriptions {
        moves.push(dot(&description.0, &policy));
    }
    let top = moves.iter().copied().fold(f32::MIN, f32::max);
    moves.iter_mut().for_each(|appeal| *appeal = (*appeal - top).max(-30.0).exp());
    // In a lost position the best move is only the one that delays the end.
    let best = sight.best.filter(|_| target > 0.01);
    let total: f32 = moves.iter().sum();
    let move_loss = best.map_or(0.0, |best| -(moves[best] / total).ln());
    let scale = if best.is_some() { POLICY_SHARE / total } else { 0.0 };
    moves.iter_mut().for_each(|slope| *slope *= scale);
    best.inspect(|&best| moves[best] -= POLICY_SHARE);

    let mut policy_slopes = [0.0; WIDTH];
    for (description, &slope) in batch.descriptions.iter().zip(&moves) {
        add_scaled(&mut policy_slopes, &description.0, slope);
    }
    let mut hidden_slopes =
        back(&weights.policy, &mut batch.slopes.policy, &hidden, &policy_slopes);
    add_scaled(
        &mut hidden_slopes,
        &back(&weights.value, &mut batch.slopes.value, &hidden, &[chance - target]),
        1.0,
    );
    for at in 0..HIDDEN {
        hidden_slopes[at] *= if hidden[at] > 0.0 { 1.0 } else { 0.01 };
    }
    let pool_slopes = back(&weights.hidden, &mut batch.slopes.hidden, &pool, &hidden_slopes);
    for ((lines, description), &slope) in sight.cells.iter().zip(&batch.descriptions).zip(&moves) {
        let mut slopes = [0.0; WIDTH];
        for at in 0..WIDTH {
            let is_unclipped = (description.0[at] > 0.0) & (description.0[at] < CEILING);
            slopes[at] =
                if is_unclipped { pool_slopes[at] * POOLING + policy[at] * slope } else { 0.0 };
        }
        for line in lines {
            add_scaled(&mut batch.vector_slopes[line.feature()].0, &slopes, 1.0);
        }
    }
    [(chance - target).powi(2), move_loss]
}
