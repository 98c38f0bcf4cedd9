//! What a search leaves behind: its count, and its first plies as a tree.

use inarow::Position;
use inarow::app::lesson::minimax::{self, Bounds, Event, Source, Switches};

pub struct Node {
    pub position: Position,
    /// `None` if it was pruned.
    pub bounds: Option<Bounds>,
    pub children: Vec<Node>,
}

pub struct Searched {
    pub root: Node,
    pub visited: u64,
    pub met_horizon: bool,
}

/// Searches `depth` plies, and keeps the first `drawn` of them.
pub fn search(root: &Position, depth: usize, drawn: usize, switches: Switches) -> Searched {
    // The children so far of each position on the present line, after a list for the root itself.
    let mut open: Vec<Vec<Node>> = vec![Vec::new()];
    let mut visited = 0;
    let mut met_horizon = false;
    minimax::search(root, depth, switches, &mut |position, event| {
        let plies = position.moves().len() - root.moves().len();
        visited += u64::from(matches!(event, Event::Enter(_)));
        met_horizon |= matches!(event, Event::Leave(_, Source::Horizon));
        match event {
            Event::Enter(_) if plies <= drawn => open.push(Vec::new()),
            Event::Leave(bounds, _) if plies <= drawn => {
                let children = open.pop().unwrap_or_default();
                open[plies].push(Node {
                    position: position.clone(),
                    bounds: Some(bounds),
                    children,
                });
            }
            Event::Pruned(cell) if plies < drawn => {
                let mut position = position.clone();
                position.play(cell).expect("the move is legal");
                open[plies + 1].push(Node { position, bounds: None, children: Vec::new() });
            }
            _ => {}
        }
    });
    Searched { root: open[0].remove(0), visited, met_horizon }
}
