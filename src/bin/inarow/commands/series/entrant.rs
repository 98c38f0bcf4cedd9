//! Who can play in a series.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use inarow::app::lang::printable;
use inarow::engine::Level;
use inarow::strategy::Strategy;
use inarow::{Cell, Goal, Position};

use crate::args::{Options, bot_command, level_names, proof_path};
use crate::bot::Bot;
use crate::class::{self, Confinement, ConfinementArg, Entry, Program};
use crate::failure::{self, Failure, Outcome};
use crate::gomocup::Guest;
use crate::process::{Fault, Forfeit};
use crate::{disk, proof_file};

pub struct Entrant {
    /// Fit for a terminal, and unlike the others'.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Level(Level),
    Engine(PathBuf),
    Bot(Bot),
    Proof(Arc<Strategy>),
}

impl Entrant {
    pub fn strategy(&self) -> Option<&Strategy> {
        if let Kind::Proof(strategy) = &self.kind { Some(strategy) } else { None }
    }
}

/// A certificate that has no move forfeits.
pub fn follow(strategy: &Strategy, position: &Position) -> Result<Cell, Forfeit> {
    strategy.choose(position).ok_or(Forfeit::of(Fault::Astray))
}

#[derive(Clone, Copy)]
pub enum Counts {
    Two,
    AtLeast(usize),
}

const MOST_PLAYERS: usize = 200;
const MOST_NAMED: usize = 10;

enum Named<'a> {
    HandedIn(Entry),
    Other(&'a Path),
}

/// A folder stands for the programs in it.
fn expand<'a>(
    player: &'a Path,
    left_out: &mut Vec<String>,
    options: &Options,
) -> Outcome<Vec<Named<'a>>> {
    let (lang, text) = (options.lang(), player.to_string_lossy());
    if bot_command(&text).is_some() || text.parse::<Level>().is_ok() || !player.exists() {
        return Ok(vec![Named::Other(player)]);
    }
    if !player.is_dir() {
        let entry =
            Entry::of_source(player).filter(|entry| !entry.file_name.starts_with("pbrain-"));
        return Ok(vec![entry.map_or(Named::Other(player), Named::HandedIn)]);
    }
    let (entries, others) = class::entries(player)
        .map_err(|error| Failure::Input(disk::cannot_read(player, &error, lang)))?;
    if !others.is_empty() {
        let names = others[..others.len().min(MOST_NAMED)].join(", ");
        failure::warn(lang, &tr!(lang, NoPrograms, count = others.len(), names));
    }
    left_out.extend(others);
    match entries.is_empty() {
        true => Err(Failure::Input(tr!(lang, FolderHasNoPrograms, name = disk::name(player)))),
        false => Ok(entries.into_iter().map(Named::HandedIn).collect()),
    }
}

/// There must be `counts` of them. It also names a folder's files that are no programs.
pub fn read_all(
    players: &[PathBuf],
    counts: Counts,
    arg: &ConfinementArg,
    options: &Options,
) -> Outcome<(Vec<Entrant>, Vec<String>)> {
    let lang = options.lang();
    let (mut named, mut left_out) = (Vec::new(), Vec::new());
    for player in players {
        named.extend(expand(player, &mut left_out, options)?);
    }
    match counts {
        Counts::Two if named.len() != 2 => return Err(Failure::Usage(tr!(lang, NeedsTwoPlayers))),
        Counts::AtLeast(least) if !(least..=MOST_PLAYERS).contains(&named.len()) => {
            return Err(Failure::Usage(tr!(
                lang,
                NeedsPlayers,
                least,
                most_players = MOST_PLAYERS
            )));
        }
        _ => {}
    }
    let has_strangers = named.iter().any(|it| matches!(it, Named::HandedIn(_)));
    let confinement = if has_strangers { arg.settle(lang)? } else { Confinement::On };
    let namesakes = |entry: &Entry| {
        named
            .iter()
            .filter(|it| matches!(it, Named::HandedIn(it) if it.name() == entry.name()))
            .count()
    };
    let names = Vec::from_iter(named.iter().map(|it| match it {
        Named::HandedIn(entry) if namesakes(entry) > 1 => entry.file_name.clone(),
        Named::HandedIn(entry) => entry.name(),
        Named::Other(player) => printable(&player.to_string_lossy()),
    }));
    let entrant = |(at, named): (usize, Named)| {
        let name = match names[..at].iter().filter(|&earlier| *earlier == names[at]).count() {
            0 => names[at].clone(),
            twins => format!("{} ({})", names[at], twins + 1),
        };
        let kind = match named {
            Named::HandedIn(entry) => Kind::Bot(Bot::handed_in(Program::new(entry, confinement))),
            Named::Other(player) => kind(player, options)?,
        };
        Ok(Entrant { name, kind })
    };
    Ok((named.into_iter().enumerate().map(entrant).collect::<Outcome<_>>()?, left_out))
}

fn kind(player: &Path, options: &Options) -> Outcome<Kind> {
    let lang = options.lang();
    let game = options.game();
    let text = player.to_string_lossy();
    if let Some(command) = bot_command(&text) {
        return Ok(Kind::Bot(Bot::new(command)));
    }
    if let Some(path) = proof_path(&text) {
        return proof_file::strategy(path, game, lang).map(Kind::Proof).map_err(Failure::Input);
    }
    if let Ok(level) = text.parse() {
        return Ok(Kind::Level(level));
    }
    let shown = printable(&text);
    if !player.is_file() {
        let levels = Vec::from_iter(level_names()).join(", ");
        return Err(Failure::Usage(tr!(lang, UnknownPlayer, shown, levels)));
    }
    if let Some(advice) = proof_file::advice(player, lang) {
        return Err(Failure::Usage(advice));
    }
    let is_archive = |kind: String| ["zip", "rar", "7z", "tar", "gz"].iter().any(|it| kind == *it);
    if player.extension().is_some_and(|kind| is_archive(kind.to_string_lossy().to_lowercase())) {
        return Err(Failure::Usage(tr!(lang, UnpackFirst, shown)));
    }
    if game.is_misere() || !matches!(game.goal(), Goal::Line(5) | Goal::ExactLine(5) | Goal::Renju)
    {
        return Err(Failure::Usage(tr!(lang, EngineNeedsGomoku, shown, game)));
    }
    match Guest::spawn(player, Duration::ZERO) {
        Ok(_) => Ok(Kind::Engine(player.to_owned())),
        Err(error) => {
            Err(Failure::Input(tr!(lang, CannotRun, shown, error = failure::cause(lang, &error))))
        }
    }
}

/// Each may have processes of its own, so there are not many.
pub fn usual_parallel() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(4)
}
