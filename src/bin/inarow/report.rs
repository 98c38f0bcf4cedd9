//! A review as lines of text.

use inarow::Position;
use inarow::app::lang::Lang;
use inarow::app::text;
use inarow::app::voice::Voice;
use inarow::coach::{self, Review, Verdict};
use inarow::solver::Limits;

use crate::diagram::STRONG;
use crate::{columns, progress};

/// Reviews a game, and shows how far that has got.
pub fn review(game: &Position, limits: &Limits, lang: Lang) -> Review {
    let meter = progress::Meter::new();
    let total = game.moves().len();
    let limits = limits.clone().with_progress(move |progress| {
        let done = (progress.share * total as f64).round();
        meter.show(|| {
            tr!(lang, "reviewing: move {done} of {total}", "正在复盘：第 {done} 手，共 {total} 手")
        });
    });
    coach::review(game, &limits)
}

/// A line for each move, and the turning point.
pub fn lines(review: &Review, voice: Voice) -> String {
    let lang = voice.lang;
    let verdicts: Vec<_> =
        review.comments.iter().map(|comment| text::coach::verdict(lang, comment)).collect();
    let width = verdicts.iter().map(|verdict| columns::width(verdict)).max().unwrap_or(0) + 2;
    let mut report = String::new();
    for ((comment, verdict), number) in review.comments.iter().zip(&verdicts).zip(1..) {
        let style = if comment.looks_like_mistake() || comment.verdict == Verdict::Slower {
            STRONG
        } else {
            anstyle::Style::new()
        };
        let verdict = columns::pad(verdict, width);
        let words = text::coach::comment(voice, comment);
        report.push_str(
            &(format!("{number:>3}. {}  {style}{verdict}{style:#}{words}", comment.side) + "\n"),
        );
        if comment.line.len() > 1 {
            let line = text::coach::line(voice, &comment.line);
            report.push_str(
                &(format!(
                    "{:indent$}{}",
                    "",
                    tr!(lang, "Line: {line}", "变化：{line}"),
                    indent = width + 8
                ) + "\n"),
            );
        }
    }
    format!("{report}\n{STRONG}{}{STRONG:#}", text::coach::turning_point(voice, review))
}
