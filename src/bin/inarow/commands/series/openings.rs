//! Reading a file of openings: positions one a line, or Gomocup's offsets from the centre,
//! as lines such as `0,0, 1,-1` or as JSON.

use std::path::Path;

use inarow::app::text::errors;
use inarow::{Cell, MoveError, Position, Side, normalize};
use serde_json::Value;

use crate::args::Options;
use crate::commands::batch;
use crate::disk;
use crate::failure::{Failure, Outcome};

pub fn read(path: &Path, options: &Options) -> Outcome<Vec<Position>> {
    let lang = options.lang();
    let name = disk::name(path);
    let text = inarow::record::decode(&disk::read(path, lang)?);
    let lines: Vec<String> = if text.trim_start().starts_with('{') {
        let json: Value = serde_json::from_str(&text)
            .map_err(|error| Failure::Input(format!("{name}: {error}")))?;
        let openings = json["openings"].as_array().into_iter().flatten();
        openings.map(|opening| opening["coordinates"].to_string().replace(['[', ']'], "")).collect()
    } else {
        text.lines().map(normalize).collect()
    };
    let mut openings = Vec::new();
    for (line, number) in
        lines.iter().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
    {
        let opening = match offsets(line) {
            Some(offsets) => from_centre(&offsets, options),
            None => batch::parse_position(line, options),
        };
        let may_be_title = number == 1
            && lines.len() > 1
            && line.contains(' ')
            && !line.contains(char::is_numeric);
        let cause = match opening {
            Ok(position) if position.game() != options.game() => {
                tr!(lang, OpeningOfOtherGame, game = position.game())
            }
            Ok(position) if position.to_move().is_some() => {
                openings.push(position);
                continue;
            }
            Ok(_) => errors::bad_move(options.voice(options.game()), &MoveError::GameOver),
            Err(_) if may_be_title => continue,
            Err(cause) => cause,
        };
        return Err(Failure::Input(tr!(lang, AtLineOfFile, name, number, cause)));
    }
    if openings.is_empty() {
        return Err(Failure::Input(tr!(lang, NoOpenings, name)));
    }
    Ok(openings)
}

/// `None` unless the line is pairs of numbers.
fn offsets(line: &str) -> Option<Vec<[isize; 2]>> {
    let words = line.split([',', ';', ' ']).filter(|word| !word.is_empty());
    let numbers: Vec<isize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    Some(pairs.to_vec())
}

fn from_centre(offsets: &[[isize; 2]], options: &Options) -> Result<Position, String> {
    let lang = options.lang();
    let game = options.game();
    let (width, height) = (game.width(), game.height());
    let mut position = Position::with_first(game, options.first.unwrap_or(Side::X));
    for (&[x, y], number) in offsets.iter().zip(1..) {
        let place = (width / 2).checked_add_signed(x).zip((height / 2).checked_add_signed(y));
        let cell = place.and_then(|(column, row)| Cell::new(column, row));
        let played = match cell.filter(|&cell| game.contains(cell)) {
            Some(cell) => {
                position.play(cell).map_err(|error| errors::bad_move(options.voice(game), &error))
            }
            None => Err(tr!(lang, OffsetOffBoard, x, y, width, height)),
        };
        played.map_err(|cause| tr!(lang, AtMove, number, cause))?;
    }
    Ok(position)
}
