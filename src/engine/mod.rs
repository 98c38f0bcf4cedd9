//! Computer players, which always answer within their limits.
//!
//! ```
//! use inarow::engine::{Computer, Level};
//! use inarow::solver::Limits;
//! use inarow::{Game, Position};
//!
//! let position = Position::parse(Game::TIC_TAC_TOE, "XOX/.O./X..", None)?;
//! let mut computer = Computer::new(Level::Best, 7);
//! assert_eq!(computer.choose(&position, &Limits::new()), "b3".parse().ok());
//! # Ok::<(), inarow::PositionError>(())
//! ```

mod heuristic;
mod level;

pub use level::{Level, UnknownLevel};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::solver::{self, Limits};
use crate::{Cell, Position};

/// A named generator, so that a seed means the same in every build.
type Dice = Xoshiro256PlusPlus;

/// A player of a given level.
#[derive(Debug)]
pub struct Computer {
    level: Level,
    dice: Dice,
}

impl Computer {
    /// The same seed gives the same choices, wherever no clock cuts a search short.
    pub fn new(level: Level, seed: u64) -> Computer {
        Computer { level, dice: Dice::seed_from_u64(seed) }
    }

    /// A legal move, or `None` if the game is over.
    pub fn choose(&mut self, position: &Position, limits: &Limits) -> Option<Cell> {
        position.to_move()?;
        match self.level {
            Level::Random => position.random_move(|| self.dice.next_u64()),
            Level::Heuristic => heuristic::choose(position, &mut self.dice),
            Level::Best => {
                let (_, finest) = solver::finest_moves(position, limits);
                let proved = finest.choose(&mut self.dice).copied();
                proved.or_else(|| heuristic::choose(position, &mut self.dice))
            }
        }
    }
}
