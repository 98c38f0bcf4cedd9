//! One game in progress: seats, turns, undo, offers, clocks and the running score.
//!
//! Every front end sends it commands, and shows what it holds.

mod clock;
mod command;
mod controls;
mod saved;
mod seat;
mod state;
mod swap2;

pub use clock::Clock;
pub use command::{Command, Offer, Reason, Refusal};
pub use controls::Control;
pub use saved::NewerSave;
pub use seat::{Occupant, Player, Seat};
pub use state::{Score, Session, Standing};
pub use swap2::{Opening, Pick, Role, Stage, Swap2};
