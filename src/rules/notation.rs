//! Reading cells, move lists and boards as people type them.

use super::cell::{PASS_NAME, coordinates, is_pass, ordinal};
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
    /// or on a 3x3 board one digit in reading order. Under renju, `pass` is [`Cell::PASS`].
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
        if is_pass(typed) {
            return self.has_fouls().then_some(Cell::PASS).ok_or(MoveError::NoPass);
        }
        let (column, row) = place.ok_or_else(|| MoveError::not_a_cell(typed))?;
        let cell = Cell::new(column, row).filter(|&cell| self.contains(cell));
        cell.ok_or_else(|| MoveError::off_board(typed, self))
    }
}

impl Position {
    /// Reads a move list (`b2 a1`, `h8i9j10`, on 3x3 `5 1 9`) or a board (`XO./.X./...`).
    ///
    /// Empty text is the empty board. Without `first`, X began unless a board has more
    /// stones of O. A board may say whose turn it is, as `XX./.../..O to-move=O` does, and may
    /// then be a [free set-up](Self::set_up).
    ///
    /// # Errors
    /// If the text cannot be read, a move is illegal, or no game can reach the board.
    pub fn parse(game: Game, text: &str, first: Option<Side>) -> Result<Position, PositionError> {
        let text = normalize(text);
        if let Some((board, side)) = with_turn(&text) {
            let grid = parse_grid(game, board)?;
            let first = side.after(grid.iter().flatten().count());
            return Position::from_grid(game, &grid, Some(first))
                .or_else(|_| Position::set_up(game, &grid, side));
        }
        let names = match Typed::of(game, &text) {
            Typed::Board(board) => {
                return Position::from_grid(game, &parse_grid(game, board)?, first);
            }
            Typed::Moves(names) => names,
        };
        let mut position = Position::with_first(game, first.unwrap_or(Side::X));
        for (name, number) in names.into_iter().zip(1..) {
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
        let grid = match Typed::of(game, &normalize(text)) {
            Typed::Board(board) => parse_grid(game, board)?,
            Typed::Moves(_) => Position::parse(game, text, None)?.grid(),
        };
        Position::set_up(game, &grid, to_move)
    }
}

/// A normalized board, and the side to move if the text ends by naming one.
pub(crate) fn with_turn(text: &str) -> Option<(&str, Side)> {
    match text.rsplit_once(" to-move=")? {
        (board, "x") => Some((board.trim(), Side::X)),
        (board, "o") => Some((board.trim(), Side::O)),
        _ => None,
    }
}

/// The two ways to type a position.
pub(crate) enum Typed<'a> {
    Board(&'a str),
    /// The names of the cells.
    Moves(Vec<&'a str>),
}

impl Typed<'_> {
    /// `text` has been normalized.
    pub fn of(game: Game, text: &str) -> Typed<'_> {
        if let Some(board) = without_class(game, text) {
            return Typed::Board(board);
        }
        let text = text.trim_matches(QUOTES);
        match digits_as_names(game, text) {
            Some(names) => Typed::Moves(names),
            None if is_board(text) => Typed::Board(text),
            None => Typed::Moves(move_names(text).collect()),
        }
    }
}

const QUOTES: [char; 2] = ['"', '\''];

/// The cells that start a data set's row, such as `x,x,x,o,o,b,b,b,b,positive`.
fn without_class(game: Game, text: &str) -> Option<&str> {
    let is_cell = |word: &str| matches!(word.trim_matches(QUOTES), "x" | "o" | "b");
    let mut cells = 0;
    let mut length = 0;
    for field in text.split_inclusive(is_separator) {
        let word = field.trim_end_matches(is_separator);
        if !word.is_empty() && !is_cell(word) {
            return (cells == game.cell_count()).then(|| &text[..length]);
        }
        cells += usize::from(!word.is_empty());
        length += field.len();
    }
    None
}

/// Moves on 3x3 as a prompt takes them, such as `5 1 9`. What could as well be rows and columns,
/// like `2 3` or `1,1 2,2`, is not taken for digits.
fn digits_as_names(game: Game, text: &str) -> Option<Vec<&'static str>> {
    const NAMES: [&str; 9] = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
    if (game.width(), game.height()) != (3, 3) {
        return None;
    }
    let is_parted = text.contains([',', ';']);
    let words = text.split(|c| is_separator(c) && !(is_parted && c == ' ')).map(str::trim);
    let words = words.filter(|word| !word.is_empty());
    let places = words.map(|word| ordinal(word).filter(|&place| place < NAMES.len()));
    match places.collect::<Option<Vec<_>>>()?[..] {
        [0..3, 0..3] => None,
        ref places => Some(places.iter().map(|&place| NAMES[place]).collect()),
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
            let after = rest.strip_prefix(PASS_NAME).unwrap_or(after);
            let name = &rest[..rest.len() - after.len()];
            let joined = after.strip_prefix(['_', '-']);
            rest = joined.filter(|next| next.starts_with(char::is_alphabetic)).unwrap_or(after);
            (!name.is_empty()).then_some(name)
        })
    })
}

fn parse_grid(game: Game, text: &str) -> Result<Vec<Option<Side>>, PositionError> {
    let mut grid = Vec::new();
    let rows = text.trim_matches('/');
    for (cells, row) in rows.split('/').zip(1..) {
        let before = grid.len();
        for character in cells.chars().filter(|&c| !is_separator(c) && !QUOTES.contains(&c)) {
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
