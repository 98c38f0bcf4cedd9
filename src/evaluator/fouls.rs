//! Renju's fouls on the engine's board.

use super::board::{self, Board, Point};
use super::patterns::{BLACK, Pattern, slot};
use crate::Cell;
use crate::rules::renju::{Line, REACH, Referee};

impl Board {
    /// Whether `side` may not play the free `point`.
    #[inline(always)]
    pub fn forbids(&self, point: Point, side: usize) -> bool {
        self.has_fouls && side == BLACK && self.is_foul(point)
    }

    /// The patterns settle nearly every case. Only two threes need the referee.
    #[inline(never)]
    fn is_foul(&self, point: Point) -> bool {
        let lines = self.patterns[point];
        let any = Pattern::any_of(lines);
        let has_two = |makes: fn(Pattern, usize) -> bool| {
            lines.iter().filter(|&&line| makes(line, BLACK)).count() > 1
        };
        let referee = Referee(|cell, direction| self.line(cell, direction));
        !any.makes_five(BLACK)
            && (any.fouls_alone()
                || has_two(Pattern::makes_four)
                || has_two(Pattern::makes_open_three) && referee.foul(board::cell(point)).is_some())
    }

    fn line(&self, cell: Cell, direction: usize) -> Line {
        let window = self.windows[board::point(cell)][direction];
        // The referee walks the rising diagonal the other way.
        let sign = if direction == 3 { -1 } else { 1 };
        let mut line = Line::default();
        for offset in (-REACH..=REACH).filter(|&offset| offset != 0) {
            let content = window >> slot(offset * sign) & 3;
            line.black |= Line::bit(offset) * u16::from(content == 1);
            line.empty |= Line::bit(offset) * u16::from(content == 0);
        }
        line
    }
}
