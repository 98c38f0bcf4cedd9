//! The catalogue of sentences.

pub mod coach;
pub mod errors;
pub mod game;
mod gomoku;
pub mod labels;
pub mod online;
pub mod players;
pub mod records;
pub mod swap2;
pub mod values;
