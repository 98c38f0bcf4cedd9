//! Proof numbers against negamax, on positions too large for a search that prunes nothing.

use std::cell::Cell;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::negamax::Negamax;
use super::prove::prove;
use super::tables::Tables;
use crate::search::{Limits, SearchControl};
use crate::solver::question::{Method, NO_BUDGET, Question};
use crate::solver::{Solver, Value};
use crate::{Position, Side, checker};

thread_local! {
    /// Makes the pairing cut-off unsound: it counts only half of the potential.
    pub static IS_CARELESS: Cell<bool> = const { Cell::new(false) };
}

/// Calls `check` with questions about seeded positions, and whether the attacker truly wins.
fn for_many_questions(mut check: impl FnMut(Question, bool)) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(3);
    let names = ["5x4-4", "5x5-4", "6x5-4", "7x4-4", "5x5-square", "6x4-3-exact", "6x5-4-exact"];
    for name in names.into_iter().cycle().take(280) {
        let mut position = Position::new(name.parse().unwrap());
        while position.free_count() > 17 {
            match position.random_move(|| dice.random()) {
                Some(cell) => drop(position.play(cell)),
                None => position.clear(),
            }
        }
        if position.to_move().is_none() {
            continue;
        }
        let limits = Limits::new();
        let control = SearchControl::new(&limits);
        let tables = Tables::<2>::new(&position, limits.memory_bytes);
        for attacker in Side::BOTH {
            for plies in [Some(dice.random_range(3..12)), None] {
                let question = Question { plies, ..Question::new(&position, attacker) };
                let mut search =
                    Negamax::new(&tables.arena, &tables.bounds, control.meter(NO_BUDGET));
                let by = search.answer(tables.arena.start, attacker, plies).unwrap();
                check(question, by.is_some() == question.is_attackers_turn());
            }
        }
    }
}

fn proves_win(question: Question, limits: &Limits) -> bool {
    let tables = Tables::<2>::new(question.position, limits.memory_bytes);
    prove(&tables, question, NO_BUDGET, &SearchControl::new(limits)).unwrap().attacker_wins
}

#[test]
fn the_full_search_agrees_on_any_threads_and_with_almost_no_table() {
    let mut starved = Limits::new().with_threads(1);
    starved.memory_bytes = 1;
    for_many_questions(|question, wins| {
        for limits in [&Limits::new().with_threads(1), &Limits::new().with_threads(2), &starved] {
            assert_eq!(proves_win(question, limits), wins, "{:?}", question.position);
        }
    });
}

#[test]
fn threat_search_never_claims_a_false_win() {
    let mut claims = 0;
    for_many_questions(|question, wins| {
        for method in [Method::Vcf, Method::Threes, Method::Vct] {
            let claimed = proves_win(question.by(method), &Limits::new());
            assert!(wins || !claimed, "{:?} {method:?}", question.position);
            claims += usize::from(claimed);
        }
    });
    assert!(claims > 200, "only {claims} wins were claimed");
}

#[test]
fn the_checker_catches_an_unsound_cut_off() {
    let position = Position::new("6x5-4".parse().unwrap());
    let prove = || {
        let mut certificate = Vec::new();
        let solution =
            Solver::new().prove(&position, &Limits::new().with_threads(1), &mut certificate);
        (
            solution.unwrap().value,
            checker::verify(&certificate[..]).map(drop).map_err(|error| error.reason),
        )
    };
    assert_eq!(prove(), (Value::Win, Ok(())));
    IS_CARELESS.set(true);
    assert_eq!(prove(), (Value::Draw, Err("the potential is too high".into())));
}
