//! Reviewing a game: a quick look at every move, and then a long one at the few that decided it.

use super::judge::{Case, Judge, Outlook};
use super::{Analyst, Comment, Verdict};
use crate::search::Limits;
use crate::solver::Value;
use crate::{Position, Side, State};

/// The share of the time that the quick look takes.
const SCAN: f64 = 0.45;
/// The moves that get a long look. Each takes three searches.
const SUSPECTS: usize = 5;
const MOST_MOMENTS: usize = 4;

/// The comments on a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// One for each move, unless the review was cancelled.
    pub comments: Vec<Comment>,
    /// The place in `comments` of the move that decided the game. If it was lost, or stands lost,
    /// that is the loser's costliest since it last stood well. Otherwise it is the last mistake.
    pub turning_point: Option<usize>,
    /// The places of the few moves that mattered most, in order. The turning point is one.
    pub moments: Vec<usize>,
    /// How X stands after each number of moves, from -1 to 1, by proof or else by estimate.
    pub scores: Vec<f32>,
}

/// A review under way, which can be put down between its steps.
#[derive(Clone, Debug)]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Reviewer {
    game: Position,
    /// Both from the end of the game backwards, since what is proved of a position helps with
    /// the one before it. There is one more outlook than comments.
    outlooks: Vec<Outlook>,
    comments: Vec<Comment>,
    /// The moves that have had their long look, and what each was found to cost.
    examined: Vec<(usize, f32)>,
    is_done: bool,
}

/// How much worse `kept` is than `had`. Where both are nearly lost, the odds still tell them apart.
fn cost(had: f32, kept: f32) -> f32 {
    let log_odds = |score: f32| score.clamp(-0.995, 0.995).atanh();
    (had - kept) / 2.0 + 0.04 * (log_odds(had) - log_odds(kept))
}

impl Reviewer {
    pub fn new(game: &Position) -> Reviewer {
        Reviewer {
            game: game.clone(),
            outlooks: Vec::new(),
            comments: Vec::new(),
            examined: Vec::new(),
            is_done: false,
        }
    }

    #[cfg(feature = "service")]
    pub fn game(&self) -> &Position {
        &self.game
    }

    fn length(&self) -> usize {
        self.game.moves().len()
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// From 0 to 1. It rises with every step.
    pub fn progress(&self) -> f64 {
        let scanned = self.outlooks.len() as f64 / (self.length() + 1) as f64;
        let examined = self.examined.len() as f64 / (SUSPECTS + 1) as f64;
        if self.is_done { 1.0 } else { SCAN * scanned + (1.0 - SCAN) * examined }
    }

    /// On the move that is made after `ply` others.
    pub fn comment(&self, ply: usize) -> Option<&Comment> {
        self.comments.get(self.length().checked_sub(ply + 1)?)
    }

    fn outlook(&self, ply: usize) -> Option<&Outlook> {
        self.outlooks.get(self.length().checked_sub(ply)?)
    }

    fn mover(&self, ply: usize) -> Side {
        self.game.turn().after(self.length() + ply)
    }

    /// How X stands after `ply` moves, and whether that is proved.
    pub fn standing(&self, ply: usize) -> Option<(f32, bool)> {
        let outlook = self.outlook(ply)?;
        Some((
            [1.0, -1.0][self.mover(ply)] * outlook.score() + 0.0,
            outlook.rating.value != Value::Unknown,
        ))
    }

    /// Looks at one more position or move. On average the steps take `limits` for each move.
    pub fn advance(&mut self, analyst: &mut Analyst, limits: &Limits) {
        // It may have come back from a page in any state.
        let is_sound = self.outlooks.len() <= self.length() + 1
            && self.comments.len() == self.outlooks.len().saturating_sub(1);
        if !is_sound || self.examined.iter().any(|&(ply, _)| ply >= self.length()) {
            *self = Reviewer::new(&self.game);
        }
        let limits = limits.or_one_second();
        if let Some(ply) = self.length().checked_sub(self.outlooks.len()) {
            return self.scan(ply, &mut Judge::new(analyst, &limits.scaled(SCAN)));
        }
        let share = ((1.0 - SCAN) * (self.length() + 1) as f64 / (3 * SUSPECTS) as f64).max(SCAN);
        let judge = &mut Judge::new(analyst, &limits.scaled(share));
        match self.next_suspect().filter(|_| self.examined.len() < SUSPECTS) {
            Some(ply) => self.examine(ply, judge),
            None => {
                self.is_done = true;
                let is_examined = |ply: &usize| {
                    self.examined.iter().any(|&(other, cost)| other == *ply && cost > 0.02)
                };
                for ply in [self.turning_point(), self.last_chance().filter(is_examined)]
                    .into_iter()
                    .flatten()
                {
                    self.judge_again(ply, true, judge);
                }
            }
        }
    }

    fn scan(&mut self, ply: usize, judge: &mut Judge) {
        let position = &self.game.after_moves(ply);
        let mut before = judge.outlook(position);
        if let Some(after) = self.outlooks.last() {
            let cell = self.game.moves()[ply];
            if before.rating.value == Value::Unknown && -after.score() > before.score() {
                before = after.before(cell);
            }
            let case = Case { position, cell, before: &before, after, is_decisive: false };
            self.comments.push(judge.comment(case));
        }
        self.outlooks.push(before);
    }

    /// The side that has lost, or stands far worse at the end.
    fn loser(&self) -> Option<Side> {
        match (self.game.state(), self.standing(self.length())?.0) {
            (State::Draw, _) => None,
            (_, ..-0.6) => Some(Side::X),
            (_, 0.6..) => Some(Side::O),
            _ => None,
        }
    }

    /// The loser's moves since it last stood well, or without a loser all moves.
    fn stretch(&self) -> Vec<usize> {
        let Some(loser) = self.loser() else { return (0..self.length()).collect() };
        let own: Vec<_> = (0..self.length()).filter(|&ply| self.mover(ply) == loser).collect();
        let stood_well =
            |&ply: &usize| self.outlook(ply).is_some_and(|outlook| outlook.score() > -0.2);
        own[own.iter().rposition(stood_well).unwrap_or(0)..].to_vec()
    }

    fn apparent_cost(&self, ply: usize) -> f32 {
        let scores = self.outlook(ply).zip(self.outlook(ply + 1));
        scores.map_or(0.0, |(before, after)| cost(before.score(), -after.score()))
    }

    /// The costliest move whose verdict is still open, unless a proof has named the culprit.
    fn next_suspect(&self) -> Option<usize> {
        let is_open = |&ply: &usize| {
            let is_lost =
                self.outlook(ply).is_some_and(|outlook| outlook.rating.value == Value::Loss);
            let is_unknown =
                self.comment(ply).is_some_and(|comment| comment.verdict == Verdict::Unknown);
            is_unknown && !is_lost && self.examined.iter().all(|&(other, _)| other != ply)
        };
        // Where the engine would have played the same, the fall is more likely its own blindness.
        let suspicion = |ply: usize| {
            let agrees =
                self.outlook(ply).and_then(Outlook::preferred) == Some(self.game.moves()[ply]);
            self.apparent_cost(ply) * if agrees { 0.3 } else { 1.0 }
        };
        self.stretch()
            .into_iter()
            .filter(is_open)
            .max_by(|&a, &b| suspicion(a).total_cmp(&suspicion(b)))
    }

    /// Gives the move played and the best other one an equal search.
    fn examine(&mut self, ply: usize, judge: &mut Judge) {
        let mut position = self.game.after_moves(ply);
        let cell = self.game.moves()[ply];
        let at = self.length() - ply;
        let proved = self.outlooks[at].best.filter(|&best| best != cell);
        let other = proved.or_else(|| judge.alternative(&position, cell));
        let Some(other) = other.filter(|&other| position.play(other).is_ok()) else {
            return self.examined.push((ply, 0.0));
        };
        let instead = judge.outlook(&position).before(other);
        if self.outlooks[at - 1].rating.value == Value::Unknown {
            self.outlooks[at - 1] = judge.outlook(&self.game.after_moves(ply + 1));
        }
        let played = self.outlooks[at - 1].before(cell);
        self.examined.push((ply, cost(instead.score(), played.score())));
        if self.outlooks[at].rating.value == Value::Unknown {
            self.outlooks[at] = if instead.score() > played.score() { instead } else { played };
        }
        self.judge_again(ply, false, judge);
    }

    fn judge_again(&mut self, ply: usize, is_decisive: bool, judge: &mut Judge) {
        let at = self.length() - ply;
        let position = &self.game.after_moves(ply);
        let [after, before] = [&self.outlooks[at - 1], &self.outlooks[at]];
        self.comments[at - 1] = judge.comment(Case {
            position,
            cell: self.game.moves()[ply],
            before,
            after,
            is_decisive,
        });
    }

    fn is_mistake(&self, ply: usize) -> bool {
        self.comment(ply).is_some_and(Comment::looks_like_mistake)
    }

    pub fn turning_point(&self) -> Option<usize> {
        let last_mistake = || (0..self.length()).rfind(|&ply| self.is_mistake(ply));
        if self.loser().is_none() || !self.is_done {
            return last_mistake().filter(|_| self.is_done);
        }
        let stretch = self.stretch();
        let is_proved = |&&ply: &&usize| {
            self.comment(ply).is_some_and(|comment| comment.verdict == Verdict::Mistake)
        };
        let examined = self.examined.iter().filter(|(ply, cost)| {
            *cost > 0.0
                && self.comment(*ply).is_some()
                && self.mover(*ply) == self.mover(stretch.first().copied().unwrap_or(*ply))
        });
        let costliest = || examined.max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(ply, _)| ply);
        // The long looks found nothing, so any move for which the engine has another will do.
        let has_other = |&ply: &usize| {
            let outlook =
                self.outlook(ply).filter(|outlook| outlook.rating.value == Value::Unknown);
            outlook
                .and_then(Outlook::preferred)
                .is_some_and(|other| other != self.game.moves()[ply])
        };
        let likeliest = || {
            stretch
                .iter()
                .copied()
                .filter(has_other)
                .max_by(|&a, &b| self.apparent_cost(a).total_cmp(&self.apparent_cost(b)))
        };
        stretch
            .iter()
            .rfind(is_proved)
            .copied()
            .or_else(costliest)
            .or_else(likeliest)
            .or_else(last_mistake)
    }

    /// The loser's move after which its loss is proved for good.
    fn last_chance(&self) -> Option<usize> {
        let value = |ply| self.outlook(ply).map(|outlook| outlook.rating.value);
        let ply = self.stretch().into_iter().rfind(|&ply| value(ply) != Some(Value::Loss))?;
        (self.loser().is_some() && value(ply + 1) == Some(Value::Win)).then_some(ply)
    }

    pub fn moments(&self) -> Vec<usize> {
        let mut mistakes: Vec<_> = (0..self.length()).filter(|&ply| self.is_mistake(ply)).collect();
        mistakes.sort_by(|&a, &b| self.apparent_cost(b).total_cmp(&self.apparent_cost(a)));
        let mut moments = Vec::new();
        for ply in self.turning_point().into_iter().chain(self.last_chance()).chain(mistakes) {
            moments
                .extend((!moments.contains(&ply) && moments.len() < MOST_MOMENTS).then_some(ply));
        }
        moments.sort_unstable();
        moments
    }

    /// Without comments, until every move has one.
    pub fn review(&self) -> Review {
        let comments: Option<Vec<_>> =
            (0..self.length()).map(|ply| self.comment(ply).cloned()).collect();
        let scores: Option<Vec<_>> =
            (0..=self.length()).map(|ply| Some(self.standing(ply)?.0)).collect();
        Review {
            moments: if comments.is_some() { self.moments() } else { Vec::new() },
            comments: comments.unwrap_or_default(),
            turning_point: self.turning_point(),
            scores: scores.unwrap_or_default(),
        }
    }
}
