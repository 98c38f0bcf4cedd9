//! The `review` command.

use std::io::Write;

use clap::Args;
use inarow::State;
use inarow::app::json;
use inarow::app::lang::{Lang, printable};
use inarow::app::study::review_pace;
use inarow::app::text::game as words;
use inarow::app::voice::Voice;
use inarow::record::{Ending, Record};

use crate::args::{LimitArgs, Options, RecordArg};
use crate::diagram::{self, STRONG};
use crate::failure::Outcome;
use crate::{files, report};

#[derive(Args)]
pub struct ReviewArgs {
    #[command(flatten)]
    input: RecordArg,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &ReviewArgs, options: &Options) -> Outcome {
    let lang = options.lang();
    files::for_each_record(
        &args.input.file,
        args.input.assumptions(options),
        options,
        |record, number| {
            let game = &record.position;
            let voice = options.voice(game.game());
            let limits = args.limits.limits(Some(review_pace(game).as_secs_f64()));
            let review = report::review(game, &limits, lang);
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
            let players = if x == "?" && o == "?" {
                String::new()
            } else {
                tr!(lang, ": X is {x}, O is {o}", "：{x} 执 X，{o} 执 O")
            };
            let title =
                tr!(lang, "Game {number}, {rules}{players}", "第 {number} 局，{rules}{players}");
            let board = diagram::board(game, voice);
            let state = ending(&record, lang);
            let gap = if number > 1 { "\n" } else { "" };
            Ok(writeln!(
                anstream::stdout(),
                "{gap}{STRONG}{title}{STRONG:#}\n\n{board}\n\n{state}\n\n{}",
                report::lines(&review, voice)
            )?)
        },
    )
}

/// How the board stands, and a result that was reached off it.
fn ending(record: &Record, lang: Lang) -> String {
    match record.stated_result.filter(|_| record.position.to_move().is_some()) {
        Some((State::Won(side), Ending::Resignation)) => {
            tr!(lang, "{side} won by resignation.", "对手认输，{side} 获胜。")
        }
        Some((State::Won(side), Ending::Timeout)) => {
            tr!(lang, "{side} won on time.", "对手超时，{side} 获胜。")
        }
        Some((State::Won(side), _)) => {
            tr!(lang, "The file says that {side} won.", "棋谱记为 {side} 获胜。")
        }
        Some(_) => tr!(lang, "The file says that it was drawn.", "棋谱记为和棋。"),
        None => words::state(Voice::plain(lang), &record.position),
    }
}
