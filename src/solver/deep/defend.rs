//! The rival's turn, in which every move must be beaten.

use super::costs::{self, DISAPPOINTMENT, Tuning};
use super::known::Finding;
use super::plan::{Case, Id, Plan, Reply};
use super::plane;
use super::search::{Choice, HOPELESS};
use super::state::Unproved::{self, Costs};
use super::state::{Beaten, Search};
use crate::evaluator::board::Point;
use crate::evaluator::network::Accumulator;
use crate::evaluator::vcf;
use crate::solver::question::Method;

/// The proofs that are imitated for one move before it is searched.
const MOST_MODELS: usize = 6;

impl<const N: usize> Search<'_, N> {
    /// The rival is to move. `accumulator` is from before the last move.
    pub fn defend(&mut self, accumulator: &Accumulator, limit: f32) -> Result<Id, Unproved> {
        self.visit()?;
        let known = self.known();
        if let Some(Finding::Costs(cost)) = known.filter(|known| known.reaches(limit)) {
            return Err(Costs(cost));
        }
        if let Some(Finding::Proved(Reply { next, .. })) = known
            && self.store.fits(next, self.stones())
        {
            return Ok(next);
        }
        let nodes = self.nodes;
        let found = self.beat_every_move(accumulator, limit, known.is_none());
        let found = found.map_err(|unproved| match unproved {
            Costs(cost) => Costs(cost + DISAPPOINTMENT * (self.nodes - nodes) as f32),
            stopped => stopped,
        });
        self.note_outcome(found.map(|id| Reply::new(0, id)), nodes);
        found
    }

    fn beat_every_move(
        &mut self,
        accumulator: &Accumulator,
        limit: f32,
        is_new: bool,
    ) -> Result<Id, Unproved> {
        let own = self.board.threats(self.hero);
        let theirs = self.board.threats(self.rival());
        if theirs.five.is_some() || self.stones().allow_five() {
            return Err(HOPELESS);
        }
        let accumulator = &self.accumulator(accumulator);
        let mut beaten = Beaten::default();
        if let Some(five) = own.five {
            if self.is_legal(five) {
                beaten.add(five, self.after(five, |next| next.attack(accumulator, limit))?);
            }
            return Ok(self.conclude(self.five(five), &beaten));
        }
        let is_quiet = own.fork.is_none();
        let mut wins_by_fours =
            || theirs.has_four && vcf::winning_chain(&mut self.board, &mut self.nodes).is_some();
        let cannot_threaten =
            self.method == Method::Vcf || self.method == Method::Vct && !own.has_four;
        if cannot_threaten || theirs.fork.is_some() || is_new && wins_by_fours() {
            return Err(HOPELESS);
        }
        let hidden = self.network.hidden(accumulator, self.rival());
        let cost =
            costs::of_rivals_turn(-self.network.judge(&hidden).value, self.rival_fours(), is_quiet);
        if is_new && cost >= limit {
            return Err(Costs(cost));
        }
        let moves_per_pass = Tuning::of(self.method).moves_per_pass;
        let pass = match own.fork {
            // The pass is sure to lose, so the likely defences go first.
            Some(fork) => {
                let mut points = Vec::new();
                self.board.candidates(Some(fork), &mut points);
                self.beat_all(&points, None, &mut beaten, accumulator, limit)?;
                self.after_pass(|next| next.win_like(None, None)).ok_or(HOPELESS)?
            }
            None => {
                match self.after_pass(|next| next.attack(accumulator, limit / moves_per_pass)) {
                    Err(Costs(cost)) => {
                        return Err(Costs((cost * moves_per_pass).max(limit)));
                    }
                    found => found?,
                }
            }
        };
        self.finish(pass, beaten, accumulator, limit)
    }

    /// Beats the rest of the moves in the zone of `pass`.
    fn finish(
        &mut self,
        pass: Reply,
        mut beaten: Beaten<N>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<Id, Unproved> {
        let rest = self.unbeaten(pass, &beaten);
        if !rest.is_empty() {
            self.beat_all(&rest, Some(pass), &mut beaten, accumulator, limit)?;
        }
        Ok(self.conclude(pass, &beaten))
    }

    /// The dearest first, since one that holds makes the others needless.
    fn beat_all(
        &mut self,
        points: &[Point],
        pass: Option<Reply>,
        beaten: &mut Beaten<N>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<(), Unproved> {
        let hidden = self.network.hidden(accumulator, self.rival());
        let cost = costs::of_heros_turn(-self.network.judge(&hidden).value, self.rival_fours());
        let mirrors = self.mirrors();
        let mut unlike = points.to_vec();
        self.drop_images(&mut unlike, &mirrors);
        let is_four = |point| self.board.summary(point).makes_four(self.rival());
        let mut choices = self
            .choices(&hidden, &unlike, |point, lag| costs::of_defence(cost, lag, is_four(point)));
        choices.iter_mut().for_each(|choice| self.recall(choice));
        // Those that are proved already come before all, to serve as models.
        let rank = |choice: &Choice| if choice.cost == 0.0 { f32::INFINITY } else { choice.cost };
        choices.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        while !choices.is_empty() {
            if self.team.is_some() {
                choices.iter_mut().for_each(|choice| self.recall(choice));
            }
            // Threads stay together on the first, so as not to build on a move that it refutes. They
            // divide the rest, and go into one together only when no other is left.
            let untaken = choices
                .iter()
                .rposition(|choice| beaten.cases.is_empty() || !self.is_taken(choice.point));
            let mut choice = choices.remove(untaken.unwrap_or(choices.len() - 1));
            choice.is_new &= untaken.is_some();
            let others: f32 = choices.iter().map(|choice| choice.cost).sum();
            if others + choice.cost >= limit {
                return Err(Costs(others + choice.cost));
            }
            let is_first = self.settled.is_none();
            if is_first {
                self.settled = self.tally(beaten.cases.len(), choices.len() + 1);
            }
            let share = (limit - others).max(choice.cost * 1.01);
            let found = self.beat(&choice, pass, beaten, accumulator, share);
            self.settled = self.settled.filter(|_| !is_first);
            let win = match found {
                // The others may have been beaten meanwhile, which leaves more for this one.
                Err(Costs(cost)) if self.team.is_some() && cost.is_finite() => {
                    choices.iter_mut().for_each(|choice| self.recall(choice));
                    let left: f32 = choices.iter().map(|choice| choice.cost).sum();
                    if left >= others || left + cost >= limit {
                        return Err(Costs((left + cost).max(limit)));
                    }
                    choices.push(Choice { cost, is_new: false, ..choice });
                    continue;
                }
                Err(Costs(cost)) => return Err(Costs((others + cost).max(limit))),
                found => found?,
            };
            beaten.add(choice.point, win);
            for &mirror in &mirrors {
                let image = mirror.point(self.game, choice.point);
                if points.contains(&image) && !plane::has(&beaten.cells, image) {
                    beaten.add(image, self.after(image, |next| next.image(win, mirror)));
                }
            }
        }
        Ok(())
    }

    /// Gives a move of the rival the cost that is known for it.
    fn recall(&self, choice: &mut Choice) {
        match self.known_after(choice.point) {
            Some(Finding::Costs(cost)) => (choice.cost, choice.is_new) = (cost, false),
            Some(Finding::Proved(_)) => choice.cost = 0.0,
            None => {}
        }
    }

    /// Tries the ways in which the pass and other moves were beaten, before it searches.
    fn beat(
        &mut self,
        choice: &Choice,
        pass: Option<Reply>,
        beaten: &Beaten<N>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<Reply, Unproved> {
        let is_proved = choice.cost == 0.0;
        if !is_proved && let Some(reply) = self.reply_at_hand(choice.point, None, beaten) {
            return Ok(reply);
        }
        let mut models = Vec::new();
        let mut interrupted = None;
        if choice.is_new && !is_proved {
            if self.board.summary(choice.point).makes_four(self.rival()) {
                // After the four and its block, the same defences meet the same replies.
                let sketch = |pass| {
                    let cases =
                        [Case::new(0, pass)].into_iter().chain(beaten.cases.iter().copied());
                    self.store.intern(Plan::Sketch(cases.collect()))
                };
                let latest = beaten.replies.last().map(|reply| Reply::new(reply.point(), Id::NONE));
                interrupted = pass.or(latest).map(sketch);
                models.push(pass);
            } else {
                models.extend(pass.map(Some));
                for &reply in beaten.replies.iter().rev() {
                    let is_other = |model: &Option<Reply>| {
                        model.is_none_or(|model| model.point() != reply.point())
                    };
                    if models.len() < MOST_MODELS && models.iter().all(is_other) {
                        models.push(Some(reply));
                    }
                }
            }
        }
        self.enter(choice.point, |next| {
            let nodes = next.nodes;
            let alike = models.drain(..).find_map(|model| next.win_like(model, interrupted));
            alike.inspect(|&reply| next.note(Finding::Proved(reply), nodes));
            alike.map_or_else(|| next.attack(accumulator, limit), Ok)
        })
    }
}
