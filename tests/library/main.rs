//! Tests of the library, through its public API.

mod detectors;
mod differential;
mod players;
mod rules;
mod solver;
mod support;
