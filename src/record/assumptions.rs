//! What a reader knows of a file beyond its text, and the game that follows from both.

use super::Warning;
use crate::{Game, GameError, Goal, Side};

/// What to take for granted where a file does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assumptions {
    /// The rules, and the size. Without it, a board's size implies its usual line length, and a
    /// move list is 3x3 if it fits there and otherwise gomoku.
    pub game: Option<Game>,
    /// Who made the first move.
    pub first: Option<Side>,
    /// A board is a [free set-up](crate::Position::set_up), with this side to move.
    pub to_move: Option<Side>,
    /// Row 1 of a move list is the bottom row.
    pub from_bottom: bool,
    /// The same, but only at five in a row, whose players count so.
    pub fives_from_bottom: bool,
    /// The columns of a move list go h, j, k.
    pub skips_i: bool,
}

impl Assumptions {
    pub(super) fn counts_from_bottom(self, game: Game) -> bool {
        self.from_bottom || self.fives_from_bottom && game.goal().stones() == 5
    }

    /// The game on a board of this size. Rules that the file names go before those assumed.
    pub(super) fn game_on(
        self,
        (width, height): (usize, usize),
        named: Option<Game>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Game, GameError> {
        let rules = |game: Game| (game.goal(), game.is_misere());
        let usual = (Goal::Line(width.min(height).min(5) as u8), false);
        let (goal, is_misere) = named.or(self.game).map_or(usual, rules);
        let game = Game::new(width, height, goal)?.with_misere(is_misere);
        if self.game.is_some_and(|assumed| rules(assumed) != rules(game)) {
            warnings.push(Warning::OtherRules(game));
        }
        Ok(game)
    }
}

/// Gomoku as tournaments play it, where six in a row do not win.
pub fn exact_gomoku() -> Game {
    Game::new(15, 15, Goal::ExactLine(5)).expect("five fit")
}
