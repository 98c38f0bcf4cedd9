//! Writing a review into a game's tree.

use crate::app::text::coach;
use crate::app::voice::Voice;
use crate::coach::Review;
use crate::record::{GameTree, Record};
use crate::{Cell, Position};

/// The record as SGF, with the coach's comments and its lines as variations.
pub fn annotated(record: &Record, review: &Review, voice: Voice) -> String {
    let mut tree = GameTree::of(record);
    annotate(&mut tree, &record.position, review, voice);
    tree.to_sgf()
}

/// What the tree says already stays, and is not said twice.
pub(super) fn annotate(tree: &mut GameTree, game: &Position, review: &Review, voice: Voice) {
    remark(tree, &[], &coach::turning_point(voice, review));
    for (ply, comment) in review.comments.iter().enumerate().take(game.moves().len()) {
        remark(tree, &game.moves()[..=ply], &coach::comment(voice, comment));
        let is_marked = !coach::sign(voice, comment).is_empty();
        for (from, line) in [(ply, &comment.better_line), (ply + 1, &comment.line)] {
            let mut end = game.after_moves(from);
            if (is_marked || from > ply) && line.iter().all(|&cell| end.play(cell).is_ok()) {
                tree.add(end.moves(), true);
            }
        }
    }
}

fn remark(tree: &mut GameTree, path: &[Cell], text: &str) {
    let old = tree.comments_along(path).pop().unwrap_or_default();
    if !old.contains(text) {
        tree.set_comment(path, format!("{old}\n{text}").trim());
    }
}
