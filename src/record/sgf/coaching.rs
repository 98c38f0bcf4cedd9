//! What the coach has written into a tree, kept apart so that it can be replaced.
//!
//! Its lines of a comment start with `inarow: `. The property `IC` says which end is row 1 in them
//! (`top` or `bottom`, at the root), that a move's `BM` or `DO` is the coach's (`sign`), or that so
//! many moves from here are a variation of the coach's.

use super::game_tree::GameTree;
use super::mirror::{COACH, with_rows_turned};
use crate::Cell;
use crate::record::tree::{NodeId, Tree, unescape};

fn marks(tree: &Tree, id: NodeId) -> impl Iterator<Item = &str> {
    tree[id].values().filter(|(name, _)| *name == "IC").map(|(_, value)| value)
}

/// What people have written of a comment.
pub fn own_words(comment: &str) -> String {
    Vec::from_iter(comment.lines().filter(|line| !line.starts_with(COACH))).join("\n")
}

impl GameTree {
    /// What the coach has written of a comment, with row 1 at the end that the reader expects.
    pub fn coachs_words(&self, comment: &str, from_bottom: bool) -> String {
        let words = Vec::from_iter(comment.lines().filter_map(|line| line.strip_prefix(COACH)));
        match marks(&self.tree, Tree::ROOT).any(|mark| mark == "bottom") == from_bottom {
            true => words.join("\n"),
            false => with_rows_turned(&words.join("\n"), self.start.game()),
        }
    }

    /// Replaces what people have written after `path`.
    pub fn set_own_words(&mut self, path: &[Cell], words: &str) {
        let old = self.comments_along(path).into_iter().nth(path.len()).unwrap_or_default();
        // A person's line must not pass for the coach's, which the next review would remove.
        let own = words.lines().map(|line| line.trim_start_matches(COACH));
        let lines = own.chain(old.lines().filter(|line| line.starts_with(COACH)));
        self.set_comment(path, &Vec::from_iter(lines).join("\n"));
    }

    /// Removes the coach's words and signs, and those of its variations that nobody has touched.
    pub fn forget_coaching(&mut self) {
        let tree = self.edit();
        let main = Vec::from_iter(tree.main_line());
        // The last first, since one of its variations may branch from another.
        for id in Vec::from_iter(tree.nodes()).into_iter().rev() {
            let length = marks(tree, id).find_map(|mark| mark.parse::<usize>().ok());
            let has_signed = marks(tree, id).any(|mark| mark == "sign");
            tree[id].remove(|name| name == "IC" || has_signed && matches!(name, "BM" | "DO"));
            let comments = tree[id].values().filter(|(name, _)| *name == "C");
            let comment = Vec::from_iter(comments.map(|(_, text)| unescape(text))).join("\n");
            if comment.contains(COACH) {
                tree[id].set_text("C", &own_words(&comment));
            }
            let is_bare = |id| tree[id].values().count() == 1 && tree.children(id).len() < 2;
            if length.is_some_and(|length| tree.line_from(id).count() <= length)
                && tree.line_from(id).all(is_bare)
                && !main.contains(&id)
            {
                tree.detach(id);
            }
        }
    }

    /// Makes room for a new review, whose cells count rows from this end.
    pub fn begin_coaching(&mut self, from_bottom: bool) {
        self.forget_coaching();
        self.edit()[Tree::ROOT].push("IC", if from_bottom { "bottom" } else { "top" });
    }

    pub fn add_coachs_words(&mut self, path: &[Cell], words: &str) {
        let old = self.comments_along(path).into_iter().nth(path.len()).unwrap_or_default();
        if !old.contains(words) {
            self.set_comment(path, format!("{old}\n{COACH}{words}").trim());
        }
    }

    /// Marks the last move of `path` as bad or doubtful, unless someone has judged it already.
    pub fn add_coachs_sign(&mut self, path: &[Cell], is_bad: bool) {
        let Some(id) = self.node(path) else { return };
        let node = &mut self.edit()[id];
        if !node.values().any(|(name, _)| ["BM", "DO", "TE", "IT"].contains(&name)) {
            let (name, value) = if is_bad { ("BM", "1") } else { ("DO", "") };
            node.push(name, value);
            node.push("IC", "sign");
        }
    }

    pub fn add_coachs_line(&mut self, path: &[Cell]) {
        let known = self.nodes(path).len();
        if self.add(path, true)
            && let Some(first) = self.node(&path[..known])
        {
            self.edit()[first].push("IC", &(path.len() + 1 - known).to_string());
        }
    }
}
