//! Words for network games.

use std::net::IpAddr;
use std::time::Duration;

use crate::app::session::{Offer, Session};
use crate::app::voice::Voice;

/// The offer that stands or has just been declined. Empty if there is none.
pub fn offer(voice: Voice, session: &Session) -> String {
    if let Some((by, offer)) = session.declined {
        let side = voice.side(session.side_of(!by));
        return match offer {
            Offer::Draw => tr!(voice, DrawDeclined, side),
            Offer::Takeback => tr!(voice, TakebackDeclined, side),
            Offer::Rematch => tr!(voice, RematchDeclined, side),
        };
    }
    let Some((by, offer)) = session.offer else { return String::new() };
    let side = voice.side(session.side_of(by));
    match (offer, session.is_mine(by)) {
        (Offer::Draw, false) => tr!(voice, DrawOffered, side),
        (Offer::Takeback, false) => {
            tr!(voice, TakebackOffered, side)
        }
        (Offer::Rematch, false) => tr!(voice, RematchOffered, side),
        (Offer::Draw, true) => tr!(voice, YouOfferedDraw),
        (Offer::Takeback, true) => {
            tr!(voice, YouOfferedTakeback)
        }
        (Offer::Rematch, true) => {
            tr!(voice, YouOfferedRematch)
        }
    }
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
