//! A link to a position, such as `?game=gomoku&moves=h8i9&rows=bottom`.

use serde::Deserialize;
use serde::de::value::MapDeserializer;

use crate::app::lang::Lang;
use crate::app::refused::{Refused, game_named};
use crate::app::session::Session;
use crate::app::text::errors;
use crate::app::voice::{Rows, Style};
use crate::app::wire::Place;
use crate::record::Record;
use crate::{Position, Side};

#[derive(Deserialize)]
pub struct Link {
    game: Option<String>,
    first: Option<Side>,
    setup: Option<String>,
    /// Makes the set-up a free one.
    to_move: Option<Side>,
    #[serde(default)]
    moves: String,
    /// Which end is row 1 in `moves`. Without it, that is the top.
    rows: Option<Rows>,
}

pub fn query_of(position: &Position) -> String {
    let Place { game, first, setup, setup_to_move, moves } = Place::of(position);
    let voice = Style::default().voice(Lang::En, game);
    let mut query = format!("game={game}");
    if !moves.is_empty() {
        query += &format!("&moves={}", voice.cells(&moves).concat());
        query += if voice.rows == Rows::Bottom { "&rows=bottom" } else { "" };
    }
    if let Some(setup) = setup {
        query += &format!("&setup={setup}");
    }
    if let Some(side) = setup_to_move {
        query += &format!("&to_move={side}");
    } else if first == Some(Side::O) {
        query += "&first=O";
    }
    query
}

/// A board's own dots stay: its rows are all as long as the first.
fn without_full_stop(board: &str) -> &str {
    let board = board.trim_end_matches(|c: char| !c.is_alphanumeric() && !".-_".contains(c));
    match board.find('/').zip(board.rfind('/')) {
        Some((width, last)) if board.len() == last + width + 2 => {
            board.strip_suffix('.').unwrap_or(board)
        }
        _ => board,
    }
}

impl Link {
    /// A link often comes with the punctuation of the sentence that it stood in.
    pub fn parse(query: &str) -> Result<Link, Refused> {
        let query = query.split('#').next().unwrap_or_default();
        let bad = |error| refused!(Invalid, BadQuery, error);
        let mut pairs: Vec<(String, String)> = serde_urlencoded::from_str(query).map_err(bad)?;
        if let Some((name, value)) = pairs.last_mut() {
            let kept = match name.as_str() {
                "setup" => without_full_stop(value),
                _ => value.trim_end_matches(|c: char| !c.is_alphanumeric()),
            };
            value.truncate(kept.len());
        }
        Link::deserialize(MapDeserializer::new(
            pairs.into_iter().map(|(name, value)| (name, serde_json::Value::String(value))),
        ))
        .map_err(|error| refused!(Invalid, BadQuery, error))
    }

    /// A finished game is someone else's, so it is there to be studied in any case.
    pub fn open(&self, is_studied: bool) -> Result<Session, Refused> {
        let session = Session::of_record(&Record::new(self.position()?));
        Ok(if session.is_over() || is_studied { session } else { session.played_on() })
    }

    pub fn position(&self) -> Result<Position, Refused> {
        let game = game_named(self.game.as_deref())?;
        let style = Style { rows: self.rows.or(Some(Rows::Top)), ..Style::default() };
        let voice = |lang| style.voice(lang, game);
        let Link { first, to_move: setup_to_move, .. } = *self;
        let setup = self.setup.clone();
        let start = Place { game, first, setup, setup_to_move, moves: Vec::new() }.position();
        let mut position = start
            .map_err(|error| Refused::invalid(|lang| errors::bad_position(voice(lang), &error)))?;
        let spaced = self.moves.chars().flat_map(|c| [c.is_alphabetic().then_some(' '), Some(c)]);
        let spaced: String = spaced.flatten().collect();
        for name in spaced.split([' ', ',']).filter(|name| !name.is_empty()) {
            let played = voice(Lang::En).parse_cell(name).and_then(|cell| position.play(cell));
            played
                .map_err(|error| Refused::invalid(|lang| errors::bad_move(voice(lang), &error)))?;
        }
        Ok(position)
    }
}
