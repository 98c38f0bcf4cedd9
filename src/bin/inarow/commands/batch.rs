//! Getting positions from the command line, stdin or a file, and printing an answer to each.

use std::io::{self, Write};

use inarow::app::text::errors;
use inarow::app::text::records;
use inarow::app::voice::Rows;
use inarow::record::{Contents, Problem, Record};
use inarow::{Position, normalize};
use serde_json::json;

use crate::args::{Options, PositionArg};
use crate::failure::{Failure, Outcome, complain, warn};
use crate::input::{BadLine, Lines};
use crate::{files, interrupt};

/// Moves or a board as the flags have them read, or else something pasted.
pub fn parse_position(text: &str, options: &Options) -> Result<Position, String> {
    let game = options.game();
    let typed = match (Position::parse(game, text, options.first), options.to_move) {
        (Ok(position), _)
            if options.voice(game).rows == Rows::Bottom && !position.moves().is_empty() =>
        {
            Ok(Record::new(position).upside_down().position)
        }
        (Err(_), Some(side)) => Position::parse_set_up(game, text, side),
        (typed, _) => typed,
    };
    let position = match typed {
        Ok(position) => position,
        Err(error) => pasted(text, options)
            .unwrap_or(Err(errors::bad_position(options.voice(game), &error)))?,
    };
    as_asked(position, options)
}

/// A drawn board, a program's list of rows, a link or a record. `None` if it is none of those.
fn pasted(text: &str, options: &Options) -> Option<Result<Position, String>> {
    if !text.contains(['\n', '|', '[']) && !text.contains("#/") {
        return None;
    }
    let contents = Contents::of(text.as_bytes());
    let mut games = contents.games(options.assumptions());
    match (games.next()?, games.next()) {
        (Ok((record, warnings)), None) => {
            let voice = options.voice(record.position.game());
            warnings.iter().for_each(|warning| warn(voice.lang, &records::warning(voice, warning)));
            Some(Ok(record.position))
        }
        (Err(error), None) if error.problem != Problem::NoGames => {
            Some(Err(records::problem(options.lang(), options.style(), &error.problem)))
        }
        _ => None,
    }
}

/// With `--to-move`, only the stones count, however they came there.
fn as_asked(position: Position, options: &Options) -> Result<Position, String> {
    let Some(side) = options.to_move else { return Ok(position) };
    Position::set_up(position.game(), &position.grid(), side)
        .map_err(|error| errors::bad_position(options.voice(position.game()), &error))
}

fn parse(text: Result<String, BadLine>, options: &Options) -> Result<Position, String> {
    parse_position(&text.map_err(|bad| bad.message(options.lang()))?, options)
}

/// The position given as an argument, first in a file or, for `-`, on the next line of `input`.
pub fn one_position(
    argument: &PositionArg,
    input: &mut Lines,
    options: &Options,
) -> Outcome<Position> {
    if let Some(path) = &argument.file {
        let (sitting, notes) = files::first_game(path, options)?;
        notes.iter().for_each(|note| warn(options.lang(), note));
        return as_asked(sitting.session().position().clone(), options).map_err(Failure::Input);
    }
    let text = match argument.is_stdin() {
        true => input.read()?.unwrap_or(Ok(String::new())),
        false => argument.text().ok_or(BadLine::NotUtf8(String::new())),
    };
    parse(text, options).map_err(Failure::Input)
}

/// Prints `answer`'s text for each position. On stdin or in a file, a bad one does not stop the rest.
pub fn answer_each(
    argument: &PositionArg,
    options: &Options,
    mut answer: impl FnMut(&Position) -> Result<String, String>,
) -> Outcome {
    let mut out = anstream::stdout().lock();
    if let Some(path) = &argument.file {
        let contents = files::contents(path, options.lang())?;
        return files::for_each_record(
            path,
            &contents,
            options.assumptions(),
            options,
            |record, _| {
                let text =
                    as_asked(record.position, options).and_then(|position| answer(&position));
                Ok(writeln!(out, "{}", text.map_err(Failure::Input)?)?)
            },
        );
    }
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
                    complain(lang, &tr!(lang, AtLine, line = number, cause));
                }
            }
        }
    }
    outcome
}
