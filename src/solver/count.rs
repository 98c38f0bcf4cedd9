//! Counting every position and every game, one number of stones at a time.
//!
//! A layer maps each unfinished position, up to symmetry, to the number of games that pass
//! through it or its images. Only two layers are ever held.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;
use thiserror::Error;

use super::bits::Bits;
use super::full::arena::Arena;
use super::full::node::Node;
use crate::search::{Limits, SearchControl};
use crate::{Game, Position, Side, State};

/// The size of a whole game, X moving first. Under renju, a side passes only when it must.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The positions that play can reach, the empty board and finished games included.
    pub positions: u64,
    /// The same, counting symmetric positions once.
    pub up_to_symmetry: u64,
    /// The sequences of moves from the empty board to an end.
    pub games: u128,
    /// The games that X wins.
    pub x_wins: u128,
    /// The games that O wins.
    pub o_wins: u128,
    /// The games that are drawn.
    pub draws: u128,
}

/// Why a game was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CountError {
    /// Its positions do not fit the memory limit.
    #[error("{game} has too many positions to count within {megabytes} MB")]
    Memory {
        /// The game.
        game: Game,
        /// The limit.
        megabytes: usize,
    },
    /// It has more than 64 cells or 2<sup>128</sup> games.
    #[error("{0} is too large to count; the limits are 64 cells and 2^128 games")]
    TooLarge(Game),
    /// The time ran out, or the count was cancelled.
    #[error("the count was stopped before its end")]
    Stopped,
}

type Layer = FxHashMap<[u64; 2], u128>;

/// A hash map's slot, its control byte and its spare eighth.
const BYTES_PER_POSITION: usize = 38;

/// Counts the positions and the games of `game`.
///
/// ```
/// use inarow::{Game, solver};
///
/// let count = solver::count(Game::TIC_TAC_TOE, &solver::Limits::new())?;
/// assert_eq!((count.positions, count.games), (5_478, 255_168));
/// # Ok::<(), solver::CountError>(())
/// ```
///
/// # Errors
/// If the game is too large for the limits.
pub fn count(game: Game, limits: &Limits) -> Result<Count, CountError> {
    let cells = game.cell_count();
    if cells > 64 {
        return Err(CountError::TooLarge(game));
    }
    let room = limits.memory_bytes / BYTES_PER_POSITION;
    let out_of_memory = CountError::Memory { game, megabytes: limits.memory_bytes >> 20 };
    if estimate_widest_layer(game) > 2.0 * room as f64 {
        return Err(out_of_memory);
    }

    let control = SearchControl::new(limits);
    let arena = Arena::<1>::new(&Position::new(game));
    let add = |sum: &mut u128, games| {
        sum.checked_add(games).map(|total| *sum = total).ok_or(CountError::TooLarge(game))
    };
    let mut count = Count { positions: 1, up_to_symmetry: 1, ..Count::default() };
    // By the side to move, which after a pass no longer follows from the number of stones.
    let mut layers = [Layer::from_iter([([0, 0], 1)]), Layer::default()];
    for ply in 0..cells {
        let mut nexts = [Layer::default(), Layer::default()];
        let width = layers[0].len() + layers[1].len();
        let held = layers[0].capacity() + layers[1].capacity();
        let all = Side::BOTH
            .into_iter()
            .flat_map(|mover| layers[mover].iter().map(move |entry| (mover, entry)));
        for (done, (mover, (&stones, &games))) in all.enumerate() {
            if done % 1024 == 0 {
                control.check().map_err(|_| CountError::Stopped)?;
                control.report(|| (ply as f64 + done as f64 / width as f64) / cells as f64);
            }
            let node = node_of(&arena, stones, mover);
            for cell in arena.legal_moves(node) {
                let child = node.after(cell);
                let passes = arena.is_stuck(child) && !child.free.is_empty();
                let next = &mut nexts[if passes { mover } else { !mover }];
                // Growing holds the old map and one twice its size.
                if next.len() == next.capacity()
                    && (held + 3 * next.len() > room || next.try_reserve(1).is_err())
                {
                    return Err(out_of_memory);
                }
                let key = arena.canonical(child.stones).map(|set| set.0[0]);
                add(next.entry(key).or_default(), games)?;
            }
        }

        let mut tallied = Ok(());
        for (mover, next) in Side::BOTH.into_iter().zip(&mut nexts) {
            control.add_nodes(next.len() as u64);
            next.retain(|&stones, &mut games| {
                let node = node_of(&arena, stones, mover);
                count.up_to_symmetry += 1;
                count.positions += arena.distinct_images(node.stones) as u64;
                let has_completed = |side| arena.gaps(node, side).any(Bits::is_empty);
                let mut last_movers = [!mover].into_iter().chain(game.has_fouls().then_some(mover));
                let tally = match last_movers.find(|&side| has_completed(side)) {
                    None if !node.free.is_empty() => return true,
                    None => &mut count.draws,
                    Some(side) if game.is_misere() == (side == Side::O) => &mut count.x_wins,
                    Some(_) => &mut count.o_wins,
                };
                tallied = tallied.and(add(tally, games)).and(add(&mut count.games, games));
                false
            });
        }
        tallied?;
        layers = nexts;
    }
    Ok(count)
}

fn node_of(arena: &Arena<1>, stones: [u64; 2], mover: Side) -> Node<1> {
    let stones = stones.map(|word| Bits([word]));
    Node { stones, free: arena.start.free - stones[0] - stones[1], mover }
}

/// Lets a hopeless count be refused at once, and not after it has filled the memory. The ways
/// to place some stones are multiplied by the share of random games that last that long.
fn estimate_widest_layer(game: Game) -> f64 {
    const SAMPLES: usize = 2000;
    let cells = game.cell_count();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut survivors = vec![0; cells];
    for _ in 0..SAMPLES {
        let mut position = Position::new(game);
        while let Some(cell) = position.random_move(|| rng.next_u64()) {
            if position.play(cell) == Ok(State::Playing) {
                survivors[cells - position.free_count() - 1] += 1;
            }
        }
    }
    let mut placements = 1.0 / game.symmetries().len() as f64;
    let widths = survivors.iter().enumerate().map(|(ply, &alive)| {
        placements *= (cells - ply) as f64 / (ply / 2 + 1) as f64;
        if alive < 20 { 0.0 } else { placements * f64::from(alive) / SAMPLES as f64 }
    });
    widths.fold(0.0, f64::max)
}
