//! What a certificate claims.

use super::flaw::Flaw;
use super::words::{self, Words};
use crate::{Cell, Game, Position, Side, State};

const LATEST_VERSION: usize = 2;

pub struct Claim {
    pub version: usize,
    pub position: Position,
    /// Whether the board is a part of the endless grid.
    pub is_unbounded: bool,
    pub mover: Side,
    /// Whether a side may pass: under renju, from version 2.
    pub has_passing: bool,
    /// Whether the last move was a pass, so that another would draw.
    pub follows_pass: bool,
    pub outcome: State,
}

impl Claim {
    pub fn read(words: &mut Words) -> Result<Claim, Flaw> {
        let is_name = |word: &str| word.trim_start_matches('\u{feff}') == "inarow-certificate";
        match words.text().map(is_name) {
            Ok(true) => {}
            Err(flaw) if words.is_cut_off || matches!(flaw, Flaw::Unreadable(_)) => {
                return Err(flaw);
            }
            _ => return Err(Flaw::NotOurs),
        }
        let version = words::number(words.next()?).filter(|&version| version > 0);
        let version = version.ok_or(Flaw::BadField("version"))?;
        Flaw::TooNew.unless(version <= LATEST_VERSION)?;
        let game: Game = words.field("game", |name| name.parse().ok())?;
        let has_passing = version > 1 && game.has_fouls();
        let mut name = words.text()?;
        let is_unbounded = version > 1 && name == "unbounded";
        if is_unbounded {
            Flaw::NotUnbounded.unless(game.can_be_unbounded())?;
            name = words.text()?;
        }
        Flaw::NoWord("board").unless(name == "board")?;
        let board = words.text()?.to_owned();
        let (mover, follows_pass) = words.field("to-move", |word| {
            let after_pass = word.strip_suffix("-after-pass").filter(|_| has_passing);
            let name = after_pass.unwrap_or(word);
            let mover = Side::BOTH.into_iter().find(|side| side.to_string() == name)?;
            Some((mover, after_pass.is_some()))
        })?;
        let position = set_up(game, &board, mover, follows_pass).ok_or(Flaw::BadBoard)?;
        let outcome = words.field("value", |value| match value {
            "win" => Some(State::Won(mover)),
            "loss" => Some(State::Won(!mover)),
            "draw" => Some(State::Draw),
            _ => None,
        })?;
        Flaw::NotUnbounded.unless(!is_unbounded || outcome != State::Draw)?;
        Ok(Claim { version, position, is_unbounded, mover, has_passing, follows_pass, outcome })
    }
}

fn set_up(game: Game, board: &str, mover: Side, follows_pass: bool) -> Option<Position> {
    let last_turn = if follows_pass { !mover } else { mover };
    let mut position = Position::parse_set_up(game, board, last_turn).ok()?;
    if follows_pass {
        position.play(Cell::PASS).ok()?;
    }
    (position.to_string() == board && position.turn() == mover).then_some(position)
}
