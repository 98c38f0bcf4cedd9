//! Opening a record or a link as a game to go on with, or to study.

use serde::Deserialize;

use crate::app::lang::{Lang, Text};
use crate::app::refused::{Refused, game_named};
use crate::app::session::{NewerSave, Refusal, Session};
use crate::app::text::{errors, records};
use crate::app::voice::{Rows, Style, Voice};
use crate::app::wire::Place;
use crate::record::{Assumptions, Contents, Record};
use crate::{Game, Position, Side};

/// A list offers no more games of one file than this.
const MOST_LISTED: usize = 2000;

/// A game that was read, and anything that should be said about it.
pub type Opened = (Record, Vec<Text>);

/// Up to `most` of the games that can be read, and whether the file holds more.
fn records(
    contents: &Contents,
    assumed: Assumptions,
    style: Style,
    most: usize,
) -> Result<(Vec<Opened>, bool), Refused> {
    let mut readings = contents.games(assumed);
    let mut games = Vec::new();
    let mut first_error = None;
    for reading in readings.by_ref() {
        match reading {
            Ok((record, warnings)) => {
                let voice = |lang| style.voice(lang, record.position.game());
                let note = |warning| Text::of(|lang| records::warning(voice(lang), warning));
                let notes = warnings.iter().map(note).collect();
                games.push((record, notes));
            }
            Err(error) => {
                _ = first_error.get_or_insert_with(|| {
                    Refused::invalid(|lang| records::bad_record(lang, &error))
                })
            }
        }
        if games.len() == most {
            break;
        }
    }
    match (games.first_mut(), first_error) {
        (None, error) => return Err(error.expect("a text without games is an error")),
        (Some((_, notes)), error) => {
            _ = Vec::splice(notes, 0..0, error.map(|refused| refused.cause))
        }
    }
    Ok((games, readings.next().is_some()))
}

/// The first game of a file that can be read.
pub fn first_record(
    contents: &Contents,
    assumed: Assumptions,
    style: Style,
) -> Result<Opened, Refused> {
    let (mut games, has_more) = records(contents, assumed, style, 1)?;
    let (record, mut notes) = games.remove(0);
    let more = |lang: Lang| tr!(lang, MoreGamesInFile);
    notes.extend(has_more.then(|| Text::of(more)));
    Ok((record, notes))
}

/// The games of a file, to choose among. What concerns them all is said with the first.
pub fn all_records(
    contents: &Contents,
    assumed: Assumptions,
    style: Style,
) -> Result<Vec<Opened>, Refused> {
    let (mut games, has_more) = records(contents, assumed, style, MOST_LISTED)?;
    let more = |lang: Lang| tr!(lang, OnlyFirstListed, most_listed = MOST_LISTED);
    games[0].1.extend(has_more.then(|| Text::of(more)));
    Ok(games)
}

/// Whatever someone pastes while looking at `game`: a link, a record, moves or a board. Bare moves
/// and boards are taken to be of that game if they fit it, and to count rows as the screen does.
pub fn pasted(text: &str, game: Game, style: Style) -> Result<Vec<Opened>, Refused> {
    let query = text.trim().split_once('?').map(|(_, query)| query);
    let is_ours = |query: &&str| {
        ["game=", "moves=", "setup="].iter().any(|key| query.contains(key))
            && !query.contains(char::is_whitespace)
    };
    if let Some(link) =
        query.filter(is_ours).and_then(|query| serde_urlencoded::from_str::<Link>(query).ok())
    {
        return Ok(vec![(Record::new(link.position()?), Vec::new())]);
    }
    let read = |game: Option<Game>, rows_as_in: Game| {
        let from_bottom = style.voice(Lang::En, rows_as_in).rows == Rows::Bottom;
        all_records(
            &Contents::of_text(text),
            Assumptions { game, from_bottom, ..Assumptions::default() },
            style,
        )
    };
    let is_bare = !text.contains(['(', '[', '<', '{', '#']) && !text.contains("Piskvorky");
    let fitting = read(Some(game), game).ok().filter(|games| is_bare && games[0].1.is_empty());
    fitting.map_or_else(|| read(None, read(None, game)?[0].0.position.game()), Ok)
}

/// One of our saves goes on as the game that it was. Any other record is there to be studied.
pub fn session_or_study(record: Record) -> Result<Session, Refused> {
    if Session::is_save(&record) { session_of(record) } else { Ok(Session::of_record(record)) }
}

/// A game to go on with, whoever wrote the record.
pub fn session_of(record: Record) -> Result<Session, Refused> {
    Session::load(record).map_err(|NewerSave| refused!(Invalid, NewerSave))
}

/// A saved game or study.
pub fn open(text: &str) -> Result<(Session, Vec<Text>), Refused> {
    let (record, notes) =
        first_record(&Contents::of_text(text), Assumptions::default(), Style::plain(None))?;
    Ok((session_or_study(record)?, notes))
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

    /// A finished game is someone else's, so it is there to be studied.
    pub fn open(&self) -> Result<Session, Refused> {
        let record = Record::new(self.position()?);
        match record.position.to_move() {
            Some(_) => session_of(record),
            None => Ok(Session::of_record(record)),
        }
    }

    fn position(&self) -> Result<Position, Refused> {
        let game = game_named(self.game.as_deref())?;
        let Link { first, to_move: setup_to_move, .. } = *self;
        let setup = self.setup.clone();
        let start = Place { game, first, setup, setup_to_move, moves: Vec::new() }.position();
        let mut position = start.map_err(|error| {
            Refused::invalid(|lang| errors::bad_position(Voice::plain(lang), &error))
        })?;
        let spaced = self.moves.chars().flat_map(|c| [c.is_alphabetic().then_some(' '), Some(c)]);
        let spaced: String = spaced.flatten().collect();
        for name in spaced.split([' ', ',']).filter(|name| !name.is_empty()) {
            game.parse_cell(name).and_then(|cell| position.play(cell)).map_err(Refusal::Move)?;
        }
        Ok(position)
    }
}
