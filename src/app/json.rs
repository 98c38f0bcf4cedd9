//! The JSON spellings, which scripts rely on.

use crate::coach::{Comment, Reason, Review, Verdict};
use crate::engine::Estimate;
use crate::solver::{Analysis, Value};
use serde_json::json;

use crate::app::session::{Player, Session};
use crate::app::text::coach;
use crate::app::voice::Voice;
use crate::app::wire::Place;
use crate::record::Record;

pub fn value(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
        Value::Unknown => "unknown",
    }
}

/// One line of JSON. `serde_json` escapes only the first 32 control characters.
pub fn line(value: &impl serde::Serialize) -> String {
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let text = serde_json::to_string(value).expect("our types have no maps with odd keys");
    if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text }
}

/// An estimate, to as many places as mean anything and never a certain 1.
pub fn score(score: f32) -> f64 {
    (f64::from(score).clamp(-0.99, 0.99) * 100.0).round() / 100.0
}

pub fn comment(comment: &Comment, voice: Voice) -> serde_json::Value {
    let verdict = match comment.verdict {
        Verdict::Best => "best",
        Verdict::Slower => "slower",
        Verdict::Mistake => "mistake",
        _ => "unknown",
    };
    let reason = |reason: &Reason| {
        let (kind, involved) = match reason {
            Reason::WinsNow(cells) => ("wins_now", cells.clone()),
            Reason::LosesNow(cells) => ("loses_now", cells.clone()),
            Reason::Blocks => ("blocks", vec![comment.cell]),
            Reason::Forks(cells) => ("forks", cells.clone()),
            Reason::Forces(cell) => ("forces", vec![*cell]),
            Reason::MissesWin(cell) => ("misses_win", vec![*cell]),
            Reason::MissesBlock(cell) => ("misses_block", vec![*cell]),
            Reason::AllowsFork { at, threats } => ("allows_fork", [&[*at], &threats[..]].concat()),
            Reason::ForbiddenBlock(block, _) => ("forbidden_block", vec![*block]),
            Reason::AllowsForbiddenBlock { at, block, .. } => {
                ("forbidden_block", vec![*at, *block])
            }
            _ => ("forced_line", comment.line.clone()),
        };
        json!({ "kind": kind, "cells": voice.cells(&involved) })
    };
    json!({
        "cell": voice.cell(comment.cell),
        "verdict": verdict,
        "side": comment.side.to_string(),
        "value": value(comment.rating.value),
        "plies": comment.rating.plies,
        "reasons": comment.reasons.iter().map(reason).collect::<Vec<_>>(),
        "better": comment.better.map(|(cell, _)| voice.cell(cell)),
        "line": voice.cells(&comment.line),
        "estimate": comment.guess.map(|guess| {
            json!({ "score": score(guess.score), "best_score": score(guess.best_score), "mistake": guess.is_mistake() })
        }),
        "text": coach::comment(voice, comment),
    })
}

pub fn review(review: &Review, voice: Voice) -> serde_json::Value {
    let numbered = |(at, each): (usize, &Comment)| {
        let mut entry = comment(each, voice);
        entry["ply"] = (at + 1).into();
        entry
    };
    let moves: Vec<_> = review.comments.iter().enumerate().map(numbered).collect();
    json!({ "moves": moves, "turning_point": review.turning_point.map(|at| at + 1), "summary": coach::turning_point(voice, review) })
}

/// Every move's proved rating, and for those without one the engine's estimate.
pub fn appraisal(
    (analysis, estimates): &(Analysis, Vec<Estimate>),
    voice: Voice,
) -> serde_json::Value {
    let moves = analysis.moves.iter().map(|(cell, rating)| {
        let mut entry = json!({ "cell": voice.cell(*cell), "value": value(rating.value), "plies": rating.plies });
        if let Some(estimate) = estimates.iter().find(|estimate| estimate.cell == *cell) {
            entry["estimate"] = json!({ "score": score(estimate.score), "line": voice.cells(&estimate.line) });
        }
        entry
    });
    json!({
        "value": value(analysis.rating.value),
        "plies": analysis.rating.plies,
        "moves": moves.collect::<Vec<_>>(),
        "nodes": analysis.nodes,
        "seconds": analysis.elapsed.as_secs_f64(),
    })
}

pub fn record(record: &Record, voice: Voice) -> serde_json::Value {
    let Place { game, first, setup, setup_to_move, moves } = Place::of(&record.position);
    let on_board = Session::new(record.position.clone(), [Player::Human, Player::Human]);
    json!({
        "game": game,
        "moves": voice.cells(&moves),
        "rows": voice.rows,
        "state": on_board.state(),
        "first": first,
        "setup": setup,
        "setup_to_move": setup_to_move,
        "reason": on_board.reason(),
        "stated_result": record.stated_result.map(|(state, _)| state),
        "names": { "X": record.names[0], "O": record.names[1] },
        "comments": record.comments,
    })
}
