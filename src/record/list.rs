//! Move lists: a game on each line. One game may also run over several lines, as a column of
//! single moves or with numbered moves.

use super::{MAX_LINE_BYTES, Problem, ReadError, Reading, Record, Warning, WriteError};
use crate::rules::excerpt;
use crate::{Cell, Game, MoveError, Position, PositionError, Side, normalize};

/// What people write among moves: who played them, and the result.
const ASIDES: [&str; 17] = [
    "x:",
    "o:",
    "黑胜",
    "白胜",
    "和棋",
    "黑方",
    "白方",
    "黑",
    "白",
    "black wins",
    "white wins",
    "x wins",
    "o wins",
    "1/2-1/2",
    "1-0",
    "0-1",
    ":",
];

/// A line without its comment and asides, and with `1)` or `1,` as `1.`.
fn tidy(line: &str) -> String {
    let line = line.split(['#', '＃']).next().unwrap_or_default().trim();
    if line.len() > MAX_LINE_BYTES {
        // Enough of it to be refused.
        return line[..line.ceil_char_boundary(MAX_LINE_BYTES + 1)].to_owned();
    }
    let mut line = normalize(line);
    for aside in ASIDES {
        if line.contains(aside) {
            line = line.replace(aside, " ");
        }
    }
    let renumber = |word: &str| match word.split_once([')', ',']) {
        Some((number, rest)) if number.parse::<u16>().is_ok_and(|number| number > 0) => {
            format!("{number}.{rest}")
        }
        _ => word.to_owned(),
    };
    line.split_whitespace().map(renumber).collect::<Vec<_>>().join(" ")
}

/// The lines that hold something, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (String, usize)> {
    text.lines().map(tidy).zip(1..).filter(|(line, _)| !line.is_empty())
}

/// Words such as `report`, where no more than half could be moves.
fn is_title(line: &str) -> bool {
    let could_be_moves = |word: &&str| {
        let bytes = word.as_bytes();
        word.chars().all(|c| "xob.-_/".contains(c))
            || bytes
                .get(1)
                .is_some_and(|&second| second.is_ascii_digit() && bytes[0].is_ascii_lowercase())
            || word.split_once('.').is_some_and(|(number, _)| number.parse::<u16>().is_ok())
    };
    let words = || line.split([' ', ',', ';', '"']).filter(|word| !word.is_empty());
    words().filter(could_be_moves).count() * 2 <= words().count()
}

fn continues_numbering(line: &str) -> bool {
    line.split_once('.')
        .is_some_and(|(number, _)| number.parse::<u16>().is_ok_and(|number| number > 1))
}

/// 3x3, unless some game needs gomoku's board. A damaged line has a say only if no other has.
fn likely_game(lines: impl Iterator<Item = String>, first: Option<Side>) -> Game {
    let mut fits = false;
    let mut outgrows = false;
    for line in lines {
        match Position::parse(Game::TIC_TAC_TOE, &line, first) {
            Ok(_) => fits = true,
            Err(PositionError::Move { cause: MoveError::OffBoard { .. }, .. }) => {
                if Position::parse(Game::GOMOKU, &line, first).is_ok() {
                    return Game::GOMOKU;
                }
                outgrows = true;
            }
            Err(_) => {}
        }
    }
    if outgrows && !fits { Game::GOMOKU } else { Game::TIC_TAC_TOE }
}

pub fn read(text: &str, game: Option<Game>, first: Option<Side>) -> impl Iterator<Item = Reading> {
    let title =
        lines(text).next().filter(|(line, _)| line.len() <= MAX_LINE_BYTES && is_title(line));
    let title = title.and_then(|(_, number)| text.lines().nth(number - 1));
    let skipped = usize::from(title.is_some());
    let body = move || lines(text).skip(skipped);
    let is_column = body().all(|(line, _)| line.parse::<Cell>().is_ok());
    let game = game.unwrap_or_else(|| likely_game(body().map(|(line, _)| line), first));
    let mut title = title.map(|title| Warning::Title(excerpt(title)));
    let mut body = body().peekable();
    std::iter::from_fn(move || {
        let (mut moves, line) = body.next()?;
        while let Some((more, _)) = body.next_if(|(next, _)| is_column || continues_numbering(next))
        {
            if moves.len() <= MAX_LINE_BYTES {
                moves.extend([" ", &more]);
            }
        }
        if moves.len() > MAX_LINE_BYTES {
            return Some(Err(ReadError { line, problem: Problem::LineTooLong }));
        }
        let position = Position::parse(game, &moves, first);
        let position =
            position.map_err(|error| ReadError { line, problem: Problem::Position(error) });
        Some(position.map(|position| (Record::new(position), title.take().into_iter().collect())))
    })
}

pub fn write(record: &Record) -> Result<String, WriteError> {
    match record.position.moves() {
        [] => Err(WriteError::NoMoves),
        // Numbered, so that several such games do not read as one column.
        [only] => Ok(format!("1. {only}\n")),
        moves => Ok(moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ") + "\n"),
    }
}
