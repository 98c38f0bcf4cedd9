//! Many games without a person: `match` and `tournament`.

pub mod duel;
mod entrant;
mod mistakes;
mod openings;
mod referee;
mod sprt;
mod tally;
pub mod tournament;
