//! The `count` command.

use std::io::{self, Write};

use inarow::app::text::errors;
use inarow::solver::{self, Limits};

use crate::args::Options;
use crate::columns;
use crate::failure::{Failure, Outcome};
use crate::progress::Gauge;

pub fn run(limits: &Limits, options: &Options) -> Outcome {
    let game = options.game();
    let lang = options.lang();
    let count = solver::count(game, &Gauge::new(options.voice(game)).observe(limits, 0));
    let mut count = count.map_err(|error| Failure::Input(errors::uncounted(lang, error)))?;
    if options.first == Some(inarow::Side::O) {
        std::mem::swap(&mut count.x_wins, &mut count.o_wins);
    }

    let rows = [
        ("positions", tr!(lang, "positions", "局面数"), count.positions.into()),
        (
            "up_to_symmetry",
            tr!(lang, "  up to symmetry", "  对称的只算一个"),
            count.up_to_symmetry.into(),
        ),
        ("games", tr!(lang, "games", "对局数"), count.games),
        ("x_wins", tr!(lang, "  X wins", "  X 胜"), count.x_wins),
        ("o_wins", tr!(lang, "  O wins", "  O 胜"), count.o_wins),
        ("draws", tr!(lang, "  draws", "  和棋"), count.draws),
    ];
    let mut out = io::stdout().lock();
    if options.json {
        // Written directly, since a `serde_json` value holds only 64 bits.
        let fields = rows.map(|(key, _, number)| format!("\"{key}\":{number}"));
        return Ok(writeln!(out, "{{\"game\":\"{game}\",{}}}", fields.join(","))?);
    }
    writeln!(out, "{game}")?;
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
