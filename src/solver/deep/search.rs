//! A depth-first search for the cheapest proof.
//!
//! Each open position has a cost: a guess of the work that its proof will take. The network makes
//! the first guess. The hero's turn then costs as much as its cheapest move, and the rival's as
//! all its moves together. A search stays in a position until the cost reaches its limit. Costs
//! only steer, and an infinite one means no more than that this search gives up.

use super::costs::{self, DISAPPOINTMENT, Force, MOVES_PER_PASS, PERSISTENCE};
use super::state::{Beaten, Loss, Search, Win};
use super::store::{Case, Id, Known, Reply};
use crate::evaluator::board::{Point, Threats};
use crate::evaluator::network::{self, Accumulator, Hidden};
use crate::evaluator::vcf;
use crate::search::Stopped;
use crate::solver::question::Method;

/// Longer lines are given up, which bounds the stack.
const LONGEST_LINE: usize = 100;
/// The proofs that are imitated for one move before it is searched.
const MOST_MODELS: usize = 3;

/// Why a search returns without a proof.
#[derive(Clone, Copy)]
pub enum Unproved {
    Costs(f32),
    Stopped,
}

use Unproved::Costs;
const HOPELESS: Unproved = Costs(f32::INFINITY);

impl From<Stopped> for Unproved {
    fn from(Stopped: Stopped) -> Unproved {
        Unproved::Stopped
    }
}

struct Choice {
    point: Point,
    cost: f32,
    /// How much less the network likes it than its favourite, as a logarithm.
    lag: f32,
    is_new: bool,
}

impl<const N: usize> Search<'_, N> {
    /// The hero is to move. `accumulator` is from before the last move.
    pub fn attack(&mut self, accumulator: &Accumulator, limit: f32) -> Result<Win<N>, Unproved> {
        self.visit()?;
        let known = self.known();
        if let Some(Known::Open { cost, .. }) = known.filter(|known| known.reaches(limit)) {
            return Err(Costs(cost));
        }
        let own = self.board.threats(self.hero);
        let theirs = self.board.threats(self.rival());
        let is_open = matches!(known, Some(Known::Open { .. }));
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
            Some(block) if self.is_legal(block) => self.try_move(block, accumulator, limit),
            Some(_) => Err(HOPELESS),
            None => {
                let hidden = network::hidden(self.network, accumulator, self.hero);
                let cost = costs::of_heros_turn(self.network.value(&hidden), self.rival_fours());
                match !is_open && cost >= limit {
                    true => Err(Costs(cost)),
                    false => {
                        self.cheapest_move(self.attacks(&hidden, theirs, cost), accumulator, limit)
                    }
                }
            }
        };
        self.note(found.as_ref().map(|win| win.reply.lemma), nodes);
        found
    }

    fn try_move(
        &mut self,
        point: Point,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<Win<N>, Unproved> {
        let loss = self.after(Some(point), |next| next.defend(accumulator, limit))?;
        Ok(self.win_by(point, loss))
    }

    fn attacks(&self, hidden: &Hidden, theirs: Threats, cost: f32) -> Vec<Choice> {
        let mut points = Vec::with_capacity(128);
        match theirs.fork {
            Some(fork) => self.board.defences(fork, &mut points),
            None => self.board.near_points(&mut points),
        }
        let force = |point| match self.board.summary(point) {
            lines if lines.makes_four(self.hero) => Force::Four,
            lines if lines.makes_open_three(self.hero) => Force::OpenThree,
            _ => Force::Quiet,
        };
        let is_allowed = |point| match self.method {
            Method::Vcf => force(point) == Force::Four,
            Method::Vct => force(point) != Force::Quiet,
            Method::Full => true,
        };
        points.retain(|&point| self.is_legal(point) && is_allowed(point));
        self.drop_images(&mut points, &self.mirrors());
        self.choices(hidden, &points, |point, lag| costs::of_attack(cost, lag, force(point)))
    }

    fn cheapest_move(
        &mut self,
        mut choices: Vec<Choice>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<Win<N>, Unproved> {
        let penalty = |choice: &Choice| costs::penalty(choice.lag);
        let mut costs: Vec<f32> =
            choices.iter().map(|choice| choice.cost * penalty(choice)).collect();
        loop {
            let (best, least, next) = two_least(&costs);
            if least >= limit {
                return Err(Costs(least));
            }
            let choice = &mut choices[best];
            if std::mem::take(&mut choice.is_new) {
                match self.store.known.get(&self.board.hash_after(choice.point)) {
                    Some(Known::Open { cost, .. }) => costs[best] = cost * penalty(choice),
                    Some(Known::Proved(_)) => costs[best] = 0.0,
                    None => {}
                }
                continue;
            }
            let share = limit.min(next * PERSISTENCE).max(least * 1.01);
            match self.try_move(choice.point, accumulator, share / penalty(choice)) {
                Err(Costs(cost)) => costs[best] = (cost * penalty(choice)).max(share),
                found => return found,
            }
        }
    }

    /// The rival is to move. `accumulator` is from before the last move.
    pub fn defend(&mut self, accumulator: &Accumulator, limit: f32) -> Result<Loss<N>, Unproved> {
        self.visit()?;
        let known = self.known();
        if let Some(Known::Open { cost, .. }) = known.filter(|known| known.reaches(limit)) {
            return Err(Costs(cost));
        }
        if let Some(loss) = known.and_then(|_| self.recall_loss()) {
            return Ok(loss);
        }
        let nodes = self.nodes;
        let found = self.beat_every_move(accumulator, limit, known.is_none());
        let found = found.map_err(|unproved| match unproved {
            Costs(cost) => Costs(cost + DISAPPOINTMENT * (self.nodes - nodes) as f32),
            stopped => stopped,
        });
        self.note(found.as_ref().map(|loss| Some(loss.0)), nodes);
        found
    }

    fn beat_every_move(
        &mut self,
        accumulator: &Accumulator,
        limit: f32,
        is_new: bool,
    ) -> Result<Loss<N>, Unproved> {
        let own = self.board.threats(self.hero);
        let theirs = self.board.threats(self.rival());
        if theirs.five.is_some() {
            return Err(HOPELESS);
        }
        let accumulator = &self.accumulator(accumulator);
        let mut beaten = Beaten::NONE;
        if let Some(five) = own.five {
            if self.is_legal(five) {
                beaten.add(five, &self.after(Some(five), |next| next.attack(accumulator, limit))?);
            }
            let pass = self.after(None, |next| next.win_now(five));
            return self.finish(&pass, beaten, accumulator, limit);
        }
        let is_quiet = own.fork.is_none();
        let is_allowed = self.method == Method::Full || self.method == Method::Vct && !is_quiet;
        let mut wins_by_fours =
            || theirs.has_four && vcf::winning_chain(&mut self.board, &mut self.nodes).is_some();
        if !is_allowed || theirs.fork.is_some() || is_new && wins_by_fours() {
            return Err(HOPELESS);
        }
        let hidden = network::hidden(self.network, accumulator, self.rival());
        let cost =
            costs::of_rivals_turn(-self.network.value(&hidden), self.rival_fours(), is_quiet);
        if is_new && cost >= limit {
            return Err(Costs(cost));
        }
        let pass = match own.fork {
            // The pass is sure to lose, so the likely defences go first.
            Some(fork) => {
                let mut points = Vec::new();
                self.board.defences(fork, &mut points);
                points.retain(|&point| self.is_legal(point));
                self.beat_all(&points, None, &mut beaten, accumulator, limit)?;
                self.after(None, |next| next.win_like(None, None)).ok_or(HOPELESS)?
            }
            None => match self.after(None, |next| next.attack(accumulator, limit / MOVES_PER_PASS))
            {
                Err(Costs(cost)) => return Err(Costs((cost * MOVES_PER_PASS).max(limit))),
                found => found?,
            },
        };
        self.finish(&pass, beaten, accumulator, limit)
    }

    /// Beats the rest of the moves in the zone of `pass`.
    fn finish(
        &mut self,
        pass: &Win<N>,
        mut beaten: Beaten<N>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<Loss<N>, Unproved> {
        let rest = self.unbeaten(pass, &beaten);
        if !rest.is_empty() {
            self.beat_all(&rest, Some(pass.reply), &mut beaten, accumulator, limit)?;
        }
        self.conclude(pass, &beaten).ok_or(HOPELESS)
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
        let hidden = network::hidden(self.network, accumulator, self.rival());
        let cost = costs::of_heros_turn(-self.network.value(&hidden), self.rival_fours());
        let mirrors = self.mirrors();
        let mut unlike = points.to_vec();
        self.drop_images(&mut unlike, &mirrors);
        let is_four = |point| self.board.summary(point).makes_four(self.rival());
        let mut choices = self
            .choices(&hidden, &unlike, |point, lag| costs::of_defence(cost, lag, is_four(point)));
        for choice in &mut choices {
            match self.store.known.get(&self.board.hash_after(choice.point)) {
                Some(&Known::Open { cost, .. }) => (choice.cost, choice.is_new) = (cost, false),
                Some(Known::Proved(_)) => choice.cost = 0.0,
                None => {}
            }
        }
        // Those that are proved already come before all, to serve as models.
        let rank = |choice: &Choice| if choice.cost == 0.0 { f32::INFINITY } else { choice.cost };
        choices.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        while let Some(choice) = choices.pop() {
            let others: f32 = choices.iter().map(|choice| choice.cost).sum();
            if others + choice.cost >= limit {
                return Err(Costs(others + choice.cost));
            }
            let is_first = self.settled.is_none();
            if is_first {
                self.settled = self.tally(beaten.replies().count(), choices.len() + 1);
            }
            let share = (limit - others).max(choice.cost * 1.01);
            let found = self.beat(&choice, pass, beaten, accumulator, share);
            self.settled = self.settled.filter(|_| !is_first);
            let win = match found {
                Err(Costs(cost)) => return Err(Costs((others + cost).max(limit))),
                found => found?,
            };
            beaten.add(choice.point, &win);
            for &mirror in &mirrors {
                let image = mirror.point(self.game, choice.point);
                if points.contains(&image) && !beaten.has(image) {
                    beaten.add(image, &self.image(&win, mirror));
                }
            }
        }
        Ok(())
    }

    /// Tries the ways in which the pass and other moves were beaten, before it searches.
    fn beat(
        &mut self,
        choice: &Choice,
        pass: Option<Reply>,
        beaten: &Beaten<N>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<Win<N>, Unproved> {
        let mut models = Vec::new();
        let mut interrupted = None;
        let is_proved = choice.cost == 0.0;
        if is_proved {
            models.push(None);
        } else if choice.is_new {
            let latest = beaten.replies().next();
            if self.board.summary(choice.point).makes_four(self.rival()) {
                // After the four and its block, the same defences meet the same replies.
                let sketch = |pass| {
                    let cases = beaten.cases.iter().copied();
                    self.store.add_raw(None, [Case::new(0, pass)].into_iter().chain(cases))
                };
                interrupted =
                    pass.or(latest.map(|reply| Reply::new(reply.point(), None))).map(sketch);
                models.push(pass);
            } else {
                models.extend(pass.map(Some));
                for reply in beaten.replies() {
                    let is_other = |model: &Option<Reply>| {
                        model.is_none_or(|model| model.point() != reply.point())
                    };
                    if models.len() < MOST_MODELS && models.iter().all(is_other) {
                        models.push(Some(reply));
                    }
                }
            }
        }
        self.after(Some(choice.point), |next| {
            match models.into_iter().find_map(|model| next.win_like(model, interrupted)) {
                Some(win) => {
                    next.remember(win.reply.lemma);
                    Ok(win)
                }
                None => next.attack(accumulator, limit),
            }
        })
    }

    /// Gives each of `points` the `cost` that follows from its lag.
    fn choices(
        &self,
        hidden: &Hidden,
        points: &[Point],
        cost: impl Fn(Point, f32) -> f32,
    ) -> Vec<Choice> {
        let mut logits = Vec::with_capacity(points.len());
        network::policy(self.network, hidden, &self.board, points, &mut logits);
        let top =
            logits.iter().fold(f32::MIN, |top, &(logit, _)| if logit > top { logit } else { top });
        let choice = |(logit, point)| Choice {
            point,
            cost: cost(point, top - logit),
            lag: top - logit,
            is_new: true,
        };
        logits.into_iter().map(choice).collect()
    }

    fn rival_fours(&self) -> usize {
        self.board.fours(self.rival()).count()
    }

    fn accumulator(&self, before: &Accumulator) -> Accumulator {
        match self.line.last() {
            Some(&Some(point)) => network::update(self.network, before, &self.board, point),
            _ => *before,
        }
    }

    /// Stores what a search that began at the count of `nodes` has found.
    fn note(&mut self, found: Result<Option<Id>, &Unproved>, nodes: u64) {
        match found {
            Ok(lemma) => self.remember(lemma),
            Err(&Costs(cost)) => {
                let work = (self.nodes - nodes + 1).ilog2() as u8;
                self.store.known.insert(self.board.hash, Known::Open { cost, work });
            }
            Err(Unproved::Stopped) => {}
        }
    }
}

impl Known {
    fn reaches(&self, limit: f32) -> bool {
        matches!(*self, Known::Open { cost, .. } if cost >= limit)
    }
}

/// The place of the least cost, that cost, and the next.
fn two_least(costs: &[f32]) -> (usize, f32, f32) {
    let (mut best, mut least, mut next) = (0, f32::INFINITY, f32::INFINITY);
    for (at, &cost) in costs.iter().enumerate() {
        if cost < least {
            (best, least, next) = (at, cost, least);
        } else if cost < next {
            next = cost;
        }
    }
    (best, least, next)
}
