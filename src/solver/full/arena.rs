//! What is left of the game at the position being solved.
//!
//! The searches never see the board. They see its free cells, numbered from 0, and for each
//! side the shapes it can still complete. A nearly full 11x11 board thus fits one word, and
//! lines and squares look alike.

use super::fouls::Fouls;
use super::node::{Node, PASS};
use crate::rules::Properties;
use crate::rules::passing::OPENING_STONES;
use crate::solver::bits::Bits;
use crate::{Cell, Game, Position, Side, Symmetry};

/// A shape that one side can still complete, cut down to the arena's cells.
#[derive(Clone, Copy)]
pub struct Target<const N: usize> {
    pub cells: Bits<N>,
    /// Under `exact`, the cells that the side must stay off.
    pub spoilers: Bits<N>,
}

impl<const N: usize> Target<N> {
    #[inline]
    pub fn is_live(&self, node: Node<N>, side: Side) -> bool {
        let own = node.stones[side];
        let other = node.stones[!side];
        ((self.cells & other) | (self.spoilers & own)).is_empty()
    }
}

pub struct Arena<const N: usize> {
    pub game: Game,
    pub properties: Properties,
    /// The board cell behind each number.
    pub cells: Vec<Cell>,
    pub targets: [Vec<Target<N>>; 2],
    pub start: Node<N>,
    /// `None` where every empty cell is legal.
    fouls: Option<Fouls<N>>,
    /// Whether both sides have the same rules and targets, as on most empty boards.
    pub is_even: bool,
    /// For each four cells and each subset of them, its image under each symmetry that leaves
    /// the start as it is.
    images: Vec<[[Bits<N>; 8]; 16]>,
    symmetry_count: usize,
    /// A bit for each of the game's symmetries, set for those that are used.
    symmetry_places: u8,
    /// The position at the start.
    pub base: Position,
}

impl<const N: usize> Arena<N> {
    pub fn new(position: &Position) -> Self {
        let game = position.game();
        let grid = position.grid();
        let stone = |cell| grid[game.index(cell)];
        let cells: Vec<Cell> = position.empty_cells().collect();
        assert!(cells.len() <= 64 * N, "the empty cells must fit the bit sets");
        let mut bits = vec![Bits::EMPTY; game.cell_count()];
        for (number, &cell) in cells.iter().enumerate() {
            bits[game.index(cell)] = Bits::only(number);
        }
        let add = |set, cell| set | bits[game.index(cell)];

        let mut targets = [Vec::new(), Vec::new()];
        for side in Side::BOTH {
            for shape in game.for_side(side).shapes() {
                let blocked = shape.cells().any(|cell| stone(cell) == Some(!side));
                if !blocked && !shape.spoilers().any(|cell| stone(cell) == Some(side)) {
                    targets[side].push(Target {
                        cells: shape.cells().fold(Bits::EMPTY, add),
                        spoilers: shape.spoilers().fold(Bits::EMPTY, add),
                    });
                }
            }
        }

        let keeps_start = |symmetry: &Symmetry| {
            game.cells().all(|cell| stone(cell) == stone(symmetry.image(cell)))
        };
        let symmetries: Vec<_> = game.symmetries().filter(keeps_start).collect();
        let symmetry_count = symmetries.len();
        let places = game.symmetries().enumerate().filter(|(_, each)| symmetries.contains(each));
        let symmetry_places = places.map(|(place, _)| 1 << place).sum();
        let subset_images = |four: &[Cell]| {
            let mut table = [[Bits::EMPTY; 8]; 16];
            for subset in 1_usize..1 << four.len() {
                table[subset] = table[subset & (subset - 1)];
                let cell = four[subset.trailing_zeros() as usize];
                for (image, symmetry) in table[subset].iter_mut().zip(&symmetries) {
                    *image = add(*image, symmetry.image(cell));
                }
            }
            table
        };
        let images = cells.chunks(4).filter(|_| symmetry_count > 1).map(subset_images).collect();

        let free = (0..cells.len()).collect();
        let start = Node { stones: [Bits::EMPTY; 2], free, mover: position.turn() };
        let properties = game.properties();
        let is_even = properties.is_colour_blind && cells.len() == game.cell_count();
        assert_eq!(properties.every_cell_is_legal, !game.has_fouls(), "only fouls forbid a cell");
        let fouls = game.has_fouls().then(|| Fouls::new(position, &cells));
        let base = position.clone();
        Arena {
            game,
            properties,
            cells,
            targets,
            start,
            fouls,
            is_even,
            images,
            symmetry_count,
            symmetry_places,
            base,
        }
    }

    /// `position` must have all the stones of the start.
    pub fn node_of(&self, position: &Position) -> Node<N> {
        let holding = |stone| {
            (0..self.cells.len()).filter(|&at| position.stone(self.cells[at]) == stone).collect()
        };
        Node {
            stones: Side::BOTH.map(|side| holding(Some(side))),
            free: holding(None),
            mover: position.turn(),
        }
    }

    /// The move that has `number`.
    pub fn cell(&self, number: usize) -> Cell {
        if number == PASS { Cell::PASS } else { self.cells[number] }
    }

    #[inline]
    pub fn may_pass(&self, node: Node<N>) -> bool {
        self.fouls.is_some() && self.game.cell_count() - node.free.len() >= OPENING_STONES
    }

    /// The fouls that `side` can commit, if any.
    #[inline]
    pub fn fouls_of(&self, side: Side) -> Option<&Fouls<N>> {
        self.fouls.as_ref().filter(|_| side == Side::X)
    }

    /// The empty cells that the side to move may play.
    #[inline]
    pub fn legal_moves(&self, node: Node<N>) -> Bits<N> {
        self.legal_among(node, node.free)
    }

    /// `cells` must be empty.
    #[inline]
    pub fn legal_among(&self, node: Node<N>, cells: Bits<N>) -> Bits<N> {
        match self.fouls_of(node.mover) {
            None => cells,
            Some(fouls) => cells.into_iter().filter(|&cell| !fouls.forbid(node, cell)).collect(),
        }
    }

    /// Whether the side to move has only fouls left, and so passes.
    #[inline]
    pub fn is_stuck(&self, node: Node<N>) -> bool {
        let fouls = self.fouls_of(node.mover);
        fouls.is_some_and(|fouls| node.free.into_iter().all(|cell| fouls.forbid(node, cell)))
    }

    /// The cells that `side` still misses of each shape that it can complete at `node`.
    #[inline]
    pub fn gaps(&self, node: Node<N>, side: Side) -> impl Iterator<Item = Bits<N>> {
        let live = self.targets[side].iter().filter(move |t| t.is_live(node, side));
        live.map(move |target| target.cells & node.free)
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

    /// One of this arena's symmetries that takes `from` to `to`, which must be symmetric.
    #[inline]
    pub fn symmetry_between(&self, from: [Bits<N>; 2], to: [Bits<N>; 2]) -> usize {
        if from == to {
            0
        } else {
            self.images_of(from).position(|image| image == to).expect("they are symmetric")
        }
    }

    #[inline]
    pub fn image(&self, set: Bits<N>, symmetry: usize) -> Bits<N> {
        if symmetry == 0 { set } else { self.all_images(set & self.start.free)[symmetry] }
    }

    /// The place of one of this arena's symmetries among the game's.
    pub fn place_of(&self, symmetry: usize) -> usize {
        Bits([self.symmetry_places.into()]).into_iter().nth(symmetry).expect("it is the arena's")
    }

    pub fn distinct_images(&self, sets: [Bits<N>; 2]) -> usize {
        self.symmetry_count / self.images_of(sets).filter(|&image| image == sets).count()
    }

    #[inline]
    fn images_of(&self, sets: [Bits<N>; 2]) -> impl Iterator<Item = [Bits<N>; 2]> {
        let [first, second] = sets.map(|set| self.all_images(set));
        (0..self.symmetry_count).map(move |at| [first[at], second[at]])
    }

    #[inline(always)]
    fn all_images(&self, set: Bits<N>) -> [Bits<N>; 8] {
        let mut all = [Bits::EMPTY; 8];
        for (at, table) in self.images.iter().enumerate() {
            let images = &table[(set.0[at / 16 % N] >> (at % 16 * 4)) as usize % 16];
            all.iter_mut().zip(images).for_each(|(set, &image)| *set |= image);
        }
        all
    }
}
