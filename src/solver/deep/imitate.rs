//! Proving a position the way that a similar one was proved, or by a chain of fours.
//!
//! The model only suggests the hero's moves. Every step is proved afresh on this board, until a
//! part of the model fits it as it is. No network runs, so this is much quicker than searching.

use super::plane;
use super::state::{Beaten, Loss, Search, Win};
use super::store::{Id, Known, Reply};
use crate::evaluator::board::Point;
use crate::evaluator::vcf;
use crate::solver::question::Method;

impl<const N: usize> Search<'_, N> {
    /// The hero is to move. If it must first block a four, it goes on like lemma `interrupted`.
    pub fn win_like(&mut self, model: Option<Reply>, interrupted: Option<Id>) -> Option<Win<N>> {
        self.allow_for([model.and_then(|reply| reply.lemma), interrupted]);
        self.imitate_hero(model, interrupted)
    }

    /// The rival is to move.
    pub fn lose_like(&mut self, model: Option<Id>) -> Option<Loss<N>> {
        self.allow_for([model, None]);
        self.imitate_rival(model)
    }

    fn allow_for(&mut self, models: [Option<Id>; 2]) {
        let sizes = models.into_iter().map(|model| u64::from(self.store.size(model)));
        self.patience = self.nodes + (200 + 6 * sizes.sum::<u64>()).min(20_000);
    }

    fn imitate_hero(&mut self, model: Option<Reply>, interrupted: Option<Id>) -> Option<Win<N>> {
        self.nodes += 1;
        let own = self.board.threats(self.hero);
        if let Some(five) = own.five {
            return Some(self.win_now(five));
        }
        let theirs = self.board.threats(self.rival());
        if theirs.two_fives || self.nodes > self.patience {
            return None;
        }
        if let Some(block) = theirs.five {
            let foreseen = model.filter(|reply| reply.point() == block);
            return self.play_like(block, foreseen.map_or(interrupted, |reply| reply.lemma));
        }
        let model = match self.known() {
            Some(Known::Proved(id)) => self.reply_towards(id),
            _ => model,
        };
        let like = |point| model.filter(|reply| reply.point() == point)?.lemma;
        own.fork
            .and_then(|fork| self.play_like(fork, like(fork)))
            .or_else(|| self.play_like(model?.point(), Some(model?.lemma?)))
            .or_else(|| {
                let has_chain = own.has_four && own.fork.is_none();
                let chain = has_chain.then(|| vcf::winning_chain(&mut self.board, &mut self.nodes));
                self.play_like(chain??.0, None)
            })
    }

    fn play_like(&mut self, point: Point, model: Option<Id>) -> Option<Win<N>> {
        if !self.is_legal(point) {
            return None;
        }
        let stones = [self.stones[0] | plane::only(point), self.stones[1]];
        let fitting = model.and_then(|id| Some((id, self.store.fit(id, stones)?)));
        let loss = fitting.or_else(|| self.after(Some(point), |next| next.imitate_rival(model)))?;
        Some(self.win_by(point, loss))
    }

    fn imitate_rival(&mut self, model: Option<Id>) -> Option<Loss<N>> {
        self.nodes += 1;
        let own = self.board.threats(self.hero);
        let theirs = self.board.threats(self.rival());
        let is_four = own.five.is_some();
        let goes_on = match self.method {
            Method::Vcf => false,
            Method::Vct => own.fork.is_some(),
            // Where the model made a threat and this board has none, the likeness has ended.
            Method::Full => own.fork.is_some() || model.is_some_and(|id| self.is_quiet(id)),
        };
        if theirs.five.is_some() || !is_four && (theirs.fork.is_some() || !goes_on) {
            return None;
        }
        if !is_four && let Some(loss) = self.recall_loss() {
            return Some(loss);
        }
        let pass = model.map(|id| self.store.pass(id));
        let pass = self.after(None, |next| next.imitate_hero(pass, None))?;
        let mut points = self.unbeaten(&pass, &Beaten::NONE);
        if let Some(id) = model.filter(|_| points.len() > 1) {
            // The hardest first, since they are the likeliest to fail.
            points.sort_by_cached_key(|&point| !self.store.size(self.store.reply(id, point).lemma));
        }
        let mut beaten = Beaten::NONE;
        for point in points {
            let reply = model.map(|id| self.store.reply(id, point));
            beaten.add(point, &self.after(Some(point), |next| next.imitate_hero(reply, model))?);
        }
        let loss = self.conclude(&pass, &beaten)?;
        self.remember(Some(loss.0).filter(|_| !is_four));
        Some(loss)
    }

    /// Whether it takes the hero more than a fork to punish a pass in lemma `id`.
    fn is_quiet(&self, id: Id) -> bool {
        self.store.size(self.store.pass(id).lemma) > 1
    }

    pub fn recall_loss(&self) -> Option<Loss<N>> {
        let Known::Proved(id) = self.known()? else { return None };
        Some((id, self.store.fit(id, self.stones)?))
    }
}
