//! Boards as NumPy arrays.

use inarow::{Game, Position, Side};
use numpy::ndarray::{ArrayD, IxDyn};
use numpy::{Element, IntoPyArray, PyArrayDyn};
use pyo3::prelude::*;

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;
/// A cell in the two planes: whether it is the viewer's, and whether it is the opponent's.
pub type Planes = [i8; 2];

pub fn planes(position: &Position, viewer: Side) -> Vec<Planes> {
    let cell = |stone| [viewer, !viewer].map(|side| i8::from(stone == Some(side)));
    position.grid().into_iter().map(cell).collect()
}

/// `batch` is the number of boards, or empty for a single one.
pub fn observations<'py>(
    py: Python<'py>,
    batch: &[usize],
    game: Game,
    cells: Vec<Planes>,
) -> Array<'py, i8> {
    shaped(py, &[batch, &[game.height(), game.width(), 2]].concat(), cells.into_flattened())
}

pub fn shaped<'py, T: Element>(py: Python<'py>, shape: &[usize], items: Vec<T>) -> Array<'py, T> {
    ArrayD::from_shape_vec(IxDyn(shape), items).expect("the shape fits").into_pyarray(py)
}
