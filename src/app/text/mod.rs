//! The catalogue of sentences.

pub mod coach;
pub mod errors;
pub mod game;
pub mod online;
pub mod records;
