//! Running the network: the value of a position, and how promising each move looks.
//!
//! A move changes only the cells on its lines, so the sum over the board is updated, never
//! redone. Each function is compiled for several widths of vector, and the widest that the
//! processor has is chosen when it runs.

use std::array::from_fn;

use multiversion::multiversion;

use super::board::{Board, Point, along};
use super::patterns::{MAX_REACH, Pattern, Patterns, slot};
use super::weights::{CEILING, CHANNELS, HIDDEN, POOLING, WIDTH, Weights, layer};

/// Descriptions are in whole multiples of one over this. The 41 that a move can change then
/// add up without overflow.
const SCALE: f32 = 128.0;
const POLICY_SCALE: f32 = 512.0;

/// X's half first.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([i16; WIDTH]);

/// The sum of the descriptions of the free cells that see a stone.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Pool([i32; WIDTH]);

pub type Hidden = [f32; HIDDEN];

pub struct Network {
    vectors: Vec<Vector>,
    weights: Weights,
}

impl Network {
    pub fn new(patterns: &Patterns) -> Network {
        let weights = Weights::from_bytes(include_bytes!("network.bin"));
        let quantize = |weight: f32| (weight * SCALE + 0.5_f32.copysign(weight)) as i16;
        let vectors =
            patterns.features.iter().map(|&feature| Vector(weights.vector(feature).map(quantize)));
        Network { vectors: vectors.collect(), weights }
    }

    #[inline(always)]
    fn describe(&self, lines: [Pattern; 4]) -> [i16; WIDTH] {
        let vector = |line: usize| &self.vectors[lines[line].feature()].0;
        let a = vector(0);
        let b = vector(1);
        let c = vector(2);
        let d = vector(3);
        let mut description = [0; WIDTH];
        for at in 0..WIDTH {
            description[at] =
                clip(a[at].wrapping_add(b[at]).wrapping_add(c[at]).wrapping_add(d[at]));
        }
        description
    }

    pub fn pool(&self, board: &Board) -> Pool {
        let seeing = board.free_points().filter(|&point| board.summary(point).sees_stone());
        seeing.fold(Pool([0; WIDTH]), |pool, point| {
            let description = self.describe(board.patterns[point]);
            Pool(from_fn(|at| pool.0[at] + i32::from(description[at])))
        })
    }

    /// The log of the odds that the side to move wins.
    #[inline]
    pub fn value(&self, hidden: &Hidden) -> f32 {
        // Four sums side by side, since one long chain of additions would be slow.
        let weights = self.weights.value.as_flattened();
        let part =
            |lane: usize| (lane..HIDDEN).step_by(4).map(|at| weights[at] * hidden[at]).sum::<f32>();
        part(0) + part(1) + part(2) + part(3) + weights[HIDDEN]
    }
}

#[inline(always)]
fn clip(sum: i16) -> i16 {
    sum.clamp(0, (CEILING * SCALE) as i16)
}

/// The pool of `board`, given the pool from before its last move, on `played`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn update(network: &Network, before: &Pool, board: &Board, played: Point) -> Pool {
    let mut changes = [(0, 0, Pattern::default()); 8 * MAX_REACH];
    let mut count = 0;
    for steps in 1..=board.tables.reach as isize {
        for offset in [steps, -steps] {
            let stone = 1 << (slot(-offset) + 1 - board.mover as u32);
            for line in 0..4 {
                let point = along(played, line, offset);
                let old = board.tables.by_window[(board.windows[point][line] ^ stone) as usize];
                changes[count] = (point as u16, line as u8, old);
                count += usize::from(board.is_free(point) & (old != board.patterns[point][line]));
            }
        }
    }
    let mut change = [0_i16; WIDTH];
    let mask = |lines| -i16::from(Pattern::any_of(lines).sees_stone());
    for &(point, line, old) in &changes[..count] {
        let now = board.patterns[usize::from(point)];
        // Three of the cell's four lines are as they were, so their sum serves twice.
        let [new, a, b, c] = from_fn(|turn| now[(usize::from(line) + turn) % 4]);
        let gains = mask([new, a, b, c]);
        let loses = mask([old, a, b, c]);
        let [new, old, a, b, c] =
            [new, old, a, b, c].map(|pattern| &network.vectors[pattern.feature()].0);
        for at in 0..WIDTH {
            let rest = a[at].wrapping_add(b[at]).wrapping_add(c[at]);
            let gained = clip(rest.wrapping_add(new[at])) & gains;
            let lost = clip(rest.wrapping_add(old[at])) & loses;
            change[at] = change[at].wrapping_add(gained).wrapping_sub(lost);
        }
    }
    let covered = network.describe(board.patterns[played]);
    let counted = mask(board.patterns[played]);
    let mut pool = *before;
    for at in 0..WIDTH {
        pool.0[at] += i32::from(change[at].wrapping_sub(covered[at] & counted));
    }
    pool
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn hidden(network: &Network, pool: &Pool, mover: usize) -> Hidden {
    let halves = pool.0.as_chunks::<CHANNELS>().0;
    let rows = &network.weights.hidden[..=WIDTH];
    // Two sums side by side, as in `value`.
    let mut own = rows[WIDTH];
    let mut other = [0.0; HIDDEN];
    for input in 0..CHANNELS {
        let mine = halves[mover][input] as f32;
        let theirs = halves[1 - mover][input] as f32;
        let mine = mine * (POOLING / SCALE);
        let theirs = theirs * (POOLING / SCALE);
        for at in 0..HIDDEN {
            own[at] += rows[input][at] * mine;
            other[at] += rows[CHANNELS + input][at] * theirs;
        }
    }
    for at in 0..HIDDEN {
        own[at] = (own[at] + other[at]).max(0.0);
    }
    own
}

/// Adds each point to `appeals`, with the log of its unnormalised chance of being best.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn appeal(
    network: &Network,
    hidden: &Hidden,
    board: &Board,
    points: &[Point],
    appeals: &mut Vec<(f32, Point)>,
) {
    let mut real = layer(&network.weights.policy, hidden);
    real.rotate_left(board.mover * CHANNELS);
    let mut weights = [0_i16; WIDTH];
    for at in 0..WIDTH {
        // Adding 1.5 * 2^23 leaves the rounded number in the low bits, and vectorises.
        weights[at] =
            ((real[at] * POLICY_SCALE).clamp(-32e3, 32e3) + 12_582_912.0).to_bits() as i16;
    }
    for &point in points {
        let description = network.describe(board.patterns[point]);
        appeals.push((dot(&description, &weights) as f32 / (SCALE * POLICY_SCALE), point));
    }
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn dot(one: &[i16; WIDTH], other: &[i16; WIDTH]) -> i32 {
    let mut sum = 0;
    for at in 0..WIDTH {
        sum += i32::from(one[at]) * i32::from(other[at]);
    }
    sum
}

/// For WebAssembly the compiler does not find this instruction by itself.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn dot(one: &[i16; WIDTH], other: &[i16; WIDTH]) -> i32 {
    use std::arch::wasm32::{
        i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane as lane, i32x4_splat,
    };
    let load = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let pairs = one.as_chunks().0.iter().zip(other.as_chunks().0);
    let sums = pairs.fold(i32x4_splat(0), |sums, (one, other)| {
        i32x4_add(sums, i32x4_dot_i16x8(load(one), load(other)))
    });
    lane::<0>(sums) + lane::<1>(sums) + lane::<2>(sums) + lane::<3>(sums)
}
