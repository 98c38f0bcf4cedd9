//! Depth-first proof-number search, for every game but `misere`.
//!
//! It answers one question: can the attacker force a win? It always works on the move that
//! looks cheapest to make good, and stays below it until that has grown clearly dearer than
//! the next. These [`Costs`] only steer: answers come from the cut-offs, which are exact.
//!
//! A position keeps its moves' costs itself while it is searched. The table only saves work,
//! so the search ends however small the table is.

mod costs;
mod field;
mod moves;
mod pairing;
mod team;
#[cfg(test)]
mod tests;

pub use costs::Costs;
pub use team::answer;

use super::bits::Bits;
use super::search::Worker;
use super::table::Key;
use crate::search::Stopped;
use costs::{Branch, TEMPERS};
use field::{ATTACKER, DEFENDER, Field, HALF};
use moves::Cells;
use pairing::Pairer;
use team::Team;

/// The moves that the attacker may use. The defender may always use any, so a win by a
/// narrower method is a real win; only a failure by `Full` is a real failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Moves that threaten to complete a shape: in gomoku, fours.
    Fours,
    /// Also moves that threaten a fork: in gomoku, open threes.
    Threats,
    Full,
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
struct Finding<const N: usize> {
    costs: Costs,
    /// Cells on which the defender is proved to hold even if the attacker is given all others.
    zone: Option<Bits<N>>,
    /// The move that succeeds, where one was looked for.
    by: Option<usize>,
}

impl<const N: usize> From<Costs> for Finding<N> {
    fn from(costs: Costs) -> Self {
        Finding { costs, zone: None, by: None }
    }
}

/// Why a search returns early.
enum Break {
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
}

struct Prover<'a, const N: usize> {
    worker: Worker<'a, N>,
    team: Option<&'a Team>,
    method: Method,
    cells: Cells<N>,
    pairer: Pairer<N>,
    path: Vec<Step<N>>,
    /// Memory to reuse.
    spare_fields: Vec<Field<N>>,
}

impl<const N: usize> Prover<'_, N> {
    /// Searches until the position is proved, or one of its costs reaches `limit`.
    /// The root must name its move, so it takes no cut-off that would leave it without one.
    fn search(
        &mut self,
        field: &mut Field<N>,
        limit: Costs,
        is_root: bool,
    ) -> Result<Finding<N>, Break> {
        self.visit()?;
        let mover = field.mover;
        let holds = if mover == DEFENDER { Costs::SUCCEEDS } else { Costs::FAILS };
        if field.shapes[ATTACKER].is_empty() {
            return Ok(holds.into());
        }
        if let by @ Some(_) = field.completing_cells(mover).first() {
            return Ok(Finding { by, ..Costs::SUCCEEDS.into() });
        }
        // Only a stone on the cell itself stops a threat, under `exact` too: a line is made
        // too long by its owner's stones alone.
        let threats = field.completing_cells(1 - mover);
        if threats.has_several() {
            return Ok(Costs::FAILS.into());
        }
        if let Some(block) = threats.first() {
            let found = self.search_move(field, block, limit)?;
            return Ok(Finding { zone: found.zone.filter(|_| mover == DEFENDER), ..found });
        }

        // Erdős and Selfridge: by always taking the cell of most weight, the defender keeps the
        // potential from rising over its move and the reply, and a completed shape weighs 1.
        // One move of the attacker at most doubles the potential.
        if field.potential(ATTACKER) < HALF << mover && !is_root {
            return Ok(holds.into());
        }

        let search = self.worker.search;
        let key = field.key(&search.arena, self.method);
        let known = search.costs.get(&key).filter(|_| !is_root);
        if let Some(costs) = known.filter(|costs| costs.is_proved() || costs.reaches(limit)) {
            return Ok(costs.into());
        }
        if known.is_none() && mover == ATTACKER {
            let gaps = field.shapes[ATTACKER].iter().map(|shape| field.gap(shape));
            if let Some(zone) = self.pairer.defence(gaps) {
                // A zone speaks of other positions, in which a shape that was dropped here as
                // too slow or too long might count.
                return Ok(Finding { zone: field.is_plain().then_some(zone), ..holds.into() });
            }
        }

        let (nodes_before, depth) = (self.worker.nodes, self.path.len());
        self.path.push(Step { key, refuted: 0, left: 1, attacking: mover == ATTACKER });
        let found = self.expand(field, limit, is_root);
        self.path.pop();
        match found {
            Ok(found) => search.costs.put(&key, found.costs, self.worker.nodes - nodes_before),
            Err(Break::Overtaken(at)) if at == depth => return self.search(field, limit, false),
            Err(_) => {}
        }
        found
    }

    /// Searches the position after `cell`, and gives the finding for the side that played it.
    fn search_move(
        &mut self,
        field: &Field<N>,
        cell: usize,
        limit: Costs,
    ) -> Result<Finding<N>, Break> {
        let mut next = self.spare_fields.pop().unwrap_or_default();
        next.follow(field, cell, &self.worker.search.arena);
        let found = self.search(&mut next, limit.for_opponent(), false)?;
        self.spare_fields.push(next);
        let zone = found.zone.map(|zone| zone | Bits::only(cell));
        Ok(Finding { costs: found.costs.for_opponent(), zone, by: Some(cell) })
    }

    /// Searches a position in which nobody threatens to complete a shape.
    fn expand(
        &mut self,
        field: &mut Field<N>,
        limit: Costs,
        is_root: bool,
    ) -> Result<Finding<N>, Break> {
        self.cells.survey(field);
        // The opponent has no threat to carry out, and can block only one of the two.
        if let by @ Some(_) = self.cells.forks(field.mover).next() {
            return Ok(Finding { by, ..Costs::SUCCEEDS.into() });
        }
        let attack_has_paused = || self.cells.forks(ATTACKER).next().is_none();
        if self.method != Method::Full && field.mover == DEFENDER && !is_root && attack_has_paused()
        {
            return Ok(Costs::SUCCEEDS.into());
        }
        let twins = self.cells.twins();
        if !twins.is_empty() && field.is_plain() && !is_root {
            field.drop_shapes_through(twins);
            return Ok(self.search(field, limit, false)?.costs.into());
        }
        let moves = self.cells.candidates(field, self.method);
        self.choose(field, costs::guess(field, &self.cells, moves), limit)
    }

    fn choose(
        &mut self,
        field: &Field<N>,
        mut branches: Vec<Branch>,
        limit: Costs,
    ) -> Result<Finding<N>, Break> {
        let (all, depth) = (branches.len(), self.path.len() - 1);
        loop {
            let costs = Costs::of_choice(&branches);
            if costs.reaches(limit) {
                return Ok(costs.into());
            }
            let (left, refuted) = (branches.len(), all - branches.len());
            self.path[depth] = Step { left, refuted, ..self.path[depth] };
            // Once one move has failed the rest probably will, so threads share them out.
            let team = self.team.filter(|_| refuted > 0);
            let is_taken = |cell| team.is_some_and(|team| team.is_busy(field.node, cell));
            let (best, runner_up) = cheapest(&branches, is_taken);
            let Branch { cell, costs: own, visits } = branches[best];
            let patience = runner_up * TEMPERS[field.mover].persistence;
            let share = Costs {
                success: limit.success.min(patience),
                failure: limit.failure - costs.failure + own.failure,
            };
            // Past the move's own costs whatever the rounding, so that every visit gets further.
            // A full table can still make it forget as fast, so in the end it is searched out.
            let growth = if visits < 200 { 1.1 } else { f32::INFINITY };
            let share = Costs {
                success: share.success.max(own.success * growth),
                failure: share.failure.max(own.failure * growth),
            };
            let claim = team.map(|team| team.claim(field.node, cell));
            let found = self.search_move(field, cell, share)?;
            drop(claim);

            branches[best] = Branch { cell, costs: found.costs, visits: visits + 1 };
            if found.costs.success == 0.0 {
                return Ok(found);
            }
            if found.costs.failure == 0.0 {
                branches.remove(best);
                // The same defence answers every move outside its zone.
                branches.retain(|branch| found.zone.is_none_or(|zone| zone.has(branch.cell)));
            }
        }
    }

    #[inline]
    fn visit(&mut self) -> Result<(), Break> {
        let path = &self.path;
        self.worker.visit(|| share_done(path)).map_err(|Stopped| Break::Stopped)?;
        match self.team {
            Some(team) if self.worker.nodes.is_multiple_of(128) => self.catch_up(team),
            _ => Ok(()),
        }
    }

    /// Leaves work that another thread has made needless.
    fn catch_up(&self, team: &Team) -> Result<(), Break> {
        if team.is_done() {
            return Err(Break::Stopped);
        }
        let table = &self.worker.search.costs;
        let is_proved = |&at: &usize| table.get(&self.path[at].key).is_some_and(Costs::is_proved);
        (1..self.path.len()).find(is_proved).map_or(Ok(()), |at| Err(Break::Overtaken(at)))
    }
}

/// The place of the branch that is cheapest to make good, and the cost of the next cheapest.
/// One that another thread has taken comes last.
fn cheapest(branches: &[Branch], is_taken: impl Fn(usize) -> bool) -> (usize, f32) {
    let (mut best, mut least, mut next) = (0, f32::INFINITY, f32::INFINITY);
    for (at, &Branch { cell, costs, .. }) in branches.iter().enumerate() {
        if costs.success < next && !is_taken(cell) {
            next = least.max(costs.success);
            if costs.success < least {
                (best, least) = (at, costs.success);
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
