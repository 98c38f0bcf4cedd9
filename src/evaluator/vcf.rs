//! A quick search for a victory by continuous fours (VCF), each of which leaves one reply.

use super::board::{Board, Point};
use super::patterns::BLACK;

/// A chain is given up after this many fours have been tried.
const PATIENCE: u32 = 48;

/// The first move of a winning chain and its length in plies, for a position in which neither
/// side can make five and the mover has no fork. Adds the positions it visits to `nodes`.
pub fn winning_chain(board: &mut Board, nodes: &mut u64) -> Option<(Point, i32)> {
    let mut patience = PATIENCE;
    let found = extend(board, None, &mut patience);
    *nodes += u64::from(PATIENCE - patience);
    found
}

fn extend(board: &mut Board, last: Option<Point>, patience: &mut u32) -> Option<(Point, i32)> {
    let me = board.mover;
    let opponent = 1 - board.mover;
    let mut moves = [0; 16];
    let mut count = 0;
    for point in board.fours(me) {
        if board.has_fouls {
            if is_worth_trying_with_fouls(board, point, last) {
                moves[count] = point;
                count = (count + 1).min(moves.len() - 1);
            }
            continue;
        }
        // A four is worth making only if it also prepares the next, with a three on another line.
        let summary = board.summary(point);
        if !summary.makes_three(me) || last.is_some_and(|last| !are_aligned(last, point)) {
            continue;
        }
        let is_harmless = |block| !board.summary(block).makes_four(opponent);
        if summary.makes_open_three(me) && board.completions(point, me).all(is_harmless) {
            return Some((point, 5));
        }
        moves[count] = point;
        count = (count + 1).min(moves.len() - 1);
    }
    moves[..count].iter().find_map(|&point| Some((point, try_four(board, point, patience)?)))
}

/// Under renju no four-three is taken on trust, and O also wins by a four whose block is a foul,
/// or helps to build one.
fn is_worth_trying_with_fouls(board: &Board, point: Point, last: Option<Point>) -> bool {
    let me = board.mover;
    let goes_on =
        board.summary(point).makes_three(me) && last.is_none_or(|last| are_aligned(last, point));
    let may_trap = |block| {
        let crowds_black = last.is_none() && board.summary(block).makes_three(BLACK);
        crowds_black || board.forbids(block, BLACK)
    };
    goes_on || me != BLACK && board.completions(point, me).any(may_trap)
}

/// The plies to a win if the mover makes a four on `point`.
fn try_four(board: &mut Board, point: Point, patience: &mut u32) -> Option<i32> {
    *patience = patience.checked_sub(1)?;
    let me = board.mover;
    let block = board.completions(point, me).next().filter(|_| !board.forbids(point, me))?;
    let counters = board.summary(block).makes_four(1 - me);
    board.play(point);
    if board.forbids(block, 1 - me) {
        board.undo(point);
        return Some(3);
    }
    board.play(block);
    let own = board.threats(me);
    let theirs = if counters { board.threats(1 - me) } else { Default::default() };
    let rest = match theirs.five {
        _ if own.five.is_some() => Some(1),
        // The block made a four, so the chain goes on only if blocking that makes one too.
        Some(forced) if theirs.two_fives || !board.summary(forced).makes_four(me) => None,
        Some(forced) => try_four(board, forced, patience),
        None if own.fork.is_some() => Some(3),
        None => extend(board, Some(point), patience).map(|(_, plies)| plies),
    };
    board.undo(block);
    board.undo(point);
    rest.map(|plies| plies + 2)
}

fn are_aligned(a: Point, b: Point) -> bool {
    let (rows, columns) = ((a / 32).abs_diff(b / 32), (a % 32).abs_diff(b % 32));
    rows.max(columns) <= 5 && (rows == 0 || columns == 0 || rows == columns)
}
