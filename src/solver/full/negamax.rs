//! Negamax with alpha-beta pruning, a transposition table and symmetry.
//!
//! A score is for the side to move: 0 for a draw and, for a win, one more than the number of
//! cells still free when the game ends. A quicker win thus scores more and a slower loss
//! costs less, and a score does not depend on how the position was reached.

use super::arena::Arena;
use super::node::Node;
use super::table::{Key, Knowledge, TranspositionTable};
use crate::Side;
use crate::search::{Meter, Stopped};
use crate::solver::bits::Bits;

/// Proved bounds on a position's score.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    low: i16,
    high: i16,
}

impl Knowledge for Bounds {
    fn update(&mut self, new: Bounds) {
        *self = Bounds { low: self.low.max(new.low), high: self.high.min(new.high) };
    }

    fn to_words(self) -> (u64, u16) {
        (u64::from(self.low as u16), self.high as u16)
    }

    fn from_words(low: u64, high: u16) -> Bounds {
        Bounds { low: low as i16, high: high as i16 }
    }
}

pub struct Negamax<'a, const N: usize> {
    arena: &'a Arena<N>,
    table: &'a TranspositionTable<N, Bounds>,
    meter: Meter<'a>,
}

impl<'a, const N: usize> Negamax<'a, N> {
    pub fn new(
        arena: &'a Arena<N>,
        table: &'a TranspositionTable<N, Bounds>,
        meter: Meter<'a>,
    ) -> Self {
        Negamax { arena, table, meter }
    }

    /// A move with which the side to move gets its way, when `attacker` must win within `plies`.
    /// That is a score which it must reach.
    pub fn answer(
        &mut self,
        node: Node<N>,
        attacker: Side,
        plies: Option<usize>,
    ) -> Result<Option<usize>, Stopped> {
        self.meter.visit(|| (0.0, None))?;
        let arena = self.arena;
        assert!(arena.properties.every_cell_is_legal, "`glance` takes every block to be legal");
        let win = (node.free.len().saturating_sub(plies.unwrap_or(usize::MAX)) + 1) as i16;
        let needed = if node.mover == attacker { win } else { 1 - win };
        let moves = match glance(arena, node) {
            Glance::Decided { score, by } => return Ok(by.first().filter(|_| score >= needed)),
            Glance::Open { moves, .. } => moves,
        };
        for cell in ordered(arena, node, moves) {
            if -self.score(node.after(cell), -needed, 1 - needed)? >= needed {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The score of `node` if that lies strictly between `alpha` and `beta`. Otherwise a bound:
    /// the true score is at least as far outside the window as the one returned.
    fn score(&mut self, node: Node<N>, mut alpha: i16, beta: i16) -> Result<i16, Stopped> {
        debug_assert!(alpha < beta, "the window must not be empty");
        self.meter.visit(|| (0.0, None))?;
        let arena = self.arena;
        let table = self.table;
        let (moves, reach) = match glance(arena, node) {
            Glance::Decided { score, .. } => return Ok(score),
            Glance::Open { moves, reach } => (moves, reach),
        };
        let settles = |Bounds { low, high }| match () {
            () if low >= beta || low == high => Some(low),
            () if high <= alpha => Some(high),
            () => None,
        };
        if let Some(score) = settles(reach) {
            return Ok(score);
        }
        let key = Key { sets: arena.canonical(node.stones), kind: 1 + node.mover as u16 };
        if let Some(score) = table.get(&key).and_then(settles) {
            return Ok(score);
        }

        let nodes_before = self.meter.nodes;
        let floor = alpha;
        let mut best = i16::MIN;
        for cell in ordered(arena, node, moves) {
            best = best.max(-self.score(node.after(cell), -beta, -alpha)?);
            if best >= beta {
                break; // The opponent has a better choice earlier, and will not come here.
            }
            alpha = alpha.max(best);
        }
        let low = if best > floor { best } else { reach.low };
        let high = if best < beta { best } else { reach.high };
        table.put(&key, Bounds { low, high }, self.meter.nodes - nodes_before);
        Ok(best)
    }
}

/// What can be seen of a position without searching.
enum Glance<const N: usize> {
    /// The exact score, and moves that get it.
    Decided { score: i16, by: Bits<N> },
    /// Moves that include a best one and leave the game unfinished, and bounds on the score.
    Open { moves: Bits<N>, reach: Bounds },
}

fn glance<const N: usize>(arena: &Arena<N>, node: Node<N>) -> Glance<N> {
    let free = node.free.len() as i16;
    let completing = arena.completing_cells(node, node.mover);
    let misere = arena.game.is_misere();
    let mut moves = arena.legal_moves(node);
    if misere {
        moves -= completing;
        if moves.is_empty() {
            return Glance::Decided { score: -free, by: completing };
        }
    } else if arena.properties.shapes_win {
        if !completing.is_empty() {
            return Glance::Decided { score: free, by: completing };
        }
        // Only a stone on the cell itself stops a completion, under `exact` too: a line is
        // made too long by its owner's stones alone.
        let threats = arena.completing_cells(node, !node.mover);
        if threats.has_several() {
            return Glance::Decided { score: 1 - free, by: threats };
        }
        if !threats.is_empty() {
            moves = threats;
        }
    }
    if free == 1 {
        return Glance::Decided { score: 0, by: moves };
    }

    // Nobody completes a shape before it has had the turns to fill the smallest gap.
    let soonest = |side, wait: i16| {
        let turns = arena.gaps(node, side).map(Bits::len).min();
        turns.map_or(0, |turns| (free + 2 - 2 * turns as i16 - wait).max(0))
    };
    let own = soonest(node.mover, 0);
    let other = soonest(!node.mover, 1);
    let (high, worst) = if misere { (other, own) } else { (own, other) };
    Glance::Open { moves, reach: Bounds { low: -worst, high } }
}

/// The most promising moves first, since alpha-beta prunes only once it has seen a good one.
pub fn ordered<const N: usize>(arena: &Arena<N>, node: Node<N>, moves: Bits<N>) -> Vec<usize> {
    let mut weights = vec![0_i64; arena.cells.len()];
    for side in [node.mover, !node.mover] {
        for gap in arena.gaps(node, side) {
            let weight = 1 << 26_usize.saturating_sub(gap.len());
            (gap & moves).into_iter().for_each(|cell| weights[cell] += weight);
        }
    }
    // Under `misere` a cell on many shapes is one to avoid, or to leave to the opponent.
    let sign = if arena.game.is_misere() { 1 } else { -1 };
    let mut cells: Vec<usize> = moves.into_iter().collect();
    cells.sort_by_key(|&cell| sign * weights[cell]);
    cells
}
