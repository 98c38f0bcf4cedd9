//! Turning a tree upside down, with its variations and markup.

use super::meaning::{point, point_name};
use crate::record::tree::Tree;
use crate::{Cell, Game};

/// The properties whose values are points, or rectangles between two.
const AREAS: [&str; 14] =
    ["B", "W", "AB", "AW", "AE", "TR", "CR", "SQ", "MA", "SL", "VW", "DD", "TB", "TW"];

pub fn upside_down(tree: &Tree, game: Game) -> Tree {
    let mut turned = tree.clone();
    for id in tree.nodes() {
        let turn = |(name, value)| (name, mirror(name, value, game).unwrap_or(value.to_owned()));
        turned[id] = tree[id].values().map(turn).collect();
    }
    turned
}

/// `None` unless the value is known to name places on the board.
fn mirror(name: &str, value: &str, game: Game) -> Option<String> {
    let image = |text| {
        let cell = point(text).filter(|&cell| game.contains(cell))?;
        Some(Cell::at(cell.column(), game.height() - 1 - cell.row()))
    };
    let pair = |from, to| format!("{}:{}", point_name(from), point_name(to));
    match (name, value.split_once(':')) {
        ("LB", Some((at, label))) => Some(format!("{}:{label}", point_name(image(at)?))),
        ("AR" | "LN", Some((from, to))) => Some(pair(image(from)?, image(to)?)),
        _ if !AREAS.contains(&name) => None,
        (_, None) => image(value).map(point_name),
        (_, Some((from, to))) => {
            // A rectangle starts at its top.
            let (from, to) = (image(from)?, image(to)?);
            Some(pair(Cell::at(from.column(), to.row()), Cell::at(to.column(), from.row())))
        }
    }
}
