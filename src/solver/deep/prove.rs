//! Proving a win within a budget of positions and of memory.

use super::known::Finding;
use super::plan::Reply;
use super::state::{Allowance, Search, Unproved};
use super::store::Store;
use crate::evaluator::board;
use crate::search::{SearchControl, Settled, Team, on_threads};
use crate::solver::bits::Bits;
use crate::solver::question::{Question, Unanswered};
use crate::{Cell, Position};

/// Each search of the root may cost this many times as much as the last.
const DEEPENING: f32 = 4.0;
/// A thread is started only if the budget has this many positions for it.
const LEAST_SHARE: u64 = 4096;
/// When memory is short, what took fewer positions than two to the power of this is forgotten
/// first, and then ever more.
const LEAST_WORK: u8 = 4;
/// No more is forgotten than took this share of the positions since the last time. The search
/// would otherwise forget as fast as it learns.
const MOST_FORGOTTEN: u64 = 32;
/// Shares of the memory: at the first it forgets, down to the second if it can, and at least to the third.
const FULL: f64 = 0.875;
const ROOMY: f64 = 0.4;
const BEARABLE: f64 = 0.7;

/// A question, which may be one part of a proof on the endless grid.
#[derive(Clone, Copy)]
pub struct Task<'a, const N: usize> {
    pub question: Question<'a>,
    /// The cells that the hero keeps off. If there are any, the rival has a stone there or beyond the board.
    pub beyond: Bits<N>,
    /// How far the whole has got.
    pub settled: Option<Settled>,
}

impl<'a, const N: usize> Task<'a, N> {
    pub fn of(question: Question<'a>) -> Self {
        Task { question, beyond: Bits::EMPTY, settled: None }
    }

    pub fn begin<'s>(
        self,
        store: &'s Store<N>,
        allowance: Allowance,
        control: &'s SearchControl,
    ) -> Search<'s, N> {
        let mut search = Search::new(self.question, self.beyond, store, allowance, control);
        if !self.beyond.is_empty() {
            search.add_far_stone();
        }
        search.settled = self.settled;
        search
    }
}

/// The hero's store, and the other side's, which share `bytes` of memory.
pub struct Room<'a, const N: usize> {
    pub own: &'a mut Store<N>,
    pub other: &'a mut Option<Store<N>>,
    pub bytes: usize,
    /// The positions searched since anything was forgotten.
    pub stretch: &'a mut u64,
}

impl<const N: usize> Room<'_, N> {
    /// On the rival's turn only the plan of the reply counts.
    pub fn prove(
        &mut self,
        task: Task<N>,
        budget: u64,
        control: &SearchControl,
    ) -> Result<Reply, Unanswered> {
        let end = control.nodes().saturating_add(budget);
        loop {
            if !self.make_room() {
                return Err(Unanswered::OutOfMemory);
            }
            let allowance = Allowance { nodes: end, bytes: self.bytes - self.others_bytes() };
            let nodes = control.nodes();
            let found = self.search(task, allowance, control);
            *self.stretch = self.stretch.saturating_add(control.nodes() - nodes);
            match found {
                Ok(reply) => return Ok(*self.own.latest.insert(reply)),
                // Only the memory ran out.
                Err(Unproved::Stopped) if control.nodes() < end && control.check().is_ok() => {}
                Err(Unproved::Stopped | Unproved::Overtaken(_)) => return Err(Unanswered::Stopped),
                Err(_) => return Err(Unanswered::GaveUp),
            }
        }
    }

    fn search(
        &mut self,
        task: Task<N>,
        allowance: Allowance,
        control: &SearchControl,
    ) -> Result<Reply, Unproved> {
        let (store, question) = (&*self.own, task.question);
        let run = |team: Option<&Team>| {
            let (mut search, mut outlook) =
                (task.begin(store, allowance, control), store.outlook(question.method));
            search.team = team;
            let found = find_proof(search, question.position, &mut outlook);
            team.inspect(|team| team.finish());
            (found, outlook)
        };
        let threads = control
            .limits
            .threads()
            .min((allowance.nodes.saturating_sub(control.nodes()) / LEAST_SHARE).min(1 << 16)
                as usize);
        let team = &(threads > 1).then(|| Team::new(threads));
        let results = on_threads(threads.max(1), |_| run(team.as_ref()));
        let rank = |(found, _): &(Result<_, _>, f32)| match found {
            Ok(_) => 0,
            Err(Unproved::Costs(_)) => 1,
            Err(_) => 2,
        };
        let (found, outlook) = results.into_iter().min_by_key(rank).expect("one thread has run");
        self.own.set_outlook(question.method, outlook);
        found
    }

    fn others_bytes(&self) -> usize {
        self.other.as_ref().map_or(0, Store::bytes)
    }

    /// Forgets the cheapest findings if memory is short. `false` if the rest still fill it.
    fn make_room(&mut self) -> bool {
        let share_used =
            |room: &Self| (room.own.bytes() + room.others_bytes()) as f64 / room.bytes as f64;
        if share_used(self) < FULL {
            return true;
        }
        let most_work =
            (std::mem::take(self.stretch) / MOST_FORGOTTEN).clamp(1, u32::MAX.into()).ilog2() as u8;
        for work in (LEAST_WORK..=most_work).step_by(2) {
            self.own.forget_below(work);
            self.other.iter_mut().for_each(|other| other.forget_below(work));
            if share_used(self) < ROOMY {
                break;
            }
        }
        share_used(self) < BEARABLE
    }
}

/// Tries the proofs of the positions next to this one before it searches.
fn find_proof<const N: usize>(
    mut search: Search<N>,
    position: &Position,
    outlook: &mut f32,
) -> Result<Reply, Unproved> {
    let store = search.store;
    let is_heros_turn = search.board.mover == search.hero;
    if search.known().is_none() {
        let earlier = store.latest.map(|reply| reply.next);
        let alike = if is_heros_turn {
            let last = position
                .moves()
                .last()
                .filter(|&&cell| cell != Cell::PASS)
                .map(|&cell| board::point(cell));
            let after_pass = last.and_then(|point| {
                store.recall(search.key(search.board.hash_without(point)))?.proof()
            });
            let foreseen = earlier.zip(last).and_then(|(id, point)| store.reply(id, point));
            let mut models = [after_pass, foreseen, store.latest].into_iter().flatten();
            models.find_map(|model| search.win_like(Some(model), earlier))
        } else {
            earlier.and_then(|id| search.lose_like(id)).map(|id| Reply::new(0, id))
        };
        if let Some(reply) = alike {
            search.note(Finding::Proved(reply), 0);
            return Ok(reply);
        }
    }
    // Ever higher limits, so that the cost so far is known whenever the search is stopped.
    let accumulator = &search.network.accumulator(&search.board);
    let mut limit = 1.0;
    loop {
        let found = match is_heros_turn {
            true => search.attack(accumulator, limit),
            false => search
                .after_rehearsal(|search| search.defend(accumulator, limit))
                .map(|id| Reply::new(0, id)),
        };
        match found {
            Err(Unproved::Costs(cost)) if cost.is_finite() => {
                (*outlook, limit) = (cost, cost * DEEPENING)
            }
            found => return found,
        }
    }
}
