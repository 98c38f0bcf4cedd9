//! How many single moves a win takes, when the winner hurries and the loser delays.

use super::answer::{Rating, Value};
use super::question::{NO_BUDGET, Question};
use super::schedule::{ROOMY, Schedule};
use crate::search::Stopped;
use crate::{Cell, Position};

/// On a roomy board a distance is either found in this many positions, or out of reach.
const SHORT_SEARCH: u64 = 1000;

impl Schedule<'_> {
    /// The rating of an unfinished position, and its best move as far as that is proved.
    pub fn rate(&mut self, position: &Position) -> (Rating, Option<Cell>) {
        let Ok(proof) = self.value(position, NO_BUDGET) else { return (Rating::UNKNOWN, None) };
        let budget = if position.free_count() > ROOMY { SHORT_SEARCH } else { NO_BUDGET };
        let mut best = Some(proof.best);
        let plies = (proof.value != Value::Draw)
            .then(|| self.distance(position, proof.value, budget, &mut best).ok());
        (Rating { value: proof.value, plies: plies.flatten() }, best)
    }

    /// The plies to the end of a decided position. `best` follows the best move known so far.
    pub fn distance(
        &mut self,
        position: &Position,
        value: Value,
        budget: u64,
        best: &mut Option<Cell>,
    ) -> Result<usize, Stopped> {
        debug_assert!(matches!(value, Value::Win | Value::Loss), "only a win has a distance");
        let is_winning = value == Value::Win;
        let winner = if is_winning { position.turn() } else { !position.turn() };
        // The winner makes the last move, except under `misere`.
        let mut plies = if is_winning != position.game().is_misere() { 1 } else { 2 };
        loop {
            let answer = self.ask(Question::new(position, winner).within(plies), budget)?;
            *best = answer.by.or(*best);
            if answer.attacker_wins {
                return Ok(plies);
            }
            plies += 2;
        }
    }
}
