//! The JSON spellings, which scripts rely on.

use inarow::solver::Value;
use inarow::{Cell, Side, State};

pub fn state(state: State) -> &'static str {
    match state {
        State::Playing => "playing",
        State::Won(Side::X) => "x_won",
        State::Won(Side::O) => "o_won",
        State::Draw => "draw",
    }
}

pub fn value(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
        Value::Unknown => "unknown",
    }
}

pub fn cells(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}
