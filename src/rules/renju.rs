//! Renju's fouls: the moves that X may not make.
//!
//! Only the four lines through a move matter, five cells each way. On each of them the move is
//! part of a run, and only a stone on one of the run's two ends can lengthen it.

use std::fmt;

use super::Cell;

/// Why renju forbids X a move. A move that makes exactly five is never a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(all(feature = "service", not(doc)), serde(rename_all = "snake_case"))]
pub enum Foul {
    /// Six or more in a line.
    Overline,
    /// Two fours, which may share a line. A four is one stone short of exactly five.
    DoubleFour,
    /// Two threes. A three is one stone short of a straight four, and counts only if that stone
    /// makes no five and is itself allowed.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Foul::Overline => "an overline",
            Foul::DoubleFour => "a double four",
            Foul::DoubleThree => "a double three",
        })
    }
}

/// The step `(right, down)` from each bit of a [`Line`] to the next.
pub(crate) const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// How far a line reaches each way. It is also the bit of the move.
pub(crate) const REACH: isize = 5;
/// No move is a foul with fewer stones of X than this on its lines.
pub(crate) const FEWEST_STONES: usize = 4;

/// The cells round a move, along one of the [`STEPS`]. O and the edge are in neither set.
#[derive(Clone, Copy, Default)]
pub(crate) struct Line {
    pub black: u16,
    pub empty: u16,
}

impl Line {
    #[inline]
    pub const fn bit(offset: isize) -> u16 {
        1 << (offset + REACH)
    }

    #[inline]
    fn with_stone(self, offset: isize) -> Line {
        Line { black: self.black | Line::bit(offset), empty: self.empty & !Line::bit(offset) }
    }

    /// The offsets just beyond the run of stones through the move.
    #[inline]
    fn ends(self) -> [isize; 2] {
        let behind = (self.black << (16 - REACH)).leading_ones() as isize;
        let ahead = (self.black >> (REACH + 1)).trailing_ones() as isize;
        [-behind - 1, ahead + 1]
    }

    #[inline]
    fn run(self) -> isize {
        let [behind, ahead] = self.ends();
        ahead - behind - 1
    }

    /// Each empty end, and the line after a stone there.
    #[inline]
    fn extensions(self) -> impl Iterator<Item = (isize, Line)> {
        let is_empty = move |&end: &isize| end.abs() <= REACH && self.empty & Line::bit(end) != 0;
        self.ends().into_iter().filter(is_empty).map(move |end| (end, self.with_stone(end)))
    }

    #[inline]
    fn ways_to_five(self) -> usize {
        self.extensions().filter(|(_, longer)| longer.run() == 5).count()
    }

    #[inline]
    fn is_straight_four(self) -> bool {
        self.run() == 4 && self.ways_to_five() == 2
    }

    #[inline]
    fn fours(self) -> usize {
        if self.is_straight_four() { 1 } else { self.ways_to_five() }
    }

    #[inline]
    fn ways_to_straight_four(self) -> impl Iterator<Item = isize> {
        self.extensions().filter(|(_, longer)| longer.is_straight_four()).map(|(end, _)| end)
    }
}

/// A stone of X that is only supposed, and those that were supposed before it.
struct Supposed<'a> {
    cell: Cell,
    earlier: Option<&'a Supposed<'a>>,
}

/// Judges X's moves on any board that can give the line through a cell along each of the [`STEPS`].
pub(crate) struct Referee<F>(pub F);

impl<F: Fn(Cell, usize) -> Line> Referee<F> {
    /// `cell` must be empty.
    #[inline]
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        let stone = Supposed { cell, earlier: None };
        let lines = self.lines(&stone);
        if makes_five(lines) { None } else { self.foul_on(lines, &stone) }
    }

    /// Whether `cell` is allowed, and would stay so wherever O played: its threes are too few
    /// even if all of them count.
    pub fn is_safe(&self, cell: Cell) -> bool {
        let lines = self.lines(&Supposed { cell, earlier: None });
        plain_foul(lines).is_none() && seeming_threes(lines) < 2
    }

    /// The lines that decide whether `cell` is a foul, each by its middle cell and direction. `None`
    /// if that takes looking more than one move ahead. A foul does not rest on the lines of `cell`
    /// that make nothing, so long as they make no five either.
    pub fn sight(&self, cell: Cell) -> Option<Vec<(Cell, usize)>> {
        let stone = Supposed { cell, earlier: None };
        let lines = self.lines(&stone);
        let is_foul = self.foul(cell).is_some();
        let makes_something = |line: Line| {
            line.run() > 5 || line.fours() > 0 || line.ways_to_straight_four().next().is_some()
        };
        let mut sight = Vec::from_iter(
            (0..4).filter(|&at| !is_foul || makes_something(lines[at])).map(|at| (cell, at)),
        );
        if plain_foul(lines).is_none() && seeming_threes(lines) > 1 {
            for (line, step) in lines.into_iter().zip(STEPS) {
                for end in line.ways_to_straight_four() {
                    let next = Supposed { cell: cell.shifted(step, end)?, earlier: Some(&stone) };
                    if seeming_threes(self.lines(&next)) > 1 {
                        return None;
                    }
                    sight.extend((0..4).map(|direction| (next.cell, direction)));
                }
            }
        }
        Some(sight)
    }

    /// The first and the last stone of each line that takes part in the foul at `cell`.
    #[cfg(feature = "service")]
    pub fn culprits(&self, cell: Cell) -> Vec<[Cell; 2]> {
        let Some(foul) = self.foul(cell) else { return Vec::new() };
        let stone = Supposed { cell, earlier: None };
        let mut culprits = Vec::new();
        for (direction, line) in self.lines(&stone).into_iter().enumerate() {
            let completed: Vec<Line> = match foul {
                Foul::Overline => [line].into_iter().filter(|line| line.run() > 5).collect(),
                Foul::DoubleFour => {
                    let longer = line.extensions().map(|(_, longer)| longer);
                    longer.filter(|longer| longer.run() == 5).collect()
                }
                Foul::DoubleThree => {
                    let ends = self.real_ends(line, direction, &stone);
                    ends.map(|end| line.with_stone(end)).collect()
                }
            };
            let spans = completed.iter().map(|line| line.ends());
            let stones = spans
                .flat_map(|[behind, ahead]| behind + 1..ahead)
                .filter(|&offset| line.black & Line::bit(offset) != 0)
                .filter_map(|offset| cell.shifted(STEPS[direction], offset));
            culprits.extend(stones.clone().min().zip(stones.max()).map(<[Cell; 2]>::from));
        }
        culprits
    }

    #[inline]
    fn foul_on(&self, lines: [Line; 4], stone: &Supposed) -> Option<Foul> {
        let is_three = |&at: &usize| self.real_ends(lines[at], at, stone).next().is_some();
        let has_two_threes = || seeming_threes(lines) > 1 && (0..4).filter(is_three).count() > 1;
        plain_foul(lines).or_else(|| has_two_threes().then_some(Foul::DoubleThree))
    }

    /// The ends on which X may really make `line` a straight four, once `stone` is in place.
    fn real_ends(
        &self,
        line: Line,
        direction: usize,
        stone: &Supposed,
    ) -> impl Iterator<Item = isize> {
        line.ways_to_straight_four().filter(move |&end| {
            let cell = stone.cell.shifted(STEPS[direction], end);
            cell.is_some_and(|cell| self.is_quiet_and_allowed(cell, stone))
        })
    }

    fn is_quiet_and_allowed(&self, cell: Cell, earlier: &Supposed) -> bool {
        let stone = Supposed { cell, earlier: Some(earlier) };
        let lines = self.lines(&stone);
        !makes_five(lines) && self.foul_on(lines, &stone).is_none()
    }

    /// The lines through `stone`, with all the supposed stones on them.
    #[inline]
    fn lines(&self, stone: &Supposed) -> [Line; 4] {
        std::array::from_fn(|direction| {
            let mut line = (self.0)(stone.cell, direction).with_stone(0);
            for earlier in std::iter::successors(stone.earlier, |stone| stone.earlier) {
                let holds_it = |&offset: &isize| {
                    stone.cell.shifted(STEPS[direction], offset) == Some(earlier.cell)
                };
                line = (-REACH..=REACH).find(holds_it).map_or(line, |at| line.with_stone(at));
            }
            line
        })
    }
}

#[inline]
fn makes_five(lines: [Line; 4]) -> bool {
    lines.iter().any(|line| line.run() == 5)
}

/// The fouls that can be seen without looking at a further move.
#[inline]
fn plain_foul(lines: [Line; 4]) -> Option<Foul> {
    if lines.iter().any(|line| line.run() > 5) {
        return Some(Foul::Overline);
    }
    (lines.iter().map(|line| line.fours()).sum::<usize>() > 1).then_some(Foul::DoubleFour)
}

#[inline]
fn seeming_threes(lines: [Line; 4]) -> usize {
    lines.iter().filter(|line| line.ways_to_straight_four().next().is_some()).count()
}
