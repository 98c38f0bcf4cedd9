//! Checks a certificate of a position's value. It shares only the rules with the solver.
//!
//! The format, and the argument for each kind of step, are in `docs/certificates.md`.
//!
//! ```
//! use inarow::{Side, State, checker};
//!
//! let fork = "inarow-certificate 1  game 3x3-3  board XO./.X./..O  to-move X  value win
//!             a3 ( pass a2 pass c1 ) qed";
//! assert_eq!(checker::verify(fork.as_bytes())?.outcome, State::Won(Side::X));
//! assert!(checker::verify(fork.replace("pass c1", "").as_bytes()).is_err());
//! # Ok::<(), checker::Invalid>(())
//! ```

mod board;
pub(crate) mod flaw;
mod set;
mod steps;
mod words;

pub use words::Invalid;

use std::io::Read;

use crate::{Game, Position, Side, State};
use flaw::Flaw;
use steps::{Aim, Checker};
use words::Words;

/// What a certificate has been found to prove.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verified {
    /// Its stones and the side to move, without the moves that led there.
    pub position: Position,
    /// The side to move or, in a finished game, the side that would move next.
    pub to_move: Side,
    /// How perfect play ends.
    pub outcome: State,
}

/// Reads `certificate` once, in a time that grows only with its length.
///
/// # Errors
/// If it cannot be read, or does not prove what it states.
pub fn verify(certificate: impl Read) -> Result<Verified, Invalid> {
    let words = &mut Words::new(certificate);
    let is_ours =
        words.next().is_ok_and(|word| word.trim_start_matches('\u{feff}') == "inarow-certificate");
    words.require(is_ours, Flaw::NotOurs)?;
    let is_known = words.next()? == "1";
    words.require(is_known, Flaw::TooNew)?;
    let game: Game = words.field("game", |name| name.parse().ok())?;
    let board = words.field("board", |board| Some(board.to_owned()))?;
    let mover = words
        .field("to-move", |name| Side::BOTH.into_iter().find(|side| side.to_string() == name))?;
    let position =
        Position::parse_set_up(game, &board, mover).ok().filter(|read| read.to_string() == board);
    let position = position.filter(|position| position.next_side() == mover);
    let position = position.ok_or_else(|| words.invalid(Flaw::BadBoard))?;
    let outcome = words.field("value", |value| match value {
        "win" => Some(State::Won(mover)),
        "loss" => Some(State::Won(!mover)),
        "draw" => Some(State::Draw),
        _ => None,
    })?;
    match game.cell_count() {
        _ if position.to_move().is_none() => {
            words.require(position.state() == outcome, Flaw::OtherEnd)
        }
        ..=64 => check::<1>(&position, outcome, words),
        65..=128 => check::<2>(&position, outcome, words),
        129..=256 => check::<4>(&position, outcome, words),
        _ => check::<11>(&position, outcome, words),
    }?;
    words.expect("qed")?;
    words.expect_end()?;
    Ok(Verified { position, to_move: mover, outcome })
}

fn check<const N: usize>(
    position: &Position,
    outcome: State,
    words: &mut Words,
) -> Result<(), Invalid> {
    let mover = position.next_side();
    match outcome {
        State::Won(winner) => {
            Checker::<N>::new(position.game(), Aim::Win, words).prove(position, winner)
        }
        _ => {
            let mut checker = Checker::<N>::new(position.game(), Aim::Hold, words);
            checker.prove(position, !mover)?;
            checker.prove(position, mover)
        }
    }
}
