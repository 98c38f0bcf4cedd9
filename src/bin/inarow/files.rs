//! Reading and writing the files that users name.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use inarow::record::{self, Format, MAX_BYTES, Record};
use inarow::{Game, Side};

use crate::cli::Options;
use crate::failure::{Failure, Outcome, warn};
use crate::session::Session;
use crate::text::{self, Lang, records};
use crate::{interrupt, saves};

/// A path, fit for a message.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "stdin".into() } else { text::printable(&path.to_string_lossy()) }
}

/// The whole of a file, or of stdin for `-`.
pub fn read(path: &Path, lang: Lang) -> Outcome<Vec<u8>> {
    let (name, limit, mut bytes) = (name(path), MAX_BYTES as u64, Vec::new());
    let size = if path == Path::new("-") {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| match file.metadata()?.len() {
            size if size > limit => Ok(usize::MAX),
            _ => file.take(limit + 1).read_to_end(&mut bytes),
        })
    };
    let megabytes = MAX_BYTES >> 20;
    match size {
        Ok(..=MAX_BYTES) => Ok(bytes),
        Ok(_) => Err(Failure::Input(tr!(
            lang,
            "the file {name} is too large; the limit is {megabytes} MB",
            "文件 {name} 太大了，上限是 {megabytes} MB"
        ))),
        Err(error) => Err(Failure::Input(tr!(
            lang,
            "cannot read {name}: {error}",
            "无法读取 {name}：{error}"
        ))),
    }
}

/// Calls `each` with every game of a file that can be read, and reports the others.
pub fn for_each_record(
    path: &Path,
    options: &Options,
    mut each: impl FnMut(Record, usize) -> Outcome,
) -> Outcome {
    let (lang, name, mut outcome) = (options.lang(), name(path), Ok(()));
    let text = record::decode(&read(path, lang)?);
    for (reading, number) in record::read(&text, options.game, options.first).zip(1..) {
        let place = tr!(lang, "{name}, game {number}", "{name} 第 {number} 局");
        let done = reading
            .map_err(|error| Failure::Input(records::bad_record(lang, &error)))
            .and_then(|(record, warnings)| {
                for warning in warnings {
                    warn(lang, &format!("{place}: {}", records::warning(lang, &warning)));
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

/// The first game of some bytes that can be read, and anything that should be said about it.
pub fn first_record(
    bytes: &[u8],
    game: Option<Game>,
    first: Option<Side>,
    lang: Lang,
) -> Result<(Record, Vec<String>), String> {
    let text = record::decode(bytes);
    let mut readings = record::read(&text, game, first);
    let mut notes = Vec::new();
    while let Some(reading) = readings.next() {
        match reading {
            Ok((record, warnings)) => {
                notes.extend(warnings.iter().map(|warning| records::warning(lang, warning)));
                if readings.next().is_some() {
                    notes.push(tr!(
                        lang,
                        "the file holds more games; this is the first",
                        "文件里还有别的对局，这是第一局"
                    ));
                }
                return Ok((record, notes));
            }
            Err(error) if notes.is_empty() => notes.push(records::bad_record(lang, &error)),
            Err(_) => {}
        }
    }
    Err(notes.concat())
}

/// A path as typed at a prompt, where no shell has removed quotes or expanded `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let in_home = text.strip_prefix("~/").zip(std::env::home_dir());
    in_home.map_or(text.into(), |(rest, home)| home.join(rest))
}

/// Writes a session to a file that a person named, and says so. The name gives the format.
pub fn save(path: &Path, session: &Session, lang: Lang) -> Result<String, String> {
    let name = name(path);
    let text = match path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("psq")) {
        true => {
            session.record().write(Format::Psq).map_err(|error| records::unwritable(lang, error))?
        }
        false => session.save(),
    };
    if path.is_file()
        && path.metadata().is_ok_and(|metadata| metadata.len() > 0)
        && !may_replace(path, session)
    {
        return Err(tr!(
            lang,
            "the file {name} already holds something else; choose another name",
            "文件 {name} 里已有别的内容，请换一个文件名"
        ));
    }
    match saves::write_atomically(path, &text) {
        Ok(()) => Ok(tr!(lang, "Saved to {name}.", "已保存到 {name}。")),
        Err(error) => Err(tr!(lang, "cannot write {name}: {error}", "无法写入 {name}：{error}")),
    }
}

/// Whether the file is one game that we saved, or bare moves that `session` continues.
fn may_replace(path: &Path, session: &Session) -> bool {
    let text = record::decode(&read(path, Lang::En).unwrap_or_default());
    let position = session.position();
    let mut readings = record::read(&text, Some(position.game()), None);
    let (Some(Ok((old, _))), None) = (readings.next(), readings.next()) else { return false };
    old.properties.contains_key("IV")
        || !text.contains('(') && position.moves().starts_with(old.position.moves())
}
