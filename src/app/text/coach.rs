//! The coach's comments in words.

use crate::Cell;
use crate::coach::{Comment, Reason, Review, Verdict};
use crate::solver::{Rating, Value};

use super::values::{self, chances, estimate, line};
use super::{game as words, gomoku};
use crate::app::lang::Lang;
use crate::app::voice::Voice;

/// `c1 loses in 4: after a3, X threatens both a2 and b3. b1 draws.`
///
/// Empty for a move of which nothing is known but a number.
pub fn comment(voice: Voice, comment: &Comment) -> String {
    if voice.has_formations() {
        return gomoku::comment(voice, comment);
    }
    let is_plain = comment.reasons.is_empty() && comment.better.is_none();
    if is_plain && comment.rating.value == Value::Unknown {
        String::new()
    } else {
        rated(voice, comment)
    }
}

fn rated(voice: Voice, comment: &Comment) -> String {
    let cell = voice.cell(comment.cell);
    let outcome = outcome(voice.lang, comment);
    let has_fault = comment.reasons.iter().any(Reason::is_fault);
    let shown = comment.reasons.iter().filter(|reason| reason.is_fault() || !has_fault);
    let reasons: Vec<_> = shown.filter_map(|shown| reason(voice, comment, shown)).collect();
    let reasons = reasons.join(&tr!(voice, ReasonSeparator));
    let main = match reasons.is_empty() {
        true => tr!(voice, Rated, cell, outcome),
        false => tr!(voice, RatedBecause, cell, outcome, reasons),
    };
    let Some((better, rating)) = comment.better else { return main };
    let better = voice.cell(better);
    match comment.guess.filter(|_| rating.value == Value::Unknown) {
        Some(guess) => {
            tr!(voice, BetterByEstimate, main, better, score = chances(guess.best_score))
        }
        None => {
            tr!(voice, BetterByProof, main, better, rating = words::rating(voice.lang, rating))
        }
    }
}

/// A hint always gives a reason, even for a quiet move.
pub fn hint(voice: Voice, hint: &Comment) -> String {
    let why = match hint.rating.value {
        _ if !hint.reasons.is_empty() => String::new(),
        Value::Win => {
            tr!(voice, HintWins)
        }
        Value::Draw if hint.verdict == Verdict::Best => tr!(voice, HintDraws),
        Value::Loss if hint.verdict == Verdict::Best => tr!(voice, HintLoses),
        _ => tr!(voice, HintEstimated),
    };
    let said = comment(voice, hint);
    if said.is_empty() || !voice.has_formations() {
        return rated(voice, hint) + &why;
    }
    let side = voice.side(hint.side);
    let is_named =
        hint.reasons.iter().any(|reason| matches!(reason, Reason::WinsBy(_) | Reason::WinsNow(_)));
    match (hint.rating.value, hint.guess.map(|guess| chances(guess.score))) {
        (Value::Win, _) if !is_named => {
            tr!(voice, HintProved, said)
        }
        (Value::Unknown, Some(chances)) => tr!(voice, HintChances, said, side, chances),
        _ => said,
    }
}

fn outcome(lang: Lang, comment: &Comment) -> String {
    match (comment.rating, comment.guess) {
        (Rating { value: Value::Win, plies: Some(1), .. }, _) => tr!(lang, WinsNow),
        (Rating { value: Value::Unknown, .. }, Some(guess)) => estimate(lang, guess.score),
        (Rating { value: Value::Unknown, .. }, None) => tr!(lang, IsForced),
        (rating, _) => words::rating(lang, rating),
    }
}

fn all_of(voice: Voice, cells: &[Cell]) -> String {
    match &voice.cells(cells)[..] {
        [one, other] => tr!(voice, BothCells, one, other),
        names => names.join(&tr!(voice, CellSeparator)),
    }
}

fn reason(voice: Voice, comment: &Comment, reason: &Reason) -> Option<String> {
    let them = voice.side(!comment.side);
    Some(match reason {
        Reason::WinsNow(cells) | Reason::LosesNow(cells) => {
            tr!(voice, ReasonCompletes, cells = line(voice, cells))
        }
        Reason::Blocks => tr!(voice, ReasonBlocks, them),
        Reason::Forks(cells) => {
            tr!(voice, ReasonForks, cells = all_of(voice, cells))
        }
        Reason::Forces(cell) => {
            tr!(voice, ReasonForces, them, cell = voice.cell(*cell))
        }
        Reason::MissesWin(cell) => {
            tr!(voice, ReasonMissesWin, cell = voice.cell(*cell))
        }
        Reason::MissesBlock(cell) => {
            tr!(voice, ReasonMissesBlock, them, cell = voice.cell(*cell))
        }
        Reason::AllowsFork { at, threats } => {
            let cells = all_of(voice, threats);
            tr!(voice, ReasonAllowsFork, at = voice.cell(*at), them, cells)
        }
        Reason::ForcedLine => {
            let first = voice.cell(*comment.line.first()?);
            tr!(voice, ReasonForcedLine, them, first)
        }
        Reason::Yields(cell) => {
            tr!(voice, ReasonYields, them, cell = voice.cell(*cell))
        }
        _ => return None,
    })
}

pub fn verdict(lang: Lang, comment: &Comment) -> String {
    match comment.verdict {
        Verdict::Best => tr!(lang, VerdictBest),
        Verdict::Slower => tr!(lang, VerdictSlower),
        Verdict::Mistake => tr!(lang, VerdictMistake),
        Verdict::Unknown if comment.looks_like_mistake() || comment.better.is_some() => {
            tr!(lang, VerdictEstimatedMistake)
        }
        Verdict::Unknown => tr!(lang, Unknown),
    }
}

/// The verdict as the sign that players write after a move.
pub fn sign(voice: Voice, comment: &Comment) -> &'static str {
    match comment.verdict {
        Verdict::Slower if voice.has_formations() => "",
        Verdict::Slower => "?!",
        Verdict::Mistake => "??",
        Verdict::Unknown if comment.looks_like_mistake() || comment.better.is_some() => "~?",
        Verdict::Best | Verdict::Unknown => "",
    }
}

pub fn turning_point(voice: Voice, review: &Review) -> String {
    let turning = review.turning_point.and_then(|at| Some((at, review.comments.get(at)?)));
    let Some((at, Comment { side, cell, verdict, .. })) = turning else {
        return match review.comments.iter().all(|comment| comment.verdict != Verdict::Unknown) {
            true => tr!(voice, NoMistake),
            false => {
                tr!(voice, NoClearMistake)
            }
        };
    };
    let number = at + 1;
    let side = voice.side(*side);
    let cell = voice.cell(*cell);
    let doubt = if *verdict == Verdict::Mistake { String::new() } else { tr!(voice, Estimated) };
    tr!(voice, TurningPoint, doubt, number, side, cell)
}

/// The lines that go with a comment, each with whose it is: the punishment, then the better play.
pub fn lines(voice: Voice, comment: &Comment) -> Vec<String> {
    let better =
        comment.better.filter(|_| !sign(voice, comment).is_empty()).map(|(_, rating)| rating.value);
    let punishing = values::title(voice, !comment.side, !comment.rating.value);
    let better =
        better.map(|value| (values::title(voice, comment.side, value), &comment.better_line));
    let lines = [Some((punishing, &comment.line)), better]
        .into_iter()
        .flatten()
        .filter(|(_, cells)| cells.len() > 1);
    let written = |(title, cells): (String, &Vec<Cell>)| {
        tr!(voice, Titled, title, cells = line(voice, cells))
    };
    lines.map(written).collect()
}
