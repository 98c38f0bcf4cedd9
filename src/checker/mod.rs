//! Checks a certificate of a position's value. It shares only the rules with the solver.
//!
//! The format, and the argument for each kind of step, are in `docs/certificates.md`.
//!
//! ```
//! use inarow::{Side, State, checker};
//!
//! let fork = "inarow-certificate 2  game 3x3-3  board XO./.X./..O  to-move X  value win
//!             a3 ( pass a2 pass c1 ) qed";
//! assert_eq!(checker::verify(fork.as_bytes())?.outcome, State::Won(Side::X));
//! assert!(checker::verify(fork.replace("pass c1", "").as_bytes()).is_err());
//! # Ok::<(), checker::Invalid>(())
//! ```

mod board;
pub(crate) mod far;
pub(crate) mod flaw;
mod fouls;
mod header;
mod need;
mod plans;
mod set;
mod shapes;
mod steps;
pub(crate) mod tape;
mod words;

use std::io::Read;

use thiserror::Error;

use crate::{Game, Position, Side, State};
use flaw::Flaw;
use header::Claim;
use tape::Tape;
use words::Words;

/// Why a certificate is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {reason}")]
#[non_exhaustive]
pub struct Invalid {
    /// Counted from 1.
    pub line: u64,
    /// In English.
    pub reason: String,
    pub(crate) flaw: Flaw,
}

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
    /// Whether this is renju as version 1 of the format has it, in which nobody may pass and X
    /// draws if it has only fouls left. With passing the outcome may differ.
    pub assumes_no_passing: bool,
    /// Whether the win holds on the endless grid round the board, and so on every larger board.
    pub is_unbounded: bool,
}

/// Reads `certificate` once, in a time that grows only with its length.
///
/// # Errors
/// If it cannot be read, or does not prove what it states.
pub fn verify(certificate: impl Read) -> Result<Verified, Invalid> {
    read(certificate, |_| Tape::default()).map(|(verified, _)| verified)
}

/// The same, and records the hero's moves on the tape that `blank` gives for the game.
pub(crate) fn read(
    certificate: impl Read,
    blank: fn(Game) -> Tape,
) -> Result<(Verified, Tape), Invalid> {
    let words = &mut Words::new(certificate);
    check(words, blank).map_err(|flaw| Invalid { line: words.line, reason: flaw.to_string(), flaw })
}

fn check(words: &mut Words, blank: fn(Game) -> Tape) -> Result<(Verified, Tape), Flaw> {
    let claim = Claim::read(words)?;
    let game = claim.position.game();
    let mut tape = blank(game);
    match game.cell_count() {
        // The outer windows need room in the sets too.
        _ if claim.is_unbounded => steps::check::<13>(&claim, words, &mut tape),
        ..=64 => steps::check::<1>(&claim, words, &mut tape),
        65..=128 => steps::check::<2>(&claim, words, &mut tape),
        129..=256 => steps::check::<4>(&claim, words, &mut tape),
        _ => steps::check::<13>(&claim, words, &mut tape),
    }?;
    Flaw::TooLargeToPlay.unless(!tape.is_full())?;
    words.expect("qed")?;
    words.expect_end()?;
    let Claim { position, mover, outcome, has_passing, is_unbounded, .. } = claim;
    let verified = Verified {
        position,
        to_move: mover,
        outcome,
        assumes_no_passing: game.has_fouls() && !has_passing,
        is_unbounded,
    };
    Ok((verified, tape))
}
