//! Tests of the library, through its public API.

mod certificates;
mod coach;
mod deep;
mod detectors;
mod differential;
mod formations;
mod kept;
mod players;
mod records;
mod renju;
mod rules;
mod solver;
mod support;
