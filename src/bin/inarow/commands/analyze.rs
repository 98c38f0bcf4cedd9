//! The `analyze` command.

use std::time::Instant;

use clap::Args;
use inarow::Position;
use inarow::app::json;
use inarow::app::lang::Lang;
use inarow::app::sitting::Note;
use inarow::app::text::{game as words, values};
use inarow::app::voice::Voice;
use inarow::coach::{self, Analyst, Appraisal};
use inarow::solver::{Rating, Stop, Value};

use super::batch::answer_each;
use super::solve::why_stopped;
use crate::args::{Options, SearchArgs};
use crate::failure::Outcome;
use crate::help::{Key, count_up_to, say};
use crate::{columns, diagram, progress};

const USUAL_LINES: u16 = 5;

#[derive(Args)]
pub struct AnalyzeArgs {
    #[command(flatten)]
    search: SearchArgs,
    #[arg(long, value_name = "N", value_parser = count_up_to(676_u16))]
    #[arg(help = say(Key::HelpAnalyzeLines))]
    lines: Option<u16>,
}

pub fn run(args: &AnalyzeArgs, options: &Options) -> Outcome {
    let limits = &args.search.limits.limits(Some(10.0));
    answer_each(&args.search.position, options, |position| {
        let voice = options.voice(position.game());
        if options.json && args.lines.is_none() {
            let appraisal =
                progress::watched(limits, voice, |limits| coach::appraise(position, limits));
            return Ok(json::appraisal(&appraisal, voice).to_string());
        }
        let count = args.lines.unwrap_or(USUAL_LINES).into();
        let started = Instant::now();
        let appraisal = progress::watched(limits, voice, |limits| {
            Analyst::new().lines(position, count, limits, |_| {})
        });
        Ok(match options.json {
            true => json::lines(position, &appraisal, started.elapsed().as_secs_f64(), voice)
                .to_string(),
            false => report(voice, position, &appraisal, args.lines.is_some()),
        })
    })
}

/// The board with its values, the proved moves in groups of one rating, and the best lines.
fn report(voice: Voice, position: &Position, appraisal: &Appraisal, wants_lines: bool) -> String {
    let lang = voice.lang;
    let Rating { value, plies, .. } = appraisal.rating;
    let prospect = words::prospect(voice, position, value, plies);
    let notes = Note::all(lang, position.game(), appraisal);
    let stopped = appraisal.stopped.filter(|&stop| value == Value::Unknown && stop != Stop::Time);
    let prospect = prospect + &stopped.map_or(String::new(), |stop| why_stopped(stop, lang));
    let mut report = format!("{}\n\n{prospect}", diagram::rated_board(position, &notes, voice));
    let mut moves = appraisal.proved.clone();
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
        let more = if more > 0 { tr!(lang, AndMore, more) } else { String::new() };
        let label = columns::pad(&label, if lang == Lang::Zh { 21 } else { 17 });
        report.push_str(&format!("\n  {label} {}{more}", values::line(voice, &cells)));
    }
    if let Some(mover) = position.to_move().filter(|_| wants_lines || appraisal.depth > 0) {
        report += &format!("\n\n{}", values::heading(voice, mover, appraisal.depth));
        for line in &appraisal.lines {
            report +=
                &format!("\n  {:<5} {}", values::label(line), values::line(voice, &line.moves));
        }
        if appraisal.lines.iter().any(|line| line.score.is_some()) {
            report += &tr!(lang, EstimateIsNoProof);
        }
    }
    report
}
