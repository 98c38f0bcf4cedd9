//! The `inarow` program: the I/O round the library's application layer.

#[macro_use]
extern crate inarow;

mod args;
mod bot;
mod class;
mod cli;
mod columns;
mod commands;
mod console;
mod diagram;
mod disk;
mod door;
mod double_click;
mod failure;
mod files;
mod gomocup;
mod help;
mod input;
mod interrupt;
mod lock;
mod mover;
mod process;
mod progress;
mod progress_file;
mod proof_file;
mod remote;
mod report;
mod rivals;
mod saves;
mod search_args;
mod server;
mod tui;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use inarow::solver::Limits;

use cli::{Cli, Command};
use commands::{
    analyze, bench, convert, count, explore, join, judge, play, review, series, solve, tree, verify,
};
use failure::Outcome;

/// What Linux gives the main thread. Windows gives an eighth of that, too little for a deep proof.
const STACK_BYTES: usize = 8 << 20;

#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    if let Some(failure) = class::become_confined_program() {
        return failure;
    }
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(start);
    worker.expect("a thread can be started").join().unwrap_or(ExitCode::from(101))
}

fn start() -> ExitCode {
    let cli = cli::parse();
    if matches!(cli.command, Command::Play(_)) && double_click::started_us() {
        return double_click::play_in_browser(&cli.options);
    }
    let outcome = run(&cli);
    process::end_all();
    match outcome {
        Ok(()) => failure::status(),
        Err(failure) => failure.report(&cli.options),
    }
}

fn run(Cli { command, options }: &Cli) -> Outcome {
    match command {
        Command::Play(args) => play::run(args, options),
        Command::Serve(args) => server::run(args, options.lang()),
        Command::Backup(args) => server::back_up(args, options),
        Command::Join(args) => join::run(args, options),
        Command::Review(args) => review::run(args, options),
        Command::Puzzle(args) => commands::puzzle::run(args, options),
        Command::Convert(args) => convert::run(args, options),
        Command::Explore(args) => explore::run(args, options),
        Command::Tree(args) => tree::run(args, options),
        Command::Status(position) => judge::status(position, options),
        Command::Move { position, level, limits } => {
            judge::choose(position, level, &limits.limits(Some(1.0))?, options)
        }
        Command::Solve(args) => solve::run(args, options),
        Command::Verify { file } => verify::run(file, options),
        Command::Analyze(args) => analyze::run(args, options),
        Command::Count(memory) => count::run(&memory.limits(), options),
        Command::Match(args) => series::duel::run(args, options),
        Command::Tournament(args) => series::tournament::run(args, options),
        Command::Grade(args) => series::grade::run(args, options),
        Command::Starter { language } => commands::starter::run(*language, options.lang()),
        Command::Engine(network) => {
            let limits = Limits::new().with_network(network.read()?);
            Ok(gomocup::run(io::stdin(), io::stdout().lock(), limits, options.seed())?)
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
