//! Move lists: a game on each line. One game may also run over several lines, as a column of
//! single moves or with numbered moves.

use super::{Problem, ReadError, Reading, Record, Warning, WriteError};
use crate::rules::excerpt;
use crate::{Cell, Game, MoveError, Position, PositionError, Side, normalize};

/// The lines that hold something, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (String, usize)> {
    text.lines()
        .map(normalize)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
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

pub fn read(text: &str, game: Option<Game>, first: Option<Side>) -> impl Iterator<Item = Reading> {
    let title = lines(text).next().map(|(line, _)| line).filter(|line| is_title(line));
    let skipped = usize::from(title.is_some());
    let body = move || lines(text).skip(skipped);
    let is_column = body().all(|(line, _)| line.parse::<Cell>().is_ok());
    let outgrows_3x3 = |(line, _): (String, usize)| {
        let result = Position::parse(Game::TIC_TAC_TOE, &line, first);
        matches!(result, Err(PositionError::Move { cause: MoveError::OffBoard { .. }, .. }))
    };
    let game = game
        .unwrap_or_else(|| if body().any(outgrows_3x3) { Game::GOMOKU } else { Game::TIC_TAC_TOE });

    let mut title = title.map(|title| Warning::Title(excerpt(&title)));
    let mut body = body().peekable();
    std::iter::from_fn(move || {
        let (mut moves, line) = body.next()?;
        while let Some((more, _)) = body.next_if(|(next, _)| is_column || continues_numbering(next))
        {
            moves.extend([" ", &more]);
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
