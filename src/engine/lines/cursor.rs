//! Where the search is. Most positions on its way are in the table, so the board and the network's
//! accumulator follow only when something new must be worked out.

use crate::evaluator::board::{self, Board, Point};
use crate::evaluator::network::{Accumulator, Hidden, Network};

pub struct Cursor<'a> {
    pub network: &'a Network,
    pub hash: u64,
    pub mover: usize,
    /// The moves from the root. `None` is a pass.
    line: Vec<Option<Point>>,
    /// The moves that are on the board. So many of them are known to start `line` too.
    played: Vec<Option<Point>>,
    agreed: usize,
    board: Board,
    /// Of the root and after each of `played`. The last may be missing.
    accumulators: Vec<Accumulator>,
}

impl<'a> Cursor<'a> {
    pub fn new(board: Board, network: &'a Network) -> Cursor<'a> {
        Cursor {
            network,
            hash: board.hash,
            mover: board.mover,
            line: Vec::new(),
            played: Vec::new(),
            agreed: 0,
            accumulators: vec![network.accumulator(&board)],
            board,
        }
    }

    #[inline]
    pub fn ply(&self) -> i32 {
        self.line.len() as i32
    }

    #[inline]
    pub fn last(&self) -> Option<Point> {
        self.line.last().copied().flatten()
    }

    #[inline]
    pub fn hash_after(&self, point: Point) -> u64 {
        board::hash_after_stone(self.hash, point, self.mover)
    }

    #[inline]
    pub fn play(&mut self, point: Option<Point>) {
        self.hash = point.map_or(board::hash_after_pass(self.hash), |point| self.hash_after(point));
        self.mover ^= 1;
        self.line.push(point);
    }

    #[inline]
    pub fn undo(&mut self) {
        self.mover ^= 1;
        let point = self.line.pop().flatten();
        self.hash = point.map_or(board::hash_after_pass(self.hash), |point| self.hash_after(point));
        self.agreed = self.agreed.min(self.line.len());
    }

    /// The caller must leave it as it was.
    pub fn board(&mut self) -> &mut Board {
        let pairs = self.line[self.agreed..].iter().zip(&self.played[self.agreed..]);
        let shared = self.agreed + pairs.take_while(|(wanted, played)| wanted == played).count();
        for point in self.played.drain(shared..).rev() {
            match point {
                Some(point) => self.board.undo(point),
                None => self.board.pass(),
            }
        }
        self.accumulators.truncate(shared + 1);
        for at in shared..self.line.len() {
            self.accumulate();
            match self.line[at] {
                Some(point) => self.board.play(point),
                None => self.board.pass(),
            }
            self.played.push(self.line[at]);
        }
        self.agreed = self.line.len();
        &mut self.board
    }

    pub fn hidden(&mut self) -> Hidden {
        self.board();
        self.accumulate();
        self.network.hidden(&self.accumulators[self.played.len()], self.mover)
    }

    #[inline]
    fn accumulate(&mut self) {
        if self.accumulators.len() == self.played.len() {
            let before = &self.accumulators[self.played.len() - 1];
            let after = match self.played[self.played.len() - 1] {
                Some(point) => self.network.update(before, &self.board, point),
                None => *before,
            };
            self.accumulators.push(after);
        }
    }
}
