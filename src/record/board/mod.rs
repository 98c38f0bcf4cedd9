//! A board as people paste it: drawn over several lines, or as a program's list of rows.

mod drawn;
mod listed;

use super::{Assumptions, MAX_LINE_BYTES, Problem, Reading, Record};
use crate::rules::with_turn;
use crate::{Game, Position, PositionError, Side, normalize};

/// From the top row, whatever its label.
struct Diagram {
    rows: Vec<Vec<Option<Side>>>,
    /// Whose stone is marked as the last move, or as part of the completed line.
    last_mover: Option<Side>,
}

/// `None` if the text is no such board.
pub fn read(text: &str, assumed: Assumptions) -> Option<Reading> {
    if text.len() > MAX_LINE_BYTES {
        return None;
    }
    if let Some((board, _)) = with_turn(&normalize(text)).filter(|_| text.lines().count() == 1) {
        let height = board.split('/').count();
        let size = (board.find('/').unwrap_or(height), height);
        let game = assumed.game.map_or_else(|| assumed.game_on(size, None, &mut Vec::new()), Ok);
        let read = || Ok((Record::new(Position::parse(game?, text, None)?), Vec::new()));
        return Some(read().map_err(|problem: Problem| problem.at(1)));
    }
    let board = listed::parse(text, assumed.game).or_else(|| drawn::parse(text, assumed.game))?;
    let position = position_of(&board, assumed).map_err(|problem| problem.at(1));
    Some(position.map(|position| (Record::new(position), Vec::new())))
}

fn position_of(
    Diagram { rows, last_mover }: &Diagram,
    assumed: Assumptions,
) -> Result<Position, Problem> {
    // A board that is not square is more often one that has lost a row, so it needs its game named.
    let side = rows.iter().map(Vec::len).max().unwrap_or(0);
    let game: Game = match assumed.game {
        Some(game) => game,
        None => assumed.game_on((side, side), None, &mut Vec::new())?,
    };
    if let Some((cells, row)) = rows.iter().zip(1..).find(|(cells, _)| cells.len() != game.width())
    {
        return Err(PositionError::RowLength { row, found: cells.len(), game }.into());
    }
    let grid = rows.concat();
    let stones = grid.iter().flatten().count();
    let first = last_mover.map(|last| (!last).after(stones)).or(assumed.first);
    Ok(match assumed.to_move {
        Some(side) => Position::set_up(game, &grid, side)?,
        None => Position::from_grid(game, &grid, first)?,
    })
}

/// A cell of a board in numbers, where 1 is X, and -1 or 2 is O. NumPy writes 1 as `1.`.
fn numbered_cell(word: &str) -> Option<Option<Side>> {
    match word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word) {
        "0" | "-0" => Some(None),
        "1" | "+1" => Some(Some(Side::X)),
        "-1" | "2" => Some(Some(Side::O)),
        _ => None,
    }
}

/// A cell of a board in letters or stones, in lower case. Our own boards mark a forbidden cell `#`.
fn marked_cell(mark: char) -> Option<Option<Side>> {
    match mark {
        'x' | '●' | '⚫' | '✕' | '✖' | '❌' => Some(Some(Side::X)),
        'o' | '○' | '◯' | '〇' | '⚪' | '⭕' => Some(Some(Side::O)),
        '.' | '-' | '_' | '+' | '*' | '#' | '□' | '⬜' => Some(None),
        '┌' | '┬' | '┐' | '├' | '┼' | '╋' | '┤' | '└' | '┴' | '┘' => Some(None),
        _ => None,
    }
}
