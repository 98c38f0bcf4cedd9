//! What a plan needs of a board. A *window* is as many cells in a line as win the game.

use std::array::from_fn;

use super::board::Board;
use super::far::Danger;
use super::set::Set;
use crate::{Game, Goal, Side};

/// A set of windows, by their places in the layout. There are up to four for each cell.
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

/// All the windows that have the same cells on the board, which no rule can tell apart.
struct Window<const N: usize> {
    /// The first and the last of them. `None` for the windows that miss the board.
    span: Option<(usize, usize)>,
    cells: Set<N>,
    /// The cells just beyond its ends. An outer window has none, and so is never spoilt.
    ends: Set<N>,
}

/// The windows of a game.
pub struct Layout<const N: usize> {
    hero: Side,
    length: usize,
    /// Whether each side needs a line of just that length.
    is_exact: [bool; 2],
    windows: Vec<Window<N>>,
    all: Windows<N>,
    /// For each cell, the windows that it lies in, and those that a stone of the rival there spoils.
    through: Vec<Windows<N>>,
    spoilt: Vec<Windows<N>>,
    /// For each cell, the places in `windows` of those that begin there.
    starting: Vec<Vec<usize>>,
}

fn has<const N: usize>(windows: &Windows<N>, at: usize) -> bool {
    windows[at % 4].has(at / 4)
}

fn insert<const N: usize>(windows: &mut Windows<N>, at: usize) {
    windows[at % 4] = windows[at % 4] | Set::only(at / 4);
}

impl<const N: usize> Layout<N> {
    /// `None` unless the game has plans.
    pub fn new(game: Game, hero: Side, is_unbounded: bool) -> Option<Self> {
        let length = match game.for_side(hero).goal() {
            Goal::Line(length) | Goal::ExactLine(length) if !game.is_misere() => length as isize,
            _ => return None,
        };
        let nothing = [Set::EMPTY; 4];
        let mut layout = (3..=5).contains(&length).then(|| Layout {
            hero,
            length: length as usize,
            is_exact: Side::BOTH
                .map(|side| matches!(game.for_side(side).goal(), Goal::ExactLine(_))),
            windows: Vec::new(),
            all: nothing,
            through: vec![nothing; game.cell_count()],
            spoilt: vec![nothing; game.cell_count()],
            starting: vec![Vec::new(); game.cell_count()],
        })?;
        if is_unbounded {
            layout.add(Window { span: None, cells: Set::EMPTY, ends: Set::EMPTY });
        }
        for step in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            for cell in game.cells() {
                let nth = |n| {
                    cell.shifted(step, n)
                        .filter(|&cell| game.contains(cell))
                        .map(|cell| game.index(cell))
                };
                // One that begins beyond the board is reached from its first cell on it.
                let outside = if is_unbounded && nth(-1).is_none() { length - 1 } else { 0 };
                for first in -outside..=0 {
                    let cells = Vec::from_iter((first..first + length).filter_map(nth));
                    let span = (cells[0], cells[cells.len() - 1]);
                    let is_inner = cells.len() == layout.length;
                    if (is_inner || is_unbounded) && layout.between(span.0, span.1).is_none() {
                        let ends = [-1, length].into_iter().filter_map(nth).filter(|_| is_inner);
                        layout.add(Window {
                            span: Some(span),
                            cells: Set::of(cells),
                            ends: Set::of(ends),
                        });
                    }
                }
            }
        }
        Some(layout)
    }

    fn add(&mut self, window: Window<N>) {
        let at = self.windows.len();
        assert!(at < 4 * 64 * N, "the sets have room for every window");
        insert(&mut self.all, at);
        window.cells.cells().for_each(|cell| insert(&mut self.through[cell], at));
        if self.is_exact[!self.hero] {
            window.ends.cells().for_each(|cell| insert(&mut self.spoilt[cell], at));
        }
        window.span.inspect(|&(first, _)| self.starting[first].push(at));
        self.windows.push(window);
    }

    fn between(&self, one: usize, other: usize) -> Option<usize> {
        let span = (one.min(other), one.max(other));
        self.starting[span.0].iter().copied().find(|&at| self.windows[at].span == Some(span))
    }

    /// The hero holds the window with these ends. `None` if there is none.
    pub fn five(&self, one: usize, other: usize) -> Option<Need<N>> {
        let &Window { cells, ends, .. } = &self.windows[self.between(one, other)?];
        let no_hero = if self.is_exact[self.hero] { ends } else { Set::EMPTY };
        let need = Need { no_hero, no_rival: cells, not_free: cells, ..Need::NOTHING };
        (cells.len() == self.length).then_some(need)
    }

    /// On any turn of the rival: no move of its own completes a line.
    pub fn no_four(&self) -> Need<N> {
        let mut need = Need::NOTHING;
        need.full_at[self.length - 1..].fill(self.all);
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
        for k in 0..self.length - 1 {
            // With room for `k`, a window is safe if at most `k` of its cells are no case.
            all.full_at[k] = from_fn(|way| {
                all.full_at[k][way] | (next.full_at[k + 1][way] - holding[self.length - k][way])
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
        for (at, window) in self.windows.iter().enumerate() {
            let other =
                window.span.map_or(Some(at), |(first, last)| self.between(map[first], map[last]));
            let other = other.expect("a symmetry keeps windows");
            for (windows, images) in need.full_at.iter().zip(&mut image.full_at) {
                if has(windows, at) {
                    insert(images, other);
                }
            }
        }
        image
    }

    /// The live windows that `extra` more stones of the rival would overfill.
    fn overfilled(
        &self,
        need: &Need<N>,
        board: &Board<N>,
        extra: usize,
    ) -> impl Iterator<Item = Set<N>> {
        let [hero, rival] = [self.hero, !self.hero].map(|side| board.stones[side]);
        self.windows.iter().enumerate().filter_map(move |(at, window)| {
            let is_spoilt = self.is_exact[!self.hero] && !(window.ends & rival).is_empty();
            let is_live = !is_spoilt && (window.cells & hero).is_empty();
            let count = ((window.cells & rival).len() + extra).min(4);
            (is_live && has(&need.full_at[count], at)).then_some(window.cells)
        })
    }

    pub fn is_met(&self, need: &Need<N>, board: &Board<N>) -> bool {
        let [hero, rival] = [self.hero, !self.hero].map(|side| board.stones[side]);
        (hero & need.no_hero | rival & need.no_rival | board.free & need.not_free).is_empty()
            && self.overfilled(need, board, 0).next().is_none()
    }

    /// `None` unless `board` meets `need`.
    pub fn danger(&self, need: &Need<N>, board: &Board<N>) -> Option<Danger<N>> {
        let start = Danger { cells: need.no_rival, is_beyond: false };
        let widen = |danger: Danger<N>, cells: Set<N>| Danger {
            cells: danger.cells | cells,
            is_beyond: danger.is_beyond || cells.len() < self.length,
        };
        self.is_met(need, board).then(|| self.overfilled(need, board, 1).fold(start, widen))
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
