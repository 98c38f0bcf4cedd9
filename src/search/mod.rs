//! What the solver and the engine share: limits, the clock, cancellation and progress.

mod control;
pub mod fast_math;
mod limits;

pub use limits::{Limits, Progress};

pub(crate) use control::{SearchControl, Stopped};
