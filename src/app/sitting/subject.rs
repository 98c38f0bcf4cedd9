//! All that a study needs to know of the game that it follows.

use serde::{Deserialize, Serialize};

use crate::app::session::{Player, Seat, Session};
use crate::engine::Level;
use crate::record::GameTree;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subject {
    /// The game as it is saved. Its moves are the main line.
    pub(super) tree: GameTree,
    pub(super) facts: Facts,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Facts {
    pub round: u32,
    /// Nobody plays it, so even its main line may be changed.
    pub is_record: bool,
    /// A network game is being played, so the coach must keep out.
    pub is_live: bool,
    /// The next move of the game is still to be made, by whoever it may be.
    pub is_going_on: bool,
    pub is_my_turn: bool,
    pub is_computer_busy: bool,
    pub is_opening: bool,
    /// Of the computer that answers when a position is tried again.
    pub level: Level,
}

impl Subject {
    pub fn of(session: &Session) -> Subject {
        let level = |seat| match session.player(seat) {
            Player::Computer(level) => Some(*level),
            _ => None,
        };
        let facts = Facts {
            round: session.round(),
            is_record: session.is_record(),
            is_live: session.is_networked() && !session.is_over(),
            is_going_on: !session.is_over() && !session.is_record(),
            is_my_turn: session.is_my_turn(),
            is_computer_busy: session.awaits_machine(),
            is_opening: session.stage().is_some(),
            level: Seat::BOTH.into_iter().find_map(level).unwrap_or(Level::Best),
        };
        let record = if session.is_networked() { session.record() } else { session.saved_record() };
        Subject { tree: GameTree::of(&record), facts }
    }
}
