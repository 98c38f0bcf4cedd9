//! The `play` command: setting a local game up, and handing it to a front end.

use std::io;
use std::path::PathBuf;

use clap::Args;
use inarow::app::import;
use inarow::app::lang::{Lang, printable};
use inarow::app::session::{Opening, Player, Session};
use inarow::app::sitting::Sitting;
use inarow::app::text::errors;
use inarow::engine::Level;
use inarow::strategy::Strategy;
use inarow::{Position, Side, State};

use super::batch;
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
struct Rival {
    player: Player,
    source: Option<Entry>,
    proof: Option<PathBuf>,
}

fn parse_rival(text: &str) -> Result<Rival, String> {
    let source = Entry::of_source(text.as_ref()).filter(|entry| entry.path.is_file());
    let proof = proof_path(text).map(PathBuf::from);
    let player = match (&source, &proof) {
        (_, Some(path)) => Player::Proof(printable(&path.to_string_lossy())),
        (Some(_), _) => Player::Bot(printable(text)),
        _ => parse_player(text)
            .map_err(|cause| proof_file::advice(text.as_ref(), help::lang()).unwrap_or(cause))?,
    };
    Ok(Rival { player, source, proof })
}

pub fn run(args: &PlayArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    let limits = args.limits.limits(Some(1.0))?;
    let seed = options.seed();
    let time = args.limits.time;
    let mut sources = Vec::new();
    let mut confinement = None;
    for Rival { player, source, .. } in [&args.x, &args.o].into_iter().flatten() {
        if let (Player::Bot(name), Some(entry)) = (player, source) {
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
        sources.extend(seat_proofs(args, &mut sitting, &mut notes, lang)?);
        Ok((sitting, autosave))
    });
    let is_full = args.screen.is_full() && begun.is_ok();
    if !is_full {
        notes.iter().for_each(|note| warn(lang, note));
    }
    let (mut sitting, autosave) = begun?;
    for (side, player) in Side::BOTH.into_iter().zip([&args.x, &args.o]) {
        if let Some(Rival { player, .. }) = player {
            let has_rule =
                sitting.session().opening().is_some_and(|it| Opening::RULES.contains(&it));
            match player {
                Player::Bot(_) if has_rule => return Err(bot::no_opening_rule(lang)),
                Player::Proof(_) if has_rule => {
                    return Err(Failure::Usage(tr!(lang, ProofNoOpenings)));
                }
                _ => {}
            }
            let seat = sitting.session().seat_of(side);
            if !matches!(player, Player::Proof(_))
                && proof_path(sitting.session().name(seat)).is_some()
            {
                sitting.set_name(seat, String::new());
            }
            sitting.set_player(seat, player.clone());
        }
    }
    if is_full {
        return tui::play(sitting, autosave, &notes, settings(limits, sources));
    }
    let voice = options.voice(sitting.session().position().game());
    let rivals = Rivals::new(seed, time, options.rows, &sources);
    Console { sitting, autosave, input, limits, voice, rivals }.run()
}

/// Seats the players that are certificates. A new game on the empty board moves to the first one's position.
fn seat_proofs(
    args: &PlayArgs,
    sitting: &mut Sitting,
    notes: &mut Vec<String>,
    lang: Lang,
) -> Outcome<Vec<(String, Source)>> {
    let mut sources = Vec::new();
    let is_new = !args.resume && args.load.is_none();
    for (side, rival) in Side::BOTH.into_iter().zip([&args.x, &args.o]) {
        let (session, flag) = (sitting.session(), ["-x", "-o"][side]);
        let (seat, position) = (session.seat_of(side), session.position());
        // A save has a certificate only as a player's name.
        let saved = proof_path(session.name(seat)).filter(|_| args.resume && rival.is_none());
        let Some(path) = rival.as_ref().and_then(|it| it.proof.as_deref()).or(saved) else {
            continue;
        };
        let name = printable(&path.to_string_lossy());
        let strategy = match proof_file::strategy(path, position.game(), lang) {
            Err(cause) if saved.is_some() => {
                notes.push(tr!(lang, ProofNotResumed, cause, flag));
                continue;
            }
            read => read.map_err(Failure::Input)?,
        };
        if is_new && *position == Position::new(position.game()) && session.opening().is_none() {
            let start = strategy.start(position.game()).expect("it is of this game");
            let players =
                [Side::X, Side::O].map(|side| session.player(session.seat_of(side)).clone());
            *sitting = Sitting::new(Session::new(start, players));
        }
        if winner(&strategy, sitting.session().position()) == Some(!side) {
            let flag = ["-x", "-o"][!side];
            return Err(Failure::Usage(tr!(lang, ProofOfOtherSide, name, flag)));
        }
        let [seat, other] = [side, !side].map(|side| sitting.session().seat_of(side));
        sitting.set_player(seat, Player::Proof(name.clone()));
        sitting.set_name(seat, format!("proof:{name}"));
        if is_new && [&args.x, &args.o][!side].is_none() {
            sitting.set_player(other, Player::Human);
        }
        sources.push((name, Source::Proof(strategy)));
    }
    Ok(sources)
}

/// The side for which a win's certificate has moves from `position` on, if it has any.
fn winner(strategy: &Strategy, position: &Position) -> Option<Side> {
    let mover = position.to_move().filter(|_| strategy.claim().outcome != State::Draw)?;
    let mut later = position.legal_moves().map(|cell| {
        let mut next = position.clone();
        next.play(cell).expect("the move is legal");
        next
    });
    match strategy.choose(position) {
        Some(_) => Some(mover),
        None => later.any(|next| strategy.choose(&next).is_some()).then_some(!mover),
    }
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
        let o = if args.x.as_ref().is_some_and(|it| it.player == Player::Human) {
            Player::Computer(Level::Best)
        } else {
            Player::Human
        };
        sitting.set_player(sitting.session().seat_of(Side::X), Player::Human);
        sitting.set_player(sitting.session().seat_of(Side::O), o);
    }
    Ok((sitting, Autosave::default()))
}
