//! Tests of the library, through its public API.

mod coach;
mod detectors;
mod differential;
mod players;
mod records;
mod renju;
mod rules;
mod solver;
mod support;
