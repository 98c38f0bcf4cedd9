//! The deep prover, for wins at five in a row on boards far too large to search out.
//!
//! The network picks the hero's few moves. The rival first passes, and that proof's zone says
//! which of its real moves could matter. Each of those is beaten in turn, mostly by imitating a
//! proof at hand. Every legal defence is thus answered, and the network decides nothing.

mod certify;
mod costs;
mod imitate;
mod line;
mod mirror;
mod plane;
mod prove;
mod saving;
mod search;
mod state;
mod store;
#[cfg(test)]
mod tests;

use std::io;

use super::certificate::{Text, contradiction};
use super::checkpoint::{Reader, Writer};
use super::question::{Answer, Proof, Prover, Question, Unanswered};
use crate::evaluator::board;
use crate::search::SearchControl;
use crate::{Cell, Game, Goal, Position, Side};
use plane::{NARROW, WIDE};
use state::Allowance;
use store::Store;

/// With fewer, the full prover does better alone.
pub const FEWEST_FREE_CELLS: usize = 49;
/// So it does on a nearly empty board of up to 9x9, which has 140 lines.
const FEWEST_STONES: usize = 4;
const MOST_LINES_FOR_A_DRAW: usize = 160;

/// It proves only wins, and those of any length.
pub trait DeepProver: Prover {
    /// The side whose win looks cheaper to prove, by the searches so far.
    fn favourite(&self) -> Side;
}

/// A store for each side as the hero. All its questions must have one method.
struct Stores<const N: usize> {
    game: Game,
    stores: [Store<N>; 2],
    bytes: usize,
}

fn is_five_in_a_row(game: Game) -> bool {
    matches!(game.goal(), Goal::Line(5) | Goal::ExactLine(5) | Goal::Renju) && !game.is_misere()
}

/// `None` unless the game is five in a row.
pub fn new(game: Game, bytes: usize) -> Option<Box<dyn DeepProver>> {
    is_five_in_a_row(game).then(|| match plane::is_narrow(game) {
        true => Box::new(Stores::<NARROW> { game, stores: Default::default(), bytes }) as _,
        false => Box::new(Stores::<WIDE> { game, stores: Default::default(), bytes }) as _,
    })
}

/// Whether a win on this board may be too deep to search out, and a draw too large to prove.
pub fn suits(position: &Position) -> bool {
    let game = position.game();
    let stones = game.cell_count() - position.free_count();
    is_five_in_a_row(game)
        && position.free_count() >= FEWEST_FREE_CELLS
        && (stones >= FEWEST_STONES || game.shapes().count() > MOST_LINES_FOR_A_DRAW)
}

impl<const N: usize> Prover for Stores<N> {
    fn prove(
        &mut self,
        question: Question,
        budget: u64,
        control: &SearchControl,
    ) -> Result<Answer, Unanswered> {
        let is_drawn_at_once = question.position.follows_pass() && !question.is_attackers_turn();
        if is_drawn_at_once || question.position.owes_pass() {
            return Err(Unanswered::GaveUp);
        }
        let allowance = Allowance { nodes: budget, bytes: self.bytes };
        let reply = prove::prove(&mut self.stores, question, allowance, control)?;
        Ok(question.answer(question.is_attackers_turn().then(|| board::cell(reply.point()))))
    }

    fn line(&self, position: &Position, proof: Proof, _: &SearchControl) -> Option<Vec<Cell>> {
        let hero = proof.winner(position);
        let store = &self.stores[hero];
        Some(line::line(store, position, hero, store.latest?))
    }

    fn certify(
        &self,
        position: &Position,
        proof: Proof,
        text: &mut Text,
        _: &SearchControl,
    ) -> io::Result<()> {
        let hero = proof.winner(position);
        let store = &self.stores[hero];
        certify::certify(store, position, hero, store.latest.ok_or_else(contradiction)?, text)
    }

    fn save(&mut self, file: &mut Writer, least_work: u8) -> io::Result<()> {
        self.stores.iter_mut().try_for_each(|store| {
            store.forget_below(least_work);
            saving::save(store, file)
        })
    }

    fn load(&mut self, file: &mut Reader) -> io::Result<()> {
        for store in &mut self.stores {
            *store = saving::load(file, self.game)?;
        }
        Ok(())
    }
}

impl<const N: usize> DeepProver for Stores<N> {
    fn favourite(&self) -> Side {
        if self.stores[0].outlook <= self.stores[1].outlook { Side::X } else { Side::O }
    }
}
