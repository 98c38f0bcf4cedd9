//! Judging a move by the positions before and after it.

use super::reason::{self, Reason};
use super::{Comment, Guess, Verdict};
use crate::engine::{self, Engine, Estimate};
use crate::search::{Budget, Limits};
use crate::solver::{Rating, Solver, Value};
use crate::{Cell, Position};

/// What is known of a position, for the side to move.
pub struct Outlook {
    rating: Rating,
    /// A move that is proved to keep the value.
    best: Option<Cell>,
    /// Only where the value is unknown.
    estimate: Option<Estimate>,
}

impl Outlook {
    fn score(&self) -> f32 {
        match self.rating.value {
            Value::Win => 1.0,
            Value::Loss => -1.0,
            _ => self.estimate.as_ref().map_or(0.0, |estimate| estimate.score),
        }
    }
}

pub struct Judge {
    limits: Limits,
    engine: Engine,
    solver: Solver,
}

impl Judge {
    pub fn new(limits: &Limits) -> Judge {
        let mut limits = limits.or_one_second().unobserved();
        // The engine and the solver both keep their tables.
        limits.memory_bytes /= 2;
        Judge { limits, engine: Engine::new(), solver: Solver::new() }
    }

    pub fn outlook(&mut self, position: &Position) -> Outlook {
        let budget = Budget::new(&self.limits);
        let share = engine::solver_share(position).max(0.3);
        let (rating, best) = self.solver.rate(position, &budget.part(share));
        let is_open = rating.value == Value::Unknown;
        let estimate = is_open.then(|| self.engine.best_move(position, &budget.rest()));
        Outlook { rating, best, estimate: estimate.flatten() }
    }

    /// `cell` must be a legal move.
    pub fn comment(
        &mut self,
        position: &Position,
        cell: Cell,
        before: &Outlook,
        after: &Outlook,
    ) -> Comment {
        let mut next = position.clone();
        next.play(cell).expect("the move is legal");
        let mut reasons = reason::at_sight(position, cell, &next);
        let mut rating = after.rating.one_move_earlier();
        if (before.rating.value, rating.value) == (Value::Loss, Value::Unknown) {
            rating.value = Value::Loss;
        }
        let verdict = verdict(position, before.rating, rating, &reasons);

        let preferred = before.best.or(before.estimate.as_ref().map(|estimate| estimate.cell));
        let guess = (verdict == Verdict::Unknown).then(|| {
            let score = if before.rating.value == Value::Loss { -1.0 } else { -after.score() };
            Guess {
                score,
                best_score: if preferred == Some(cell) { score } else { before.score().max(score) },
            }
        });
        let side = position.next_side();
        let line = Vec::new();
        let mut comment =
            Comment { side, cell, verdict, rating, reasons: Vec::new(), better: None, line, guess };
        if verdict == Verdict::Slower || comment.looks_like_mistake() {
            comment.better = preferred.map(|better| (better, before.rating));
        }
        let is_newly_lost = rating.value == Value::Loss && before.rating.value != Value::Loss;
        if comment.looks_like_mistake() || is_newly_lost {
            comment.line = match &after.estimate {
                Some(estimate) => estimate.line.clone(),
                None => self.proved_line(&next, after.best),
            };
            let mut faults = Vec::new();
            let misses_win_now = matches!(reasons.first(), Some(Reason::MissesWin(_)));
            if verdict == Verdict::Mistake && before.rating.value == Value::Win && !misses_win_now {
                faults.extend(before.best.map(Reason::MissesWin));
            }
            if rating.value == Value::Loss {
                faults.extend(reason::punishment(&next, comment.line.first().copied()));
            }
            reasons.splice(0..0, faults);
        }
        Comment { reasons, ..comment }
    }

    /// Best play from `position`, which starts with `first`, for as long as it can be proved.
    fn proved_line(&mut self, position: &Position, first: Option<Cell>) -> Vec<Cell> {
        let mut position = position.clone();
        let mut line = Vec::new();
        let mut next = first;
        let budget = Budget::new(&self.limits);
        while let Some(cell) = next.filter(|&cell| position.play(cell).is_ok()) {
            line.push(cell);
            next = self.solver.rate(&position, &budget.part(0.75)).1;
        }
        line
    }
}

/// `best` is the position's rating, and `played` the move's.
fn verdict(position: &Position, best: Rating, played: Rating, reasons: &[Reason]) -> Verdict {
    // Any other move would lose at once.
    let is_forced = reasons.first() == Some(&Reason::Blocks) || position.legal_moves().len() == 1;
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
