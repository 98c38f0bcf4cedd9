//! A session as JSON. The server stores this and sends it, so fields may only ever be added.

use std::time::Duration;

use web_time::Instant;

use crate::{Position, Side, State};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Clock, Offer, Player, Reason, Score, Session};
use crate::app::json;

/// A side, spelled `"X"` or `"O"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    #[serde(alias = "x")]
    X,
    #[serde(alias = "o")]
    O,
}

impl From<Side> for Mark {
    fn from(side: Side) -> Mark {
        if side == Side::X { Mark::X } else { Mark::O }
    }
}

impl From<Mark> for Side {
    fn from(mark: Mark) -> Side {
        if mark == Mark::X { Side::X } else { Side::O }
    }
}

/// Something for each side.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct Sides<T> {
    pub x: T,
    pub o: T,
}

impl<T> From<[T; 2]> for Sides<T> {
    fn from([x, o]: [T; 2]) -> Sides<T> {
        Sides { x, o }
    }
}

impl<T> Sides<T> {
    pub fn into_array(self) -> [T; 2] {
        [self.x, self.o]
    }
}

#[derive(Serialize, Deserialize)]
pub struct Facts {
    game: String,
    moves: Vec<String>,
    state: String,
    reason: Option<Reason>,
    first: Mark,
    setup: Option<String>,
    /// With this game, if it is over.
    wins: Sides<u32>,
    draws: u32,
    offer: Option<Proposal>,
    clock: Option<Times>,
}

#[derive(Serialize, Deserialize)]
struct Proposal {
    by: Mark,
    kind: Offer,
}

#[derive(Serialize, Deserialize)]
struct Times {
    initial_ms: u64,
    increment_ms: u64,
    left_ms: Sides<u64>,
    running: Option<Mark>,
}

impl Session {
    pub fn facts(&self, now: Instant) -> Facts {
        let (position, Score { wins, draws }) = (self.position(), self.score());
        let ms = |time: Duration| time.as_millis() as u64;
        Facts {
            game: position.game().to_string(),
            moves: json::cells(position.moves()),
            state: json::state(self.state()).to_owned(),
            reason: self.reason(),
            first: position.first().into(),
            setup: self.record.setup().map(|start| start.to_string()),
            wins: wins.into(),
            draws,
            offer: self.offer.map(|(by, kind)| Proposal { by: by.into(), kind }),
            clock: self.clock.as_ref().map(|clock| Times {
                initial_ms: ms(clock.initial),
                increment_ms: ms(clock.increment),
                left_ms: Side::BOTH.map(|side| ms(clock.left(side, now))).into(),
                running: clock.running().map(Mark::from),
            }),
        }
    }

    /// The facts, and what follows from them for a view that knows no rules.
    pub fn view(&self, now: Instant) -> Value {
        let (position, mut view) = (self.position(), json!(self.facts(now)));
        let legal: Vec<_> = position.legal_moves().filter(|_| self.ending.is_none()).collect();
        view["width"] = position.game().width().into();
        view["height"] = position.game().height().into();
        view["board"] = position.to_string().into();
        view["to_move"] = json!(self.to_move().map(Mark::from));
        view["legal_moves"] = json::cells(&legal).into();
        view["winning_cells"] = json::cells(&position.winning_cells()).into();
        view["round"] = self.round().into();
        view
    }

    /// Two people's session, with a clock that was running going on from `now`.
    /// `None` if the facts do not make a game.
    pub fn from_facts(facts: Facts, now: Instant) -> Option<Session> {
        let setup = facts.setup.unwrap_or_default();
        let mut position =
            Position::parse(facts.game.parse().ok()?, &setup, Some(facts.first.into())).ok()?;
        for cell in &facts.moves {
            position.play(cell.parse().ok()?).ok()?;
        }
        let mut session = Session::new(position, [Player::Human; 2]);
        let states = [State::Playing, State::Draw, State::Won(Side::X), State::Won(Side::O)];
        let state = states.into_iter().find(|&state| json::state(state) == facts.state)?;
        session.ending =
            facts.reason.filter(|_| state != session.state()).map(|reason| (state, reason));
        let (now_won, [x, o]) = (session.score(), facts.wins.into_array());
        let earlier =
            |all: u32, this_game| all.checked_sub(this_game).filter(|&games| games < 1 << 30);
        let wins = [earlier(x, now_won.wins[0])?, earlier(o, now_won.wins[1])?];
        session.earlier = Score { wins, draws: earlier(facts.draws, now_won.draws)? };
        session.offer = facts.offer.map(|offer| (offer.by.into(), offer.kind));
        if let Some(times) = facts.clock {
            let time = |ms: u64| Duration::from_millis(ms.min(1 << 40));
            let mut clock = Clock::new(time(times.initial_ms), time(times.increment_ms));
            clock.left = times.left_ms.into_array().map(time);
            session.clock = Some(clock);
            if times.running.is_some() {
                session.release_clock(now);
            }
        }
        Some(session)
    }
}
