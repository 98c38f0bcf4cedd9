//! Renju's fouls on a board. Only whether a move is one comes from the rules. What follows from
//! that is worked out here, apart from the solver.

use super::set::Set;
use crate::rules::renju::{Line, REACH, Referee, STEPS};
use crate::{Cell, Game};

/// The cells from five before a cell to five after it, along one line. `None` is off the board.
type Ray = [Option<usize>; 11];
const MIDDLE: usize = 5;

pub struct Fouls {
    game: Game,
    cells: Vec<Cell>,
    rays: Vec<[Ray; 4]>,
}

#[derive(Clone, Copy)]
pub struct Stones<const N: usize> {
    pub black: Set<N>,
    pub free: Set<N>,
}

impl Fouls {
    pub fn new(game: Game) -> Fouls {
        let ray = |cell: Cell, step| {
            std::array::from_fn(|at| {
                let other = cell.shifted(step, at as isize - REACH)?;
                game.contains(other).then(|| game.index(other))
            })
        };
        let rays = game.cells().map(|cell| STEPS.map(|step| ray(cell, step))).collect();
        Fouls { game, cells: game.cells().collect(), rays }
    }

    /// `cell` must be free.
    pub fn forbid<const N: usize>(&self, stones: Stones<N>, cell: usize) -> bool {
        let referee = Referee(|cell, way| self.line(stones, self.game.index(cell), way));
        referee.foul(self.cells[cell]).is_some()
    }

    /// Whether X's stone on the free `cell` lies in two lines that one more stone, allowed or not,
    /// would each make a straight four.
    pub fn looks_like_double_three<const N: usize>(&self, stones: Stones<N>, cell: usize) -> bool {
        let has_three = |&way: &usize| {
            let Line { black, empty } = self.line(stones, cell, way);
            let (black, empty) = (black | 1 << MIDDLE, empty & !(1 << MIDDLE));
            // The four, the cell at each end of it, and those beyond, which would make six.
            (MIDDLE - 3..=MIDDLE).any(|first| {
                let (four, ends, beyond) =
                    (0b1111 << first, 0b10_0001 << (first - 1), 0b1000_0001 << (first - 2));
                (black & four).count_ones() == 3
                    && (empty & four).count_ones() == 1
                    && empty & ends == ends
                    && black & beyond == 0
            })
        };
        (0..4).filter(has_three).count() > 1
    }

    /// How many stones, up to three, X can be given anywhere and surely still have a legal move.
    /// A foul needs four stones on a cell's lines.
    pub fn room<const N: usize>(&self, stones: Stones<N>) -> usize {
        let in_sight =
            |cell| (0..4).map(|way| self.line(stones, cell, way).black.count_ones()).sum::<u32>();
        let has_room = |&given: &usize| {
            stones
                .free
                .cells()
                .filter(|&cell| in_sight(cell) as usize + given < 4)
                .nth(given)
                .is_some()
        };
        (1..=3).rfind(has_room).unwrap_or(0)
    }

    fn line<const N: usize>(&self, stones: Stones<N>, cell: usize, way: usize) -> Line {
        let bits = |set: Set<N>| {
            let ray = self.rays[cell][way].iter();
            ray.rfold(0, |bits, other| {
                bits << 1 | u16::from(other.is_some_and(|other| set.has(other)))
            })
        };
        Line { black: bits(stones.black), empty: bits(stones.free) }
    }
}
