//! Tests of the library, through its public API.

mod certificates;
mod coach;
mod deep;
mod detectors;
mod differential;
mod formations;
mod kept;
mod passing;
mod players;
mod records;
mod renju;
mod rules;
mod shortest;
mod solver;
mod strategy;
mod support;
mod unbounded;
