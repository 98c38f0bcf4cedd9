//! Telling a finished proof: as one line of play, or whole as a certificate.

use std::io;

use rustc_hash::FxHashMap;

use super::mirror::Mirror;
use super::plane;
use super::store::{Case, Given, Id, Reply, Store};
use crate::evaluator::board::{self, Point};
use crate::solver::certificate::Text;
use crate::{Cell, Game, Position, Side};

/// How the lemma being told lies on the real board.
#[derive(Clone, Copy)]
struct View {
    game: Game,
    mirror: Mirror,
}

impl View {
    fn cell(self, point: Point) -> Cell {
        board::cell(self.mirror.point(self.game, point))
    }

    fn behind(self, reply: Reply) -> View {
        View { mirror: self.mirror.after(reply.mirror), ..self }
    }
}

/// Plays `proof` to the end, the rival choosing the moves that took most work to beat.
pub fn line<const N: usize>(
    store: &Store<N>,
    position: &Position,
    hero: Side,
    proof: Reply,
) -> Vec<Cell> {
    let mut game = position.clone();
    let mut reply = proof;
    let mut view = View { game: game.game(), mirror: Mirror::NONE };
    while let Some(mover) = game.to_move() {
        let cell = match reply.lemma.filter(|_| mover != hero) {
            None => view.cell(reply.point()),
            Some(id) => {
                view = view.behind(reply);
                let case =
                    |cell| store.cases(id)[1..].iter().find(|case| view.cell(case.point()) == cell);
                // A four only puts off the end, so a real defence makes the better line.
                let is_real = |cell, case: &Case| {
                    let mut after = game.clone();
                    after.play(cell).is_ok()
                        && !after.would_complete(mover, view.cell(case.reply.point()))
                };
                let merit = |&cell: &Cell| {
                    case(cell).map(|case| (is_real(cell, case), store.size(case.reply.lemma)))
                };
                let Some(cell) = game.legal_moves().max_by_key(merit) else { break };
                reply = case(cell).map_or(store.pass(id), |case| case.reply);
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
        Teller { store, uses: store.uses(proof.lemma), kept: FxHashMap::default(), text };
    let given = store.given(proof.lemma, plane::holding(position, Some(!hero)));
    let view = View { game: position.game(), mirror: Mirror::NONE };
    match proof.lemma.filter(|_| position.next_side() != hero) {
        Some(id) => teller.lemma(id, given, view),
        None => teller.reply(proof, given, view),
    }
}

struct Teller<'a, 'out, const N: usize> {
    store: &'a Store<N>,
    uses: Vec<u8>,
    /// For each lemma that the certificate has kept, its number there and how it lay.
    kept: FxHashMap<Id, (usize, Mirror)>,
    text: &'a mut Text<'out>,
}

impl<const N: usize> Teller<'_, '_, N> {
    fn reply(&mut self, reply: Reply, given: Given, view: View) -> io::Result<()> {
        self.text.cell(view.cell(reply.point()))?;
        reply.lemma.map_or(Ok(()), |id| self.lemma(id, given, view.behind(reply)))
    }

    fn lemma(&mut self, id: Id, given: Given, view: View) -> io::Result<()> {
        // The innermost is given first, as the prover did.
        for &point in given.iter().rev().filter(|&&point| point != 0) {
            self.text.word("without")?;
            self.text.cell(view.cell(point.into()))?;
        }
        if let Some(&(number, then)) = self.kept.get(&id) {
            let between = Mirror::all(view.game).position(|it| it.after(then) == view.mirror);
            return self.text.same(number, between.expect("symmetries form a group"));
        }
        // Bare moves stand for many boards, so they are written out each time.
        let is_kept = self.uses[id as usize] > 1 && self.store.ground(id).is_some();
        self.text.open(is_kept)?;
        for case in self.store.cases(id) {
            match case.point() {
                0 => self.text.word("pass")?,
                point => self.text.cell(view.cell(point))?,
            }
            self.reply(case.reply, case.given, view)?;
        }
        self.kept.extend(self.text.close(is_kept)?.map(|number| (id, (number, view.mirror))));
        Ok(())
    }
}
