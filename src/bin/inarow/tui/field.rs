//! A line of text that is being typed.

use inarow::app::lang::printable;
use ratatui::crossterm::event::KeyCode;

use super::action::Action;
use crate::columns;

const LONGEST_TEXT: usize = 4096;

/// Types into a field. That is never an action of its own.
pub fn edit(text: &mut String, code: KeyCode) -> Option<Action> {
    match code {
        KeyCode::Backspace => drop(text.pop()),
        KeyCode::Char(typed) if text.len() < LONGEST_TEXT && !typed.is_control() => {
            text.push(typed)
        }
        _ => {}
    }
    None
}

/// The end of `text`, with a caret, padded to `width`.
pub fn show(text: &str, width: u16) -> String {
    let text = &printable(
        &text
            .replace('\n', " ")
            .chars()
            .rev()
            .take(width.into())
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect::<String>(),
    );
    let mut tails = text.char_indices().map(|(at, _)| &text[at..]);
    let tail = tails.find(|tail| columns::width(tail) + 2 <= width.into()).unwrap_or("");
    columns::pad(&format!(" {tail}_"), width.into())
}
