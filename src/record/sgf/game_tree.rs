//! A record's tree by its moves. A place in it is a *path*: the moves that lead there.

use std::sync::Arc;

use super::meaning::{self, colour, has_set_up, move_in, point, point_name};
use super::update::{is_remark, is_stop, last_remark};
use crate::record::tree::{NodeId, Tree, escape, unescape};
use crate::record::{self, Record};
use crate::{Cell, Position};

#[derive(Clone, Debug)]
pub struct GameTree {
    tree: Tree,
    /// Before the first move.
    start: Position,
}

impl GameTree {
    pub fn of(record: &Record) -> GameTree {
        GameTree { tree: record.tree(), start: record.position.after_moves(0) }
    }

    /// `None` if the text is not a game that can be read.
    pub fn from_sgf(text: &str) -> Option<GameTree> {
        Some(GameTree::of(&first_game(text)?))
    }

    pub fn to_sgf(&self) -> String {
        super::write(&self.tree)
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// This tree, with the main line and the facts of `game`, which has gone on since.
    pub fn following(&self, game: &GameTree) -> GameTree {
        let Some(mut record) = first_game(&game.to_sgf()) else { return game.clone() };
        let own = self.line_through(&[]);
        let shared =
            own.moves().iter().zip(record.position.moves()).take_while(|(a, b)| a == b).count();
        record.comments = meaning::comments(&self.tree, self.start.game(), shared);
        record.source = Some(Arc::new(self.tree.clone()));
        GameTree::of(&record)
    }

    fn root(&self) -> NodeId {
        let prelude = meaning::prelude(&self.tree, self.start.game());
        prelude.filter(|&id| has_set_up(&self.tree[id])).last().unwrap_or(Tree::ROOT)
    }

    /// The moves that go on from a node at which `ply` have been made, the first being its line's.
    fn branches(&self, id: NodeId, ply: usize) -> Vec<(Cell, NodeId)> {
        let game = self.start.game();
        let mover = self.start.next_side().after(ply);
        let mut branches = Vec::new();
        let mut waiting = Vec::from_iter(self.tree.children(id).iter().rev().copied());
        while let Some(id) = waiting.pop() {
            let played = move_in(&self.tree[id], game)
                .filter(|&(side, _)| side == mover && !has_set_up(&self.tree[id]));
            branches.extend(
                played
                    .and_then(|(_, value)| point(value))
                    .filter(|&cell| game.contains(cell))
                    .map(|cell| (cell, id)),
            );
            if is_remark(&self.tree, game, id) {
                waiting.extend(self.tree.children(id).iter().rev());
            }
        }
        branches
    }

    fn child(&self, id: NodeId, ply: usize, cell: Cell) -> Option<NodeId> {
        self.branches(id, ply).into_iter().find(|branch| branch.0 == cell).map(|branch| branch.1)
    }

    /// The root, and the node of each move of `path` for as long as the tree has them.
    fn nodes(&self, path: &[Cell]) -> Vec<NodeId> {
        let mut nodes = vec![self.root()];
        for (ply, &cell) in path.iter().enumerate() {
            let Some(next) = self.child(nodes[ply], ply, cell) else { break };
            nodes.push(next);
        }
        nodes
    }

    fn node(&self, path: &[Cell]) -> Option<NodeId> {
        self.nodes(path).get(path.len()).copied()
    }

    /// As much of `path` as the tree has and the rules allow, and on from there to the line's end.
    pub fn line_through(&self, path: &[Cell]) -> Position {
        let mut line = self.start.clone();
        let mut id = self.root();
        let mut path = path.iter();
        loop {
            let ply = line.moves().len();
            let wanted = path.next().and_then(|&cell| Some((cell, self.child(id, ply, cell)?)));
            if wanted.is_none() {
                path = [].iter();
            }
            let has_ended =
                || self.tree.children(last_remark(&self.tree, line.game(), id)).is_empty();
            let next =
                wanted.or_else(|| self.branches(id, ply).first().copied().filter(|_| !has_ended()));
            match next.filter(|&(cell, _)| line.play(cell).is_ok()) {
                Some((_, next)) => id = next,
                None => return line,
            }
        }
    }

    /// For each number of the moves of `path`, the moves that the tree has from there.
    pub fn choices_along(&self, path: &[Cell]) -> Vec<Vec<Cell>> {
        let choices = |(ply, id)| {
            let mut cells = Vec::new();
            for (cell, _) in self.branches(id, ply) {
                cells.extend((!cells.contains(&cell)).then_some(cell));
            }
            cells
        };
        self.nodes(path).into_iter().enumerate().map(choices).collect()
    }

    /// The nodes that show the same board as `id`, which for the root are all before the first move.
    fn same_board(&self, id: NodeId) -> Vec<NodeId> {
        let game = self.start.game();
        match id == self.root() {
            true => meaning::prelude(&self.tree, game).collect(),
            false => self
                .tree
                .line_from(id)
                .take_while(|&next| next == id || is_remark(&self.tree, game, next))
                .collect(),
        }
    }

    fn comment_at(&self, id: NodeId) -> String {
        let nodes = self.same_board(id);
        let comments =
            nodes.iter().flat_map(|&id| self.tree[id].values()).filter(|&(name, _)| name == "C");
        comments.map(|(_, text)| unescape(text)).collect::<Vec<_>>().join("\n")
    }

    /// After each number of the moves of `path`.
    pub fn comments_along(&self, path: &[Cell]) -> Vec<String> {
        self.nodes(path).into_iter().map(|id| self.comment_at(id)).collect()
    }

    pub fn set_comment(&mut self, path: &[Cell], text: &str) {
        let Some(id) = self.node(path) else { return };
        let nodes = self.same_board(id);
        nodes.iter().for_each(|&id| self.tree[id].remove(|name| name == "C"));
        if !text.is_empty() {
            self.tree[nodes.first().copied().unwrap_or(id)].push("C", &escape(text));
        }
    }

    /// Adds the moves of `path` that the tree lacks, and says whether there were any. With
    /// `keeps_main_line`, those past its end start a variation.
    pub fn add(&mut self, path: &[Cell], keeps_main_line: bool) -> bool {
        let known = self.nodes(path);
        let mut id = last_remark(&self.tree, self.start.game(), known[known.len() - 1]);
        if known.len() > path.len() {
            return false;
        }
        if is_stop(&self.tree, id) {
            id = self.tree.parent(id).expect("a stop is not the root");
        } else if keeps_main_line && self.tree.main_line().last() == Some(id) {
            self.tree.add_child(id);
        }
        for (ply, &cell) in path.iter().enumerate().skip(known.len() - 1) {
            id = self.tree.add_child(id);
            self.tree[id].push(colour(self.start.next_side().after(ply)), &point_name(cell));
        }
        true
    }

    /// Makes `path` the main line or, with `keeps_main_line`, the first variation from it.
    /// Like the other changes, it says whether the tree has that path.
    pub fn promote(&mut self, path: &[Cell], keeps_main_line: bool) -> bool {
        let main: Vec<_> = self.tree.main_line().filter(|_| keeps_main_line).collect();
        let ancestors: Vec<_> =
            std::iter::successors(self.node(path), |&id| self.tree.parent(id)).collect();
        ancestors.iter().chain(&main).for_each(|&id| self.tree.promote(id));
        !ancestors.is_empty()
    }

    /// Removes the last move of `path`, and all that follows it.
    pub fn delete(&mut self, path: &[Cell]) -> bool {
        self.node(path).filter(|_| !path.is_empty()).map(|id| self.tree.detach(id)).is_some()
    }

    /// For when the main line is no longer the game that had it.
    pub fn forget_result(&mut self) {
        for id in Vec::from_iter(self.tree.main_line()) {
            self.tree[id].remove(|name| name == "RE");
        }
    }
}

fn first_game(text: &str) -> Option<Record> {
    Some(record::read(text, None, None).next()?.ok()?.0)
}
