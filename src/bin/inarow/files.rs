//! Reading and writing the files that users name.

use std::path::{Path, PathBuf};

use inarow::app::import;
use inarow::app::lang::{Lang, sentence};
use inarow::app::session::Session;
use inarow::app::text::records;
use inarow::app::voice::Style;
use inarow::record::{self, Assumptions, Contents, Format, Problem, Record};
use inarow::{Cell, Game};

use crate::args::Options;
use crate::disk::{self, name, read};
use crate::failure::{Failure, Outcome, warn};
use crate::interrupt;

/// Calls `each` with every game of a file that can be read, and reports the others.
pub fn for_each_record(
    path: &Path,
    assumed: Assumptions,
    options: &Options,
    mut each: impl FnMut(Record, usize) -> Outcome,
) -> Outcome {
    let lang = options.lang();
    let name = name(path);
    let mut outcome = Ok(());
    if !path.exists() && name.split_whitespace().all(|word| word.parse::<Cell>().is_ok()) {
        return Err(Failure::Input(tr!(lang, MovesAreNoFile, name)));
    }
    let contents = Contents::of(&read(path, lang)?);
    for (reading, number) in contents.games(assumed).zip(1..) {
        let place = match reading.as_ref().map_err(|error| &error.problem) {
            Err(Problem::NoGames | Problem::OtherFormat(_)) => name.clone(),
            _ => tr!(lang, GameOfFile, name, number),
        };
        let done = reading
            .map_err(|error| Failure::Input(records::bad_record(lang, &error)))
            .and_then(|(record, warnings)| {
                let voice = options.voice(record.position.game());
                for warning in warnings {
                    warn(lang, &format!("{place}: {}", records::warning(voice, &warning)));
                }
                each(record, number)
            });
        match done {
            Err(Failure::Input(cause)) => {
                outcome = Err(Failure::Reported);
                Failure::Input(format!("{place}: {cause}")).report(options);
            }
            other => other?,
        }
        if interrupt::was_pressed() {
            break;
        }
    }
    outcome
}

/// The first game of a file that can be read, and anything that should be said about it.
pub fn first_record(
    path: &Path,
    assumed: Assumptions,
    style: Style,
    lang: Lang,
) -> Outcome<(Record, Vec<String>)> {
    match import::first_record(&Contents::of(&read(path, lang)?), assumed, style) {
        Ok((record, notes)) => {
            Ok((record, notes.iter().map(|note| note.get(lang).to_owned()).collect()))
        }
        Err(refused) => Err(Failure::Input(format!("{}: {}", name(path), refused.message(lang)))),
    }
}

/// A name for a saved game that no file in the working folder has.
pub fn fresh_name(game: Game) -> String {
    let stem = format!("{game}_{}", chrono::Local::now().format("%Y-%m-%d"));
    let numbered = (2..).map(|number| format!("{stem}_{number}.sgf"));
    let mut names = std::iter::once(format!("{stem}.sgf")).chain(numbered);
    names.find(|name| !Path::new(name).exists()).expect("the names never run out")
}

/// A path as typed at a prompt, where no shell has removed quotes or expanded `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let in_home = text.strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or(text.into(), |(rest, home)| home.join(rest))
}

/// Writes a session to a file that a person named, and says so. The name gives the format.
/// `last_written` is what this session was last saved as, which may be replaced.
pub fn save(
    path: &Path,
    session: &Session,
    last_written: Option<&str>,
    lang: Lang,
) -> Result<String, String> {
    let name = name(path);
    let (text, losses) = match path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("psq"))
    {
        true => {
            let record = session.record();
            let text =
                record.write(Format::Psq).map_err(|error| records::unwritable(lang, error))?;
            let losses = records::losses(lang, &record, Format::Psq, &text);
            (text, losses)
        }
        false => (session.save(), Vec::new()),
    };
    if path.is_file()
        && path.metadata().is_ok_and(|metadata| metadata.len() > 0)
        && !may_replace(path, session, last_written)
    {
        return Err(is_taken(&name, lang));
    }
    match disk::write_atomically(path, &text) {
        Ok(()) => {
            let saved = tr!(lang, SavedTo, name);
            let losses = losses.iter().map(|loss| sentence(lang, loss));
            Ok(losses.fold(saved, |said, loss| tr!(lang, SavedWithLoss, said, loss)))
        }
        Err(error) => Err(disk::cannot_write(path, &error, lang)),
    }
}

pub fn is_taken(name: &str, lang: Lang) -> String {
    tr!(lang, FileTaken, name)
}

/// Writes a file that is not there yet, and says so.
pub fn save_new(path: &Path, text: &str, lang: Lang) -> Result<String, String> {
    let name = name(path);
    if path.is_file() {
        return Err(is_taken(&name, lang));
    }
    disk::write_atomically(path, text).map_err(|error| disk::cannot_write(path, &error, lang))?;
    Ok(tr!(lang, SavedTo, name))
}

/// Whether the file holds only an earlier state of this game, as we saved it or as bare moves.
fn may_replace(path: &Path, session: &Session, last_written: Option<&str>) -> bool {
    let Ok(bytes) = read(path, Lang::En) else { return false };
    let text = record::decode(&bytes);
    if last_written == Some(&*text) {
        return true;
    }
    let position = session.position();
    let mut readings = record::read(&text, Some(position.game()), None);
    let (Some(Ok((old, _))), None) = (readings.next(), readings.next()) else { return false };
    let is_continued = position.moves().starts_with(old.position.moves())
        && position.after_moves(old.position.moves().len()) == old.position;
    if !Session::is_save(&old) {
        return is_continued && !text.contains(['(', '[', '{', '<', '|']);
    }
    let extras = |record: &Record| records::losses_of_json(Lang::En, record);
    let is_earlier_state = |old: Session| {
        let kept = extras(&session.record());
        let loses_nothing = extras(&old.record()).iter().all(|extra| kept.contains(extra));
        loses_nothing
            && old.round() == session.round()
            && (!old.is_over() || old.save() == session.save())
    };
    is_continued && Session::load(old).is_ok_and(is_earlier_state)
}
