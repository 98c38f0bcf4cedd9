//! Under renju, why a move of X is allowed or a foul: the stones that decide it.

use super::need::Contents;
use super::plane::{self, Plane};
use crate::evaluator::board::{self, Point};
use crate::rules::renju::{Line, REACH, Referee, STEPS};
use crate::solver::bits::Bits;
use crate::{Cell, Side};

/// It is about a board that holds only these stones, and it holds wherever its need is met.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ruling<const N: usize> {
    pub point: Point,
    /// X's, then O's.
    pub stones: [Bits<N>; 2],
}

impl<const N: usize> Ruling<N> {
    /// The same with only the stones that are sure to be enough.
    pub fn within_sight(self, plane: &Plane<N>) -> Self {
        let sight = self.sight(plane);
        Ruling { stones: self.stones.map(|stones| stones & sight), ..self }
    }

    /// `None` unless it says what the hero wants: that its move is allowed, or the rival's a foul.
    pub fn need(self, plane: &Plane<N>) -> Option<Contents<N>> {
        let (referee, cell) = (self.referee(plane), board::cell(self.point));
        let [hero, rival] = [plane.hero, !plane.hero].map(|side| self.stones[side]);
        let rest = self.sight(plane) - hero - rival;
        // No stone of O can make a safe move a foul.
        let stays_free = rest.only_if(!referee.is_safe(cell));
        let need =
            Contents { no_hero: rival | rest, no_rival: hero | stays_free, not_free: hero | rival };
        (referee.foul(cell).is_none() == (plane.hero == Side::X)).then(|| need.before(self.point))
    }

    fn sight(self, plane: &Plane<N>) -> Bits<N> {
        let Some(lines) = self.referee(plane).sight(board::cell(self.point)) else {
            return plane.cells;
        };
        let mut sight = Bits::EMPTY;
        for (cell, direction) in lines {
            for sign in [-1, 1] {
                let ray =
                    (0..=REACH).map_while(|steps| cell.shifted(STEPS[direction], sign * steps));
                for point in ray.take_while(|&cell| plane.game.contains(cell)).map(board::point) {
                    sight |= plane::only(point);
                    if plane::has(&self.stones[Side::O], point) {
                        break;
                    }
                }
            }
        }
        sight
    }

    fn referee(self, plane: &Plane<N>) -> Referee<impl Fn(Cell, usize) -> Line> {
        Referee(move |cell: Cell, direction: usize| {
            let mut line = Line::default();
            for offset in -REACH..=REACH {
                let Some(other) = cell
                    .shifted(STEPS[direction], offset)
                    .filter(|&other| plane.game.contains(other))
                else {
                    continue;
                };
                let [black, white] =
                    self.stones.map(|stones| plane::has(&stones, board::point(other)));
                line.black |= Line::bit(offset) * u16::from(black);
                line.empty |= Line::bit(offset) * u16::from(!black && !white);
            }
            line
        })
    }
}
