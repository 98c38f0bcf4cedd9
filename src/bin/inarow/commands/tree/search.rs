//! Minimax as a textbook has it, with each improvement behind a switch.
//!
//! A value is for X: 1 if X wins, -1 if O wins, 0 for a draw. X maximises and O minimises.

use std::collections::HashMap;

use inarow::{Cell, Position, Side, State, Symmetry};

/// Beyond every value.
const INFINITY: i8 = 2;

/// Each method adds one idea to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Method {
    Minimax,
    AlphaBeta,
    Table,
    Symmetry,
}

/// The least and the most that a value can be, as far as the search has found out.
pub type Bounds = (i8, i8);

/// A position as the search left it.
pub struct Node {
    pub position: Position,
    /// `None` if it was pruned.
    pub bounds: Option<Bounds>,
    pub children: Vec<Node>,
}

pub struct Search {
    method: Method,
    /// The free cells at the root, which are all that a key needs.
    cells: Vec<Cell>,
    symmetries: Vec<Symmetry>,
    table: HashMap<Vec<Option<Side>>, Bounds>,
    pub visited: u64,
    /// Whether some line was cut off at the horizon, and counted as 0 without being a draw.
    pub met_horizon: bool,
}

impl Search {
    pub fn new(method: Method, root: &Position) -> Search {
        let keeps_root = |&symmetry: &Symmetry| root.transformed(symmetry).as_ref() == Some(root);
        let used = if method == Method::Symmetry { 8 } else { 1 };
        let symmetries = root.game().symmetries().take(used).filter(keeps_root).collect();
        let cells = root.legal_moves().collect();
        Search { method, cells, symmetries, table: HashMap::new(), visited: 0, met_horizon: false }
    }

    /// Searches `depth` plies, and keeps the first `drawn` of them as a tree.
    pub fn tree(&mut self, position: &Position, depth: usize, drawn: usize) -> Node {
        let mut roots = Vec::new();
        self.value(&mut position.clone(), depth, (-INFINITY, INFINITY), Some((&mut roots, drawn)));
        roots.remove(0)
    }

    /// The value if it lies inside `window`, and otherwise a bound on it from that side.
    fn value(
        &mut self,
        position: &mut Position,
        depth: usize,
        window: Bounds,
        drawing: Option<(&mut Vec<Node>, usize)>,
    ) -> i8 {
        self.visited += 1;
        let mut children = Vec::new();
        let value = match position.state() {
            State::Won(Side::X) => 1,
            State::Won(Side::O) => -1,
            State::Draw => 0,
            State::Playing if depth == 0 => {
                self.met_horizon = true;
                0
            }
            State::Playing => {
                let levels = drawing.as_ref().and_then(|(_, levels)| levels.checked_sub(1));
                self.recall_or_expand(
                    position,
                    depth,
                    window,
                    levels.map(|levels| (&mut children, levels)),
                )
            }
        };
        if let Some((siblings, _)) = drawing {
            let bounds =
                if position.to_move().is_some() { bounds(value, window) } else { (value, value) };
            siblings.push(Node { position: position.clone(), bounds: Some(bounds), children });
        }
        value
    }

    fn recall_or_expand(
        &mut self,
        position: &mut Position,
        depth: usize,
        window: Bounds,
        drawing: Option<(&mut Vec<Node>, usize)>,
    ) -> i8 {
        if self.method < Method::Table {
            return self.expand(position, depth, window, drawing);
        }
        let image = |symmetry: &Symmetry| {
            self.cells.iter().map(|&cell| position.stone(symmetry.apply(cell)?)).collect()
        };
        let key: Vec<_> = self.symmetries.iter().map(image).min().unwrap_or_default();
        let (low, high) = self.table.get(&key).copied().unwrap_or((-INFINITY, INFINITY));
        if low == high || low >= window.1 {
            return low;
        }
        if high <= window.0 {
            return high;
        }
        let value = self.expand(position, depth, window, drawing);
        let found = bounds(value, window);
        self.table.insert(key, (found.0.max(low), found.1.min(high)));
        value
    }

    fn expand(
        &mut self,
        position: &mut Position,
        depth: usize,
        (mut alpha, mut beta): Bounds,
        mut drawing: Option<(&mut Vec<Node>, usize)>,
    ) -> i8 {
        let maximises = position.to_move() == Some(Side::X);
        let mut best = if maximises { -INFINITY } else { INFINITY };
        for cell in position.legal_moves() {
            position.play(cell).expect("the move is legal");
            if alpha < beta {
                let below = drawing.as_mut().map(|(children, levels)| (&mut **children, *levels));
                let value = self.value(position, depth - 1, (alpha, beta), below);
                best = if maximises { best.max(value) } else { best.min(value) };
            } else if let Some((children, _)) = &mut drawing {
                // The other side already has something at least as good, so it will not come here.
                children.push(Node {
                    position: position.clone(),
                    bounds: None,
                    children: Vec::new(),
                });
            }
            position.undo();
            match (self.method, maximises) {
                (Method::Minimax, _) => {}
                (_, true) => alpha = alpha.max(best),
                (_, false) => beta = beta.min(best),
            }
        }
        best
    }
}

/// What a search in `window` that returned `value` has shown.
fn bounds(value: i8, (alpha, beta): Bounds) -> Bounds {
    (if value > alpha { value } else { -1 }, if value < beta { value } else { 1 })
}
