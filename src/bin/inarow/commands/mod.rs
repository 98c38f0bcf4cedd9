//! What each command does.

mod analyze;
mod batch;
mod bench;
pub mod convert;
mod count;
pub mod join;
mod judge;
pub mod play;
pub mod review;
pub mod series;
pub mod tree;

use std::io::{self, Write};

use clap::CommandFactory;

use crate::cli::{Cli, Command};
use crate::failure::Outcome;
use crate::{gomocup, server};

pub fn run(Cli { command, options }: &Cli) -> Outcome {
    match command {
        Command::Play(args) => play::run(args, options),
        Command::Serve(args) => server::run(args, options.lang()),
        Command::Join(args) => join::run(args, options),
        Command::Review(args) => review::run(args, options),
        Command::Convert(args) => convert::run(args, options),
        Command::Tree(args) => tree::run(args, options),
        Command::Status(position) => judge::status(position, options),
        Command::Move { position, level, limits } => {
            judge::choose(position, *level, &limits.limits(Some(1.0)), options)
        }
        Command::Solve(args) => judge::solve(&args.position, &args.limits.limits(None), options),
        Command::Analyze(args) => {
            analyze::run(&args.position, &args.limits.limits(Some(10.0)), options)
        }
        Command::Count(memory) => count::run(&memory.limits(), options),
        Command::Match(args) => series::run(args, options),
        Command::Engine => {
            Ok(gomocup::run(io::stdin().lock(), io::stdout().lock(), options.seed())?)
        }
        Command::Bench => bench::run(options),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "inarow", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
