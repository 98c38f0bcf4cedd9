//! Certificates: proving and joining the parts of one, checking it, and playing by it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use inarow::app::{json, packing};
use inarow::checker::{self, Invalid};
use inarow::solver::{self, Solver};
use pyo3::prelude::*;

use crate::position::{Position, cell_of};
use crate::search::{Limits, interruptibly};
use crate::value_error;

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    let named =
        |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    File::open(path).and_then(packing::text).map_err(named)
}

fn checked<T: Send>(
    py: Python,
    path: &Path,
    check: fn(Box<dyn Read>) -> Result<T, Invalid>,
) -> PyResult<T> {
    py.detach(|| {
        check(open(path)?).map_err(|invalid| value_error(format!("{}: {invalid}", path.display())))
    })
}

/// The value, the positions searched, and a compressed certificate unless the value is unknown.
#[pyfunction]
pub fn prove_part(
    py: Python,
    position: &Bound<Position>,
    limits: &Limits,
) -> PyResult<(&'static str, u64, Vec<u8>)> {
    let (position, mut part) = (position.borrow().0.clone(), Vec::new());
    let solution = interruptibly(py, limits.limits.clone(), |limits| {
        packing::write(Path::new("part.zst"), &mut part, |text| {
            Solver::new().prove(&position, limits, text)
        })
    })??;
    Ok((json::value(solution.value), solution.nodes, part))
}

#[pyfunction]
pub fn replies(position: &Position) -> Vec<Position> {
    solver::replies(&position.0).into_iter().map(|(_, position)| Position(position)).collect()
}

#[pyfunction]
pub fn join(
    py: Python,
    position: &Bound<Position>,
    first: &Bound<PyAny>,
    parts: Vec<PathBuf>,
    path: PathBuf,
) -> PyResult<()> {
    let position = position.borrow().0.clone();
    let first = cell_of(position.game(), first)?;
    let join = |text: &mut dyn io::Write| {
        solver::join(&position, first, parts.iter().map(|part| open(part)), text)
    };
    Ok(py.detach(|| packing::write(&path, &mut File::create(&path)?, join))?)
}

#[pyfunction]
pub fn verify(py: Python, path: PathBuf) -> PyResult<()> {
    checked(py, &path, checker::verify).map(drop)
}

#[pyclass(frozen, module = "inarow._core")]
pub struct Strategy(inarow::strategy::Strategy);

#[pymethods]
impl Strategy {
    #[new]
    fn new(py: Python, path: PathBuf) -> PyResult<Strategy> {
        checked(py, &path, inarow::strategy::Strategy::read).map(Strategy)
    }

    /// Its position in `game`, and the side that wins from there.
    fn start(&self, game: &str) -> PyResult<(Position, Option<String>)> {
        let (game, claim) = (game.parse().map_err(value_error)?, self.0.claim());
        let start = self.0.start(game);
        let start = start.ok_or_else(|| {
            value_error(format!("this certificate of {} cannot play {game}", claim.position.game()))
        })?;
        let winner = if let inarow::State::Won(side) = claim.outcome {
            Some(side.to_string())
        } else {
            None
        };
        Ok((Position(start), winner))
    }

    fn __call__(&self, position: &Position) -> PyResult<String> {
        let cell = self.0.choose(&position.0).map(|cell| cell.to_string());
        cell.ok_or_else(|| {
            value_error("the certificate has no move here: it plays only from its own position, only after its own moves, and in a win only for the winner")
        })
    }
}
