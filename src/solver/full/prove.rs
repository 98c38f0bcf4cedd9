//! Answering a question: by which search, and on how many threads.

use super::dfpn::Dfpn;
use super::hypergraph::Hypergraph;
use super::negamax::Negamax;
use super::node::PASS;
use super::numbers::ProofNumbers;
use super::tables::Tables;
use crate::rules::Properties;
use crate::search::{SearchControl, Stopped, Team, on_threads};
use crate::solver::question::{Answer, Method, Question};
use crate::{Cell, Position};

/// Most questions take fewer positions than this, and less time than starting a thread.
const SOLO_NODES: u64 = 256;
/// 3x3 is over before proof numbers pay.
const MOST_CELLS_FOR_NEGAMAX: usize = 9;

pub fn prove<const N: usize>(
    tables: &Tables<N>,
    question: Question,
    budget: u64,
    control: &SearchControl,
) -> Result<Answer, Stopped> {
    if question.position.follows_pass() && !question.is_attackers_turn() {
        return Ok(question.answer(Some(Cell::PASS)));
    }
    let arena = &tables.arena;
    let is_tiny = arena.game.cell_count() <= MOST_CELLS_FOR_NEGAMAX;
    // Proof numbers take it that a threat must be blocked.
    let by = if arena.properties.shapes_win && (!is_tiny || question.method != Method::Full) {
        by_proof_numbers(tables, question, budget, control)?
    } else {
        let node = arena.node_of(question.position);
        let mut search = Negamax::new(arena, &tables.bounds, control.meter(budget));
        search.answer(node, question.attacker, question.plies)?
    };
    Ok(question.answer(by.map(|cell| arena.cell(cell))))
}

/// If the first player cannot win an empty board then the second holds it, and with a stone
/// anywhere the first can hold it in the same way, unless a stone can hurt.
pub fn can_steal_strategy(position: &Position) -> bool {
    let Properties { is_monotone, is_colour_blind, .. } = position.game().properties();
    is_monotone && is_colour_blind && position.free_count() == position.game().cell_count()
}

/// A move with which the side to move gets its way.
fn by_proof_numbers<const N: usize>(
    tables: &Tables<N>,
    question: Question,
    budget: u64,
    control: &SearchControl,
) -> Result<Option<usize>, Stopped> {
    let run = |team: Option<&Team>, budget| {
        let graph = &mut Hypergraph::new(&tables.arena, question);
        let mut search = Dfpn::new(tables, question.method, team, control.meter(budget));
        let found = search.search(graph, ProofNumbers::UNLIMITED, true).map_err(|_| Stopped)?;
        // Success with no move named means that the attacker has no shape, so any move will do.
        let any = || tables.arena.legal_moves(graph.node).first().or(Some(PASS));
        Ok(found.by.or_else(any).filter(|_| found.numbers.proof == 0.0))
    };
    let threads = if budget < 8 * SOLO_NODES { 1 } else { control.limits.threads() };
    if threads == 1 {
        return run(None, budget);
    }
    run(None, SOLO_NODES).or_else(|Stopped| {
        control.check()?;
        let team = Team::new(threads);
        let answers = on_threads(threads, |_| {
            let answer = run(Some(&team), budget / threads as u64);
            team.finish();
            answer
        });
        answers.into_iter().fold(Err(Stopped), Result::or)
    })
}
