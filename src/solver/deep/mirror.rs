//! The board's symmetries, for positions that are their own mirror image.

use super::plane::{self, Window};
use crate::evaluator::board::{self, Point};
use crate::solver::bits::Bits;
use crate::{Cell, Game};

/// A symmetry by its number in a certificate, which is also its place in [`Game::symmetries`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Mirror(pub u8);

impl Mirror {
    pub const NONE: Mirror = Mirror(0);

    pub fn all(game: Game) -> impl Iterator<Item = Mirror> {
        (0..game.symmetries().len() as u8).map(Mirror)
    }

    /// This one, applied after `first`.
    pub fn after(self, first: Mirror) -> Mirror {
        // Once rows and columns are swapped, mirroring the one is mirroring the other.
        let is_crossed = first.0 & 4 != 0 && matches!(self.0 & 3, 1 | 2);
        Mirror(self.0 ^ first.0 ^ if is_crossed { 3 } else { 0 })
    }

    pub fn point(self, game: Game, point: Point) -> Point {
        let symmetry = game.symmetries().nth(self.0.into()).expect("the board has this symmetry");
        board::point(symmetry.image(board::cell(point)))
    }

    pub fn window(self, game: Game, window: Window) -> Window {
        Window::between(game, window.ends(game).map(|end| self.point(game, end)))
    }

    /// `cells` must lie on the board.
    pub fn set<const N: usize>(self, game: Game, cells: Bits<N>) -> Bits<N> {
        plane::points(cells).fold(Bits::EMPTY, |set, at| set | plane::only(self.point(game, at)))
    }
}

/// How the lemma being told lies on the real board.
#[derive(Clone, Copy)]
pub struct View {
    pub game: Game,
    pub mirror: Mirror,
}

impl View {
    pub fn cell(self, point: Point) -> Cell {
        board::cell(self.mirror.point(self.game, point))
    }

    pub fn behind(self, mirror: Mirror) -> View {
        View { mirror: self.mirror.after(mirror), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_mirrors_in_turn_are_one() {
        let game: Game = "9x9-5".parse().unwrap();
        let point = board::point(Cell::at(1, 2));
        for first in Mirror::all(game) {
            for second in Mirror::all(game) {
                let in_turn = second.point(game, first.point(game, point));
                assert_eq!(second.after(first).point(game, point), in_turn);
            }
        }
    }
}
