//! `inarow.Position`.

use inarow::app::lang::Lang;
use inarow::app::picture;
use inarow::app::voice::{Pieces, Rows, Style};
use inarow::{Cell, Game, Side, State};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

use crate::arrays::{self, Array};
use crate::value_error;

pub fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

pub fn state_name(state: State) -> &'static str {
    match state {
        State::Playing => "playing",
        State::Won(Side::X) => "x_won",
        State::Won(Side::O) => "o_won",
        State::Draw => "draw",
    }
}

fn side_named(name: &str) -> PyResult<Side> {
    let side = Side::BOTH.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(name));
    side.ok_or_else(|| value_error(format!("the sides are 'X' and 'O', not {name:?}")))
}

/// The cell at a place in reading order.
pub fn cell_at(game: Game, action: i64) -> PyResult<Cell> {
    let last = game.cell_count() - 1;
    let index = usize::try_from(action).ok().filter(|&index| index <= last);
    let cell = index.and_then(|index| Cell::new(index % game.width(), index / game.width()));
    cell.ok_or_else(|| {
        value_error(format!("there is no action {action}; those of {game} are 0 to {last}"))
    })
}

/// A cell's name, or an action.
pub fn cell_of(game: Game, given: &Bound<PyAny>) -> PyResult<Cell> {
    if let Ok(name) = given.cast::<PyString>() {
        return game.parse_cell(name.to_str()?).map_err(value_error);
    }
    match given.extract() {
        Ok(action) if !given.is_instance_of::<PyBool>() => cell_at(game, action),
        _ => {
            let kind = given.get_type().name()?;
            Err(PyTypeError::new_err(format!(
                "a move is a cell such as 'b2', or an action's number, not {kind}"
            )))
        }
    }
}

/// A position of a game, with the moves that led to it.
///
/// `game` is a name such as "3x3", "7x6-4" or "gomoku". `moves` is text, such as "b2 a1" or the
/// board "XO./.X./...", or a list of moves. `first` is the side that began. With `to_move`, the
/// board is a free set-up with any numbers of stones. What the rules forbid raises ValueError.
///
/// Positions are equal if their stones and turn are. They can change, so as a key use `board`.
#[pyclass(module = "inarow", eq)]
#[derive(Clone, PartialEq)]
pub struct Position(pub inarow::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (game = "3x3", moves = None, first = None, to_move = None))]
    fn new(
        game: &str,
        moves: Option<&Bound<PyAny>>,
        first: Option<&str>,
        to_move: Option<&str>,
    ) -> PyResult<Position> {
        let game: Game = game.parse().map_err(value_error)?;
        let text = match moves {
            None => String::new(),
            Some(text) if text.is_instance_of::<PyString>() => text.extract()?,
            Some(list) => {
                // One more than fit is enough for an error, even from an endless iterator.
                let cells =
                    list.try_iter()?.take(game.cell_count() + 1).map(|each| cell_of(game, &each?));
                names(cells.collect::<PyResult<Vec<_>>>()?).join(" ")
            }
        };
        let position = match to_move {
            Some(side) => inarow::Position::parse_set_up(game, &text, side_named(side)?),
            None => inarow::Position::parse(game, &text, first.map(side_named).transpose()?),
        };
        position.map(Position).map_err(value_error)
    }

    /// Plays a cell such as "b2", or an action, which is a cell's place in reading order from 0.
    /// Returns the new state. An illegal move raises ValueError, and changes nothing.
    fn play(&mut self, cell: &Bound<PyAny>) -> PyResult<&'static str> {
        self.0.play(cell_of(self.0.game(), cell)?).map(state_name).map_err(value_error)
    }

    /// Takes back the last move and returns it. Raises IndexError if there is none.
    fn undo(&mut self) -> PyResult<String> {
        let cell =
            self.0.undo().ok_or_else(|| PyIndexError::new_err("there is no move to take back"))?;
        Ok(cell.to_string())
    }

    /// A position that can be changed without changing this one.
    fn copy(&self) -> Position {
        self.clone()
    }

    /// The game's full name, such as "15x15-5".
    #[getter]
    fn game(&self) -> String {
        self.0.game().to_string()
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.0.game().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.0.game().height()
    }

    /// "playing", "x_won", "o_won" or "draw".
    #[getter]
    fn state(&self) -> &'static str {
        state_name(self.0.state())
    }

    /// "X" or "O", or None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<String> {
        self.0.to_move().map(|side| side.to_string())
    }

    /// The cells that may be played, in reading order.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        names(self.0.legal_moves())
    }

    /// The moves played, oldest first. The stones of a board that was set up are not among them.
    #[getter]
    fn moves(&self) -> Vec<String> {
        names(self.0.moves().iter().copied())
    }

    /// The rows from the top, such as "XO./.X./...".
    #[getter]
    fn board(&self) -> String {
        self.0.to_string()
    }

    /// The cells of the shape that ended the game.
    #[getter]
    fn winning_cells(&self) -> Vec<String> {
        names(self.0.winning_cells())
    }

    /// Under renju, the cells that X may not play now.
    #[getter]
    fn forbidden(&self) -> Vec<String> {
        names(self.0.forbidden_cells())
    }

    /// The name of the cell that an action stands for.
    fn cell(&self, action: &Bound<PyAny>) -> PyResult<String> {
        Ok(cell_of(self.0.game(), action)?.to_string())
    }

    /// The action that plays a cell.
    fn action(&self, cell: &Bound<PyAny>) -> PyResult<usize> {
        match cell_of(self.0.game(), cell)? {
            Cell::PASS => Err(value_error("a pass has no action")),
            cell => Ok(self.0.game().index(cell)),
        }
    }

    /// An int8 array of shape (height, width, 2): the stones of `side`, then its opponent's.
    /// By default that is the side that moves next, or would if the game were not over.
    #[pyo3(signature = (side = None))]
    fn observation<'py>(&self, py: Python<'py>, side: Option<&str>) -> PyResult<Array<'py, i8>> {
        let after_last =
            self.0.moves().last().and_then(|&cell| self.0.stone(cell)).map(|side| !side);
        let viewer = side.map(side_named).transpose()?.or(self.0.to_move()).or(after_last);
        Ok(arrays::observations(
            py,
            &[],
            self.0.game(),
            arrays::planes(&self.0, viewer.unwrap_or(Side::X)),
        ))
    }

    /// A bool array with an entry for each action, true where it is legal.
    fn mask<'py>(&self, py: Python<'py>) -> Array<'py, bool> {
        let game = self.0.game();
        let mut mask = vec![false; game.cell_count()];
        self.0.legal_moves().for_each(|cell| mask[game.index(cell)] = true);
        arrays::shaped(py, &[mask.len()], mask)
    }

    fn __str__(&self) -> String {
        let letters = ('a'..='z').take(self.width()).map(|letter| format!(" {letter}"));
        let row = |(at, row): (usize, &str)| {
            format!(
                "\n{:>2}{}",
                at + 1,
                row.chars().map(|mark| format!(" {mark}")).collect::<String>()
            )
        };
        let rows: String = self.board().split('/').enumerate().map(row).collect();
        format!("  {}{rows}", letters.collect::<String>())
    }

    fn __repr__(&self) -> String {
        let game = self.0.game();
        let is_set_up = self.0.after_moves(0).free_count() < game.cell_count();
        let text = if is_set_up { self.board() } else { self.moves().join(" ") };
        let extra = match (self.0.is_free_set_up(), self.0.first()) {
            (true, _) => format!(", to_move='{}'", self.0.to_move().unwrap_or(Side::X)),
            (false, Side::O) => ", first='O'".to_owned(),
            (false, Side::X) => String::new(),
        };
        format!("Position('{game}', '{text}'{extra})")
    }

    fn _repr_svg_(&self) -> String {
        let style = Style { pieces: Pieces::Stones, rows: Some(Rows::Top) };
        picture::svg(&self.0, style.voice(Lang::En, self.0.game()), true)
    }

    /// A pickle holds the start as the constructor takes it, and then the moves.
    fn __getnewargs__(&self) -> (String, String, Option<String>, Option<String>) {
        let start = self.0.after_moves(0);
        let to_move =
            start.is_free_set_up().then(|| start.to_move().unwrap_or(Side::X).to_string());
        (self.game(), start.to_string(), Some(start.first().to_string()), to_move)
    }

    fn __getstate__(&self) -> Vec<String> {
        self.moves()
    }

    fn __setstate__(&mut self, moves: Vec<Bound<PyAny>>) -> PyResult<()> {
        moves.iter().try_for_each(|cell| self.play(cell).map(drop))
    }
}
