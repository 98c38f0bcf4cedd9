//! `inarow.Record`, and reading files into it.

use std::collections::BTreeMap;

use inarow::Side;
use inarow::record::{self, Assumptions, Contents, Format};
use pyo3::prelude::*;

use crate::position::{Position, state_name};
use crate::value_error;

/// A game with its players' names and its comments, each keyed by the number of moves before it.
///
/// One that was read from SGF keeps that file's variations and markup, and writes them again.
#[pyclass(frozen, module = "inarow")]
pub struct Record(record::Record);

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (position, *, x = String::new(), o = String::new(), comments = None))]
    fn new(
        position: &Position,
        x: String,
        o: String,
        comments: Option<BTreeMap<usize, String>>,
    ) -> PyResult<Record> {
        let mut record = record::Record::new(position.0.clone());
        record.names = [x, o];
        record.comments = comments.unwrap_or_default();
        let moves = position.0.moves().len();
        match record.comments.keys().find(|&&ply| ply > moves) {
            Some(ply) => Err(value_error(format!(
                "there is a comment on move {ply}, but only {moves} moves"
            ))),
            None => Ok(Record(record)),
        }
    }

    /// A copy of the last position, with the moves that led to it.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position.clone())
    }

    /// The names of "X" and "O", which may be empty.
    #[getter]
    fn names(&self) -> BTreeMap<String, &str> {
        Side::BOTH.into_iter().map(|side| (side.to_string(), self.0.names[side].as_str())).collect()
    }

    /// The comment after each number of moves; 0 is on the game as a whole.
    #[getter]
    fn comments(&self) -> BTreeMap<usize, String> {
        self.0.comments.clone()
    }

    /// The state that the file claims, as after a resignation, or None.
    #[getter]
    fn stated_result(&self) -> Option<&'static str> {
        self.0.stated_result.map(|(state, _)| state_name(state))
    }

    /// The record as "sgf", "psq" or "moves". Raises ValueError if the format cannot hold the game.
    #[pyo3(signature = (format = "sgf"))]
    fn write(&self, format: &str) -> PyResult<String> {
        let format = match format.to_lowercase().as_str() {
            "sgf" => Format::Sgf,
            "psq" => Format::Psq,
            "moves" => Format::Moves,
            other => {
                return Err(value_error(format!(
                    "the formats are 'sgf', 'psq' and 'moves', not {other:?}"
                )));
            }
        };
        self.0.write(format).map_err(value_error)
    }

    fn __repr__(&self) -> String {
        let record::Record { position, names: [x, o], .. } = &self.0;
        format!(
            "<Record of {}, {} moves, X {x:?}, O {o:?}>",
            position.game(),
            position.moves().len()
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.import("inarow._records")?.getattr("from_sgf")?, (self.write("sgf")?,)))
    }
}

/// Each game, or `None` if it is damaged, with what is to be said about it.
#[pyfunction]
pub fn parse_records(
    py: Python,
    data: &[u8],
    game: Option<&str>,
    from_bottom: bool,
) -> PyResult<Vec<(Option<Record>, Vec<String>)>> {
    let mut assumed = Assumptions::default();
    assumed.game = game.map(str::parse).transpose().map_err(value_error)?;
    assumed.from_bottom = from_bottom;
    let read = || {
        let contents = Contents::of(data);
        let games = contents.games(assumed).map(|reading| match reading {
            Ok((record, warnings)) => {
                (Some(Record(record)), warnings.iter().map(ToString::to_string).collect())
            }
            Err(error) => (None, vec![error.to_string()]),
        });
        games.collect()
    };
    Ok(py.detach(read))
}
