//! From SGF text to records: the main line is played, and the whole tree is kept beside it.

use std::sync::Arc;

use super::builder::Parsed;
use super::meaning::{self, colour, has_set_up, move_in, mover, point, turn_in, unreadable};
use super::{rules, syntax};
use crate::record::lines::LineCounter;
use crate::record::replay::{Naming, Replay};
use crate::record::tree::Tree;
use crate::record::{Assumptions, Ending, Problem, ReadError, Reading, Warning};
use crate::{Game, Position, Side, State};

pub fn read(text: &str, assumed: Assumptions) -> impl Iterator<Item = Reading> {
    let mut lines = LineCounter::new(text);
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = syntax::next_tree(text, from)?;
        let (parsed, next) = syntax::parse(text, start, &mut lines);
        from = next;
        Some(parsed.and_then(|parsed| record_of(parsed, assumed)))
    })
}

fn record_of(parsed: Parsed, assumed: Assumptions) -> Reading {
    let Parsed { mut tree, lines, has_lost_variations } = parsed;
    let at_root = |problem: Problem| problem.at(lines[0]);
    let mut warnings = Vec::from_iter(has_lost_variations.then_some(Warning::VariationsDropped));
    let game = rules::game(&tree, assumed, &mut warnings).map_err(at_root)?;
    let resignation = take_resignation(&mut tree);
    let replay = start(&tree, game, assumed).map_err(at_root).and_then(|start| {
        play_main_line(
            &tree,
            &lines,
            Replay::new(start, Naming::of_reader(assumed, game), warnings),
        )
    });
    let ends_in_five = replay.as_ref().is_ok_and(|replay| replay.position().to_move().is_none());
    if assumed.game.is_none() && !ends_in_five && rules::looks_like_go(&tree, game) {
        return Err(at_root(Problem::Go));
    }
    let names = Side::BOTH.map(|side| meaning::player(&tree, side));
    let (mut record, warnings) = replay?.finish(names, meaning::result(&tree).or(resignation));
    record.comments = meaning::comments(&tree, game, record.position.moves().len());
    record.properties = meaning::properties(&tree, game);
    record.source = Some(Arc::new(tree));
    Ok((record, warnings))
}

/// Little Golem writes a resignation as a last move, which no other program reads.
fn take_resignation(tree: &mut Tree) -> Option<(State, Ending)> {
    let turns = tree.main_line().filter_map(|id| Some((id, turn_in(&tree[id])?)));
    let (id, (side, value)) = turns.last()?;
    if !value.trim().eq_ignore_ascii_case("resign") {
        return None;
    }
    tree[id].remove(|name| mover(name).is_some());
    Some((State::Won(!side), Ending::Resignation))
}

fn start(tree: &Tree, game: Game, assumed: Assumptions) -> Result<Position, Problem> {
    let first_mover =
        tree.main_line().find_map(|id| move_in(&tree[id], game)).map(|(side, _)| side);
    let next = first_mover.or(meaning::stated_turn(tree, game)).or(assumed.to_move);
    let grid = meaning::stones(tree, game)?;
    let stones = grid.iter().flatten().count();
    if stones == 0 {
        return Ok(Position::with_first(game, next.unwrap_or(Side::X)));
    }
    let by_turns = Position::from_grid(game, &grid, next.map(|next| next.after(stones)));
    Ok(by_turns.or_else(|_| Position::set_up(game, &grid, next.unwrap_or(Side::X)))?)
}

fn play_main_line(tree: &Tree, lines: &[usize], mut replay: Replay) -> Result<Replay, ReadError> {
    let game = replay.position().game();
    let mut follows_pass = false;
    for ((id, ply), &line) in meaning::plies(tree, game).zip(lines) {
        let node = &tree[id];
        if let Some((side, value)) = move_in(node, game) {
            if follows_pass && replay.position().to_move() == Some(!side) {
                replay.warnings.push(Warning::Pass(replay.number()));
                break;
            }
            follows_pass = false;
            replay.check_turn(side, line)?;
            let cell = point(value).ok_or_else(|| unreadable(colour(side), value).at(line))?;
            replay.play(Ok(cell), line)?;
        } else {
            // A pass is harmless unless it gives a side two moves in a row.
            follows_pass |= turn_in(node).is_some();
        }
        if ply > 0 && has_set_up(node) {
            return Err(Problem::LateSetup(ply).at(line));
        }
    }
    Ok(replay)
}
