//! What the application needs of a record's tree while a game goes on, and when it is saved.

use std::sync::Arc;

use super::{Record, sgf};

impl Record {
    /// Takes back all but `ply` moves. Where a tree was read, what it says of them stays in it,
    /// and comes back if they are played again.
    pub(crate) fn rewind(&mut self, ply: usize) {
        self.position = self.position.after_moves(ply);
        self.comments.retain(|&after, _| after <= ply);
        self.stated_result = None;
        if self.source.is_some() {
            self.source = Some(Arc::new(self.tree()));
        }
    }

    /// What only SGF can hold of this record.
    pub(crate) fn extras(&self) -> Extras {
        let tree = self.tree();
        let values = tree.nodes().flat_map(|id| tree[id].values());
        let mut extras = Extras { has_variations: tree.has_variations(), ..Extras::default() };
        for (name, _) in values.filter(|(_, value)| !value.trim().is_empty()) {
            let is_markup = sgf::MARKUP.contains(&name);
            extras.has_comments |= name == "C";
            extras.has_markup |= is_markup;
            extras.has_properties |= !is_markup && !sgf::has_field(name);
        }
        extras
    }
}

#[derive(Default)]
pub(crate) struct Extras {
    pub has_variations: bool,
    pub has_comments: bool,
    pub has_markup: bool,
    pub has_properties: bool,
}
