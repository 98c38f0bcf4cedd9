//! A network game from a terminal's side. The server decides; this only mirrors it.

mod client;
mod entry;
mod link;
mod mirror;
pub mod seat_file;

pub use entry::Entrance;
pub use mirror::{News, Remote};
