//! The network in floating point, forwards and backwards.

use inarow::evaluator::weights::{
    self, CEILING, CHANNELS, HIDDEN, POOLING, Recipe, SECOND, WIDTH, Weights, add_scaled, dot,
    layer,
};
use multiversion::multiversion;

use crate::sample::{RULES, Sample, patterns};

/// How much the moves count in the loss, beside the value.
const POLICY_SHARE: f32 = 0.25;
/// The slope of a unit that is off, so that it can come back.
const LEAK: f32 = 0.01;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([f32; WIDTH]);

/// Of every input that a [`Sample`] can have.
pub fn recipes() -> Vec<Recipe> {
    let lines = RULES.into_iter().flat_map(|goal| weights::line_recipes(patterns(goal)));
    weights::ring_recipes().chain(lines).collect()
}

/// One thread's working space.
#[derive(Default)]
pub struct Desk {
    /// For each input, its place in `inputs`, if the batch has it.
    places: Vec<Option<u16>>,
    inputs: Vec<u16>,
    /// For each of those, its vector and the slope of the loss along it.
    vectors: Vec<Vector>,
    vector_slopes: Vec<Vector>,
    /// Of the sample at hand: each cell's places and description.
    cells: Vec<([u16; 5], Vector)>,
}

/// The slope of the samples' loss along every weight, and the sums of their two losses.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn slopes(
    desk: &mut Desk,
    weights: &Weights,
    recipes: &[Recipe],
    samples: &[Sample],
) -> (Weights, [f32; 2]) {
    desk.places = vec![None; recipes.len()];
    desk.inputs.clear();
    desk.vectors.clear();
    for &input in samples.iter().flat_map(|sample| sample.cells.as_flattened()) {
        let place = &mut desk.places[usize::from(input)];
        if place.is_none() {
            *place = Some(desk.inputs.len() as u16);
            desk.inputs.push(input);
            desk.vectors.push(Vector(weights.vector(&recipes[usize::from(input)])));
        }
    }
    desk.vector_slopes.clear();
    desk.vector_slopes.resize(desk.inputs.len(), Vector([0.0; WIDTH]));

    let mut slopes = Weights::from_fn(|| 0.0);
    let mut losses = [0.0; 2];
    for sample in samples {
        add_scaled(&mut losses, &learn(desk, weights, sample, &mut slopes), 1.0);
    }
    for (&input, slope) in desk.inputs.iter().zip(&desk.vector_slopes) {
        for (rows, half) in recipes[usize::from(input)].iter().zip(slope.0.as_chunks().0) {
            for &row in rows {
                add_scaled(&mut slopes.cells[row], half, 1.0);
            }
        }
    }
    (slopes, losses)
}

/// Adds a layer's slopes, given those of its outputs, and returns those of its inputs.
#[inline(always)]
fn back<const I: usize, const O: usize>(
    rows: &[[f32; O]],
    slopes: &mut [[f32; O]],
    bias: usize,
    inputs: &[f32; I],
    outputs: &[f32; O],
) -> [f32; I] {
    add_scaled(&mut slopes[bias], outputs, 1.0);
    let mut input_slopes = [0.0; I];
    for at in 0..I {
        add_scaled(&mut slopes[at], outputs, inputs[at]);
        input_slopes[at] = dot(&rows[at], outputs);
    }
    input_slopes
}

#[inline(always)]
fn gate<const N: usize>(slopes: &mut [f32; N], units: &[f32; N]) {
    for at in 0..N {
        slopes[at] *= if units[at] > 0.0 { 1.0 } else { LEAK };
    }
}

/// Turns the moves' logits into the slopes along them, and returns the loss.
#[inline(always)]
fn judge_moves(moves: &mut [f32], sample: &Sample) -> f32 {
    // In a lost position the best move is only the one that delays the end.
    let Some(best) = sample.best.filter(|_| sample.target > 0.01) else {
        moves.fill(0.0);
        return 0.0;
    };
    let top = moves.iter().copied().fold(f32::MIN, f32::max);
    moves.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
    let total: f32 = moves.iter().sum();
    let loss = -(moves[best] / total).ln();
    // The slope along each is its chance, less one for the best move.
    moves.iter_mut().for_each(|slope| *slope *= POLICY_SHARE / total);
    moves[best] -= POLICY_SHARE;
    loss
}

/// Adds one sample's slopes, and returns its losses for the value and the move.
#[inline(always)]
fn learn(desk: &mut Desk, weights: &Weights, sample: &Sample, slopes: &mut Weights) -> [f32; 2] {
    // Descriptions have X's half first, and the layers the mover's.
    let turn = sample.mover * CHANNELS;
    desk.cells.clear();
    let mut accumulator = [0.0; WIDTH];
    for inputs in &sample.cells {
        let mut places = [0; 5];
        let mut sum = [0.0; WIDTH];
        for (place, &input) in places.iter_mut().zip(inputs) {
            *place = desk.places[usize::from(input)].expect("the batch has it");
            add_scaled(&mut sum, &desk.vectors[usize::from(*place)].0, 1.0);
        }
        for channel in &mut sum {
            *channel = channel.clamp(0.0, CEILING);
        }
        add_scaled(&mut accumulator, &sum, POOLING);
        desk.cells.push((places, Vector(sum)));
    }
    accumulator.rotate_left(turn);
    let bias = WIDTH + sample.role;
    let mut hidden = weights.hidden[bias];
    for (row, &input) in weights.hidden.iter().zip(&accumulator) {
        add_scaled(&mut hidden, row, input);
    }
    let hidden = hidden.map(|unit| unit.max(0.0));
    let (second, odds) = weights.judge(&hidden);
    let error = 1.0 / (1.0 + (-odds).exp()) - sample.target;
    let mut policy = layer(&weights.policy, &hidden);
    policy.rotate_left(turn);
    let mut moves = Vec::with_capacity(desk.cells.len());
    for (_, description) in &desk.cells {
        moves.push(dot(&description.0, &policy));
    }
    let move_loss = judge_moves(&mut moves, sample);

    let mut policy_slopes = [0.0; WIDTH];
    for ((_, description), &slope) in desk.cells.iter().zip(&moves) {
        add_scaled(&mut policy_slopes, &description.0, slope);
    }
    policy_slopes.rotate_left(turn);
    let mut hidden_slopes =
        back(&weights.policy, &mut slopes.policy, HIDDEN, &hidden, &policy_slopes);
    for (slope, unit) in slopes.value.iter_mut().zip(hidden.iter().chain(&second).chain(&[1.0])) {
        slope[0] += error * unit;
    }
    let mut second_slopes: [f32; SECOND] =
        std::array::from_fn(|at| error * weights.value[HIDDEN + at][0]);
    gate(&mut second_slopes, &second);
    let through_second = back(&weights.second, &mut slopes.second, HIDDEN, &hidden, &second_slopes);
    for at in 0..HIDDEN {
        hidden_slopes[at] += error * weights.value[at][0] + through_second[at];
    }
    gate(&mut hidden_slopes, &hidden);
    let mut accumulator_slopes =
        back(&weights.hidden, &mut slopes.hidden, bias, &accumulator, &hidden_slopes);
    accumulator_slopes.rotate_left(turn);
    for ((places, description), &slope) in desk.cells.iter().zip(&moves) {
        let mut slopes = [0.0; WIDTH];
        for at in 0..WIDTH {
            let is_unclipped = (description.0[at] > 0.0) & (description.0[at] < CEILING);
            slopes[at] = if is_unclipped {
                accumulator_slopes[at] * POOLING + policy[at] * slope
            } else {
                0.0
            };
        }
        for &place in places {
            add_scaled(&mut desk.vector_slopes[usize::from(place)].0, &slopes, 1.0);
        }
    }
    [error * error, move_loss]
}
