//! Tests of the `inarow` program, run as its users run it.

mod commands;
mod console;
mod support;
