//! The hero's turn, in which the cheapest move is searched.

use super::costs::{self, Force, PERSISTENCE, PERSISTENCE_IN_A_PROOF, Pace, Tuning};
use super::known::Finding;
use super::plan::{Id, Reply};
use super::plane;
use super::search::{Choice, HOPELESS};
use super::state::Search;
use super::state::Unproved::{self, Costs};
use crate::evaluator::board::{Point, Threats};
use crate::evaluator::network::{Accumulator, Hidden};
use crate::solver::question::Method;

/// Longer lines are given up, which bounds the stack.
const LONGEST_LINE: usize = 100;

impl<const N: usize> Search<'_, N> {
    /// The hero is to move. `accumulator` is from before the last move.
    pub fn attack(&mut self, accumulator: &Accumulator, limit: f32) -> Result<Reply, Unproved> {
        self.visit()?;
        let known = self.known();
        self.needs_search(known, limit)?;
        if let Some(Finding::Proved(reply)) = known
            && self.store.wins_by(reply, self.stones())
        {
            return Ok(self.reply(reply.point(), reply.next));
        }
        let own = self.board.threats(self.hero);
        let theirs = self.board.threats(self.rival());
        let is_open = matches!(known, Some(Finding::Costs(_) | Finding::Rehearsed));
        let may_be_quick =
            own.five.is_some() || theirs.five.is_none() && (own.has_four || known.is_some());
        if !is_open
            && may_be_quick
            && let Some(win) = self.win_like(None, None)
        {
            return Ok(win);
        }
        if theirs.two_fives || self.line.len() > LONGEST_LINE {
            return Err(HOPELESS);
        }
        let nodes = self.nodes;
        let accumulator = &self.accumulator(accumulator);
        let found = match theirs.five {
            Some(block) if self.is_legal(block) => self.try_move(block, accumulator, [limit; 2]),
            Some(_) => Err(HOPELESS),
            None => {
                let hidden = self.network.hidden(accumulator, self.hero);
                let cost =
                    costs::of_heros_turn(self.network.judge(&hidden).value, self.rival_fours());
                match !is_open && cost >= limit {
                    true => Err(Costs(cost)),
                    false => {
                        let mut choices = self.attacks(&hidden, theirs, cost);
                        // A proof keeps to its move by what the others really cost, and not by the guesses.
                        if !self.is_rehearsal {
                            choices.iter_mut().for_each(|choice| self.recall_attack(choice));
                        }
                        self.cheapest_move(choices, accumulator, limit)
                    }
                }
            }
        };
        self.note_outcome(found, nodes);
        found
    }

    /// `limits` are for the rehearsal and for the proof.
    fn try_move(
        &mut self,
        point: Point,
        accumulator: &Accumulator,
        limits: [f32; 2],
    ) -> Result<Reply, Unproved> {
        let next = self.after_rehearsal(|search| {
            search.within_deadline(point, accumulator, limits[usize::from(!search.is_rehearsal)])
        })?;
        Ok(self.reply(point, next))
    }

    /// A move may have a great many defences that are each cheap, so that its cost never reaches
    /// `limit`. Its search is therefore broken off now and then, to give the other moves a turn.
    fn within_deadline(
        &mut self,
        point: Point,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<Id, Unproved> {
        let pace = if self.is_rehearsal { Pace::REHEARSAL } else { Pace::PROOF };
        let spent = self.store.spent(self.key(self.board.hash_after(point))) as f32;
        let (start, outer) = (self.nodes, self.deadline);
        let own = start.saturating_add(pace.next_stretch(limit, spent));
        self.deadline = outer.min(own);
        let found = self.enter(point, |next| next.defend(accumulator, limit));
        self.deadline = outer;
        match found {
            Err(Unproved::Overdue) if own <= outer => {
                let cost = pace.cost_when_overdue(spent + (self.nodes - start) as f32);
                self.after(point, |next| next.note(Finding::Costs(cost), next.nodes));
                Err(Costs(cost))
            }
            found => found,
        }
    }

    fn attacks(&self, hidden: &Hidden, theirs: Threats, cost: f32) -> Vec<Choice> {
        let mut points = Vec::with_capacity(128);
        self.board.candidates(theirs.fork, &mut points);
        let force = |point| match self.board.summary(point) {
            lines if lines.makes_four(self.hero) => Force::Four,
            lines if lines.makes_open_three(self.hero) => Force::OpenThree,
            _ => Force::Quiet,
        };
        if self.method == Method::Vcf {
            points.retain(|&point| force(point) == Force::Four);
        }
        self.drop_images(&mut points, &self.mirrors());
        let tuning = Tuning::of(self.method);
        let mut choices =
            self.choices(hidden, &points, |point, lag| tuning.of_attack(cost, lag, force(point)));
        if let Some(blocks) = self.outer_blocks().filter(|_| self.method == Method::Full) {
            for choice in choices.iter_mut().filter(|choice| plane::has(&blocks, choice.point)) {
                (choice.cost, choice.lag) = (tuning.of_attack(cost, 0.0, force(choice.point)), 0.0);
            }
        }
        choices
    }

    fn cheapest_move(
        &mut self,
        mut choices: Vec<Choice>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<Reply, Unproved> {
        loop {
            let (best, least, next) = two_least(&choices);
            if least >= limit {
                return Err(Costs(least));
            }
            let choice = &mut choices[best];
            if choice.is_new {
                self.recall_attack(choice);
                if choice.cost > least {
                    continue;
                }
            }
            let penalty = Tuning::of(self.method).penalty(choice.lag);
            let shares = [PERSISTENCE, PERSISTENCE_IN_A_PROOF]
                .map(|persistence| limit.min(next * persistence).max(least * 1.01));
            match self.try_move(choice.point, accumulator, shares.map(|share| share / penalty)) {
                Err(Costs(cost)) => choice.cost = (cost * penalty).max(shares[0]),
                found => return found,
            }
        }
    }

    /// Gives a move of the hero the cost that is known for it.
    fn recall_attack(&self, choice: &mut Choice) {
        choice.is_new = false;
        match self.known_after(choice.point) {
            Some(Finding::Costs(cost)) => {
                choice.cost = cost * Tuning::of(self.method).penalty(choice.lag)
            }
            Some(Finding::Rehearsed | Finding::Proved(_)) => choice.cost = 0.0,
            None => {}
        }
    }
}

/// The place of the least cost, that cost, and the next that is not 0. A search needs a limit above that.
fn two_least(choices: &[Choice]) -> (usize, f32, f32) {
    let (mut best, mut least, mut next) = (0, f32::INFINITY, f32::INFINITY);
    for (at, &Choice { cost, .. }) in choices.iter().enumerate() {
        if cost < least {
            (best, least, next) = (at, cost, least);
        } else if cost < next && cost > 0.0 {
            next = cost;
        }
    }
    (best, least, next)
}
