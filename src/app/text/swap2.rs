//! Swap2, explained step by step to someone who has never seen it.

use super::players;
use crate::Side;
use crate::app::lang::Lang;
use crate::app::session::{Pick, Role, Session, Stage};
use crate::app::voice::Voice;

/// For a chooser.
pub fn summary(voice: Voice) -> String {
    say!(
        voice,
        "Swap2 keeps the start fair: one player places three stones, and the other chooses a side.",
        "Swap2 让开局公平：一方先摆三子，另一方再选边。"
    )
}

pub fn pick(voice: Voice, pick: Pick) -> String {
    match pick {
        Pick::Take(side) => {
            let side = voice.side(side);
            say!(voice, "Take {side}", "执 {side}")
        }
        Pick::Add => say!(voice, "Add two", "加两子"),
    }
}

/// What is awaited, in a few words.
pub fn stage(voice: Voice, session: &Session, stage: Stage) -> String {
    let Stage::Place { by, left } = stage else {
        return say!(voice, "Swap2: choosing sides.", "Swap2：选边。");
    };
    let side = voice.side(session.to_move().unwrap_or(Side::X));
    let count = if by == Role::Opener { 3 } else { 2 };
    let number = count + 1 - left;
    say!(
        voice,
        "Swap2: stone {number} of {count}, {side}.",
        "Swap2：摆第 {number}/{count} 子，{side}。"
    )
}

/// What to do and why, or what has just been chosen. Empty once the game is under way.
pub fn guidance(voice: Voice, session: &Session) -> String {
    let Some(stage) = session.stage() else { return outcome(voice, session).unwrap_or_default() };
    let [black, white] = Side::BOTH.map(|side| voice.side(side));
    let seat = session.seat_in(stage.role());
    let name = players::short_name(voice.lang, session, seat);
    let is_you = session.my_only_seat() == Some(seat);
    let address = if is_you { String::new() } else { say!(voice, "{name}: ", "{name}：") };
    let is_placing = matches!(stage, Stage::Place { .. });
    match (session.is_mine(seat), stage.role(), is_placing) {
        (true, Role::Opener, true) => say!(
            voice,
            "{address}Place three stones: {black}, {white}, {black}. Your opponent then chooses a side, so keep it even.",
            "{address}请摆三子：{black}、{white}、{black}。之后由对手选边，所以要摆得势均力敌。"
        ),
        (true, Role::Responder, false) => say!(
            voice,
            "{address}Choose your side; {white} moves next. Or add two stones and let your opponent choose.",
            "{address}请选边，下一手由 {white} 走。也可以再加两子，改由对手选边。"
        ),
        (true, Role::Responder, true) => say!(
            voice,
            "{address}Add two stones: {white}, then {black}. Your opponent then chooses a side, so keep it even.",
            "{address}请加两子：先 {white}，后 {black}。之后由对手选边，所以要摆得势均力敌。"
        ),
        (true, Role::Opener, false) => say!(
            voice,
            "{address}Two stones were added, so you choose your side. {white} moves next.",
            "{address}对手加了两子，改由你选边。下一手由 {white} 走。"
        ),
        (false, Role::Opener, true) => say!(
            voice,
            "{name} places three stones. Then the other player chooses a side.",
            "{name} 先摆三子，再由另一方选边。"
        ),
        (false, Role::Responder, false) => say!(
            voice,
            "{name} takes {black}, takes {white}, or adds two stones and hands the choice back.",
            "{name} 可以执 {black}、执 {white}，或加两子后交还选择权。"
        ),
        (false, Role::Responder, true) => say!(
            voice,
            "{name} adds two stones. Then the other player chooses a side.",
            "{name} 再加两子，然后由另一方选边。"
        ),
        (false, Role::Opener, false) => {
            say!(
                voice,
                "{name} takes {black} or {white}.",
                "{name} 正在选择执 {black} 还是 {white}。"
            )
        }
    }
}

/// Who has which side, until both have had a move with it.
fn outcome(voice: Voice, session: &Session) -> Option<String> {
    let swap2 = session.swap2().filter(|_| !session.is_over())?;
    let role = if swap2.pick_of(Role::Opener).is_some() { Role::Opener } else { Role::Responder };
    swap2.pick_of(role).filter(|&(_, stones)| session.ply() < stones + 2)?;
    let seat = session.seat_in(role);
    let [taken, left] = [seat, !seat].map(|seat| voice.side(session.side_of(seat)));
    let name = players::short_name(voice.lang, session, seat);
    Some(match session.my_only_seat() {
        Some(mine) if mine == seat => say!(voice, "You took {taken}.", "你选择执 {taken}。"),
        Some(_) => say!(
            voice,
            "{name} took {taken}, so you are {left}.",
            "{name} 选择执 {taken}，你执 {left}。"
        ),
        None => say!(voice, "{name} took {taken}.", "{name} 选择执 {taken}。"),
    })
}

/// A hint is the best move, and an opening wants an even one.
pub fn no_hint(lang: Lang) -> String {
    tr!(lang, "hints begin once the sides are chosen", "选边之后才有提示")
}
