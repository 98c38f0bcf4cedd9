//! What a plan needs of a board. A *window* is five cells in a line.

use std::array::from_fn;

use super::board::Board;
use super::set::Set;
use crate::{Game, Goal, Side};

/// A set of windows: for each of the four directions, their first cells.
pub type Windows<const N: usize> = [Set<N>; 4];

/// What may be on each cell, and how many stones of the rival in each window.
#[derive(Clone)]
pub struct Need<const N: usize> {
    pub no_hero: Set<N>,
    pub no_rival: Set<N>,
    pub not_free: Set<N>,
    /// For each `k`, the windows whose room is less than `k`.
    pub full_at: [Windows<N>; 5],
}

struct Window<const N: usize> {
    first: usize,
    last: usize,
    direction: usize,
    cells: Set<N>,
    /// The cells just beyond its ends.
    ends: Set<N>,
}

/// The windows of a game of five in a row.
pub struct Layout<const N: usize> {
    hero: Side,
    /// Whether each side needs exactly five.
    is_exact: [bool; 2],
    windows: Vec<Window<N>>,
    all: Windows<N>,
    /// For each cell, the windows that it lies in, and those that a stone of the rival there spoils.
    through: Vec<Windows<N>>,
    spoilt: Vec<Windows<N>>,
    /// For each cell, the places in `windows` of those that begin there.
    starting: Vec<Vec<usize>>,
}

impl<const N: usize> Layout<N> {
    /// `None` unless the game is five in a row.
    pub fn new(game: Game, hero: Side) -> Option<Self> {
        let is_five = matches!(game.goal(), Goal::Line(5) | Goal::ExactLine(5) | Goal::Renju);
        let nothing = [Set::EMPTY; 4];
        let mut layout = (is_five && !game.is_misere()).then(|| Layout {
            hero,
            is_exact: Side::BOTH.map(|side| game.for_side(side).goal() == Goal::ExactLine(5)),
            windows: Vec::new(),
            all: nothing,
            through: vec![nothing; game.cell_count()],
            spoilt: vec![nothing; game.cell_count()],
            starting: vec![Vec::new(); game.cell_count()],
        })?;
        for (direction, step) in [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().enumerate() {
            for start in game.cells() {
                let nth = |n| {
                    start
                        .shifted(step, n)
                        .filter(|&cell| game.contains(cell))
                        .map(|cell| game.index(cell))
                };
                let Some(last) = nth(4) else { continue };
                let (cells, ends) =
                    (Set::of((0..5).filter_map(nth)), Set::of([-1, 5].into_iter().filter_map(nth)));
                layout.add(Window { first: game.index(start), last, direction, cells, ends });
            }
        }
        Some(layout)
    }

    fn add(&mut self, window: Window<N>) {
        let add = |windows: &mut Windows<N>| {
            windows[window.direction] = windows[window.direction] | Set::only(window.first);
        };
        add(&mut self.all);
        window.cells.cells().for_each(|cell| add(&mut self.through[cell]));
        if self.is_exact[!self.hero] {
            window.ends.cells().for_each(|cell| add(&mut self.spoilt[cell]));
        }
        self.starting[window.first].push(self.windows.len());
        self.windows.push(window);
    }

    fn between(&self, one: usize, other: usize) -> Option<&Window<N>> {
        let mut windows = self.starting[one.min(other)].iter().map(|&at| &self.windows[at]);
        windows.find(|window| window.last == one.max(other))
    }

    /// The hero holds the window with these ends. `None` if there is none.
    pub fn five(&self, one: usize, other: usize) -> Option<Need<N>> {
        let &Window { cells, ends, .. } = self.between(one, other)?;
        let no_hero = if self.is_exact[self.hero] { ends } else { Set::EMPTY };
        Some(Need { no_hero, no_rival: cells, not_free: cells, ..Need::NOTHING })
    }

    /// On any turn of the rival: no move of its own makes five.
    pub fn no_four(&self) -> Need<N> {
        let mut need = Need::NOTHING;
        need.full_at[4] = self.all;
        need
    }

    /// Turns `need` into that from before the hero played `cell`. `false` if it forbids that stone.
    pub fn before_hero(&self, need: &mut Need<N>, cell: usize) -> bool {
        for windows in &mut need.full_at {
            *windows = from_fn(|way| windows[way] - self.through[cell][way]);
        }
        let is_allowed = !need.no_hero.has(cell);
        need.free(cell);
        is_allowed
    }

    /// Joins `all` with what `next` needs before the rival played `cell`. `false` if it forbids that stone.
    pub fn join_case(&self, all: &mut Need<N>, cell: usize, next: &Need<N>) -> bool {
        for k in 0..4 {
            for way in 0..4 {
                let before =
                    next.full_at[k][way] | next.full_at[k + 1][way] & self.through[cell][way];
                all.full_at[k][way] = all.full_at[k][way] | (before - self.spoilt[cell][way]);
            }
        }
        all.no_hero = all.no_hero | next.no_hero;
        all.no_rival = all.no_rival | next.no_rival;
        all.not_free = all.not_free | (next.not_free - Set::only(cell));
        all.no_hero = all.no_hero | Set::only(cell);
        all.no_rival = all.no_rival | Set::only(cell);
        !next.no_rival.has(cell)
    }

    /// Joins `all` with what `next` needs before a pass or any move but `cases`.
    pub fn join_pass(&self, all: &mut Need<N>, cases: Set<N>, next: &Need<N>) {
        // For each `j`, the windows that hold at least `j` of the cases.
        let mut holding = [[Set::EMPTY; 4]; 6];
        holding[0] = self.all;
        for cell in cases.cells() {
            for j in (1..6).rev() {
                holding[j] =
                    from_fn(|way| holding[j][way] | holding[j - 1][way] & self.through[cell][way]);
            }
        }
        all.join(next);
        for k in 0..4 {
            // With room for `k`, a window is safe if at most `k` of its cells are no case.
            all.full_at[k] = from_fn(|way| {
                all.full_at[k][way] | (next.full_at[k + 1][way] - holding[5 - k][way])
            });
        }
    }

    /// `map` takes each cell to its image.
    pub fn image(&self, need: &Need<N>, map: &[usize]) -> Need<N> {
        let set = |set: Set<N>| Set::of(set.cells().map(|cell| map[cell]));
        let mut image = Need {
            no_hero: set(need.no_hero),
            no_rival: set(need.no_rival),
            not_free: set(need.not_free),
            ..Need::NOTHING
        };
        for window in &self.windows {
            let other = self
                .between(map[window.first], map[window.last])
                .expect("a symmetry keeps windows");
            for (windows, images) in need.full_at.iter().zip(&mut image.full_at) {
                if windows[window.direction].has(window.first) {
                    images[other.direction] = images[other.direction] | Set::only(other.first);
                }
            }
        }
        image
    }

    pub fn is_met(&self, need: &Need<N>, board: &Board<N>) -> bool {
        let [hero, rival] = [self.hero, !self.hero].map(|side| board.stones[side]);
        let has_room = |window: &Window<N>| {
            let is_spoilt = self.is_exact[!self.hero] && !(window.ends & rival).is_empty();
            let count = (window.cells & rival).len().min(4);
            is_spoilt
                || !(window.cells & hero).is_empty()
                || !need.full_at[count][window.direction].has(window.first)
        };
        (hero & need.no_hero | rival & need.no_rival | board.free & need.not_free).is_empty()
            && self.windows.iter().all(has_room)
    }
}

impl<const N: usize> Need<N> {
    pub const NOTHING: Self = Need {
        no_hero: Set::EMPTY,
        no_rival: Set::EMPTY,
        not_free: Set::EMPTY,
        full_at: [[Set::EMPTY; 4]; 5],
    };

    /// Needs `cell` to be free, in place of what it needed there.
    pub fn free(&mut self, cell: usize) {
        let cell = Set::only(cell);
        (self.no_hero, self.no_rival, self.not_free) =
            (self.no_hero | cell, self.no_rival | cell, self.not_free - cell);
    }

    pub fn join(&mut self, other: &Self) {
        self.no_hero = self.no_hero | other.no_hero;
        self.no_rival = self.no_rival | other.no_rival;
        self.not_free = self.not_free | other.not_free;
        for (own, others) in self.full_at.iter_mut().zip(&other.full_at) {
            *own = from_fn(|way| own[way] | others[way]);
        }
    }
}
