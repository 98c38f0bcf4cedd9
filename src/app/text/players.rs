//! Who is who.

use super::game as words;
use crate::app::lang::{Lang, printable};
use crate::app::session::{Player, Seat, Session};
use crate::app::voice::Voice;
use crate::{Side, State};

/// A player as flags name one.
pub fn kind(lang: Lang, player: &Player) -> String {
    match player {
        Player::Computer(level) => {
            let level = words::level(lang, *level).to_lowercase();
            tr!(lang, "computer, {level}", "电脑，{level}")
        }
        Player::Bot(_) => tr!(lang, "bot", "机器人"),
        Player::Human | Player::Remote(_) | Player::Vacant => tr!(lang, "human", "玩家"),
    }
}

pub fn remote_name(lang: Lang, name: &str) -> String {
    if name.is_empty() { tr!(lang, "Guest", "访客") } else { name.to_owned() }
}

pub fn name(lang: Lang, session: &Session, seat: Seat) -> String {
    let given = printable(session.name(seat));
    match session.player(seat) {
        Player::Vacant => tr!(lang, "Free seat", "空位"),
        Player::Bot(command) => {
            let command = printable(command);
            tr!(lang, "Bot · {command}", "机器人 · {command}")
        }
        Player::Computer(level) => {
            let level = words::level(lang, *level);
            tr!(lang, "Computer · {level}", "电脑 · {level}")
        }
        Player::Human if session.is_record() && given.is_empty() => tr!(lang, "Unnamed", "未署名"),
        Player::Human if session.my_only_seat().is_some() => tr!(lang, "You", "你"),
        Player::Human if given.is_empty() => {
            let number = [1, 2][seat];
            tr!(lang, "Player {number}", "玩家 {number}")
        }
        Player::Human => given,
        Player::Remote(occupant) => {
            let name = remote_name(lang, &given);
            if session.is_mine(seat) {
                tr!(lang, "{name} (you)", "{name}（你）")
            } else if occupant.online {
                name
            } else {
                tr!(lang, "{name} (away)", "{name}（离线）")
            }
        }
    }
}

/// For the middle of a sentence: without a level, or whether the player is here.
pub fn short_name(lang: Lang, session: &Session, seat: Seat) -> String {
    match session.player(seat) {
        Player::Computer(_) => tr!(lang, "Computer", "电脑"),
        Player::Bot(_) => tr!(lang, "Bot", "机器人"),
        Player::Vacant => tr!(lang, "The next to join", "后入座的一方"),
        Player::Remote(_) => remote_name(lang, &printable(session.name(seat))),
        Player::Human => name(lang, session, seat),
    }
}

/// How the game stands for whoever is looking. Empty where the sides' names say it all.
pub fn headline(lang: Lang, session: &Session) -> String {
    let is_shared = Seat::BOTH.into_iter().all(|seat| session.is_mine(seat));
    match (session.state(), session.my_only_seat()) {
        (State::Won(side), Some(mine)) if session.seat_of(side) == mine => {
            tr!(lang, "You win!", "你赢了！")
        }
        (State::Won(_), Some(_)) => tr!(lang, "You lose.", "你输了。"),
        (State::Won(side), None) if is_shared => {
            let name = name(lang, session, session.seat_of(side));
            tr!(lang, "{name} wins!", "{name} 赢了！")
        }
        (State::Playing, Some(_)) if session.is_my_turn() && session.is_choosing() => {
            tr!(lang, "Your choice.", "请你选边。")
        }
        (State::Playing, Some(_)) if session.is_my_turn() => tr!(lang, "Your move.", "轮到你了。"),
        _ => String::new(),
    }
}

/// For the start of a rematch.
pub fn sides_swapped(voice: Voice, session: &Session) -> String {
    if session.swap2().is_some() {
        return say!(voice, "This time the other player opens.", "这一局换另一方摆开局。");
    }
    if let Some(mine) = session.my_only_seat() {
        let side = voice.side(session.side_of(mine));
        return say!(
            voice,
            "Sides are swapped: you are {side} now.",
            "双方交换，现在你执 {side}。"
        );
    }
    let side = voice.side(Side::X);
    let name = name(voice.lang, session, session.seat_of(Side::X));
    say!(voice, "Sides are swapped: {name} is {side} now.", "双方交换，现在 {name} 执 {side}。")
}
