//! The commands that answer a question about a position: `status`, `move` and `solve`.

use inarow::MoveError;
use inarow::app::json;
use inarow::app::text::errors;
use inarow::app::text::game as words;
use inarow::engine::{Computer, Level};
use inarow::solver::{self, Limits, Solution, Value};
use indicatif::HumanCount;
use serde_json::json;

use super::batch::answer_each;
use crate::args::{Options, PositionArg};
use crate::failure::Outcome;
use crate::{diagram, progress};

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
            });
            return Ok(status.to_string());
        }
        let mut line = words::state(voice, position);
        if !winning.is_empty() {
            let cells = winning.join(" ");
            line += &tr!(lang, " Completed: {cells}.", "连成：{cells}。");
        }
        if !forbidden.is_empty() {
            let cells = forbidden.join(" ");
            line += &tr!(lang, " Forbidden: {cells}.", "禁手：{cells}。");
        }
        Ok(if positions.is_stdin() {
            line
        } else {
            format!("{}\n\n{line}", diagram::board(position, voice))
        })
    })
}

pub fn choose(
    positions: &PositionArg,
    level: Level,
    limits: &Limits,
    options: &Options,
) -> Outcome {
    let mut computer = Computer::new(level, options.seed());
    answer_each(positions, options, |position| {
        let voice = options.voice(position.game());
        match computer.choose(position, limits).map(|cell| voice.cell(cell)) {
            None => Err(errors::bad_move(voice, &MoveError::GameOver)),
            Some(cell) if options.json => Ok(json!({ "move": cell.to_string() }).to_string()),
            Some(cell) => Ok(cell.to_string()),
        }
    })
}

pub fn solve(positions: &PositionArg, limits: &Limits, options: &Options) -> Outcome {
    let lang = options.lang();
    answer_each(positions, options, |position| {
        let Solution { value, best, cannot_win, nodes, elapsed, .. } =
            progress::watched(limits, lang, |limits| solver::solve(position, limits));
        let seconds = elapsed.as_secs_f64();
        let voice = options.voice(position.game());
        let best = best.map(|cell| voice.cell(cell));
        if options.json {
            let value = json::value(value);
            return Ok(json!({ "value": value, "best": best, "cannot_win": cannot_win, "nodes": nodes, "seconds": seconds })
                .to_string());
        }
        let prospect = words::prospect(voice, position, value, None);
        let advice = match (value, best) {
            (Value::Win, Some(cell)) => tr!(lang, " {cell} wins.", "下 {cell} 可胜。"),
            (Value::Draw, Some(cell)) => tr!(lang, " {cell} draws.", "下 {cell} 可和。"),
            (Value::Unknown, _) if cannot_win => {
                tr!(lang, " The side to move cannot force a win.", "已证明走棋方不能必胜。")
            }
            _ => String::new(),
        };
        let nodes = HumanCount(nodes);
        Ok(tr!(
            lang,
            "{prospect}{advice} (positions: {nodes}, time: {seconds:.3} s)",
            "{prospect}{advice}（{nodes} 个局面，用时 {seconds:.3} 秒）"
        ))
    })
}
