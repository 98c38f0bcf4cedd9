//! Words for network games.

use std::time::Duration;

use crate::Side;

use crate::app::lang::Lang;
use crate::app::session::Offer;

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
