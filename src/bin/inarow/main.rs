//! The `inarow` program.

#[macro_use]
extern crate inarow;

mod cli;
mod commands;
mod console;
mod diagram;
mod failure;
mod files;
mod gomocup;
mod input;
mod interrupt;
mod opening;
mod progress;
mod remote;
mod saves;
mod server;
mod text;
mod tui;

use std::process::ExitCode;

use inarow::app::{json, session};

fn main() -> ExitCode {
    let cli = cli::parse();
    match commands::run(&cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&cli.options),
    }
}
