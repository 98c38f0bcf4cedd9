//! One side's shapes, and the gaps that are left of them.

use super::set::{Set, Zone};
use crate::{Game, Shape};

struct Single<const N: usize> {
    cells: Set<N>,
    spoilers: Set<N>,
}

/// All the shapes that differ only in where they lie, so that a shift looks at them all at once.
struct Family<const N: usize> {
    /// From each cell of a shape to its next, in reading order.
    steps: Vec<usize>,
    /// The first cell of each.
    starts: Set<N>,
    /// How far a spoiler lies after the first cell, and the first cells of those that have it.
    spoilers: Vec<(isize, Set<N>)>,
}

pub struct Shapes<const N: usize> {
    all: Vec<Single<N>>,
    /// For each cell, the places in `all` of those through it.
    through: Vec<Vec<usize>>,
    families: Vec<Family<N>>,
}

impl<const N: usize> Shapes<N> {
    pub fn of(game: Game) -> Self {
        let mut shapes = Shapes {
            all: Vec::new(),
            through: vec![Vec::new(); game.cell_count()],
            families: Vec::new(),
        };
        game.shapes().for_each(|shape| shapes.add(game, shape));
        shapes
    }

    fn add(&mut self, game: Game, shape: Shape) {
        let cells: Vec<usize> = shape.cells().map(|cell| game.index(cell)).collect();
        let spoilers = shape.spoilers().map(|cell| game.index(cell));
        cells.iter().for_each(|&cell| self.through[cell].push(self.all.len()));
        self.all.push(Single {
            cells: Set::of(cells.iter().copied()),
            spoilers: Set::of(spoilers.clone()),
        });

        let steps: Vec<usize> = cells.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let at =
            self.families.iter().position(|family| family.steps == steps).unwrap_or_else(|| {
                self.families.push(Family { steps, starts: Set::EMPTY, spoilers: Vec::new() });
                self.families.len() - 1
            });
        let family = &mut self.families[at];
        let first = cells[0];
        family.starts = family.starts | Set::only(first);
        for offset in spoilers.map(|spoiler| spoiler as isize - first as isize) {
            match family.spoilers.iter_mut().find(|(known, _)| *known == offset) {
                Some((_, starts)) => *starts = *starts | Set::only(first),
                None => family.spoilers.push((offset, Set::only(first))),
            }
        }
    }

    /// Whether the side with `stones` has completed a shape through `cell`.
    #[inline]
    pub fn is_completed_at(&self, stones: Set<N>, cell: usize) -> bool {
        let mut shapes = self.through[cell].iter().map(|&at| &self.all[at]);
        shapes.any(|shape| shape.cells.is_within(stones) && (shape.spoilers & stones).is_empty())
    }

    /// Whether it has completed any.
    pub fn is_any_completed(&self, stones: Set<N>) -> bool {
        self.families.iter().any(|family| !family.lacking::<1>(stones, Set::EMPTY)[0].is_empty())
    }

    /// The free cells of each shape that it can still complete.
    pub fn gaps(&self, stones: Set<N>, free: Set<N>) -> impl Iterator<Item = Set<N>> {
        let is_live = move |shape: &&Single<N>| {
            shape.cells.is_within(stones | free) && (shape.spoilers & stones).is_empty()
        };
        self.all.iter().filter(is_live).map(move |shape| shape.cells & free)
    }

    /// The zone that limits each gap to its size, so that none can be given whole.
    pub fn chances(&self, stones: Set<N>, free: Set<N>) -> Zone<N> {
        let mut zone = Zone::EMPTY;
        for family in &self.families {
            let [_, starts @ ..] = family.lacking::<5>(stones, free);
            for (set, mut cells) in
                zone.0.iter_mut().zip(starts).filter(|(_, starts)| !starts.is_empty())
            {
                let mut all = cells;
                for &step in &family.steps {
                    cells = cells.later(step);
                    all = all | cells;
                }
                *set = *set | all & free;
            }
        }
        zone
    }
}

impl<const N: usize> Family<N> {
    /// For each `k` below `COUNT`, the first cells of the shapes whose gap has at most `k` cells.
    #[inline]
    fn lacking<const COUNT: usize>(&self, stones: Set<N>, free: Set<N>) -> [Set<N>; COUNT] {
        let mut so_far: [_; COUNT] =
            std::array::from_fn(|k| if k == 0 { stones } else { stones | free });
        let (mut own, mut open) = (stones, free);
        for &step in &self.steps {
            (own, open) = (own.earlier(step), open.earlier(step));
            so_far = std::array::from_fn(|k| match k {
                0 => so_far[0] & own,
                _ => so_far[k] & own | so_far[k - 1] & open,
            });
        }
        let spoilt = self.spoilers.iter().map(|&(offset, starts)| starts & stones.moved(-offset));
        let live = spoilt.fold(self.starts, |live, spoilt| live - spoilt);
        so_far.map(|set| set & live)
    }
}

/// Gaps filed under their first cells, so that a look for one within a set takes a few steps.
pub struct Gaps<const N: usize> {
    pub all: Vec<Set<N>>,
    /// For each cell the latest gap under it, and for each gap the one before.
    latest: Vec<Option<u16>>,
    before: Vec<Option<u16>>,
}

impl<const N: usize> Gaps<N> {
    /// Without those that contain another, and each only once. None may be empty.
    pub fn least(gaps: impl Iterator<Item = Set<N>>) -> Self {
        let mut gaps: Vec<_> = gaps.map(|gap| (gap.len(), gap)).collect();
        gaps.sort_unstable_by_key(|&(size, _)| size);
        let mut least = Gaps {
            all: Vec::with_capacity(gaps.len()),
            latest: vec![None; 64 * N],
            before: Vec::with_capacity(gaps.len()),
        };
        for (_, gap) in gaps {
            if !least.has_one_within(gap) {
                let first = gap.cells().next().expect("a game that goes on has no empty gap");
                least.before.push(least.latest[first].replace(least.all.len() as u16));
                least.all.push(gap);
            }
        }
        least
    }

    pub fn has_one_within(&self, set: Set<N>) -> bool {
        set.cells().any(|cell| {
            let mut under =
                std::iter::successors(self.latest[cell], |&at| self.before[usize::from(at)]);
            under.any(|at| self.all[usize::from(at)].is_within(set))
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn shifts_find_the_gaps_that_a_walk_over_the_shapes_finds() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let names = "2x2 2x9-3-exact 7x2-3-exact 5x5-square 15x15-5 15x15-5-exact 26x9-6-exact 3x26-20-exact";
        for name in names.split(' ').cycle().take(800) {
            let game: Game = name.parse().unwrap();
            let shapes = Shapes::<4>::of(game);
            let share = dice.random_range(0.0..0.9);
            let mut some =
                |share| Set::of((0..game.cell_count()).filter(|_| dice.random_bool(share)));
            let stones = some(share);
            let free = some(0.9) - stones;
            let sizes = |zone: Zone<4>| zone.0.map(|set| set.cells().collect::<Vec<_>>());
            let mut expected = Zone::EMPTY;
            shapes.gaps(stones, free).for_each(|gap| expected.limit(gap, gap.len().max(1)));
            assert_eq!(sizes(shapes.chances(stones, free)), sizes(expected), "{name}");
            assert_eq!(
                shapes.is_any_completed(stones),
                shapes.gaps(stones, free).any(Set::is_empty)
            );
        }
    }
}
