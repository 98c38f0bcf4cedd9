//! Depth-first proof-number search (df-pn), for games in which completing a shape wins.
//!
//! It answers one question: can the attacker force a win? It always works on the move that
//! looks cheapest to make good, and stays below it until that has grown clearly dearer than
//! the next. These [`ProofNumbers`] only steer: answers come from the cut-offs, which are exact.
//!
//! A position keeps its moves' costs itself while it is searched. The table only saves work,
//! so the search ends however small the table is.

use super::hypergraph::{HALF, Hypergraph};
use super::moves::Cells;
use super::node::PASS;
use super::numbers::{self, Branch, ProofNumbers, Stored};
use super::pairing::{Pairer, SECOND_CHOICES};
use super::role::Role::{Attacker, Defender};
use super::table::Key;
use super::tables::Tables;
use super::tuning::TUNINGS;
use crate::search::{Meter, Settled, Stopped, Team};
use crate::solver::bits::Bits;
use crate::solver::question::Method;

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub struct Finding<const N: usize> {
    pub numbers: ProofNumbers,
    /// Cells on which the defender is proved to hold even if the attacker is given all others.
    zone: Option<Bits<N>>,
    /// The move that succeeds, where one was looked for.
    pub by: Option<usize>,
}

impl<const N: usize> From<ProofNumbers> for Finding<N> {
    fn from(numbers: ProofNumbers) -> Self {
        Finding { numbers, zone: None, by: None }
    }
}

/// Why a search returns early.
pub enum Break {
    Stopped,
    /// Another thread has proved the position at this place in the path.
    Overtaken(usize),
}

/// A position on the way from the root to the one being searched.
struct Step<const N: usize> {
    key: Key<N>,
    refuted: usize,
    left: usize,
    attacking: bool,
    /// The number of moves from the root.
    ply: usize,
}

pub struct Dfpn<'a, const N: usize> {
    pub tables: &'a Tables<N>,
    meter: Meter<'a>,
    team: Option<&'a Team>,
    pub method: Method,
    pub cells: Cells<N>,
    pub pairer: Pairer<N>,
    path: Vec<Step<N>>,
    /// The moves from the root.
    line: Vec<usize>,
    /// Memory to reuse.
    pub spare_graphs: Vec<Hypergraph<N>>,
}

impl<'a, const N: usize> Dfpn<'a, N> {
    pub fn new(
        tables: &'a Tables<N>,
        method: Method,
        team: Option<&'a Team>,
        meter: Meter<'a>,
    ) -> Self {
        Dfpn {
            tables,
            meter,
            team,
            method,
            cells: Cells::new(tables.arena.cells.len()),
            pairer: Pairer::new(tables.arena.cells.len()),
            path: Vec::new(),
            line: Vec::new(),
            spare_graphs: Vec::new(),
        }
    }

    /// Searches until the position is proved, or one of its costs reaches `limit`.
    /// The root must name its move, so it takes no cut-off that would leave it without one.
    pub fn search(
        &mut self,
        graph: &mut Hypergraph<N>,
        limit: ProofNumbers,
        is_root: bool,
    ) -> Result<Finding<N>, Break> {
        self.visit()?;
        let mover = graph.mover;
        let holds = if mover == Defender { ProofNumbers::PROVED } else { ProofNumbers::DISPROVED };
        if graph.shapes[Attacker].is_empty() {
            return Ok(holds.into());
        }
        if let by @ Some(_) = graph.completing_cells(mover).first() {
            return Ok(Finding { by, ..ProofNumbers::PROVED.into() });
        }
        let arena = &self.tables.arena;
        // Only a stone on the cell itself stops a threat, under `exact` too: a line is made
        // too long by its owner's stones alone.
        let threats = graph.completing_cells(!mover);
        if threats.has_several() || arena.legal_among(graph.node, threats) != threats {
            return Ok(ProofNumbers::DISPROVED.into());
        }
        if let Some(block) = threats.first() {
            let found = self.search_move(graph, block, limit)?;
            return Ok(Finding { zone: found.zone.filter(|_| mover == Defender), ..found });
        }

        // Both of the defences below must be able to play any cell.
        let defender_is_free = arena.fouls_of(graph.side_of(Defender)).is_none();
        // Erdős and Selfridge: by always taking the cell of most weight, the defender keeps the
        // potential from rising over its move and the reply, and a completed shape weighs 1.
        // One move of the attacker at most doubles the potential.
        if graph.potential(Attacker) < HALF << mover as u32 && defender_is_free && !is_root {
            return Ok(holds.into());
        }

        let sets = graph.sets();
        let key = graph.key(sets, arena, self.method);
        if is_root && let by @ Some(_) = self.stored_move(graph, sets, &key) {
            return Ok(Finding { by, ..ProofNumbers::PROVED.into() });
        }
        let known = self.tables.numbers.get(&key).map(|stored| stored.numbers);
        let known = known.filter(|numbers| !is_root || numbers.disproof == 0.0);
        if let Some(numbers) = known.filter(|numbers| numbers.is_solved() || numbers.reaches(limit))
        {
            return Ok(numbers.into());
        }
        if known.is_none() && mover == Attacker && defender_is_free {
            let gaps = graph.shapes[Attacker].iter().map(|shape| graph.gap(shape));
            if let Some(zone) = self.pairer.defence(gaps, SECOND_CHOICES) {
                // A zone speaks of other positions, in which a shape that was dropped here as
                // too slow or too long might count.
                return Ok(Finding { zone: graph.is_plain().then_some(zone), ..holds.into() });
            }
        }

        let nodes_before = self.meter.nodes;
        let depth = self.path.len();
        let ply = self.line.len();
        self.path.push(Step { key, refuted: 0, left: 1, attacking: mover == Attacker, ply });
        let found = self.expand(graph, limit, is_root);
        self.path.pop();
        match found {
            Ok(Finding { numbers, by, .. }) => {
                let turned = |cell| match cell {
                    PASS => Some(PASS),
                    _ => arena
                        .image(Bits::only(cell), arena.symmetry_between(sets, key.sets))
                        .first(),
                };
                let stored =
                    Stored::new(numbers, by.filter(|_| numbers.proof == 0.0).and_then(turned));
                self.tables.numbers.put(&key, stored, self.meter.nodes - nodes_before);
            }
            Err(Break::Overtaken(at)) if at == depth => return self.search(graph, limit, false),
            Err(_) => {}
        }
        found
    }

    /// The move with which the side to move has been proved to succeed.
    pub fn stored_move(
        &self,
        graph: &Hypergraph<N>,
        sets: [Bits<N>; 2],
        key: &Key<N>,
    ) -> Option<usize> {
        let by = self.tables.numbers.get(key)?.by()?;
        if by == PASS {
            return Some(PASS);
        }
        let back = self.tables.arena.symmetry_between(key.sets, sets);
        (self.tables.arena.image(Bits::only(by), back) & graph.node.free).first()
    }

    /// Searches the position after `cell`, and gives the finding for the side that played it.
    pub fn search_move(
        &mut self,
        graph: &Hypergraph<N>,
        cell: usize,
        limit: ProofNumbers,
    ) -> Result<Finding<N>, Break> {
        let mut next = self.spare_graphs.pop().unwrap_or_default();
        next.follow(graph, cell, &self.tables.arena);
        self.line.push(cell);
        let found = self.search(&mut next, limit.for_opponent(), false);
        self.line.pop();
        let found = found?;
        self.spare_graphs.push(next);
        let zone = found.zone.map(|zone| zone | Bits::only(cell));
        Ok(Finding { numbers: found.numbers.for_opponent(), zone, by: Some(cell) })
    }

    /// Searches a position in which nobody threatens to complete a shape.
    fn expand(
        &mut self,
        graph: &mut Hypergraph<N>,
        limit: ProofNumbers,
        is_root: bool,
    ) -> Result<Finding<N>, Break> {
        self.cells.scan(graph);
        let arena = &self.tables.arena;
        let sure_forks = |role| self.cells.sure_forks(role, graph, arena);
        // The opponent has no threat to carry out, and can block only one of the two.
        if let by @ Some(_) = sure_forks(graph.mover).next() {
            return Ok(Finding { by, ..ProofNumbers::PROVED.into() });
        }
        let has_no_fork = sure_forks(Attacker).next().is_none();
        if graph.mover == Defender && has_no_fork && !is_root && !self.attack_goes_on(graph)? {
            return Ok(ProofNumbers::PROVED.into());
        }
        let twins = self.cells.twins();
        if !twins.is_empty() && graph.is_plain() && !is_root {
            graph.drop_shapes_through(twins);
            return Ok(self.search(graph, limit, false)?.numbers.into());
        }
        let moves = self.cells.candidates(graph, arena, self.method);
        // The attacker never passes, for the defender would then draw by passing too.
        let may_pass = graph.mover == Defender && arena.may_pass(graph.node) && has_no_fork;
        let mut branches = numbers::guess(graph, &self.cells, moves);
        branches.extend(may_pass.then(|| Branch::last_resort(PASS, &branches)));
        self.choose(graph, branches, limit)
    }

    /// Whether the method allows the attacker's last move, which has left it no fork.
    fn attack_goes_on(&mut self, graph: &Hypergraph<N>) -> Result<bool, Break> {
        if self.method != Method::Vct {
            return Ok(self.method == Method::Full);
        }
        self.method = Method::Vcf;
        let after_pass = self.search_move(graph, PASS, ProofNumbers::UNLIMITED);
        self.method = Method::Vct;
        self.cells.scan(graph);
        Ok(after_pass?.numbers.disproof == 0.0)
    }

    fn choose(
        &mut self,
        graph: &Hypergraph<N>,
        mut branches: Vec<Branch>,
        limit: ProofNumbers,
    ) -> Result<Finding<N>, Break> {
        let all = branches.len();
        let depth = self.path.len() - 1;
        loop {
            let numbers = ProofNumbers::of_choice(&branches);
            if numbers.reaches(limit) {
                return Ok(numbers.into());
            }
            let left = branches.len();
            let refuted = all - branches.len();
            self.path[depth] = Step { left, refuted, ..self.path[depth] };
            // Once one move has failed the rest probably will, so threads share them out.
            let team = self.team.filter(|_| refuted > 0);
            let hash = |cell| Key { sets: graph.node.after(cell).stones, kind: 1 }.hash();
            let is_taken = |cell| team.is_some_and(|team| team.is_taken(hash(cell)));
            let (best, runner_up) = cheapest(&branches, is_taken);
            let Branch { cell, numbers: own, visits } = branches[best];
            let patience = runner_up * TUNINGS[graph.mover].persistence;
            let share = ProofNumbers {
                proof: limit.proof.min(patience),
                disproof: limit.disproof - numbers.disproof + own.disproof,
            };
            // Past the move's own costs whatever the rounding, so that every visit gets further.
            // A full table can still make it forget as fast, so in the end it is searched out.
            let growth = if visits < 200 { 1.1 } else { f32::INFINITY };
            let share = ProofNumbers {
                proof: share.proof.max(own.proof * growth),
                disproof: share.disproof.max(own.disproof * growth),
            };
            let claim = team.map(|team| team.claim(hash(cell)));
            let found = self.search_move(graph, cell, share)?;
            drop(claim);

            branches[best] = Branch { cell, numbers: found.numbers, visits: visits + 1 };
            if found.numbers.proof == 0.0 {
                return Ok(found);
            }
            if found.numbers.disproof == 0.0 {
                branches.remove(best);
                // The same defence answers every move outside its zone.
                branches.retain(|branch| found.zone.is_none_or(|zone| zone.has(branch.cell)));
            }
        }
    }

    #[inline]
    pub fn visit(&mut self) -> Result<(), Break> {
        let Dfpn { tables, meter, path, line, .. } = self;
        let arena = &tables.arena;
        let settled = || {
            let step = path.iter().find(|step| step.refuted > 0)?;
            let line = line[..step.ply].iter().map(|&cell| arena.cell(cell));
            Settled::new(line.collect(), step.refuted, step.refuted + step.left)
        };
        meter.visit(|| (share_done(path), settled())).map_err(|Stopped| Break::Stopped)?;
        match self.team {
            Some(team) if self.meter.nodes.is_multiple_of(128) => self.catch_up(team),
            _ => Ok(()),
        }
    }

    /// Leaves work that another thread has made needless.
    fn catch_up(&self, team: &Team) -> Result<(), Break> {
        if team.is_done() {
            return Err(Break::Stopped);
        }
        let table = &self.tables.numbers;
        let is_solved = |&at: &usize| {
            table.get(&self.path[at].key).is_some_and(|stored| stored.numbers.is_solved())
        };
        (1..self.path.len()).find(is_solved).map_or(Ok(()), |at| Err(Break::Overtaken(at)))
    }
}

/// The place of the branch that is cheapest to make good, and the cost of the next cheapest.
/// One that another thread has taken comes last.
fn cheapest(branches: &[Branch], is_taken: impl Fn(usize) -> bool) -> (usize, f32) {
    let mut best = 0;
    let mut least = f32::INFINITY;
    let mut next = f32::INFINITY;
    for (at, &Branch { cell, numbers, .. }) in branches.iter().enumerate() {
        if numbers.proof < next && !is_taken(cell) {
            next = least.max(numbers.proof);
            if numbers.proof < least {
                best = at;
                least = numbers.proof;
            }
        }
    }
    (best, next)
}

/// The share of the work that is done, if each move takes a fixed part of the time of the one
/// before it. The hardest come first, and the table then knows much about the rest.
fn share_done<const N: usize>(path: &[Step<N>]) -> f64 {
    let work = |moves: usize| 1.0 - 0.6_f64.powi(moves as i32);
    let divided = path.iter().filter(|step| step.attacking || step.refuted > 0);
    divided.rfold(0.0, |below, &Step { refuted, left, .. }| {
        (work(refuted) + below * (work(refuted + 1) - work(refuted))) / work(refuted + left)
    })
}
