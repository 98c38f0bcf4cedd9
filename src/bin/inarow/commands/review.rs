//! The `review` command.

use std::fmt::Write as _;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use inarow::coach::{self, Review, Verdict};
use inarow::record::{Ending, Record};
use inarow::solver::Limits;
use inarow::{Position, State};

use crate::cli::{LimitArgs, Options};
use crate::diagram::{self, STRONG};
use crate::failure::Outcome;
use crate::text::{self, Lang, game as words};
use crate::{files, json, progress};

#[derive(Args)]
pub struct ReviewArgs {
    /// SGF, PSQ or move lists; - reads stdin
    file: PathBuf,
    #[command(flatten)]
    limits: LimitArgs,
}

/// The time for each position that makes a review last about six seconds.
pub fn pace(game: &Position) -> Duration {
    Duration::from_secs_f64((6.0 / (game.moves().len() + 1) as f64).clamp(0.04, 1.0))
}

pub fn run(args: &ReviewArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    files::for_each_record(&args.file, options, |record, number| {
        let game = &record.position;
        let review = watched(game, &args.limits.limits(Some(pace(game).as_secs_f64())), lang);
        if options.json {
            return Ok(writeln!(std::io::stdout(), "{}", json::review(&review, lang))?);
        }
        let name = |at: usize| {
            if record.names[at].is_empty() {
                "?".to_owned()
            } else {
                text::printable(&record.names[at])
            }
        };
        let (x, o, rules) = (name(0), name(1), game.game());
        let players = if x == "?" && o == "?" {
            String::new()
        } else {
            tr!(lang, ": X is {x}, O is {o}", "：{x} 执 X，{o} 执 O")
        };
        let title =
            tr!(lang, "Game {number}, {rules}{players}", "第 {number} 局，{rules}{players}");
        let (board, state, gap) =
            (diagram::board(game), ending(&record, lang), if number > 1 { "\n" } else { "" });
        Ok(writeln!(
            anstream::stdout(),
            "{gap}{STRONG}{title}{STRONG:#}\n\n{board}\n\n{state}\n\n{}",
            report(&review, lang)
        )?)
    })
}

/// How the board stands, and a result that was reached off it.
fn ending(record: &Record, lang: Lang) -> String {
    match record.stated_result.filter(|_| record.position.to_move().is_some()) {
        Some((State::Won(side), Ending::Resignation)) => {
            tr!(lang, "{side} won by resignation.", "对手认输，{side} 获胜。")
        }
        Some((State::Won(side), Ending::Timeout)) => {
            tr!(lang, "{side} won on time.", "对手超时，{side} 获胜。")
        }
        Some((State::Won(side), _)) => {
            tr!(lang, "The file says that {side} won.", "棋谱记为 {side} 获胜。")
        }
        Some(_) => tr!(lang, "The file says that it was drawn.", "棋谱记为和棋。"),
        None => words::state(lang, &record.position),
    }
}

pub fn watched(game: &Position, limits: &Limits, lang: Lang) -> Review {
    let (meter, total) = (progress::Meter::new(), game.moves().len());
    let limits = limits.clone().with_progress(move |progress| {
        let done = (progress.share * total as f64).round();
        meter.show(|| {
            tr!(lang, "reviewing: move {done} of {total}", "正在复盘：第 {done} 手，共 {total} 手")
        });
    });
    coach::review(game, &limits)
}

/// A line for each move, and the turning point.
pub fn report(review: &Review, lang: Lang) -> String {
    let verdicts: Vec<_> =
        review.comments.iter().map(|comment| text::coach::verdict(lang, comment).0).collect();
    let width = verdicts.iter().map(|verdict| text::width(verdict)).max().unwrap_or(0) + 2;
    let mut report = String::new();
    for ((comment, verdict), number) in review.comments.iter().zip(&verdicts).zip(1..) {
        let style = if comment.looks_like_mistake() || comment.verdict == Verdict::Slower {
            STRONG
        } else {
            anstyle::Style::new()
        };
        let (verdict, words) = (text::pad(verdict, width), text::coach::comment(lang, comment));
        let _ = writeln!(report, "{number:>3}. {}  {style}{verdict}{style:#}{words}", comment.side);
        if comment.line.len() > 1 {
            let line = text::coach::line(&comment.line);
            let _ = writeln!(
                report,
                "{:indent$}{}",
                "",
                tr!(lang, "Line: {line}", "变化：{line}"),
                indent = width + 8
            );
        }
    }
    format!("{report}\n{STRONG}{}{STRONG:#}", text::coach::turning_point(lang, review))
}
