//! The commands that answer a question about a position: `status`, `move`, `solve`, `analyze`.

use inarow::engine::{Computer, Level};
use inarow::solver::{self, Analysis, Limits, Rating, Solution, Value};
use inarow::{MoveError, Position};
use indicatif::HumanCount;
use serde_json::json;

use super::batch::answer_each;
use super::json;
use crate::cli::{Options, PositionArg};
use crate::failure::Outcome;
use crate::interrupt::Shield;
use crate::text::{self, Lang, errors, game as words};
use crate::{diagram, progress};

pub fn status(positions: &PositionArg, options: &Options) -> Outcome {
    let lang = options.lang();
    answer_each(positions, options, |position| {
        let winning = json::cells(&position.winning_cells());
        if options.json {
            let to_move = position.to_move().map(|side| side.to_string());
            let state = json::state(position.state());
            return Ok(
                json!({ "state": state, "to_move": to_move, "winning_cells": winning }).to_string()
            );
        }
        let (state, cells) = (words::state(lang, position), winning.join(" "));
        let line = match winning.is_empty() {
            true => state,
            false => tr!(lang, "{state} Completed: {cells}.", "{state}连成：{cells}。"),
        };
        Ok(if positions.is_stdin() {
            line
        } else {
            format!("{}\n\n{line}", diagram::board(position))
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
    answer_each(positions, options, |position| match computer.choose(position, limits) {
        None => Err(errors::bad_move(options.lang(), &MoveError::GameOver)),
        Some(cell) if options.json => Ok(json!({ "move": cell.to_string() }).to_string()),
        Some(cell) => Ok(cell.to_string()),
    })
}

/// Runs a search that shows its progress, and that Ctrl-C stops with what it has.
fn watched<T>(limits: &Limits, lang: Lang, search: impl FnOnce(&Limits) -> T) -> T {
    let (_shield, pressed) = Shield::raise();
    search(&progress::observe(limits, lang).with_cancel(pressed))
}

pub fn solve(positions: &PositionArg, limits: &Limits, options: &Options) -> Outcome {
    let lang = options.lang();
    answer_each(positions, options, |position| {
        let Solution { value, best, cannot_win, nodes, elapsed, .. } =
            watched(limits, lang, |limits| solver::solve(position, limits));
        let seconds = elapsed.as_secs_f64();
        if options.json {
            let (value, best) = (json::value(value), best.map(|cell| cell.to_string()));
            return Ok(json!({ "value": value, "best": best, "cannot_win": cannot_win, "nodes": nodes, "seconds": seconds })
                .to_string());
        }
        let prospect = words::prospect(lang, position, value, None);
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

pub fn analyze(positions: &PositionArg, limits: &Limits, options: &Options) -> Outcome {
    let lang = options.lang();
    answer_each(positions, options, |position| {
        let analysis = watched(limits, lang, |limits| solver::analyze(position, limits));
        Ok(if options.json {
            analysis_json(&analysis)
        } else {
            analysis_text(lang, position, &analysis)
        })
    })
}

fn analysis_json(analysis: &Analysis) -> String {
    let moves = analysis.moves.iter().map(|(cell, rating)| {
        json!({ "cell": cell.to_string(), "value": json::value(rating.value), "plies": rating.plies })
    });
    let report = json!({
        "value": json::value(analysis.rating.value),
        "plies": analysis.rating.plies,
        "moves": moves.collect::<Vec<_>>(),
        "nodes": analysis.nodes,
        "seconds": analysis.elapsed.as_secs_f64(),
    });
    report.to_string()
}

/// The board, then the moves in groups of one rating, the best first.
fn analysis_text(lang: Lang, position: &Position, analysis: &Analysis) -> String {
    let Rating { value, plies, .. } = analysis.rating;
    let prospect = words::prospect(lang, position, value, plies);
    let mut report = format!("{}\n\n{prospect}", diagram::board(position));
    let mut moves = analysis.moves.clone();
    moves.sort_by_key(|(_, rating)| {
        let plies = rating.plies.map_or(isize::MAX, |plies| plies as isize);
        match rating.value {
            Value::Win => (0, plies),
            Value::Draw => (1, 0),
            Value::Unknown => (2, 0),
            Value::Loss => (3, -plies),
        }
    });
    for group in moves.chunk_by(|a, b| a.1 == b.1) {
        let mut label = words::rating(lang, group[0].1);
        for line in group.chunks(15) {
            let cells: Vec<_> = line.iter().map(|(cell, _)| cell.to_string()).collect();
            report +=
                &format!("\n  {}{}", text::pad(&std::mem::take(&mut label), 14), cells.join(" "));
        }
    }
    report
}
