//! What each command does.

mod batch;
mod bench;
mod count;
mod json;
mod judge;
mod series;

pub use series::MatchArgs;

use std::io::{self, Write};

use clap::CommandFactory;

use crate::cli::{Cli, Command, Options, PlayArgs};
use crate::console::Console;
use crate::failure::Outcome;
use crate::gomocup;
use crate::input::Lines;
use crate::session::Session;

pub fn run(Cli { command, options }: &Cli) -> Outcome {
    match command {
        Command::Play(args) => play(args, options),
        Command::Status(position) => judge::status(position, options),
        Command::Move { position, level, limits } => {
            judge::choose(position, *level, &limits.limits(Some(1.0)), options)
        }
        Command::Solve(args) => judge::solve(&args.position, &args.limits.limits(None), options),
        Command::Analyze(args) => {
            judge::analyze(&args.position, &args.limits.limits(Some(10.0)), options)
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

fn play(args: &PlayArgs, options: &Options) -> Outcome {
    let mut input = Lines::new(io::stdin().lock());
    let position = batch::one_position(&args.position, &mut input, options)?;
    let session = Session::new(position, [args.x, args.o]);
    let limits = args.limits.limits(Some(1.0));
    Console { session, input, limits, lang: options.lang(), seed: options.seed() }.run()
}
