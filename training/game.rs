//! A game of self-play, and its line of text: the game's name, then `played:best:score` for each
//! move. An opening move, which nobody judged, is just `played`.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use inarow::{Cell, Game, Position};

pub struct Played {
    pub game: Game,
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub played: Cell,
    /// The search's move, and its score for the mover from -1 to 1.
    pub verdict: Option<(Cell, f32)>,
}

impl Turn {
    pub fn unjudged(position: &Position) -> Vec<Turn> {
        position.moves().iter().map(|&played| Turn { played, verdict: None }).collect()
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.game)?;
        self.turns.iter().try_for_each(|Turn { played, verdict }| match verdict {
            Some((best, score)) => write!(f, " {played}:{best}:{score:.3}"),
            None => write!(f, " {played}"),
        })
    }
}

impl FromStr for Played {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<Played, Self::Err> {
        let (name, words) = line.split_once(' ').ok_or("a game has no moves")?;
        let turn = |word: &str| match word.split(':').collect::<Vec<_>>()[..] {
            [played] => Ok(Turn { played: played.parse()?, verdict: None }),
            [played, best, score] => {
                Ok(Turn { played: played.parse()?, verdict: Some((best.parse()?, score.parse()?)) })
            }
            _ => Err(format!("{word} is not a move").into()),
        };
        let turns = words.split(' ').map(turn).collect::<Result<_, Self::Err>>()?;
        Ok(Played { game: name.parse()?, turns })
    }
}
