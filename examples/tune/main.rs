//! Trains the engine's network on its own games.
//!
//! ```text
//! cargo run --release --example tune -- play SEED SECONDS NODES > games.txt
//! cargo run --release --example tune -- train EPOCHS src/evaluator/network.bin games.txt...
//! ```
//!
//! `play` uses the network that is compiled in. `train` goes on from the network in the file,
//! or from random weights if that is empty, and writes it back. Repeat both to improve it.
//! To start from nothing, empty the file and play with 0 nodes, which lets `medium` choose.

mod model;
#[expect(dead_code, reason = "the engine uses the rest")]
#[path = "../../src/evaluator/patterns.rs"]
mod patterns;
mod play;
mod sample;
mod train;
#[path = "../../src/evaluator/weights.rs"]
mod weights;

use std::error::Error;

type Dice = rand::rngs::Xoshiro256PlusPlus;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", seed, seconds, nodes] => {
            play::run(seed.parse()?, seconds.parse()?, nodes.parse()?)
        }
        ["train", epochs, network, games @ ..] => train::run(epochs.parse()?, network, games),
        _ => {
            Err("usage: tune play SEED SECONDS NODES, or tune train EPOCHS NETWORK GAMES...".into())
        }
    }
}
