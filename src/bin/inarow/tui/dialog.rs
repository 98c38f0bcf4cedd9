//! The boxes that open over the board, and the keys that they take.

use inarow::Cell;
use ratatui::crossterm::event::KeyCode;

use super::action::Action;
use super::chooser::Chooser;
use super::field;
use super::games::GameList;

pub enum Dialog {
    Chooser(Chooser),
    Games(GameList),
    Prompt(Purpose, String),
    /// The game of this round.
    Resigning(u32),
    Invitation,
    /// The position shown, as text and as a link.
    Position,
    Help,
}

pub enum Purpose {
    Play,
    Save,
    Open,
    /// On the position after these moves, wherever the board is by now.
    Comment(Vec<Cell>),
}

impl Dialog {
    pub fn key(&mut self, code: KeyCode) -> Option<Action> {
        match self {
            Dialog::Chooser(chooser) => chooser.key(code),
            Dialog::Games(list) => list.key(code),
            Dialog::Prompt(_, text) => field::edit(text, code),
            Dialog::Resigning(_) if code == KeyCode::Char('y') => Some(Action::Confirm),
            Dialog::Resigning(_) | Dialog::Invitation | Dialog::Position | Dialog::Help => {
                Some(Action::Cancel)
            }
        }
    }
}
