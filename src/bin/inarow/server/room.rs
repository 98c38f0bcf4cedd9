//! One network game: a session, and who sits at it.

use std::time::Instant;

use inarow::Side;
use inarow::record::Format;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::error::Reply;
use crate::session::{Command, Facts, Session, Sides};
use crate::text;

const LONGEST_NAME: usize = 40;

#[derive(Clone, Serialize, Deserialize)]
struct Seat {
    name: String,
    token_sha256: String,
    /// How many sockets the player has open.
    #[serde(skip)]
    sockets: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    facts: Facts,
    seats: Sides<Option<Seat>>,
}

#[derive(Clone)]
pub struct Room {
    pub session: Session,
    seats: [Option<Seat>; 2],
}

/// Random letters and digits, five bits each, without those that are easily misread.
pub fn random_name(length: usize) -> String {
    let alphabet = b"0123456789abcdefghjkmnpqrstvwxyz";
    alphabet
        .choose_iter(&mut rand::rng())
        .into_iter()
        .flatten()
        .take(length)
        .map(|&byte| char::from(byte))
        .collect()
}

/// A token is as unguessable as a key, so a plain hash protects it.
fn digest(token: &str) -> String {
    Sha256::digest(token).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Room {
    pub fn new(session: Session) -> Room {
        Room { session, seats: [None, None] }
    }

    pub fn from_stored(text: &str, now: Instant) -> Option<Room> {
        let Stored { facts, seats } = serde_json::from_str(text).ok()?;
        let mut room =
            Room { session: Session::from_facts(facts, now)?, seats: seats.into_array() };
        room.release_clock_if_full(now);
        Some(room)
    }

    pub fn stored(&self, now: Instant) -> String {
        json!(Stored { facts: self.session.facts(now), seats: self.seats.clone().into() })
            .to_string()
    }

    pub fn is_started(&self) -> bool {
        self.free_side().is_none() || self.session.ply() > 0
    }

    pub fn free_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side as usize].is_none())
    }

    fn release_clock_if_full(&mut self, now: Instant) {
        if self.free_side().is_none() {
            self.session.release_clock(now);
        }
    }

    /// Seats a player, and returns the token, which is never seen again.
    pub fn seat(&mut self, side: Side, name: &str, now: Instant) -> Reply<String> {
        let name = text::printable(&name.split_whitespace().collect::<Vec<_>>().join(" "));
        if name.chars().count() > LONGEST_NAME {
            return Err(refused!(
                BAD_REQUEST,
                "a name may have at most {LONGEST_NAME} characters",
                "昵称最多 {LONGEST_NAME} 个字符"
            ));
        }
        let token = random_name(32);
        self.seats[side as usize] = Some(Seat { name, token_sha256: digest(&token), sockets: 0 });
        self.release_clock_if_full(now);
        Ok(token)
    }

    pub fn side_of(&self, token: &str) -> Reply<Side> {
        let digest = digest(token);
        let holds = |&side: &Side| {
            self.seats[side as usize].as_ref().is_some_and(|seat| seat.token_sha256 == digest)
        };
        Side::BOTH.into_iter().find(holds).ok_or_else(|| {
            refused!(FORBIDDEN, "this token holds no seat in this game", "这个令牌在本局没有座位")
        })
    }

    pub fn apply(&mut self, side: Side, command: Command, now: Instant) -> Reply<()> {
        let round = self.session.round();
        self.session.apply(side, command, now)?;
        if self.session.round() != round {
            self.seats.reverse();
        }
        Ok(())
    }

    /// Counts a player's socket in or out, and says whether that changes what others see.
    pub fn note_socket(&mut self, token: &str, is_open: bool) -> bool {
        let Some(seat) =
            self.side_of(token).ok().and_then(|side| self.seats[side as usize].as_mut())
        else {
            return false;
        };
        seat.sockets = if is_open { seat.sockets + 1 } else { seat.sockets.saturating_sub(1) };
        seat.sockets == u32::from(is_open)
    }

    /// What anyone may see.
    pub fn view(&self, id: &str, now: Instant) -> Value {
        let mut view = self.session.view(now);
        let player = |seat: &Option<Seat>| {
            seat.as_ref().map(|seat| json!({ "name": seat.name, "online": seat.sockets > 0 }))
        };
        view["players"] = json!(Sides::from(self.seats.each_ref().map(player)));
        view["id"] = id.into();
        view
    }

    pub fn sgf(&self) -> String {
        let mut record = self.session.record();
        record.names = self.seats.clone().map(|seat| seat.map_or(String::new(), |seat| seat.name));
        record.write(Format::Sgf).unwrap_or_default()
    }
}
