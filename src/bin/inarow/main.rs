//! The `inarow` program.

#[macro_use]
mod text;

mod cli;
mod commands;
mod console;
mod diagram;
mod failure;
mod files;
mod gomocup;
mod input;
mod interrupt;
mod json;
mod opening;
mod progress;
mod remote;
mod saves;
mod server;
mod session;
mod tui;

use std::process::ExitCode;

fn main() -> ExitCode {
    let cli = cli::parse();
    match commands::run(&cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&cli.options),
    }
}
