//! Deepening the search of the position at hand until a limit is met.

use std::collections::VecDeque;

use super::frame::{DECIDED, Frame, ODDS, PLY, WIN};
use super::search::Searcher;
use crate::engine::{Breadth, Brief, Estimate};
use crate::evaluator::board::{self, Point};
use crate::search::Stopped;

const MAX_PLIES: usize = 60;
const LONGEST_LINE: usize = 12;
/// Before any search, a whim counts so many times over against the log of a move's chance.
const WHIM_AT_SIGHT: f32 = 4.0;

struct RootMove {
    point: Point,
    wins: bool,
    /// The log of its chance of being best, by the network.
    chance: f32,
    /// What a whim adds to its score, which includes this.
    liking: i32,
    score: i32,
    /// In plies, of the search that gave the score. 0 before any.
    depth: usize,
}

impl RootMove {
    fn rate(&mut self, score: i32, frame: Frame) {
        self.score = score;
        self.depth = (frame.depth / PLY) as usize + 1;
    }
}

impl Searcher<'_> {
    /// The moves asked for, the best first.
    pub fn deepen(&mut self, brief: Brief) -> Vec<Estimate> {
        let (mut moves, breadth) = (self.root_moves(brief), brief.breadth);
        let wanted = match breadth {
            Breadth::Best(count) => count.min(moves.len()),
            Breadth::All => moves.len(),
        };
        let mut decided_rounds = 0;
        let deepest = self.control.limits.depth.min(MAX_PLIES) as i32 * PLY;
        for depth in (0..deepest).step_by(PLY as usize) {
            let frame = Frame { alpha: -WIN, beta: WIN, depth };
            let round = match breadth {
                Breadth::All => self.score_all(&mut moves, frame),
                // Each in turn is the best of those that are left.
                Breadth::Best(_) => {
                    (0..wanted).try_for_each(|at| self.aspire(&mut moves[at..], frame))
                }
            };
            // A few more rounds may find a quicker win, or a longer defence.
            let is_decided = |candidate: &RootMove| candidate.score.abs() > DECIDED;
            let settled = moves[..wanted].iter().all(is_decided);
            decided_rounds = if settled { decided_rounds + 1 } else { 0 };
            if round.is_err() || decided_rounds > 4 || moves.len() == 1 && depth >= 4 * PLY {
                break;
            }
        }
        self.control.add_nodes(self.nodes);
        moves.truncate(wanted);
        moves.sort_by_key(|candidate| (candidate.depth == 0, -candidate.score));
        moves.iter().map(|candidate| self.estimate(candidate)).collect()
    }

    /// The first is playable even if no search finishes.
    fn root_moves(&mut self, Brief { breadth, filter, whim }: Brief) -> Vec<RootMove> {
        let me = self.cursor.mover;
        let [own, theirs] = [me, 1 - me].map(|side| self.cursor.board().threats(side));
        let mut moves = match own.five.or(theirs.five).or(own.fork) {
            Some(urgent) => vec![(0.0, urgent)],
            None => Vec::from_iter(
                self.candidates(theirs.fork.is_some())
                    .iter()
                    .map(|it| (-it.surprise(), it.point())),
            ),
        };
        let (hidden, network) = (self.cursor.hidden(), self.cursor.network);
        let board = &*self.cursor.board();
        // Against two forks at once there may be no defence, but a move is still due.
        moves.extend(theirs.fork.filter(|_| moves.is_empty()).map(|fork| (0.0, fork)));
        let is_legal = |point: &Point| !board.forbids(*point, me) && filter(board::cell(*point));
        moves.retain(|(_, point)| is_legal(point));
        let candidates = moves.len();
        if moves.is_empty() {
            let distance = |point: &Point| {
                let centre = theirs.five.or(theirs.fork).unwrap_or(board.centre);
                (point / 32).abs_diff(centre / 32) + (point % 32).abs_diff(centre % 32)
            };
            let nearest = board.free_points().filter(is_legal).min_by_key(distance);
            moves.extend(nearest.map(|point| (0.0, point)));
        }
        if !matches!(breadth, Breadth::Best(count) if count <= moves.len()) {
            let is_new = |point: &Point| moves.iter().all(|(_, listed)| listed != point);
            let rest: Vec<_> = board.free_points().filter(is_legal).filter(is_new).collect();
            let mut logits = Vec::new();
            network.policy(&hidden, board, &rest, &mut logits);
            logits.sort_by(|a, b| b.0.total_cmp(&a.0));
            moves.extend(logits.into_iter().map(|(_, point)| (-10.0, point)));
        }
        let score = (network.judge(&hidden).value * ODDS) as i32;
        let root_move = |(chance, point)| {
            let liking = (whim.liking(board::cell(point)) * ODDS) as i32;
            let wins = board.summary(point).makes_five(me);
            RootMove { point, wins, chance, liking, score: score + liking, depth: 0 }
        };
        let mut moves = Vec::from_iter(moves.into_iter().map(root_move));
        let appeal = |it: &RootMove| it.chance + WHIM_AT_SIGHT / ODDS * it.liking as f32;
        moves[..candidates].sort_by(|a, b| appeal(b).total_cmp(&appeal(a)));
        moves
    }

    fn score_root_move(&mut self, candidate: &RootMove, frame: Frame) -> Result<i32, Stopped> {
        let [alpha, beta] = [frame.alpha, frame.beta].map(|bound| swayed(bound, -candidate.liking));
        let score = match candidate.wins {
            true => WIN - 1,
            false => self.score_move(candidate.point, Frame { alpha, beta, ..frame })?,
        };
        Ok(swayed(score, candidate.liking))
    }

    fn score_all(&mut self, moves: &mut [RootMove], frame: Frame) -> Result<(), Stopped> {
        for candidate in moves {
            candidate.rate(self.score_root_move(candidate, frame)?, frame);
        }
        Ok(())
    }

    /// Searches in a narrow window round the last score, and widens it while that misses.
    fn aspire(&mut self, moves: &mut [RootMove], frame: Frame) -> Result<(), Stopped> {
        let expected = moves[0].score;
        let mut margin =
            if frame.depth < 3 * PLY || expected.abs() > DECIDED { 2 * WIN } else { 20 };
        let (mut alpha, mut beta) = ((expected - margin).max(-WIN), (expected + margin).min(WIN));
        loop {
            let score = self.find_best(moves, Frame { alpha, beta, ..frame })?;
            margin = (margin * 2).min(WIN);
            match () {
                () if score <= alpha => alpha = (score - margin).max(-WIN),
                () if score >= beta => beta = (score + margin).min(WIN),
                () => return Ok(()),
            }
        }
    }

    /// Moves each new best to the front at once, so that an unfinished round counts too.
    fn find_best(&mut self, moves: &mut [RootMove], mut frame: Frame) -> Result<i32, Stopped> {
        let mut best = -WIN;
        let mut queue: VecDeque<_> = (0..moves.len()).map(|at| (moves[at].point, at > 0)).collect();
        while let Some((point, may_wait)) = queue.pop_front() {
            let claims = self.claims.filter(|_| may_wait);
            let hash = self.cursor.hash_after(point);
            if claims.is_some_and(|claims| !claims.take(hash)) {
                queue.push_back((point, false));
                continue;
            }
            let at = moves.iter().position(|listed| listed.point == point).expect("it was queued");
            let mut score = frame.alpha + 1;
            if at > 0 {
                let narrow = frame.narrowed();
                let rate = if at < 2 { 3.0 } else { 11.0 } + 0.03 * frame.depth as f32;
                let reduction = (-moves[at].chance * rate) as i32;
                score = self.score_root_move(
                    &moves[at],
                    Frame { depth: frame.depth - reduction, ..narrow },
                )?;
                if score > frame.alpha && reduction > 0 {
                    score = self.score_root_move(&moves[at], narrow)?;
                }
            }
            if score > frame.alpha {
                score = self.score_root_move(&moves[at], frame)?;
            }
            claims.inspect(|claims| claims.release(hash));
            best = best.max(score);
            if score > frame.alpha || at == 0 {
                moves[at].rate(score, frame);
                moves[..=at].rotate_right(1);
                frame.alpha = frame.alpha.max(score);
            }
            if score >= frame.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Reads the expected line from the table, and from the moves that are forced.
    fn estimate(&mut self, candidate: &RootMove) -> Estimate {
        let board = self.cursor.board();
        let mut line = Vec::new();
        let mut next = Some(candidate.point);
        while let Some(point) =
            next.filter(|&point| board.is_free(point) && line.len() < LONGEST_LINE)
        {
            let me = board.mover;
            if board.forbids(point, me) {
                break;
            }
            let wins = board.summary(point).makes_five(me);
            board.play(point);
            line.push(point);
            let own = board.threats(1 - me);
            let theirs = board.threats(me);
            let stored = || self.table.get(board.hash)?.best;
            next = own.five.or(theirs.five).or(own.fork).or_else(stored).filter(|_| !wins);
        }
        line.iter().rev().for_each(|&point| board.undo(point));
        Estimate::new(
            line.into_iter().map(board::cell).collect(),
            swayed(candidate.score, -candidate.liking) as f32 / ODDS,
            candidate.depth,
        )
    }
}

/// A whim leaves alone what is decided, and the bounds near that.
fn swayed(score: i32, by: i32) -> i32 {
    if score.abs() > DECIDED / 2 { score } else { score + by }
}
