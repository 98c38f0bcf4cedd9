//! The coach's comments on five in a row, in the words that its players use.

use super::game as words;
use super::values::{chances, line};
use crate::Side;
use crate::app::lang::Lang;
use crate::app::voice::Voice;
use crate::coach::{Comment, Formation, Reason, Verdict};
use crate::solver::{Attack, Value};

fn formation(lang: Lang, formation: Formation) -> String {
    match formation {
        Formation::OpenTwo => tr!(lang, "an open two", "活二"),
        Formation::ClosedThree => tr!(lang, "a closed three", "眠三"),
        Formation::DoubleTwo => tr!(lang, "two open twos", "双活二"),
        Formation::OpenThree => tr!(lang, "an open three", "活三"),
        Formation::Four => tr!(lang, "a four", "冲四"),
        Formation::DoubleThree => tr!(lang, "a double three", "双三"),
        Formation::FourThree => tr!(lang, "a four-three", "四三"),
        Formation::DoubleFour => tr!(lang, "a double four", "双四"),
        Formation::OpenFour => tr!(lang, "an open four", "活四"),
    }
}

fn attack(lang: Lang, attack: Attack) -> String {
    match attack {
        Attack::Fours => tr!(lang, "fours (VCF)", "连续冲四（VCF）"),
        Attack::Threats => tr!(lang, "threats (VCT)", "连续进攻（VCT）"),
    }
}

/// What a move of `side` does, as clauses that follow its cell's name.
fn deeds(voice: Voice, side: Side, reasons: &[Reason]) -> Vec<String> {
    let lang = voice.lang;
    let them = voice.side(!side);
    let has_named_win = reasons.iter().any(|reason| matches!(reason, Reason::MissesWinBy(..)));
    let forces_foul = reasons.iter().any(|reason| matches!(reason, Reason::ForbiddenBlock(..)));
    let deed = |reason: &Reason| {
        let stones = line(voice, &reason.cells());
        Some(match *reason {
            Reason::WinsNow(_) => say!(voice, "makes five, and wins", "连五获胜"),
            Reason::Blocks => say!(voice, "blocks the four", "挡住冲四"),
            Reason::BlocksThree(_) => say!(voice, "blocks the open three", "挡住活三"),
            Reason::Makes(made, _) if !forces_foul => {
                let made = formation(lang, made);
                say!(voice, "makes {made}", "形成{made}")
            }
            Reason::Prevents(made, _) => {
                let made = formation(lang, made);
                say!(
                    voice,
                    "takes the point where {them} would make {made}",
                    "不让 {them} 在这里做成{made}"
                )
            }
            Reason::ForbiddenBlock(_, foul) => {
                let foul = words::foul(lang, foul);
                say!(
                    voice,
                    "makes a four whose only block, {stones}, is forbidden as {foul}",
                    "冲四抓禁手：唯一的防点 {stones} 是{foul}禁手"
                )
            }
            Reason::WinsBy(by) => {
                let by = attack(lang, by);
                say!(voice, "starts a win by {by}", "由此可以{by}取胜")
            }
            Reason::MissesWinBy(by, _) => {
                let by = attack(lang, by);
                say!(voice, "misses a win by {by}", "错过了{by}的胜机")
            }
            Reason::MissesWin(_) if !has_named_win => {
                say!(voice, "misses a win at {stones}", "错过了 {stones} 的胜机")
            }
            Reason::MissesBlock(_) => {
                say!(voice, "fails to block the four at {stones}", "没有在 {stones} 挡住冲四")
            }
            Reason::MissesThree(_) => say!(
                voice,
                "leaves {them}'s open three {stones} unblocked",
                "没有挡住 {them} 的活三 {stones}"
            ),
            _ => return None,
        })
    };
    reasons.iter().filter_map(deed).collect()
}

fn joined(lang: Lang, clauses: &[String]) -> String {
    match clauses {
        [] => String::new(),
        [only] => only.clone(),
        [earlier @ .., last] => {
            let earlier = earlier.join(&tr!(lang, ", ", "，"));
            tr!(lang, "{earlier} and {last}", "{earlier}，{last}")
        }
    }
}

/// What the opponent can do after the move.
fn consequence(voice: Voice, comment: &Comment) -> Option<String> {
    let lang = voice.lang;
    let them = voice.side(!comment.side);
    let reply = voice.cell(*comment.line.first()?);
    let find = |wanted: fn(&Reason) -> bool| comment.reasons.iter().find(|reason| wanted(reason));
    let made = comment.reasons.iter().find_map(|reason| match reason {
        Reason::Allows { formation: made, .. } => Some(formation(lang, *made)),
        _ => None,
    });
    let start = match &made {
        Some(made) => say!(voice, "{made} at {reply}", "{reply} 成{made}"),
        None => reply.to_string(),
    };
    let is_forcing = find(|reason| matches!(reason, Reason::Makes(..))).is_some();
    let weightiest = find(|reason| matches!(reason, Reason::AllowsForbiddenBlock { .. }))
        .or_else(|| find(|reason| matches!(reason, Reason::AllowsWinBy(_))));
    Some(match (weightiest, comment.rating.value, made) {
        _ if comment.line.len() == 1 && comment.rating.value == Value::Loss => return None,
        (Some(&Reason::AllowsForbiddenBlock { block, foul, .. }), ..) => {
            let (block, foul) = (voice.cell(block), words::foul(lang, foul));
            say!(
                voice,
                "{them} now forces a foul with {reply}: the only block, {block}, is {foul}.",
                "{them} 下 {reply} 即可抓禁手：唯一的防点 {block} 是{foul}禁手。"
            )
        }
        (Some(&Reason::AllowsWinBy(by)), ..) => {
            let by = attack(lang, by);
            say!(
                voice,
                "{them} now wins by {by}, starting with {start}.",
                "{them} 下 {start}，即可{by}取胜。"
            )
        }
        (_, Value::Loss, Some(_)) if comment.line.len() <= 3 => {
            say!(voice, "{them} now wins with {start}.", "{them} 下 {start}即胜。")
        }
        (_, Value::Loss, _) => say!(
            voice,
            "{them} now has a forced win, starting with {start}.",
            "{them} 下 {start}，此后必胜。"
        ),
        (_, _, Some(made)) if is_forcing => say!(
            voice,
            "{them} answers at {reply}, which makes {made}.",
            "{them} 应在 {reply}，顺势做成{made}。"
        ),
        _ if is_forcing => say!(
            voice,
            "{them} answers at {reply}, and the threat is spent.",
            "{them} 应在 {reply} 之后，这个先手就用掉了。"
        ),
        (_, _, Some(made)) => say!(
            voice,
            "It lets {them} make {made} at {reply}.",
            "{them} 可以在 {reply} 做成{made}。"
        ),
        _ => say!(voice, "It gives {them} time for {reply}.", "{them} 可以抢先走到 {reply}。"),
    })
}

/// Empty for a move that teaches nothing.
pub fn comment(voice: Voice, comment: &Comment) -> String {
    let lang = voice.lang;
    let cell = voice.cell(comment.cell);
    let (faults, merits): (Vec<_>, Vec<_>) =
        comment.reasons.iter().cloned().partition(Reason::is_fault);
    let [faults, merits] =
        [faults, merits].map(|reasons| joined(lang, &deeds(voice, comment.side, &reasons)));
    let has = |wanted: fn(&Reason) -> bool| comment.reasons.iter().any(wanted);
    let is_outnumbered = has(|reason| matches!(reason, Reason::BlocksThree(_)))
        && has(|reason| matches!(reason, Reason::MissesThree(_)));
    if is_outnumbered && comment.better.is_none() {
        return say!(
            voice,
            "{cell} blocks one open three, but another stands.",
            "{cell} 挡住了一个活三，但还有另一个。"
        );
    }
    if has(|reason| *reason == Reason::Blocks)
        && (comment.rating.value, comment.rating.plies) == (Value::Loss, Some(2))
        && faults.is_empty()
    {
        return say!(
            voice,
            "{cell} blocks one five, but cannot stop the other.",
            "{cell} 只能挡住一头。"
        );
    }
    let consequence = consequence(voice, comment);
    let better = better(voice, comment);
    let first = match (merits.is_empty(), faults.is_empty()) {
        (false, false) => {
            say!(voice, "{cell} {merits}, but {faults}.", "{cell} {merits}，但{faults}。")
        }
        (false, true) => say!(voice, "{cell} {merits}.", "{cell} {merits}。"),
        (true, false) => say!(voice, "{cell} {faults}.", "{cell} {faults}。"),
        _ if consequence.is_none() && better.is_none() => return String::new(),
        _ if comment.rating.value == Value::Loss && better.is_some() => {
            say!(voice, "{cell} is a losing move.", "{cell} 是败着。")
        }
        _ if comment.rating.value == Value::Loss => {
            say!(voice, "{cell} does not hold.", "{cell} 防不住。")
        }
        _ if comment.better_reasons.iter().any(|reason| matches!(reason, Reason::Prevents(..))) => {
            say!(voice, "{cell} misses the key point.", "{cell} 没有占到要点。")
        }
        _ => say!(voice, "{cell} is too slow.", "{cell} 是缓手。"),
    };
    [Some(first), consequence, better]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(&tr!(lang, " ", ""))
}

fn better(voice: Voice, comment: &Comment) -> Option<String> {
    let lang = voice.lang;
    // That a lost game could have lasted longer, or a won one less long, teaches little here.
    let (cell, rating) = comment.better.filter(|_| comment.verdict != Verdict::Slower)?;
    let cell = voice.cell(cell);
    let why = joined(lang, &deeds(voice, comment.side, &comment.better_reasons));
    let advice = match why.is_empty() {
        true => say!(voice, "Better is {cell}", "应下 {cell}"),
        false => say!(voice, "Better is {cell}, which {why}", "应下 {cell}，{why}"),
    };
    let side = voice.side(comment.side);
    Some(match (rating.value, comment.guess) {
        (Value::Unknown, Some(guess)) if comment.rating.value == Value::Loss => {
            let had = chances(guess.best_score);
            say!(
                voice,
                "{advice}: {side}'s chances are then {had}.",
                "{advice}，这样 {side} 的胜率为 {had}。"
            )
        }
        (Value::Unknown, Some(guess)) => {
            let [had, kept] = [guess.best_score, guess.score].map(chances);
            say!(
                voice,
                "{advice}: {side}'s chances are then {had}, not {kept}.",
                "{advice}，这样 {side} 的胜率为 {had}，实战只有 {kept}。"
            )
        }
        (Value::Win, _) => say!(voice, "{advice}: that is a proved win.", "{advice}，已证明必胜。"),
        (Value::Draw, _) => {
            say!(voice, "{advice}: that is a proved draw.", "{advice}，已证明可和。")
        }
        _ => say!(voice, "{advice}.", "{advice}。"),
    })
}
