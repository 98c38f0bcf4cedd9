//! The value of one position: which questions are asked, of which prover, and for how long.
//!
//! Any question may take for ever, so they take turns, and each round of turns is longer than the
//! last. A prover keeps what it has learned, and so goes on where its last turn ended.

use super::answer::Value;
use super::deep::{self, DeepProver};
use super::full::FullProver;
use super::provers::Provers;
use super::question::{Answer, Method, NO_BUDGET, Proof, Question, Unanswered};
use crate::search::{SearchControl, Stop, Stopped};
use crate::{Cell, Position, Side};

/// With more free cells than this, a win by threats is looked for before the full search.
pub const ROOMY: usize = deep::FEWEST_FREE_CELLS - 1;

/// The first turn of each attack by threats, in positions, and how it grows from round to round.
const FIRST_THREAT_TURN: u64 = 4096;
const THREAT_GROWTH: u64 = 4;

/// The deep prover's first turn is so short that it does little but find what is already proved.
const FIRST_DEEP_TURN: u64 = 64;
const DEEP_GROWTH: u64 = 2;
/// It makes three attempts: a win of the side to move, a win of the other, and a win by threats, which
/// has fewer moves to try and so sees further. At first the last two get a turn divided by this.
const OUTSIDERS_DIVISOR: u64 = 4;
/// From then on, all get a turn divided by this but the one that looks cheapest.
const UNDERDOGS_DIVISOR: u64 = 32;
/// Below this potential for both sides, a draw may be within the full prover's reach.
const CRAMPED_POTENTIAL: f64 = 5.0;
/// Above it the full prover gets little, for each of its positions takes as long as twenty of the
/// deep prover's.
const FULL_DIVISOR: u64 = 2048;
const SHORTEST_FULL_TURN: u64 = 32;
/// The network has blind spots, so the full prover also tries every way to win in up to so many plies.
const SHORT_WIN: usize = 9;
/// It gets a turn divided by this, or by much less if the distance is wanted anyway.
const SHORT_DIVISOR: u64 = 64;
const EAGER_SHORT_DIVISOR: u64 = 2;

/// The work on one position, and on those that follow it.
pub struct Schedule<'a> {
    pub full: &'a mut dyn FullProver,
    /// `None` unless it suits the position.
    deep: Option<&'a mut dyn DeepProver>,
    pub control: &'a SearchControl<'a>,
    /// Whether the side to move was proved unable to win, in the last call of `value`.
    pub cannot_win: bool,
    /// Whether the distance will be asked for next.
    pub wants_distance: bool,
    /// On the endless grid only the deep prover's answers hold.
    is_unbounded: bool,
    lacked_memory: bool,
}

impl<'a> Schedule<'a> {
    pub fn new(
        provers: &'a mut Provers,
        position: &Position,
        control: &'a SearchControl<'a>,
    ) -> Self {
        let is_unbounded = provers.is_unbounded;
        let deep = provers.deep.as_mut().filter(|_| is_unbounded || deep::suits(position));
        let deep = deep.map(|deep| &mut **deep as _);
        Schedule {
            full: &mut *provers.full,
            deep,
            control,
            cannot_win: false,
            wants_distance: false,
            is_unbounded,
            lacked_memory: false,
        }
    }

    /// The value of an unfinished position, unless a prover needs more than about `budget` positions.
    pub fn value(&mut self, position: &Position, budget: u64) -> Result<Proof, Stopped> {
        self.cannot_win = false;
        let quick = match self.deep {
            _ if self.is_unbounded => {
                return self.by_both_provers(position, budget)?.ok_or(Stopped);
            }
            Some(_) => self.by_both_provers(position, budget)?,
            None => self.by_threats(position, budget)?,
        };
        quick.map_or_else(|| self.by_full_search(position, budget), Ok)
    }

    /// A win of the side to move by `method`, or `None` if it finds none.
    pub fn win_by(
        &mut self,
        position: &Position,
        method: Method,
    ) -> Result<Option<Proof>, Stopped> {
        let question = Question::new(position, position.turn()).by(method);
        // The deep prover is quicker at threats, and the other finds every chain of fours.
        if self.is_unbounded || method == Method::Vct && self.deep.is_some() {
            return self.deep_win(question, NO_BUDGET);
        }
        match position.game().properties().shapes_win {
            true => self.full_win(question, NO_BUDGET),
            false => Ok(None),
        }
    }

    /// Why an answer is missing.
    pub fn stop(&self) -> Option<Stop> {
        self.lacked_memory.then_some(Stop::Memory).or(self.control.stop())
    }

    /// Asks the full prover.
    pub fn ask(&mut self, question: Question, budget: u64) -> Result<Answer, Stopped> {
        self.full.prove(question, budget, self.control).map_err(|_| Stopped)
    }

    /// Asks whether the side to move can win, and then whether it can hold.
    fn by_full_search(&mut self, position: &Position, budget: u64) -> Result<Proof, Stopped> {
        let mover = position.turn();
        let [attack, defence] = [mover, !mover].map(|attacker| Question::new(position, attacker));
        // A move on from a position that was searched, a loss may be known already.
        if position.free_count() != self.full.base().free_count()
            && let Ok(Some(loss)) = self.full_win(defence, 1)
        {
            return Ok(loss);
        }
        if let Some(win) = self.full_win(attack, budget)? {
            return Ok(win);
        }
        self.cannot_win = true;
        let holding_move = match self.full.can_steal_strategy(position) {
            true => Some(position.game().centre()),
            false => self.ask(defence, budget)?.by,
        };
        match holding_move {
            Some(best) => Ok(Proof {
                value: Value::Draw,
                best,
                method: Method::Full,
                plies: None,
                is_deep: false,
            }),
            None => self.proof_of_win(defence, None),
        }
    }

    /// Looks for a win by threats alone, which can be found on boards far too large to solve.
    fn by_threats(&mut self, position: &Position, budget: u64) -> Result<Option<Proof>, Stopped> {
        if !position.game().properties().shapes_win || position.free_count() <= ROOMY {
            return Ok(None);
        }
        let sides = [position.turn(), !position.turn()];
        let attacks = |method| sides.map(|side| Question::new(position, side).by(method));
        let mut open = [attacks(Method::Vcf), attacks(Method::Threes)].concat();
        for turn in turns(FIRST_THREAT_TURN, THREAT_GROWTH, budget) {
            for attack in std::mem::take(&mut open) {
                match self.full_win(attack, turn) {
                    Ok(None) => {}
                    Ok(proof) => return Ok(proof),
                    Err(Stopped) => self.control.check().map(|()| open.push(attack))?,
                }
            }
            if open.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    /// The deep prover and the full prover take turns. `None` once the deep prover has given up.
    fn by_both_provers(
        &mut self,
        position: &Position,
        budget: u64,
    ) -> Result<Option<Proof>, Stopped> {
        let mover = position.turn();
        let is_cramped = |side| self.full.potential(position, side) < CRAMPED_POTENTIAL;
        let is_cramped = !self.is_unbounded && Side::BOTH.into_iter().all(is_cramped);
        let full_divisor = if is_cramped { 1 } else { FULL_DIVISOR };
        let short_divisor = if self.wants_distance { EAGER_SHORT_DIVISOR } else { SHORT_DIVISOR };
        let mut short_plies = 1;
        let win = |side| Question::new(position, side);
        // The attempts that are still going, each with what its turn is divided by.
        let mut attempts = vec![
            (win(mover), 1),
            (win(!mover), OUTSIDERS_DIVISOR),
            (win(mover).by(Method::Vct), OUTSIDERS_DIVISOR),
        ];
        for turn in turns(FIRST_DEEP_TURN, DEEP_GROWTH, budget) {
            for (question, divisor) in std::mem::take(&mut attempts) {
                match self.deep_win(question, turn / divisor) {
                    Ok(None) => {}
                    Ok(proof) => return Ok(proof),
                    Err(Stopped) => {
                        self.control.check().map(|()| attempts.push((question, divisor)))?
                    }
                }
            }
            // Without the deep prover, a board this open is beyond hope.
            if self.lacked_memory && !is_cramped {
                return Err(Stopped);
            }
            let Some(deep) = self.deep.as_ref().filter(|_| !attempts.is_empty()) else {
                return Ok(None);
            };
            let cheapest = attempts
                .iter()
                .map(|&(question, _)| deep.outlook(question))
                .fold(f32::INFINITY, f32::min);
            for (question, divisor) in &mut attempts {
                *divisor = if deep.outlook(*question) <= cheapest { 1 } else { UNDERDOGS_DIVISOR };
            }
            if self.is_unbounded {
                continue;
            }
            if turn / short_divisor >= SHORTEST_FULL_TURN
                && let Some(proof) =
                    self.short_win(position, &mut short_plies, turn / short_divisor)?
            {
                return Ok(Some(proof));
            }
            if turn / full_divisor >= SHORTEST_FULL_TURN {
                match self.by_full_search(position, turn / full_divisor) {
                    Ok(proof) => return Ok(Some(proof)),
                    Err(Stopped) => self.control.check()?,
                }
            }
        }
        Err(Stopped)
    }

    /// Looks for a win of either side in `plies`, and then in ever more, for as long as `budget` lasts.
    fn short_win(
        &mut self,
        position: &Position,
        plies: &mut usize,
        budget: u64,
    ) -> Result<Option<Proof>, Stopped> {
        while *plies <= SHORT_WIN {
            let last_mover = position.turn().after(*plies - 1);
            match self.full_win(Question::new(position, last_mover).within(*plies), budget) {
                Ok(None) => *plies += 1,
                Ok(proof) => return Ok(proof),
                Err(Stopped) => return self.control.check().map(|()| None),
            }
        }
        Ok(None)
    }

    /// `None` if the attacker does not win in this way.
    fn full_win(&mut self, question: Question, budget: u64) -> Result<Option<Proof>, Stopped> {
        let Answer { attacker_wins, by } = self.ask(question, budget)?;
        attacker_wins.then(|| self.proof_of_win(question, by)).transpose()
    }

    /// `None` if the deep prover gives up.
    fn deep_win(&mut self, question: Question, budget: u64) -> Result<Option<Proof>, Stopped> {
        let Some(deep) = &mut self.deep else { return Ok(None) };
        match deep.prove(question, budget, self.control) {
            Ok(Answer { by, .. }) => {
                Ok(Some(Proof { is_deep: true, ..self.proof_of_win(question, by)? }))
            }
            Err(Unanswered::Stopped) => Err(Stopped),
            Err(why) => {
                self.lacked_memory |= why == Unanswered::OutOfMemory;
                Ok(None)
            }
        }
    }

    /// The attacker wins: `by` this move if it is to move.
    fn proof_of_win(&mut self, question: Question, by: Option<Cell>) -> Result<Proof, Stopped> {
        let (value, best) = match by {
            Some(cell) => (Value::Win, cell),
            None => (Value::Loss, self.full.last_stand(question.position, self.control)?),
        };
        Ok(Proof { value, best, method: question.method, plies: question.plies, is_deep: false })
    }
}

/// Ever longer turns, of which the last is `budget`.
pub fn turns(first: u64, growth: u64, budget: u64) -> impl Iterator<Item = u64> {
    let longer =
        move |&turn: &u64| (turn < budget).then(|| turn.saturating_mul(growth).min(budget));
    std::iter::successors(Some(first.min(budget)), longer)
}
