//! A position, and what the rules say of it.

use super::set::Set;
use crate::rules::renju::{self, Line, REACH, Referee, STEPS};
use crate::{Cell, Game, Position, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board<const N: usize> {
    pub stones: [Set<N>; 2],
    /// Twins that have been set aside are neither free nor stones.
    pub free: Set<N>,
    pub mover: Side,
}

impl<const N: usize> Board<N> {
    pub fn of(position: &Position) -> Self {
        let grid = position.grid();
        let holding = |stone| Set::of((0..grid.len()).filter(|&cell| grid[cell] == stone));
        Board {
            stones: Side::BOTH.map(|side| holding(Some(side))),
            free: holding(None),
            mover: position.next_side(),
        }
    }

    pub fn after_pass(&self) -> Self {
        Board { mover: !self.mover, ..*self }
    }

    pub fn after(&self, cell: usize) -> Self {
        let mut next = self.after_pass();
        next.stones[self.mover] = self.stones[self.mover] | Set::of([cell]);
        next.free = self.free - Set::of([cell]);
        next
    }
}

struct Shape<const N: usize> {
    cells: Set<N>,
    spoilers: Set<N>,
}

pub struct Rules<const N: usize> {
    pub game: Game,
    pub cells: Vec<Cell>,
    shapes: [Vec<Shape<N>>; 2],
    /// For each side and cell, the places in `shapes` of those through it.
    through: [Vec<Vec<usize>>; 2],
    /// For each symmetry, where it takes each cell.
    pub symmetries: Vec<Vec<usize>>,
}

impl<const N: usize> Rules<N> {
    pub fn new(game: Game) -> Self {
        let index = |cell| game.index(cell);
        let shape = |shape: crate::Shape| Shape {
            cells: Set::of(shape.cells().map(index)),
            spoilers: Set::of(shape.spoilers().map(index)),
        };
        let shapes =
            Side::BOTH.map(|side| game.for_side(side).shapes().map(shape).collect::<Vec<_>>());
        let through = shapes.each_ref().map(|shapes| {
            let mut through = vec![Vec::new(); game.cell_count()];
            for (at, shape) in shapes.iter().enumerate() {
                shape.cells.cells().for_each(|cell| through[cell].push(at));
            }
            through
        });
        let symmetries = game
            .symmetries()
            .map(|symmetry| game.cells().map(|cell| index(symmetry.image(cell))).collect());
        Rules {
            game,
            cells: game.cells().collect(),
            shapes,
            through,
            symmetries: symmetries.collect(),
        }
    }

    /// Whether the side to move completes a shape on `cell`.
    pub fn completes(&self, board: &Board<N>, cell: usize) -> bool {
        let own = board.stones[board.mover] | Set::of([cell]);
        let mut shapes =
            self.through[board.mover][cell].iter().map(|&at| &self.shapes[board.mover][at]);
        shapes.any(|shape| shape.cells.is_within(own) && (shape.spoilers & own).is_empty())
    }

    /// The free cells of each shape that `side` can still complete.
    pub fn gaps(&self, board: &Board<N>, side: Side) -> impl Iterator<Item = Set<N>> {
        let Board { stones, free, .. } = *board;
        let own = stones[side];
        let is_live = move |shape: &&Shape<N>| {
            shape.cells.is_within(own | free) && (shape.spoilers & own).is_empty()
        };
        self.shapes[side].iter().filter(is_live).map(move |shape| shape.cells & free)
    }

    /// Without those that contain another, and each only once.
    pub fn least_gaps(&self, board: &Board<N>, side: Side) -> Vec<Set<N>> {
        let mut gaps: Vec<_> = self.gaps(board, side).map(|gap| (gap.len(), gap)).collect();
        gaps.sort_unstable_by_key(|&(size, _)| size);
        let mut least: Vec<Set<N>> = Vec::with_capacity(gaps.len());
        for (_, gap) in gaps {
            if !least.iter().any(|smaller| smaller.is_within(gap)) {
                least.push(gap);
            }
        }
        least
    }

    pub fn can_foul(&self, side: Side) -> bool {
        self.game.has_fouls() && side == Side::X
    }

    /// `cell` must be free.
    pub fn is_legal(&self, board: &Board<N>, cell: usize) -> bool {
        !self.can_foul(board.mover) || self.referee(board).foul(self.cells[cell]).is_none()
    }

    /// Whether a legal move stays legal wherever the other side is given stones.
    pub fn stays_legal(&self, board: &Board<N>, cell: usize) -> bool {
        !self.can_foul(board.mover) || self.referee(board).is_safe(self.cells[cell])
    }

    /// How many stones X can be given anywhere and surely still have a legal move.
    pub fn room(&self, board: &Board<N>) -> usize {
        let in_sight = |cell| {
            (0..4)
                .map(|way| self.line(board, self.cells[cell], way).black.count_ones())
                .sum::<u32>()
        };
        renju::room(board.free.cells().map(|cell| in_sight(cell) as usize))
    }

    fn referee(&self, board: &Board<N>) -> Referee<impl Fn(Cell, usize) -> Line> {
        Referee(|cell, way| self.line(board, cell, way))
    }

    fn line(&self, board: &Board<N>, cell: Cell, way: usize) -> Line {
        let mut line = Line::default();
        for offset in -REACH..=REACH {
            if let Some(other) =
                cell.shifted(STEPS[way], offset).filter(|&other| self.game.contains(other))
            {
                let other = self.game.index(other);
                line.black |= Line::bit(offset) * u16::from(board.stones[Side::X].has(other));
                line.empty |= Line::bit(offset) * u16::from(board.free.has(other));
            }
        }
        line
    }
}
