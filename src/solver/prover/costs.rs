//! Proof numbers: guesses of the work that a proof will take.

use super::field::{ATTACKER, DEFENDER, Field, HALF};
use super::moves::Cells;
use crate::search::fast_math;
use crate::solver::bits::Bits;
use crate::solver::table::Knowledge;

/// The guessed work to show that the side to move gets its way, and to show that it does not.
/// Zero means that this is proved.
#[derive(Clone, Copy, Debug, Default)]
pub struct Costs {
    pub success: f32,
    pub failure: f32,
}

/// The most that a guess can be, so that only a proof reaches infinity.
const DEAREST: f32 = 1e30;

impl Costs {
    pub const SUCCEEDS: Costs = Costs { success: 0.0, failure: f32::INFINITY };
    pub const FAILS: Costs = Costs::SUCCEEDS.for_opponent();
    pub const UNLIMITED: Costs = Costs { success: f32::INFINITY, failure: f32::INFINITY };

    pub const fn for_opponent(self) -> Costs {
        Costs { success: self.failure, failure: self.success }
    }

    pub fn is_proved(self) -> bool {
        self.success == 0.0 || self.failure == 0.0
    }

    pub fn reaches(self, limit: Costs) -> bool {
        self.success >= limit.success || self.failure >= limit.failure
    }

    /// One move is enough to succeed, and all must be refuted to fail. Refutations share many
    /// positions, so all but the dearest count half.
    pub fn of_choice(branches: &[Branch]) -> Costs {
        let (mut success, mut sum, mut dearest) = (f32::INFINITY, 0.0, 0.0_f32);
        for Branch { costs, .. } in branches {
            success = success.min(costs.success);
            sum += costs.failure;
            dearest = dearest.max(costs.failure);
        }
        Costs { success, failure: ((sum + dearest) / 2.0).min(DEAREST) }
    }
}

impl Knowledge for Costs {
    fn update(&mut self, new: Costs) {
        if !self.is_proved() {
            *self = new;
        }
    }
}

/// A move, with its costs for the side that makes it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: usize,
    pub costs: Costs,
    pub visits: u32,
}

/// How one side's moves are guessed at. The figures were fitted to the size of sample proofs;
/// they change how long a search takes, never what it finds.
pub struct Temper {
    /// A move is kept to until it costs this many times as much as the next best.
    pub persistence: f32,
    /// What the defender's shapes through a cell are worth, beside the attacker's.
    counterplay: f32,
    /// How fast a move's costs rise and fall as its merit lags behind the best move's.
    doubt: f32,
    ease: f32,
    /// The merit of a threat, and what it does to the cost of a refutation: there is one reply.
    threat_merit: f32,
    threat_discount: f32,
}

pub const TEMPERS: [Temper; 2] = [
    Temper {
        persistence: 200.0,
        counterplay: 0.35,
        doubt: 2.0,
        ease: 2.3,
        threat_merit: 0.07,
        threat_discount: 0.3,
    },
    Temper {
        persistence: 1.3,
        counterplay: 0.9,
        doubt: 10.0,
        ease: 0.0,
        threat_merit: 0.03,
        threat_discount: 0.55,
    },
];

/// Gives each of `moves` its first costs. The higher the attacker's potential after a move,
/// the dearer it is to show that the defender holds, and the cheaper to show that it does not.
pub fn guess<const N: usize>(field: &Field<N>, cells: &Cells<N>, moves: Bits<N>) -> Vec<Branch> {
    let (temper, attacking) = (&TEMPERS[field.mover], field.mover == ATTACKER);
    let real = |fixed: u64| fixed as f32 * (0.5 / HALF as f32);
    let threatens = |cell| cells.forcing[field.mover].has(cell);
    let merit = |cell: usize| {
        let [attack, defence] = cells.profiles[cell].weights.map(real);
        attack + temper.counterplay * defence + temper.threat_merit * f32::from(threatens(cell))
    };
    let top = moves.into_iter().map(merit).fold(0.0, f32::max);
    let edge = real(field.potential(ATTACKER)) - 0.3 * real(field.potential(DEFENDER)) - 2.0;
    let edge = (if attacking { edge + top } else { edge - top }).clamp(-8.0, 8.0);
    let (hold, win) = (fast_math::exp(3.0 * edge), fast_math::exp(-0.45 * edge));
    let (success, failure) = if attacking { (win, hold) } else { (hold, win) };
    let branch = |cell| {
        let lag = (top - merit(cell)).min(3.0);
        let discount = if threatens(cell) { temper.threat_discount } else { 1.0 };
        let success = success * fast_math::exp(temper.doubt * lag);
        Branch {
            cell,
            costs: Costs {
                success,
                failure: failure * fast_math::exp(-temper.ease * lag) * discount,
            },
            visits: 0,
        }
    };
    moves.into_iter().map(branch).collect()
}
