//! Looking at a game: its tree of variations, hints, live analysis, the review and the board editor.
//!
//! A study never searches. It names the search that it wants, and its host runs that wherever it
//! can and hands back what it finds.

mod annotate;
mod editor;
mod insight;
mod search;
mod state;
mod steps;
mod subject;
#[cfg(test)]
mod tests;
mod view;

pub use annotate::annotated;
pub use editor::{Edit, EditorView};
pub use insight::{Balance, LineView, Note, NoteKind};
pub use search::{Finding, Search, review_pace};
pub use state::Study;
pub use steps::{Step, Tool};
pub use subject::Subject;
pub use view::StudyView;
