//! What the searches of one arena keep.

use super::arena::Arena;
use super::negamax::Bounds;
use super::numbers::Stored;
use super::table::TranspositionTable;
use crate::Position;

/// A game fills only one of the two tables.
pub struct Tables<const N: usize> {
    pub arena: Arena<N>,
    pub bounds: TranspositionTable<N, Bounds>,
    pub numbers: TranspositionTable<N, Stored>,
}

impl<const N: usize> Tables<N> {
    pub fn new(position: &Position, bytes: usize) -> Self {
        Tables {
            arena: Arena::new(position),
            bounds: TranspositionTable::new(bytes, position.free_count()),
            numbers: TranspositionTable::new(bytes, position.free_count()),
        }
    }
}
