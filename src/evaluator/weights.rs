//! The network's shape, and its weights.
//!
//! A free cell has five inputs: its four lines, and its ring of knight's moves. Each looks up a
//! vector, with a half for each side. The five are added and clipped, which makes the cell's
//! description. Their sum over the board feeds a hidden layer, which gives the weights that turn a
//! cell's description into its logit as a move and, through one more layer, the position's value and
//! the doubt about it.

use super::knights::{self, RINGS, SHAPES};
use super::patterns::{CLASSES, Overlines, Pattern, Patterns, VIEWS};

/// The length of one side's half of a vector.
pub const CHANNELS: usize = 32;
pub const WIDTH: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;
pub const SECOND: usize = 16;
/// A cell's description is clipped to lie between 0 and this.
pub const CEILING: i16 = 5;
/// The sum over the board is halved so many times.
pub const POOLING_BITS: u32 = 4;
/// A weight has so many bits after the point.
pub const WEIGHT_BITS: u32 = 9;

/// A player's lot: five or more, exactly five, and X and O under renju.
pub const ROLES: usize = 4;

pub fn role(overlines: Overlines, side: usize) -> usize {
    overlines as usize + if overlines == Overlines::FoulForBlack { side } else { 0 }
}

// Where each kind of row starts in `Weights::cells`. A view has a row as one's own and one as the
// opponent's, and two more that are added on a diagonal.
const CLASS_ROWS: usize = 4 * VIEWS;
const SHAPE_ROWS: usize = CLASS_ROWS + (1 + ROLES) * CLASSES * CLASSES;
const COUNT_ROWS: usize = SHAPE_ROWS + SHAPES;
pub const CELL_ROWS: usize = COUNT_ROWS + 9 * 9;

/// The number of a line's input. A ring is its own number.
#[inline(always)]
pub fn line_input(pattern: Pattern, line: usize) -> usize {
    RINGS + 2 * pattern.feature() + line / 2
}

/// For each side, the rows of [`Weights::cells`] whose sum is its half of an input's vector.
/// Inputs that are alike share rows, so a rare one starts from what its kin have learned.
pub type Recipe = [Vec<usize>; 2];

pub fn ring_recipes() -> impl Iterator<Item = Recipe> {
    let rows = |knights::Sight { shape, stones: [own, other] }| {
        vec![SHAPE_ROWS + shape, COUNT_ROWS + 9 * own + other]
    };
    knights::sights().into_iter().map(move |sights| sights.map(rows))
}

/// Of the inputs that follow the rings.
pub fn line_recipes(patterns: &Patterns) -> impl Iterator<Item = Recipe> {
    let lines = patterns.features.iter().flat_map(|feature| [(feature, false), (feature, true)]);
    lines.map(|(feature, is_diagonal)| {
        [0, 1].map(|side| {
            let [own, other] = [side, 1 - side].map(|side| usize::from(feature.views[side]));
            let pair = feature.classes[side] * CLASSES as u8 + feature.classes[1 - side];
            let pair = CLASS_ROWS + usize::from(pair);
            let by_role = pair + (1 + role(patterns.overlines, side)) * CLASSES * CLASSES;
            let all = [own, VIEWS + other, pair, by_role, 2 * VIEWS + own, 3 * VIEWS + other];
            all[..if is_diagonal { 6 } else { 4 }].to_vec()
        })
    })
}

/// In a vector of `WIDTH`, the side to move comes first.
pub struct Weights {
    pub cells: Vec<[i16; CHANNELS]>,
    /// A row for each input, then a bias for each role of the side to move.
    pub hidden: Vec<[i16; HIDDEN]>,
    /// A row for each hidden unit, then the bias.
    pub second: Vec<[i16; SECOND]>,
    /// For the value and for the doubt: a weight for each unit of both layers, then the bias.
    pub heads: Vec<[i16; HIDDEN + SECOND + 1]>,
    pub policy: Vec<[i16; WIDTH]>,
}
