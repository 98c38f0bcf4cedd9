//! The deep prover, for wins at five in a row on boards far too large to search out.
//!
//! The network picks the hero's few moves. The rival first passes, and that proof's zone says
//! which of its real moves could matter. Each of those is beaten in turn, mostly by imitating a
//! proof at hand. Every legal defence is thus answered, and the network decides nothing.

mod certify;
mod costs;
mod imitate;
mod mirror;
mod plane;
mod prover;
mod saving;
mod search;
mod store;

use std::io;

use super::certificate::Text;
use super::checkpoint::{Reader, Writer};
use super::full::dfpn::Method;
use super::schedule::ROOMY;
use crate::evaluator::board;
use crate::evaluator::network::Accumulator;
use crate::search::SearchControl;
use crate::{Cell, Game, Goal, Position, Side};
use plane::{NARROW, WIDE};
use prover::Prover;
pub use search::Unproved;
use store::{Known, Reply, Store};

/// A win that has been proved. It can be told until the next search.
#[derive(Clone, Copy)]
pub struct Proof {
    hero: Side,
    /// On the rival's turn only its lemma counts.
    reply: Reply,
}

/// A store for each side as the hero. All its searches must use one [`Method`].
pub enum Deep {
    Narrow(Box<[Store<NARROW>; 2]>),
    Wide(Box<[Store<WIDE>; 2]>),
}

macro_rules! either {
    ($deep:expr, $stores:ident => $body:expr) => {
        match $deep {
            Deep::Narrow($stores) => $body,
            Deep::Wide($stores) => $body,
        }
    };
}

impl Deep {
    /// `None` unless the game is five in a row.
    pub fn new(game: Game) -> Option<Deep> {
        let is_five = matches!(game.goal(), Goal::Line(5) | Goal::ExactLine(5) | Goal::Renju);
        (is_five && !game.is_misere()).then(|| match plane::is_narrow(game) {
            true => Deep::Narrow(Box::default()),
            false => Deep::Wide(Box::default()),
        })
    }

    /// Whether a win on this board may be too deep to search out, and a draw too large to prove.
    /// The board is then roomy, and has been played on or holds more lines than 9x9.
    pub fn suits(position: &Position) -> bool {
        let stones = position.game().cell_count() - position.free_count();
        position.free_count() > ROOMY && (stones >= 4 || position.game().shapes().count() > 160)
    }

    /// Proves that `hero` wins, unless that takes more than about `budget` positions or the
    /// proofs alone outgrow `bytes`. An infinite cost means that it is no use to ask again.
    pub fn prove(
        &mut self,
        position: &Position,
        (hero, method): (Side, Method),
        (budget, bytes): (u64, usize),
        control: &SearchControl,
    ) -> Result<Proof, Unproved> {
        let end = control.nodes().saturating_add(budget);
        either!(self, stores => loop {
            if !make_room(stores, bytes) {
                return Err(Unproved::Costs(f32::INFINITY));
            }
            let allowance = (end - control.nodes(), bytes - stores[!hero].bytes());
            let prover = Prover::new(position, (hero, method), &mut stores[hero], allowance, control);
            match prove(prover, position) {
                Ok(reply) => {
                    stores[hero].latest = Some(reply);
                    return Ok(Proof { hero, reply });
                }
                // Only the memory ran out.
                Err(Unproved::Stopped) if control.nodes() < end && control.check().is_ok() => {}
                Err(unproved) => return Err(unproved),
            }
        })
    }

    /// The side whose win looks cheaper to prove, by the searches so far.
    pub fn favourite(&self) -> Side {
        either!(self, stores => if stores[0].outlook <= stores[1].outlook { Side::X } else { Side::O })
    }

    pub fn line(&self, position: &Position, Proof { hero, reply }: Proof) -> Vec<Cell> {
        either!(self, stores => certify::line(&stores[hero], position, hero, reply))
    }

    pub fn certify(
        &self,
        position: &Position,
        Proof { hero, reply }: Proof,
        text: &mut Text,
    ) -> io::Result<()> {
        either!(self, stores => certify::certify(&stores[hero], position, hero, reply, text))
    }

    /// Leaves out what is quick to find again.
    pub fn save(&mut self, file: &mut Writer, least_work: u8) -> io::Result<()> {
        either!(self, stores => stores.iter_mut().try_for_each(|store| {
            store.forget_below(least_work);
            saving::save(store, file)
        }))
    }

    pub fn load(&mut self, file: &mut Reader, game: Game) -> io::Result<()> {
        either!(self, stores => for store in stores.iter_mut() {
            *store = saving::load(file, game)?;
        });
        Ok(())
    }
}

impl Proof {
    /// The winning move, on the hero's turn.
    pub fn first_move(self) -> Cell {
        board::cell(self.reply.point())
    }
}

/// Forgets the cheapest findings if memory is short. `false` if the proofs alone fill it.
fn make_room<const N: usize>(stores: &mut [Store<N>; 2], bytes: usize) -> bool {
    let used = |stores: &[Store<N>; 2]| stores[0].bytes() + stores[1].bytes();
    if used(stores) < bytes / 8 * 7 {
        return true;
    }
    for work in (4..16).step_by(2) {
        stores.iter_mut().for_each(|store| store.forget_below(work));
        let spare = stores[0].spare_bytes() + stores[1].spare_bytes();
        if used(stores) + spare < bytes / 4 * 3 {
            break;
        }
    }
    used(stores) < bytes / 4 * 3
}

/// Tries the proofs of the positions next to this one before it searches.
fn prove<const N: usize>(mut prover: Prover<N>, position: &Position) -> Result<Reply, Unproved> {
    let latest = prover.store.latest.filter(|_| prover.known().is_none());
    let earlier = latest.and_then(|reply| reply.lemma);
    if prover.board.mover != prover.hero {
        let alike = earlier.and_then(|id| prover.lose_like(Some(id)));
        let (lemma, _) = alike.map_or_else(|| deepen(&mut prover, Prover::defend), Ok)?;
        return Ok(Reply::new(prover.board.centre, Some(lemma)));
    }
    let last = position.moves().last().map(|&cell| board::point(cell));
    let after_pass = last.filter(|_| prover.known().is_none()).and_then(|point| {
        match prover.store.known.get(&prover.board.hash_without(point))? {
            Known::Proved(id) => prover.reply_towards(*id),
            Known::Open { .. } => None,
        }
    });
    let foreseen = earlier.zip(last).map(|(id, point)| prover.store.reply(id, point));
    let mut models = [after_pass, foreseen, latest].into_iter().flatten();
    let alike = models.find_map(|model| prover.win_like(Some(model), earlier));
    let win = alike.map_or_else(|| deepen(&mut prover, Prover::attack), Ok)?;
    prover.remember(win.reply.lemma);
    Ok(win.reply)
}

/// Searches under ever higher limits, so that the cost so far is known whenever it is stopped.
fn deepen<'a, const N: usize, T>(
    prover: &mut Prover<'a, N>,
    search: impl Fn(&mut Prover<'a, N>, &Accumulator, f32) -> Result<T, Unproved>,
) -> Result<T, Unproved> {
    let accumulator = prover.network.accumulator(&prover.board);
    let mut limit = 0.0;
    loop {
        match search(prover, &accumulator, limit) {
            Err(Unproved::Costs(cost)) if cost.is_finite() => {
                prover.store.outlook = cost;
                limit = cost * 4.0;
            }
            found => return found,
        }
    }
}

#[cfg(test)]
mod tests;
