//! Move lists: a game on each line. One game may also run over several lines, as a column of
//! single moves or with numbered moves. A line may hold a board instead.

use super::replay::{Naming, Replay};
use super::{Assumptions, MAX_LINE_BYTES, Problem, Reading, Record, Warning, WriteError};
use crate::rules::{Typed, excerpt};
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
    if !line.contains(char::is_alphabetic) {
        // These numbers are moves, if anything.
        return line.trim().to_owned();
    }
    let renumber = |word: &str| match word.split_once([')', ',']) {
        Some((number, rest)) if number.parse::<u16>().is_ok_and(|number| number > 0) => {
            format!("{number}.{rest}")
        }
        _ => word.to_owned(),
    };
    line.split_whitespace().map(renumber).collect::<Vec<_>>().join(" ")
}

/// A line that holds something.
struct TextLine {
    text: String,
    number: usize,
    /// How many blank lines stand above it.
    gap: usize,
}

fn lines(text: &str) -> impl Iterator<Item = TextLine> {
    let mut gap = 0;
    text.lines().zip(1..).filter_map(move |(written, number)| {
        if written.trim().is_empty() {
            gap += 1;
            return None;
        }
        // A spreadsheet's empty row says nothing, and nor does Markdown's fence around code.
        let is_empty =
            |text: &str| text.trim_matches([',', ';']).is_empty() || text.starts_with("```");
        let text = Some(tidy(written)).filter(|text| !is_empty(text))?;
        Some(TextLine { text, number, gap: std::mem::take(&mut gap) })
    })
}

/// A move on 3x3.
fn is_digit(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'9'])
}

/// Words such as `report`, where no more than half could be moves.
fn is_title(line: &str) -> bool {
    let could_be_moves = |word: &&str| {
        let bytes = word.as_bytes();
        word.chars().all(|c| "xob.-_/".contains(c))
            || is_digit(word) && !line.contains(char::is_alphabetic)
            || bytes
                .get(1)
                .is_some_and(|&second| second.is_ascii_digit() && bytes[0].is_ascii_lowercase())
            || word.split_once('.').is_some_and(|(number, _)| number.parse::<u16>().is_ok())
    };
    let words = || line.split([' ', ',', ';', '"']).filter(|word| !word.is_empty());
    words().filter(could_be_moves).count() * 2 <= words().count()
}

fn is_prose(line: &TextLine) -> bool {
    line.text.len() <= MAX_LINE_BYTES && is_title(&line.text)
}

/// Prose may have a line like `b2`, but hardly one of three legal moves.
fn is_surely_game(line: &TextLine, assumed: Assumptions) -> bool {
    let reading = read_game(assumed.game.unwrap_or(Game::GOMOKU), &line.text, line.number, assumed);
    reading.is_ok_and(|(record, _)| record.position.moves().len() >= 3)
}

/// How many lines of words are passed over at the top: one, or several above a clear list.
fn title_count(text: &str, assumed: Assumptions) -> usize {
    const MOST: usize = 12;
    let count = lines(text).take(MOST).take_while(is_prose).count();
    let mut below = lines(text).skip(count).take(count + 1).peekable();
    let is_list = below.peek().is_some_and(|line| is_surely_game(line, assumed))
        || below.filter(|line| !is_prose(line)).count() > count;
    if is_list { count } else { count.min(1) }
}

/// Whether a line starts as moves or a board do, though it may not be a legal game.
fn is_notation(line: &TextLine, assumed: Assumptions) -> bool {
    let reading = read_game(assumed.game.unwrap_or_default(), &line.text, line.number, assumed);
    let Err(Problem::Position(error)) = reading.map_err(|error| error.problem) else { return true };
    !matches!(
        error,
        PositionError::Character(_)
            | PositionError::CellCount { found: ..4, .. }
            | PositionError::Move { number: 1, cause: MoveError::NotACell(_) }
    )
}

/// Whether enough lines are games for the others to be damaged games, and not prose or data.
pub fn recognises(text: &str, assumed: Assumptions) -> bool {
    const SAMPLE: usize = 300;
    let mut count = 0;
    let mut games = 0;
    let mut last_is_prose = true;
    for line in lines(text).skip(title_count(text, assumed)).take(SAMPLE) {
        if count == 0 && is_surely_game(&line, assumed) {
            return true;
        }
        last_is_prose = is_prose(&line);
        count += 1;
        games += usize::from(!last_is_prose && is_notation(&line, assumed));
    }
    // One line gets one error anyway, and its own says more.
    if count <= 1 { !last_is_prose } else { games * 3 >= count }
}

fn continues_numbering(line: &str) -> bool {
    line.split_once('.')
        .is_some_and(|(number, _)| number.parse::<u16>().is_ok_and(|number| number > 1))
}

/// 3x3, unless some game needs gomoku's board. A damaged line has a say only if no other has.
fn likely_game(lines: impl Iterator<Item = TextLine>, assumed: Assumptions) -> Game {
    let mut fits = false;
    let mut outgrows = false;
    for TextLine { text, number, .. } in lines {
        match read_game(Game::TIC_TAC_TOE, &text, number, assumed).map_err(|error| error.problem) {
            Ok(_) => fits = true,
            Err(Problem::Position(PositionError::Move {
                cause: MoveError::OffBoard { .. },
                ..
            })) => {
                if read_game(Game::GOMOKU, &text, number, assumed).is_ok() {
                    return Game::GOMOKU;
                }
                outgrows = true;
            }
            Err(_) => {}
        }
    }
    if outgrows && !fits { Game::GOMOKU } else { Game::TIC_TAC_TOE }
}

/// If every line is one move, the fewest blank lines between two. More than that part two games.
fn column_gap(lines: impl Iterator<Item = TextLine>) -> Option<usize> {
    let mut least = usize::MAX;
    let mut is_in_digits = None;
    for (place, TextLine { text, gap, .. }) in lines.enumerate() {
        let is_move = match is_in_digits.get_or_insert(is_digit(&text)) {
            true => is_digit(&text),
            false => text.parse::<Cell>().is_ok(),
        };
        if !is_move {
            return None;
        }
        if place > 0 {
            least = least.min(gap);
        }
    }
    Some(least)
}

pub fn read(text: &str, assumed: Assumptions) -> impl Iterator<Item = Reading> {
    let skipped = title_count(text, assumed);
    let body = move || lines(text).skip(skipped);
    let column_gap = column_gap(body());
    let goes_on = move |next: &TextLine| match column_gap {
        Some(gap) => next.gap <= gap,
        None => continues_numbering(&next.text),
    };
    let game = assumed.game.unwrap_or_else(|| likely_game(body(), assumed));
    let written = |line: TextLine| text.lines().nth(line.number - 1);
    let titles = lines(text).take(skipped).filter_map(written);
    let mut titles = Vec::from_iter(titles.map(|title| Warning::Title(excerpt(title))));
    let mut body = body().peekable();
    std::iter::from_fn(move || {
        let TextLine { text: mut moves, number, .. } = body.next()?;
        while let Some(more) = body.next_if(goes_on) {
            if moves.len() <= MAX_LINE_BYTES {
                moves.extend([" ", &more.text]);
            }
        }
        let reading = read_game(game, &moves, number, assumed);
        Some(reading.map(|(record, warnings)| (record, titles.drain(..).chain(warnings).collect())))
    })
}

/// A move list or a board, normalized and on one line.
pub fn read_game(game: Game, text: &str, line: usize, assumed: Assumptions) -> Reading {
    if text.len() > MAX_LINE_BYTES {
        return Err(Problem::LineTooLong.at(line));
    }
    let Typed::Moves(names) = Typed::of(game, text) else {
        let position = match assumed.to_move {
            Some(side) => Position::parse_set_up(game, text, side),
            None => Position::parse(game, text, assumed.first),
        };
        let position = position.map_err(|error| Problem::from(error).at(line))?;
        return Ok((Record::new(position), Vec::new()));
    };
    let empty = Position::with_first(game, assumed.first.unwrap_or(Side::X));
    let mut replay = Replay::new(empty, Naming::assumed(assumed, game), Vec::new());
    for name in names {
        replay.play_named(name, line)?;
    }
    Ok(replay.finish(Default::default(), None))
}

pub fn write(record: &Record) -> Result<String, WriteError> {
    match record.position.moves() {
        [] => Err(WriteError::NoMoves),
        // Numbered, so that several such games do not read as one column.
        [only] => Ok(format!("1. {only}\n")),
        moves => Ok(moves.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ") + "\n"),
    }
}
