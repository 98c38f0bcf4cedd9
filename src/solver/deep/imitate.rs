//! Proving a position the way that a similar one was proved, or by a chain of fours.
//!
//! The model only suggests the hero's moves. Every step is proved afresh on this board, until a
//! part of the model fits it as it is. No network runs, so this is much quicker than searching.

use super::known::Finding;
use super::plan::{Id, Reply};
use super::state::{Beaten, Search};
use crate::evaluator::board::Point;
use crate::evaluator::vcf;
use crate::solver::question::Method;

/// An imitation is given up after so many positions, and so many more for each turn of its model.
const LEAST_PATIENCE: u64 = 200;
const PATIENCE_PER_TURN: u64 = 6;
const MOST_PATIENCE: u64 = 20_000;

impl<const N: usize> Search<'_, N> {
    /// The hero is to move. If it must first block a four, it goes on like plan `interrupted`.
    pub fn win_like(&mut self, model: Option<Reply>, interrupted: Option<Id>) -> Option<Reply> {
        self.allow_for([model.map(|reply| reply.next), interrupted]);
        self.imitate_hero(model, interrupted)
    }

    /// The rival is to move.
    pub fn lose_like(&mut self, model: Id) -> Option<Id> {
        self.allow_for([Some(model), None]);
        Some(model)
            .filter(|&id| self.store.fits(id, self.stones()) && self.allows(id))
            .or_else(|| self.imitate_rival(Some(model)))
    }

    fn allow_for(&mut self, models: [Option<Id>; 2]) {
        let turns: u64 =
            models.into_iter().flatten().map(|id| u64::from(self.store.size(id))).sum();
        self.patience =
            self.nodes + (LEAST_PATIENCE + PATIENCE_PER_TURN * turns).min(MOST_PATIENCE);
    }

    fn imitate_hero(&mut self, model: Option<Reply>, interrupted: Option<Id>) -> Option<Reply> {
        self.nodes += 1;
        let own = self.board.threats(self.hero);
        if let Some(five) = own.five {
            return Some(self.five(five));
        }
        let theirs = self.board.threats(self.rival());
        if theirs.two_fives || self.nodes > self.patience {
            return None;
        }
        let like = |point| model.filter(|reply| reply.point() == point).map(|reply| reply.next);
        if let Some(block) = theirs.five {
            return self.play_like(block, like(block).or(interrupted));
        }
        if let Some(reply) = own.fork.and_then(|fork| self.play_like(fork, like(fork))) {
            return Some(reply);
        }
        let model = self.known().and_then(Finding::proof).or(model);
        let imitated = model.filter(|reply| reply.next.place().is_ok());
        imitated.and_then(|reply| self.play_like(reply.point(), Some(reply.next))).or_else(|| {
            let has_chain = own.has_four && own.fork.is_none();
            let chain = has_chain.then(|| vcf::winning_chain(&mut self.board, &mut self.nodes));
            self.play_like(chain??.0, None)
        })
    }

    fn play_like(&mut self, point: Point, model: Option<Id>) -> Option<Reply> {
        if !self.is_legal(point) {
            return None;
        }
        let fitting =
            model.filter(|&id| self.store.fits_after(point, id, self.stones()) && self.allows(id));
        let next = fitting.or_else(|| self.after(point, |next| next.imitate_rival(model)))?;
        Some(self.reply(point, next))
    }

    fn imitate_rival(&mut self, model: Option<Id>) -> Option<Id> {
        let nodes = self.nodes;
        self.nodes += 1;
        let own = self.board.threats(self.hero);
        let theirs = self.board.threats(self.rival());
        let is_four = own.five.is_some();
        // Where the model made a threat and this board has none, the likeness has ended.
        let goes_on = self.method != Method::Vcf
            && (own.fork.is_some() || model.is_some_and(|id| self.is_quiet(id)));
        if theirs.five.is_some()
            || self.stones().allow_five()
            || !is_four && (theirs.fork.is_some() || !goes_on)
        {
            return None;
        }
        if !is_four
            && let Some(Finding::Proved(Reply { next, .. })) = self.known()
            && self.store.fits(next, self.stones())
        {
            return Some(next);
        }
        let store = self.store;
        let reply_to = |point| store.reply(model?, point);
        let pass = match own.five {
            Some(five) => self.five(five),
            None => self.after_pass(|next| next.imitate_hero(reply_to(0), None))?,
        };
        let mut points = self.unbeaten(pass, &Beaten::default());
        if model.is_some() && points.len() > 1 {
            // The hardest first, since they are the likeliest to fail.
            points.sort_by_cached_key(|&point| {
                !reply_to(point).map_or(0, |reply| store.size(reply.next))
            });
        }
        let mut beaten = Beaten::default();
        for point in points {
            let like = reply_to(point);
            let at_hand = self.reply_at_hand(point, like, &beaten);
            let reply =
                at_hand.or_else(|| self.after(point, |next| next.imitate_hero(like, model)))?;
            beaten.add(point, reply);
        }
        let id = self.conclude(pass, &beaten);
        if !is_four {
            self.note(Finding::Proved(Reply::new(0, id)), nodes);
        }
        Some(id)
    }

    /// Whether it takes the hero more than a fork to punish a pass in plan `id`.
    fn is_quiet(&self, id: Id) -> bool {
        self.store.reply(id, 0).is_some_and(|pass| self.store.size(pass.next) > 1)
    }
}
