//! The kinds of step. Each proves that the *hero* reaches its aim against the *rival* from one
//! board, and gives the zone within which that stays true.
//!
//! A game is *plain* if it has no `exact`, `renju` or `misere`. There a stone never hurts its
//! owner, so a board is no more than the two sides' gaps.

use super::board::{Board, Rules};
use super::far;
use super::flaw::Flaw;
use super::header::Claim;
use super::plans::Plans;
use super::set::{Set, Zone};
use super::tape::{Kept, Tape};
use super::words::{self, DEEPEST, Word, Words, keep};
use crate::{Goal, Side, State};

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Win,
    /// To win or draw.
    Hold,
}

/// A step that is finished, with the rival to move, and may be cited.
struct Lemma<const N: usize> {
    board: Board<N>,
    zone: Zone<N>,
}

struct Checker<'a, 'text, const N: usize> {
    words: &'a mut Words<'text>,
    tape: &'a mut Tape,
    rules: Rules<N>,
    is_plain: bool,
    has_passing: bool,
    is_unbounded: bool,
    aim: Aim,
    hero: Side,
    lemmas: Vec<Lemma<N>>,
    /// `None` where there can be no plan.
    plans: Option<Plans<N>>,
}

type Checked<const N: usize> = Result<Box<Zone<N>>, Flaw>;

/// Reads the steps that `claim` needs.
pub fn check<const N: usize>(
    claim: &Claim,
    words: &mut Words,
    tape: &mut Tape,
) -> Result<(), Flaw> {
    let Claim { ref position, mover, has_passing, follows_pass, outcome, is_unbounded, .. } =
        *claim;
    let game = position.game();
    let (rules, board) = (Rules::<N>::new(game), &Board::of(position));
    let is_stuck = !has_passing && !rules.has_legal_cell(board);
    if position.state() != State::Playing || is_stuck {
        let end = if position.state() == State::Playing { State::Draw } else { position.state() };
        return Flaw::OtherEnd.unless(end == outcome);
    }
    let (aim, heroes) = match outcome {
        State::Won(winner) if follows_pass && winner != mover => return Err(Flaw::NoPass),
        State::Won(winner) => (Aim::Win, vec![winner]),
        _ if follows_pass => (Aim::Hold, vec![!mover]),
        _ => (Aim::Hold, vec![!mover, mover]),
    };
    let is_plain = matches!(game.goal(), Goal::Line(_) | Goal::Square) && !game.is_misere();
    let plans = (claim.version > 1 && aim == Aim::Win)
        .then(|| Plans::new(&rules, heroes[0], is_unbounded))
        .flatten();
    let mut checker = Checker {
        words,
        tape,
        rules,
        is_plain,
        has_passing,
        is_unbounded,
        aim,
        hero: mover,
        lemmas: Vec::new(),
        plans,
    };
    heroes.into_iter().try_for_each(|hero| {
        checker.hero = hero;
        checker.step(board, 0).map(drop)
    })
}

impl<const N: usize> Checker<'_, '_, N> {
    fn step(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        Flaw::TooDeep.unless(depth < DEEPEST)?;
        match (self.word(board)?, board.mover == self.hero) {
            (Word::Cell(cell), true) => self.play(board, cell, depth),
            (Word::Plan, false) => self.plan(board, depth),
            (Word::Sign(b'('), false) if self.is_unbounded => self.endless_cases(board, depth),
            _ if self.is_unbounded => Err(Flaw::LeansOnEdge),
            (Word::Pass, true) => self.pass(board, depth),
            (Word::Sign(b'('), false) => self.cases(board, b')', depth),
            (Word::Sign(b'{'), false) => {
                self.cases(board, b'}', depth).and_then(|zone| self.keep(board, zone))
            }
            (Word::Same, false) => self.same(board),
            (Word::Without, _) => self.without(board, depth),
            (Word::Twins, _) => self.twins(board, depth),
            (Word::Sign(b'['), _) => self.pairing(board),
            (Word::Stuck, true) => self.stuck(board),
            _ => Err(Flaw::WrongTurn),
        }
    }

    /// The hero moves. A completed shape ends the game, unless the rival has one first.
    fn play(&mut self, board: &Board<N>, cell: usize, depth: usize) -> Checked<N> {
        Flaw::Foul.unless(self.rules.is_legal(board, cell))?;
        let next = board.after(cell);
        let mut zone = if self.rules.completes(board, cell) {
            Flaw::MoveLoses.unless(!self.rules.game.is_misere())?;
            self.tape.end();
            Box::new(self.rules.chances(&next, !self.hero))
        } else {
            let mut zone = self.step(&next, depth + 1)?;
            if !self.rules.stays_legal(board, cell) {
                zone.limit_everywhere(1);
            }
            zone
        };
        zone.limit(Set::only(cell), 1);
        self.tape.play(cell);
        Ok(zone)
    }

    /// The hero passes. The rival could then draw by passing too, so this never wins.
    fn pass(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        Flaw::NoPass
            .unless(self.has_passing && board.is_past_opening() && self.aim == Aim::Hold)?;
        self.step(&board.after_pass(), depth + 1).inspect(|_| self.tape.pass())
    }

    /// The rival moves, and every move is answered.
    fn cases(&mut self, board: &Board<N>, end: u8, depth: usize) -> Checked<N> {
        let mut open = board.free;
        let (turn, mut beats_pass) = (self.tape.begin_turn(), false);
        let mut zone = Box::new(Zone::EMPTY);
        loop {
            let (cell, serves_others) = match self.word(board)? {
                Word::Cell(cell) => (Some(cell), false),
                Word::As if self.is_plain => (Some(self.cell(board)?), true),
                Word::Pass if !self.rules.game.is_misere() => (None, true),
                word if word == Word::Sign(end) => break,
                _ => return Err(Flaw::NoSuchCase),
            };
            let ends_game = cell.is_some_and(|cell| self.rules.completes(board, cell));
            Flaw::RivalCompletes.unless(!ends_game)?;
            let mut found =
                self.step(&cell.map_or(board.after_pass(), |cell| board.after(cell)), depth + 1)?;
            open = open - Set::of(cell);
            beats_pass |= cell.is_none();
            if serves_others {
                // A move outside the first set is only a stone that the rival may be given.
                self.tape.shared_case(turn, cell, open - found.0[0]);
                open = open & found.0[0];
                *found = found.after_one_stone();
            } else {
                self.tape.case(Set::<N>::of(cell));
            }
            zone.join(&found);
        }
        if self.aim == Aim::Win {
            self.rule_out_draws(board, beats_pass, &mut zone)?;
        }
        self.excuse(board, open, &mut zone)?;
        self.tape.end_turn(turn);
        Ok(zone)
    }

    /// The rival must not escape by placing no stone. A hero that only holds answers a pass with a pass.
    fn rule_out_draws(
        &self,
        board: &Board<N>,
        beats_pass: bool,
        zone: &mut Zone<N>,
    ) -> Result<(), Flaw> {
        if !self.has_passing {
            Flaw::RivalStuck.unless(self.rules.has_legal_cell(board))?;
            self.rules.room(board).inspect(|room| zone.limit_everywhere(room + 1));
        } else if !beats_pass {
            Flaw::RivalStuck.unless(!board.free.is_empty())?;
            Flaw::PassUnanswered.unless(!board.is_past_opening())?;
            zone.limit_everywhere(1);
        }
        Ok(())
    }

    /// The moves that no case has answered must need no answer.
    fn excuse(&mut self, board: &Board<N>, open: Set<N>, zone: &mut Zone<N>) -> Result<(), Flaw> {
        let rules = &self.rules;
        if open.is_empty() {
            return Ok(());
        }
        zone.limit_everywhere(1);
        // For each cell, the answered ones that lie in every gap that it does, and so were as good.
        let mut betters = Vec::new();
        if self.is_plain {
            betters.resize(rules.cells.len(), board.free - open);
            for gap in Side::BOTH.into_iter().flat_map(|side| rules.least_gaps(board, side).all) {
                (gap & open).cells().for_each(|cell| betters[cell] = betters[cell] & gap);
            }
        }
        let loses = |cell| rules.game.is_misere() && rules.completes(board, cell);
        for cell in open.cells().filter(|&cell| rules.is_legal(board, cell) && !loses(cell)) {
            let better = betters.get(cell).and_then(|betters| betters.cells().next());
            self.tape.swap(cell, better.ok_or(Flaw::Unanswered(rules.cells[cell]))?);
        }
        Ok(())
    }

    /// One of the rival's stones is only a stone that it may be given.
    fn without(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        let stones = board.stones[!self.hero];
        let cell = self.cell(&Board { free: stones, ..*board })?;
        let mut before = Board { free: board.free | Set::only(cell), ..*board };
        before.stones[!self.hero] = stones - Set::only(cell);
        // A line that was too long may have just the right length without it.
        let has_won = !self.is_plain && self.rules.has_completed(&before, !self.hero);
        Flaw::RivalHasWon.unless(!has_won)?;
        let zone = self.step(&before, depth + 1)?;
        let is_given = !zone.0[0].has(cell) && !self.rules.game.is_misere();
        Flaw::InZone.unless(is_given)?;
        Ok(Box::new(zone.after_stone_on(cell)))
    }

    /// The hero will answer either of two cells with the other, so neither side can use them.
    fn twins(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        let cells = [self.cell(board)?, self.cell(board)?];
        let pair = Set::of(cells);
        let is_parted = |gap: &Set<N>| (*gap & pair).len() == 1;
        let are_twins = self.is_plain
            && pair.len() == 2
            && !self.rules.least_gaps(board, !self.hero).all.iter().any(is_parted);
        Flaw::NoTwins.unless(are_twins)?;
        let mut zone = self.step(&Board { free: board.free - pair, ..*board }, depth + 1)?;
        zone.limit(pair, 1);
        self.tape.twins(cells);
        Ok(zone)
    }

    /// The hero stops every gap: by answering within pairs, and else as Erdős and Selfridge do.
    fn pairing(&mut self, board: &Board<N>) -> Checked<N> {
        let mut gaps = self.rules.least_gaps(board, !self.hero).all;
        let can_block = gaps.is_empty() || !self.rules.can_foul(self.hero);
        let is_enough = self.aim == Aim::Hold && !self.rules.game.is_misere();
        Flaw::CannotBlock.unless(can_block && is_enough)?;
        let (mut pairs, mut paired) = (Vec::new(), Set::EMPTY);
        loop {
            let one = match self.word(board)? {
                Word::Cell(cell) => cell,
                Word::Sign(b']') => break,
                _ => return Err(Flaw::NoPair),
            };
            let cells = [one, self.cell(board)?];
            let pair = Set::of(cells);
            pairs.push(cells);
            Flaw::PairsOverlap.unless((pair - paired).len() == 2)?;
            paired = paired | pair;
            gaps.retain(|&gap| !pair.is_within(gap));
        }
        // In units of 2^-26, since no shape has more cells. A paired cell counts as the rival's.
        let potential: u64 = gaps.iter().map(|&gap| 1 << 26 >> (gap - paired).len()).sum();
        let limit = if board.mover == self.hero { 1 << 26 } else { 1 << 25 };
        Flaw::HighPotential.unless(potential < limit)?;
        self.tape.potential(gaps.iter().map(|&gap| gap - paired));
        pairs.into_iter().for_each(|pair| self.tape.twins(pair));
        let mut zone = Zone::EMPTY;
        zone.limit(gaps.into_iter().fold(paired, |cells, gap| cells | gap), 1);
        Ok(Box::new(zone))
    }

    fn plan(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        self.plans.as_mut().ok_or(Flaw::WrongTurn)?.check(
            board,
            &self.rules,
            self.words,
            self.tape,
            depth,
        )?;
        Ok(Box::new(Zone::FULL))
    }

    /// The rival moves anywhere on the endless grid, and every move is answered.
    fn endless_cases(&mut self, board: &Board<N>, depth: usize) -> Checked<N> {
        let (game, mut open) = (self.rules.game, far::surroundings(self.rules.game));
        let (turn, mut free) = (self.tape.begin_turn(), board.free);
        loop {
            match (self.word(board)?, &mut self.plans) {
                (Word::Cell(cell), _) => {
                    Flaw::RivalCompletes.unless(!self.rules.completes(board, cell))?;
                    self.step(&board.after(cell), depth + 1)?;
                    free = free - Set::only(cell);
                    self.tape.case(Set::<N>::only(cell));
                }
                (Word::Far, Some(plans)) if game.goal() == Goal::Line(5) => {
                    let images = plans.far(board, &self.rules, self.words, self.tape, depth)?;
                    let mut served = Vec::new();
                    open.retain(|&spot| {
                        let image = images.iter().find(|(_, image)| image.serves(game, spot));
                        served.extend(
                            image.map(|&(symmetry, _)| (spot.map(|at| at as i8), symmetry)),
                        );
                        image.is_none()
                    });
                    self.tape.far_case(&served);
                }
                (Word::Sign(b')'), _) => break,
                (Word::Far, _) => return Err(Flaw::NoSuchCase),
                _ => return Err(Flaw::LeansOnEdge),
            }
        }
        self.tape.end_turn(turn);
        for spot in open {
            let cell = far::cell(game, spot).ok_or(Flaw::FarUnanswered)?;
            Flaw::Unanswered(self.rules.cells[cell]).unless(!free.has(cell))?;
        }
        Ok(Box::new(Zone::FULL))
    }

    /// The hero has no move, which is a draw.
    fn stuck(&mut self, board: &Board<N>) -> Checked<N> {
        let can_move =
            self.rules.has_legal_cell(board) || self.has_passing && !board.free.is_empty();
        Flaw::NotDrawn.unless(self.aim == Aim::Hold && !can_move)?;
        self.tape.end();
        Ok(Box::new(Zone::FULL))
    }

    fn keep(&mut self, board: &Board<N>, zone: Box<Zone<N>>) -> Checked<N> {
        keep(&mut self.lemmas, Lemma { board: *board, zone: *zone })?;
        self.tape.keep(Kept::Lemma);
        Ok(zone)
    }

    /// An earlier lemma, turned or mirrored, is this board. In a plain game it may be a worse one.
    fn same(&mut self, board: &Board<N>) -> Checked<N> {
        let Checker { words, tape, lemmas, rules, .. } = self;
        let number = words::number(words.next()?).ok_or(Flaw::NoLemma)?;
        let lemma = lemmas.get(number).ok_or(Flaw::NoLemma)?;
        let symmetry = words::number(words.next()?).ok_or(Flaw::NoSymmetry)?;
        let map = rules.symmetries.get(symmetry).ok_or(Flaw::NoSymmetry)?;
        let image = |set: Set<N>| match symmetry {
            0 => set,
            _ => Set::of(set.cells().filter_map(|cell| map.get(cell).copied())),
        };
        let Board { stones, free, mover } = lemma.board;
        let cited = &Board { stones: stones.map(image), free: image(free), mover };
        let is_no_worse = || {
            let [heros, rivals] =
                [rules.least_gaps(board, !board.mover), rules.least_gaps(cited, mover)];
            rules.gaps(cited, !mover).all(|gap| heros.has_one_within(gap))
                && rules.gaps(board, board.mover).all(|gap| rivals.has_one_within(gap))
        };
        Flaw::OtherBoard.unless(cited == board || self.is_plain && is_no_worse())?;
        tape.cite(Kept::Lemma, number);
        tape.image(symmetry);
        Ok(Box::new(Zone(lemma.zone.0.map(image))))
    }

    /// A cell must be free.
    #[inline]
    fn word(&mut self, board: &Board<N>) -> Result<Word, Flaw> {
        match self.words.step(self.rules.game)? {
            Word::Cell(cell) if !board.free.has(cell) => Err(Flaw::NoStep),
            word => Ok(word),
        }
    }

    fn cell(&mut self, board: &Board<N>) -> Result<usize, Flaw> {
        match self.word(board)? {
            Word::Cell(cell) => Ok(cell),
            _ => Err(Flaw::NoCell),
        }
    }
}
