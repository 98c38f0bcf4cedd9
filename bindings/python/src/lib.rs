//! The native half of the Python package. `inarow/_core.pyi` has its types, and the modules beside
//! that turn the searches' JSON into Python's objects.

mod arrays;
mod measure;
mod position;
mod proofs;
mod records;
mod search;
mod vector;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        measure::{elo, grade, opening, positions, sample},
        position::Position,
        proofs::{Strategy, join, prove_part, replies, verify},
        records::{Record, parse_records},
        search::{Limits, analyze, choose, explain, review, solve},
        vector::VectorEnv,
    };
}
