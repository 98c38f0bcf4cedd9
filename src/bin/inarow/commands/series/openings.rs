//! Reading a file of openings: positions one a line, or Gomocup's offsets from the centre,
//! as lines such as `0,0, 1,-1` or as JSON.

use std::path::Path;

use inarow::app::text::errors;
use inarow::{Cell, Game, MoveError, Position, normalize};
use serde_json::Value;

use crate::args::Options;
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
        let moves = offsets_as_moves(options.game(), line);
        let cause =
            match Position::parse(options.game(), moves.as_ref().unwrap_or(line), options.first) {
                Ok(position) if position.to_move().is_some() => {
                    openings.push(position);
                    continue;
                }
                Ok(_) => errors::bad_move(options.voice(options.game()), &MoveError::GameOver),
                Err(_)
                    if number == 1
                        && lines.len() > 1
                        && line.contains(' ')
                        && !line.contains(char::is_numeric) =>
                {
                    continue;
                }
                Err(error) => errors::bad_position(lang, &error),
            };
        return Err(Failure::Input(tr!(
            lang,
            "{name}, line {number}: {cause}",
            "{name} 第 {number} 行：{cause}"
        )));
    }
    if openings.is_empty() {
        return Err(Failure::Input(tr!(lang, "{name} holds no openings", "{name} 里没有开局")));
    }
    Ok(openings)
}

/// `None` unless the line is pairs of numbers.
fn offsets_as_moves(game: Game, line: &str) -> Option<String> {
    let words = line.split([',', ' ']).filter(|word| !word.is_empty());
    let offsets: Vec<isize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = offsets.as_chunks() else { return None };
    let name = |&[x, y]: &[isize; 2]| {
        let place =
            (game.width() / 2).checked_add_signed(x).zip((game.height() / 2).checked_add_signed(y));
        place
            .and_then(|(column, row)| Cell::new(column, row))
            .map_or(format!("({x}:{y})"), |cell| cell.to_string())
    };
    Some(pairs.iter().map(name).collect::<Vec<_>>().join(" "))
}
