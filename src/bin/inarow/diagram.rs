//! A board as lines of text.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use inarow::{Cell, Game, Position, Side};

pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn side_style(side: Side) -> Style {
    match side {
        Side::X => AnsiColor::Red.on_default().bold(),
        Side::O => AnsiColor::Blue.on_default().bold(),
    }
}

/// The stones, with the last move in parentheses and the winning cells in brackets.
pub fn board(position: &Position) -> String {
    let game = position.game();
    let winning = position.winning_cells();
    grid(game, 3, |cell| match position.stone(cell) {
        None => (String::from(if has_rules(game) { "" } else { "." }), FAINT),
        Some(side) if winning.contains(&cell) => (format!("[{side}]"), side_style(side)),
        Some(side) if position.moves().last() == Some(&cell) => {
            (format!("({side})"), side_style(side))
        }
        Some(side) => (side.to_string(), side_style(side)),
    })
}

/// Small boards are ruled like a sheet of paper; on large ones that would be too tall.
fn has_rules(game: Game) -> bool {
    game.width().max(game.height()) <= 6
}

/// A labelled grid whose cells are `width` characters wide.
fn grid(game: Game, width: usize, content: impl Fn(Cell) -> (String, Style)) -> String {
    let (margin, bar) = if has_rules(game) { (" ", "|") } else { ("", "") };
    let letters: Vec<_> = ('a'..='z').take(game.width()).map(|c| format!("{c:^width$}")).collect();
    let mut text = format!("  {margin}{}", letters.join(margin).trim_end());
    for cell in game.cells() {
        if cell.column() > 0 {
            let _ = write!(text, "{FAINT}{bar}{FAINT:#}");
        } else {
            if cell.row() > 0 && has_rules(game) {
                let rule = vec!["-".repeat(width); game.width()].join("+");
                let _ = write!(text, "\n   {FAINT}{rule}{FAINT:#}");
            }
            let _ = write!(text, "\n{:>2}{margin}", cell.row() + 1);
        }
        let (label, style) = content(cell);
        let label = format!("{label:^width$}");
        let is_last = cell.column() + 1 == game.width();
        let _ = write!(text, "{style}{}{style:#}", if is_last { label.trim_end() } else { &label });
    }
    text
}
