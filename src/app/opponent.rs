//! The computer's turn.

use std::time::Duration;

use crate::app::balance;
use crate::app::session::{Command, Seat, Session};
use crate::engine::{Computer, Level};
use crate::search::Limits;

/// On a screen even an instant reply waits this long, so that the eye can follow.
pub const REPLY_TIME: Duration = Duration::from_millis(300);

const QUICK_NODES: u64 = 20_000;

/// The computers of a session. Each keeps its engine, and what that has learned, between turns.
pub struct Opponents {
    seed: u64,
    /// By seat.
    computers: [Option<(Level, Computer)>; 2],
}

impl Opponents {
    pub fn new(seed: u64) -> Opponents {
        Opponents { seed, computers: [None, None] }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What the computer whose turn it is does. `None` if it is no computer's turn.
    pub fn reply(&mut self, session: &Session, limits: &Limits) -> Option<(Seat, Command)> {
        let (seat, level) = session.computer_to_move()?;
        if let Some(stage) = session.stage() {
            // The other levels answer at once, as they do in the game.
            let quick = limits.clone().with_threads(1).with_nodes(QUICK_NODES);
            let limits = if level == Level::Best { limits } else { &quick };
            let seed = self.seed.wrapping_add(u64::from(session.round()) << 8);
            return Some((seat, balance::command(session.position(), stage, limits, seed)?));
        }
        let kept = &mut self.computers[seat];
        kept.take_if(|(kept_level, _)| *kept_level != level);
        let (_, computer) =
            kept.get_or_insert_with(|| (level, Computer::new(level, self.seed ^ seat as u64)));
        let cell = computer.choose(session.position(), limits)?;
        Some((seat, Command::Move { cell, ply: session.ply() }))
    }
}
