//! Everything that a key or a click can do.

use inarow::Cell;
use inarow::app::session::Control;
use inarow::app::study::Tool;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Steer(isize, isize),
    Play(Cell),
    /// Asks for a cell's name, which may already have its first letter.
    Type(Option<char>),
    Control(Control),
    Tool(Tool),
    Step(isize),
    LookAt(usize),
    TryAgain,
    NewGame,
    MyGames,
    Save,
    Open,
    Invite,
    Pieces,
    Rows,
    Numbers,
    Sound,
    Language,
    Help,
    Quit,
    /// In a dialog: goes to this row, and changes it by this much.
    Adjust(usize, isize),
    Delete,
    Confirm,
    Cancel,
}

impl Action {
    /// Whether two of these in quick succession are meant as two.
    pub fn is_repeatable(self) -> bool {
        matches!(
            self,
            Action::Steer(..) | Action::Step(_) | Action::Adjust(..) | Action::Tool(Tool::ShowLine)
        )
    }
}
