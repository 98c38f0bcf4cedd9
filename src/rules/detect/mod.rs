//! Six ways to answer one question: has this side completed a shape?
//!
//! Read them in this order. `inarow bench` times them on the same boards.
//!
//! | detector | idea | boards |
//! | --- | --- | --- |
//! | [`scan`] | look at the eight lines of a character grid | 3x3 |
//! | [`general`] | look for a run starting at every cell | all |
//! | [`incremental`] | look only through the last move | all |
//! | [`masks`] | a side is an integer, and so is each shape | up to 64 cells |
//! | [`fast`] | look the answer up, or shift whole lines; what [`Position`](crate::Position) uses | all |
//! | [`batch`] | judge 32 boards with each instruction | up to 16 cells |
//!
//! A *grid* is a slice with one `Option<Side>` for each cell, in reading order. A *bitboard*
//! is an integer holding one side's stones: bit `i` stands for the `i`th cell in reading order.
//! Under `misere` the detectors still report the completed shape, whose owner has lost. Under
//! renju they report five or more, since no legal move gives X an overline without a five.

pub mod batch;
pub mod fast;
pub mod general;
pub mod incremental;
pub mod masks;
pub mod scan;
