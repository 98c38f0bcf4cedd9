//! The fitted figures behind the first guess at a move.

use super::role::Role;

/// How one side's moves are guessed at. The figures were fitted to the size of sample proofs;
/// they change how long a search takes, never what it finds.
pub struct Tuning {
    /// A move is kept to until it costs this many times as much as the next best.
    pub persistence: f32,
    /// What a shape of the attacker, and of the defender, adds to the merit of each of its cells, if
    /// it misses two to five. Each further one halves that.
    shapes: [[f32; 4]; 2],
    /// How fast a move's costs rise and fall as its merit lags behind the best move's.
    pub doubt: f32,
    pub ease: f32,
    /// The merit of a threat, and what it does to the cost of a refutation: there is one reply.
    pub threat_merit: f32,
    pub threat_discount: f32,
}

impl Tuning {
    #[inline]
    pub fn merit(&self, side: Role, missing: u16) -> f32 {
        self.shapes[side][usize::from(missing.clamp(2, 5) - 2)]
            / (1 << missing.saturating_sub(5)) as f32
    }
}

pub const TUNINGS: [Tuning; 2] = [
    Tuning {
        persistence: 650.0,
        shapes: [[0.14, 0.14, 0.0625, 0.02], [0.11, 0.055, 0.01, 0.01]],
        doubt: 1.4,
        ease: 2.1,
        threat_merit: 0.08,
        threat_discount: 0.33,
    },
    Tuning {
        persistence: 1.3,
        shapes: [[0.41, 0.28, 0.18, 0.08], [0.15, 0.125, 0.03, 0.05]],
        doubt: 5.4,
        ease: 0.0,
        threat_merit: 0.06,
        threat_discount: 0.75,
    },
];
