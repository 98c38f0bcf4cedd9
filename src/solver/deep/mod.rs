//! The deep prover, for wins at five in a row on boards far too large to search out.
//!
//! The network picks the hero's few moves. The rival first passes, and that proof's zone says
//! which of its real moves could matter. Each of those is beaten in turn, mostly by imitating a
//! proof at hand. Every legal defence is thus answered, and the network decides nothing.

mod attack;
mod certify;
mod costs;
mod defend;
mod endless;
mod imitate;
mod known;
mod line;
mod migration;
mod mirror;
mod need;
mod plan;
mod plane;
mod prove;
mod ruling;
mod saving;
mod search;
mod state;
mod store;
#[cfg(test)]
mod tests;

use std::io;

use super::certificate::{Text, contradiction};
use super::checkpoint::{Reader, Writer};
use super::question::{Answer, Method, Proof, Prover, Question, Unanswered};
use crate::evaluator::board;
use crate::search::SearchControl;
use crate::{Cell, Game, Goal, Position, Side};
use plane::{NARROW, Plane, WIDE};
use prove::{Room, Task};
use store::Store;

/// With fewer, the full prover does better alone.
pub const FEWEST_FREE_CELLS: usize = 49;
/// So it does on a nearly empty board of up to 9x9, which has 140 lines.
const FEWEST_STONES: usize = 4;
const MOST_LINES_FOR_A_DRAW: usize = 160;

const RESUMED_STRETCH: u64 = 1 << 20;

/// It proves only wins, and those of any length.
pub trait DeepProver: Prover {
    /// How much work `question` looked like when its last turn ended.
    fn outlook(&self, question: Question) -> f32;
}

/// A store for each side as the hero, once it is asked about.
struct Stores<const N: usize> {
    game: Game,
    is_unbounded: bool,
    stores: [Option<Store<N>>; 2],
    bytes: usize,
    stretch: u64,
}

impl<const N: usize> Stores<N> {
    fn new(game: Game, is_unbounded: bool, bytes: usize) -> Self {
        Stores { game, is_unbounded, stores: Default::default(), bytes, stretch: 0 }
    }

    fn store(&mut self, hero: Side) -> &mut Store<N> {
        self.stores[hero]
            .get_or_insert_with(|| Store::new(Plane::new(self.game, hero, self.is_unbounded)))
    }

    fn room(&mut self, hero: Side) -> Room<'_, N> {
        self.store(hero);
        let [x, o] = &mut self.stores;
        let (own, other) = if hero == Side::X { (x, o) } else { (o, x) };
        let own = own.as_mut().expect("it has just been made");
        Room { own, other, bytes: self.bytes, stretch: &mut self.stretch }
    }
}

fn is_five_in_a_row(game: Game) -> bool {
    matches!(game.goal(), Goal::Line(5) | Goal::ExactLine(5) | Goal::Renju) && !game.is_misere()
}

/// `None` unless the game is five in a row, or one that can be played unbounded.
pub fn new(game: Game, is_unbounded: bool, bytes: usize) -> Option<Box<dyn DeepProver>> {
    let serves = if is_unbounded { game.can_be_unbounded() } else { is_five_in_a_row(game) };
    serves.then(|| match plane::is_narrow(game) && !is_unbounded {
        true => Box::new(Stores::<NARROW>::new(game, is_unbounded, bytes)) as _,
        false => Box::new(Stores::<WIDE>::new(game, is_unbounded, bytes)) as _,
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
        let is_endless = self.is_unbounded && endless::suits(question);
        let mut room = self.room(question.attacker);
        let reply = match is_endless {
            true => endless::prove(&mut room, question, budget, control)?,
            false => room.prove(Task::of(question), budget, control)?,
        };
        Ok(question.answer(question.is_attackers_turn().then(|| board::cell(reply.point()))))
    }

    fn line(&self, position: &Position, proof: Proof, _: &SearchControl) -> Option<Vec<Cell>> {
        let store = self.stores[proof.winner(position)].as_ref()?;
        Some(line::line(store, position, store.latest?))
    }

    fn certify(
        &self,
        position: &Position,
        proof: Proof,
        text: &mut Text,
        _: &SearchControl,
    ) -> io::Result<()> {
        let store = self.stores[proof.winner(position)].as_ref().ok_or_else(contradiction)?;
        certify::certify(store, position, store.latest.ok_or_else(contradiction)?, text)
    }

    fn save(&mut self, file: &mut Writer, least_work: u8) -> io::Result<()> {
        Side::BOTH.into_iter().try_for_each(|hero| saving::save(self.store(hero), file, least_work))
    }

    fn load(&mut self, file: &mut Reader, method: Method) -> io::Result<()> {
        // How long the saved work took is not known.
        (self.stores, self.stretch) = (Default::default(), RESUMED_STRETCH);
        for hero in Side::BOTH {
            let store = self.store(hero);
            match file.version() {
                ..3 => migration::load(store, file, method)?,
                _ => saving::load(store, file)?,
            }
        }
        Ok(())
    }
}

impl<const N: usize> DeepProver for Stores<N> {
    fn outlook(&self, question: Question) -> f32 {
        self.stores[question.attacker].as_ref().map_or(0.0, |store| store.outlook(question.method))
    }
}
