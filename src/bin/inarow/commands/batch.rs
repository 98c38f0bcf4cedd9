//! Getting positions from the command line or stdin, and printing an answer to each.

use std::io::{self, Write};

use inarow::app::text::errors;
use inarow::{Position, normalize};
use serde_json::json;

use crate::args::{Options, PositionArg};
use crate::failure::{Failure, Outcome, complain};
use crate::input::{BadLine, Lines};
use crate::interrupt;

fn parse(text: Result<String, BadLine>, options: &Options) -> Result<Position, String> {
    let text = text.map_err(|bad| bad.message(options.lang()))?;
    Position::parse(options.game(), &text, options.first)
        .map_err(|error| errors::bad_position(options.lang(), &error))
}

/// The position given as an argument or, for `-`, on the next line of `input`.
pub fn one_position(
    argument: &PositionArg,
    input: &mut Lines,
    options: &Options,
) -> Outcome<Position> {
    let text = match argument.is_stdin() {
        true => input.read()?.unwrap_or(Ok(String::new())),
        false => argument.text().ok_or(BadLine::NotUtf8(String::new())),
    };
    parse(text, options).map_err(Failure::Input)
}

/// Prints `answer`'s text for each position. On stdin, a bad line does not stop the rest.
pub fn answer_each(
    argument: &PositionArg,
    options: &Options,
    mut answer: impl FnMut(&Position) -> Result<String, String>,
) -> Outcome {
    let mut out = anstream::stdout().lock();
    let mut input = Lines::new(io::stdin());
    if !argument.is_stdin() {
        let position = one_position(argument, &mut input, options)?;
        return Ok(writeln!(out, "{}", answer(&position).map_err(Failure::Input)?)?);
    }
    let mut outcome = Ok(());
    let mut number = 0_u64;
    while !interrupt::was_pressed()
        && let Some(line) = input.read()?
    {
        number += 1;
        if line.as_ref().is_ok_and(|text| normalize(text).is_empty()) {
            continue;
        }
        match parse(line, options).and_then(|position| answer(&position)) {
            Ok(text) => writeln!(out, "{text}")?,
            Err(cause) => {
                outcome = Err(Failure::Reported);
                if options.json {
                    writeln!(out, "{}", json!({ "error": cause, "line": number }))?;
                } else {
                    let lang = options.lang();
                    complain(lang, &tr!(lang, "line {number}: {cause}", "第 {number} 行：{cause}"));
                }
            }
        }
    }
    outcome
}
