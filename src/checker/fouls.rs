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
        (0..4).filter(|&way| self.fourths(stones, cell, way).next().is_some()).count() > 1
    }

    /// Whether X may play the free `cell` for a reason that no stone of O can take away.
    pub fn is_plainly_allowed<const N: usize>(&self, stones: Stones<N>, cell: usize) -> bool {
        !self.is_plain_foul(stones, cell) && !self.looks_like_double_three(stones, cell)
    }

    /// The cells whose contents decide whether the free `cell` is a foul.
    pub fn sight<const N: usize>(&self, stones: Stones<N>, cell: usize, is_foul: bool) -> Set<N> {
        let makes_something = |way| {
            let line = self.with_stone(stones, cell, way);
            run(line.black) > 5
                || fours(line) > 0
                || self.fourths(stones, cell, way).next().is_some()
        };
        let lines = (0..4).filter(|&way| !is_foul || makes_something(way));
        let mut sight = lines.fold(Set::EMPTY, |sight, way| sight | self.reach(stones, cell, way));
        if !self.is_plain_foul(stones, cell) && self.looks_like_double_three(stones, cell) {
            let after = Stones {
                black: stones.black | Set::only(cell),
                free: stones.free - Set::only(cell),
            };
            for fourth in (0..4).flat_map(|way| self.fourths(stones, cell, way)) {
                if self.looks_like_double_three(after, fourth) {
                    return Set::of(0..self.cells.len());
                }
                sight = (0..4).fold(sight, |sight, way| sight | self.reach(stones, fourth, way));
            }
        }
        sight
    }

    /// Whether a stone on `cell` makes six or two fours, whether or not it makes five.
    fn is_plain_foul<const N: usize>(&self, stones: Stones<N>, cell: usize) -> bool {
        let lines = [0, 1, 2, 3].map(|way| self.with_stone(stones, cell, way));
        lines.iter().any(|line| run(line.black) > 5)
            || lines.into_iter().map(fours).sum::<usize>() > 1
    }

    /// The cells that would make a straight four with a stone on `cell`, along one line.
    fn fourths<const N: usize>(
        &self,
        stones: Stones<N>,
        cell: usize,
        way: usize,
    ) -> impl Iterator<Item = usize> {
        let Line { black, empty } = self.with_stone(stones, cell, way);
        (MIDDLE - 3..=MIDDLE).filter_map(move |first| {
            // The four, the cell at each end of it, and those beyond, which would make six.
            let (four, ends, beyond) =
                (0b1111 << first, 0b10_0001 << (first - 1), 0b1000_0001 << (first - 2));
            let is_three = (black & four).count_ones() == 3
                && empty & four != 0
                && empty & ends == ends
                && black & beyond == 0;
            is_three.then(|| self.rays[cell][way][(empty & four).trailing_zeros() as usize])?
        })
    }

    /// The cells up to five from `cell` along one line, as far as a stone of O.
    fn reach<const N: usize>(&self, stones: Stones<N>, cell: usize, way: usize) -> Set<N> {
        let ray = &self.rays[cell][way];
        let is_open = |other: &usize| (stones.black | stones.free).has(*other);
        let before = ray[..MIDDLE].iter().rev().map_while(|&other| other.filter(is_open));
        Set::of(before.chain(ray[MIDDLE..].iter().map_while(|&other| other.filter(is_open))))
    }

    fn with_stone<const N: usize>(&self, stones: Stones<N>, cell: usize, way: usize) -> Line {
        let Line { black, empty } = self.line(stones, cell, way);
        Line { black: black | 1 << MIDDLE, empty: empty & !(1 << MIDDLE) }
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

/// The length of the row of stones through the middle.
fn run(black: u16) -> u32 {
    (black >> MIDDLE).trailing_ones() + (black << (16 - MIDDLE)).leading_ones()
}

/// The fours through the middle. The two ways to five of a straight four make one.
fn fours(Line { black, empty }: Line) -> usize {
    let makes_five =
        |&at: &usize| empty >> at & 1 == 1 && run(black) < 5 && run(black | 1 << at) == 5;
    (0..11).filter(makes_five).count().min(if run(black) == 4 { 1 } else { 2 })
}
