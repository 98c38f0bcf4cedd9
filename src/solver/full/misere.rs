//! The certificates of `misere` games, which name every move of the rival.

use std::io;

use rustc_hash::FxHashMap;

use super::negamax::Negamax;
use super::node::Node;
use super::tables::Tables;
use crate::Side;
use crate::search::SearchControl;
use crate::solver::bits::Bits;
use crate::solver::certificate::{Text, cancelled, contradiction};
use crate::solver::question::{NO_BUDGET, Question};

/// Writes the proof that `hero` gets its way in `question`.
pub fn certify<const N: usize>(
    tables: &Tables<N>,
    question: Question,
    hero: Side,
    text: &mut Text,
    control: &SearchControl,
) -> io::Result<()> {
    let lemmas = FxHashMap::default();
    Certifier { tables, control, attacker: question.attacker, hero, lemmas, text }
        .step(tables.arena.node_of(question.position))
}

struct Lemma<const N: usize> {
    number: usize,
    /// As they were written.
    stones: [Bits<N>; 2],
}

struct Certifier<'a, 'out, const N: usize> {
    tables: &'a Tables<N>,
    control: &'a SearchControl<'a>,
    attacker: Side,
    hero: Side,
    /// By their canonical stones.
    lemmas: FxHashMap<[Bits<N>; 2], Lemma<N>>,
    text: &'a mut Text<'out>,
}

impl<const N: usize> Certifier<'_, '_, N> {
    fn step(&mut self, node: Node<N>) -> io::Result<()> {
        let Tables { arena, bounds, .. } = self.tables;
        self.control.check().map_err(|_| cancelled())?;
        if node.mover == self.hero {
            if node.free.is_empty() {
                return self.text.word("stuck");
            }
            let mut search = Negamax::new(arena, bounds, self.control.meter(NO_BUDGET));
            let answer = search.answer(node, self.attacker, None).map_err(|_| cancelled())?;
            let cell = answer.ok_or_else(contradiction)?;
            self.text.cell(arena.cells[cell])?;
            return self.step(node.after(cell));
        }
        let key = arena.canonical(node.stones);
        if let Some(lemma) = self.lemmas.get(&key) {
            let symmetry = arena.symmetry_between(lemma.stones, node.stones);
            return self.text.same(lemma.number, arena.place_of(symmetry));
        }
        self.text.open(true)?;
        for cell in node.free - arena.completing_cells(node, node.mover) {
            self.text.cell(arena.cells[cell])?;
            self.step(node.after(cell))?;
        }
        let number = self.text.close(true)?;
        self.lemmas.extend(number.map(|number| (key, Lemma { number, stones: node.stones })));
        Ok(())
    }
}
