//! What a position shows without a search: its threats, the network's guess, and its likely moves.
//!
//! Each round of deepening meets the last round's positions again, so all this is kept in the table.

use super::frame::{ODDS, WIN};
use super::search::Searcher;
use super::table::{Bound, Entry};
use crate::evaluator::board::{POINTS, Point};
use crate::evaluator::fast_math::{self, at_least};
use crate::evaluator::network::Judgement;
use crate::evaluator::vcf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The mover wins in so many plies, or loses if it is negative. At 0 the game is drawn.
    Ends(i32),
    MustBlock(Point),
    Open(Glimpse),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glimpse {
    pub value: i32,
    /// The log of how far off that may be, in sixteenths. It is about 0 in an ordinary position.
    pub doubt: i32,
    pub faces_fork: bool,
}

/// A move below its surprise, so that the likeliest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(pub u32);

impl Candidate {
    const STEPS: f32 = 1024.0;

    #[inline]
    pub fn with_surprise(self, surprise: f32) -> Candidate {
        Candidate(u32::from((surprise * Candidate::STEPS) as u16) << 16 | self.0 & 0xffff)
    }

    #[inline]
    pub fn point(self) -> Point {
        self.0 as Point % POINTS
    }

    /// 5 bits of a hash of the lines through it. Only a shortlist has them.
    #[inline]
    pub fn shape(self) -> usize {
        (self.0 & 0xffff) as usize / POINTS
    }

    /// Minus the log of its chance of being best.
    #[inline]
    pub fn surprise(self) -> f32 {
        (self.0 >> 16) as f32 / Candidate::STEPS
    }
}

/// The table keeps so many of a position's moves.
pub const LISTED: usize = 14;
/// Moves beyond this surprise are seldom tried, and are not worth sorting in advance.
const UNLIKELY: f32 = 5.5;
/// Ends a list that holds every move.
pub const END: Candidate = Candidate(0xffff << 16);

impl Searcher<'_> {
    #[inline]
    pub fn sight(&mut self) -> Sight {
        let hash = self.cursor.hash;
        self.table.sight(hash).unwrap_or_else(|| {
            let sight = self.look();
            self.table.put_sight(hash, sight);
            sight
        })
    }

    fn look(&mut self) -> Sight {
        let board = self.cursor.board();
        let [own, theirs] = [board.mover, 1 - board.mover].map(|side| board.threats(side));
        match theirs.five {
            _ if own.five.is_some() => return Sight::Ends(1),
            Some(block) if theirs.two_fives || board.forbids(block, board.mover) => {
                return Sight::Ends(-2);
            }
            _ if board.free_count <= 1 => return Sight::Ends(0),
            Some(block) => return Sight::MustBlock(block),
            None if own.fork.is_some() => return Sight::Ends(3),
            None => {}
        }
        if own.has_four
            && let Some((point, plies)) = vcf::winning_chain(board, &mut self.nodes)
        {
            // So that the expected line goes on here.
            let entry =
                Entry { best: Some(point), score: WIN - plies, depth: 0, bound: Bound::AtLeast };
            self.table.put(board.hash, entry);
            return Sight::Ends(plies);
        }
        let Judgement { value, doubt } = self.cursor.network.judge(&self.cursor.hidden());
        Sight::Open(Glimpse {
            value: (value * ODDS).clamp(-4000.0, 4000.0) as i32,
            doubt: (doubt * 16.0 + 4.0).clamp(-127.0, 127.0) as i32,
            faces_fork: theirs.fork.is_some(),
        })
    }

    /// The likeliest moves in order. They end with [`END`], or else with a move at point 0 that is
    /// as likely as any that are left out.
    #[inline]
    pub fn shortlist(&mut self, faces_fork: bool) -> [Candidate; LISTED] {
        let hash = self.cursor.hash;
        self.table.shortlist(hash).unwrap_or_else(|| {
            self.rate_moves(faces_fork);
            let (mut likely, mut count) = ([END; 256], 0);
            let unlikely = Candidate(0).with_surprise(UNLIKELY);
            for &candidate in &self.rated {
                likely[count % 256] = candidate;
                count += usize::from(candidate < unlikely);
            }
            likely[..count].sort_unstable();
            let board = self.cursor.board();
            for candidate in &mut likely[..count.min(LISTED)] {
                candidate.0 |= (board.hash_of_lines(candidate.point()) >> 27) * POINTS as u32;
            }
            likely[count] = if count == self.rated.len() { END } else { unlikely };
            likely[LISTED - 1].0 &= END.0;
            let list = *likely.first_chunk().expect("it is longer");
            self.table.put_shortlist(hash, list);
            list
        })
    }

    /// All moves worth a look, in order.
    pub fn candidates(&mut self, faces_fork: bool) -> Vec<Candidate> {
        self.rate_moves(faces_fork);
        self.rated.sort_unstable();
        self.rated.clone()
    }

    /// The opponent's threats include no five.
    fn rate_moves(&mut self, faces_fork: bool) {
        let (hidden, network) = (self.cursor.hidden(), self.cursor.network);
        let board = self.cursor.board();
        self.points.clear();
        let fork = faces_fork.then(|| board.threats(1 - board.mover).fork).flatten();
        board.candidates(fork, &mut self.points);
        let logits = &mut self.logits;
        network.policy(&hidden, board, &self.points, logits);
        let top = logits.iter().fold(f32::MIN, |top, &(logit, _)| at_least(logit, top));
        let total: f32 =
            logits.iter().map(|(logit, _)| fast_math::exp(at_least(logit - top, -30.0))).sum();
        let offset = top + fast_math::ln(total);
        self.rated.clear();
        self.rated.extend(
            logits
                .iter()
                .map(|&(logit, point)| Candidate(point as u32).with_surprise(offset - logit)),
        );
    }
}
