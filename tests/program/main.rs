//! Tests of the `inarow` program, run as its users run it.

mod api;
#[cfg(unix)]
mod bots;
#[cfg(target_os = "linux")]
mod chaos;
mod commands;
mod console;
mod gomocup;
mod guards;
mod inputs;
mod joining;
mod layers;
mod proofs;
mod records;
mod renju;
mod saves;
mod server;
mod storage;
mod support;
mod swap2;
#[cfg(unix)]
mod terminal;
