//! The coach's comments in words.

use crate::Cell;
use crate::coach::{Comment, Reason, Review, Verdict};
use crate::solver::{Rating, Value};

use super::game as words;
use crate::app::lang::Lang;
use crate::app::voice::Voice;

/// `c1 loses in 4: after a3, X threatens both a2 and b3. b1 draws.`
pub fn comment(voice: Voice, comment: &Comment) -> String {
    let cell = voice.cell(comment.cell);
    let outcome = outcome(voice.lang, comment);
    let is_fault = |reason: &&Reason| {
        use Reason::{Blocks, ForbiddenBlock, Forces, Forks};
        !matches!(reason, Blocks | Forces(_) | Forks(_) | ForbiddenBlock(..))
    };
    let has_fault = comment.reasons.iter().any(|reason| is_fault(&reason));
    let shown = comment.reasons.iter().filter(|reason| is_fault(reason) || !has_fault);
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
            let score = score(guess.best_score);
            say!(
                voice,
                "{main} {better} looks better (estimate {score}).",
                "{main}{better} 看起来更好（估计 {score}）。"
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
    comment(voice, hint) + &why
}

fn outcome(lang: Lang, comment: &Comment) -> String {
    match (comment.rating, comment.guess) {
        (Rating { value: Value::Win, plies: Some(1), .. }, _) => tr!(lang, "wins now", "立即获胜"),
        (Rating { value: Value::Unknown, .. }, Some(guess)) => scores(lang, guess.score),
        (Rating { value: Value::Unknown, .. }, None) => tr!(lang, "is forced", "是必下之着"),
        (rating, _) => words::rating(lang, rating),
    }
}

/// An estimate, which never reads as a certain 1.
pub fn score(score: f32) -> String {
    format!("{:+.2}", (score.clamp(-0.99, 0.99) * 100.0).round() / 100.0 + 0.0)
}

pub fn scores(lang: Lang, estimate: f32) -> String {
    let score = score(estimate);
    tr!(lang, "scores {score} (estimate)", "得分 {score}（估计）")
}

/// An estimate on a board, from `~0` to `~9`.
pub fn score_label(score: f32) -> String {
    format!("~{}", (((score + 1.0) * 5.0) as u8).min(9))
}

pub fn line(voice: Voice, cells: &[Cell]) -> String {
    voice.cells(cells).join(" ")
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
        Reason::ForbiddenBlock(cell, foul) => {
            let cell = voice.cell(*cell);
            let foul = words::foul(voice.lang, *foul);
            say!(
                voice,
                "it threatens {cell}, where {them} may not block, since that makes {foul}",
                "冲四之后 {them} 只能挡 {cell}，而那里是{foul}禁手"
            )
        }
        Reason::AllowsForbiddenBlock { at, block, foul } => {
            let [at, block] = [*at, *block].map(|cell| voice.cell(cell));
            let foul = words::foul(voice.lang, *foul);
            say!(
                voice,
                "after {at}, {them} threatens {block}, and a block there would be {foul}",
                "{them} 下 {at} 冲四后只能挡 {block}，而那里是{foul}禁手"
            )
        }
        Reason::ForcedLine => {
            let first = voice.cell(*comment.line.first()?);
            say!(voice, "{them} forces a win, starting with {first}", "{them} 下 {first} 之后必胜")
        }
    })
}

pub fn verdict(lang: Lang, comment: &Comment) -> String {
    match comment.verdict {
        Verdict::Best => tr!(lang, "best", "最佳"),
        Verdict::Slower => tr!(lang, "slower", "欠紧凑"),
        Verdict::Mistake => tr!(lang, "mistake", "错着"),
        Verdict::Unknown if comment.looks_like_mistake() => {
            tr!(lang, "mistake (estimate)", "错着（估计）")
        }
        Verdict::Unknown => tr!(lang, "unknown", "未知"),
    }
}

/// The verdict as the sign that players write after a move.
pub fn sign(comment: &Comment) -> &'static str {
    match comment.verdict {
        Verdict::Slower => "?!",
        Verdict::Mistake => "??",
        Verdict::Unknown if comment.looks_like_mistake() => "~?",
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
