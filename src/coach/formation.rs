//! The shapes that players of five in a row have names for.

use crate::rules::renju::STEPS;
use crate::{Cell, Game, Goal, Position, Side};

/// What a stone makes with its side's others, from the weakest to the strongest.
///
/// A *four* is one stone short of a five that wins. An *open four* is four in a row that can be
/// completed at both ends, and an *open three* is one legal move short of that. A *closed three*
/// is one short of a plain four, and an *open two* one short of an open three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(all(feature = "service", not(doc)), derive(serde::Serialize, serde::Deserialize))]
pub enum Formation {
    /// 活二.
    OpenTwo,
    /// 眠三.
    ClosedThree,
    /// Open twos on two lines: 双活二.
    DoubleTwo,
    /// 活三.
    OpenThree,
    /// 冲四.
    Four,
    /// Open threes on two lines: 双三.
    DoubleThree,
    /// A four, and an open three on another line: 四三.
    FourThree,
    /// Two fours, which may share a line: 双四.
    DoubleFour,
    /// 活四.
    OpenFour,
}

use Formation::*;

/// Whether the game is one of five in a row, and so has these shapes.
pub(crate) fn has_formations(game: Game) -> bool {
    game.goal().stones() == 5 && !game.is_misere()
}

/// The cells within five of a stone, along one line. Offsets count from that stone.
#[derive(Clone, Copy)]
struct Window {
    own: [bool; 11],
    empty: [bool; 11],
    overline_wins: bool,
}

impl Window {
    fn with(mut self, at: usize) -> Window {
        (self.own[at], self.empty[at]) = (true, false);
        self
    }

    /// The unbroken stones through the middle.
    fn run(self) -> std::ops::Range<usize> {
        let start = (0..5).rfind(|&at| !self.own[at]).map_or(0, |at| at + 1);
        start..(6..11).find(|&at| !self.own[at]).unwrap_or(11)
    }

    fn is_five(self) -> bool {
        self.run().len() == 5 || self.run().len() > 5 && self.overline_wins
    }

    /// Each free place, and the line with a stone there.
    fn successors(self) -> impl Iterator<Item = (usize, Window)> {
        (1..10).filter(move |&at| self.empty[at]).map(move |at| (at, self.with(at)))
    }

    fn fives(self) -> impl Iterator<Item = Window> {
        self.successors().map(|(_, line)| line).filter(|line| line.is_five())
    }

    fn is_open_four(self) -> bool {
        self.run().len() == 4 && self.fives().count() == 2
    }

    /// What the line holds, and a span that covers the stones of that.
    fn formation(
        self,
        is_legal: impl Fn(usize) -> bool,
    ) -> Option<(Formation, std::ops::Range<usize>)> {
        let straightened = |line: Window| line.successors().find(|(_, next)| next.is_open_four());
        let mut fives = self.fives().map(Window::run);
        match (fives.next(), fives.next()) {
            _ if self.is_open_four() => Some((OpenFour, self.run())),
            (Some(one), Some(other)) => Some((DoubleFour, one.start..other.end)),
            (Some(five), None) => Some((Four, five)),
            _ => {
                let mut fours = self.successors().filter(|&(at, _)| is_legal(at));
                let open = fours
                    .find(|(_, next)| next.is_open_four())
                    .map(|(_, next)| (OpenThree, next.run()));
                let closed = || {
                    self.successors()
                        .find_map(|(_, next)| Some((ClosedThree, next.fives().next()?.run())))
                };
                let two = || {
                    self.successors()
                        .find_map(|(_, next)| Some((OpenTwo, straightened(next)?.1.run())))
                };
                open.or_else(closed).or_else(two)
            }
        }
    }
}

/// What the stone on `cell` is part of along one of the four directions.
fn along(position: &Position, cell: Cell, step: (isize, isize)) -> Option<(Formation, Vec<Cell>)> {
    let game = position.game();
    let side = position.stone(cell)?;
    let place =
        |at: usize| cell.shifted(step, at as isize - 5).filter(|&other| game.contains(other));
    let holds = |stone| {
        std::array::from_fn(|at| place(at).is_some_and(|other| position.stone(other) == stone))
    };
    let overline_wins = game.goal() == Goal::Line(5) || game.has_fouls() && side == Side::O;
    let line = Window { own: holds(Some(side)), empty: holds(None), overline_wins };
    let is_legal =
        |at| side == Side::O || place(at).is_some_and(|other| position.foul(other).is_none());
    let (formation, span) = line.formation(is_legal)?;
    let mut stones: Vec<Cell> = span.filter(|&at| line.own[at]).filter_map(place).collect();
    stones.sort_unstable();
    Some((formation, stones))
}

/// The strongest shape that the stone on `cell` is part of, and its stones.
pub(super) fn through(position: &Position, cell: Cell) -> Option<(Formation, Vec<Cell>)> {
    let mut lines: Vec<_> = STEPS.iter().filter_map(|&step| along(position, cell, step)).collect();
    lines.sort_by_key(|&(formation, _)| std::cmp::Reverse(formation));
    let kinds: Vec<_> = lines.iter().map(|&(formation, _)| formation).collect();
    let (formation, count) = match kinds[..] {
        [] => return None,
        [Four, Four, ..] => (DoubleFour, 2),
        [Four, OpenThree, ..] => (FourThree, 2),
        [OpenThree, OpenThree, ..] => (DoubleThree, 2),
        [OpenTwo, OpenTwo, ..] => (DoubleTwo, 2),
        [strongest, ..] => (strongest, 1),
    };
    let mut stones: Vec<Cell> =
        lines.into_iter().take(count).flat_map(|(_, stones)| stones).collect();
    stones.sort_unstable();
    stones.dedup();
    Some((formation, stones))
}

/// What `side` would make on the empty `cell`, whosever turn it is. `None` for a five or a foul.
pub(super) fn if_played(
    position: &Position,
    side: Side,
    cell: Cell,
) -> Option<(Formation, Vec<Cell>)> {
    if position.would_complete(side, cell) || side == Side::X && position.foul(cell).is_some() {
        return None;
    }
    let mut grid = position.grid();
    grid[position.game().index(cell)] = Some(side);
    through(&Position::set_up(position.game(), &grid, !side).ok()?, cell)
}

/// The stones of each open three of `side`.
pub(super) fn open_threes(position: &Position, side: Side) -> Vec<Vec<Cell>> {
    let own = position.game().cells().filter(|&cell| position.stone(cell) == Some(side));
    let lines = own.flat_map(|cell| STEPS.map(|step| along(position, cell, step))).flatten();
    let mut threes: Vec<_> =
        lines.filter(|line| line.0 == OpenThree).map(|(_, stones)| stones).collect();
    threes.sort_unstable();
    threes.dedup();
    threes
}
