//! What the properties of a tree say. Reading asks this, and writing asks it again to see what
//! has changed since.

use std::collections::BTreeMap;

use crate::record::tree::{Node, NodeId, Tree, unescape};
use crate::record::{Ending, Problem};
use crate::rules::excerpt;
use crate::{Cell, Game, Side, State, normalize};

/// What the writer says of itself and the board.
pub const HEADER: [&str; 5] = ["FF", "GM", "CA", "AP", "SZ"];
pub const SET_UP: [&str; 3] = ["AB", "AW", "AE"];
pub const MARKUP: [&str; 9] = ["LB", "TR", "CR", "SQ", "MA", "SL", "AR", "LN", "VW"];

/// Whether a property stands for a field of a record, and not for an entry in its `properties`.
pub fn has_field(name: &str) -> bool {
    HEADER.contains(&name)
        || SET_UP.contains(&name)
        || ["RU", "RE", "PB", "PW", "PL", "B", "W", "C"].contains(&name)
}

/// Whether a record's `properties` may have this name.
pub fn is_free_name(name: &str) -> bool {
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase());
    is_name && !has_field(name) && !MARKUP.contains(&name)
}

pub fn mover(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| colour(side) == name)
}

pub fn colour(side: Side) -> &'static str {
    ["B", "W"][side]
}

pub fn point(text: &str) -> Option<Cell> {
    match text.trim().to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Cell::new((column - b'a').into(), (row - b'a').into())
        }
        _ => None,
    }
}

/// What [`move_in`] has given, as a move.
pub fn played(value: &str, game: Game) -> Option<Cell> {
    if is_pass(value, game) { Some(Cell::PASS) } else { point(value) }
}

pub fn is_pass(value: &str, game: Game) -> bool {
    value.trim().is_empty() || value == "tt" && game.width().max(game.height()) < 20
}

pub fn point_name(cell: Cell) -> String {
    if cell == Cell::PASS {
        return String::new();
    }
    String::from_iter([cell.column(), cell.row()].map(|at| char::from(b'a' + at as u8)))
}

pub fn unreadable(name: &str, value: &str) -> Problem {
    Problem::Unreadable(excerpt(&format!("{name}[{}]", excerpt(value))))
}

/// Who moves in a node, and where, if only to pass.
pub fn turn_in(node: &Node) -> Option<(Side, &str)> {
    node.values().find_map(|(name, value)| Some((mover(name)?, value)))
}

/// Who makes a move in a node, and where. Only under renju is a pass one.
pub fn move_in(node: &Node, game: Game) -> Option<(Side, &str)> {
    turn_in(node).filter(|(_, value)| game.has_fouls() || !is_pass(value, game))
}

pub fn has_set_up(node: &Node) -> bool {
    node.values().any(|(name, _)| SET_UP.contains(&name))
}

/// The main line, each node with the number of moves that are on the board there.
pub fn plies(tree: &Tree, game: Game) -> impl Iterator<Item = (NodeId, usize)> {
    tree.main_line().scan(0, move |ply, id| {
        *ply += usize::from(move_in(&tree[id], game).is_some());
        Some((id, *ply))
    })
}

/// The nodes of the main line before its first move.
pub fn prelude(tree: &Tree, game: Game) -> impl Iterator<Item = NodeId> {
    tree.main_line().take_while(move |&id| move_in(&tree[id], game).is_none())
}

fn prelude_values(tree: &Tree, game: Game) -> impl Iterator<Item = (&str, &str)> {
    prelude(tree, game).flat_map(|id| tree[id].values())
}

/// A property of the whole game, which may stand anywhere on the main line.
pub fn game_value<'a>(tree: &'a Tree, wanted: &str) -> Option<&'a str> {
    let mut values = tree.main_line().flat_map(|id| tree[id].values());
    values.find(|&(name, _)| name == wanted).map(|(_, value)| value)
}

pub fn player(tree: &Tree, side: Side) -> String {
    game_value(tree, ["PB", "PW"][side]).map(unescape).unwrap_or_default()
}

/// Who moves first, according to `PL`.
pub fn stated_turn(tree: &Tree, game: Game) -> Option<Side> {
    let (_, turn) = prelude_values(tree, game).filter(|&(name, _)| name == "PL").last()?;
    Some(if normalize(turn).starts_with(['w', '2']) { Side::O } else { Side::X })
}

/// The stones that are set up, in reading order.
pub fn stones(tree: &Tree, game: Game) -> Result<Vec<Option<Side>>, Problem> {
    let mut grid = vec![None; game.cell_count()];
    for (name, value) in prelude_values(tree, game) {
        let stone = match name {
            _ if value.is_empty() => continue,
            "AB" => Some(Side::X),
            "AW" => Some(Side::O),
            "AE" => None,
            _ => continue,
        };
        // Two corners stand for the rectangle between them.
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let on_board = |corner| {
            point(corner).filter(|&cell| game.contains(cell)).ok_or_else(|| unreadable(name, value))
        };
        let (from, to) = (on_board(from)?, on_board(to)?);
        for row in from.row().min(to.row())..=from.row().max(to.row()) {
            grid[row * game.width()..]
                [from.column().min(to.column())..=from.column().max(to.column())]
                .fill(stone);
        }
    }
    Ok(grid)
}

/// The comments of the main line, as far as move `last`.
pub fn comments(tree: &Tree, game: Game, last: usize) -> BTreeMap<usize, String> {
    let mut comments = BTreeMap::<usize, String>::new();
    for (id, ply) in plies(tree, game).take_while(|&(_, ply)| ply <= last) {
        for (_, value) in tree[id].values().filter(|&(name, _)| name == "C") {
            let comment = comments.entry(ply).or_default();
            comment.extend([if comment.is_empty() { "" } else { "\n" }, &unescape(value)]);
        }
    }
    comments
}

/// The other properties of the game, each by its last value.
pub fn properties(tree: &Tree, game: Game) -> BTreeMap<String, String> {
    let mut properties = BTreeMap::new();
    for (name, value) in prelude_values(tree, game).filter(|(name, _)| is_free_name(name)) {
        properties.insert(name.to_owned(), unescape(value));
    }
    properties
}

pub fn result(tree: &Tree) -> Option<(State, Ending)> {
    let text = normalize(game_value(tree, "RE")?);
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let state = match winner.trim() {
        "b" | "black" | "1-0" => State::Won(Side::X),
        "w" | "white" | "0-1" => State::Won(Side::O),
        "0" | "draw" | "jigo" => State::Draw,
        _ => return None,
    };
    Some(match how.trim().bytes().next() {
        Some(b'r') => (state, Ending::Resignation),
        Some(b't') => (state, Ending::Timeout),
        Some(b'f') => (state, Ending::Forfeit),
        _ => (state, Ending::Played),
    })
}
