//! Piskvork's PSQ: a header, `x,y,milliseconds` for each move, then two names and an end code.

use super::{MAX_LINE_BYTES, Problem, ReadError, Reading, Record, WriteError, sized};
use crate::rules::excerpt;
use crate::{Cell, Game, Goal, MoveError, Position, PositionError, Side, normalize};

/// What follows the word that starts a game.
fn header(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let (word, rest) = line.split_at_checked("piskvorky".len())?;
    let is_header = word.eq_ignore_ascii_case("piskvorky")
        && rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    is_header.then_some(rest)
}

pub fn recognises(text: &str) -> bool {
    text.lines().take_while(|line| !line.contains("(;")).any(|line| header(line).is_some())
}

pub fn read(text: &str, game: Option<Game>, first: Option<Side>) -> impl Iterator<Item = Reading> {
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).peekable();
    std::iter::from_fn(move || {
        let (head, line) = lines.find_map(|(line, number)| Some((header(line)?, number)))?;
        let body = std::iter::from_fn(|| lines.next_if(|(line, _)| header(line).is_none()));
        let start = start(head, game, first).map_err(|problem| ReadError { line, problem });
        Some(start.and_then(|(position, swapped)| read_body(body, position, swapped)))
    })
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<i64>> {
    text.trim_end_matches(separators)
        .split(separators)
        .map(|part| part.trim().parse().ok())
        .collect()
}

/// The empty board, and whether the player named second began.
fn start(head: &str, game: Option<Game>, first: Option<Side>) -> Result<(Position, bool), Problem> {
    if head.len() > MAX_LINE_BYTES {
        return Err(Problem::LineTooLong);
    }
    let head = normalize(head);
    let fields: Vec<&str> = head.split([',', ';']).map(str::trim).collect();
    let Some(&[width, height]) = numbers(fields[0], &['x']).as_deref() else {
        return Err(Problem::Unreadable(excerpt(&head)));
    };
    let game = sized(width.try_into().unwrap_or(0), height.try_into().unwrap_or(0), game)?;
    Ok((Position::with_first(game, first.unwrap_or(Side::X)), fields.get(2) == Some(&"1")))
}

fn read_body<'a>(
    body: impl Iterator<Item = (&'a str, usize)>,
    mut position: Position,
    swapped: bool,
) -> Reading {
    let mut footer: Vec<(&str, usize)> = Vec::new();
    for (text, line) in body {
        let unreadable =
            |(text, line)| Err(ReadError { line, problem: Problem::Unreadable(excerpt(text)) });
        if text.len() > MAX_LINE_BYTES {
            return Err(ReadError { line, problem: Problem::LineTooLong });
        }
        let plain = normalize(text);
        match numbers(&plain, &[',', ';']).as_deref() {
            // What was taken for a name was a damaged move.
            Some([_, _, _]) if !footer.is_empty() => return unreadable(footer[0]),
            Some(&[x, y] | &[x, y, _]) if footer.is_empty() => {
                let game = position.game();
                let number = position.moves().len() + 1;
                let index = |counted: i64| usize::try_from(counted).unwrap_or(0).wrapping_sub(1);
                let cell = Cell::new(index(x), index(y)).filter(|&cell| game.contains(cell));
                let cell = cell.ok_or_else(|| MoveError::off_board(format!("{x},{y}"), game));
                let played = cell.and_then(|cell| position.play(cell));
                played.map_err(|cause| ReadError {
                    line,
                    problem: PositionError::Move { number, cause }.into(),
                })?;
            }
            _ if footer.is_empty() && looks_like_move(&plain) => return unreadable((text, line)),
            _ if footer.len() < 3 => footer.push((text.trim(), line)),
            _ => {}
        }
    }
    let mut record = Record::new(position);
    if let [(one, _), (two, _), ..] = footer[..]
        && (footer.len() > 2 || one.parse::<i64>().is_err())
    {
        let names = if swapped { [two, one] } else { [one, two] };
        record.names = names.map(|name| if name == NAMELESS { "" } else { name }.to_owned());
    }
    Ok((record, Vec::new()))
}

fn looks_like_move(line: &str) -> bool {
    line.split_once([',', ';']).is_some_and(|(start, _)| start.trim().parse::<i64>().is_ok())
}

/// Stands for an empty name, since a blank line would be skipped.
const NAMELESS: &str = "?";

pub fn write(Record { position, names, .. }: &Record) -> Result<String, WriteError> {
    let game = position.game();
    if game.goal() == Goal::Square || game.is_misere() || position.first() == Side::O {
        return Err(WriteError::Rules);
    }
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\r\n", game.width(), game.height());
    for cell in position.moves() {
        text.push_str(&format!("{},{},0\r\n", cell.column() + 1, cell.row() + 1));
    }
    for name in names {
        // A name stays one line, which cannot be mistaken for a move or a header.
        let name = name.replace(char::is_control, " ");
        let is_ambiguous = looks_like_move(&normalize(&name)) || header(&name).is_some();
        match name.trim() {
            "" => text.push_str(&format!("{NAMELESS}\r\n")),
            name if is_ambiguous => text.push_str(&format!("'{name}'\r\n")),
            name => text.push_str(&format!("{name}\r\n")),
        }
    }
    Ok(text + "-1\r\n")
}
