//! What the engine and the solver both know of games of lines: a board that sees threats, and a
//! network that values positions and moves.

pub mod board;
pub mod fast_math;
mod file;
mod fouls;
pub mod knights;
mod layer;
pub mod network;
pub mod patterns;
#[cfg(test)]
mod tests;
pub mod vcf;
pub mod weights;

pub use file::{NetworkError, NetworkFile};
