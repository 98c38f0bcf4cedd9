//! The `analyze` command.

use inarow::Position;
use inarow::app::json;
use inarow::app::lang::Lang;
use inarow::app::study::{Note, rated_moves};
use inarow::app::text;
use inarow::app::text::game as words;
use inarow::app::voice::Voice;
use inarow::coach;
use inarow::engine::Estimate;
use inarow::solver::{Analysis, Limits, Rating, Value};

use super::batch::answer_each;
use crate::args::{Options, PositionArg};
use crate::columns;
use crate::failure::Outcome;
use crate::{diagram, progress};

/// How many of the engine's estimates are listed with their lines.
const LISTED: usize = 5;

pub fn run(positions: &PositionArg, limits: &Limits, options: &Options) -> Outcome {
    answer_each(positions, options, |position| {
        let voice = options.voice(position.game());
        let appraisal =
            progress::watched(limits, voice, |limits| coach::appraise(position, limits));
        Ok(if options.json {
            json::appraisal(&appraisal, voice).to_string()
        } else {
            report(voice, position, &appraisal)
        })
    })
}

/// The board with each free cell's value, then the moves in groups of one rating, the best first.
fn report(
    voice: Voice,
    position: &Position,
    appraisal @ (analysis, estimates): &(Analysis, Vec<Estimate>),
) -> String {
    let lang = voice.lang;
    let Rating { value, plies, .. } = analysis.rating;
    let prospect = words::prospect(voice, position, value, plies);
    let notes = Note::all(lang, &rated_moves(appraisal));
    let mut report = format!("{}\n\n{prospect}", diagram::rated_board(position, &notes, voice));
    let mut moves = analysis.moves.clone();
    moves.retain(|(_, rating)| rating.value != Value::Unknown);
    moves.sort_by_key(|(_, rating)| {
        let plies = rating.plies.map_or(isize::MAX, |plies| plies as isize);
        match rating.value {
            Value::Win => (0, plies),
            Value::Loss => (2, -plies),
            _ => (1, 0),
        }
    });
    for group in moves.chunk_by(|a, b| a.1 == b.1) {
        let label =
            format!("{:<4}{}", words::rating_label(group[0].1), words::rating(lang, group[0].1));
        let cells: Vec<_> = group.iter().take(12).map(|&(cell, _)| cell).collect();
        let more = group.len() - cells.len();
        let more = if more > 0 {
            tr!(lang, " and {more} more", " 以及另外 {more} 处")
        } else {
            String::new()
        };
        let label = columns::pad(&label, if lang == Lang::Zh { 21 } else { 17 });
        report.push_str(&format!("\n  {label} {}{more}", text::coach::line(voice, &cells)));
    }
    if !estimates.is_empty() {
        report += &tr!(
            lang,
            "\nEstimates, not proofs (on the board, ~0 looks lost and ~9 looks won):",
            "\n以下是估计，并非证明（棋盘上 ~0 表示看起来要输，~9 表示看起来能赢）："
        );
        for Estimate { cell, score, line, .. } in estimates.iter().take(LISTED) {
            let cell = voice.cell(*cell);
            report.push_str(&format!(
                "\n  {cell:<4}{}  {}",
                text::coach::score(*score),
                text::coach::line(voice, line)
            ));
        }
    }
    report
}
