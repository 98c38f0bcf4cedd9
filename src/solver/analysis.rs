//! Distances, every move's rating and the finest moves, pieced together from yes-or-no questions.

use std::cell::RefCell;

use super::bits::Bits;
use super::deep::Deep;
use super::{Rating, Value};
use crate::search::{SearchControl, Stopped};
use crate::solver::full::negamax;
use crate::solver::full::node::Node;
use crate::solver::full::{Answer, EVER, Question, Search, Tables};
use crate::solver::schedule::{NO_BUDGET, ROOMY};
use crate::{Cell, Position, Side};

/// The search of one unfinished position.
pub struct Root<'a, const N: usize> {
    pub(super) position: &'a Position,
    pub(super) start: Node<N>,
    pub(super) search: Search<'a, N>,
    pub(super) deep: Option<RefCell<&'a mut Deep>>,
}

/// One part of an analysis. `None` stands for the position itself, and a cell for a move.
#[derive(Clone, Copy)]
enum Job {
    Value(Option<usize>),
    Distance(Option<usize>),
}

impl<'a, const N: usize> Root<'a, N> {
    pub fn new(
        position: &'a Position,
        tables: &'a Tables<N>,
        deep: Option<&'a mut Deep>,
        control: &'a SearchControl<'a>,
    ) -> Self {
        debug_assert!(position.to_move().is_some(), "a finished game needs no search");
        let start = tables.arena.node_of(position);
        Root { position, start, search: Search::new(tables, control), deep: deep.map(RefCell::new) }
    }

    pub fn rate(&self) -> (Rating, Option<Cell>) {
        let start = self.start;
        let Ok((value, mut best)) = self.value(None, NO_BUDGET) else {
            return (Rating::UNKNOWN, None);
        };
        // On a big board a distance is either short or out of reach.
        let budget = if start.free.len() > ROOMY { 1000 } else { NO_BUDGET };
        let plies =
            (value != Value::Draw).then(|| self.distance(start, value, budget, &mut best).ok());
        (Rating { value, plies: plies.flatten() }, Some(self.search.arena.cells[best]))
    }

    /// The position's own value comes first, then the likeliest moves', and distances last.
    pub fn analyze(&self) -> (Rating, Vec<(Cell, Rating)>) {
        let arena = self.search.arena;
        let legal = arena.legal_moves(self.start);
        let moves = negamax::ordered(arena, self.start, legal);
        let subjects = || [None].into_iter().chain(moves.iter().copied().map(Some));
        let jobs: Vec<Job> =
            subjects().map(Job::Value).chain(subjects().map(Job::Distance)).collect();
        let mut replies = self.finished_replies();
        let mut own = Rating::UNKNOWN;
        let is_roomy = legal.len() > ROOMY;
        self.in_rounds(jobs.len(), |job, budget| {
            match jobs[job] {
                Job::Value(None) if own.value == Value::Unknown => {
                    let weight = if is_roomy { legal.len() as u64 / 2 } else { 1 };
                    let (value, best) = self.value(None, budget.saturating_mul(weight))?;
                    own.value = value;
                    let settled = if value == Value::Loss { legal } else { Bits::only(best) };
                    settled.into_iter().for_each(|cell| replies[cell].value = !value);
                }
                Job::Value(Some(cell)) if replies[cell].value == Value::Unknown => {
                    replies[cell].value = self.value(Some(cell), budget)?.0;
                    if replies[cell].value == Value::Loss {
                        own.value = Value::Win;
                    }
                }
                Job::Value(_) => {}
                // A value is worth more than a distance, so it gets the larger share.
                Job::Distance(None) => self.measure(&mut own, self.start, budget / 4)?,
                Job::Distance(Some(cell)) => {
                    let share = if is_roomy { budget / 64 } else { budget / 4 };
                    self.measure(&mut replies[cell], self.start.after(cell), share)?;
                }
            }
            Ok(())
        });
        let rated = |cell: usize| (arena.cells[cell], replies[cell].one_move_earlier());
        (own, legal.into_iter().map(rated).collect())
    }

    /// Each step only refines the last, so whenever time runs out the moves keep the value.
    pub fn finest_moves(&self) -> (Value, Vec<Cell>) {
        let start = self.start;
        let Ok((value, mut safe)) = self.value(None, NO_BUDGET) else {
            return (Value::Unknown, Vec::new());
        };
        let finest = match value {
            Value::Draw => self.trickiest_draws(safe),
            _ => match self.distance(start, value, NO_BUDGET, &mut safe) {
                Ok(plies) => self.moves_as_good(safe, Rating { value, plies: Some(plies) }),
                Err(Stopped) => vec![safe],
            },
        };
        (value, finest.into_iter().map(|cell| self.search.arena.cells[cell]).collect())
    }

    pub(super) fn ask(
        &self,
        node: Node<N>,
        attacker: Side,
        plies: usize,
        budget: u64,
    ) -> Result<Answer, Stopped> {
        self.search.ask(Question { node, attacker, plies }, budget)
    }

    fn wins(&self, node: Node<N>, side: Side, plies: usize, budget: u64) -> Result<bool, Stopped> {
        if self.search.arena.is_stuck(node) {
            return Ok(false);
        }
        Ok(self.ask(node, side, plies, budget)?.is_some() == (side == node.mover))
    }

    /// Of moves that all lose at once, those that look like trying: the blocks, if there are any.
    pub(super) fn last_stands(&self, node: Node<N>) -> Bits<N> {
        let arena = self.search.arena;
        let legal = arena.legal_moves(node);
        let blocks = arena.completing_cells(node, !node.mover) & legal;
        if blocks.is_empty() || !arena.properties.shapes_win { legal } else { blocks }
    }

    /// The plies to the end of a decided position. `best` follows the best move known so far.
    fn distance(
        &self,
        node: Node<N>,
        value: Value,
        budget: u64,
        best: &mut usize,
    ) -> Result<usize, Stopped> {
        debug_assert!(matches!(value, Value::Win | Value::Loss), "only a win has a distance");
        let winning = value == Value::Win;
        let winner = if winning { node.mover } else { !node.mover };
        // The winner makes the last move, except under `misere`.
        let mut plies = if winning != self.search.arena.game.is_misere() { 1 } else { 2 };
        loop {
            let answer = self.ask(node, winner, plies, budget)?;
            *best = answer.unwrap_or(*best);
            if answer.is_some() == winning {
                return Ok(plies);
            }
            plies += 2;
        }
    }

    /// Fills in the distance of `rating`, once it has a value.
    fn measure(&self, rating: &mut Rating, node: Node<N>, budget: u64) -> Result<(), Stopped> {
        match rating.value {
            Value::Unknown => return Err(Stopped),
            Value::Draw => {}
            _ if rating.plies.is_some() => {}
            value => rating.plies = Some(self.distance(node, value, budget, &mut 0)?),
        }
        Ok(())
    }

    /// For each move, the rating of the position after it if the game is over there.
    fn finished_replies(&self) -> Vec<Rating> {
        let mut position = self.position.clone();
        let rate = |&cell: &Cell| {
            position.play(cell).ok()?;
            let rating = Rating::of_finished(&position);
            position.undo();
            rating
        };
        self.search.arena.cells.iter().map(rate).map(|r| r.unwrap_or(Rating::UNKNOWN)).collect()
    }

    /// Runs every job with a small budget, and those left with ever larger ones, so that a
    /// hard job cannot starve the easy ones. The table carries the work between rounds.
    fn in_rounds(&self, jobs: usize, mut run: impl FnMut(usize, u64) -> Result<(), Stopped>) {
        let mut left: Vec<usize> = (0..jobs).collect();
        let mut budget = 256_u64;
        loop {
            // The first round is so short that it runs even when there is no time at all.
            let is_short = budget == 256 && jobs <= 2 * ROOMY + 2;
            let control = self.search.control;
            let may_run = || is_short && control.has_nodes_left() || control.check().is_ok();
            left.retain(|&job| !may_run() || run(job, budget).is_err());
            if left.is_empty() || self.search.control.check().is_err() {
                return;
            }
            budget = budget.saturating_mul(4);
        }
    }

    /// `best`, and the other moves proved to reach the position's decisive `rating`.
    fn moves_as_good(&self, best: usize, rating: Rating) -> Vec<usize> {
        let start = self.start;
        let plies = rating.plies.unwrap_or_default();
        let finished = self.finished_replies();
        let legal = self.search.arena.legal_moves(start);
        let mut equals = vec![best];
        self.in_rounds(finished.len(), |cell, budget| {
            let reply = start.after(cell);
            let equal = match rating.value {
                _ if !legal.has(cell) => false,
                _ if finished[cell].value != Value::Unknown => {
                    finished[cell].one_move_earlier() == rating
                }
                Value::Win => self.wins(reply, start.mover, plies - 1, budget)?,
                _ if plies <= 2 => self.last_stands(start).has(cell),
                _ => !self.wins(reply, !start.mover, plies - 3, budget)?,
            };
            equals.extend((equal && cell != best).then_some(cell));
            Ok(())
        });
        equals.sort_unstable();
        equals
    }

    /// The drawing moves, `safe` being one, after which most replies are proved to lose.
    fn trickiest_draws(&self, safe: usize) -> Vec<usize> {
        let arena = self.search.arena;
        let start = self.start;
        let count = arena.cells.len();
        if start.free.len() <= 2 {
            return vec![safe];
        }
        let finished = self.finished_replies();
        // For each proved draw, the replies not yet judged and the number found to lose.
        let mut draws = vec![None; count];
        let legal = arena.legal_moves(start);
        self.in_rounds(count, |cell, budget| {
            if !legal.has(cell) {
                return Ok(());
            }
            let reply = start.after(cell);
            if draws[cell].is_none() {
                let ends_game = finished[cell].value != Value::Unknown;
                if cell != safe && (ends_game || self.wins(reply, !start.mover, EVER, budget)?) {
                    return Ok(());
                }
                // After a drawing move, only under `misere` can a reply complete a shape.
                let suicides = arena.completing_cells(reply, reply.mover);
                draws[cell] = Some((arena.legal_moves(reply) - suicides, suicides.len()));
            }
            let Some((open, blunders)) = &mut draws[cell] else { return Ok(()) };
            for answer in *open {
                self.search.control.check()?;
                if let Ok(loses) = self.wins(reply.after(answer), start.mover, EVER, budget / 4) {
                    *open -= Bits::only(answer);
                    *blunders += usize::from(loses);
                }
            }
            if open.is_empty() { Ok(()) } else { Err(Stopped) }
        });
        let blunders = |cell: usize| draws[cell].map(|(_, blunders)| blunders);
        match (0..count).filter_map(blunders).max() {
            None => vec![safe],
            most => (0..count).filter(|&cell| blunders(cell) == most).collect(),
        }
    }
}
