//! The commands that answer a question about a position: `status` and `move`.

use inarow::app::text::errors;
use inarow::app::text::game as words;
use inarow::engine::Computer;
use inarow::solver::Limits;
use inarow::{Cell, MoveError, NamedOpening, Position};
use serde_json::json;

use super::batch::answer_each;
use crate::args::{Options, PositionArg};
use crate::failure::{Failure, Outcome};
use crate::mover::Mover;
use crate::{diagram, proof_file};

pub fn status(positions: &PositionArg, options: &Options) -> Outcome {
    let lang = options.lang();
    answer_each(positions, options, |position| {
        let voice = options.voice(position.game());
        let winning = voice.cells(&position.winning_cells());
        let forbidden = voice.cells(&position.forbidden_cells());
        if options.json {
            let legal: Vec<_> = position.legal_moves().collect();
            let status = json!({
                "state": position.state(),
                "to_move": position.to_move(),
                "winning_cells": winning,
                "board": position.to_string(),
                "legal_moves": voice.cells(&legal),
                "forbidden": forbidden,
                "opening_name": NamedOpening::of(position).map(NamedOpening::name),
            });
            return Ok(status.to_string());
        }
        let mut line = words::state(voice, position);
        if !winning.is_empty() {
            let cells = winning.join(" ");
            line += &tr!(lang, StatusCompleted, cells);
        }
        if !forbidden.is_empty() {
            let cells = forbidden.join(" ");
            line += &tr!(lang, StatusForbidden, cells);
        }
        if let Some(opening) = NamedOpening::of(position) {
            line += &tr!(lang, StatusOpening, name = words::opening(lang, opening));
        }
        Ok(if positions.is_stdin() {
            line
        } else {
            format!("{}\n\n{line}", diagram::board(position, voice))
        })
    })
}

type Choice<'a> = dyn FnMut(&Position) -> Option<Cell> + 'a;

pub fn choose(
    positions: &PositionArg,
    mover: &Mover,
    limits: &Limits,
    options: &Options,
) -> Outcome {
    let mut choose: Box<Choice> = match mover {
        &Mover::Level(level) => {
            let mut computer = Computer::new(level, options.seed());
            Box::new(move |position| computer.choose(position, limits))
        }
        Mover::Proof(path) => {
            let strategy = proof_file::strategy(path, options.game(), options.lang())
                .map_err(Failure::Input)?;
            Box::new(move |position| strategy.choose(position))
        }
    };
    answer_each(positions, options, |position| {
        let voice = options.voice(position.game());
        match choose(position).map(|cell| voice.cell(cell)) {
            None if position.to_move().is_some() => Err(tr!(voice, ProofHasNoMove)),
            None => Err(errors::bad_move(voice, &MoveError::GameOver)),
            Some(cell) if options.json => Ok(json!({ "move": cell.to_string() }).to_string()),
            Some(cell) => Ok(cell.to_string()),
        }
    })
}
