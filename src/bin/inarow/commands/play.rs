//! The `play` command: setting a local game up, and handing it to a front end.

use std::io;
use std::path::PathBuf;

use clap::Args;
use inarow::Side;
use inarow::app::import;
use inarow::app::lang::printable;
use inarow::app::session::{Opening, Player, Session};
use inarow::app::sitting::Sitting;
use inarow::app::text::errors;
use inarow::engine::Level;

use super::batch;
use super::proof_seats::{self, Named, Origin};
use crate::args::{OpeningArg, Options, PositionArg, ScreenArgs, parse_player, proof_path};
use crate::class::{ConfinementArg, Entry};
use crate::console::Console;
use crate::failure::{Failure, Outcome, warn};
use crate::help::{self, Key, say};
use crate::input::Lines;
use crate::rivals::{Rivals, Source};
use crate::saves::{self, Autosave};
use crate::search_args::LimitArgs;
use crate::{bot, files, proof_file, tui};

const USUAL_PLAYERS: [Player; 2] = [Player::Human, Player::Computer(Level::Best)];

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    position: PositionArg,
    #[arg(short, value_name = "PLAYER", value_parser = parse_rival, help = say(Key::HelpPlayX))]
    x: Option<Rival>,
    #[arg(short, value_name = "PLAYER", value_parser = parse_rival, help = say(Key::HelpPlayO))]
    o: Option<Rival>,
    #[arg(long, conflicts_with_all = ["words", "file", "load", "opening"])]
    #[arg(help = say(Key::HelpPlayResume))]
    resume: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["words", "file", "opening"])]
    #[arg(help = say(Key::HelpPlayLoad))]
    load: Option<PathBuf>,
    #[command(flatten)]
    opening: OpeningArg,
    #[command(flatten)]
    confinement: ConfinementArg,
    #[command(flatten)]
    screen: ScreenArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone)]
enum Rival {
    /// With the entry of a program that is handed in as source.
    Player(Player, Option<Entry>),
    Proof(PathBuf),
}

fn parse_rival(text: &str) -> Result<Rival, String> {
    if let Some(path) = proof_path(text) {
        return Ok(Rival::Proof(path.into()));
    }
    let source = Entry::of_source(text.as_ref()).filter(|entry| entry.path.is_file());
    let player = match source {
        Some(_) => Player::Bot(printable(text)),
        None => parse_player(text)
            .map_err(|cause| proof_file::advice(text.as_ref(), help::lang()).unwrap_or(cause))?,
    };
    Ok(Rival::Player(player, source))
}

impl PlayArgs {
    fn named(&self) -> [Named<'_>; 2] {
        [&self.x, &self.o].map(|rival| match rival {
            None => Named::Nobody,
            Some(Rival::Proof(path)) => Named::Proof(path),
            Some(Rival::Player(..)) => Named::Other,
        })
    }

    fn origin(&self) -> Origin {
        match self.load {
            _ if self.resume => Origin::Resumed,
            Some(_) => Origin::Loaded,
            None => Origin::New,
        }
    }
}

pub fn run(args: &PlayArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    let limits = args.limits.limits(Some(1.0))?;
    let seed = options.seed();
    let time = args.limits.time;
    let mut sources = Vec::new();
    let mut confinement = None;
    for rival in [&args.x, &args.o].into_iter().flatten() {
        if let Rival::Player(Player::Bot(name), Some(entry)) = rival {
            let settled = confinement.map_or_else(|| args.confinement.settle(lang), Ok)?;
            sources.push((
                name.clone(),
                Source::HandedIn(entry.clone(), *confinement.insert(settled)),
            ));
        }
    }
    let settings = |limits, sources| tui::Settings {
        sources,
        lang,
        rows: options.rows,
        ascii: args.screen.ascii,
        limits,
        time,
        seed,
    };
    if let Some(path) =
        args.load.as_ref().filter(|_| args.screen.is_full() && args.x.is_none() && args.o.is_none())
    {
        let games =
            import::all(&files::contents(path, lang)?, options.assumptions(), options.style());
        let games = games.map_err(|refused| Failure::Input(files::naming(path, &refused, lang)))?;
        return tui::open(games, settings(limits, sources));
    }
    let mut input = Lines::new(io::stdin());
    let mut notes = Vec::new();
    let begun = begin(args, options, &mut input, &mut notes).and_then(|(mut sitting, autosave)| {
        sources.extend(proof_seats::seat(
            &mut sitting,
            args.named(),
            args.origin(),
            &mut notes,
            lang,
        )?);
        Ok((sitting, autosave))
    });
    let is_full = args.screen.is_full() && begun.is_ok();
    if !is_full {
        notes.iter().for_each(|note| warn(lang, note));
    }
    let (mut sitting, autosave) = begun?;
    for (side, rival) in Side::BOTH.into_iter().zip([&args.x, &args.o]) {
        if let Some(Rival::Player(player, _)) = rival {
            let opening = sitting.session().opening();
            if matches!(player, Player::Bot(_))
                && opening.is_some_and(|it| Opening::RULES.contains(&it))
            {
                return Err(bot::no_opening_rule(lang));
            }
            sitting.set_player(sitting.session().seat_of(side), player.clone());
        }
    }
    if is_full {
        return tui::play(sitting, autosave, &notes, settings(limits, sources));
    }
    let voice = options.voice(sitting.session().position().game());
    let rivals = Rivals::new(seed, time, options.rows, &sources);
    Console { sitting, autosave, input, limits, voice, rivals }.run()
}

/// The game to play, before `-x` and `-o` have their say.
fn begin(
    args: &PlayArgs,
    options: &Options,
    input: &mut Lines,
    notes: &mut Vec<String>,
) -> Outcome<(Sitting, Autosave)> {
    let lang = options.lang();
    if args.resume {
        return saves::resume(options.game, lang, notes).map_err(Failure::Input);
    }
    let Some(path) = &args.load else {
        let position = batch::one_position(&args.position, input, options)?;
        let session = Session::new(position, USUAL_PLAYERS).opening_with(args.opening.opening);
        let unsuited =
            |refusal| Failure::Usage(errors::refusal(options.voice(options.game()), &refusal));
        return Ok((Sitting::new(session.map_err(unsuited)?), Autosave::default()));
    };
    let (mut sitting, remarks) = files::first_game(path, options)?;
    notes.extend(remarks);
    let names_players = !sitting.session().is_record();
    sitting.play_on();
    // Once a flag names a player, the other does not depend on whose turn it happens to be.
    if !names_players && (args.x.is_some() || args.o.is_some()) {
        let o = if matches!(args.x, Some(Rival::Player(Player::Human, _))) {
            Player::Computer(Level::Best)
        } else {
            Player::Human
        };
        sitting.set_player(sitting.session().seat_of(Side::X), Player::Human);
        sitting.set_player(sitting.session().seat_of(Side::O), o);
    }
    Ok((sitting, Autosave::default()))
}
