//! Who can play in a series.

use std::path::{Path, PathBuf};
use std::time::Duration;

use inarow::Goal;
use inarow::app::lang::printable;
use inarow::engine::Level;

use crate::args::{Options, bot_command};
use crate::bot::Bot;
use crate::failure::{self, Failure, Outcome};
use crate::gomocup::Guest;

pub struct Entrant {
    /// Fit for a terminal, and unlike the others'.
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Level(Level),
    Engine(PathBuf),
    Bot(Bot),
}

pub fn read_all(players: &[PathBuf], options: &Options) -> Outcome<Vec<Entrant>> {
    let entrant = |(at, player): (usize, &PathBuf)| {
        let name = printable(&player.to_string_lossy());
        let name = match players[..at].iter().filter(|&earlier| earlier == player).count() {
            0 => name,
            twins => format!("{name} ({})", twins + 1),
        };
        Ok(Entrant { name, kind: kind(player, options)? })
    };
    players.iter().enumerate().map(entrant).collect()
}

fn kind(player: &Path, options: &Options) -> Outcome<Kind> {
    let lang = options.lang();
    let game = options.game();
    let text = player.to_string_lossy();
    if let Some(command) = bot_command(&text) {
        return Ok(Kind::Bot(Bot::new(command)));
    }
    if let Ok(level) = text.parse() {
        return Ok(Kind::Level(level));
    }
    let shown = printable(&text);
    if !player.is_file() {
        let levels = Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
        return Err(Failure::Usage(tr!(lang, UnknownPlayer, shown, levels)));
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
