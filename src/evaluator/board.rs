//! The engine's board, which keeps every cell's four line patterns up to date.

use super::knights::{self, LEAPS, Ring};
use super::patterns::{MAX_REACH, Pattern, Patterns, Window, slot};
use crate::{Cell, Game, Position};

/// A cell's number. Rows are 32 apart, with a margin all round that is never played on.
pub type Point = usize;

const ROWS: usize = 64;
pub(crate) const POINTS: usize = 32 * ROWS;
const ORIGIN: Point = 33 * MAX_REACH;
/// From one point to the next along a row, a column and the two diagonals.
pub const STEPS: [isize; 4] = [1, 32, 33, 31];

pub fn point(cell: Cell) -> Point {
    ORIGIN + cell.code()
}

pub fn cell(point: Point) -> Cell {
    Cell::at((point - ORIGIN) % 32, (point - ORIGIN) / 32)
}

/// Whether `point`, which may be any number, is a cell of `game`.
#[inline]
pub fn is_on(game: Game, point: Point) -> bool {
    point
        .checked_sub(ORIGIN)
        .is_some_and(|code| code % 32 < game.width() && code / 32 < game.height())
}

#[inline(always)]
pub fn along(point: Point, line: usize, offset: isize) -> Point {
    point.wrapping_add_signed(STEPS[line] * offset) % POINTS
}

#[inline(always)]
pub fn leap(point: Point, which: usize) -> Point {
    point.wrapping_add_signed(LEAPS[which]) % POINTS
}

/// The points that a stone changes, nearest first: how far each lies from it, and the stone's
/// place in that point's window. The line is the index's last two bits.
const AROUND: [(isize, u32); 8 * MAX_REACH] = {
    let (mut around, mut at) = ([(0, 0); 8 * MAX_REACH], 0);
    while at < around.len() {
        let offset = (at as isize / 8 + 1) * if at % 8 < 4 { 1 } else { -1 };
        around[at] = (STEPS[at % 4] * offset, slot(-offset));
        at += 1;
    }
    around
};

/// What a move has changed, by [`AROUND`].
#[derive(Clone)]
struct Trace {
    before: [Pattern; 8 * MAX_REACH],
    /// A bit for each free point whose pattern has changed, and for each point whose fours have.
    changed: u64,
    fours: u64,
}

#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// The part of an array that a stone on `point` can change. Offsets into it need no checks.
#[inline(always)]
fn surroundings<T>(all: &mut [T; POINTS], point: Point) -> &mut [T; 2 * ORIGIN + 1] {
    all[point - ORIGIN..].first_chunk_mut().expect("there is a margin")
}

/// Runs `body` for each index of [`AROUND`] within `reach`, unrolled, so that the offsets are constants.
macro_rules! around {
    ($reach:expr, |$at:ident| $body:block) => {
        around!(@steps $reach, $at, $body, 0 1 2 3 4)
    };
    (@steps $reach:expr, $at:ident, $body:block, $($step:literal)*) => {
        $(if $step < $reach {
            #[allow(clippy::needless_range_loop, reason = "the body needs the number too")]
            for $at in 8 * $step..8 * ($step + 1) $body
        })*
    };
}

/// A set of points, a word to a row.
type Rows = [u32; ROWS];

/// The fours that one side can make, by what comes of them.
#[derive(Clone, Copy, Default)]
pub struct Threats {
    /// Where it can make five now, and whether in more than one place.
    pub five: Option<Point>,
    pub two_fives: bool,
    /// Where it can make an open four, or two fours at once.
    pub fork: Option<Point>,
    pub has_four: bool,
}

#[derive(Clone)]
pub struct Board {
    pub tables: &'static Patterns,
    pub windows: Box<[[Window; 4]; POINTS]>,
    pub patterns: Box<[[Pattern; 4]; POINTS]>,
    pub rings: Box<[Ring; POINTS]>,
    /// Of each move that can be taken back.
    trail: Vec<Trace>,
    is_open: Box<[bool; POINTS]>,
    free: Rows,
    stones: Rows,
    /// For each side, the points where it would make a four or better, taken ones included.
    fours: [Rows; 2],
    /// A bit for each row in which that side's `fours` has a point.
    rows_with_fours: [u64; 2],
    pub free_count: usize,
    pub mover: usize,
    pub hash: u64,
    pub centre: Point,
    pub has_fouls: bool,
}

/// A random-looking number for a stone, or with point 0 for the turn.
#[inline(always)]
fn zobrist(point: Point, side: usize) -> u64 {
    let word = ((point * 2 + side + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word ^ word >> 32
}

/// The hash of a board once `side` has played `point`, or taken it back.
#[inline(always)]
pub fn hash_after_stone(hash: u64, point: Point, side: usize) -> u64 {
    hash ^ zobrist(point, side) ^ zobrist(0, 0)
}

pub fn hash_after_pass(hash: u64) -> u64 {
    hash ^ zobrist(0, 0)
}

impl Board {
    pub fn new(position: &Position, tables: &'static Patterns) -> Board {
        Board::within(position, tables, &Vec::from_iter(position.game().cells().map(point)))
    }

    /// All but `points` lie beyond the edge. They must hold every stone.
    pub fn within(position: &Position, tables: &'static Patterns, points: &[Point]) -> Board {
        let game = position.game();
        let mut board = Board {
            tables,
            windows: Box::new([[0; 4]; POINTS]),
            patterns: Box::new([[Pattern::default(); 4]; POINTS]),
            rings: Box::new([0; POINTS]),
            trail: Vec::new(),
            is_open: Box::new([false; POINTS]),
            free: [0; ROWS],
            stones: [0; ROWS],
            fours: [[0; ROWS]; 2],
            rows_with_fours: [0; 2],
            free_count: points.len(),
            mover: 0,
            hash: 0,
            centre: point(game.centre()),
            has_fouls: game.has_fouls(),
        };
        for &at in points {
            board.free[at / 32] |= 1 << (at % 32);
            board.is_open[at] = true;
        }
        let reach = tables.reach as isize;
        for &at in points {
            for line in 0..4 {
                let walls =
                    (-reach..=reach).filter(|&offset| !board.is_free(along(at, line, offset)));
                let window: Window = walls.map(|offset| 3 << slot(offset)).sum();
                board.windows[at][line] = window;
                board.patterns[at][line] = tables.by_window[window as usize];
            }
            board.note_fours(at);
        }
        for cell in game.cells() {
            if let Some(side) = position.stone(cell) {
                board.place(point(cell), side as usize);
                board.trail.clear();
            }
        }
        if position.next_side() as usize != board.mover {
            board.pass();
        }
        board
    }

    #[inline(always)]
    pub fn is_free(&self, point: Point) -> bool {
        self.is_open[point % POINTS]
    }

    #[inline(always)]
    pub fn hash_after(&self, point: Point) -> u64 {
        hash_after_stone(self.hash, point, self.mover)
    }

    /// The hash if the opponent had passed instead of playing `point`.
    pub fn hash_without(&self, point: Point) -> u64 {
        self.hash ^ zobrist(point, 1 - self.mover)
    }

    /// Of what a stone on `point` would make, for either side. Its high bits are the good ones.
    #[inline]
    pub fn hash_of_lines(&self, point: Point) -> u32 {
        let lines = self.patterns[point % POINTS].into_iter();
        lines.fold(0, |hash, line| (hash ^ line.threats()).wrapping_mul(0x9e37_79b9))
    }

    #[inline(always)]
    pub fn pass(&mut self) {
        self.mover ^= 1;
        self.hash ^= zobrist(0, 0);
    }

    #[inline]
    pub fn play(&mut self, point: Point) {
        self.place(point, self.mover);
        self.pass();
    }

    fn place(&mut self, point: Point, side: usize) {
        self.free_count -= 1;
        self.toggle(point, side);
        let table = &self.tables.by_window[..];
        let windows = surroundings(&mut self.windows, point);
        let patterns = surroundings(&mut self.patterns, point);
        let is_open = surroundings(&mut self.is_open, point);
        self.trail.push(Trace { before: [Pattern::default(); _], changed: 0, fours: 0 });
        let trace = self.trail.last_mut().expect("it was just added");
        let (mut changed, mut fours) = (0, 0);
        around!(self.tables.reach, |at| {
            let (near, line) = (ORIGIN.wrapping_add_signed(AROUND[at].0), at % 4);
            windows[near][line] ^= (1 << side) << AROUND[at].1;
            let new = table[windows[near][line] as usize];
            let old = std::mem::replace(&mut patterns[near][line], new);
            trace.before[at] = old;
            changed |= u64::from(is_open[near] & (old != new)) << at;
            fours |= u64::from(old.differs_in_fours(new)) << at;
        });
        (trace.changed, trace.fours) = (changed, fours);
        bits(fours).for_each(|at| self.note_fours(point.wrapping_add_signed(AROUND[at].0)));
    }

    /// Takes back the last stone, which lies on `point`.
    pub fn undo(&mut self, point: Point) {
        self.pass();
        self.free_count += 1;
        self.toggle(point, self.mover);
        let windows = surroundings(&mut self.windows, point);
        let patterns = surroundings(&mut self.patterns, point);
        let (stone, trace) = (1 << self.mover, self.trail.last().expect("a move was made"));
        around!(self.tables.reach, |at| {
            let (near, line) = (ORIGIN.wrapping_add_signed(AROUND[at].0), at % 4);
            windows[near][line] ^= stone << AROUND[at].1;
            patterns[near][line] = trace.before[at];
        });
        bits(trace.fours).for_each(|at| self.note_fours(point.wrapping_add_signed(AROUND[at].0)));
        self.trail.pop();
    }

    /// Each free point whose pattern the last move, on `played`, has changed; the line; and the pattern before.
    #[inline(always)]
    pub fn changes(&self, played: Point) -> impl Iterator<Item = (Point, usize, Pattern)> {
        let trace = self.trail.last().expect("a move was made");
        let change = move |at: usize| {
            (played.wrapping_add_signed(AROUND[at].0) % POINTS, at % 4, trace.before[at])
        };
        bits(trace.changed).map(change)
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point, side: usize) {
        self.is_open[point] ^= true;
        self.free[point / 32 % ROWS] ^= 1 << (point % 32);
        self.stones[point / 32 % ROWS] ^= 1 << (point % 32);
        self.hash ^= zobrist(point, side);
        let sign = if self.is_free(point) { Ring::MAX } else { 1 };
        let rings = surroundings(&mut self.rings, point);
        for at in 0..LEAPS.len() {
            let ring = &mut rings[ORIGIN.wrapping_add_signed(LEAPS[at])];
            *ring = ring.wrapping_add(knights::digit(at, side).wrapping_mul(sign));
        }
    }

    #[inline(always)]
    fn note_fours(&mut self, point: Point) {
        let any = self.summary(point);
        let row = point / 32 % ROWS;
        for side in 0..2 {
            let bits = &mut self.fours[side][row];
            *bits = *bits & !(1 << (point % 32)) | u32::from(any.makes_four(side)) << (point % 32);
            let rows = &mut self.rows_with_fours[side];
            *rows = *rows & !(1 << row) | u64::from(*bits != 0) << row;
        }
    }

    #[inline(always)]
    pub fn summary(&self, point: Point) -> Pattern {
        Pattern::any_of(self.patterns[point % POINTS])
    }

    /// The free points where `side` would make a four or better.
    #[inline]
    pub fn fours(&self, side: usize) -> impl Iterator<Item = Point> {
        let mut rows = self.rows_with_fours[side];
        let mut row = 0;
        let mut bits = 0;
        std::iter::from_fn(move || {
            while bits == 0 {
                row = (rows != 0).then(|| rows.trailing_zeros() as usize)?;
                rows &= rows - 1;
                bits = self.fours[side][row] & self.free[row];
            }
            let column = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(row * 32 + column)
        })
    }

    #[inline]
    fn is_fork(&self, point: Point, side: usize) -> bool {
        let lines = self.patterns[point % POINTS];
        let has_two_ways = Pattern::any_of(lines).makes_open_four(side)
            | (lines.iter().filter(|line| line.makes_four(side)).count() > 1);
        has_two_ways && !self.forbids(point, side)
    }

    #[inline]
    pub fn threats(&self, side: usize) -> Threats {
        let mut threats = Threats::default();
        for point in self.fours(side) {
            threats.has_four = true;
            if self.summary(point).makes_five(side) {
                threats.two_fives = threats.five.replace(point).is_some();
            } else if self.is_fork(point, side) {
                threats.fork = Some(point);
            }
        }
        threats
    }

    /// Where `side` could make five after making a four on `point`.
    #[inline]
    pub fn completions(&self, point: Point, side: usize) -> impl Iterator<Item = Point> {
        (0..4).flat_map(move |line| {
            let offsets = self.tables.completions(self.windows[point % POINTS][line], side);
            offsets.map(move |offset| along(point, line, offset))
        })
    }

    /// The mover's fours, and the points that spoil all of the opponent's forks, `fork` being one.
    fn defences(&self, fork: Point, moves: &mut Vec<Point>) {
        let attacker = 1 - self.mover;
        let spoils = |point, fork| {
            let completions = || self.completions(fork, attacker);
            point == fork || completions().count() == 2 && completions().any(|cell| cell == point)
        };
        let forks = || self.fours(attacker).filter(|&point| self.is_fork(point, attacker));
        moves.extend(self.completions(fork, attacker).chain([fork]).filter(|&point| {
            !self.summary(point).makes_four(self.mover) && forks().all(|fork| spoils(point, fork))
        }));
        moves.extend(self.fours(self.mover));
    }

    /// The moves worth a search, if the opponent threatens no five and this `fork`, or none.
    pub fn candidates(&self, fork: Option<Point>, moves: &mut Vec<Point>) {
        match fork {
            Some(fork) => self.defences(fork, moves),
            None => self.near_points(moves),
        }
        if self.has_fouls {
            moves.retain(|&point| !self.forbids(point, self.mover));
        }
    }

    /// The free points within two cells of a stone, or three along a line. On an empty board, the centre.
    fn near_points(&self, moves: &mut Vec<Point>) {
        let widen = |bits: u32, by: u32| bits.rotate_left(by) | bits.rotate_right(by);
        let is_on = |&row: &usize| self.free[row] | self.stones[row] != 0;
        for row in (MAX_REACH..ROWS - 3).skip_while(|row| !is_on(row)).take_while(is_on) {
            let stones = &self.stones[row - 3..=row + 3];
            let close = stones[1..6].iter().fold(0, |all, bits| all | bits);
            let far = stones[0] | stones[6];
            let near = close | widen(close, 1) | widen(close, 2) | far | widen(far | stones[3], 3);
            let mut bits = near & self.free[row];
            while bits != 0 {
                moves.push(row * 32 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
        if moves.is_empty() && self.is_free(self.centre) {
            moves.push(self.centre);
        }
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..POINTS).filter(|&point| self.is_free(point))
    }
}
