//! Playing a finished proof out as one line.

use super::mirror::{Mirror, View};
use super::store::{Case, Reply, Store};
use crate::{Cell, Position, Side};

/// Plays `proof` to the end, the rival choosing the moves that took most work to beat.
pub fn line<const N: usize>(
    store: &Store<N>,
    position: &Position,
    hero: Side,
    proof: Reply,
) -> Vec<Cell> {
    let mut game = position.clone();
    let mut reply = proof;
    let mut view = View { game: game.game(), mirror: Mirror::NONE };
    while let Some(mover) = game.to_move() {
        let cell = match reply.lemma.filter(|_| mover != hero) {
            None => view.cell(reply.point()),
            Some(id) => {
                view = view.behind(reply.mirror);
                let case =
                    |cell| store.cases(id)[1..].iter().find(|case| view.cell(case.point()) == cell);
                // A four only puts off the end, so a real defence makes the better line.
                let is_real = |cell, case: &Case| {
                    let mut after = game.clone();
                    after.play(cell).is_ok()
                        && !after.would_complete(mover, view.cell(case.reply.point()))
                };
                let merit = |&cell: &Cell| {
                    case(cell).map(|case| (is_real(cell, case), store.size(case.reply.lemma)))
                };
                let Some(cell) = game.legal_moves().max_by_key(merit) else { break };
                reply = case(cell).map_or(store.pass(id), |case| case.reply);
                cell
            }
        };
        if game.play(cell).is_err() {
            break;
        }
    }
    game.moves()[position.moves().len()..].to_vec()
}
