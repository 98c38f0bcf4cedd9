//! What a reader calls the sides and the cells.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::app::lang::{Key, Lang};
use crate::record::Assumptions;
use crate::{Cell, Game, MoveError, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pieces {
    /// X and O in squares.
    Marks,
    /// Black and white on intersections, where the game is five in a row.
    #[default]
    Stones,
}

/// Which end is row 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rows {
    Top,
    Bottom,
}

/// How someone likes a board. Screens remember it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    pub pieces: Pieces,
    /// Until it is chosen, marks count from the top and stones from the bottom.
    pub rows: Option<Rows>,
}

impl Style {
    /// For JSON and bots.
    pub fn plain(rows: Option<Rows>) -> Style {
        Style { pieces: Pieces::Marks, rows }
    }

    /// `assumed`, with a move list's rows counted as in this style.
    pub fn assume(self, assumed: Assumptions) -> Assumptions {
        Assumptions {
            from_bottom: self.rows == Some(Rows::Bottom),
            fives_from_bottom: self.rows.is_none() && self.pieces == Pieces::Stones,
            ..assumed
        }
    }

    pub fn allows_stones(game: Game) -> bool {
        game.goal().stones() == 5
    }

    pub fn voice(self, lang: Lang, game: Game) -> Voice {
        let has_stones = self.pieces == Pieces::Stones && Style::allows_stones(game);
        let usual = if has_stones { Rows::Bottom } else { Rows::Top };
        Voice { lang, has_stones, rows: self.rows.unwrap_or(usual), game }
    }
}

/// A language and a style, applied to one game. Everything else counts rows from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub lang: Lang,
    pub has_stones: bool,
    pub rows: Rows,
    game: Game,
}

impl Voice {
    /// X and O, and row 1 at the top.
    pub fn plain(lang: Lang) -> Voice {
        Style::plain(None).voice(lang, Game::default())
    }

    pub fn speaking(self, lang: Lang) -> Voice {
        Voice { lang, ..self }
    }

    pub fn counting_from_top(self) -> Voice {
        Voice { rows: Rows::Top, ..self }
    }

    pub fn side(self, side: Side) -> String {
        if self.has_stones {
            [Key::Black, Key::White][side].text(self.lang)
        } else {
            side.to_string()
        }
    }

    /// Whether the game has open threes, fours and so on to speak of.
    pub fn has_formations(self) -> bool {
        crate::coach::has_formations(self.game)
    }

    /// The cell whose name the reader uses for `cell`. The same turn leads back.
    pub fn cell(self, cell: Cell) -> Cell {
        match self.rows == Rows::Bottom && self.game.contains(cell) {
            true => Cell::at(cell.column(), self.game.height() - 1 - cell.row()),
            false => cell,
        }
    }

    pub fn cells(self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.cell(cell).to_string()).collect()
    }

    /// The number of the row that is `row` rows from the top.
    pub fn row_number(self, row: usize) -> usize {
        self.cell(Cell::at(0, row)).row() + 1
    }

    /// The cell that the reader means by `text`.
    pub fn parse_cell(self, text: &str) -> Result<Cell, MoveError> {
        self.game.parse_cell(text).map(|cell| self.cell(cell))
    }

    /// For `tr!`. Chinese sets a side's letter off with spaces, but not its word.
    pub fn say(self, key: Key, variables: &[(&'static str, &dyn Display)]) -> String {
        let text = self.lang.say(key, variables);
        if !self.has_stones || self.lang == Lang::En {
            return text;
        }
        Side::BOTH.map(|side| self.side(side)).iter().fold(text, |text, side| {
            text.replace(&format!(" {side}"), side).replace(&format!("{side} "), side)
        })
    }
}
