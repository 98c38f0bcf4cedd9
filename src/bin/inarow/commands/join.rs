//! The `join` command.

use clap::Args;
use inarow::solver::Limits;
use serde_json::json;

use super::play::ScreenArgs;
use crate::cli::Options;
use crate::failure::Outcome;
use crate::remote::Entry;
use crate::session::Mark;
use crate::{console, tui};

#[derive(Args)]
pub struct JoinArgs {
    /// A game's link, or a server's address to start a new game there
    url: String,
    /// The name that others see
    #[arg(long)]
    name: Option<String>,
    /// Watch, and leave a free seat free
    #[arg(long)]
    watch: bool,
    /// For a new game, a clock: minutes, and seconds added for each move, such as 5+3
    #[arg(long, value_name = "MIN+SEC", value_parser = parse_clock)]
    clock: Option<(f64, f64)>,
    #[command(flatten)]
    screen: ScreenArgs,
}

fn parse_clock(text: &str) -> Result<(f64, f64), &'static str> {
    let text = inarow::normalize(text);
    let (minutes, seconds) = text.split_once('+').unwrap_or((&text, "0"));
    minutes
        .trim()
        .parse()
        .ok()
        .zip(seconds.trim().parse().ok())
        .ok_or("give minutes+seconds, such as 5+3")
}

pub fn run(args: &JoinArgs, options: &Options) -> Outcome {
    let clock = args
        .clock
        .map(|(minutes, increment)| json!({ "seconds": minutes * 60.0, "increment": increment }));
    let fields = json!({ "game": options.game().to_string(), "first": options.first.map(Mark::from), "name": args.name, "clock": clock });
    let (entry, lang) =
        (if args.watch { Entry::Watch } else { Entry::Play(fields) }, options.lang());
    if !args.screen.is_full() {
        return console::online::run(&args.url, &entry, lang);
    }
    tui::join(
        &args.url,
        &entry,
        tui::Settings {
            lang,
            ascii: args.screen.ascii,
            limits: Limits::new(),
            seed: options.seed(),
        },
    )
}
