//! The two provers for a position, and all that they have learned.

use std::io;

use super::checkpoint::{CheckpointError, Reader, Writer, require};
use super::deep::{self, DeepProver};
use super::full::{self, FullProver};
use super::question::{Method, Proof, Prover};
use crate::{Position, Side};

/// A checkpoint leaves out what took fewer than two to the power of this many positions.
const LEAST_SAVED_WORK: u8 = 4;

pub struct Provers {
    pub full: Box<dyn FullProver>,
    /// `None` unless the game is five in a row.
    pub deep: Option<Box<dyn DeepProver>>,
    pub is_unbounded: bool,
    pub bytes: usize,
}

impl Provers {
    /// They serve `base` and all that can follow it, within `bytes` of memory.
    pub fn new(base: &Position, is_unbounded: bool, bytes: usize) -> Provers {
        let deep =
            deep::new(base.game(), is_unbounded, if is_unbounded { bytes } else { bytes / 4 * 3 });
        let share = if deep::suits(base) { bytes / 4 } else { bytes };
        Provers { full: full::new(base, share), deep, is_unbounded, bytes }
    }

    /// Provers for `position`, which keep what they can of these.
    pub fn turned_to(self, position: &Position, bytes: usize) -> Provers {
        let game = position.game();
        if self.bytes != bytes || self.full.base().game() != game {
            return Provers::new(position, self.is_unbounded, bytes);
        }
        if self.serve(position) {
            return self;
        }
        // Whoever has stepped back once will again, and a small board's tables can serve it all.
        let base = if game.cell_count() <= 64 { &Position::new(game) } else { position };
        Provers { deep: self.deep, ..Provers::new(base, self.is_unbounded, bytes) }
    }

    /// On a large board, tables made for the position itself are much quicker.
    fn serve(&self, position: &Position) -> bool {
        let base = self.full.base();
        let is_kept = |cell| base.stone(cell).is_none_or(|side| position.stone(cell) == Some(side));
        let words = |position: &Position| position.free_count().div_ceil(64);
        base.game().cells().all(is_kept) && words(base) == words(position)
    }

    pub fn author_of(&self, proof: Proof) -> &dyn Prover {
        match &self.deep {
            Some(deep) if proof.is_deep => &**deep,
            _ => &*self.full,
        }
    }

    pub fn save(&mut self, file: &mut Writer) -> io::Result<()> {
        file.text(&self.full.base().to_string())?;
        self.full.save(file, LEAST_SAVED_WORK)?;
        self.deep.iter_mut().try_for_each(|deep| deep.save(file, LEAST_SAVED_WORK))
    }

    pub fn load(
        file: &mut Reader,
        position: &Position,
        method: Method,
        is_unbounded: bool,
        bytes: usize,
    ) -> Result<Provers, CheckpointError> {
        let board = file.text()?;
        let base = Side::BOTH
            .into_iter()
            .find_map(|side| Position::parse_set_up(position.game(), &board, side).ok());
        let mut provers = Provers::new(&base.ok_or(CheckpointError::Damaged)?, is_unbounded, bytes);
        require(provers.serve(position))?;
        provers.full.load(file, method)?;
        provers.deep.iter_mut().try_for_each(|deep| deep.load(file, method))?;
        Ok(provers)
    }
}
