//! Telling a proved value: as one line of play, or whole as a certificate.

use std::io;

use crate::solver::Value;
use crate::solver::analysis::Root;
use crate::solver::certificate::{self, Text};
use crate::solver::full::Question;
use crate::solver::full::dfpn::{self as prover, Method};
use crate::solver::schedule::{Decided, Evidence, NO_BUDGET};
use crate::{Cell, Side};

impl<const N: usize> Root<'_, N> {
    /// The moves to the end of a win or a loss. Empty if that is cancelled.
    pub fn line(&self, decided: Decided) -> Vec<Cell> {
        match (decided.evidence, &self.deep) {
            (Evidence::Deep(proof), Some(deep)) => deep.borrow().line(self.position, proof),
            (Evidence::Tables(method), _) => self.play_out(decided, method).unwrap_or_default(),
            (Evidence::Deep(_), None) => unreachable!("only the deep prover gives its evidence"),
        }
    }

    fn play_out(&self, decided: Decided, method: Method) -> Option<Vec<Cell>> {
        let arena = self.search.arena;
        let winner = self.winner(decided);
        let mut game = self.position.clone();
        game.play(decided.best).ok()?;
        while let Some(mover) = game.to_move() {
            let node = arena.node_of(&game);
            let question = Question::ever(node, winner);
            let cell = match method {
                _ if mover != winner => self.last_stand(node).ok()?,
                Method::Full => self.search.ask(question, NO_BUDGET).ok()??,
                _ => prover::answer(&self.search, question, method, NO_BUDGET).ok()??,
            };
            game.play(arena.cells[cell]).ok()?;
        }
        Some(game.moves()[self.position.moves().len()..].to_vec())
    }

    fn winner(&self, decided: Decided) -> Side {
        if decided.value == Value::Win { self.start.mover } else { !self.start.mover }
    }

    pub fn certify(&self, decided: Decided, text: &mut Text) -> io::Result<()> {
        let method = match (decided.evidence, &self.deep) {
            (Evidence::Deep(proof), Some(deep)) => {
                return deep.borrow().certify(self.position, proof, text);
            }
            (Evidence::Tables(method), _) => method,
            (Evidence::Deep(_), None) => unreachable!("only the deep prover gives its evidence"),
        };
        let write = |hero, attacker, text: &mut Text| {
            let question = Question::ever(self.start, attacker);
            match self.search.arena.properties.shapes_win {
                true => prover::certify(&self.search, question, (hero, method), text),
                false => {
                    certificate::certify_misere(&self.search, question, hero, text).map(|()| None)
                }
            }
        };
        if decided.value != Value::Draw {
            let winner = self.winner(decided);
            return write(winner, winner, text).map(drop);
        }
        let mover = self.start.mover;
        match write(!mover, mover, text)?.filter(|_| self.can_steal_strategy(self.start)) {
            Some(lemma) => text.cell(decided.best).and_then(|()| text.same(lemma, 0)),
            None => write(mover, !mover, text).map(drop),
        }
    }
}
