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
    let reasons = reasons.join(&say!(voice, "; ", "；"));
    let main = match reasons.is_empty() {
        true => say!(voice, "{cell} {outcome}.", "{cell} {outcome}。"),
        false => say!(voice, "{cell} {outcome}: {reasons}.", "{cell} {outcome}：{reasons}。"),
    };
    let Some((better, rating)) = comment.better else { return main };
    let better = voice.cell(better);
    match comment.guess.filter(|_| rating.value == Value::Unknown) {
        Some(guess) => {
            let score = chances(guess.best_score);
            say!(
                voice,
                "{main} {better} looks better, with {score}.",
                "{main}{better} 看起来更好，胜率 {score}。"
            )
        }
        None => {
            let rating = words::rating(voice.lang, rating);
            say!(voice, "{main} {better} {rating}.", "{main}改下 {better} 则{rating}。")
        }
    }
}

/// A hint always gives a reason, even for a quiet move.
pub fn hint(voice: Voice, hint: &Comment) -> String {
    let why = match hint.rating.value {
        _ if !hint.reasons.is_empty() => String::new(),
        Value::Win => {
            say!(voice, " It starts a win that cannot be stopped.", "从这一手起对方已无法阻挡。")
        }
        Value::Draw if hint.verdict == Verdict::Best => say!(
            voice,
            " No move does better against perfect play.",
            "对方不失误的话，没有更好的下法。"
        ),
        Value::Loss if hint.verdict == Verdict::Best => say!(
            voice,
            " So does every move; make the opponent prove it.",
            "别的下法也一样，只能等对方失误。"
        ),
        _ => say!(voice, " It is the engine's first choice.", "这是引擎的首选。"),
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
            say!(voice, "{said} That is a proved win.", "{said}已证明必胜。")
        }
        (Value::Unknown, Some(chances)) => say!(
            voice,
            "{said} {side}'s chances are {chances}.",
            "{said}{side} 的胜率为 {chances}。"
        ),
        _ => said,
    }
}

fn outcome(lang: Lang, comment: &Comment) -> String {
    match (comment.rating, comment.guess) {
        (Rating { value: Value::Win, plies: Some(1), .. }, _) => tr!(lang, "wins now", "立即获胜"),
        (Rating { value: Value::Unknown, .. }, Some(guess)) => estimate(lang, guess.score),
        (Rating { value: Value::Unknown, .. }, None) => tr!(lang, "is forced", "是必下之着"),
        (rating, _) => words::rating(lang, rating),
    }
}

fn all_of(voice: Voice, cells: &[Cell]) -> String {
    match &voice.cells(cells)[..] {
        [one, other] => say!(voice, "both {one} and {other}", "{one} 和 {other}"),
        names => names.join(&say!(voice, ", ", "、")),
    }
}

fn reason(voice: Voice, comment: &Comment, reason: &Reason) -> Option<String> {
    let them = voice.side(!comment.side);
    Some(match reason {
        Reason::WinsNow(cells) | Reason::LosesNow(cells) => {
            let cells = line(voice, cells);
            say!(voice, "it completes {cells}", "连成 {cells}")
        }
        Reason::Blocks => say!(voice, "it blocks a win for {them}", "挡住了 {them} 的制胜点"),
        Reason::Forks(cells) => {
            let cells = all_of(voice, cells);
            say!(voice, "it makes a fork, threatening {cells}", "形成双重威胁，同时瞄着 {cells}")
        }
        Reason::Forces(cell) => {
            let cell = voice.cell(*cell);
            say!(voice, "it forces {them} to block at {cell}", "迫使 {them} 去挡 {cell}")
        }
        Reason::MissesWin(cell) => {
            let cell = voice.cell(*cell);
            say!(voice, "it misses the win at {cell}", "错过了 {cell} 的胜机")
        }
        Reason::MissesBlock(cell) => {
            let cell = voice.cell(*cell);
            say!(voice, "it fails to block {them} at {cell}", "没有挡住 {them} 的制胜点 {cell}")
        }
        Reason::AllowsFork { at, threats } => {
            let at = voice.cell(*at);
            let cells = all_of(voice, threats);
            say!(voice, "after {at}, {them} threatens {cells}", "{them} 下 {at} 后同时威胁 {cells}")
        }
        Reason::ForcedLine => {
            let first = voice.cell(*comment.line.first()?);
            say!(voice, "{them} forces a win, starting with {first}", "{them} 下 {first} 之后必胜")
        }
        Reason::Yields(cell) => {
            let cell = voice.cell(*cell);
            say!(voice, "it gives {them} time for {cell}", "让 {them} 抢到了 {cell}")
        }
        _ => return None,
    })
}

pub fn verdict(lang: Lang, comment: &Comment) -> String {
    match comment.verdict {
        Verdict::Best => tr!(lang, "best", "最佳"),
        Verdict::Slower => tr!(lang, "slower", "欠紧凑"),
        Verdict::Mistake => tr!(lang, "mistake", "错着"),
        Verdict::Unknown if comment.looks_like_mistake() || comment.better.is_some() => {
            tr!(lang, "mistake (estimate)", "错着（估计）")
        }
        Verdict::Unknown => tr!(lang, "unknown", "未知"),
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
            true => say!(voice, "Neither side made a mistake.", "双方都没有错着。"),
            false => {
                say!(
                    voice,
                    "No clear mistake was found (estimate).",
                    "没有发现明显的错着（估计）。"
                )
            }
        };
    };
    let number = at + 1;
    let side = voice.side(*side);
    let cell = voice.cell(*cell);
    let doubt = if *verdict == Verdict::Mistake {
        String::new()
    } else {
        say!(voice, " (estimate)", "（估计）")
    };
    say!(
        voice,
        "Turning point{doubt}: move {number}, {side} at {cell}.",
        "转折点{doubt}：第 {number} 手，{side} 下在 {cell}。"
    )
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
        let cells = line(voice, cells);
        say!(voice, "{title}: {cells}", "{title}：{cells}")
    };
    lines.map(written).collect()
}
