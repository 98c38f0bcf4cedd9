//! The two formats of Yixin's board. Neither holds the rule.
//!
//! A `.sav` is text: the height, the width and the number of moves, then a line for each move with
//! its row and column, from 0 at the top left. A `.pos` is a byte for the number of moves on 15x15,
//! then for each 15 times its column plus its row.

use super::replay::{Naming, Replay};
use super::{Assumptions, Problem, ReadError, Reading, Warning};
use crate::rules::excerpt;
use crate::{Position, Side};

const POS_SIDE: u8 = 15;

fn start(size: (usize, usize), assumed: Assumptions, line: usize) -> Result<Replay, ReadError> {
    let game = assumed.game_on(size, None, &mut Vec::new());
    let game = game.map_err(|error| Problem::from(error).at(line))?;
    let empty = Position::with_first(game, assumed.first.unwrap_or(Side::X));
    let naming = Naming::of_reader(assumed, empty.game());
    Ok(Replay::new(empty, naming, Vec::new()))
}

/// The format has no signature. But text repeats itself, and no game repeats a cell.
pub fn pos_moves(bytes: &[u8]) -> Option<&[u8]> {
    let (&count, moves) = bytes.split_first()?;
    let is_new_cell = |(at, &cell)| cell < POS_SIDE * POS_SIDE && !moves[..at].contains(&cell);
    let is_game = moves.len() == usize::from(count) && moves.iter().enumerate().all(is_new_cell);
    (is_game && count > 0).then_some(moves)
}

pub fn read_pos(moves: &[u8], assumed: Assumptions) -> Reading {
    let mut replay = start((POS_SIDE.into(), POS_SIDE.into()), assumed, 1)?;
    for &cell in moves {
        replay.play_at(((cell / POS_SIDE).into(), (cell % POS_SIDE).into()), "", 1)?;
    }
    Ok(replay.finish(Default::default(), None))
}

/// `None` unless the line is exactly this many numbers.
fn numbers<const COUNT: usize>(line: &str) -> Option<[u16; COUNT]> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let numbers =
        words.filter(|word| !word.is_empty()).take(COUNT + 1).map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// `None` if the text is not a `.sav`.
pub fn read_sav(text: &str, assumed: Assumptions) -> Option<Reading> {
    let mut lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()).peekable();
    let _title = lines.next_if(|(text, _)| text.contains(char::is_alphabetic));
    let &(_, line) = lines.peek()?;
    let mut header = || Some(usize::from(numbers::<1>(lines.next()?.0)?[0]));
    let (height, width, count) = (header()?, header()?, header()?);
    // Three digits alone are moves on 3x3.
    let has_move = lines.peek().is_some_and(|(text, _)| numbers::<2>(text).is_some());
    let is_sav = has_move || lines.peek().is_none() && height.min(width) > 9;
    is_sav.then(|| play_sav(start((width, height), assumed, line)?, count, lines))
}

fn play_sav<'a>(
    mut replay: Replay,
    count: usize,
    lines: impl Iterator<Item = (&'a str, usize)>,
) -> Reading {
    let mut lines = lines.peekable();
    let mut played = 0;
    while let Some((text, line)) = lines.next() {
        match numbers(text).filter(|_| played < count) {
            Some([row, column]) => replay.play_at((column.into(), row.into()), text, line)?,
            None if played < count && lines.peek().is_none() && numbers::<1>(text).is_some() => {
                break;
            }
            None => return Err(Problem::Unreadable(excerpt(text)).at(line)),
        }
        played += 1;
    }
    if played < count {
        replay.warnings.push(Warning::CutOff);
    }
    Ok(replay.finish(Default::default(), None))
}
