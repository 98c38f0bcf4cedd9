//! Writing a finished proof as a certificate.

use std::io;

use rustc_hash::FxHashMap;

use super::mirror::{Mirror, View};
use super::plane;
use super::store::{Given, Id, Reply, Store};
use crate::solver::certificate::Text;
use crate::{Position, Side};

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
    match proof.lemma.filter(|_| position.turn() != hero) {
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
        reply.lemma.map_or(Ok(()), |id| self.lemma(id, given, view.behind(reply.mirror)))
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
