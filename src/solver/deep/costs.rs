//! Guesses of the work that a proof will take.
//!
//! The figures were fitted to the time that sample proofs took, and want another look whenever the
//! network changes. They change how long a search takes, never what it finds. `odds` is the
//! network's logarithm of the odds that the hero wins, and `lag` how much less it likes a move than
//! its favourite, also as a logarithm.

use crate::evaluator::fast_math::{at_least, exp};
use crate::solver::question::Method;

/// What even the surest win takes, and a move of the rival that is beaten like another.
const FLOOR: f32 = 25.0;
const FLOOR_OF_DEFENCE: f32 = 5.0;
/// A move is kept to until it costs this many times as much as the next best.
pub const PERSISTENCE: f32 = 1.6;
/// The same once it is rehearsed. Only a single dear defence then counts, and not their sum.
pub const PERSISTENCE_IN_A_PROOF: f32 = 8.0;
/// A defence is likely if it lags by less.
pub const LIKELY_LAG: f32 = 3.0;
/// This share of the positions searched in vain is added to a cost.
pub const DISAPPOINTMENT: f32 = 0.42;
/// Each move of the hero makes what follows this much dearer, which holds long lines back.
const PER_MOVE: f32 = 1.14;

/// What the hero's move makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Force {
    Four,
    OpenThree,
    Quiet,
}

/// What differs between methods.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// How much the network's dislike of a move counts.
    trust: f32,
    /// The logarithm of how much dearer a quiet move is than an open three.
    quiet: f32,
    /// After a quiet move, the rival's real moves take this many times the work of its pass.
    pub moves_per_pass: f32,
}

impl Tuning {
    /// Where all moves are allowed, some likely one will do. A win by threats often needs an odd one.
    pub fn of(method: Method) -> Tuning {
        match method {
            Method::Full => Tuning { trust: 0.7, quiet: 1.1, moves_per_pass: 35.0 },
            _ => Tuning { trust: 0.3, quiet: 1.3, moves_per_pass: 100.0 },
        }
    }

    /// A move of the hero that is yet to be looked at, on a turn that costs `turn`. Its penalty is included.
    pub fn of_attack(self, turn: f32, lag: f32, force: Force) -> f32 {
        let breadth = match force {
            Force::Four => -0.4,
            Force::OpenThree => 0.0,
            Force::Quiet => self.quiet,
        };
        turn * PER_MOVE * exp(1.5 * self.doubt(lag) + breadth)
    }

    /// What the cost of the position after a move is multiplied by.
    pub fn penalty(self, lag: f32) -> f32 {
        PER_MOVE * exp(0.29 * self.doubt(lag))
    }

    /// A lag counts for 6 at most, so that a win in the network's blind spot is still found.
    fn doubt(self, lag: f32) -> f32 {
        self.trust * 6.0 * lag / (lag + 6.0)
    }
}

/// How long a move of the hero is searched before the others get a turn.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The positions that it may take in all for each unit of its limit, and at least.
    per_limit: f32,
    least: f32,
    /// Once it is overdue, so many of the positions that it has taken make a unit of cost.
    per_cost: f32,
}

impl Pace {
    pub const REHEARSAL: Pace = Pace { per_limit: 3.0, least: 1e5, per_cost: 3.0 };
    /// A rehearsed move will probably succeed, and others may not, so its work counts for little.
    pub const PROOF: Pace = Pace { per_limit: 8.0, least: 2e6, per_cost: 32.0 };

    /// The positions that a move may now take, after those `spent` on it. Every turn gets further.
    pub fn next_stretch(self, limit: f32, spent: f32) -> u64 {
        ((self.per_limit * limit).max(self.least) - spent).max(0.3 * spent) as u64
    }

    pub fn cost_when_overdue(self, spent: f32) -> f32 {
        spent / self.per_cost
    }
}

pub fn of_heros_turn(odds: f32, rival_fours: usize) -> f32 {
    (exp(8.2 - 0.375 * odds.clamp(-8.0, 20.0)) + FLOOR) * counterplay(rival_fours)
}

pub fn of_rivals_turn(odds: f32, rival_fours: usize, is_quiet: bool) -> f32 {
    let breadth = if is_quiet { 14.0 } else { 1.0 };
    (exp(5.25 - 0.2 * odds.clamp(-8.0, 20.0)) + FLOOR) * breadth * counterplay(rival_fours)
}

/// Each four that the rival has in hand can be played before any defence, which multiplies the work.
fn counterplay(rival_fours: usize) -> f32 {
    exp(0.095 * rival_fours as f32)
}

/// A move of the rival that is yet to be looked at, if its best leaves a turn that costs `turn`.
pub fn of_defence(turn: f32, lag: f32, is_four: bool) -> f32 {
    let relief = if is_four { 0.9 } else { 0.0 };
    turn * exp(at_least(-0.26 * lag - relief, -30.0)) + FLOOR_OF_DEFENCE
}
