//! Minimax as a textbook has it, with each improvement behind a switch.
//!
//! A value is for X: 1 if X wins, -1 if O wins, 0 for a draw. X maximises and O minimises.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Cell, Position, Side, State, Symmetry};

/// Beyond every value.
pub const INFINITY: i8 = 2;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Switches {
    /// Alpha-beta.
    pub pruning: bool,
    pub table: bool,
    pub symmetry: bool,
}

/// The least and the most that a value can be, as far as the search has found out.
pub type Bounds = (i8, i8);

/// Where a position's value came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    GameOver,
    /// The search goes no deeper, and counts it as 0 without its being a draw.
    Horizon,
    Table,
    Children,
}

/// What happens at a position.
#[derive(Clone, Copy)]
pub enum Event {
    /// It is reached with this alpha and beta.
    Enter(Bounds),
    Leave(Bounds, Source),
    /// This move is not tried, since the other side will not come here.
    Pruned(Cell),
    /// Nor is this, which is the mirror image of one that was.
    Mirrored(Cell),
}

/// The stones played since the root, in reading order.
type Key = Vec<(Cell, Option<Side>)>;

struct Search<'a> {
    switches: Switches,
    root_plies: usize,
    /// Those that leave the root as it is.
    symmetries: Vec<Symmetry>,
    table: BTreeMap<Key, Bounds>,
    watch: &'a mut dyn FnMut(&Position, Event),
}

/// The most plies, but at least one, that a full tree can have within `limit` leaves.
pub fn depth_within(free: usize, limit: f64) -> usize {
    let sizes = (1..=free).rev().scan(1.0, |leaves, moves| {
        *leaves *= moves as f64;
        Some(*leaves)
    });
    sizes.take_while(|&leaves| leaves <= limit).count().max(1)
}

/// Searches `depth` plies, and tells `watch` all that happens.
pub fn search(
    root: &Position,
    depth: usize,
    switches: Switches,
    watch: &mut dyn FnMut(&Position, Event),
) {
    let keeps_root = |&symmetry: &Symmetry| root.transformed(symmetry).as_ref() == Some(root);
    let used = if switches.symmetry { 8 } else { 1 };
    let symmetries = root.game().symmetries().take(used).filter(keeps_root).collect();
    let root_plies = root.moves().len();
    let mut search = Search { switches, root_plies, symmetries, table: BTreeMap::new(), watch };
    search.value(&mut root.clone(), depth, (-INFINITY, INFINITY));
}

impl Search<'_> {
    /// The value if it lies inside `window`, and otherwise a bound on it from that side.
    fn value(&mut self, position: &mut Position, depth: usize, window: Bounds) -> i8 {
        (self.watch)(position, Event::Enter(window));
        let (value, source) = match position.state() {
            State::Won(Side::X) => (1, Source::GameOver),
            State::Won(Side::O) => (-1, Source::GameOver),
            State::Draw => (0, Source::GameOver),
            State::Playing if depth == 0 => (0, Source::Horizon),
            State::Playing if self.switches.table => self.recall_or_expand(position, depth, window),
            State::Playing => (self.expand(position, depth, window), Source::Children),
        };
        let known = if source == Source::GameOver { (value, value) } else { bounds(value, window) };
        (self.watch)(position, Event::Leave(known, source));
        value
    }

    fn recall_or_expand(
        &mut self,
        position: &mut Position,
        depth: usize,
        window: Bounds,
    ) -> (i8, Source) {
        let key = self.key(position);
        let (low, high) = self.table.get(&key).copied().unwrap_or((-INFINITY, INFINITY));
        if low == high || low >= window.1 {
            return (low, Source::Table);
        }
        if high <= window.0 {
            return (high, Source::Table);
        }
        let value = self.expand(position, depth, window);
        let found = bounds(value, window);
        self.table.insert(key, (found.0.max(low), found.1.min(high)));
        (value, Source::Children)
    }

    fn expand(
        &mut self,
        position: &mut Position,
        depth: usize,
        (mut alpha, mut beta): Bounds,
    ) -> i8 {
        let maximises = position.to_move() == Some(Side::X);
        let mut best = if maximises { -INFINITY } else { INFINITY };
        let mut tried = Vec::new();
        for cell in position.legal_moves() {
            if alpha >= beta {
                (self.watch)(position, Event::Pruned(cell));
                continue;
            }
            position.play(cell).expect("the move is legal");
            let value = self
                .is_new(position, &mut tried)
                .then(|| self.value(position, depth - 1, (alpha, beta)));
            position.undo();
            match value {
                Some(value) => best = if maximises { best.max(value) } else { best.min(value) },
                None => (self.watch)(position, Event::Mirrored(cell)),
            }
            match (self.switches.pruning, maximises) {
                (false, _) => {}
                (true, true) => alpha = alpha.max(best),
                (true, false) => beta = beta.min(best),
            }
        }
        best
    }

    /// A table finds mirror images anywhere. Without one, they are noticed only among siblings.
    fn is_new(&self, position: &Position, siblings: &mut Vec<Key>) -> bool {
        if self.switches.table || !self.switches.symmetry {
            return true;
        }
        let key = self.key(position);
        let is_new = !siblings.contains(&key);
        siblings.push(key);
        is_new
    }

    /// The least of the position's images, so that they all share a key.
    fn key(&self, position: &Position) -> Key {
        let image = |symmetry: &Symmetry| {
            let moved = |&cell: &Cell| Some((symmetry.apply(cell)?, position.stone(cell)));
            let mut stones: Key =
                position.moves()[self.root_plies..].iter().filter_map(moved).collect();
            stones.sort_unstable();
            stones
        };
        self.symmetries.iter().map(image).min().unwrap_or_default()
    }
}

/// What a search in `window` that returned `value` has shown.
fn bounds(value: i8, (alpha, beta): Bounds) -> Bounds {
    (if value > alpha { value } else { -1 }, if value < beta { value } else { 1 })
}
