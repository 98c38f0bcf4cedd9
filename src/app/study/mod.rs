//! Looking at a game: stepping through it, hints, the analysis overlay and the review.
//!
//! A study never searches. It lists the searches that it wants, and its host runs them wherever
//! it can and hands back what they find.

mod search;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use search::{Finding, RatedMove, Search, rated_moves, review_pace};
pub use state::{Step, Study, Subject};
pub use view::{Note, NoteKind, StudyView, Tool};
