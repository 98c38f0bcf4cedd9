//! What each command does.

pub mod analyze;
mod batch;
pub mod bench;
pub mod convert;
pub mod count;
pub mod explore;
pub mod join;
pub mod judge;
pub mod play;
mod proof_seats;
pub mod puzzle;
pub mod review;
pub mod series;
pub mod solve;
pub mod starter;
pub mod tree;
pub mod verify;
