//! Who plays. A seat stays with its player from round to round, while the colours change.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::engine::Level;

/// The first seat starts the first round as X. A pair that it indexes holds the first's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The seat that starts `round` as `side`: the players take turns at X.
    pub fn starting_as(side: Side, round: u32) -> Seat {
        if (side == Side::X) == round.is_multiple_of(2) { Seat::First } else { Seat::Second }
    }
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        [Seat::Second, Seat::First][self]
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person at this screen.
    Human,
    Computer(Level),
    /// A program that the host runs by this command.
    Bot(String),
    /// A certificate that the host has read from this file.
    Proof(String),
    /// A player of a network game.
    Remote(Occupant),
    /// A seat of a network game that nobody has taken.
    Vacant,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub name: String,
    pub online: bool,
}

impl Player {
    /// As flags and saved games spell it. A saved network game goes on between two people.
    pub fn name(&self) -> &'static str {
        match self {
            Player::Computer(level) => level.name(),
            // Opening a file must never run a command.
            Player::Human
            | Player::Bot(_)
            | Player::Proof(_)
            | Player::Remote(_)
            | Player::Vacant => "human",
        }
    }

    pub fn named(name: &str) -> Option<Player> {
        if name.eq_ignore_ascii_case("human") {
            return Some(Player::Human);
        }
        name.parse().ok().map(Player::Computer)
    }
}
