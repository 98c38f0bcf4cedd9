//! The rival's turn, in which every move must be beaten.

use super::costs::{self, DISAPPOINTMENT, LIKELY_LAG, Tuning};
use super::known::Finding;
use super::mirror::Mirror;
use super::plan::{Case, Id, Plan, Reply};
use super::plane;
use super::search::{Choice, HOPELESS};
use super::state::Unproved::{self, Costs, Rehearsed};
use super::state::{Beaten, Search};
use crate::evaluator::board::Point;
use crate::evaluator::network::Accumulator;
use crate::evaluator::vcf;
use crate::solver::question::Method;

/// The proofs that are imitated for one move before it is searched.
const MOST_MODELS: usize = 6;

/// Which of the rival's moves are searched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Breadth {
    /// The likely ones, and those that have given trouble before.
    Likely,
    /// All, unless one is only rehearsed, after which no proof can come of the rest.
    WhileProved,
    /// All, and each may cost the whole limit.
    All,
}

impl<const N: usize> Search<'_, N> {
    /// The rival is to move. `accumulator` is from before the last move.
    pub fn defend(&mut self, accumulator: &Accumulator, limit: f32) -> Result<Id, Unproved> {
        self.visit()?;
        let known = self.known();
        self.needs_search(known, limit)?;
        if let Some(Finding::Proved(Reply { next, .. })) = known
            && self.store.fits(next, self.stones())
        {
            return Ok(next);
        }
        let nodes = self.nodes;
        let found = self.beat_every_move(accumulator, limit, known.is_none());
        let found = found.map_err(|unproved| match unproved {
            Costs(cost) if self.is_rehearsal => {
                Costs(cost + DISAPPOINTMENT * (self.nodes - nodes) as f32)
            }
            other => other,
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
        let candidates = |search: &Self| {
            let mut points = Vec::new();
            search.board.candidates(own.fork, &mut points);
            points
        };
        let pass = if is_quiet {
            let times =
                if self.is_rehearsal { Tuning::of(self.method).moves_per_pass } else { 1.0 };
            match self.after_pass(|next| next.attack(accumulator, limit / times)) {
                Err(Costs(cost)) => return Err(Costs((cost * times).max(limit))),
                Err(Rehearsed) => {
                    let points = candidates(self);
                    self.beat_all(&points, None, Breadth::Likely, &mut beaten, accumulator, limit)?;
                    return Err(Rehearsed);
                }
                found => found?,
            }
        } else {
            // The pass is sure to lose, so the likely defences go first.
            let points = candidates(self);
            self.beat_all(&points, None, Breadth::WhileProved, &mut beaten, accumulator, limit)?;
            self.after_pass(|next| next.win_like(None, None)).ok_or(HOPELESS)?
        };
        let rest = self.unbeaten(pass, &beaten);
        if !rest.is_empty() {
            let is_threat = self.store.method(pass.next) == Method::Vcf;
            let breadth = if is_threat { Breadth::WhileProved } else { Breadth::Likely };
            self.beat_all(&rest, Some(pass), breadth, &mut beaten, accumulator, limit)?;
        }
        Ok(self.conclude(pass, &beaten))
    }

    /// `breadth` is for a rehearsal. A proof rehearses every move before it proves any, so that it
    /// meets an unlikely defence that holds as soon as it can.
    fn beat_all(
        &mut self,
        points: &[Point],
        pass: Option<Reply>,
        breadth: Breadth,
        beaten: &mut Beaten<N>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<(), Unproved> {
        if self.is_rehearsal {
            return self.beat_in_turn(points, pass, breadth, beaten, accumulator, limit);
        }
        self.after_rehearsal(|search| {
            let open = points.iter().copied().filter(|&point| !plane::has(&beaten.cells, point));
            search.beat_in_turn(
                &Vec::from_iter(open),
                pass,
                Breadth::All,
                beaten,
                accumulator,
                limit,
            )
        })
    }

    /// The dearest first, since one that holds makes the others needless.
    fn beat_in_turn(
        &mut self,
        points: &[Point],
        pass: Option<Reply>,
        mut breadth: Breadth,
        beaten: &mut Beaten<N>,
        accumulator: &Accumulator,
        limit: f32,
    ) -> Result<(), Unproved> {
        let mirrors = self.mirrors();
        let mut choices = self.defences(points, &mirrors, accumulator);
        let is_first = |&point: &Point| self.is_first_image(point, &beaten.cells, &mirrors);
        let mut done = plane::points(beaten.cells).filter(is_first).count();
        let all = done + choices.len();
        let mut has_begun = done > 0;
        // What the moves that are left out would cost, and whether a proof is lacking.
        let (mut left_out, mut is_partial) = (0.0, false);
        loop {
            if breadth == Breadth::Likely {
                let is_unlikely = |choice: &mut Choice| {
                    choice.is_new && choice.cost > 0.0 && choice.lag >= LIKELY_LAG
                };
                for choice in choices.extract_if(.., is_unlikely) {
                    (left_out, is_partial) = (left_out + choice.cost, true);
                }
            }
            if choices.is_empty() {
                return if is_partial { Err(Rehearsed) } else { Ok(()) };
            }
            if self.team.is_some() {
                choices.iter_mut().for_each(|choice| self.recall_defence(choice));
            }
            // Threads stay together on the first, so as not to build on a move that it refutes. They
            // divide the rest, and go into one together only when no other is left.
            let untaken =
                choices.iter().rposition(|choice| !has_begun || !self.is_taken(choice.point));
            let mut choice = choices.remove(untaken.unwrap_or(choices.len() - 1));
            choice.is_new &= untaken.is_some();
            let sum = |choices: &[Choice]| match breadth {
                Breadth::All => 0.0,
                _ => left_out + choices.iter().map(|choice| choice.cost).sum::<f32>(),
            };
            let others = sum(&choices);
            if others + choice.cost >= limit {
                return Err(Costs(others + choice.cost));
            }
            let is_first = self.settled.is_none();
            if is_first {
                self.settled = self.tally(done, all - done);
            }
            let share = (limit - others).max(choice.cost * 1.01);
            let found = self.beat(&choice, pass, beaten, accumulator, share);
            self.settled = self.settled.filter(|_| !is_first);
            match found {
                Ok(win) => {
                    done += 1;
                    beaten.add(choice.point, win);
                    for &mirror in &mirrors {
                        let image = mirror.point(self.game, choice.point);
                        if points.contains(&image) && !plane::has(&beaten.cells, image) {
                            beaten.add(image, self.after(image, |next| next.image(win, mirror)));
                        }
                    }
                }
                Err(Rehearsed) => {
                    is_partial = true;
                    breadth = if breadth == Breadth::All { breadth } else { Breadth::Likely };
                }
                // Other threads may have beaten some meanwhile, which leaves more for this one.
                Err(Costs(cost)) => {
                    if self.team.is_some() {
                        choices.iter_mut().for_each(|choice| self.recall_defence(choice));
                    }
                    let left = sum(&choices);
                    if left >= others || left + cost >= limit {
                        return Err(Costs((left + cost).max(limit)));
                    }
                    choices.push(Choice { cost, is_new: false, ..choice });
                    continue;
                }
                Err(stopped) => return Err(stopped),
            }
            has_begun = true;
        }
    }

    /// One of each set of mirror images among `points`, the last to be searched first.
    fn defences(
        &self,
        points: &[Point],
        mirrors: &[Mirror],
        accumulator: &Accumulator,
    ) -> Vec<Choice> {
        let hidden = self.network.hidden(accumulator, self.rival());
        let cost = costs::of_heros_turn(-self.network.judge(&hidden).value, self.rival_fours());
        let mut unlike = points.to_vec();
        self.drop_images(&mut unlike, mirrors);
        let is_four = |point| self.board.summary(point).makes_four(self.rival());
        let mut choices = self
            .choices(&hidden, &unlike, |point, lag| costs::of_defence(cost, lag, is_four(point)));
        choices.iter_mut().for_each(|choice| self.recall_defence(choice));
        // Those that are proved already come before all, to serve as models.
        let rank = |choice: &Choice| if choice.cost == 0.0 { f32::INFINITY } else { choice.cost };
        choices.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        choices
    }

    /// Gives a move of the rival the cost that is known for it.
    fn recall_defence(&self, choice: &mut Choice) {
        match self.known_after(choice.point) {
            Some(Finding::Costs(cost)) => (choice.cost, choice.is_new) = (cost, false),
            Some(Finding::Rehearsed) if self.is_rehearsal => choice.cost = 0.0,
            Some(Finding::Proved(_)) => choice.cost = 0.0,
            Some(Finding::Rehearsed) | None => {}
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
