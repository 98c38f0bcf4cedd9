//! Opening a file, a save or whatever is pasted, as games to go on with or to study.

use crate::Game;
use crate::app::lang::{Lang, Text};
use crate::app::link::Link;
use crate::app::network::secret_name;
use crate::app::refused::Refused;
use crate::app::session::{NewerSave, Session};
use crate::app::sitting::Sitting;
use crate::app::text::records;
use crate::app::voice::Style;
use crate::record::{self, Assumptions, Contents, GameTree, ReadError, Record, Warning};

/// A list offers no more games of one file than this.
const MOST_LISTED: usize = 2000;

/// A game or a series that was read.
#[derive(Clone)]
pub struct Imported {
    pub sitting: Sitting,
    /// What should be said about it, and with the first about its file.
    pub notes: Vec<Text>,
}

impl Imported {
    /// For a record to study, a name that is the same whenever it is opened. Notes on it are kept
    /// under that name, so that they are found again.
    pub fn id(&self) -> Option<String> {
        self.sitting.latest().is_record().then(|| secret_name(&self.sitting.save(), "record", 16))
    }
}

impl From<NewerSave> for Refused {
    fn from(_: NewerSave) -> Refused {
        refused!(Invalid, NewerSave)
    }
}

/// Up to `most` of the games that can be read, and whether the file holds more.
fn read(
    readings: impl Iterator<Item = Result<(Record, Vec<Warning>), ReadError>>,
    style: Style,
    most: usize,
) -> Result<(Vec<Imported>, bool), Refused> {
    let mut games: Vec<Imported> = Vec::new();
    let mut first_error = None;
    let mut was_ours = false;
    for reading in readings {
        let (record, warnings) = match reading {
            Ok(read) => read,
            Err(error) => {
                first_error.get_or_insert_with(|| {
                    Refused::invalid(|lang| records::bad_record(lang, style, &error))
                });
                continue;
            }
        };
        let voice = |lang| style.voice(lang, record.position.game());
        let note = |warning| Text::of(|lang| records::warning(voice(lang), warning));
        let notes = warnings.iter().map(note).collect();
        let is_ours = record.properties.contains_key("IV");
        let sitting = Sitting::of_record(record)?;
        let apart = match games.last_mut().filter(|_| is_ours && was_ours) {
            Some(series) => series.sitting.append(sitting),
            None => Some(sitting),
        };
        was_ours = is_ours;
        games.extend(apart.map(|sitting| Imported { sitting, notes }));
        if games.len() > most {
            break;
        }
    }
    let has_more = games.len() > most;
    games.truncate(most);
    match games.first_mut() {
        None => return Err(first_error.expect("a text without games is an error")),
        Some(first) => _ = first.notes.splice(0..0, first_error.map(|refused| refused.cause)),
    }
    Ok((games, has_more))
}

/// The first game or series of a file that can be read.
pub fn first(contents: &Contents, assumed: Assumptions, style: Style) -> Result<Imported, Refused> {
    let (mut games, has_more) = read(contents.games(style.assume(assumed)), style, 1)?;
    games[0].notes.extend(has_more.then(|| Text::of(|lang| tr!(lang, MoreGamesInFile))));
    Ok(games.remove(0))
}

/// The games of a file, to choose among.
pub fn all(
    contents: &Contents,
    assumed: Assumptions,
    style: Style,
) -> Result<Vec<Imported>, Refused> {
    let (mut games, has_more) = read(contents.games(style.assume(assumed)), style, MOST_LISTED)?;
    let more = |lang: Lang| tr!(lang, OnlyFirstListed, most_listed = MOST_LISTED);
    games[0].notes.extend(has_more.then(|| Text::of(more)));
    Ok(games)
}

/// Whatever someone pastes while looking at `game`: a link, a record, moves or a board. Bare moves
/// and boards are taken to be of that game if they fit it, and to count rows as the screen does.
pub fn pasted(text: &str, game: Game, style: Style) -> Result<Vec<Imported>, Refused> {
    let query = text.trim().split_once('?').map(|(_, query)| query);
    let is_ours = |query: &&str| {
        ["game=", "moves=", "setup="].iter().any(|key| query.contains(key))
            && !query.contains(char::is_whitespace)
    };
    if let Some(link) = query.filter(is_ours).and_then(|query| Link::parse(query).ok()) {
        let sitting = Sitting::new(Session::of_record(&Record::new(link.position()?)));
        return Ok(vec![Imported { sitting, notes: Vec::new() }]);
    }
    let read =
        |game| all(&Contents::of_text(text), Assumptions { game, ..Default::default() }, style);
    let is_bare = !text.contains(['(', '[', '<', '{', '#']) && !text.contains("Piskvorky");
    let fitting = read(Some(game)).ok().filter(|games| is_bare && games[0].notes.is_empty());
    fitting.map_or_else(|| read(None), Ok)
}

/// A saved series or study. It opens whole or not at all, since it will be saved again.
pub fn open(save: &str) -> Result<Sitting, Refused> {
    let mut count = 0;
    let readings = record::read_sgf(save).inspect(|_| count += 1);
    let (mut games, has_more) = read(readings, Style::plain(None), 1)?;
    let Imported { sitting, notes } = games.remove(0);
    match notes.into_iter().next().filter(|_| count > sitting.games().len()) {
        _ if has_more => Err(refused!(Invalid, NotOneSeries)),
        Some(cause) => Err(Refused::invalid(|lang| cause.get(lang).to_owned())),
        None => Ok(sitting),
    }
}

/// Whether one save has all the games, moves and notes of another.
pub fn includes(later: &Sitting, earlier: &Sitting) -> bool {
    let tree = |game: &Session| GameTree::with_result(&game.record());
    let [new, old] = [later, earlier].map(Sitting::games);
    old.len() <= new.len()
        && (!earlier.is_setting_up() || earlier.save() == later.save())
        && new.iter().zip(old).all(|(new, old)| tree(new).includes(&tree(old)))
}

/// Whether a file of SGF or of bare moves holds nothing but earlier states of `games`, in their order.
pub fn is_earlier_state(file: &str, games: impl Iterator<Item = Record>, style: Style) -> bool {
    let is_sgf = file.trim_start().starts_with('(') && file.trim_end().ends_with(')');
    let mut games = games.peekable();
    let game = games.peek().filter(|_| !is_sgf).map(|record| record.position.game());
    let mut is_included = |(old, _): (Record, _)| {
        games.next().is_some_and(|new| GameTree::with_result(&new).includes(&GameTree::of(&old)))
    };
    let contents = Contents::of_text(file);
    let readings = contents.games(style.assume(Assumptions { game, ..Default::default() }));
    let is_whole = |(_, warnings): &(Record, Vec<_>)| warnings.is_empty();
    (is_sgf || file.chars().all(|c| c.is_ascii_alphanumeric() || " .,\r\n".contains(c)))
        && readings.map(Result::ok).all(|old| old.filter(is_whole).is_some_and(&mut is_included))
}
