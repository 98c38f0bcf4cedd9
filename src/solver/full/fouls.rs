//! Renju's fouls within an arena.

use super::node::Node;
use crate::rules::renju::{FEWEST_STONES, Line, REACH, Referee, STEPS};
use crate::solver::bits::Bits;
use crate::{Cell, Game, Position, Side};

/// The lines through one of the arena's cells.
struct Star<const N: usize> {
    cell: Cell,
    /// As they are at the start.
    lines: [Line; 4],
    /// On each line, the numbers of the cells that are empty at the start, with their bits.
    open: [Vec<(usize, u16)>; 4],
    /// All those cells.
    reach: Bits<N>,
    stones_at_start: usize,
}

pub struct Fouls<const N: usize> {
    game: Game,
    /// The arena's number for each cell of the board that has one.
    numbers: Vec<usize>,
    stars: Vec<Star<N>>,
}

impl<const N: usize> Fouls<N> {
    /// `cells` are the empty cells of `position`, in the arena's order.
    pub fn new(position: &Position, cells: &[Cell]) -> Self {
        let game = position.game();
        let mut numbers = vec![usize::MAX; game.cell_count()];
        for (number, &cell) in cells.iter().enumerate() {
            numbers[game.index(cell)] = number;
        }
        let star = |&cell: &Cell| {
            let lines: [Line; 4] = std::array::from_fn(|way| position.line(cell, way));
            let open: [Vec<_>; 4] = std::array::from_fn(|way| {
                let empty = (-REACH..=REACH).filter(|&at| lines[way].empty & Line::bit(at) != 0);
                let numbered = |at| {
                    let other = cell.shifted(STEPS[way], at)?;
                    Some((numbers[game.index(other)], Line::bit(at)))
                };
                empty.filter_map(numbered).collect()
            });
            let reach = open.iter().flatten().map(|&(number, _)| number).collect();
            let stones_at_start = lines.iter().map(|line| line.black.count_ones() as usize).sum();
            Star { cell, lines, open, reach, stones_at_start }
        };
        let stars = cells.iter().map(star).collect();
        Fouls { game, numbers, stars }
    }

    /// Whether X may not play the free `cell`.
    #[inline]
    pub fn forbid(&self, node: Node<N>, cell: usize) -> bool {
        self.stones_in_sight(node, cell) >= FEWEST_STONES
            && self.referee(node).foul(self.stars[cell].cell).is_some()
    }

    /// Whether stones of O alone could leave the free `cell` a foul.
    pub fn may_forbid(&self, node: Node<N>, cell: usize) -> bool {
        self.stones_in_sight(node, cell) >= FEWEST_STONES && !self.always_allow(node, cell)
    }

    /// Whether X may play the free `cell`, and still may after any move of O elsewhere.
    pub fn always_allow(&self, node: Node<N>, cell: usize) -> bool {
        self.referee(node).is_safe(self.stars[cell].cell)
    }

    #[inline]
    fn stones_in_sight(&self, node: Node<N>, cell: usize) -> usize {
        let star = &self.stars[cell];
        star.stones_at_start + (star.reach & node.stones[Side::X]).len()
    }

    fn referee(&self, node: Node<N>) -> Referee<impl Fn(Cell, usize) -> Line> {
        Referee(move |cell, direction: usize| {
            let star = &self.stars[self.numbers[self.game.index(cell)]];
            let mut line = star.lines[direction];
            for &(number, bit) in &star.open[direction] {
                line.black |= bit * u16::from(node.stones[Side::X].has(number));
                line.empty ^= bit * u16::from(!node.free.has(number));
            }
            line
        })
    }
}
