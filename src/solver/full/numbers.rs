//! Proof numbers: guesses of the work that a proof will take.

use super::hypergraph::{HALF, Hypergraph};
use super::moves::Cells;
use super::role::Role::{Attacker, Defender};
use super::table::Knowledge;
use super::tuning::TUNINGS;
use crate::evaluator::fast_math;
use crate::solver::bits::Bits;

/// The guessed work to show that the side to move gets its way, and to show that it does not.
/// Zero means that this is proved.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

/// The most that a guess can be, so that only a proof reaches infinity.
const DEAREST: f32 = 1e30;

impl ProofNumbers {
    pub const PROVED: ProofNumbers = ProofNumbers { proof: 0.0, disproof: f32::INFINITY };
    pub const DISPROVED: ProofNumbers = ProofNumbers::PROVED.for_opponent();
    pub const UNLIMITED: ProofNumbers =
        ProofNumbers { proof: f32::INFINITY, disproof: f32::INFINITY };

    pub const fn for_opponent(self) -> ProofNumbers {
        ProofNumbers { proof: self.disproof, disproof: self.proof }
    }

    pub fn is_solved(self) -> bool {
        self.proof == 0.0 || self.disproof == 0.0
    }

    pub fn reaches(self, limit: ProofNumbers) -> bool {
        self.proof >= limit.proof || self.disproof >= limit.disproof
    }

    /// One move is enough to succeed, and all must be refuted to fail. Refutations share many
    /// positions, so all but the dearest count half.
    pub fn of_choice(branches: &[Branch]) -> ProofNumbers {
        let mut proof = f32::INFINITY;
        let mut sum = 0.0;
        let mut dearest = 0.0_f32;
        for Branch { numbers, .. } in branches {
            proof = proof.min(numbers.proof);
            sum += numbers.disproof;
            dearest = dearest.max(numbers.disproof);
        }
        ProofNumbers { proof, disproof: ((sum + dearest) / 2.0).min(DEAREST) }
    }
}

/// What the table holds.
#[derive(Clone, Copy, Default)]
pub struct Stored {
    pub numbers: ProofNumbers,
    /// One more than the move that succeeds, as it lies in the key; or 0.
    by: u16,
}

impl Stored {
    pub fn new(numbers: ProofNumbers, by: Option<usize>) -> Stored {
        Stored { numbers, by: by.map_or(0, |cell| cell as u16 + 1) }
    }

    pub fn by(self) -> Option<usize> {
        usize::from(self.by).checked_sub(1)
    }
}

impl Knowledge for Stored {
    fn update(&mut self, new: Stored) {
        if !self.numbers.is_solved() || self.numbers.proof == 0.0 && new.by != 0 {
            *self = new;
        }
    }

    fn to_words(self) -> (u64, u16) {
        let ProofNumbers { proof, disproof } = self.numbers;
        (u64::from(proof.to_bits()) << 32 | u64::from(disproof.to_bits()), self.by)
    }

    fn from_words(bits: u64, by: u16) -> Stored {
        let [proof, disproof] = [bits >> 32, bits].map(|bits| f32::from_bits(bits as u32));
        Stored { numbers: ProofNumbers { proof, disproof }, by }
    }
}

/// A move, with its costs for the side that makes it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub cell: usize,
    pub numbers: ProofNumbers,
    pub visits: u32,
}

impl Branch {
    /// A move to try once all `others` look bad, and as easy to refute as any of them.
    pub fn last_resort(cell: usize, others: &[Branch]) -> Branch {
        let numbers = others.iter().map(|other| other.numbers).reduce(|one, other| ProofNumbers {
            proof: one.proof.max(other.proof),
            disproof: one.disproof.min(other.disproof),
        });
        Branch {
            cell,
            numbers: numbers.unwrap_or(ProofNumbers { proof: 1.0, disproof: 1.0 }),
            visits: 0,
        }
    }
}

/// Gives each of `moves` its first costs. The higher the attacker's potential after a move,
/// the dearer it is to show that the defender holds, and the cheaper to show that it does not.
pub fn guess<const N: usize>(
    graph: &Hypergraph<N>,
    cells: &Cells<N>,
    moves: Bits<N>,
) -> Vec<Branch> {
    let tuning = &TUNINGS[graph.mover];
    let attacking = graph.mover == Attacker;
    let real = |fixed: u64| fixed as f32 * (0.5 / HALF as f32);
    let threatens = |cell| cells.forcing[graph.mover].has(cell);
    let merit =
        |cell: usize| cells.profiles[cell].merit + tuning.threat_merit * f32::from(threatens(cell));
    let top = moves.into_iter().map(merit).fold(0.0, f32::max);
    let edge = real(graph.potential(Attacker)) - 0.33 * real(graph.potential(Defender)) - 2.0;
    let edge = (edge + top * if attacking { 0.45 } else { -0.45 }).clamp(-8.0, 8.0);
    let hold = fast_math::exp(2.8 * edge);
    let win = fast_math::exp(-0.3 * edge);
    let (proof, disproof) = if attacking { (win, hold) } else { (hold, win) };
    let branch = |cell| {
        let lag = (top - merit(cell)).min(3.0);
        let discount = if threatens(cell) { tuning.threat_discount } else { 1.0 };
        let proof = proof * fast_math::exp(tuning.doubt * lag);
        Branch {
            cell,
            numbers: ProofNumbers {
                proof,
                disproof: disproof * fast_math::exp(-tuning.ease * lag) * discount,
            },
            visits: 0,
        }
    };
    moves.into_iter().map(branch).collect()
}
