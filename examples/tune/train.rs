//! Gradient descent with Adam, checked on games that are held back.

use std::error::Error;
use std::fs;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::Dice;
use crate::model::{self, Batch};
use crate::patterns::{Overlines, Patterns};
use crate::sample::{self, Sample, Sight};
use crate::weights::{FILE_SCALE, Weights};

const BATCH: usize = 1024;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.02;

fn each(weights: &mut Weights) -> impl Iterator<Item = &mut f32> {
    let Weights { lines, hidden, value, policy } = weights;
    [
        lines.as_flattened_mut(),
        hidden.as_flattened_mut(),
        value.as_flattened_mut(),
        policy.as_flattened_mut(),
    ]
    .into_iter()
    .flatten()
}

pub fn run(epochs: usize, path: &str, game_files: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut dice = Dice::seed_from_u64(1);
    let mut weights = match fs::read(path)? {
        bytes if bytes.is_empty() => Weights::from_fn(|| dice.random_range(-0.1..0.1)),
        bytes => Weights::from_bytes(&bytes),
    };
    let (patterns, mut sight) = (Patterns::new(5, Overlines::Win), Sight::default());
    let (mut training, mut held_back) = (Vec::new(), Vec::new());
    for file in game_files {
        for (number, line) in fs::read_to_string(file)?.lines().enumerate() {
            let set = if number % 40 == 0 { &mut held_back } else { &mut training };
            set.extend(
                sample::read_game(line)?
                    .into_iter()
                    .filter(|sample| sight.look_at(sample, &patterns)),
            );
        }
    }
    eprintln!("{} positions", training.len());

    let mut measure = |weights: &Weights, samples: &[Sample]| {
        let (mut batch, mut losses) = (Batch::new(weights, &patterns), [0.0; 2]);
        for sample in samples {
            sight.look_at(sample, &patterns);
            let loss = model::learn(&mut batch, weights, &sight, sample.target);
            losses = [0, 1].map(|at| losses[at] + loss[at] / samples.len() as f32);
        }
        (batch.finish(&patterns), losses)
    };
    let mut moments = vec![(0.0, 0.0); each(&mut weights).count()];
    let (mut step, steps) = (0.0, (epochs * training.len().div_ceil(BATCH)) as f32);
    for epoch in 1..=epochs {
        training.shuffle(&mut dice);
        let mut recent = [0.0; 2];
        for samples in training.chunks(BATCH) {
            let (mut slopes, losses) = measure(&weights, samples);
            recent = [0, 1].map(|at| 0.98 * recent[at] + 0.02 * losses[at]);
            step += 1.0;
            let rate = RATE * (step / 50.0_f32).min(1.0) * (1.0 - step / steps);
            let unbias = 1.0 / (1.0 - 0.995_f32.powf(step));
            for ((weight, slope), (mean, square)) in
                each(&mut weights).zip(each(&mut slopes)).zip(&mut moments)
            {
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-12;
                *square = 0.995 * *square + 0.005 * *slope * *slope + 1e-12;
                *weight -= rate * (*mean / ((*square * unbias).sqrt() + 0.01) + DECAY * *weight);
                *weight = weight.clamp(-16.0, 16.0);
            }
        }
        let held = measure(&weights, &held_back).1;
        eprintln!("epoch {epoch}: value and move losses {recent:.4?}, held back {held:.4?}");
    }
    let bytes =
        each(&mut weights).flat_map(|weight| ((*weight * FILE_SCALE).round() as i16).to_le_bytes());
    Ok(fs::write(path, bytes.collect::<Vec<_>>())?)
}
