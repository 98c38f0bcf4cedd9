//! Proving a win within a budget of positions and of memory.

use super::search::Unproved;
use super::state::{Allowance, Search};
use super::store::{Known, Reply, Store};
use crate::Position;
use crate::evaluator::board;
use crate::evaluator::network::Accumulator;
use crate::search::SearchControl;
use crate::solver::question::{Question, Unanswered};

/// On the rival's turn only the lemma of the reply counts.
pub fn prove<const N: usize>(
    stores: &mut [Store<N>; 2],
    question: Question,
    Allowance { nodes, bytes }: Allowance,
    control: &SearchControl,
) -> Result<Reply, Unanswered> {
    let hero = question.attacker;
    let end = control.nodes().saturating_add(nodes);
    loop {
        if !make_room(stores, bytes) {
            return Err(Unanswered::OutOfMemory);
        }
        let left = Allowance { nodes: end - control.nodes(), bytes: bytes - stores[!hero].bytes() };
        let search = Search::new(question, &mut stores[hero], left, control);
        match find_proof(search, question.position) {
            Ok(reply) => return Ok(*stores[hero].latest.insert(reply)),
            // Only the memory ran out.
            Err(Unproved::Stopped) if control.nodes() < end && control.check().is_ok() => {}
            Err(Unproved::Stopped) => return Err(Unanswered::Stopped),
            Err(Unproved::Costs(_)) => return Err(Unanswered::GaveUp),
        }
    }
}

/// Forgets the cheapest findings if memory is short. `false` if the proofs alone fill it.
fn make_room<const N: usize>(stores: &mut [Store<N>; 2], bytes: usize) -> bool {
    let used = |stores: &[Store<N>; 2]| stores[0].bytes() + stores[1].bytes();
    if used(stores) < bytes / 8 * 7 {
        return true;
    }
    for work in (4..16).step_by(2) {
        stores.iter_mut().for_each(|store| store.forget_below(work));
        let spare = stores[0].spare_bytes() + stores[1].spare_bytes();
        if used(stores) + spare < bytes / 4 * 3 {
            break;
        }
    }
    used(stores) < bytes / 4 * 3
}

/// Tries the proofs of the positions next to this one before it searches.
fn find_proof<const N: usize>(
    mut search: Search<N>,
    position: &Position,
) -> Result<Reply, Unproved> {
    let latest = search.store.latest.filter(|_| search.known().is_none());
    let earlier = latest.and_then(|reply| reply.lemma);
    if search.board.mover != search.hero {
        let alike = earlier.and_then(|id| search.lose_like(Some(id)));
        let (lemma, _) = alike.map_or_else(|| deepen(&mut search, Search::defend), Ok)?;
        return Ok(Reply::new(search.board.centre, Some(lemma)));
    }
    let last = position
        .moves()
        .last()
        .filter(|_| !position.follows_pass())
        .map(|&cell| board::point(cell));
    let after_pass = last.filter(|_| search.known().is_none()).and_then(|point| {
        match search.store.known.get(&search.board.hash_without(point))? {
            Known::Proved(id) => search.reply_towards(*id),
            Known::Open { .. } => None,
        }
    });
    let foreseen = earlier.zip(last).map(|(id, point)| search.store.reply(id, point));
    let mut models = [after_pass, foreseen, latest].into_iter().flatten();
    let alike = models.find_map(|model| search.win_like(Some(model), earlier));
    let win = alike.map_or_else(|| deepen(&mut search, Search::attack), Ok)?;
    search.remember(win.reply.lemma);
    Ok(win.reply)
}

/// Searches under ever higher limits, so that the cost so far is known whenever it is stopped.
fn deepen<'a, const N: usize, T>(
    search: &mut Search<'a, N>,
    turn: impl Fn(&mut Search<'a, N>, &Accumulator, f32) -> Result<T, Unproved>,
) -> Result<T, Unproved> {
    let accumulator = search.network.accumulator(&search.board);
    let mut limit = 0.0;
    loop {
        match turn(search, &accumulator, limit) {
            Err(Unproved::Costs(cost)) if cost.is_finite() => {
                search.store.outlook = cost;
                limit = cost * 4.0;
            }
            found => return found,
        }
    }
}
