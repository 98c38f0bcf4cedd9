//! The `grade` command: players against perfect play.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use inarow::app::lang::Lang;
use inarow::app::text::values;
use inarow::app::voice::Voice;
use serde_json::{Value, json};

use super::entrant::{self, Counts, usual_parallel};
use super::page::PageArg;
use super::report::{Examiner, Lesson, Report, diagnosis, mover, was_asked};
use crate::args::Options;
use crate::class::ConfinementArg;
use crate::diagram::{self, STRONG};
use crate::door::Door;
use crate::failure::{Failure, Outcome};
use crate::help::{Key, count_up_to, say};
use crate::search_args::LimitArgs;
use crate::{columns, interrupt};

#[derive(Args)]
pub struct GradeArgs {
    #[arg(value_name = "PLAYER", required = true, help = say(Key::HelpGradePlayers))]
    players: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = count_up_to(100_000_usize), help = say(Key::HelpGradeSamples))]
    samples: Option<usize>,
    #[command(flatten)]
    page: PageArg,
    #[command(flatten)]
    confinement: ConfinementArg,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &GradeArgs, options: &Options) -> Outcome {
    let voice = options.voice(options.game());
    let (entrants, left_out) =
        entrant::read_all(&args.players, Counts::AtLeast(1), &args.confinement, options)?;
    if entrants.iter().any(|entrant| entrant.strategy().is_some()) {
        return Err(Failure::Usage(tr!(voice, ProofNoGrade)));
    }
    let page = args.page.open(&mut Door::new(options, None), &entrants, &left_out, options)?;
    let reports = Examiner::new(args.samples, &args.limits, options)?
        .examine(&Vec::from_iter(&entrants), usual_parallel());
    let rows = rows(&reports, voice.lang);
    if let Some(page) = page.filter(|_| !interrupt::was_pressed()) {
        page.finish(&rows, &reports);
    }
    let mut lines =
        Vec::from_iter(reports.iter().map(|it| {
            if options.json { as_json(it, voice).to_string() } else { as_text(it, voice) }
        }));
    if !options.json && reports.len() > 1 {
        lines.extend(columns::table(&rows));
    }
    Ok(writeln!(anstream::stdout(), "{}", lines.join("\n").trim_end())?)
}

/// The headings, and then the best first.
fn rows(reports: &[Report], lang: Lang) -> Vec<Vec<String>> {
    let mut ranked = Vec::from_iter(reports);
    ranked.sort_by_key(|it| (it.fault.is_some(), it.is_cut_short, it.grade.mistakes.len()));
    let row = |it: &&Report| {
        vec![
            if it.fault.is_some() { "–".to_owned() } else { it.grade.mistakes.len().to_string() },
            it.grade.positions.to_string(),
            it.verdict(lang),
            it.player.clone(),
        ]
    };
    let heads = tr!(lang, GradeHeads).split(' ').map(str::to_owned).collect();
    [heads].into_iter().chain(ranked.iter().map(row)).collect()
}

fn as_json(Report { player, grade, lesson, fault, .. }: &Report, voice: Voice) -> Value {
    let error = fault.as_ref().map(|(_, forfeit)| {
        [&[diagnosis(forfeit, voice.lang)][..], &forfeit.stderr].concat().join("\n")
    });
    let lesson = lesson.as_ref().map(|Lesson { position, played, better, words }| {
        json!({ "board": position.to_string(), "to_move": position.to_move(), "cell": voice.cell(*played), "better": better.map(|cell| voice.cell(cell)), "text": words })
    });
    json!({
        "player": player, "positions": grade.positions, "mistakes": grade.mistakes.len(), "beatable": grade.is_beatable(), "error": error,
        "undecided": grade.undecided, "exhaustive": grade.is_exhaustive, "smallest_mistake": lesson,
        "shortest_loss": grade.loss.as_ref().map(|loss| voice.cells(loss.game.moves())),
    })
}

fn as_text(report: &Report, voice: Voice) -> String {
    let lang = voice.lang;
    let mut lines = vec![
        format!("{STRONG}{}{STRONG:#}: {}", report.player, report.verdict(lang)),
        report.summary(lang),
    ];
    if let Some((position, forfeit)) = &report.fault {
        lines.push(diagnosis(forfeit, lang));
        lines.extend(forfeit.stderr.iter().map(|line| format!("  | {line}")));
        if was_asked(forfeit) {
            lines.extend([
                tr!(voice, FaultWasHere, side = mover(voice, position)),
                diagram::board(position, voice),
            ]);
        }
    }
    if let Some(Lesson { position, played, words, .. }) = &report.lesson {
        let heading =
            tr!(voice, SmallestMistake, side = mover(voice, position), cell = voice.cell(*played));
        lines.extend([heading, diagram::board(position, voice), words.clone()]);
    }
    lines.extend(
        report
            .grade
            .loss
            .as_ref()
            .map(|loss| tr!(voice, BeatenBy, moves = values::line(voice, loss.game.moves()))),
    );
    lines.retain(|line| !line.is_empty());
    lines.join("\n") + "\n"
}
