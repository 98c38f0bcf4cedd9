//! Words for network games.

use std::time::Duration;

use inarow::Side;

use super::Lang;
use crate::remote::{Occupant, Remote};
use crate::session::{Offer, Session};

pub fn occupant(lang: Lang, remote: &Remote, session: &Session, side: Side) -> String {
    let Some(Occupant { name, online }) = &remote.players[side as usize] else {
        return tr!(lang, "(free seat)", "（空位）");
    };
    let name = if name.is_empty() { tr!(lang, "Guest", "访客") } else { name.clone() };
    match () {
        () if remote.side(session) == Some(side) => tr!(lang, "{name} (you)", "{name}（你）"),
        () if *online => name,
        () => tr!(lang, "{name} (away)", "{name}（离线）"),
    }
}

pub fn offer(lang: Lang, (side, offer): (Side, Offer)) -> String {
    match offer {
        Offer::Draw => tr!(lang, "{side} offers a draw.", "{side} 提议和棋。"),
        Offer::Takeback => tr!(lang, "{side} asks to take back a move.", "{side} 请求悔棋。"),
        Offer::Rematch => tr!(lang, "{side} wants a rematch.", "{side} 想再来一局。"),
    }
}

pub fn disconnected(lang: Lang) -> String {
    tr!(lang, "Connection lost. Reconnecting...", "连接已断开，正在重连……")
}

pub fn no_coaching(lang: Lang) -> String {
    tr!(lang, "the coach waits until the game is over", "对局结束后才能请教练")
}

pub fn clock(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
