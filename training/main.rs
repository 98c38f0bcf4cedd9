//! The engine's side of training: it plays games, and turns them into arrays for `train.py`.

mod branch;
mod game;
mod play;
mod sample;
mod segment;

use std::error::Error;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use inarow::engine::NetworkFile;
use inarow::solver::Limits;

type Dice = rand::rngs::Xoshiro256PlusPlus;
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str =
    "usage: samples play NETWORK GAMES NODES SEED | export GAMES_FILE | shape | recipes";

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("samples: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Outcome {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let mut out = BufWriter::new(io::stdout().lock());
    let mut write =
        |words: &[u16]| words.iter().try_for_each(|word| out.write_all(&word.to_le_bytes()));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["play", network, games, nodes, seed] => {
            let network = NetworkFile::from_bytes(&fs::read(network)?)
                .map_err(|error| format!("{network}: {error}"))?;
            let limits = Limits::new().with_threads(1).with_network(Some(network.into()));
            for game in play::games(&limits, games.parse()?, nodes.parse()?, seed.parse()?) {
                writeln!(out, "{game}")?;
            }
        }
        ["export", path] => {
            let games =
                fs::read_to_string(path)?.lines().map(str::parse).collect::<Outcome<Vec<_>>>()?;
            segment::pack(games.iter().flat_map(sample::of_game), |segment| write(&segment))?;
        }
        ["shape"] => write(&NetworkFile::SHAPE.map(|size| size as u16))?,
        ["recipes"] => write(&sample::recipes())?,
        _ => return Err(USAGE.into()),
    }
    Ok(out.flush()?)
}
