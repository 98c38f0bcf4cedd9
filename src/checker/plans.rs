//! Plans: trees of moves that are checked without a board. Each gives what it
//! needs, and wins on every board that has that.

use super::board::{Board, Rules};
use super::far::Image;
use super::flaw::Flaw;
use super::fouls::Stones;
use super::need::{Layout, Need};
use super::set::Set;
use super::tape::{Kept, Tape};
use super::words::{self, DEEPEST, Word, Words, keep};
use crate::Side;

pub struct Plans<const N: usize> {
    layout: Layout<N>,
    hero: Side,
    /// Those in braces, in the order in which they closed.
    kept: Vec<Need<N>>,
}

struct Reader<'a, 'text, const N: usize> {
    plans: &'a mut Plans<N>,
    rules: &'a Rules<N>,
    words: &'a mut Words<'text>,
    tape: &'a mut Tape,
}

type Checked<const N: usize> = Result<Box<Need<N>>, Flaw>;

/// A turn of the rival, before its pass is taken into account.
struct Turn<const N: usize> {
    after_pass: Box<Need<N>>,
    cases: Set<N>,
    /// What the cases need, and that the rival completes no line.
    need: Box<Need<N>>,
}

impl<const N: usize> Plans<N> {
    pub fn new(rules: &Rules<N>, hero: Side, is_unbounded: bool) -> Option<Self> {
        Some(Plans { layout: Layout::new(rules.game, hero, is_unbounded)?, hero, kept: Vec::new() })
    }

    /// Reads a plan, which must fit `board`.
    pub fn check(
        &mut self,
        board: &Board<N>,
        rules: &Rules<N>,
        words: &mut Words,
        tape: &mut Tape,
        depth: usize,
    ) -> Result<(), Flaw> {
        // A twin is neither free nor anyone's, and a need says nothing of such a cell.
        let cells = board.free | board.stones[Side::X] | board.stones[Side::O];
        Flaw::PlanDoesNotFit.unless(cells.len() == rules.cells.len())?;
        let mut reader = Reader { plans: self, rules, words, tape };
        let first = reader.word()?;
        let need = reader.plan(first, depth)?;
        Flaw::PlanDoesNotFit.unless(self.layout.is_met(&need, board))
    }

    /// Reads a far case, and gives the images that hold on `board`, by their symmetries.
    pub fn far(
        &mut self,
        board: &Board<N>,
        rules: &Rules<N>,
        words: &mut Words,
        tape: &mut Tape,
        depth: usize,
    ) -> Result<Vec<(usize, Image<N>)>, Flaw> {
        let mut reader = Reader { plans: self, rules, words, tape };
        let cell = reader.cell()?;
        reader.words.expect("(")?;
        let Turn { mut after_pass, cases, mut need } = reader.cases(b')', depth + 1)?;
        tape.play(cell);
        let layout = &self.layout;
        Flaw::PlanClashes.unless(
            layout.before_hero(&mut need, cell) && layout.before_hero(&mut after_pass, cell),
        )?;
        let image = |map: &Vec<usize>| {
            let danger = |need| layout.danger(&layout.image(need, map), board);
            Some(Image {
                cases: Set::of(cases.cells().map(|cell| map[cell])),
                taken: (rules.everywhere - board.free) | Set::only(map[cell]),
                for_cases: danger(&need)?,
                for_pass: danger(&after_pass)?,
            })
        };
        let images = rules.symmetries.iter().map(|map| image(map).filter(Image::is_whole));
        Ok(images.enumerate().filter_map(|(symmetry, image)| Some((symmetry, image?))).collect())
    }
}

impl<const N: usize> Reader<'_, '_, N> {
    fn plan(&mut self, first: Word, depth: usize) -> Checked<N> {
        Flaw::TooDeep.unless(depth < DEEPEST)?;
        match first {
            Word::Number(number) => {
                let need = self.plans.kept.get(number).ok_or(Flaw::NoPlan)?;
                self.tape.cite(Kept::Plan, number);
                Ok(Box::new(need.clone()))
            }
            Word::Sign(b'(') => self.turn(b')', depth),
            Word::Sign(b'{') => {
                let need = self.turn(b'}', depth)?;
                self.tape.keep(Kept::Plan);
                keep(&mut self.plans.kept, Need::clone(&need)).map(|()| need)
            }
            Word::Image => {
                let symmetry = words::number(self.words.next()?).ok_or(Flaw::NoSymmetry)?;
                let map = self.rules.symmetries.get(symmetry).ok_or(Flaw::NoSymmetry)?;
                let first = self.word()?;
                let mut need = self.plan(first, depth + 1)?;
                *need = self.plans.layout.image(&need, map);
                self.tape.image(symmetry);
                Ok(need)
            }
            _ => Err(Flaw::NoPlan),
        }
    }

    /// The rival is to move. The reply to a pass also beats every move that has no case.
    fn turn(&mut self, end: u8, depth: usize) -> Checked<N> {
        let Turn { after_pass, cases, mut need } = self.cases(end, depth)?;
        self.plans.layout.join_pass(&mut need, cases, &after_pass);
        Ok(need)
    }

    fn cases(&mut self, end: u8, depth: usize) -> Result<Turn<N>, Flaw> {
        self.words.expect("pass")?;
        let first = self.word()?;
        let (turn, after_pass) = (self.tape.begin_turn(), self.reply(first, depth)?);
        self.tape.shared_case(turn, None, Set::<N>::EMPTY);
        let mut need = Box::new(self.plans.layout.no_four());
        let (mut cases, mut group) = (Set::EMPTY, Set::EMPTY);
        loop {
            match self.word()? {
                Word::Cell(cell) => group = group | Set::only(cell),
                Word::Sign(b':') if !group.is_empty() => {
                    self.answer(group, &mut need, depth)?;
                    (cases, group) = (cases | group, Set::EMPTY);
                }
                word if word == Word::Sign(end) && group.is_empty() => break,
                _ => return Err(Flaw::NoSuchCase),
            }
        }
        if let Some(cell) = (after_pass.no_rival - after_pass.not_free - cases).cells().next() {
            return Err(Flaw::Unanswered(self.rules.cells[cell]));
        }
        self.tape.end_turn(turn);
        Ok(Turn { after_pass, cases, need })
    }

    /// Joins `need` with what it takes to answer each of the rival's moves in `group`.
    fn answer(&mut self, group: Set<N>, need: &mut Need<N>, depth: usize) -> Result<(), Flaw> {
        match self.word()? {
            Word::Foul if self.rules.can_foul(!self.plans.hero) && group.len() == 1 => {
                group.cells().try_for_each(|cell| self.ruling(cell, need))
            }
            first => {
                let next = self.reply(first, depth)?;
                self.tape.case(group);
                Flaw::PlanClashes.unless(
                    group.cells().all(|cell| self.plans.layout.join_case(need, cell, &next)),
                )
            }
        }
    }

    /// The hero moves, and makes five or goes on with a plan.
    fn reply(&mut self, first: Word, depth: usize) -> Checked<N> {
        let Word::Cell(cell) = first else { return Err(Flaw::NoCell) };
        let mut allowed: Option<Box<Need<N>>> = None;
        let mut need = match self.word()? {
            Word::Five => {
                let (one, other) = (self.cell()?, self.cell()?);
                let five =
                    self.plans.layout.five(one, other).filter(|five| five.not_free.has(cell));
                self.tape.end();
                Box::new(five.ok_or(Flaw::NoFive)?)
            }
            Word::Sign(b'[') if self.rules.can_foul(self.plans.hero) => {
                self.stones_of_ruling(cell, allowed.insert(Box::new(Need::NOTHING)).as_mut())?;
                let first = self.word()?;
                self.plan(first, depth + 1)?
            }
            _ if self.rules.can_foul(self.plans.hero) => return Err(Flaw::NoWord("[")),
            first => self.plan(first, depth + 1)?,
        };
        Flaw::PlanClashes.unless(self.plans.layout.before_hero(&mut need, cell))?;
        allowed.inspect(|allowed| need.join(allowed));
        self.tape.play(cell);
        Ok(need)
    }

    fn ruling(&mut self, cell: usize, need: &mut Need<N>) -> Result<(), Flaw> {
        self.words.expect("[")?;
        self.stones_of_ruling(cell, need)
    }

    /// Joins `need` with what keeps X's move on `cell` allowed if X is the hero, and else a foul.
    fn stones_of_ruling(&mut self, cell: usize, need: &mut Need<N>) -> Result<(), Flaw> {
        let (black, white) = (self.cells_until(b'/')?, self.cells_until(b']')?);
        let free = self.rules.everywhere - black - white;
        Flaw::PlanClashes.unless(free.has(cell) && (black & white).is_empty())?;
        let (fouls, stones) =
            (self.rules.fouls_of(Side::X).ok_or(Flaw::NoSuchCase)?, Stones { black, free });
        let is_foul = fouls.forbid(stones, cell);
        let (hero, rival) = match self.plans.hero {
            Side::X => Flaw::Foul.unless(!is_foul).map(|()| (black, white))?,
            Side::O => Flaw::NoFoul.unless(is_foul).map(|()| (white, black))?,
        };
        let sight = fouls.sight(stones, cell, is_foul) & free | Set::only(cell);
        let is_safe = !is_foul && fouls.is_plainly_allowed(stones, cell);
        need.no_hero = need.no_hero | rival | sight;
        need.no_rival = need.no_rival | hero | if is_safe { Set::only(cell) } else { sight };
        need.not_free = need.not_free | hero | rival;
        Ok(())
    }

    fn cells_until(&mut self, end: u8) -> Result<Set<N>, Flaw> {
        let mut cells = Set::EMPTY;
        loop {
            match self.word()? {
                Word::Cell(cell) => cells = cells | Set::only(cell),
                word => return Flaw::NoCell.unless(word == Word::Sign(end)).map(|()| cells),
            }
        }
    }

    fn cell(&mut self) -> Result<usize, Flaw> {
        if let Word::Cell(cell) = self.word()? { Ok(cell) } else { Err(Flaw::NoCell) }
    }

    #[inline]
    fn word(&mut self) -> Result<Word, Flaw> {
        self.words.step(self.rules.game)
    }
}
