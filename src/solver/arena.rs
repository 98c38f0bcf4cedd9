//! What is left of the game at the position being solved.
//!
//! The searches never see the board. They see its free cells, numbered from 0, and for each
//! side the shapes it can still complete. A nearly full 11x11 board thus fits one word, and
//! lines and squares look alike.

use super::bits::Bits;
use crate::{Cell, Game, Position, Side};

/// A shape that one side can still complete, cut down to the arena's cells.
#[derive(Clone, Copy)]
pub struct Target<const N: usize> {
    pub cells: Bits<N>,
    /// Under `exact`, the cells that the side must stay off.
    pub spoilers: Bits<N>,
}

/// A position within an arena: the stones added since its start.
#[derive(Clone, Copy)]
pub struct Node<const N: usize> {
    pub stones: [Bits<N>; 2],
    pub free: Bits<N>,
    pub mover: Side,
}

impl<const N: usize> Node<N> {
    #[inline]
    pub fn after(mut self, cell: usize) -> Self {
        self.stones[self.mover as usize] |= Bits::only(cell);
        self.free -= Bits::only(cell);
        self.mover = !self.mover;
        self
    }
}

pub struct Arena<const N: usize> {
    pub game: Game,
    /// The board cell behind each number.
    pub cells: Vec<Cell>,
    pub targets: [Vec<Target<N>>; 2],
    pub start: Node<N>,
    /// For each cell, its image under each symmetry that leaves the start as it is.
    images: Vec<[Bits<N>; 8]>,
    symmetry_count: usize,
}

impl<const N: usize> Arena<N> {
    pub fn new(position: &Position) -> Self {
        let game = position.game();
        let grid = position.grid();
        let stone = |cell| grid[game.index(cell)];
        let cells: Vec<Cell> = position.legal_moves().collect();
        let mut bits = vec![Bits::EMPTY; game.cell_count()];
        for (number, &cell) in cells.iter().enumerate() {
            bits[game.index(cell)] = Bits::only(number);
        }
        let add = |set, cell| set | bits[game.index(cell)];

        let mut targets = [Vec::new(), Vec::new()];
        for shape in game.shapes() {
            let target = Target {
                cells: shape.cells().fold(Bits::EMPTY, add),
                spoilers: shape.spoilers().fold(Bits::EMPTY, add),
            };
            for side in Side::BOTH {
                let blocked = shape.cells().any(|cell| stone(cell) == Some(!side));
                if !blocked && !shape.spoilers().any(|cell| stone(cell) == Some(side)) {
                    targets[side as usize].push(target);
                }
            }
        }

        let mut images = vec![[Bits::EMPTY; 8]; cells.len()];
        let mut symmetry_count = 0;
        for symmetry in game.symmetries() {
            if game.cells().all(|cell| stone(cell) == stone(symmetry.image(cell))) {
                for (image, &cell) in images.iter_mut().zip(&cells) {
                    image[symmetry_count] = bits[game.index(symmetry.image(cell))];
                }
                symmetry_count += 1;
            }
        }

        let free = (0..cells.len()).collect();
        let start = Node { stones: [Bits::EMPTY; 2], free, mover: position.next_side() };
        Arena { game, cells, targets, start, images, symmetry_count }
    }

    /// The cells that `side` still misses of each shape that it can complete at `node`.
    #[inline]
    pub fn gaps(&self, node: Node<N>, side: Side) -> impl Iterator<Item = Bits<N>> {
        self.live_targets(node, side).map(move |target| target.cells & node.free)
    }

    #[inline]
    pub fn live_targets(&self, node: Node<N>, side: Side) -> impl Iterator<Item = &Target<N>> {
        let (own, other) = (node.stones[side as usize], node.stones[!side as usize]);
        let targets = self.targets[side as usize].iter();
        targets.filter(move |target| ((target.cells & other) | (target.spoilers & own)).is_empty())
    }

    /// The cells on which `side` would complete a shape.
    #[inline]
    pub fn completing_cells(&self, node: Node<N>, side: Side) -> Bits<N> {
        let singles = self.gaps(node, side).filter(|gap| !gap.has_several());
        singles.fold(Bits::EMPTY, |cells, gap| cells | gap)
    }

    /// The least image of a pair of sets: the same for all positions that are symmetric.
    #[inline]
    pub fn canonical(&self, sets: [Bits<N>; 2]) -> [Bits<N>; 2] {
        if self.symmetry_count == 1 { sets } else { self.images_of(sets).fold(sets, Ord::min) }
    }

    pub fn distinct_images(&self, sets: [Bits<N>; 2]) -> usize {
        self.symmetry_count / self.images_of(sets).filter(|&image| image == sets).count()
    }

    #[inline]
    fn images_of(&self, sets: [Bits<N>; 2]) -> impl Iterator<Item = [Bits<N>; 2]> {
        let [first, second] = sets.map(|set| {
            let mut all = [Bits::EMPTY; 8];
            for cell in set {
                all.iter_mut().zip(&self.images[cell]).for_each(|(set, &image)| *set |= image);
            }
            all
        });
        (0..self.symmetry_count).map(move |at| [first[at], second[at]])
    }
}
