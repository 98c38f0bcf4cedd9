//! Telling a finished proof: as one line of play, or whole as a certificate.

use std::io;

use rustc_hash::FxHashMap;

use super::plane;
use super::store::{Id, Reply, Store};
use crate::evaluator::board;
use crate::solver::bits::Bits;
use crate::solver::certificate::Text;
use crate::{Cell, Position, Side};

/// Plays `proof` to the end, the rival choosing the moves that took most work to beat.
pub fn line<const N: usize>(
    store: &Store<N>,
    position: &Position,
    hero: Side,
    proof: Reply,
) -> Vec<Cell> {
    let mut game = position.clone();
    let mut reply = proof;
    while let Some(mover) = game.to_move() {
        let cell = match reply.lemma.filter(|_| mover != hero) {
            None => board::cell(reply.point()),
            Some(id) => {
                let is_case =
                    |cell| store.cases(id).iter().any(|case| case.0 == board::point(cell));
                // A four only puts off the end, so a real defence makes the better line.
                let is_real = |cell| {
                    let next = store.reply(id, board::point(cell)).point();
                    let mut after = game.clone();
                    after.play(cell).is_ok() && !after.would_complete(mover, board::cell(next))
                };
                let merit = |&cell: &Cell| {
                    let size = store.size(store.reply(id, board::point(cell)));
                    (is_case(cell), is_case(cell) && is_real(cell), size)
                };
                let Some(cell) = game.legal_moves().max_by_key(merit) else { break };
                reply = store.reply(id, board::point(cell));
                cell
            }
        };
        if game.play(cell).is_err() {
            break;
        }
    }
    game.moves()[position.moves().len()..].to_vec()
}

pub fn certify<const N: usize>(
    store: &Store<N>,
    position: &Position,
    hero: Side,
    proof: Reply,
    text: &mut Text,
) -> io::Result<()> {
    let mut teller =
        Teller { store, uses: store.uses(proof.lemma), numbers: FxHashMap::default(), text };
    let stones = plane::holding(position, Some(!hero));
    match proof.lemma.filter(|_| position.next_side() != hero) {
        Some(id) => teller.lemma(id, stones),
        None => teller.reply(proof, stones),
    }
}

/// `stones` below are the rival's.
struct Teller<'a, 'out, const N: usize> {
    store: &'a Store<N>,
    uses: Vec<u8>,
    /// The certificate's number for each lemma that it has kept.
    numbers: FxHashMap<Id, usize>,
    text: &'a mut Text<'out>,
}

impl<const N: usize> Teller<'_, '_, N> {
    fn reply(&mut self, reply: Reply, stones: Bits<N>) -> io::Result<()> {
        self.text.cell(board::cell(reply.point()))?;
        reply.lemma.map_or(Ok(()), |id| self.lemma(id, stones))
    }

    fn lemma(&mut self, id: Id, stones: Bits<N>) -> io::Result<()> {
        let lemma = self.store.lemma(id);
        // The innermost is given first, as the prover did.
        let given: Vec<_> = plane::points(stones - lemma.stones[1]).collect();
        for &point in given.iter().rev() {
            self.text.word("without")?;
            self.text.cell(board::cell(point))?;
        }
        if let Some(&number) = self.numbers.get(&id) {
            return self.text.same(number, 0);
        }
        let is_kept = self.uses[id as usize] > 1;
        self.text.open(is_kept)?;
        self.text.word("pass")?;
        self.reply(lemma.pass, lemma.stones[1])?;
        for &(point, reply) in self.store.cases(id) {
            self.text.cell(board::cell(point))?;
            self.reply(reply, lemma.stones[1] | plane::only(point))?;
        }
        self.numbers.extend(self.text.close(is_kept)?.map(|number| (id, number)));
        Ok(())
    }
}
