//! Words for network games.

use std::net::IpAddr;
use std::time::Duration;

use crate::app::lang::Lang;
use crate::app::session::{Offer, Session};
use crate::app::voice::Voice;

/// The offer that stands or has just been declined. Empty if there is none.
pub fn offer(voice: Voice, session: &Session) -> String {
    if let Some((by, offer)) = session.declined {
        let side = voice.side(session.side_of(!by));
        return match offer {
            Offer::Draw => say!(voice, "{side} declines the draw.", "{side} 不同意和棋。"),
            Offer::Takeback => say!(voice, "{side} declines the takeback.", "{side} 不同意悔棋。"),
            Offer::Rematch => say!(voice, "{side} declines the rematch.", "{side} 不想再下了。"),
        };
    }
    let Some((by, offer)) = session.offer else { return String::new() };
    let side = voice.side(session.side_of(by));
    match (offer, session.is_mine(by)) {
        (Offer::Draw, false) => say!(voice, "{side} offers a draw.", "{side} 提议和棋。"),
        (Offer::Takeback, false) => {
            say!(voice, "{side} asks to take back a move.", "{side} 请求悔棋。")
        }
        (Offer::Rematch, false) => say!(voice, "{side} wants a rematch.", "{side} 想再来一局。"),
        (Offer::Draw, true) => say!(voice, "You have offered a draw.", "你已提议和棋。"),
        (Offer::Takeback, true) => {
            say!(voice, "You have asked to take back a move.", "你已请求悔棋。")
        }
        (Offer::Rematch, true) => {
            say!(voice, "You have offered a rematch.", "你已邀请对方再来一局。")
        }
    }
}

pub fn no_coaching(lang: Lang) -> String {
    tr!(lang, "the coach waits until the game is over", "对局结束后才能请教练")
}

pub fn clock(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Whether a link opens only on the machine that made it.
pub fn is_private_link(url: &str) -> bool {
    let authority = url.split('/').nth(2).unwrap_or("");
    let has_port = |(_, port): &(&str, &str)| port.parse::<u16>().is_ok();
    let host = authority.rsplit_once(':').filter(has_port).map_or(authority, |(host, _)| host);
    host == "localhost"
        || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}
