//! Choosing a new game: what both choosers offer, and the game that a choice starts.

use serde::{Deserialize, Serialize};

use crate::app::lang::{Key, Lang, printable};
use crate::app::network::{NewGame, TimeControl};
use crate::app::refused::{Refused, game_named};
use crate::app::session::{Opening, Player, Seat, Session};
use crate::app::text::{game as words, opening};
use crate::app::voice::{Style, Voice};
use crate::engine::Level;
use crate::{Game, Position, Side};

/// The games that are offered by name.
pub const GAMES: [&str; 5] = ["3x3-3", "4x4-4", "4x4-square", "5x5-4", "15x15-5"];

/// The rules that are offered for the last of those.
pub const FIVES: [(&str, Key); 3] = [
    ("15x15-5", Key::Freestyle),
    ("15x15-5-exact", Key::ExactlyFive),
    ("15x15-5-renju", Key::Renju),
];

pub const OPPONENTS: [Opponent; 11] = [
    Opponent::Computer(Level::Easy),
    Opponent::Computer(Level::Medium),
    Opponent::Computer(Level::Hard),
    Opponent::Computer(Level::Strong),
    Opponent::Computer(Level::Expert),
    Opponent::Computer(Level::Master),
    Opponent::Computer(Level::Elite),
    Opponent::Computer(Level::Best),
    Opponent::Friend,
    Opponent::Online,
    Opponent::Computers,
];

pub const CLOCKS: [Option<TimeControl>; 5] = [
    None,
    Some(TimeControl { seconds: 60.0, increment: 1.0 }),
    Some(TimeControl { seconds: 180.0, increment: 2.0 }),
    Some(TimeControl { seconds: 300.0, increment: 3.0 }),
    Some(TimeControl { seconds: 600.0, increment: 5.0 }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// At this screen.
    Friend,
    Online,
    /// Two computers, to watch.
    Computers,
    #[serde(untagged)]
    Computer(Level),
}

impl Opponent {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Opponent::Computer(level) => words::level(lang, level),
            Opponent::Friend => tr!(lang, FriendHere),
            Opponent::Online => tr!(lang, FriendByLink),
            Opponent::Computers => tr!(lang, TwoComputers),
        }
    }

    /// The two answers to who starts: the usual one first.
    pub fn starters(self, voice: Voice) -> [String; 2] {
        let lang = voice.lang;
        match self {
            Opponent::Friend | Opponent::Computers => Side::BOTH.map(|side| voice.side(side)),
            Opponent::Computer(_) | Opponent::Online => [tr!(lang, You), tr!(lang, Opponent)],
        }
    }
}

pub fn clock_name(lang: Lang, clock: Option<TimeControl>) -> String {
    let Some(TimeControl { seconds, increment }) = clock else {
        return tr!(lang, NoClock);
    };
    tr!(lang, ClockName, minutes = seconds / 60.0, increment)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    /// As it was typed.
    pub game: String,
    /// It holds only for a game that it suits.
    pub opening: Option<Opening>,
    pub opponent: Opponent,
    pub other_starts: bool,
    pub clock: Option<TimeControl>,
    pub name: String,
    /// Of a friend at this screen.
    pub other_name: String,
}

/// A first game, against an opponent who can be beaten.
impl Default for Choice {
    fn default() -> Choice {
        Choice {
            game: GAMES[0].to_owned(),
            opening: None,
            opponent: Opponent::Computer(Level::Easy),
            other_starts: false,
            clock: None,
            name: String::new(),
            other_name: String::new(),
        }
    }
}

pub enum Start {
    Here(Box<Session>),
    /// What to ask a server for.
    Online(NewGame),
}

impl Choice {
    /// Another game of the same kind.
    pub fn like(session: &Session) -> Choice {
        let opponent = match Seat::BOTH.map(|seat| session.player(seat)) {
            [Player::Computer(_), Player::Computer(_)] => Opponent::Computers,
            [&Player::Computer(level), _] | [_, &Player::Computer(level)] => {
                Opponent::Computer(level)
            }
            [Player::Proof(_), _] | [_, Player::Proof(_)] => Opponent::Computer(Level::Best),
            [Player::Human | Player::Bot(_), _] => Opponent::Friend,
            _ => Opponent::Online,
        };
        let opening = session.opening();
        Choice {
            game: session.position().game().to_string(),
            opening,
            opponent,
            ..Choice::default()
        }
    }

    /// The level above the opponent's, if it is one that has any.
    pub fn next_level(&self) -> Option<Level> {
        match OPPONENTS.into_iter().skip_while(|&offered| offered != self.opponent).nth(1)? {
            Opponent::Computer(level) => Some(level),
            _ => None,
        }
    }

    /// The rule and the opening, in a sentence each.
    pub fn description(&self, lang: Lang, style: Style) -> Result<String, Refused> {
        let game = self.rules()?;
        let voice = style.voice(lang, game);
        let rule = words::rule(voice, game);
        Ok(match self.opening() {
            Some(chosen) => {
                tr!(lang, RuleWithOpening, rule, opening = opening::summary(voice, chosen))
            }
            None => rule,
        })
    }

    pub fn rules(&self) -> Result<Game, Refused> {
        game_named(Some(&self.game))
    }

    /// Those that suit the game, after the free one.
    pub fn openings(&self) -> Vec<Option<Opening>> {
        let suits = |opening: &Opening| self.rules().is_ok_and(|game| opening.suits(game));
        [None].into_iter().chain(Opening::all().filter(suits).map(Some)).collect()
    }

    pub fn opening(&self) -> Option<Opening> {
        self.opening.filter(|opening| self.rules().is_ok_and(|game| opening.suits(game)))
    }

    /// An opening starts with X, which leaves nothing to ask of two players at this screen.
    pub fn asks_who_starts(&self) -> bool {
        self.opening().is_none() || !matches!(self.opponent, Opponent::Friend | Opponent::Computers)
    }

    pub fn start(&self) -> Result<Start, Refused> {
        let starter = if self.other_starts && self.asks_who_starts() { Side::O } else { Side::X };
        let request = NewGame {
            game: Some(self.game.clone()),
            seat: Some(starter),
            first: None,
            name: Some(self.name.clone()),
            clock: self.clock,
            opening: self.opening(),
        };
        let game = self.rules()?;
        let session = match self.opponent {
            Opponent::Online => return Ok(Start::Online(request)),
            Opponent::Computer(level) => {
                let mut players = [Player::Computer(level), Player::Computer(level)];
                players[starter] = Player::Human;
                Session::new(Position::new(game), players)
            }
            Opponent::Computers => {
                let players = [Level::Best; 2].map(Player::Computer);
                Session::new(Position::with_first(game, starter), players)
            }
            Opponent::Friend => {
                let players = [Player::Human, Player::Human];
                let mut session = Session::new(Position::with_first(game, starter), players);
                session.set_name(Seat::First, printable(self.name.trim()));
                session.set_name(Seat::Second, printable(self.other_name.trim()));
                session
            }
        };
        Ok(Start::Here(Box::new(session.opening_with(self.opening())?)))
    }
}
