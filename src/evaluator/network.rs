//! Running the network: the value of a position, and how promising each move looks.
//!
//! A move changes only the cells on its lines, so the sum over the board is updated, never
//! redone. Each step is compiled for several widths of vector, and the widest that the
//! processor has is chosen when it runs.

use std::array::from_fn;
use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use super::board::{Board, Point, bits, leap};
use super::knights::{self, LEAPS};
use super::layer::{Block, UNIT_BITS, Units, dot, in_pairs};
use super::patterns::{Pattern, Patterns};
use super::weights::{
    self, CEILING, HIDDEN, POOLING_BITS, Recipe, SECOND, WEIGHT_BITS, WIDTH, Weights, line_input,
};

/// A description has so many bits after the point. The 49 that a move can change then add up
/// without overflow.
const CELL_BITS: u32 = 7;
/// Their sum over the board loses so many, to fit 16 bits again.
const DROPPED_BITS: u32 = 2;

/// X's half first.
type Vector = [Block; 2];

/// The sum of the descriptions of the free cells that see a stone: for each side, in two parts.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Accumulator([[[i32; 16]; 2]; 2]);

pub type Hidden = Block;

#[derive(Clone, Copy)]
pub struct Judgement {
    /// The log of the odds that the side to move wins.
    pub value: f32,
    /// The log of how far from that a search is expected to come out.
    pub doubt: f32,
}

#[derive(Clone)]
pub struct Network {
    pub(super) level: Level,
    /// By input, and then one that silences any description.
    vectors: Vec<Vector>,
    /// A constant, which V8 would build again at each use.
    ceiling: i16,
    /// By the side to move.
    hidden: [[Units; 2]; 2],
    second: [Units; 1],
    /// The weights for the units of both layers, and the bias.
    heads: [([Block; 2], i32); 2],
    policy: [Units; 4],
}

/// The numbers of a cell's inputs.
#[inline(always)]
pub fn inputs(board: &Board, point: Point) -> [usize; 5] {
    let [a, b, c, d] = board.patterns[point];
    [
        line_input(a, 0),
        line_input(b, 1),
        line_input(c, 2),
        line_input(d, 3),
        board.rings[point].into(),
    ]
}

impl Network {
    pub fn new(weights: &Weights, patterns: &Patterns) -> Network {
        let half = |rows: &Vec<usize>| {
            let mut sums = [(1 << (WEIGHT_BITS - CELL_BITS)) / 2; _];
            for &row in rows {
                sums.iter_mut().zip(weights.cells[row]).for_each(|(sum, weight)| *sum += weight);
            }
            Block(sums.map(|sum| sum >> (WEIGHT_BITS - CELL_BITS)))
        };
        let recipes = weights::ring_recipes().chain(weights::line_recipes(patterns));
        let vectors = recipes.map(|recipe: Recipe| recipe.each_ref().map(half));
        let (hidden, by_role) = weights.hidden.split_at(WIDTH);
        let pooled_bits = CELL_BITS + POOLING_BITS - DROPPED_BITS;
        let (second, policy) = (&weights.second, &weights.policy);
        Network {
            level: Level::new(),
            vectors: vectors.chain([[Block([i16::MIN; _]); 2]]).collect(),
            ceiling: CEILING << CELL_BITS,
            hidden: from_fn(|side| {
                let biases = &by_role[weights::role(patterns.overlines, side)];
                Units::of_layer(hidden, biases, pooled_bits, UNIT_BITS)
            }),
            second: Units::of_layer(&second[..HIDDEN], &second[HIDDEN], UNIT_BITS, UNIT_BITS),
            heads: from_fn(|at| {
                let (head, bias) = weights.heads[at].split_at(HIDDEN + SECOND);
                let of_layers = [&head[..HIDDEN], &head[HIDDEN..]].map(Block::of);
                (of_layers, i32::from(bias[0]) << UNIT_BITS)
            }),
            policy: Units::of_layer(&policy[..HIDDEN], &policy[HIDDEN], UNIT_BITS, WEIGHT_BITS),
        }
    }

    pub fn accumulator(&self, board: &Board) -> Accumulator {
        let mut accumulator = Accumulator(Default::default());
        dispatch!(self.level, simd => {
            for point in board.free_points().filter(|&point| board.summary(point).sees_stone()) {
                accumulator.add(simd, self.describe(simd, board, point));
            }
        });
        accumulator
    }

    /// The accumulator of `board`, given the accumulator from before its last move, on `played`.
    pub fn update(&self, before: &Accumulator, board: &Board, played: Point) -> Accumulator {
        let mut accumulator = *before;
        dispatch!(self.level, simd => accumulator.add(simd, self.change(simd, board, played)));
        accumulator
    }

    pub fn hidden(&self, accumulator: &Accumulator, mover: usize) -> Hidden {
        dispatch!(self.level, simd => {
            let pooled = [accumulator.pooled(simd, mover), accumulator.pooled(simd, 1 - mover)];
            let [low, high] = &self.hidden[mover];
            let units = low.outputs(simd, &pooled).saturating_narrow(high.outputs(simd, &pooled));
            Block(units.max(0).to_array())
        })
    }

    pub fn judge(&self, hidden: &Hidden) -> Judgement {
        let [value, doubt] = dispatch!(self.level, simd => {
            let second = self.second[0].outputs(simd, &[in_pairs(hidden.load(simd))]);
            let units = [hidden.load(simd), second.saturating_narrow(second).max(0)];
            let mut sums = [0; 2];
            for (sum, ([of_hidden, of_second], bias)) in sums.iter_mut().zip(&self.heads) {
                *sum = dot(units, [of_hidden.load(simd), of_second.load(simd)]).wrapping_add(*bias);
            }
            sums
        })
        .map(|sum| sum as f32 / (1 << (UNIT_BITS + WEIGHT_BITS)) as f32);
        Judgement { value, doubt }
    }

    /// Fills `logits` with each point, and the log of its unnormalised chance of being best.
    pub fn policy(
        &self,
        hidden: &Hidden,
        board: &Board,
        points: &[Point],
        logits: &mut Vec<(f32, Point)>,
    ) {
        logits.resize(points.len(), (0.0, 0));
        dispatch!(self.level, simd => {
            let hidden = [in_pairs(hidden.load(simd))];
            let mut weights = [i16x32::splat(simd, 0); 2];
            for (side, half) in weights.iter_mut().enumerate() {
                let [low, high] = &self.policy.as_chunks().0[side ^ board.mover];
                *half = low.outputs(simd, &hidden).saturating_narrow(high.outputs(simd, &hidden));
            }
            for (logit, &point) in logits.iter_mut().zip(points) {
                let sum = dot(self.describe(simd, board, point), weights);
                *logit = (sum as f32 / (1 << (CELL_BITS + WEIGHT_BITS)) as f32, point);
            }
        });
    }

    #[inline(always)]
    fn describe<S: Simd>(&self, simd: S, board: &Board, point: Point) -> [i16x32<S>; 2] {
        let [a, b, c, d, ring] = inputs(board, point);
        let mut halves = [i16x32::splat(simd, 0); 2];
        for (side, half) in halves.iter_mut().enumerate() {
            let sum = self.sum(simd, [a, b, c, d], side) + self.vectors[ring][side].load(simd);
            *half = sum.max(0).min(self.ceiling);
        }
        halves
    }

    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, [a, b, c, d]: [usize; 4], side: usize) -> i16x32<S> {
        let vectors = &self.vectors;
        (vectors[a][side].load(simd) + vectors[b][side].load(simd))
            + (vectors[c][side].load(simd) + vectors[d][side].load(simd))
    }

    /// What the move on `played` has done to the sum of the descriptions.
    #[inline(always)]
    fn change<S: Simd>(&self, simd: S, board: &Board, played: Point) -> [i16x32<S>; 2] {
        let mut change = [i16x32::splat(simd, 0); 2];
        let silence = self.vectors.len() - 1;
        let silent_unless = |counts, input| select_unpredictable(counts, input, silence);
        for (point, line, old) in board.changes(played) {
            let lines = &board.patterns[point];
            let others = [lines[line ^ 1], lines[line ^ 2], lines[line ^ 3]];
            let [a, b, c] = from_fn(|at| line_input(others[at], line ^ (at + 1)));
            let input = |own: Pattern| {
                let sees = Pattern::any_of([own, others[0], others[1], others[2]]).sees_stone();
                silent_unless(sees, line_input(own, line))
            };
            let rest = [a, b, c, board.rings[point].into()];
            self.add_change(simd, &mut change, rest, [input(old), input(lines[line])]);
        }
        let counts =
            |at| board.is_free(leap(played, at)) & board.summary(leap(played, at)).sees_stone();
        for at in bits((0..LEAPS.len()).map(|at| u64::from(counts(at)) << at).sum()) {
            let [a, b, c, d, ring] = inputs(board, leap(played, at));
            let old = ring - usize::from(knights::digit(at, 1 - board.mover));
            self.add_change(simd, &mut change, [a, b, c, d], [old, ring]);
        }
        let [a, b, c, d, ring] = inputs(board, played);
        let old = silent_unless(board.summary(played).sees_stone(), ring);
        self.add_change(simd, &mut change, [a, b, c, d], [old, silence]);
        change
    }

    /// Of a cell with one input that was `old` and is `new`.
    #[inline(always)]
    fn add_change<S: Simd>(
        &self,
        simd: S,
        change: &mut [i16x32<S>; 2],
        rest: [usize; 4],
        [old, new]: [usize; 2],
    ) {
        for (side, half) in change.iter_mut().enumerate() {
            let sum = self.sum(simd, rest, side);
            let gained = sum.saturating_add(self.vectors[new][side].load(simd));
            let lost = sum.saturating_add(self.vectors[old][side].load(simd));
            *half += gained.max(0).min(self.ceiling) - lost.max(0).min(self.ceiling);
        }
    }
}

impl Accumulator {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, halves: [i16x32<S>; 2]) {
        for ([low, high], half) in self.0.iter_mut().zip(halves) {
            let (more_low, more_high) = half.widen();
            (i32x16::load_array_ref(simd, low) + more_low).store_array(low);
            (i32x16::load_array_ref(simd, high) + more_high).store_array(high);
        }
    }

    #[inline(always)]
    fn pooled<S: Simd>(&self, simd: S, side: usize) -> [i32; 16] {
        let [low, high] = &self.0[side];
        let (low, high) = (i32x16::load_array_ref(simd, low), i32x16::load_array_ref(simd, high));
        in_pairs((low >> DROPPED_BITS).saturating_narrow(high >> DROPPED_BITS))
    }
}
