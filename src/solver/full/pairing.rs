//! The pairing cut-off.
//!
//! Suppose that disjoint pairs of free cells are chosen, and the defender answers a stone on
//! one cell of a pair with the other. No shape that contains a pair can then be completed.
//! For the shapes left over, count every paired cell as the attacker's. If their potential is
//! still below a half, the defender stops them too, by the Erdős–Selfridge strategy on the
//! unpaired cells. The attacker therefore cannot win, even with the move.
//!
//! The search for pairs is greedy and may miss some, which costs only time.

use fearless_simd::{Level, dispatch};

use super::hypergraph::{HALF, weight};
use crate::solver::bits::Bits;

/// A set of shapes, by their places in the list. More than 64 are seldom all pairable.
type Shapes = u64;
const MOST_SHAPES: usize = Shapes::BITS as usize;

/// How often one pairing may take a shape's second-best pair.
pub const SECOND_CHOICES: usize = 2;

pub struct Pairer<const N: usize> {
    gaps: [Bits<N>; MOST_SHAPES],
    /// For each shape, those that could share a pair with it.
    partners: [Shapes; MOST_SHAPES],
    /// For each cell, the shapes that miss it.
    through: Vec<Shapes>,
    /// Each cell's mate in the last pairing found, which the next position is likely to share.
    mates: Vec<usize>,
    /// The cells of that pairing.
    paired: Bits<N>,
}

#[derive(Clone, Copy)]
struct Pairing<const N: usize> {
    /// The shapes that contain no pair yet.
    open: Shapes,
    paired: Bits<N>,
    /// Each shape's number of unpaired cells: bit `s` of word `b` is bit `b` of shape `s`'s.
    counts: [Shapes; 5],
}

impl<const N: usize> Pairing<N> {
    #[inline(always)]
    fn with_cells_left(&self, count: usize) -> Shapes {
        let agreeing = |(b, &word): (usize, &u64)| if count >> b & 1 == 1 { word } else { !word };
        self.counts.iter().enumerate().map(agreeing).fold(self.open, |all, shapes| all & shapes)
    }

    #[inline(always)]
    fn take_a_cell_from(&mut self, mut borrow: Shapes) {
        for word in &mut self.counts {
            *word ^= borrow;
            borrow &= *word;
        }
    }

    #[inline(always)]
    fn potential_is_low(&self) -> bool {
        let mut left = self.open;
        let mut potential = 0;
        let mut count = 0;
        while left != 0 && potential < HALF {
            let shapes = self.with_cells_left(count);
            potential += u64::from(shapes.count_ones()) * weight(count);
            left &= !shapes;
            count += 1;
        }
        #[cfg(test)]
        let potential = if super::tests::IS_CARELESS.get() { potential / 2 } else { potential };
        potential < HALF
    }
}

impl<const N: usize> Pairer<N> {
    pub fn new(cells: usize) -> Self {
        let through = vec![0; cells];
        let mates = vec![0; cells];
        Pairer {
            gaps: [Bits::EMPTY; MOST_SHAPES],
            partners: [0; MOST_SHAPES],
            through,
            mates,
            paired: Bits::EMPTY,
        }
    }

    /// The pairs of the last defence found.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.paired.into_iter().map(|cell| [cell, self.mates[cell]]).filter(|[a, b]| a < b)
    }

    /// If the shapes with these missing cells can all be stopped, the cells that this needs.
    /// The defence holds even if the attacker is given every other cell.
    pub fn defence(
        &mut self,
        gaps: impl ExactSizeIterator<Item = Bits<N>>,
        second_choices: usize,
    ) -> Option<Bits<N>> {
        if gaps.len() > MOST_SHAPES {
            return None;
        }
        self.through.fill(0);
        let mut start = Pairing { open: 0, paired: Bits::EMPTY, counts: [0; 5] };
        for (shape, gap) in gaps.enumerate() {
            self.gaps[shape] = gap;
            start.open |= 1 << shape;
            let count = gap.into_iter().map(|cell| self.through[cell] |= 1 << shape).count() as u64;
            for (b, word) in start.counts.iter_mut().enumerate() {
                *word |= (count >> b & 1) << shape;
            }
        }
        for shape in Bits([start.open]) {
            let meetings = self.gaps[shape].into_iter().map(|cell| self.through[cell]);
            let count_to_two = |(once, twice), met| (once | met, twice | once & met);
            self.partners[shape] = meetings.fold((0, 0), count_to_two).1;
        }
        extend(self, start, second_choices)
    }

    /// Whether `cells` cells are enough for some open shapes of which no two can share a pair.
    #[inline(always)]
    fn has_room(&self, mut open: Shapes, cells: usize) -> bool {
        let mut needed = 0;
        while open != 0 {
            open &= (open - 1) & !self.partners[open.trailing_zeros() as usize];
            needed += 2;
        }
        needed <= cells
    }

    /// The two best pairs of the shape with the fewest cells, which fails soonest if it must.
    /// A good pair lies in many shapes, and takes a lone cell from few.
    #[inline(always)]
    fn best_pairs(&self, pairing: &Pairing<N>) -> [Option<(i32, usize, usize)>; 2] {
        let [two, three, four] = [2, 3, 4].map(|count| pairing.with_cells_left(count));
        let tightest = [two, three, four].into_iter().find(|&shapes| shapes != 0);
        let shape = tightest.unwrap_or(pairing.open).trailing_zeros() as usize;
        let count = |shapes: Shapes| shapes.count_ones() as i32;
        let mut best = [None; 2];
        let mut cells = (self.gaps[shape] - pairing.paired).into_iter();
        while let Some(a) = cells.next() {
            for b in cells.clone() {
                let shared = self.through[a] & self.through[b] & pairing.open;
                let spoiled = (self.through[a] ^ self.through[b]) & pairing.open;
                let merit = 4 * count(shared) - count(spoiled) - 2 * count(spoiled & three);
                let pair = Some((merit + 10 * i32::from(self.mates[a] == b), a, b));
                if spoiled & two == 0 && pair > best[1] {
                    best = if pair > best[0] { [pair, best[0]] } else { [best[0], pair] };
                }
            }
        }
        best
    }
}

/// Completes `pairing` if it can. It mostly counts bits, which newer processors do in one step.
fn extend<const N: usize>(
    pairer: &mut Pairer<N>,
    pairing: Pairing<N>,
    second_choices: usize,
) -> Option<Bits<N>> {
    dispatch!(Level::new(), _ => add_pairs(pairer, pairing, second_choices))
}

#[inline(always)]
fn add_pairs<const N: usize>(
    pairer: &mut Pairer<N>,
    pairing: Pairing<N>,
    second_choices: usize,
) -> Option<Bits<N>> {
    let open = Bits([pairing.open]).into_iter();
    let zone = open.fold(pairing.paired, |cells, shape| cells | pairer.gaps[shape]);
    if pairing.potential_is_low() {
        pairer.paired = pairing.paired;
        return Some(zone);
    }
    if !pairer.has_room(pairing.open, (zone - pairing.paired).len()) {
        return None;
    }
    for (pair, rank) in pairer.best_pairs(&pairing).into_iter().zip(0..=second_choices) {
        let (_, a, b) = pair?;
        let mut next = pairing;
        next.open &= !(pairer.through[a] & pairer.through[b]);
        next.paired |= Bits::only(a) | Bits::only(b);
        next.take_a_cell_from(pairer.through[a] ^ pairer.through[b]);
        if let zone @ Some(_) = extend(pairer, next, second_choices - rank) {
            pairer.mates[a] = b;
            pairer.mates[b] = a;
            return zone;
        }
    }
    None
}
