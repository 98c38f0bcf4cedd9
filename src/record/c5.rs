//! The form of China's computer games championship, which plays renju. Rows count from the bottom:
//! `{[C5][first team][second team][result][date and place][event];B(H,8);W(H,9)}`.

use super::lines::LineCounter;
use super::replay::{Naming, Replay};
use super::{Assumptions, Ending, MAX_LINE_BYTES, Problem, Reading, Warning};
use crate::rules::excerpt;
use crate::{Game, Position, Side, State, normalize};

const TAG: &str = "[C5]";

/// Where each game's fields start.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let tags = text.match_indices(TAG).map(|(at, _)| at);
    tags.filter(|&at| text[..at].trim_end().ends_with('{'))
}

pub fn recognises(text: &str) -> bool {
    starts(text).next().is_some()
}

pub fn read(text: &str, assumed: Assumptions) -> impl Iterator<Item = Reading> {
    let mut lines = LineCounter::new(text);
    let ends = starts(text).skip(1).chain([text.len()]);
    starts(text).zip(ends).map(move |(start, end)| {
        let game = text[start + TAG.len()..end].trim_end().trim_end_matches('{');
        read_game(game, lines.at(start), assumed)
    })
}

fn read_game(text: &str, line: usize, assumed: Assumptions) -> Reading {
    let mut fields = Vec::new();
    let mut rest = text.trim_start();
    while let Some((field, after)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        fields.push(field.trim());
        rest = after.trim_start();
        if text.len() - rest.len() > MAX_LINE_BYTES {
            return Err(Problem::LineTooLong.at(line));
        }
    }
    let closed = rest.split_once('}').map(|(moves, _)| moves);
    let moves = closed.unwrap_or(rest);
    if moves.len() > MAX_LINE_BYTES {
        return Err(Problem::LineTooLong.at(line));
    }
    let empty = Position::new(assumed.game.unwrap_or(Game::RENJU));
    let mut replay = Replay::new(empty, Naming::FROM_BOTTOM, Vec::new());
    let moves = normalize(moves).replace(' ', "");
    let mut moves = moves.split(';').filter(|text| !text.is_empty()).peekable();
    while let Some(text) = moves.next() {
        match parse_move(text) {
            Some((side, name)) => {
                replay.check_turn(side, line)?;
                replay.play_named(&name, line)?;
            }
            None if closed.is_none() && moves.peek().is_none() => {}
            None => return Err(Problem::Unreadable(excerpt(text)).at(line)),
        }
    }
    if closed.is_none() {
        replay.warnings.push(Warning::CutOff);
    }
    let [x, o, outcome, when_and_where, event] =
        std::array::from_fn(|at| fields.get(at).copied().unwrap_or_default());
    let (mut record, warnings) = replay.finish([x, o].map(str::to_owned), result(outcome));
    record.describe([("DT", when_and_where), ("EV", event)]);
    Ok((record, warnings))
}

/// Reads `b(h,8)`. A judge's mark may follow it.
fn parse_move(text: &str) -> Option<(Side, String)> {
    let (colour, rest) = text.split_once('(')?;
    let (place, mark) = rest.split_once(')')?;
    let side = Side::BOTH.into_iter().find(|&side| ["b", "w"][side] == colour)?;
    (!mark.contains('(')).then(|| (side, place.replacen(',', "", 1)))
}

fn result(text: &str) -> Option<(State, Ending)> {
    let state = match text {
        "先手胜" | "黑胜" | "黑方胜" => State::Won(Side::X),
        "后手胜" | "白胜" | "白方胜" => State::Won(Side::O),
        "和棋" | "平局" => State::Draw,
        _ => return None,
    };
    Some((state, Ending::Played))
}
