//! The full prover, which answers any question about any game if it is given the time.
//!
//! It searches by proof numbers ([`dfpn`]), or by [`negamax`] where a stone can lose the game.

pub mod arena;
mod certify;
mod dfpn;
mod fouls;
mod hypergraph;
mod line;
mod misere;
mod moves;
mod negamax;
pub mod node;
mod numbers;
mod pairing;
mod prove;
mod role;
mod table;
mod tables;
#[cfg(test)]
mod tests;
mod tuning;

use std::io;

use super::certificate::Text;
use super::checkpoint::{Reader, Writer};
use super::question::{Answer, Method, Proof, Prover, Question, Unanswered};
use crate::search::{SearchControl, Stopped};
use crate::{Cell, Position, Side};
use tables::Tables;

/// What a schedule also wants to know of a position. It must follow from the base.
pub trait FullProver: Prover {
    /// The position that the tables were made for.
    fn base(&self) -> &Position;

    /// The sum of 2<sup>-missing</sup> over the shapes that `side` can still complete.
    fn potential(&self, position: &Position, side: Side) -> f64;

    /// Whether the side to move is sure to hold, once it is known not to win.
    fn can_steal_strategy(&self, position: &Position) -> bool;

    /// The legal moves.
    fn likeliest_first(&self, position: &Position) -> Vec<Cell>;

    /// Where every move loses, one that at least does not lose at once.
    fn last_stand(&self, position: &Position, control: &SearchControl) -> Result<Cell, Stopped>;

    /// Of moves that all lose at once, those that look like trying: the blocks, if there are any.
    fn last_stands(&self, position: &Position) -> Vec<Cell>;
}

/// One for `base` and all that can follow it, on the narrowest bit sets that hold the free cells.
pub fn new(base: &Position, bytes: usize) -> Box<dyn FullProver> {
    match base.free_count() {
        ..=64 => Box::new(Tables::<1>::new(base, bytes)),
        65..=128 => Box::new(Tables::<2>::new(base, bytes)),
        129..=256 => Box::new(Tables::<4>::new(base, bytes)),
        _ => Box::new(Tables::<11>::new(base, bytes)),
    }
}

impl<const N: usize> Prover for Tables<N> {
    fn prove(
        &mut self,
        question: Question,
        budget: u64,
        control: &SearchControl,
    ) -> Result<Answer, Unanswered> {
        Ok(prove::prove(self, question, budget, control)?)
    }

    fn line(
        &self,
        position: &Position,
        proof: Proof,
        control: &SearchControl,
    ) -> Option<Vec<Cell>> {
        line::line(self, position, proof, control).ok().flatten()
    }

    fn certify(
        &self,
        position: &Position,
        proof: Proof,
        text: &mut Text,
        control: &SearchControl,
    ) -> io::Result<()> {
        certify::certify(self, position, proof, text, control)
    }

    fn save(&mut self, file: &mut Writer, least_work: u8) -> io::Result<()> {
        self.bounds.save(file, least_work)?;
        self.numbers.save(file, least_work)
    }

    fn load(&mut self, file: &mut Reader, _: Method) -> io::Result<()> {
        self.bounds.load(file)?;
        // Before version 3, renju was searched without passing.
        let is_outdated = file.version() < 3 && self.arena.game.has_fouls();
        match is_outdated {
            true => Tables::<N>::new(&self.arena.base, 0).numbers.load(file),
            false => self.numbers.load(file),
        }
    }
}

impl<const N: usize> FullProver for Tables<N> {
    fn base(&self) -> &Position {
        &self.arena.base
    }

    fn potential(&self, position: &Position, side: Side) -> f64 {
        let gaps = self.arena.gaps(self.arena.node_of(position), side);
        gaps.map(|gap| hypergraph::weight(gap.len())).sum::<u64>() as f64
            / hypergraph::weight(0) as f64
    }

    fn can_steal_strategy(&self, position: &Position) -> bool {
        prove::can_steal_strategy(position)
    }

    fn likeliest_first(&self, position: &Position) -> Vec<Cell> {
        let node = self.arena.node_of(position);
        let moves = negamax::ordered(&self.arena, node, self.arena.legal_moves(node));
        moves.into_iter().map(|cell| self.arena.cells[cell]).collect()
    }

    fn last_stand(&self, position: &Position, control: &SearchControl) -> Result<Cell, Stopped> {
        line::last_stand(self, position, control)
    }

    fn last_stands(&self, position: &Position) -> Vec<Cell> {
        line::last_stands(&self.arena, position).collect()
    }
}
