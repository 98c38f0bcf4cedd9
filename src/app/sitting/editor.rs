//! Setting a position up, stone by stone.

use serde::{Deserialize, Serialize};

use crate::app::lang::sentence;
use crate::app::text::errors;
use crate::app::voice::Voice;
use crate::app::wire::Stone;
use crate::{Cell, Game, Position, PositionError, Side};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Puts the brush's stone there, or takes it away if it is there already.
    Put(Cell),
    Brush(Side),
    PassTurn,
    Clear,
    Cancel,
    /// Studies the position, as a record of its own.
    Done,
}

#[derive(Clone)]
pub(super) struct Editor {
    game: Game,
    stones: Vec<(Cell, Side)>,
    brush: Side,
    to_move: Side,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub stones: Vec<Stone>,
    pub brush: Side,
    pub turn: String,
    pub advice: String,
    /// Otherwise the advice names its fault.
    pub is_position: bool,
}

impl Editor {
    pub fn of(position: &Position) -> Editor {
        let game = position.game();
        let stones = game.cells().filter_map(|cell| Some((cell, position.stone(cell)?))).collect();
        Editor { game, stones, brush: Side::X, to_move: position.next_side() }
    }

    /// For a save: the side to move, the brush, and each stone, such as `O X Xb2 Oa1`.
    pub fn spell(&self) -> String {
        let stones = self.stones.iter().map(|(cell, side)| format!(" {side}{cell}"));
        format!("{} {}{}", self.to_move, self.brush, String::from_iter(stones))
    }

    pub fn read(text: &str, game: Game) -> Option<Editor> {
        let side = |word: &str| Side::BOTH.into_iter().find(|side| side.to_string() == word);
        let stone = |word: &str| {
            let (letter, name) = word.split_at_checked(1)?;
            Some((game.parse_cell(name).ok()?, side(letter)?))
        };
        let mut words = text.split_whitespace();
        let (to_move, brush) = (side(words.next()?)?, side(words.next()?)?);
        let stones = words.take(game.cell_count()).filter_map(stone).collect();
        Some(Editor { game, stones, brush, to_move })
    }

    pub fn after(mut self, edit: Edit) -> Option<Editor> {
        match edit {
            Edit::Put(cell) => {
                let is_there = self.stones.contains(&(cell, self.brush));
                self.stones.retain(|stone| stone.0 != cell);
                self.stones
                    .extend((!is_there && self.game.contains(cell)).then_some((cell, self.brush)));
            }
            Edit::Brush(side) => self.brush = side,
            Edit::PassTurn => self.to_move = !self.to_move,
            Edit::Clear => self.stones.clear(),
            Edit::Cancel | Edit::Done => return None,
        }
        Some(self)
    }

    pub fn position(&self) -> Result<Position, PositionError> {
        let stone = |cell| self.stones.iter().find(|stone| stone.0 == cell).map(|stone| stone.1);
        Position::set_up(self.game, &self.game.cells().map(stone).collect::<Vec<_>>(), self.to_move)
    }

    pub fn view(&self, voice: Voice) -> EditorView {
        let position = self.position();
        let [mover, brush] = [self.to_move, self.brush].map(|side| voice.side(side));
        EditorView {
            stones: self.stones.iter().map(|&(cell, side)| Stone { cell, side }).collect(),
            brush: self.brush,
            turn: tr!(voice, EditorTurn, mover),
            advice: match &position {
                Ok(_) => tr!(voice, EditorAdvice, brush),
                Err(error) => sentence(voice.lang, &errors::bad_position(voice, error)),
            },
            is_position: position.is_ok(),
        }
    }
}
