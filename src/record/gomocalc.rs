//! Links to Gomocalc, one a line: `https://www.gomocalc.com/#/h8h9j10`. Its rows count from the
//! bottom, and a link holds neither the size nor the rule.

use super::{Assumptions, MAX_LINE_BYTES, Problem, Reading, list};
use crate::rules::excerpt;
use crate::{Game, normalize};

fn moves_in(line: &str) -> Option<&str> {
    let (address, fragment) = line.split_once('#')?;
    let is_link = address.as_bytes().windows(9).any(|word| word.eq_ignore_ascii_case(b"gomocalc."));
    let moves = fragment.strip_prefix('/').filter(|_| is_link)?;
    moves.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().map(str::trim).zip(1..);
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
}

pub fn recognises(text: &str) -> bool {
    lines(text).take(3).any(|(line, _)| moves_in(line).is_some())
}

pub fn read(text: &str, assumed: Assumptions) -> impl Iterator<Item = Reading> {
    let game = assumed.game.unwrap_or(Game::GOMOKU);
    let assumed = Assumptions { from_bottom: true, skips_i: false, ..assumed };
    let below_title = lines(text).skip_while(|(text, _)| moves_in(text).is_none());
    below_title.map(move |(text, line)| match moves_in(text) {
        None => Err(Problem::Unreadable(excerpt(text)).at(line)),
        Some(moves) if moves.len() > MAX_LINE_BYTES => Err(Problem::LineTooLong.at(line)),
        Some(moves) => list::read_game(game, &normalize(moves), line, assumed),
    })
}
