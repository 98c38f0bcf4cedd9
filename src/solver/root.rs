//! Values, distances and best moves, pieced together from yes-or-no questions.

use super::arena::Node;
use super::bits::Bits;
use super::prover::{self, Method};
use super::search::{Answer, Question, Search};
use super::{Rating, Value};
use crate::rules::Properties;
use crate::search::{SearchControl, Stopped};
use crate::{Cell, Position, Side};

/// More plies than any game has.
const EVER: usize = 1000;
/// With more free cells than this, threats are tried before the full search.
const ROOMY: usize = 48;
const NO_BUDGET: u64 = u64::MAX;

/// The search of one unfinished position.
pub struct Root<'a, const N: usize> {
    position: &'a Position,
    search: Search<'a, N>,
}

impl<'a, const N: usize> Root<'a, N> {
    pub fn new(position: &'a Position, control: &'a SearchControl<'a>) -> Self {
        debug_assert!(position.to_move().is_some(), "a finished game needs no search");
        Root { position, search: Search::new(position, control) }
    }

    /// The value, a move that keeps it, and whether the side to move is proved unable to win.
    pub fn solve(&self) -> (Value, Option<Cell>, bool) {
        let mut cannot_win = false;
        match self.settle(self.search.arena.start, NO_BUDGET, &mut cannot_win) {
            Ok((value, cell)) => (value, Some(self.search.arena.cells[cell]), value != Value::Win),
            Err(Stopped) => (Value::Unknown, None, cannot_win),
        }
    }

    pub fn rate(&self) -> (Rating, Option<Cell>) {
        let start = self.search.arena.start;
        let Ok((value, mut best)) = self.value(start, NO_BUDGET) else {
            return (Rating::UNKNOWN, None);
        };
        // On a big board a distance is either short or out of reach.
        let budget = if start.free.len() > ROOMY { 1000 } else { NO_BUDGET };
        let plies =
            (value != Value::Draw).then(|| self.distance(start, value, budget, &mut best).ok());
        (Rating { value, plies: plies.flatten() }, Some(self.search.arena.cells[best]))
    }

    pub fn analyze(&self) -> (Rating, Vec<(Cell, Rating)>) {
        let start = self.search.arena.start;
        let mut replies = self.finished_replies();
        let legal = self.search.arena.legal_moves(start);
        let mut own = Rating::UNKNOWN;
        // The position itself is the last job: its value can be known while some moves' are not.
        self.in_rounds(replies.len() + 1, |job, budget| match replies.get_mut(job) {
            Some(_) if !legal.has(job) => Ok(()),
            Some(reply) => self.improve(reply, start.after(job), budget),
            None => self.improve(&mut own, start, budget),
        });
        let rated = |cell: usize| (self.search.arena.cells[cell], replies[cell].one_move_earlier());
        let moves: Vec<_> = legal.into_iter().map(rated).collect();
        if moves.iter().any(|(_, rating)| rating.value == Value::Win) {
            own.value = Value::Win;
        }
        (own, moves)
    }

    /// Each step only refines the last, so whenever time runs out the moves keep the value.
    pub fn finest_moves(&self) -> (Value, Vec<Cell>) {
        let start = self.search.arena.start;
        let Ok((value, mut safe)) = self.value(start, NO_BUDGET) else {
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

    fn ask(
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

    /// The value of `node`, and a move that keeps it.
    fn value(&self, node: Node<N>, budget: u64) -> Result<(Value, usize), Stopped> {
        self.settle(node, budget, &mut false)
    }

    /// Like `value`, but sets `cannot_win` as soon as that much is proved.
    fn settle(
        &self,
        node: Node<N>,
        budget: u64,
        cannot_win: &mut bool,
    ) -> Result<(Value, usize), Stopped> {
        if let Some(decided) = self.value_by_threats(node, budget)? {
            return Ok(decided);
        }
        if let Some(cell) = self.ask(node, node.mover, EVER, budget)? {
            return Ok((Value::Win, cell));
        }
        *cannot_win = true;
        // If the first player cannot win an empty board then the second holds it, and with a
        // stone anywhere the first can hold it in the same way, unless a stone can hurt.
        let game = self.search.arena.game;
        let Properties { is_monotone, is_colour_blind, .. } = self.search.arena.properties;
        if is_monotone && is_colour_blind && node.free.len() == game.cell_count() {
            return Ok((Value::Draw, game.index(game.centre())));
        }
        match self.ask(node, !node.mover, EVER, budget)? {
            Some(cell) => Ok((Value::Draw, cell)),
            None => self.lost(node),
        }
    }

    /// Every move loses; at least pick one that does not lose at once.
    fn lost(&self, node: Node<N>) -> Result<(Value, usize), Stopped> {
        let stubborn = self.ask(node, !node.mover, 2, NO_BUDGET)?;
        Ok((Value::Loss, stubborn.or(self.last_stands(node).first()).unwrap_or_default()))
    }

    /// Of moves that all lose at once, those that look like trying: the blocks, if there are any.
    fn last_stands(&self, node: Node<N>) -> Bits<N> {
        let arena = &self.search.arena;
        let legal = arena.legal_moves(node);
        let blocks = arena.completing_cells(node, !node.mover) & legal;
        if blocks.is_empty() || !arena.properties.shapes_win { legal } else { blocks }
    }

    /// Looks for a win by threats alone, which can be found on boards far too large to solve.
    fn value_by_threats(
        &self,
        node: Node<N>,
        budget: u64,
    ) -> Result<Option<(Value, usize)>, Stopped> {
        if !self.search.uses_prover() || node.free.len() <= ROOMY {
            return Ok(None);
        }
        let attacks = |method| [node.mover, !node.mover].map(|attacker| (method, attacker));
        let mut attacks = [attacks(Method::Vcf), attacks(Method::Vct)].concat();
        // They take turns, since any one of them may go on for very long.
        let mut turn = budget.min(4096);
        loop {
            let mut unfinished = Vec::new();
            for (method, attacker) in attacks {
                let question = Question { node, attacker, plies: EVER };
                match (prover::answer(&self.search, question, method, turn), attacker == node.mover)
                {
                    (Ok(Some(cell)), true) => return Ok(Some((Value::Win, cell))),
                    (Ok(None), false) => return self.lost(node).map(Some),
                    (Ok(_), _) => {}
                    (Err(Stopped), _) => {
                        self.search.control.check()?;
                        unfinished.push((method, attacker));
                    }
                }
            }
            if unfinished.is_empty() || turn >= budget {
                return Ok(None);
            }
            attacks = unfinished;
            turn = turn.saturating_mul(4).min(budget);
        }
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

    /// Fills in what `rating` lacks.
    fn improve(&self, rating: &mut Rating, node: Node<N>, budget: u64) -> Result<(), Stopped> {
        if rating.value == Value::Unknown {
            rating.value = self.value(node, budget)?.0;
        }
        if rating.value != Value::Draw && rating.plies.is_none() {
            // A value is worth more than a distance, so it gets the larger share.
            rating.plies = Some(self.distance(node, rating.value, budget / 4, &mut 0)?);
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
            let is_short = budget == 256 && jobs <= 64;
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
        let start = self.search.arena.start;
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
        let arena = &self.search.arena;
        let start = self.search.arena.start;
        let count = arena.cells.len();
        if count <= 2 {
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
