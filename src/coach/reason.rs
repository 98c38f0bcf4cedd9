//! What a move does, in the terms that players think in.

use crate::{Cell, Foul, Position, Side, State};

/// A fact about a move. Each is certain, even where the verdict on the move is not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// It completes a shape of these cells, and wins.
    WinsNow(Vec<Cell>),
    /// It completes a shape of these cells, and under `misere` loses.
    LosesNow(Vec<Cell>),
    /// The opponent would have completed a shape on this very cell.
    Blocks,
    /// It threatens to win on all these cells, and only one can be blocked.
    Forks(Vec<Cell>),
    /// It threatens to win on this cell, so the opponent must play there.
    Forces(Cell),
    /// A move on this cell would have won, at once or by force.
    MissesWin(Cell),
    /// The opponent can now win on this cell, which should have been blocked.
    MissesBlock(Cell),
    /// The opponent's reply makes a fork.
    AllowsFork {
        /// The reply.
        at: Cell,
        /// The cells that it then threatens.
        threats: Vec<Cell>,
    },
    /// The opponent can now force a win, by the comment's line.
    ForcedLine,
    /// Under renju, it threatens to win on this cell, where a block would be this foul.
    ForbiddenBlock(Cell, Foul),
    /// Under renju, the opponent's reply threatens to win where a block would be a foul.
    AllowsForbiddenBlock {
        /// The reply.
        at: Cell,
        /// The cell that it then threatens.
        block: Cell,
        /// What a stone of X would make there.
        foul: Foul,
    },
}

fn completing_cells(position: &Position, side: Side) -> Vec<Cell> {
    position.empty_cells().filter(|&cell| position.would_complete(side, cell)).collect()
}

/// What can be seen without search of the move that led from `before` to `after`.
pub fn at_sight(before: &Position, cell: Cell, after: &Position) -> Vec<Reason> {
    let me = before.next_side();
    match after.state() {
        State::Won(winner) if winner == me => return vec![Reason::WinsNow(after.winning_cells())],
        State::Won(_) => return vec![Reason::LosesNow(after.winning_cells())],
        _ if before.game().is_misere() => return Vec::new(),
        _ => {}
    }
    let mut reasons = Vec::new();
    reasons.extend(completing_cells(before, me).first().copied().map(Reason::MissesWin));
    let own = completing_cells(after, me);
    let theirs = completing_cells(after, !me);
    if before.would_complete(!me, cell) {
        reasons.push(Reason::Blocks);
    } else {
        let could_block = |&&block: &&Cell| me == Side::O || before.foul(block).is_none();
        reasons.extend(theirs.iter().find(could_block).copied().map(Reason::MissesBlock));
    }
    // A threat means nothing while the opponent can simply win.
    match own[..] {
        _ if !theirs.is_empty() => {}
        [] => {}
        [only] => reasons.push(match after.foul(only).filter(|_| me == Side::O) {
            Some(foul) => Reason::ForbiddenBlock(only, foul),
            None => Reason::Forces(only),
        }),
        _ => reasons.push(Reason::Forks(own)),
    }
    reasons
}

/// How the opponent wins `lost`, given the reply that starts its line.
pub fn punishment(lost: &Position, reply: Option<Cell>) -> Option<Reason> {
    let mut next = lost.clone();
    if next.play(reply?) != Ok(State::Playing) && !lost.game().is_misere() {
        return None;
    }
    let fork = at_sight(lost, reply?, &next).into_iter().find_map(|reason| match reason {
        Reason::Forks(threats) => Some(Reason::AllowsFork { at: reply?, threats }),
        Reason::ForbiddenBlock(block, foul) => {
            Some(Reason::AllowsForbiddenBlock { at: reply?, block, foul })
        }
        _ => None,
    });
    fork.or(Some(Reason::ForcedLine))
}
