//! Every move's rating, and the finest moves, pieced together from yes-or-no questions.

use super::answer::{Rating, Value};
use super::question::{Method, NO_BUDGET, Question};
use super::schedule::{ROOMY, Schedule, turns};
use crate::search::Stopped;
use crate::{Cell, Position, Side};

/// The positions that each job gets in the first round, and how that grows.
const FIRST_ROUND: u64 = 256;
const GROWTH: u64 = 4;
/// A value is worth more than a distance, which gets a round's budget divided by this.
const DISTANCE_DIVISOR: u64 = 4;
/// The same for a losing move on a roomy board, where there are so many.
const ROOMY_DISTANCE_DIVISOR: u64 = 64;

/// A legal move, the position after it, and what is known of that position.
struct Child {
    cell: Cell,
    position: Position,
    rating: Rating,
}

/// One part of an analysis: of the position itself, or of the child at a place.
#[derive(Clone, Copy)]
enum Job {
    Value(Option<usize>),
    Distance(Option<usize>),
}

fn children(position: &Position, moves: impl IntoIterator<Item = Cell>) -> Vec<Child> {
    let child = |cell| {
        let position = position.after(cell);
        Child { cell, rating: Rating::of_finished(&position).unwrap_or(Rating::UNKNOWN), position }
    };
    moves.into_iter().map(child).collect()
}

impl Schedule<'_> {
    /// The position's own value comes first, then the likeliest moves', and distances last.
    pub fn analyze(&mut self, position: &Position) -> (Rating, Vec<(Cell, Rating)>) {
        let mut children = children(position, self.full.likeliest_first(position));
        let count = children.len();
        let is_roomy = count > ROOMY;
        let subjects = || [None].into_iter().chain((0..count).map(Some));
        let jobs = match is_roomy {
            // Most values will stay unknown, so a distance does not wait for them.
            true => subjects()
                .flat_map(|subject| [Job::Value(subject), Job::Distance(subject)])
                .collect(),
            false => subjects().map(Job::Value).chain(subjects().map(Job::Distance)).collect(),
        };
        // On a roomy board, the position itself is worth as much as half of its moves.
        let weight = if is_roomy { count as u64 / 2 } else { 1 };
        let mut own = Rating::UNKNOWN;
        self.in_rounds(jobs, |schedule, job, budget| {
            match job {
                Job::Value(None) if own.value == Value::Unknown => {
                    let proof = schedule.value(position, budget.saturating_mul(weight))?;
                    own.value = proof.value;
                    for child in &mut children {
                        if proof.value == Value::Loss || child.cell == proof.best {
                            child.rating.value = !proof.value;
                        }
                    }
                }
                Job::Value(Some(at)) if children[at].rating.value == Value::Unknown => {
                    let Child { position, rating, .. } = &mut children[at];
                    rating.value = schedule.value(position, budget)?.value;
                    if rating.value == Value::Loss {
                        own.value = Value::Win;
                    }
                }
                Job::Value(_) => {}
                Job::Distance(None) => {
                    let best = schedule.measure(
                        position,
                        &mut own,
                        budget.saturating_mul(weight) / DISTANCE_DIVISOR,
                    )?;
                    for child in
                        children.iter_mut().filter(|child| Some(child.cell) == best && is_roomy)
                    {
                        child.rating =
                            Rating { value: !own.value, plies: own.plies.map(|plies| plies - 1) };
                    }
                }
                Job::Distance(Some(at)) => {
                    let Child { position, rating, .. } = &mut children[at];
                    let is_one_of_many = is_roomy && rating.value != Value::Loss;
                    let divisor =
                        if is_one_of_many { ROOMY_DISTANCE_DIVISOR } else { DISTANCE_DIVISOR };
                    schedule.measure(position, rating, budget / divisor)?;
                }
            }
            Ok(())
        });
        children.sort_unstable_by_key(|child| child.cell);
        (own, children.iter().map(|child| (child.cell, child.rating.one_move_earlier())).collect())
    }

    /// Each step only refines the last, so whenever time runs out the moves keep the value.
    pub fn finest_moves(&mut self, position: &Position) -> (Value, Vec<Cell>) {
        let Ok(proof) = self.value(position, NO_BUDGET) else {
            return (Value::Unknown, Vec::new());
        };
        let value = proof.value;
        if value == Value::Draw {
            return (value, self.trickiest_draws(position, proof.best));
        }
        let mut best = proof.best;
        let distance = self.distance(position, value, Method::Full, NO_BUDGET, &mut best);
        let mut finest = vec![best];
        finest.extend(
            distance.map_or(Vec::new(), |plies| self.moves_as_good(position, value, plies)),
        );
        finest.sort_unstable();
        finest.dedup();
        (value, finest)
    }

    /// Fills in the distance of `rating`, once it has a value, and gives a move that keeps both.
    fn measure(
        &mut self,
        position: &Position,
        rating: &mut Rating,
        budget: u64,
    ) -> Result<Option<Cell>, Stopped> {
        match rating.value {
            Value::Unknown => Err(Stopped),
            Value::Draw => Ok(None),
            _ if rating.plies.is_some() => Ok(None),
            value => {
                // A loss at once has no such move, and a pass is no child.
                let mut best = Cell::PASS;
                rating.plies =
                    Some(self.distance(position, value, Method::Full, budget, &mut best)?);
                Ok(Some(best))
            }
        }
    }

    /// Runs every job with a small budget, and those left with ever larger ones, so that a
    /// hard job cannot starve the easy ones. The table carries the work between rounds.
    fn in_rounds<T: Copy>(
        &mut self,
        mut jobs: Vec<T>,
        mut run: impl FnMut(&mut Self, T, u64) -> Result<(), Stopped>,
    ) {
        let control = self.control;
        for budget in turns(FIRST_ROUND, GROWTH, NO_BUDGET) {
            // The first round is so short that it runs even when there is no time at all.
            let is_short = budget == FIRST_ROUND && jobs.len() <= 2 * ROOMY + 2;
            let may_run = || is_short && control.has_nodes_left() || control.check().is_ok();
            jobs.retain(|&job| !may_run() || run(self, job, budget).is_err());
            if jobs.is_empty() || self.stop().is_some() {
                return;
            }
        }
    }

    /// Whether `side` wins `position`, which may be finished, in at most `plies`.
    fn wins(
        &mut self,
        position: &Position,
        side: Side,
        plies: Option<usize>,
        budget: u64,
    ) -> Result<bool, Stopped> {
        if position.to_move().is_none() {
            return Ok(position.state() == crate::State::Won(side));
        }
        Ok(self.ask(Question { plies, ..Question::new(position, side) }, budget)?.attacker_wins)
    }

    /// The moves that are proved to reach the position's decisive `value` in just `plies`.
    fn moves_as_good(&mut self, position: &Position, value: Value, plies: usize) -> Vec<Cell> {
        let mover = position.turn();
        let children = children(position, position.legal_moves());
        let mut equals = Vec::new();
        self.in_rounds(children.iter().collect(), |schedule, child: &Child, budget| {
            let is_equal = match value {
                _ if child.rating.value != Value::Unknown => {
                    child.rating.one_move_earlier() == Rating { value, plies: Some(plies) }
                }
                Value::Win => schedule.wins(&child.position, mover, Some(plies - 1), budget)?,
                _ if plies <= 2 => schedule.full.last_stands(position).contains(&child.cell),
                _ => !schedule.wins(&child.position, !mover, Some(plies - 3), budget)?,
            };
            equals.extend(is_equal.then_some(child.cell));
            Ok(())
        });
        equals
    }

    /// The drawing moves, `safe` being one, after which most replies are proved to lose.
    fn trickiest_draws(&mut self, position: &Position, safe: Cell) -> Vec<Cell> {
        /// A proved draw: the replies not yet judged, and the number found to lose.
        #[derive(Clone)]
        struct Traps {
            open: Vec<Cell>,
            count: usize,
        }
        if position.free_count() <= 2 {
            return vec![safe];
        }
        let mover = position.turn();
        let children = children(position, position.legal_moves());
        let mut draws: Vec<Option<Traps>> = vec![None; children.len()];
        self.in_rounds((0..children.len()).collect(), |schedule, at, budget| {
            let Child { cell, position: next, rating } = &children[at];
            if draws[at].is_none() {
                let ends_game = rating.value != Value::Unknown;
                if *cell != safe && (ends_game || schedule.wins(next, !mover, None, budget)?) {
                    return Ok(());
                }
            }
            let traps = draws[at]
                .get_or_insert_with(|| Traps { open: next.legal_moves().collect(), count: 0 });
            for reply in traps.open.clone() {
                schedule.control.check()?;
                if let Ok(loses) = schedule.wins(&next.after(reply), mover, None, budget / GROWTH) {
                    traps.open.retain(|&other| other != reply);
                    traps.count += usize::from(loses);
                }
            }
            if traps.open.is_empty() { Ok(()) } else { Err(Stopped) }
        });
        let count = |at: usize| draws[at].as_ref().map(|traps| traps.count);
        match (0..draws.len()).filter_map(count).max() {
            None => vec![safe],
            most => (0..draws.len())
                .filter(|&at| count(at) == most)
                .map(|at| children[at].cell)
                .collect(),
        }
    }
}
