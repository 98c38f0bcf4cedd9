//! Whether one tree says all that another does, so that writing it over the other loses nothing.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::game_tree::GameTree;
use super::meaning::{HEADER, turn_in};
use crate::record::tree::{Tree, unescape};

/// They say how a saved game goes on, and change as it does.
const BOOKKEEPING: [&str; 5] = ["IV", "IP", "IS", "IO", "IE"];

fn digest(parts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}

impl GameTree {
    /// Whether it has the main line, variations, comments and properties of `older`. What the coach
    /// wrote there does not count, since the coach can write it again.
    pub fn includes(&self, older: &GameTree) -> bool {
        let [line, old_line] = [self, older].map(|tree| tree.line_through(&[]));
        let mut older = older.clone();
        older.forget_coaching();
        self.start == older.start
            && line.moves().starts_with(old_line.moves())
            && (!older.has_result() || line.moves() == old_line.moves())
            && older.facts().is_subset(&self.facts())
    }

    /// Each line of each value, with the moves that lead to it.
    fn facts(&self) -> HashSet<u64> {
        let mut facts = HashSet::new();
        let mut waiting = vec![(Tree::ROOT, 0)];
        while let Some((id, before)) = waiting.pop() {
            let node = &self.tree[id];
            let path = turn_in(node).map_or(before, |turn| digest((before, turn)));
            let is_fact = |name: &str| !HEADER.contains(&name) && !BOOKKEEPING.contains(&name);
            for (name, value) in node.values().filter(|(name, _)| is_fact(name)) {
                let text = unescape(value);
                facts.extend(text.trim().split('\n').map(|line| digest((path, name, line.trim()))));
            }
            waiting.extend(self.tree.children(id).iter().map(|&child| (child, path)));
        }
        facts
    }
}
