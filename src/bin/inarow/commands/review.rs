//! The `review` command.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use inarow::Position;
use inarow::app::json;
use inarow::app::lang::printable;
use inarow::app::sitting::{annotated, review_pace};
use inarow::app::text::game as words;
use inarow::app::voice::Style;
use inarow::record::{Contents, Ending};

use crate::args::{LimitArgs, Options, RecordArg};
use crate::diagram::{self, STRONG};
use crate::disk::{self, Draft};
use crate::failure::{Failure, Outcome};
use crate::help::{Key, say};
use crate::{files, report};

#[derive(Args)]
pub struct ReviewArgs {
    #[command(flatten)]
    input: RecordArg,
    #[command(flatten)]
    limits: LimitArgs,
    #[arg(long, value_name = "FILE", help = say(Key::HelpReviewSgf))]
    sgf: Option<PathBuf>,
}

pub fn run(args: &ReviewArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    let cannot_write = |path, error| Failure::Input(disk::cannot_write(path, &error, lang));
    let open = |path| Ok((path, Draft::of(path).map_err(|error| cannot_write(path, error))?));
    let draft: Outcome<_> = args.sgf.as_deref().map(open).transpose();
    let mut games = String::new();
    let mut reviewed = Vec::new();
    let draft = draft?;
    let outcome = files::for_each_record(
        &args.input.file,
        args.input.assumptions(options),
        options,
        |record, number| {
            let game = &record.position;
            let voice = options.voice(game.game());
            let limits = args.limits.limits(Some(review_pace(game).as_secs_f64()));
            let review = report::review(game, &limits, lang);
            if draft.is_some() {
                // The comments will be read beside a screen's board, which has stones.
                let style = Style { rows: options.rows, ..Style::default() };
                games += &annotated(&record, &review, style.voice(lang, game.game()));
                reviewed.push(game.clone());
            }
            if options.json {
                return Ok(writeln!(std::io::stdout(), "{}", json::review(&review, voice))?);
            }
            let name = |at: usize| {
                if record.names[at].is_empty() {
                    "?".to_owned()
                } else {
                    printable(&record.names[at])
                }
            };
            let x = name(0);
            let o = name(1);
            let rules = game.game();
            let players =
                if x == "?" && o == "?" { String::new() } else { tr!(lang, ReviewPlayers, x, o) };
            let title = tr!(lang, ReviewTitle, number, rules, players);
            let board = diagram::board(game, voice);
            let mut state =
                words::result(voice, &record).unwrap_or_else(|| words::state(voice, game));
            if let Some((_, Ending::Forfeit)) = record.stated_result
                && let Some(cause) = record.comments.get(&game.moves().len())
            {
                state.extend(cause.lines().map(|line| format!("\n{}", printable(line))));
            }
            let gap = if number > 1 { "\n" } else { "" };
            Ok(writeln!(
                anstream::stdout(),
                "{gap}{STRONG}{title}{STRONG:#}\n\n{board}\n\n{state}\n\n{}",
                report::lines(&review, voice)
            )?)
        },
    );
    if let Some((path, mut draft)) = draft.filter(|_| !games.is_empty()) {
        if path.is_file() && !holds_only(&disk::read(path, lang)?, &reviewed) {
            return Err(Failure::Input(files::is_taken(&disk::name(path), lang)));
        }
        let written = draft.file().write_all(games.as_bytes()).and_then(|()| draft.commit());
        written.map_err(|error| cannot_write(path, error))?;
    }
    outcome
}

/// Whether a file is empty, or all its games are among `games`: it is their source, or their last review.
fn holds_only(file: &[u8], games: &[Position]) -> bool {
    let is_among = |old: &Position| {
        games.iter().any(|game| game.grid() == old.grid() && game.moves() == old.moves())
    };
    file.is_empty()
        || Contents::of(file)
            .games(Default::default())
            .all(|old| old.is_ok_and(|(old, _)| is_among(&old.position)))
}
