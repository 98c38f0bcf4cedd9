//! Setting a position up, stone by stone.

use serde::{Deserialize, Serialize};

use crate::app::lang::sentence;
use crate::app::text::errors;
use crate::app::voice::Voice;
use crate::app::wire::Stone;
use crate::record::{Format, Record};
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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
    /// The position as a record to open, unless the advice names a fault of it.
    pub save: Option<String>,
}

impl Editor {
    pub fn of(position: &Position) -> Editor {
        let game = position.game();
        let stones = game.cells().filter_map(|cell| Some((cell, position.stone(cell)?))).collect();
        Editor { game, stones, brush: Side::X, to_move: position.next_side() }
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
            Edit::Cancel => return None,
        }
        Some(self)
    }

    fn position(&self) -> Result<Position, PositionError> {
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
            save: position.ok().and_then(|position| Record::new(position).write(Format::Sgf).ok()),
        }
    }
}
