//! The seven kinds of step. Each proves that the *hero* reaches its aim against the *rival* from one
//! board, and gives the zone within which that stays true.
//!
//! A game is *plain* if it has no `exact`, `renju` or `misere`. There a stone never hurts its
//! owner, so a board is no more than the two sides' gaps.

use super::board::{Board, Rules};
use super::flaw::Flaw;
use super::set::{Set, Zone};
use super::words::{Invalid, Words};
use crate::{Cell, Game, Goal, Position, Side};

/// A little more than the longest game.
const DEEPEST: usize = 700;
const MOST_KEPT_BYTES: u64 = 4 << 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Win,
    /// To win or draw.
    Hold,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Cell(usize),
    Sign(&'static str),
}

const SIGNS: [&str; 12] =
    ["(", ")", "{", "}", "[", "]", "pass", "as", "same", "without", "twins", "stuck"];

/// A step that is finished, with the rival to move, and may be cited.
struct Lemma<const N: usize> {
    board: Board<N>,
    zone: Zone<N>,
}

pub struct Checker<'a, 'text, const N: usize> {
    words: &'a mut Words<'text>,
    rules: Rules<N>,
    is_plain: bool,
    aim: Aim,
    hero: Side,
    lemmas: Vec<Lemma<N>>,
}

type Checked<const N: usize> = Result<Box<Zone<N>>, Invalid>;

impl<'a, 'text, const N: usize> Checker<'a, 'text, N> {
    pub fn new(game: Game, aim: Aim, words: &'a mut Words<'text>) -> Self {
        let is_plain = matches!(game.goal(), Goal::Line(_) | Goal::Square) && !game.is_misere();
        Checker { words, rules: Rules::new(game), is_plain, aim, hero: Side::X, lemmas: Vec::new() }
    }

    pub fn prove(&mut self, position: &Position, hero: Side) -> Result<(), Invalid> {
        self.hero = hero;
        self.step(&Board::of(position), 0).map(drop)
    }

    fn step(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        self.words.require(depth < DEEPEST, Flaw::TooDeep)?;
        match (self.word(board)?, board.mover == self.hero) {
            (Word::Cell(cell), true) => self.play(board, cell, depth),
            (Word::Sign("("), false) => self.cases(board, ")", depth),
            (Word::Sign("{"), false) => {
                self.cases(board, "}", depth).and_then(|zone| self.keep(board, zone))
            }
            (Word::Sign("same"), false) => self.same(board),
            (Word::Sign("without"), _) => self.without(board, depth),
            (Word::Sign("twins"), _) => self.twins(board, depth),
            (Word::Sign("["), _) => self.pairing(board),
            (Word::Sign("stuck"), true) => self.stuck(board),
            _ => Err(self.words.invalid(Flaw::WrongTurn)),
        }
    }

    /// The hero moves. A completed shape ends the game, unless the rival has one first.
    fn play(&mut self, board: &Board<N>, cell: usize, depth: usize) -> Checked<N> {
        self.words.require(self.rules.is_legal(board, cell), Flaw::Foul)?;
        let next = board.after(cell);
        let mut zone = if self.rules.completes(board, cell) {
            self.words.require(!self.rules.game.is_misere(), Flaw::MoveLoses)?;
            self.rivals_chances(&next)
        } else {
            let mut zone = self.step(&next, depth + 1)?;
            if !self.rules.stays_legal(board, cell) {
                zone.limit_everywhere(1);
            }
            zone
        };
        zone.limit(Set::of([cell]), 1);
        Ok(zone)
    }

    /// The zone in which the rival is given no whole gap.
    fn rivals_chances(&self, board: &Board<N>) -> Box<Zone<N>> {
        let mut zone = Zone::EMPTY;
        self.rules.gaps(board, !self.hero).for_each(|gap| zone.limit(gap, gap.len()));
        Box::new(zone)
    }

    /// The rival moves, and every move is answered.
    fn cases(&mut self, board: &Board<N>, end: &'static str, depth: usize) -> Checked<N> {
        let mut open = board.free;
        let mut zone = Box::new(Zone::EMPTY);
        loop {
            let (cell, serves_others) = match self.word(board)? {
                Word::Cell(cell) => (Some(cell), false),
                Word::Sign("as") if self.is_plain => (Some(self.cell(board)?), true),
                Word::Sign("pass") if !self.rules.game.is_misere() => (None, true),
                word if word == Word::Sign(end) => break,
                _ => return Err(self.words.invalid(Flaw::NoSuchCase)),
            };
            let ends_game = cell.is_some_and(|cell| self.rules.completes(board, cell));
            self.words.require(!ends_game, Flaw::RivalCompletes)?;
            let mut found =
                self.step(&cell.map_or(board.after_pass(), |cell| board.after(cell)), depth + 1)?;
            open = open - Set::of(cell);
            if serves_others {
                // A move outside the first set is only a stone that the rival may be given.
                open = open & found.0[0];
                *found = found.after_one_stone();
            }
            zone.join(&found);
        }
        self.excuse(board, open, &mut zone)?;
        Ok(zone)
    }

    /// The moves that no case has answered must need no answer.
    fn excuse(&self, board: &Board<N>, open: Set<N>, zone: &mut Zone<N>) -> Result<(), Invalid> {
        let rules = &self.rules;
        if self.aim == Aim::Win {
            let can_move = board.free.cells().any(|cell| rules.is_legal(board, cell));
            self.words.require(can_move, Flaw::RivalStuck)?;
            if rules.can_foul(board.mover) {
                zone.limit_everywhere(rules.room(board) + 1);
            }
        }
        if open.is_empty() {
            return Ok(());
        }
        zone.limit_everywhere(1);
        let sides = Side::BOTH.into_iter().filter(|_| self.is_plain);
        let gaps: Vec<_> = sides.flat_map(|side| rules.least_gaps(board, side)).collect();
        // An answered cell lies in every gap that this one does, so it was at least as good.
        let is_dominated = |cell| {
            let through = gaps.iter().filter(|gap| gap.has(cell));
            self.is_plain
                && !through.fold(board.free - open, |better, &gap| better & gap).is_empty()
        };
        let loses = |cell| rules.game.is_misere() && rules.completes(board, cell);
        match open
            .cells()
            .find(|&cell| rules.is_legal(board, cell) && !loses(cell) && !is_dominated(cell))
        {
            Some(cell) => Err(self.words.invalid(Flaw::Unanswered(rules.cells[cell]))),
            None => Ok(()),
        }
    }

    /// One of the rival's stones is only a stone that it may be given.
    fn without(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        let stones = board.stones[!self.hero];
        let cell = self.cell(&Board { free: stones, ..*board })?;
        let mut before = Board { free: board.free | Set::of([cell]), ..*board };
        before.stones[!self.hero] = stones - Set::of([cell]);
        let zone = self.step(&before, depth + 1)?;
        let is_given = !zone.0[0].has(cell) && !self.rules.game.is_misere();
        self.words.require(is_given, Flaw::InZone)?;
        Ok(Box::new(zone.after_stone_on(cell)))
    }

    /// The hero will answer either of two cells with the other, so neither side can use them.
    fn twins(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        let pair = Set::of([self.cell(board)?, self.cell(board)?]);
        let is_parted = |gap: &Set<N>| (*gap & pair).len() == 1;
        let are_twins = self.is_plain
            && pair.len() == 2
            && !self.rules.least_gaps(board, !self.hero).iter().any(is_parted);
        self.words.require(are_twins, Flaw::NoTwins)?;
        let mut zone = self.step(&Board { free: board.free - pair, ..*board }, depth + 1)?;
        zone.limit(pair, 1);
        Ok(zone)
    }

    /// The hero stops every gap: by answering within pairs, and else as Erdős and Selfridge do.
    fn pairing(&mut self, board: &Board<N>) -> Checked<N> {
        let mut gaps = self.rules.least_gaps(board, !self.hero);
        let can_block = gaps.is_empty() || !self.rules.can_foul(self.hero);
        let is_enough = self.aim == Aim::Hold && !self.rules.game.is_misere();
        self.words.require(can_block && is_enough, Flaw::CannotBlock)?;
        let mut paired = Set::EMPTY;
        loop {
            let one = match self.word(board)? {
                Word::Cell(cell) => cell,
                Word::Sign("]") => break,
                Word::Sign(_) => return Err(self.words.invalid(Flaw::NoPair)),
            };
            let pair = Set::of([one, self.cell(board)?]);
            self.words.require((pair - paired).len() == 2, Flaw::PairsOverlap)?;
            paired = paired | pair;
            gaps.retain(|&gap| !pair.is_within(gap));
        }
        // In units of 2^-26, since no shape has more cells. A paired cell counts as the rival's.
        let potential: u64 = gaps.iter().map(|&gap| 1 << 26 >> (gap - paired).len()).sum();
        let limit = if board.mover == self.hero { 1 << 26 } else { 1 << 25 };
        self.words.require(potential < limit, Flaw::HighPotential)?;
        let mut zone = Zone::EMPTY;
        zone.limit(gaps.into_iter().fold(paired, |cells, gap| cells | gap), 1);
        Ok(Box::new(zone))
    }

    /// The hero has no move, which is a draw.
    fn stuck(&self, board: &Board<N>) -> Checked<N> {
        let can_move = board.free.cells().any(|cell| self.rules.is_legal(board, cell));
        self.words.require(self.aim == Aim::Hold && !can_move, Flaw::NotDrawn)?;
        let mut zone = Zone::EMPTY;
        zone.limit_everywhere(1);
        Ok(Box::new(zone))
    }

    fn keep(&mut self, board: &Board<N>, zone: Box<Zone<N>>) -> Checked<N> {
        let has_room = (size_of_val(&self.lemmas[..]) as u64) < MOST_KEPT_BYTES
            && self.lemmas.try_reserve(1).is_ok();
        self.words.require(has_room, Flaw::TooManyLemmas)?;
        self.lemmas.push(Lemma { board: *board, zone: *zone });
        Ok(zone)
    }

    /// An earlier lemma, turned or mirrored, is this board. In a plain game it may be a worse one.
    fn same(&mut self, board: &Board<N>) -> Checked<N> {
        let Checker { words, lemmas, rules, .. } = self;
        let lemma = words.read(Flaw::NoLemma, |word| lemmas.get(word.parse::<usize>().ok()?))?;
        let map = words
            .read(Flaw::NoSymmetry, |word| rules.symmetries.get(word.parse::<usize>().ok()?))?;
        let image = |set: Set<N>| Set::of(set.cells().filter_map(|cell| map.get(cell).copied()));
        let Board { stones, free, mover } = lemma.board;
        let cited = Board { stones: stones.map(image), free: image(free), mover };
        let each_contains_one =
            |(larger, of): (&Board<N>, Side), (smaller, side): (&Board<N>, Side)| {
                let smaller: Vec<_> = rules.gaps(smaller, side).collect();
                rules.gaps(larger, of).all(|gap| smaller.iter().any(|other| other.is_within(gap)))
            };
        let is_no_worse = || {
            each_contains_one((&cited, !cited.mover), (board, !board.mover))
                && each_contains_one((board, board.mover), (&cited, cited.mover))
        };
        words.require(cited == *board || self.is_plain && is_no_worse(), Flaw::OtherBoard)?;
        Ok(Box::new(Zone(lemma.zone.0.map(image))))
    }

    /// A cell must be free.
    fn word(&mut self, board: &Board<N>) -> Result<Word, Invalid> {
        let game = self.rules.game;
        self.words.read(Flaw::NoStep, |word| match SIGNS.into_iter().find(|&sign| sign == word) {
            Some(sign) => Some(Word::Sign(sign)),
            None => {
                let (column, row) = word.split_at_checked(1)?;
                let column = column.as_bytes()[0].checked_sub(b'a')?;
                let cell = Cell::new(column.into(), row.parse::<usize>().ok()?.checked_sub(1)?)?;
                (game.contains(cell) && board.free.has(game.index(cell)))
                    .then(|| Word::Cell(game.index(cell)))
            }
        })
    }

    fn cell(&mut self, board: &Board<N>) -> Result<usize, Invalid> {
        match self.word(board)? {
            Word::Cell(cell) => Ok(cell),
            Word::Sign(_) => Err(self.words.invalid(Flaw::NoCell)),
        }
    }
}
