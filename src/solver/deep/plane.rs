//! The board as bit sets in which a row has a fixed length, so that a shift is a step along a line.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::mirror::Mirror;
use crate::evaluator::board::{self, Point};
use crate::solver::bits::Bits;
use crate::{Cell, Game, Goal, Position, Side};

/// Words for boards up to 15x16, and for all others.
pub const NARROW: usize = 4;
pub const WIDE: usize = 13;

pub fn is_narrow(game: Game) -> bool {
    game.width() < stride(NARROW) && game.height() <= 16
}

/// Longer than a row, so that no line wraps round an edge.
const fn stride(words: usize) -> usize {
    if words == NARROW { 16 } else { 32 }
}

#[inline]
fn bit<const N: usize>(point: Point) -> usize {
    let cell = board::cell(point);
    cell.row() * stride(N) + cell.column()
}

#[inline]
pub fn only<const N: usize>(point: Point) -> Bits<N> {
    Bits::only(bit::<N>(point))
}

#[inline]
pub fn has<const N: usize>(set: &Bits<N>, point: Point) -> bool {
    set.has(bit::<N>(point))
}

/// The cells of `position` that hold `stone`.
pub fn holding<const N: usize>(position: &Position, stone: Option<Side>) -> Bits<N> {
    let cells = position.game().cells().filter(|&cell| position.stone(cell) == stone);
    cells.fold(Bits::EMPTY, |set, cell| set | only(board::point(cell)))
}

#[inline]
pub fn points<const N: usize>(set: Bits<N>) -> impl Iterator<Item = Point> {
    set.into_iter().map(|bit| board::point(Cell::at(bit % stride(N), bit / stride(N))))
}

/// As many cells in a line as win the game, by the first in reading order and the line's place in [`board::STEPS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub start: Point,
    pub line: usize,
}

impl Window {
    /// The point `steps` from its first.
    pub fn point(self, steps: isize) -> Point {
        board::along(self.start, self.line, steps)
    }

    /// Its first point and its last.
    pub fn ends(self, game: Game) -> [Point; 2] {
        [self.start, self.point(game.goal().stones() as isize - 1)]
    }

    /// The one with these two ends.
    pub fn between(game: Game, [one, other]: [Point; 2]) -> Window {
        let start = one.min(other);
        let mut windows = (0..4).map(|line| Window { start, line });
        windows.find(|window| window.ends(game)[1] == one.max(other)).expect("they end a window")
    }
}

/// A set of windows: for each line, the first cells. An outer window has some bit that is left over.
pub type Windows<const N: usize> = [Bits<N>; 4];

/// What a stone on one cell does to the windows.
#[derive(Clone, Copy)]
pub struct Reach<const N: usize> {
    /// Those that it lies in.
    pub within: Windows<N>,
    /// Those that it spoils, if it is the rival's and the rival needs exactly five.
    pub spoils: Windows<N>,
}

/// The geometry of one game, for one hero.
pub struct Plane<const N: usize> {
    pub game: Game,
    pub hero: Side,
    pub cells: Bits<N>,
    pub windows: Windows<N>,
    /// On the endless grid, the windows with a cell beyond the board.
    pub outer: Option<Windows<N>>,
    /// Those that have the same cells on the board count as one. By the first and the last of these
    /// cells, its line and bit in a set.
    outer_bits: FxHashMap<[Point; 2], (usize, usize)>,
    reaches: Vec<Reach<N>>,
    /// For each first cell and line: the window's cells, and those that would spoil the hero's five.
    fives: Vec<[[Bits<N>; 2]; 4]>,
}

impl<const N: usize> Plane<N> {
    pub fn new(game: Game, hero: Side, is_unbounded: bool) -> Self {
        let nothing = [Bits::EMPTY; 4];
        let mut plane = Plane {
            game,
            hero,
            cells: holding(&Position::new(game), None),
            windows: nothing,
            outer: None,
            outer_bits: FxHashMap::default(),
            reaches: vec![Reach { within: nothing, spoils: nothing }; 64 * N],
            fives: vec![Default::default(); 64 * N],
        };
        let is_exact = |side| matches!(game.for_side(side).goal(), Goal::ExactLine(_));
        for shape in game.shapes() {
            let points = Vec::from_iter(shape.cells().map(board::point));
            let window = Window::between(game, [points[0], points[points.len() - 1]]);
            let (start, line) = (only(window.start), window.line);
            plane.windows[line] |= start;
            let ends = [-1, points.len() as isize].map(|steps| window.point(steps));
            let ends = ends.into_iter().filter(|&end| board::is_on(game, end));
            let [cells, spoilers] = &mut plane.fives[bit::<N>(window.start)][line];
            for point in points {
                plane.reaches[bit::<N>(point)].within[line] |= start;
                *cells |= only(point);
            }
            for end in ends {
                plane.reaches[bit::<N>(end)].spoils[line] |= start.only_if(is_exact(!hero));
                *spoilers |= only(end).only_if(is_exact(hero));
            }
        }
        if is_unbounded {
            plane.add_outer_windows();
        }
        plane
    }

    fn add_outer_windows(&mut self) {
        let (game, inner) = (self.game, self.windows);
        let length = game.goal().stones() as isize;
        let mut spare =
            (0..4).flat_map(|line| (Bits::ALL - inner[line]).into_iter().map(move |at| (line, at)));
        let mut outer = [Bits::EMPTY; 4];
        let mut add = |points: &[Point]| {
            let (line, at) = spare.next().expect("wide sets have room for every window");
            outer[line] |= Bits::only(at);
            for &point in points {
                self.reaches[bit::<N>(point)].within[line] |= Bits::only(at);
                self.fives[at][line][0] |= only(point);
            }
            (line, at)
        };
        // Those that miss the board.
        add(&[]);
        for point in game.cells().map(board::point) {
            for (line, first) in
                (0..4).flat_map(|line| (1 - length..=0).map(move |first| (line, first)))
            {
                let all = (first..first + length).map(|steps| board::along(point, line, steps));
                let points = Vec::from_iter(all.filter(|&point| board::is_on(game, point)));
                if points.len() < length as usize {
                    let ends = [points[0], points[points.len() - 1]];
                    self.outer_bits.entry(ends).or_insert_with(|| add(&points));
                }
            }
        }
        self.windows = zip(&inner, &outer, |inner, outer| inner | outer);
        self.outer = Some(outer);
    }

    /// `windows`, turned or mirrored.
    pub fn image(&self, windows: &Windows<N>, mirror: Mirror) -> Windows<N> {
        let outer = self.outer.unwrap_or_default();
        let mut images = zip(windows, &outer, |windows, outer| windows & outer);
        self.outer_bits.values().for_each(|&(line, at)| images[line] -= Bits::only(at));
        for (ends, &(line, at)) in &self.outer_bits {
            if windows[line].has(at) {
                let [one, other] = ends.map(|end| mirror.point(self.game, end));
                let (line, at) = self.outer_bits[&[one.min(other), one.max(other)]];
                images[line] |= Bits::only(at);
            }
        }
        for line in 0..4 {
            for start in points(windows[line] - outer[line]) {
                let window = mirror.window(self.game, Window { start, line });
                images[window.line] |= only(window.start);
            }
        }
        images
    }

    #[inline]
    pub fn reach(&self, point: Point) -> &Reach<N> {
        &self.reaches[bit::<N>(point)]
    }

    /// The cells of `window`, and those on which a stone of the hero would spoil it.
    #[inline]
    pub fn five(&self, window: Window) -> [Bits<N>; 2] {
        self.fives[bit::<N>(window.start)][window.line]
    }

    pub fn contains(&self, window: Window) -> bool {
        window.ends(self.game).into_iter().all(|end| board::is_on(self.game, end))
    }

    /// All the cells of `windows`.
    #[inline]
    pub fn cells_of(&self, windows: &Windows<N>) -> Bits<N> {
        let mut cells = Bits::EMPTY;
        for (line, starts) in windows.iter().enumerate() {
            starts.into_iter().for_each(|start| cells |= self.fives[start][line][0]);
        }
        cells
    }
}

/// Combines two sets of windows, line by line.
#[inline(always)]
pub fn zip<const N: usize>(
    one: &Windows<N>,
    other: &Windows<N>,
    combine: impl Fn(Bits<N>, Bits<N>) -> Bits<N>,
) -> Windows<N> {
    from_fn(|line| combine(one[line], other[line]))
}
