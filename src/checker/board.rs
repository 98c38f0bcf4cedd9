//! A position, and what the rules say of it.

use super::fouls::{Fouls, Stones};
use super::set::{Set, Zone};
use super::shapes::{Gaps, Shapes};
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
            mover: position.turn(),
        }
    }

    pub fn after_pass(&self) -> Self {
        Board { mover: !self.mover, ..*self }
    }

    pub fn after(&self, cell: usize) -> Self {
        let mut next = self.after_pass();
        next.stones[self.mover] = self.stones[self.mover] | Set::only(cell);
        next.free = self.free - Set::only(cell);
        next
    }

    /// Whether three moves have been made, so that renju allows a pass.
    pub fn is_past_opening(&self) -> bool {
        (self.stones[0] | self.stones[1]).len() >= 3
    }

    fn for_black(&self) -> Stones<N> {
        Stones { black: self.stones[Side::X], free: self.free }
    }
}

pub struct Rules<const N: usize> {
    pub game: Game,
    pub cells: Vec<Cell>,
    pub everywhere: Set<N>,
    shapes: [Shapes<N>; 2],
    /// `None` but under renju.
    fouls: Option<Fouls>,
    /// For each symmetry, where it takes each cell.
    pub symmetries: Vec<Vec<usize>>,
}

impl<const N: usize> Rules<N> {
    pub fn new(game: Game) -> Self {
        let symmetries = game
            .symmetries()
            .map(|symmetry| game.cells().map(|cell| game.index(symmetry.image(cell))).collect());
        Rules {
            game,
            cells: game.cells().collect(),
            everywhere: Set::of(0..game.cell_count()),
            shapes: Side::BOTH.map(|side| Shapes::of(game.for_side(side))),
            fouls: game.has_fouls().then(|| Fouls::new(game)),
            symmetries: symmetries.collect(),
        }
    }

    /// Whether the side to move completes a shape on `cell`.
    pub fn completes(&self, board: &Board<N>, cell: usize) -> bool {
        self.shapes[board.mover].is_completed_at(board.stones[board.mover] | Set::only(cell), cell)
    }

    pub fn has_completed(&self, board: &Board<N>, side: Side) -> bool {
        self.shapes[side].is_any_completed(board.stones[side])
    }

    pub fn gaps(&self, board: &Board<N>, side: Side) -> impl Iterator<Item = Set<N>> {
        self.shapes[side].gaps(board.stones[side], board.free)
    }

    pub fn least_gaps(&self, board: &Board<N>, side: Side) -> Gaps<N> {
        Gaps::least(self.gaps(board, side))
    }

    /// The zone in which `side` is given no whole gap.
    pub fn chances(&self, board: &Board<N>, side: Side) -> Zone<N> {
        self.shapes[side].chances(board.stones[side], board.free)
    }

    pub fn fouls_of(&self, side: Side) -> Option<&Fouls> {
        self.fouls.as_ref().filter(|_| side == Side::X)
    }

    pub fn can_foul(&self, side: Side) -> bool {
        self.fouls_of(side).is_some()
    }

    /// `cell` must be free.
    pub fn is_legal(&self, board: &Board<N>, cell: usize) -> bool {
        self.fouls_of(board.mover).is_none_or(|fouls| !fouls.forbid(board.for_black(), cell))
    }

    pub fn has_legal_cell(&self, board: &Board<N>) -> bool {
        board.free.cells().any(|cell| self.is_legal(board, cell))
    }

    /// Whether a legal move stays legal wherever the other side is given stones.
    pub fn stays_legal(&self, board: &Board<N>, cell: usize) -> bool {
        self.fouls_of(board.mover)
            .is_none_or(|fouls| !fouls.looks_like_double_three(board.for_black(), cell))
    }

    /// How many stones the side to move can be given and surely keep a legal cell, if it can foul.
    pub fn room(&self, board: &Board<N>) -> Option<usize> {
        Some(self.fouls_of(board.mover)?.room(board.for_black()))
    }
}
