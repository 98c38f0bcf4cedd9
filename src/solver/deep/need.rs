//! What a plan needs of a board, and the board as a need looks at it.
//!
//! A *window* is five cells in a line. It is *live* while the rival could still make five on it. One
//! of three or four cells counts as one of five in which the rival has the rest.
//! The checker works needs out for itself, by the rules in `docs/certificates.md`.

use std::array::from_fn;

use super::mirror::Mirror;
use super::plane::{self, Plane, Window, Windows, zip};
use crate::Position;
use crate::evaluator::board::Point;
use crate::solver::bits::Bits;

/// What single cells may not hold. One in two of the sets must hold the third thing.
#[derive(Clone, Copy, Default)]
pub struct Contents<const N: usize> {
    pub no_hero: Bits<N>,
    pub no_rival: Bits<N>,
    pub not_free: Bits<N>,
}

impl<const N: usize> Contents<N> {
    /// The hero has five on `window`.
    #[inline]
    pub fn of_five(plane: &Plane<N>, window: Window) -> Self {
        let [cells, spoilers] = plane.five(window);
        Contents { no_hero: spoilers, no_rival: cells, not_free: cells }
    }

    /// The same, before a stone went on `point`.
    #[inline]
    pub fn before(self, point: Point) -> Self {
        let cell = plane::only(point);
        Contents {
            no_hero: self.no_hero | cell,
            no_rival: self.no_rival | cell,
            not_free: self.not_free - cell,
        }
    }

    #[inline]
    pub fn join(&mut self, other: &Self) {
        self.no_hero |= other.no_hero;
        self.no_rival |= other.no_rival;
        self.not_free |= other.not_free;
    }

    #[inline]
    pub fn are_met(&self, hero: Bits<N>, rival: Bits<N>, free: Bits<N>) -> bool {
        (hero & self.no_hero | rival & self.no_rival | free & self.not_free).is_empty()
    }
}

/// What a plan needs, on the rival's turn. Besides, no live window may hold four of its stones.
#[derive(Clone)]
pub struct Need<const N: usize> {
    pub contents: Contents<N>,
    /// For each `k`, the windows in which `k` stones of the rival are too many. Each set lies within the next.
    pub crowded: [Windows<N>; 4],
}

impl<const N: usize> Need<N> {
    pub fn of(contents: Contents<N>) -> Self {
        Need { contents, crowded: Default::default() }
    }

    /// The sets of crowded windows for up to four stones, before the hero played `point`.
    #[inline]
    pub fn crowded_before(&self, plane: &Plane<N>, point: Point) -> [Windows<N>; 5] {
        let within = &plane.reach(point).within;
        from_fn(|k| {
            zip(self.crowded.get(k).unwrap_or(&plane.windows), within, |all, blocked| all - blocked)
        })
    }

    /// Takes in what is `crowded` after the rival has played `point`.
    #[inline]
    pub fn join_case(&mut self, plane: &Plane<N>, point: Point, crowded: &[Windows<N>; 5]) {
        let reach = plane.reach(point);
        for k in 0..4 {
            let before: Windows<N> = from_fn(|line| {
                (crowded[k][line] | crowded[k + 1][line] & reach.within[line]) - reach.spoils[line]
            });
            self.crowded[k] = zip(&self.crowded[k], &before, |old, new| old | new);
        }
    }

    /// Takes in what is `crowded` after a pass, which also stands for every move but `cases`. Such a
    /// move may add a stone to a window, unless the other cells are too few to crowd it.
    pub fn join_pass(
        &mut self,
        plane: &Plane<N>,
        cases: impl Iterator<Item = Point>,
        crowded: &[Windows<N>; 5],
    ) {
        // For each `j`, the windows with more than `j` of the cases.
        let mut covered: [Windows<N>; 5] = Default::default();
        for point in cases {
            count(&mut covered, &plane.reach(point).within);
            covered[0] = zip(&covered[0], &plane.reach(point).within, |old, new| old | new);
        }
        for k in 0..4 {
            for line in 0..4 {
                self.crowded[k][line] |=
                    crowded[k][line] | (crowded[k + 1][line] - covered[4 - k][line]);
            }
        }
    }

    pub fn image(&self, plane: &Plane<N>, mirror: Mirror) -> Self {
        let set = |cells| mirror.set(plane.game, cells & plane.cells);
        let Contents { no_hero, no_rival, not_free } = self.contents;
        Need {
            contents: Contents {
                no_hero: set(no_hero),
                no_rival: set(no_rival),
                not_free: set(not_free),
            },
            crowded: self.crowded.each_ref().map(|windows| plane.image(windows, mirror)),
        }
    }
}

/// Moves the windows `within` up from each of `sets` into the next.
#[inline(always)]
fn count<const N: usize>(sets: &mut [Windows<N>; 5], within: &Windows<N>) {
    for k in (1..5).rev() {
        sets[k] = from_fn(|line| sets[k][line] | sets[k - 1][line] & within[line]);
    }
}

#[derive(Clone)]
pub struct Stones<const N: usize> {
    pub hero: Bits<N>,
    pub rival: Bits<N>,
    pub free: Bits<N>,
    /// For each `k`, the live windows that hold at least `k` stones of the rival.
    held: [Windows<N>; 5],
}

impl<const N: usize> Stones<N> {
    /// No plan that fits them uses a cell `beyond`.
    pub fn of(plane: &Plane<N>, position: &Position, beyond: Bits<N>) -> Self {
        let mut stones = Stones {
            hero: Bits::EMPTY,
            rival: Bits::EMPTY,
            free: plane.cells,
            held: Default::default(),
        };
        stones.held[..=5 - plane.game.goal().stones()].fill(plane.windows);
        let holding = |side| plane::points::<N>(plane::holding(position, Some(side)));
        holding(plane.hero).for_each(|point| stones = stones.with_hero(plane, point));
        holding(!plane.hero).for_each(|point| stones = stones.with_rival(plane, point));
        Stones { rival: stones.rival | beyond, free: stones.free - beyond, ..stones }
    }

    /// With a stone of the rival that may lie in any of `windows`.
    pub fn with_far_stone(&self, windows: &Windows<N>) -> Self {
        let mut stones = self.clone();
        count(&mut stones.held, windows);
        stones
    }

    /// Those of `windows` that are live, and may hold `count` stones of the rival or more.
    pub fn holding(&self, windows: &Windows<N>, count: usize) -> Windows<N> {
        zip(windows, &self.held[count.min(4)], |windows, held| windows & held)
    }

    /// Whether the rival may have four in a live window.
    #[inline]
    pub fn allow_five(&self) -> bool {
        self.held[4].iter().any(|windows| !windows.is_empty())
    }

    #[inline]
    pub fn with_hero(&self, plane: &Plane<N>, point: Point) -> Self {
        let (cell, within) = (plane::only(point), &plane.reach(point).within);
        let held = from_fn(|k| zip(&self.held[k], within, |held, blocked| held - blocked));
        Stones { hero: self.hero | cell, rival: self.rival, free: self.free - cell, held }
    }

    #[inline]
    pub fn with_rival(&self, plane: &Plane<N>, point: Point) -> Self {
        let (cell, reach) = (plane::only(point), plane.reach(point));
        let mut held = from_fn(|k| zip(&self.held[k], &reach.spoils, |held, spoilt| held - spoilt));
        count(&mut held, &reach.within);
        Stones { hero: self.hero, rival: self.rival | cell, free: self.free - cell, held }
    }

    /// Whether no window is too crowded for `need`, but for those `blocked`.
    #[inline]
    pub fn leave_room(&self, need: &Need<N>, blocked: &Windows<N>) -> bool {
        let mut crowded = Bits::EMPTY;
        for (line, &blocked) in blocked.iter().enumerate() {
            let each = (0..4).map(|k| need.crowded[k][line] & self.held[k][line]);
            crowded |= each.fold(self.held[4][line], |all, one| all | one) - blocked;
        }
        crowded.is_empty()
    }

    /// The windows that one more stone would make `crowded`.
    #[inline]
    pub fn tight(&self, crowded: &[Windows<N>; 5]) -> Windows<N> {
        from_fn(|line| {
            (0..4).fold(Bits::EMPTY, |all, k| all | crowded[k + 1][line] & self.held[k][line])
        })
    }
}
