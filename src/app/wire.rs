//! How the library's types travel as JSON. These impls are as unpromised as the rest of `app`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::Level;
use crate::record::GameTree;
use crate::{Cell, Game, Position, Side, State};

/// Each travels as the text that it prints and parses.
macro_rules! as_text {
    ($($kind:ty),*) => {$(
        #[doc(hidden)]
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[doc(hidden)]
        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Cell, Game, Level);

/// Each value travels as its name, which is read in either case.
macro_rules! as_name {
    ($kind:ty, $($name:literal => $value:expr),*) => {
        #[doc(hidden)]
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $(if *self == $value { return serializer.serialize_str($name); })*
                unreachable!("every value has a name")
            }
        }

        #[doc(hidden)]
        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = String::deserialize(deserializer)?;
                $(if name.eq_ignore_ascii_case($name) { return Ok($value); })*
                Err(D::Error::unknown_variant(&name, &[$($name),*]))
            }
        }
    };
}

as_name!(Side, "X" => Side::X, "O" => Side::O);
as_name!(
    State,
    "playing" => State::Playing,
    "x_won" => State::Won(Side::X),
    "o_won" => State::Won(Side::O),
    "draw" => State::Draw
);

/// Something for each side: `{"X": .., "O": ..}`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub struct BySide<T> {
    pub x: T,
    pub o: T,
}

impl<T> BySide<T> {
    pub fn of(each: impl FnMut(Side) -> T) -> BySide<T> {
        let [x, o] = Side::BOTH.map(each);
        BySide { x, o }
    }

    pub fn get(&self, side: Side) -> &T {
        [&self.x, &self.o][side]
    }
}

/// A position with its history: a set-up board, moves, or both.
#[derive(Serialize, Deserialize)]
pub struct Place {
    pub game: Game,
    pub first: Option<Side>,
    pub setup: Option<String>,
    /// Who moves first from a free set-up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setup_to_move: Option<Side>,
    #[serde(default)]
    pub moves: Vec<Cell>,
}

impl Place {
    pub fn of(position: &Position) -> Place {
        let start = position.after_moves(0);
        let is_set_up = start.free_count() < start.game().cell_count();
        Place {
            game: position.game(),
            first: Some(position.first()),
            setup: is_set_up.then(|| start.to_string()),
            setup_to_move: position
                .is_free_set_up()
                .then(|| start.to_move().map_or(Side::X, |_| start.turn())),
            moves: position.moves().to_vec(),
        }
    }

    pub fn position(&self) -> Result<Position, crate::PositionError> {
        let setup = self.setup.as_deref().unwrap_or("");
        let mut position = match self.setup_to_move {
            Some(side) => Position::parse_set_up(self.game, setup, side)?,
            None => Position::parse(self.game, setup, self.first)?,
        };
        for (&cell, number) in self.moves.iter().zip(1..) {
            position.play(cell).map_err(|cause| crate::PositionError::Move { number, cause })?;
        }
        Ok(position)
    }
}

#[doc(hidden)]
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Place::of(self).serialize(serializer)
    }
}

#[doc(hidden)]
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Place::deserialize(deserializer)?.position().map_err(D::Error::custom)
    }
}

impl Serialize for GameTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_sgf())
    }
}

impl<'de> Deserialize<'de> for GameTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        GameTree::from_sgf(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("no game in SGF"))
    }
}

/// A stone on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stone {
    pub cell: Cell,
    pub side: Side,
}

/// The stones of `position` that stand on `cells`.
pub fn stones(position: &Position, cells: impl IntoIterator<Item = Cell>) -> Vec<Stone> {
    let stone = |cell| Some(Stone { cell, side: position.stone(cell)? });
    cells.into_iter().filter_map(stone).collect()
}

/// The moves of `position` and who made them, passes included.
pub fn moves(position: &Position) -> Vec<Stone> {
    let stone = |(ply, &cell)| Stone { cell, side: position.mover_of(ply) };
    position.moves().iter().enumerate().map(stone).collect()
}
