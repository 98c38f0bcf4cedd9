//! What a search may assume of a game.

use super::{Game, Goal};

/// Each cut-off names the properties that its argument needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Properties {
    /// Whoever completes a shape wins.
    pub shapes_win: bool,
    /// One more stone can never hurt its owner.
    pub is_monotone: bool,
    /// X and O play by the same rules.
    pub is_colour_blind: bool,
    /// Every empty cell is a legal move, for as long as the game goes on.
    pub every_cell_is_legal: bool,
}

impl Properties {
    /// True of any game, since it claims nothing.
    const NONE: Properties = Properties {
        shapes_win: false,
        is_monotone: false,
        is_colour_blind: false,
        every_cell_is_legal: false,
    };
}

impl Game {
    /// Every field and every goal is named here, so a new rule does not compile until it has an
    /// arm. It then has only the properties that the arm claims.
    pub(crate) const fn properties(self) -> Properties {
        let Game { width: _, height: _, goal, misere } = self;
        match (goal, misere) {
            (Goal::Line(_) | Goal::Square, false) => Properties {
                shapes_win: true,
                is_monotone: true,
                is_colour_blind: true,
                every_cell_is_legal: true,
            },
            // A stone can make its owner's line too long.
            (Goal::ExactLine(_), false) => Properties {
                shapes_win: true,
                is_colour_blind: true,
                every_cell_is_legal: true,
                ..Properties::NONE
            },
            // A block may be illegal, and a stone may hurt X.
            (Goal::Renju, _) => Properties { shapes_win: true, ..Properties::NONE },
            (Goal::Line(_) | Goal::ExactLine(_) | Goal::Square, true) => {
                Properties { is_colour_blind: true, every_cell_is_legal: true, ..Properties::NONE }
            }
        }
    }
}
