//! Gradient descent with Adam, checked on games that are held back.

use inarow::evaluator::weights::{FILE_SCALE, Weights};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::game::Played;
use crate::model::{self, Desk};
use crate::sample::{self, Sample};
use crate::{Dice, Generation};

const BATCH: usize = 1024;
/// A batch is always cut in so many parts, so that the result is the same on any number of cores.
const PARTS: usize = 2;
/// The positions of so many games are shuffled together.
const GAMES_AT_ONCE: usize = 3000;
const HELD_BACK: usize = 50;
const DECAY: f32 = 0.01;
/// Five vectors of six such rows still add up within the engine's 16 bits.
const HEAVIEST: f32 = 8.0;

fn parts(weights: &mut Weights) -> [&mut [f32]; 5] {
    let Weights { cells, hidden, second, value, policy } = weights;
    [
        cells.as_flattened_mut(),
        hidden.as_flattened_mut(),
        second.as_flattened_mut(),
        value.as_flattened_mut(),
        policy.as_flattened_mut(),
    ]
}

pub fn to_bytes(mut weights: Weights) -> Vec<u8> {
    let all = parts(&mut weights).into_iter().flatten();
    all.flat_map(|weight| ((*weight * FILE_SCALE).round() as i16).to_le_bytes()).collect()
}

struct Adam {
    /// Running means of each weight's slope, and of its square.
    means: Weights,
    squares: Weights,
    steps: f32,
}

impl Adam {
    fn step(&mut self, weights: &mut Weights, mut slopes: Weights, rate: f32) {
        self.steps += 1.0;
        let rate = rate * (self.steps / 50.0).min(1.0);
        let unbias = 1.0 / (1.0 - 0.995_f32.powf(self.steps));
        let moments = parts(&mut self.means).into_iter().zip(parts(&mut self.squares));
        let all = parts(weights).into_iter().zip(parts(&mut slopes)).zip(moments);
        for ((weights, slopes), (means, squares)) in all {
            let moments = means.iter_mut().zip(squares);
            for ((weight, &mut slope), (mean, square)) in
                weights.iter_mut().zip(slopes).zip(moments)
            {
                // The tiny terms keep both clear of subnormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-12;
                *square = 0.995 * *square + 0.005 * slope * slope + 1e-12;
                *weight -= rate * (*mean / ((*square * unbias).sqrt() + 0.02) + DECAY * *weight);
                *weight = weight.clamp(-HEAVIEST, HEAVIEST);
            }
        }
    }
}

fn samples(games: &[&Played]) -> Vec<Sample> {
    games.par_iter().flat_map_iter(|game| sample::of_game(game)).collect()
}

/// The weights after learning from `games`, and a line on how well they fit.
pub fn run(
    mut weights: Weights,
    mut games: Vec<&Played>,
    generation: Generation,
    seed: u64,
) -> (Weights, String) {
    let mut dice = Dice::seed_from_u64(seed);
    let recipes = model::recipes();
    let mut desks: [Desk; PARTS] = Default::default();
    let mut measure = |weights: &Weights, batch: &[Sample]| {
        let work = batch.par_chunks(batch.len().div_ceil(PARTS).max(1)).zip(&mut desks);
        let results: Vec<_> =
            work.map(|(part, desk)| model::slopes(desk, weights, &recipes, part)).collect();
        let losses = [0, 1].map(|at| {
            results.iter().map(|(_, losses)| losses[at]).sum::<f32>() / batch.len() as f32
        });
        let slopes = results.into_iter().map(|(slopes, _)| slopes).reduce(|mut sum, mut part| {
            for (sum, part) in parts(&mut sum).into_iter().zip(parts(&mut part)) {
                sum.iter_mut().zip(part).for_each(|(sum, part)| *sum += *part);
            }
            sum
        });
        (slopes, losses)
    };

    // The newest come first, so no earlier generation has learned from these.
    let held_back =
        samples(&games.drain(..generation.games as usize / HELD_BACK).collect::<Vec<_>>());
    let before = measure(&weights, &held_back).1;
    let zeros = || Weights::from_fn(|| 0.0);
    let mut adam = Adam { means: zeros(), squares: zeros(), steps: 0.0 };
    let mut games_left = (generation.epochs * games.len()) as f32;
    let rate_for_a_game = generation.rate / games_left;
    for _ in 0..generation.epochs {
        games.shuffle(&mut dice);
        for games in games.chunks(GAMES_AT_ONCE) {
            let mut samples = samples(games);
            samples.shuffle(&mut dice);
            for batch in samples.chunks(BATCH) {
                let slopes = measure(&weights, batch).0.expect("a batch is not empty");
                adam.step(&mut weights, slopes, rate_for_a_game * games_left.max(0.0));
                games_left -= (games.len() * batch.len()) as f32 / samples.len() as f32;
            }
        }
    }
    let after = measure(&weights, &held_back).1;
    let steps = adam.steps;
    (
        weights,
        format!("{steps} steps; held-back losses of value and move {before:.4?} to {after:.4?}"),
    )
}
