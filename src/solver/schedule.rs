//! The value of one position: which provers try for it, and how they share the work.

use super::Value;
use super::deep::{self, Deep, Unproved};
use crate::rules::Properties;
use crate::search::Stopped;
use crate::solver::analysis::Root;
use crate::solver::full::dfpn::{self as prover, Method};
use crate::solver::full::node::Node;
use crate::solver::full::{EVER, Question};
use crate::{Cell, Position, Side};

/// With more free cells than this, a win by threats is looked for before the full search.
pub const ROOMY: usize = 48;
pub const NO_BUDGET: u64 = u64::MAX;

/// A proved value, and a move that keeps it.
#[derive(Clone, Copy)]
pub struct Decided {
    pub value: Value,
    pub best: Cell,
    pub evidence: Evidence,
}

/// Where its proof is to be found.
#[derive(Clone, Copy)]
pub enum Evidence {
    Tables(Method),
    Deep(deep::Proof),
}

impl<const N: usize> Root<'_, N> {
    /// With a `method`, only a win by it counts. Sets `cannot_win` as soon as that is proved.
    pub fn solve(&self, method: Option<Method>, cannot_win: &mut bool) -> Option<Decided> {
        match method {
            Some(method) => self.win_by(method).ok()?,
            None => self.settle(None, NO_BUDGET, cannot_win).ok(),
        }
    }

    /// The value of the position, or of the one after a move, and a move that keeps it.
    pub(super) fn value(
        &self,
        after: Option<usize>,
        budget: u64,
    ) -> Result<(Value, usize), Stopped> {
        let Decided { value, best, .. } = self.settle(after, budget, &mut false)?;
        Ok((value, self.search.arena.number_of(best).expect("the best move is on a free cell")))
    }

    fn settle(
        &self,
        after: Option<usize>,
        budget: u64,
        cannot_win: &mut bool,
    ) -> Result<Decided, Stopped> {
        let node = after.map_or(self.start, |cell| self.start.after(cell));
        if self.deep.is_some() && Deep::suits(self.position) {
            let mut position = self.position.clone();
            if let Some(cell) = after {
                position.play(self.search.arena.cells[cell]).expect("the move is legal");
            }
            return self.settle_in_turns(&position, node, budget, cannot_win);
        }
        match self.value_by_threats(node, budget)? {
            Some(decided) => Ok(decided),
            None => self.search_out(node, budget, cannot_win),
        }
    }

    fn win_by(&self, method: Method) -> Result<Option<Decided>, Stopped> {
        let node = self.start;
        // The deep prover is quicker at threats, and the other finds every chain of fours.
        if method == Method::Vct && self.deep.is_some() && node.free.len() > ROOMY {
            return match self.ask_deep(self.position, node, (node.mover, method), NO_BUDGET) {
                Ok(decided) => Ok(Some(decided)),
                Err(Unproved::Costs(_)) => Ok(None),
                Err(Unproved::Stopped) => Err(Stopped),
            };
        }
        if !self.search.arena.properties.shapes_win {
            return Ok(None);
        }
        let answer =
            prover::answer(&self.search, Question::ever(node, node.mover), method, NO_BUDGET)?;
        Ok(answer.map(|cell| self.decided(Value::Win, cell, method)))
    }

    fn decided(&self, value: Value, best: usize, method: Method) -> Decided {
        Decided { value, best: self.search.arena.cells[best], evidence: Evidence::Tables(method) }
    }

    /// Asks whether the side to move can win, and then whether it can hold.
    fn search_out(
        &self,
        node: Node<N>,
        budget: u64,
        cannot_win: &mut bool,
    ) -> Result<Decided, Stopped> {
        // A move on from a position that was searched, a loss may be known already.
        let is_later = node.free != self.search.arena.start.free;
        if is_later && matches!(self.ask(node, !node.mover, EVER, 1), Ok(None)) {
            return Ok(self.decided(Value::Loss, self.last_stand(node)?, Method::Full));
        }
        if let Some(cell) = self.ask(node, node.mover, EVER, budget)? {
            return Ok(self.decided(Value::Win, cell, Method::Full));
        }
        *cannot_win = true;
        let game = self.search.arena.game;
        let (value, best) = match self.can_steal_strategy(node) {
            true => (Value::Draw, game.index(game.centre())),
            false => match self.ask(node, !node.mover, EVER, budget)? {
                Some(cell) => (Value::Draw, cell),
                None => (Value::Loss, self.last_stand(node)?),
            },
        };
        Ok(self.decided(value, best, Method::Full))
    }

    /// If the first player cannot win an empty board then the second holds it, and with a stone
    /// anywhere the first can hold it in the same way, unless a stone can hurt.
    pub(super) fn can_steal_strategy(&self, node: Node<N>) -> bool {
        let Properties { is_monotone, is_colour_blind, .. } = self.search.arena.properties;
        is_monotone && is_colour_blind && node.free.len() == self.search.arena.game.cell_count()
    }

    /// Every move loses; at least pick one that does not lose at once.
    pub(super) fn last_stand(&self, node: Node<N>) -> Result<usize, Stopped> {
        let stubborn = match self.search.arena.properties.shapes_win {
            true => prover::last_stand(self.search.arena, node),
            false => self.ask(node, !node.mover, 2, NO_BUDGET)?,
        };
        Ok(stubborn.or_else(|| self.last_stands(node).first()).unwrap_or_default())
    }

    /// The deep prover for each side and the full search take turns, since any may go on for ever.
    fn settle_in_turns(
        &self,
        position: &Position,
        node: Node<N>,
        budget: u64,
        cannot_win: &mut bool,
    ) -> Result<Decided, Stopped> {
        let potential =
            |side| self.search.arena.gaps(node, side).map(|gap| 32 >> gap.len()).sum::<usize>();
        // Below a potential of 5 there may be a draw within reach. Above it the full search gets
        // little, for each of its positions takes as long as twenty of the deep prover's.
        let is_cramped = Side::BOTH.into_iter().all(|side| potential(side) < 5 * 32);
        let slowdown = if is_cramped { 1 } else { 512 };
        // Each side gets the turn divided by its number, or nothing once it has given up.
        let mut shares = [(node.mover, 1), (!node.mover, 4)];
        // The first turns are so short that they do little but find what is already proved.
        let mut turn = budget.min(64);
        loop {
            for (hero, divisor) in &mut shares {
                if *divisor == 0 {
                    continue;
                }
                match self.ask_deep(position, node, (*hero, Method::Full), turn / *divisor) {
                    Ok(decided) => return Ok(decided),
                    Err(Unproved::Costs(_)) => *divisor = 0,
                    Err(Unproved::Stopped) => self.search.control.check()?,
                }
            }
            if shares.iter().all(|&(_, divisor)| divisor == 0) {
                return self.search_out(node, budget, cannot_win);
            }
            if let (Some(deep), [(mover, own @ 1..), (_, other @ 1..)]) = (&self.deep, &mut shares)
            {
                let is_ahead = deep.borrow().favourite() == *mover;
                (*own, *other) = if is_ahead { (1, 32) } else { (32, 1) };
            }
            if turn / slowdown >= 32 {
                match self.search_out(node, turn / slowdown, cannot_win) {
                    Err(Stopped) => self.search.control.check()?,
                    decided => return decided,
                }
            }
            if turn >= budget {
                return Err(Stopped);
            }
            turn = turn.saturating_mul(2).min(budget);
        }
    }

    fn ask_deep(
        &self,
        position: &Position,
        node: Node<N>,
        (hero, method): (Side, Method),
        budget: u64,
    ) -> Result<Decided, Unproved> {
        let mut deep = self.deep.as_ref().expect("the game has a deep prover").borrow_mut();
        let control = self.search.control;
        let proof = deep.prove(
            position,
            (hero, method),
            (budget, control.limits.memory_bytes / 4 * 3),
            control,
        )?;
        let (value, best) = match hero == node.mover {
            true => (Value::Win, proof.first_move()),
            false => (Value::Loss, self.search.arena.cells[self.last_stand(node)?]),
        };
        Ok(Decided { value, best, evidence: Evidence::Deep(proof) })
    }

    /// Looks for a win by threats alone, which can be found on boards far too large to solve.
    fn value_by_threats(&self, node: Node<N>, budget: u64) -> Result<Option<Decided>, Stopped> {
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
                let answer =
                    prover::answer(&self.search, Question::ever(node, attacker), method, turn);
                match (answer, attacker == node.mover) {
                    (Ok(Some(cell)), true) => {
                        return Ok(Some(self.decided(Value::Win, cell, method)));
                    }
                    (Ok(None), false) => {
                        return Ok(Some(self.decided(Value::Loss, self.last_stand(node)?, method)));
                    }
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
}
