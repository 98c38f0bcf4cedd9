//! Opening a record or a link as a game to go on with.

use serde::Deserialize;

use crate::app::lang::Text;
use crate::app::refused::{Refused, game_named};
use crate::app::session::{NewerSave, Refusal, Session};
use crate::app::text::{errors, records};
use crate::app::voice::Style;
use crate::app::wire::Place;
use crate::record::{Assumptions, Contents, Record};
use crate::{Position, Side};

/// The first game of a file that can be read, and anything that should be said about it.
pub fn first_record(
    bytes: &[u8],
    assumed: Assumptions,
    style: Style,
) -> Result<(Record, Vec<Text>), Refused> {
    let contents = Contents::of(bytes);
    let mut readings = contents.games(assumed);
    let mut first_error = None;
    while let Some(reading) = readings.next() {
        let (record, warnings) = match reading {
            Ok(read) => read,
            Err(error) => {
                first_error.get_or_insert_with(|| {
                    Refused::invalid(|lang| records::bad_record(lang, &error))
                });
                continue;
            }
        };
        let mut notes = Vec::from_iter(first_error.map(|refused| refused.cause));
        let voice = |lang| style.voice(lang, record.position.game());
        let note = |warning| Text::of(|lang| records::warning(voice(lang), warning));
        notes.extend(warnings.iter().map(note));
        if readings.next().is_some() {
            notes.push(Text::of(|lang| {
                tr!(
                    lang,
                    "the file holds more games; this is the first",
                    "文件里还有别的对局，这是第一局"
                )
            }));
        }
        return Ok((record, notes));
    }
    Err(first_error.expect("a text without games is an error"))
}

pub fn session_of(record: Record) -> Result<Session, Refused> {
    Session::load(record).map_err(|NewerSave| {
        refused!(
            Invalid,
            "this game was saved by a newer inarow, so it is left as it is",
            "这局棋由更新版本的 inarow 保存，因此原样保留，没有打开"
        )
    })
}

/// Goes on with the first game of a file.
pub fn open(bytes: &[u8]) -> Result<(Session, Vec<Text>), Refused> {
    let (record, notes) = first_record(bytes, Assumptions::default(), Style::plain(None))?;
    Ok((session_of(record)?, notes))
}

/// The query of a link to a position, such as `?game=gomoku&moves=h8i9`.
#[derive(Deserialize)]
pub struct Link {
    game: Option<String>,
    first: Option<Side>,
    setup: Option<String>,
    /// Makes the set-up a free one.
    to_move: Option<Side>,
    #[serde(default)]
    moves: String,
}

impl Link {
    pub fn query_of(position: &Position) -> String {
        let Place { game, first, setup, setup_to_move, moves } = Place::of(position);
        let mut query = format!("game={game}");
        if !moves.is_empty() {
            query += "&moves=";
            query.extend(moves.iter().map(|cell| cell.to_string()));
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

    pub fn open(&self) -> Result<Session, Refused> {
        let game = game_named(self.game.as_deref())?;
        let Link { first, to_move: setup_to_move, .. } = *self;
        let setup = self.setup.clone();
        let start = Place { game, first, setup, setup_to_move, moves: Vec::new() }.position();
        let mut position =
            start.map_err(|error| Refused::invalid(|lang| errors::bad_position(lang, &error)))?;
        let spaced = self.moves.chars().flat_map(|c| [c.is_alphabetic().then_some(' '), Some(c)]);
        let spaced: String = spaced.flatten().collect();
        for name in spaced.split([' ', ',']).filter(|name| !name.is_empty()) {
            game.parse_cell(name).and_then(|cell| position.play(cell)).map_err(Refusal::Move)?;
        }
        session_of(Record::new(position))
    }
}
