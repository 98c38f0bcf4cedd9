//! The `verify` command.

use std::io::Write;
use std::path::Path;

use inarow::State;
use inarow::app::json;
use inarow::app::text::game as words;
use inarow::checker::{self, Verified};
use inarow::solver::Value;
use serde_json::json;

use crate::args::Options;
use crate::failure::{Failure, Outcome, complain};
use crate::{diagram, proof_file};

pub fn run(path: &Path, options: &Options) -> Outcome {
    let lang = options.lang();
    let mut out = anstream::stdout().lock();
    let Verified { position, outcome, to_move, assumes_no_passing, is_unbounded, .. } =
        match proof_file::checked(path, lang, checker::verify) {
            Ok(verified) => verified,
            Err(reason) => {
                if options.json {
                    writeln!(out, "{}", json!({ "valid": false, "error": reason }))?;
                }
                complain(lang, &reason);
                return Err(Failure::Reported);
            }
        };
    let value = match outcome {
        State::Won(winner) if winner == to_move => Value::Win,
        State::Won(_) => Value::Loss,
        _ => Value::Draw,
    };
    let game = position.game().to_string();
    let after_pass = position.follows_pass();
    if options.json {
        let answer = json!({
            "valid": true,
            "game": game,
            "position": position.to_string(),
            "to_move": to_move,
            "after_pass": after_pass,
            "value": json::value(value),
            "assumes_no_passing": assumes_no_passing,
            "unbounded": is_unbounded,
        });
        return Ok(writeln!(out, "{answer}")?);
    }
    let voice = options.voice(position.game());
    // The position speaks for O where X has only fouls left.
    let value = if position.to_move() == Some(!to_move) { !value } else { value };
    let prospect = words::prospect(voice, &position, value, None);
    let prospect = if is_unbounded { tr!(lang, OnEndlessGrid, prospect) } else { prospect };
    let mut verdict = tr!(lang, CertificateValid, game, prospect);
    if after_pass {
        verdict += &format!("\n{}", tr!(lang, CertificateAfterPass));
    }
    if assumes_no_passing {
        verdict += &format!("\n{}", tr!(lang, CertificateWithoutPassing));
    }
    Ok(writeln!(out, "{}\n\n{verdict}", diagram::board(&position, voice))?)
}
