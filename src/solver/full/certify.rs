//! Writing a proof as a certificate.
//!
//! It walks the proof again, with the same cut-offs. The hero's moves come from the table, and
//! whatever that has forgotten is searched anew.

use std::io;

use rustc_hash::FxHashMap;

use super::arena::Arena;
use super::dfpn::Dfpn;
use super::hypergraph::{HALF, Hypergraph};
use super::node::PASS;
use super::numbers::{self, ProofNumbers};
use super::pairing::SECOND_CHOICES;
use super::role::Role::{self, Attacker, Defender};
use super::table::Key;
use super::tables::Tables;
use super::{misere, prove};
use crate::search::SearchControl;
use crate::solver::answer::Value;
use crate::solver::bits::Bits;
use crate::solver::certificate::{self, Text};
use crate::solver::question::{NO_BUDGET, Proof, Question};
use crate::solver::zone::Zone;
use crate::{Position, Side};

pub fn certify<const N: usize>(
    tables: &Tables<N>,
    position: &Position,
    proof: Proof,
    text: &mut Text,
    control: &SearchControl,
) -> io::Result<()> {
    let write = |hero, attacker, text: &mut Text| {
        let question =
            Question { plies: proof.plies, ..Question::new(position, attacker).by(proof.method) };
        match tables.arena.properties.shapes_win {
            true => one_side(tables, question, hero, text, control),
            false => misere::certify(tables, question, hero, text, control).map(|()| None),
        }
    };
    if proof.value != Value::Draw {
        let winner = proof.winner(position);
        return write(winner, winner, text).map(drop);
    }
    let mover = position.turn();
    match write(!mover, mover, text)?.filter(|_| prove::can_steal_strategy(position)) {
        Some(lemma) => text.cell(proof.best).and_then(|()| text.same(lemma, 0)),
        None if position.follows_pass() => Ok(()),
        None => write(mover, !mover, text).map(drop),
    }
}

/// Writes the proof that `hero` gets its way in `question`. If the rival moves first, this gives
/// the proof's number as a lemma.
fn one_side<const N: usize>(
    tables: &Tables<N>,
    question: Question,
    hero: Side,
    text: &mut Text,
    control: &SearchControl,
) -> io::Result<Option<usize>> {
    let arena = &tables.arena;
    let mut certifier = Certifier {
        search: Dfpn::new(tables, question.method, None, control.meter(NO_BUDGET)),
        arena,
        hero: if hero == question.attacker { Attacker } else { Defender },
        lemmas: FxHashMap::default(),
        text,
    };
    let graph = &mut Hypergraph::new(arena, question);
    certifier.step(graph, true)?;
    let key = graph.key(graph.sets(), arena, question.method);
    Ok(certifier.lemmas.get(&key).map(|lemma| lemma.number))
}

struct Lemma<const N: usize> {
    number: usize,
    sets: [Bits<N>; 2],
    zone: Zone<N>,
}

struct Certifier<'a, 'out, const N: usize> {
    search: Dfpn<'a, N>,
    arena: &'a Arena<N>,
    hero: Role,
    lemmas: FxHashMap<Key<N>, Lemma<N>>,
    text: &'a mut Text<'out>,
}

impl<const N: usize> Certifier<'_, '_, N> {
    fn step(&mut self, graph: &mut Hypergraph<N>, is_root: bool) -> io::Result<Zone<N>> {
        self.search.visit().map_err(|_| certificate::cancelled())?;
        let is_free = self.arena.fouls_of(graph.side_of(self.hero)).is_none();
        let attacks = &graph.shapes[Attacker];
        let is_weak = graph.potential(Attacker) < HALF << graph.mover as u32;
        if self.hero == Defender && (attacks.is_empty() || is_weak && is_free && !is_root) {
            self.text.word("[ ]")?;
            return Ok(Zone(
                [attacks.iter().fold(Bits::EMPTY, |cells, shape| cells | graph.gap(shape)); 4],
            ));
        }
        if graph.mover == self.hero {
            self.hero_moves(graph, is_root)
        } else {
            self.rival_moves(graph, is_root)
        }
    }

    fn hero_moves(&mut self, graph: &mut Hypergraph<N>, is_root: bool) -> io::Result<Zone<N>> {
        let urgent = graph
            .completing_cells(self.hero)
            .first()
            .or(graph.completing_cells(!self.hero).first());
        let stored = || {
            let sets = graph.sets();
            self.search.stored_move(graph, sets, &graph.key(sets, self.arena, self.search.method))
        };
        if let Some(cell) = urgent.or_else(stored) {
            return self.play(graph, cell);
        }
        self.search.cells.scan(graph);
        let fork = self.search.cells.sure_forks(self.hero, graph, self.arena).next();
        if let Some(cell) = fork {
            return self.play(graph, cell);
        }
        if !is_root && let Some(zone) = self.twins(graph)? {
            return Ok(zone);
        }
        let found = self.search.search(graph, ProofNumbers::UNLIMITED, true);
        let found = found.map_err(|_| certificate::cancelled())?;
        self.play(
            graph,
            found
                .by
                .filter(|_| found.numbers.proof == 0.0)
                .ok_or_else(certificate::contradiction)?,
        )
    }

    fn play(&mut self, graph: &Hypergraph<N>, cell: usize) -> io::Result<Zone<N>> {
        if cell == PASS {
            return self.after(graph, PASS);
        }
        let mut zone = if graph.completing_cells(self.hero).has(cell) {
            self.text.cell(self.arena.cells[cell])?;
            let node = graph.node.after(cell);
            let unblocked = node.free | node.stones[node.mover];
            let mut zone = Zone::EMPTY;
            for target in &self.arena.targets[node.mover] {
                if (target.cells - unblocked).is_empty() && target.is_live(node, node.mover) {
                    let gap = target.cells & node.free;
                    zone.limit(gap, gap.len().max(1));
                }
            }
            zone
        } else {
            self.after(graph, cell)?
        };
        let fouls = self.arena.fouls_of(graph.node.mover);
        let is_safe = fouls.is_none_or(|fouls| fouls.always_allow(graph.node, cell));
        zone.limit(if is_safe { Bits::only(cell) } else { Bits::ALL }, 1);
        Ok(zone)
    }

    fn after(&mut self, graph: &Hypergraph<N>, cell: usize) -> io::Result<Zone<N>> {
        self.text.cell(self.arena.cell(cell))?;
        let mut next = self.search.spare_graphs.pop().unwrap_or_default();
        next.follow(graph, cell, self.arena);
        let zone = self.step(&mut next, false);
        self.search.spare_graphs.push(next);
        zone
    }

    /// Sets aside all the twins and goes on, if there are any. `graph` must have been scanned.
    fn twins(&mut self, graph: &mut Hypergraph<N>) -> io::Result<Option<Zone<N>>> {
        let twins = self.search.cells.twins();
        if twins.is_empty() || !graph.is_plain() {
            return Ok(None);
        }
        let mut aside = Bits::EMPTY;
        for cell in twins {
            let mut others = self.search.cells.twins_of(cell);
            let other = others.next().filter(|&other| other > cell);
            if let Some(other) = other {
                self.text.word("twins")?;
                self.text.cell(self.arena.cells[cell])?;
                self.text.cell(self.arena.cells[other])?;
                aside |= Bits::only(cell) | Bits::only(other);
            }
        }
        graph.drop_shapes_through(aside);
        graph.node.free -= aside;
        let mut zone = self.step(graph, false)?;
        zone.limit(aside, 1);
        Ok(Some(zone))
    }

    fn rival_moves(&mut self, graph: &mut Hypergraph<N>, is_root: bool) -> io::Result<Zone<N>> {
        if !graph.completing_cells(!self.hero).is_empty() {
            return Err(certificate::contradiction());
        }
        let threats = graph.completing_cells(self.hero);
        if !threats.is_empty() {
            let passes: Vec<_> = threats.into_iter().take(2).collect();
            self.text.open(false)?;
            let zone = self.cases(graph, &passes, threats.into_iter().collect())?;
            return self.text.close(false).map(|_| zone);
        }
        let sets = graph.sets();
        let key = graph.key(sets, self.arena, self.search.method);
        if let Some(lemma) = self.lemmas.get(&key) {
            let symmetry = self.arena.symmetry_between(lemma.sets, sets);
            self.text.same(lemma.number, self.arena.place_of(symmetry))?;
            return Ok(Zone(lemma.zone.0.map(|set| self.arena.image(set, symmetry))));
        }
        if !is_root && let Some(zone) = self.pairing(graph, &key)? {
            return Ok(zone);
        }
        self.search.cells.scan(graph);
        if !is_root && let Some(zone) = self.twins(graph)? {
            return Ok(zone);
        }
        let passes = self.telling_forks(graph);
        let mut moves =
            numbers::guess(graph, &self.search.cells, self.search.cells.undominated(graph));
        moves.sort_by(|a, b| a.numbers.proof.total_cmp(&b.numbers.proof));
        // A key leaves out the shapes that are too slow, and the checker does not.
        let is_kept = graph.plies.is_none();
        self.text.open(is_kept)?;
        let zone = self.cases(graph, &passes, moves.iter().map(|branch| branch.cell).collect())?;
        self.lemmas
            .extend(self.text.close(is_kept)?.map(|number| (key, Lemma { number, sets, zone })));
        Ok(zone)
    }

    /// The search for pairs may miss one that it found before, so it tries harder here.
    fn pairing(&mut self, graph: &Hypergraph<N>, key: &Key<N>) -> io::Result<Option<Zone<N>>> {
        let is_free = self.arena.fouls_of(graph.side_of(self.hero)).is_none();
        let was_searched = || self.search.tables.numbers.get(key).is_some();
        if self.hero == Attacker || !is_free || was_searched() {
            return Ok(None);
        }
        let gaps = || graph.shapes[Attacker].iter().map(|shape| graph.gap(shape));
        let mut efforts = [SECOND_CHOICES, 2 * SECOND_CHOICES].into_iter();
        let Some(zone) = efforts.find_map(|effort| self.search.pairer.defence(gaps(), effort))
        else {
            return Ok(None);
        };
        self.text.word("[")?;
        self.search
            .pairer
            .pairs()
            .flatten()
            .try_for_each(|cell| self.text.cell(self.arena.cells[cell]))?;
        self.text.word("]")?;
        Ok(Some(Zone([zone; 4])))
    }

    /// The hero's forks, less those that rule out no move that the others leave.
    fn telling_forks(&self, graph: &Hypergraph<N>) -> Vec<usize> {
        let cells = &self.search.cells;
        let mut stoppers = graph.node.free;
        let tells = |&fork: &usize| {
            let before = stoppers;
            stoppers &= cells.threats_after(fork, self.hero) | Bits::only(fork);
            stoppers != before
        };
        cells.sure_forks(self.hero, graph, self.arena).filter(tells).collect()
    }

    /// Whether the rival's pass must be answered, or else is worth answering for its zone.
    fn beats_pass(&mut self, graph: &Hypergraph<N>) -> io::Result<bool> {
        if self.arena.may_pass(graph.node) || graph.plies.is_none() {
            return Ok(self.arena.may_pass(graph.node));
        }
        let after_pass = self.search.search_move(graph, PASS, ProofNumbers::UNLIMITED);
        Ok(after_pass.map_err(|_| certificate::cancelled())?.numbers.disproof == 0.0)
    }

    /// Beats a pass by each of `passes`, and then those of `moves` that are still open. Any other
    /// move must be covered by a pass, or dominated.
    fn cases(
        &mut self,
        graph: &Hypergraph<N>,
        passes: &[usize],
        moves: Vec<usize>,
    ) -> io::Result<Zone<N>> {
        let mut open = graph.node.free;
        let mut zone = Zone::EMPTY;
        for &cell in passes {
            let mut passed = graph.clone();
            passed.mover = self.hero;
            passed.node.mover = !graph.node.mover;
            self.text.word("pass")?;
            let found = self.play(&passed, cell)?;
            open &= found.core();
            zone.join(&found.after_one_stone());
        }
        if passes.is_empty() && self.hero == Attacker && self.beats_pass(graph)? {
            let found = self.after(graph, PASS)?;
            open &= found.core();
            zone.join(&found.after_one_stone());
        }
        let serves_others = graph.is_plain() && self.hero == Defender && moves.len() > 1;
        let rest = graph.node.free.only_if(!graph.is_plain());
        for cell in moves.into_iter().chain(rest) {
            if !open.has(cell) || self.arena.legal_among(graph.node, Bits::only(cell)).is_empty() {
                continue;
            }
            open -= Bits::only(cell);
            if serves_others {
                self.text.word("as")?;
                let found = self.after(graph, cell)?;
                open &= found.core();
                zone.join(&found.after_one_stone());
            } else {
                zone.join(&self.after(graph, cell)?);
            }
        }
        let is_too_early_to_pass = self.arena.game.has_fouls() && !self.arena.may_pass(graph.node);
        zone.limit(Bits::ALL.only_if(is_too_early_to_pass), 1);
        zone.limit(Bits::ALL.only_if(!open.is_empty()), 1);
        Ok(zone)
    }
}
