//! The levels of play and their names.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::normalize;
use crate::rules::excerpt;

/// How well a [`Computer`](super::Computer) plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// Wins now, else blocks, else on 3x3 takes the centre or a corner, else plays at random.
    /// Under `misere`, any move that does not lose at once.
    Heuristic,
    /// Looks no further than the shapes on the board, and often overlooks one.
    Easy,
    /// Looks no further either, but seldom overlooks a threat.
    Medium,
    /// Reads a few moves ahead, except when its attention slips.
    Hard,
    /// Perfect wherever the solver can answer in time: the quickest win, the slowest loss,
    /// or the draw that leaves the opponent most ways to go wrong. Elsewhere, the full
    /// strength of the [`Engine`](super::Engine).
    Best,
    /// Between `Hard` and `Best`: it answers every threat, but mostly plays what looks natural.
    Strong,
    /// Above `Strong`: it reads most moves out.
    Expert,
    /// Above `Expert`: it reads further, and is seldom hasty.
    Master,
    /// Above `Master`: it is never hasty, but reads less than `Best`.
    Elite,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Level] = &[
        Level::Random,
        Level::Heuristic,
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Strong,
        Level::Expert,
        Level::Master,
        Level::Elite,
        Level::Best,
    ];

    /// The name that [`FromStr`] reads, such as `best`.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Heuristic => "heuristic",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Strong => "strong",
            Level::Expert => "expert",
            Level::Master => "master",
            Level::Elite => "elite",
            Level::Best => "best",
        }
    }
}

/// The text names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("\"{0}\" is not a level; the levels are {names}", names = names())]
pub struct UnknownLevel(String);

fn names() -> String {
    Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let name = normalize(text);
        let level = Level::ALL.iter().find(|level| level.name() == name);
        level.copied().ok_or_else(|| UnknownLevel(excerpt(text)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
