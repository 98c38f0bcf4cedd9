//! Playing a finished plan out as one line.

use super::mirror::{Mirror, View};
use super::plan::{Case, Plan, Reply};
use super::store::Store;
use crate::{Cell, Position};

/// Plays `proof` to the end, the rival choosing the moves that took most work to beat. On the
/// rival's turn only its plan counts.
pub fn line<const N: usize>(store: &Store<N>, position: &Position, proof: Reply) -> Vec<Cell> {
    let hero = store.plane.hero;
    let mut game = position.clone();
    let mut reply = proof;
    let mut view = View { game: game.game(), mirror: Mirror::NONE };
    while game.to_move().is_some() {
        let cell = if game.turn() == hero {
            // A plan that was made for a poorer board can overlook a five.
            let five = game.empty_cells().find(|&cell| game.would_complete(hero, cell));
            five.unwrap_or(view.cell(reply.point()))
        } else {
            let mut id = reply.next;
            while let Some(&Plan::Image(original, mirror)) = store.plan(id) {
                (id, view) = (original, view.behind(mirror));
            }
            let Some([pass, cases @ ..]) = store.plan(id).map(Plan::cases) else { break };
            // A four only puts off the end, so a real defence makes the better line.
            let merit = |case: &Case| {
                let mut after = game.clone();
                after.play(view.cell(case.point())).ok().filter(|_| !case.reply.is_foul())?;
                let is_real = !after.would_complete(!hero, view.cell(case.reply.point()));
                Some((is_real, store.size(case.reply.next)))
            };
            let case = cases
                .iter()
                .filter(|case| case.point() != 0 && !game.owes_pass())
                .filter_map(|case| Some((merit(case)?, case)))
                .max_by_key(|each| each.0);
            reply = case.map_or(pass, |(_, case)| case).reply;
            let any =
                || game.legal_moves().last().filter(|_| !game.owes_pass()).unwrap_or(Cell::PASS);
            case.map_or_else(any, |(_, case)| view.cell(case.point()))
        };
        if game.play(cell).is_err() {
            break;
        }
    }
    game.moves()[position.moves().len()..].to_vec()
}
