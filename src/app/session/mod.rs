//! One game in progress: seats, turns, undo, offers, clocks and the running score.
//!
//! Every front end sends it commands, and shows what it holds.

mod applying;
mod clock;
mod command;
mod controls;
mod opening;
mod rules;
mod saved;
mod seat;
mod state;

pub use clock::Clock;
pub use command::{Command, Offer, Reason, Refusal};
pub use controls::Control;
pub use opening::{Deed, Negotiation, Role, Stage, mirror_images};
pub use rules::{Opening, Pick, Task};
pub use saved::NewerSave;
pub use seat::{Occupant, Player, Seat};
pub use state::{Score, Session, Standing};
