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

/// The hash of a board before `side` played `point`.
pub fn hash_before(hash: u64, point: Point, side: usize) -> u64 {
    hash ^ zobrist(point, side) ^ zobrist(0, 0)
}

impl Board {
    pub fn new(position: &Position, tables: &'static Patterns) -> Board {
        let game = position.game();
        let mut board = Board {
            tables,
            windows: Box::new([[0; 4]; POINTS]),
            patterns: Box::new([[Pattern::default(); 4]; POINTS]),
            rings: Box::new([0; POINTS]),
            free: [0; ROWS],
            stones: [0; ROWS],
            fours: [[0; ROWS]; 2],
            rows_with_fours: [0; 2],
            free_count: game.cell_count(),
            mover: 0,
            hash: 0,
            centre: point(game.centre()),
            has_fouls: game.has_fouls(),
        };
        game.cells().map(point).for_each(|at| board.free[at / 32] |= 1 << (at % 32));
        let reach = tables.reach as isize;
        for at in game.cells().map(point) {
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
                board.toggle(point(cell), side as usize);
                board.free_count -= 1;
            }
        }
        if position.next_side() as usize != board.mover {
            board.pass();
        }
        board
    }

    #[inline(always)]
    pub fn is_free(&self, point: Point) -> bool {
        self.free[point / 32 % ROWS] >> (point % 32) & 1 != 0
    }

    #[inline(always)]
    pub fn hash_after(&self, point: Point) -> u64 {
        self.hash ^ zobrist(point, self.mover) ^ zobrist(0, 0)
    }

    /// The hash if the opponent had passed instead of playing `point`.
    pub fn hash_without(&self, point: Point) -> u64 {
        self.hash ^ zobrist(point, 1 - self.mover)
    }

    #[inline(always)]
    pub fn pass(&mut self) {
        self.mover ^= 1;
        self.hash ^= zobrist(0, 0);
    }

    #[inline]
    pub fn play(&mut self, point: Point) {
        self.toggle(point, self.mover);
        self.free_count -= 1;
        self.pass();
    }

    #[inline]
    pub fn undo(&mut self, point: Point) {
        self.pass();
        self.free_count += 1;
        self.toggle(point, self.mover);
    }

    fn toggle(&mut self, point: Point, side: usize) {
        self.free[point / 32 % ROWS] ^= 1 << (point % 32);
        self.stones[point / 32 % ROWS] ^= 1 << (point % 32);
        self.hash ^= zobrist(point, side);
        let sign = if self.is_free(point) { Ring::MAX } else { 1 };
        for at in 0..LEAPS.len() {
            let ring = &mut self.rings[leap(point, at)];
            *ring = ring.wrapping_add(knights::digit(at, side).wrapping_mul(sign));
        }
        let table = &self.tables.by_window[..];
        for steps in 1..=self.tables.reach as isize {
            for offset in [steps, -steps] {
                let stone = 1 << (slot(-offset) + side as u32);
                for line in 0..4 {
                    let at = along(point, line, offset);
                    self.windows[at][line] ^= stone;
                    let new = table[self.windows[at][line] as usize];
                    if std::mem::replace(&mut self.patterns[at][line], new).differs_in_fours(new) {
                        self.note_fours(at);
                    }
                }
            }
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
    pub fn defences(&self, fork: Point, moves: &mut Vec<Point>) {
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

    /// The free points within two cells of a stone, or three along a line.
    pub fn near_points(&self, moves: &mut Vec<Point>) {
        let widen = |bits: u32, by: u32| bits.rotate_left(by) | bits.rotate_right(by);
        for row in (3..ROWS - 3).skip(2).take_while(|&row| self.free[row] | self.stones[row] != 0) {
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
        if moves.is_empty() {
            moves.push(self.centre);
        }
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..POINTS).filter(|&point| self.is_free(point))
    }
}
