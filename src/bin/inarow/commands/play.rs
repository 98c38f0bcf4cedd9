//! The `play` command: setting a local game up, and handing it to a front end.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use inarow::Side;
use inarow::engine::Level;

use super::batch;
use crate::cli::{LimitArgs, Options, PositionArg, player_parser};
use crate::console::Console;
use crate::failure::{Failure, Outcome, warn};
use crate::input::Lines;
use crate::saves::Autosave;
use crate::session::{Player, Session};
use crate::{files, tui};

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    position: PositionArg,
    /// Who plays X [default: human]
    #[arg(short, value_name = "PLAYER", value_parser = player_parser(), ignore_case = true)]
    x: Option<Player>,
    /// Who plays O [default: best]
    #[arg(short, value_name = "PLAYER", value_parser = player_parser(), ignore_case = true)]
    o: Option<Player>,
    /// Go on with the last unfinished game, or the last of the kind that -g names
    #[arg(long, conflicts_with_all = ["words", "load"])]
    resume: bool,
    /// Go on with a game from an SGF, PSQ or move list file
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
    load: Option<PathBuf>,
    #[command(flatten)]
    screen: ScreenArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Args)]
pub struct ScreenArgs {
    /// Play line by line
    #[arg(long)]
    plain: bool,
    /// Draw the full-screen board with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

impl ScreenArgs {
    pub fn is_full(&self) -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        !self.plain && !is_dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
    }
}

pub fn run(args: &PlayArgs, options: &Options) -> Outcome {
    let (lang, mut input) = (options.lang(), Lines::new(io::stdin().lock()));
    let (mut autosave, mut notes) = (Autosave::default(), Vec::new());
    let mut session = if args.resume {
        let session;
        (session, autosave) = Autosave::resume(None, options.game, lang).map_err(Failure::Input)?;
        session
    } else if let Some(path) = &args.load {
        let naming = |cause| Failure::Input(format!("{}: {cause}", files::name(path)));
        let record;
        (record, notes) =
            files::first_record(&files::read(path, lang)?, options.game, options.first, lang)
                .map_err(naming)?;
        Session::load(record)
    } else {
        let position = batch::one_position(&args.position, &mut input, options)?;
        Session::new(position, [Player::Human, Player::Computer(Level::Best)])
    };
    for (side, player) in Side::BOTH.into_iter().zip([args.x, args.o]) {
        session.set_player(side, player.unwrap_or(session.player(side)));
    }
    let (limits, seed) = (args.limits.limits(Some(1.0)), options.seed());
    if args.screen.is_full() {
        drop(input);
        let settings = tui::Settings { lang, ascii: args.screen.ascii, limits, seed };
        return tui::play(session, autosave, &notes, settings);
    }
    notes.iter().for_each(|note| warn(lang, note));
    Console { session, autosave, input, limits, lang, seed }.run()
}
