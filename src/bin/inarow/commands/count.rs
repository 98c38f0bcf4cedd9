//! The `count` command.

use std::io::{self, Write};

use inarow::Side;
use inarow::solver::{self, CountError, Limits};

use crate::args::Options;
use crate::columns;
use crate::failure::{Failure, Outcome};
use crate::progress::Gauge;

pub fn run(limits: &Limits, options: &Options) -> Outcome {
    let game = options.game();
    let lang = options.lang();
    let count = solver::count(game, &Gauge::new(options.voice(game)).observe(limits, 0));
    let mut count = count.map_err(|error| {
        Failure::Input(match error {
            CountError::Memory { game, megabytes } => tr!(lang, CountNeedsMemory, game, megabytes),
            CountError::TooLarge(game) => tr!(lang, CountTooLarge, game),
            _ => tr!(lang, CountStopped),
        })
    })?;
    if options.first == Some(Side::O) {
        std::mem::swap(&mut count.x_wins, &mut count.o_wins);
    }

    let voice = options.voice(game);
    let wins = |side| format!("  {}", tr!(voice, TotalWins, side = voice.side(side)));
    let rows = [
        ("positions", tr!(lang, TotalPositions), count.positions.into()),
        ("up_to_symmetry", tr!(lang, TotalUpToSymmetry), count.up_to_symmetry.into()),
        ("games", tr!(lang, TotalGames), count.games),
        ("x_wins", wins(Side::X), count.x_wins),
        ("o_wins", wins(Side::O), count.o_wins),
        ("draws", tr!(lang, TotalDraws), count.draws),
    ];
    let mut out = io::stdout().lock();
    if options.json {
        // Written directly, since a `serde_json` value holds only 64 bits.
        let fields = rows.map(|(key, _, number)| format!("\"{key}\":{number}"));
        return Ok(writeln!(out, "{{\"game\":\"{game}\",{}}}", fields.join(","))?);
    }
    writeln!(
        out,
        "{}",
        if game.has_fouls() { tr!(lang, WithoutPasses, game) } else { game.to_string() }
    )?;
    let width = with_commas(count.games.max(count.positions.into())).len();
    for (_, label, number) in rows {
        writeln!(out, "{}{:>width$}", columns::pad(&label, 19), with_commas(number))?;
    }
    Ok(())
}

fn with_commas(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
