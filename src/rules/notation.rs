//! Reading cells, move lists and boards as people type them.

use super::cell::{coordinates, ordinal};
use super::{Cell, Game, MoveError, Position, PositionError, Side};

/// Text as the parsers see it: trimmed, in lower case, without invisible marks, and with
/// the full-width forms of a Chinese input method turned into ASCII.
///
/// ```
/// assert_eq!(inarow::normalize("\u{feff} Ｂ２\r\n"), "b2");
/// ```
pub fn normalize(text: &str) -> String {
    let narrow = |character| match character {
        '\u{feff}' | '\u{200b}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '×' => Some('x'),
        '。' | '·' => Some('.'),
        '、' => Some(','),
        '–' | '—' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.chars().filter_map(narrow).collect::<String>().trim().to_lowercase()
}

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | ',' | ';')
}

impl Game {
    /// Reads one cell as typed at a prompt: `b2`, row then column from 1 (`2 3` or `2,3`),
    /// or on a 3x3 board one digit in reading order.
    ///
    /// # Errors
    /// If the text names no cell, or one that is off this board.
    pub fn parse_cell(self, text: &str) -> Result<Cell, MoveError> {
        let typed = normalize(text);
        let words = typed.split(is_separator).filter(|word| !word.is_empty());
        let place = match words.map(ordinal).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[row, column]) => Some((column, row)),
            Some(&[digit]) if (self.width(), self.height()) == (3, 3) && typed.len() == 1 => {
                Some((digit % 3, digit / 3))
            }
            _ => coordinates(&typed),
        };
        self.locate(place, &typed)
    }

    fn locate(self, place: Option<(usize, usize)>, typed: &str) -> Result<Cell, MoveError> {
        let (column, row) = place.ok_or_else(|| MoveError::not_a_cell(typed))?;
        let cell = Cell::new(column, row).filter(|&cell| self.contains(cell));
        cell.ok_or_else(|| MoveError::off_board(typed, self))
    }
}

impl Position {
    /// Reads a move list (`b2 a1`, `h8i9j10`) or a board (`XO./.X./...`).
    ///
    /// Empty text is the empty board. Without `first`, X began unless a board has more
    /// stones of O.
    ///
    /// # Errors
    /// If the text cannot be read, a move is illegal, or no game can reach the board.
    pub fn parse(game: Game, text: &str, first: Option<Side>) -> Result<Position, PositionError> {
        let text = normalize(text);
        let text = text.trim_matches(['"', '\'']);
        if is_board(text) {
            return Position::from_grid(game, &parse_grid(game, text)?, first);
        }
        let mut position = Position::with_first(game, first.unwrap_or(Side::X));
        for (name, number) in move_names(text).zip(1..) {
            game.locate(coordinates(name), name)
                .and_then(|cell| position.play(cell))
                .map_err(|cause| PositionError::Move { number, cause })?;
        }
        Ok(position)
    }

    /// Reads a board as a [free set-up](Self::set_up). A move list gives the stones it leads to.
    ///
    /// # Errors
    /// If the text cannot be read, or both sides have a completed shape.
    pub fn parse_set_up(game: Game, text: &str, to_move: Side) -> Result<Position, PositionError> {
        let typed = normalize(text);
        let typed = typed.trim_matches(['"', '\'']);
        let grid = match is_board(typed) {
            true => parse_grid(game, typed)?,
            false => Position::parse(game, text, None)?.grid(),
        };
        Position::set_up(game, &grid, to_move)
    }
}

/// Every move has a digit, and no board has one, unless a zero is typed for an O.
fn is_board(text: &str) -> bool {
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    let has_row_number = text.contains(|c: char| matches!(c, '1'..='9'));
    match (has_digit, has_row_number) {
        (false, _) => text.contains('/') || text.starts_with(['x', 'o', '.', '-', '_', 'b']),
        (true, false) => text.contains(['/', '.']),
        (true, true) => text.contains('/'),
    }
}

/// Splits a list into its moves, and drops move numbers such as `1.`.
fn move_names(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).flat_map(|word| {
        let numbered = word.split_once('.').filter(|(number, _)| ordinal(number).is_some());
        let mut rest = numbered.map_or(word, |(_, after)| after);
        std::iter::from_fn(move || {
            let digits = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
            let after = rest[digits..].trim_start_matches(|c: char| c.is_ascii_digit());
            let name = &rest[..rest.len() - after.len()];
            rest = after;
            (!name.is_empty()).then_some(name)
        })
    })
}

fn parse_grid(game: Game, text: &str) -> Result<Vec<Option<Side>>, PositionError> {
    let mut grid = Vec::new();
    let rows = text.trim_matches('/');
    for (cells, row) in rows.split('/').zip(1..) {
        let before = grid.len();
        for character in cells.chars().filter(|&character| !is_separator(character)) {
            grid.push(match character {
                'x' => Some(Side::X),
                'o' | '0' => Some(Side::O),
                '.' | '-' | '_' | 'b' => None,
                _ => return Err(PositionError::Character(character)),
            });
        }
        let found = grid.len() - before;
        if rows.contains('/') && found != game.width() {
            return Err(PositionError::RowLength { row, found, game });
        }
    }
    Ok(grid)
}
