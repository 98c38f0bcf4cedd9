//! A position as the prover sees it: a hypergraph, whose vertices are the free cells and whose
//! edges are the shapes that each side can still complete.

use super::arena::{Arena, Target};
use super::node::{Node, PASS};
use super::role::Role::{self, Attacker, Defender};
use super::table::Key;
use crate::Side;
use crate::solver::bits::Bits;
use crate::solver::question::{Method, Question};

/// A shape's share of the potential: 2<sup>-missing</sup>, in fixed point.
#[inline]
pub const fn weight(missing: usize) -> u64 {
    1 << 26 >> missing
}

pub const HALF: u64 = weight(1);

#[derive(Clone, Copy)]
pub struct Edge<const N: usize> {
    pub cells: Bits<N>,
    /// How many of the cells are free.
    pub missing: u16,
    /// Its place among the arena's targets.
    target: u16,
}

#[derive(Clone, Default)]
pub struct Hypergraph<const N: usize> {
    /// The attacker's shapes, then the defender's.
    pub shapes: [Vec<Edge<N>>; 2],
    pub node: Node<N>,
    pub mover: Role,
    /// The plies in which the attacker must win, if that is less than the whole game.
    pub plies: Option<u16>,
    /// Whether one more stone can never hurt its owner.
    pub monotone: bool,
}

impl<const N: usize> Hypergraph<N> {
    pub fn new(arena: &Arena<N>, question: Question) -> Self {
        let Question { attacker, plies, .. } = question;
        let node = arena.node_of(question.position);
        let shapes = [attacker, !attacker].map(|side| {
            let targets = arena.targets[side].iter().zip(0..);
            let live = targets.filter(|(target, _)| target.is_live(node, side));
            live.map(|(&Target { cells, .. }, target)| Edge {
                cells,
                missing: (cells & node.free).len() as u16,
                target,
            })
            .collect::<Vec<_>>()
        });
        let longest_game = node.free.len() * if arena.game.has_fouls() { 2 } else { 1 };
        let mut graph = Hypergraph {
            shapes,
            node,
            mover: if node.mover == attacker { Attacker } else { Defender },
            plies: plies.filter(|&plies| plies < longest_game).map(|plies| plies as u16),
            monotone: arena.properties.is_monotone,
        };
        graph.drop_slow_shapes();
        graph
    }

    #[inline]
    pub fn side_of(&self, role: Role) -> Side {
        if role == self.mover { self.node.mover } else { !self.node.mover }
    }

    #[inline]
    pub fn gap(&self, shape: &Edge<N>) -> Bits<N> {
        shape.cells & self.node.free
    }

    /// Becomes `parent` after a move on `cell`, reusing its own memory.
    pub fn follow(&mut self, parent: &Self, cell: usize, arena: &Arena<N>) {
        let mover = parent.mover;
        let waiter = !parent.mover;
        self.node = parent.node.after(cell);
        self.mover = waiter;
        self.monotone = parent.monotone;
        self.plies = parent.plies.map(|plies| plies.saturating_sub(1));

        self.shapes[waiter].clone_from(&parent.shapes[waiter]);
        self.shapes[mover].clone_from(&parent.shapes[mover]);
        if cell == PASS {
            return self.drop_slow_shapes();
        }
        keep(&mut self.shapes[waiter], |shape| !shape.cells.has(cell));
        let own = &mut self.shapes[mover];
        let free = self.node.free;
        if !self.monotone {
            let targets = &arena.targets[parent.node.mover];
            keep(own, |shape| !targets[usize::from(shape.target)].spoilers.has(cell));
        }
        own.iter_mut().for_each(|shape| shape.missing -= u16::from(shape.cells.has(cell)));
        if self.monotone {
            // A shape that misses all that another of the same side misses adds nothing: the
            // other is completed no later, and whatever blocks the other blocks it too.
            for shrunk in parent.shapes[mover].iter().filter(|shape| shape.cells.has(cell)) {
                let gap = shrunk.cells & free;
                let is_superset = |shape: &Edge<N>| {
                    (gap - shape.cells).is_empty() & (shape.missing >= shrunk.missing)
                };
                if own.iter().fold(false, |any, shape| any | is_superset(shape)) {
                    keep(own, |shape| !is_superset(shape));
                }
            }
        }
        self.drop_slow_shapes();
    }

    /// Drops the shapes that cannot be filled within the plies left. The defender's matter
    /// only if they are filled before the attacker's last move.
    fn drop_slow_shapes(&mut self) {
        let Some(plies) = self.plies else { return };
        let turns = (plies + u16::from(self.mover == Attacker)) / 2;
        let defences = turns.saturating_sub(u16::from(self.mover == Attacker));
        for (shapes, turns) in self.shapes.iter_mut().zip([turns, defences]) {
            keep(shapes, |shape| shape.missing <= turns);
        }
    }

    /// Drops every shape through `cells`.
    pub fn drop_shapes_through(&mut self, cells: Bits<N>) {
        for shapes in &mut self.shapes {
            keep(shapes, |shape| !shape.cells.meets(cells));
        }
    }

    /// Whether the question is simply who wins, in a game where no stone can hurt its owner.
    pub fn is_plain(&self) -> bool {
        self.monotone && self.plies.is_none()
    }

    /// The sum of the weights of a side's shapes.
    #[inline]
    pub fn potential(&self, side: Role) -> u64 {
        self.shapes[side].iter().map(|shape| weight(shape.missing.into())).sum()
    }

    /// The cells on which `side` would complete a shape.
    #[inline]
    pub fn completing_cells(&self, side: Role) -> Bits<N> {
        let singles = self.shapes[side].iter().map(|shape| shape.cells.only_if(shape.missing == 1));
        singles.fold(Bits::EMPTY, |all, cells| all | cells) & self.node.free
    }

    /// For each side, the cells that are its own or free. Where extra stones cannot hurt, the
    /// cells on no live shape are left out, since positions that differ only there play alike.
    pub fn sets(&self) -> [Bits<N>; 2] {
        let [attacking, defending] = match self.monotone {
            true => self
                .shapes
                .each_ref()
                .map(|shapes| shapes.iter().fold(Bits::EMPTY, |cover, shape| cover | shape.cells)),
            false => [Attacker, Defender].map(|role| self.node.stones[self.side_of(role)]),
        };
        let live = ((attacking | defending) & self.node.free).only_if(self.monotone);
        [attacking | live, defending | live]
    }

    /// `sets` are this position's.
    pub fn key(&self, sets: [Bits<N>; 2], arena: &Arena<N>, method: Method) -> Key<N> {
        // With the same targets on both sides, it does not matter which colour attacks.
        let colour = if arena.is_even { 0 } else { self.node.mover as u16 };
        let turn = colour * 2 + self.mover as u16;
        let kind = (self.plies.map_or(0, |plies| plies + 1) * 4 + method.number()) * 4 + turn + 1;
        Key { sets: arena.canonical(sets), kind }
    }
}

/// `Vec::retain` without its branches, which here could not be predicted.
#[inline]
fn keep<T: Copy>(items: &mut Vec<T>, wanted: impl Fn(&T) -> bool) {
    let mut kept = 0;
    for at in 0..items.len() {
        let item = items[at];
        items[kept] = item;
        kept += usize::from(wanted(&item));
    }
    items.truncate(kept);
}
