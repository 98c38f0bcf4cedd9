//! Judging a move by the positions before and after it.

use super::analyst::{self, Analyst};
use super::reason::{self, Reason};
use super::{Comment, Guess, Verdict};
use crate::engine::{self, Estimate};
use crate::search::{Budget, Limits};
use crate::solver::{Rating, Value};
use crate::{Cell, Position};

/// What is known of a position, for the side to move.
#[derive(Clone, Debug)]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub struct Outlook {
    pub rating: Rating,
    /// A move that is proved to keep the value.
    pub best: Option<Cell>,
    /// Only where the value is unknown.
    pub estimate: Option<Estimate>,
}

impl Outlook {
    pub fn score(&self) -> f32 {
        match self.rating.value {
            Value::Win => 1.0,
            Value::Loss => -1.0,
            _ => self.estimate.as_ref().map_or(0.0, |estimate| estimate.score),
        }
    }

    pub fn preferred(&self) -> Option<Cell> {
        self.best.or(self.estimate.as_ref().map(|estimate| estimate.cell))
    }

    /// The outlook one move earlier, if `cell` is the best move there.
    pub fn before(&self, cell: Cell) -> Outlook {
        if self.rating.value == Value::Loss {
            return Outlook {
                rating: Rating { value: Value::Win, plies: None },
                best: Some(cell),
                estimate: None,
            };
        }
        let rest = self.estimate.as_ref().map_or(&[][..], |estimate| &estimate.line);
        let depth = self.estimate.as_ref().map_or(1, |estimate| estimate.depth + 1);
        let estimate =
            Estimate { cell, score: -self.score(), line: [&[cell], rest].concat(), depth };
        Outlook { rating: Rating::UNKNOWN, best: None, estimate: Some(estimate) }
    }
}

/// One move to be judged.
pub struct Case<'a> {
    pub position: &'a Position,
    /// A legal move.
    pub cell: Cell,
    pub before: &'a Outlook,
    pub after: &'a Outlook,
    /// It gets a better move and a line, even if it cost too little to count as a mistake.
    pub is_decisive: bool,
}

pub struct Judge<'a> {
    /// For one position.
    pub limits: Limits,
    analyst: &'a mut Analyst,
}

impl<'a> Judge<'a> {
    pub fn new(analyst: &'a mut Analyst, limits: &Limits) -> Judge<'a> {
        Judge { limits: analyst::halved(&limits.or_one_second().unobserved()), analyst }
    }

    /// For the side whose turn it is, though X may only pass.
    pub fn outlook(&mut self, position: &Position) -> Outlook {
        if position.owes_pass() {
            let next = self.outlook(&position.after(Cell::PASS));
            return match next.rating.value {
                Value::Unknown => next.before(Cell::PASS),
                _ => Outlook {
                    rating: next.rating.one_move_earlier(),
                    best: Some(Cell::PASS),
                    estimate: None,
                },
            };
        }
        let budget = Budget::new(&self.limits);
        let share = engine::solver_share(position).max(0.35);
        let (rating, best) = self.analyst.solver.rate(position, &budget.part(share));
        let is_open = rating.value == Value::Unknown;
        let estimate = is_open.then(|| self.analyst.engine.best_move(position, &budget.rest()));
        Outlook { rating, best, estimate: estimate.flatten() }
    }

    /// The engine's choice among the moves other than `cell`.
    pub fn alternative(&mut self, position: &Position, cell: Cell) -> Option<Cell> {
        let estimates = self.analyst.engine.best_moves(position, 2, &self.limits);
        estimates.into_iter().map(|estimate| estimate.cell).find(|&other| other != cell)
    }

    pub fn comment(&mut self, case: Case) -> Comment {
        let Case { position, cell, before, after, is_decisive } = case;
        let mut next = position.clone();
        next.play(cell).expect("the move is legal");
        let reasons = reason::at_sight(position, cell, &next);
        let mut rating = after.rating.one_move_earlier();
        if (before.rating.value, rating.value) == (Value::Loss, Value::Unknown) {
            rating.value = Value::Loss;
        }
        let verdict = verdict(position, before.rating, rating, &reasons);
        let preferred = before.preferred().filter(|&other| other != cell);
        let guess = (verdict == Verdict::Unknown).then(|| {
            let score = if before.rating.value == Value::Loss { -1.0 } else { -after.score() };
            Guess {
                score,
                best_score: if preferred.is_none() { score } else { before.score().max(score) },
            }
        });
        let mut comment = Comment {
            side: position.turn(),
            cell,
            verdict,
            rating,
            reasons,
            better: None,
            better_reasons: Vec::new(),
            better_line: Vec::new(),
            line: Vec::new(),
            guess,
        };
        let is_costly = comment.looks_like_mistake() || is_decisive;
        if let Some(better) = preferred.filter(|_| is_costly || verdict == Verdict::Slower) {
            self.advise(&mut comment, position, better, before);
        }
        if is_costly || rating.value == Value::Loss && before.rating.value != Value::Loss {
            self.punish(&mut comment, &next, after);
        }
        comment
    }

    /// Adds the better move, and what speaks for it.
    fn advise(
        &mut self,
        comment: &mut Comment,
        position: &Position,
        better: Cell,
        before: &Outlook,
    ) {
        let is_win_missed = before.rating.value == Value::Win && comment.rating.value != Value::Win;
        let attack = is_win_missed.then(|| analyst::attack(position, &self.limits)).flatten();
        // A distance belongs to the solver's own move, so only without one may another be named.
        let attack = attack.filter(|(_, line)| {
            line.len() > 1
                && line[0] != comment.cell
                && (before.rating.plies.is_none() || line[0] == better)
        });
        let better = attack.as_ref().map_or(better, |(_, line)| line[0]);
        comment.better = Some((better, before.rating));
        comment.better_reasons = reason::merits(position, better);
        comment.better_line = match (&attack, &before.estimate) {
            (Some((_, line)), _) => line.clone(),
            (None, Some(estimate)) => estimate.line.clone(),
            (None, None) => self.analyst.line_after(position, better, &self.limits),
        };
        if is_win_missed && !matches!(comment.reasons.first(), Some(Reason::MissesWin(_))) {
            let by = attack.map(|(attack, _)| Reason::MissesWinBy(attack, better));
            comment.reasons.splice(0..0, [Reason::MissesWin(better)].into_iter().chain(by));
        }
    }

    /// Adds the opponent's answer, and what that makes.
    fn punish(&mut self, comment: &mut Comment, next: &Position, after: &Outlook) {
        let is_lost = comment.rating.value == Value::Loss;
        let attack = is_lost.then(|| analyst::attack(next, &self.limits)).flatten();
        comment.line = match (&attack, &after.estimate) {
            (Some((_, line)), _) => line.clone(),
            (None, Some(estimate)) => estimate.line.clone(),
            (None, None) => self.analyst.proved_line(next, &self.limits),
        };
        let Some(&reply) = comment.line.first() else { return };
        let mut faults = Vec::new();
        if is_lost {
            faults.extend(reason::punishment(next, Some(reply)));
            faults.extend(
                attack
                    .filter(|(_, line)| line.len() > 3)
                    .map(|(attack, _)| Reason::AllowsWinBy(attack)),
            );
        }
        faults.extend(reason::allowed(next, reply));
        if faults.is_empty()
            && comment.guess.is_some()
            && !comment.reasons.iter().any(Reason::is_fault)
        {
            faults.push(Reason::Yields(reply));
        }
        let missed = comment
            .reasons
            .iter()
            .take_while(|reason| matches!(reason, Reason::MissesWin(_) | Reason::MissesWinBy(..)))
            .count();
        comment.reasons.splice(missed..missed, faults);
    }
}

/// `best` is the position's rating, and `played` the move's.
fn verdict(position: &Position, best: Rating, played: Rating, reasons: &[Reason]) -> Verdict {
    // Any other move would lose at once. But after a pass, another draws.
    let is_forced = reasons.first() == Some(&Reason::Blocks) && !position.follows_pass()
        || position.owes_pass()
        || position.legal_moves().len() == 1 && !position.may_pass();
    match (best.value, played.value) {
        _ if is_forced => Verdict::Best,
        (Value::Unknown, _) | (_, Value::Unknown) => Verdict::Unknown,
        (best, played) if best != played => Verdict::Mistake,
        (Value::Draw, _) => Verdict::Best,
        _ => match best.plies.zip(played.plies) {
            Some((best, played)) if best == played => Verdict::Best,
            Some(_) => Verdict::Slower,
            None => Verdict::Unknown,
        },
    }
}
