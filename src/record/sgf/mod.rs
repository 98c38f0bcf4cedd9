//! SGF, in which B is X and W is O. `RU` holds the game's full name, unless that is gomoku.

mod syntax;

use super::{Ending, Problem, ReadError, Reading, Record, Warning, sized};
use crate::rules::excerpt;
use crate::{Cell, Game, Goal, MoveError, Position, PositionError, Side, State, normalize};
use syntax::{Property, escape, unescape};

/// Properties with a meaning of their own here, and markup, which belongs to a position.
const NOT_KEPT: [&str; 25] = [
    "FF", "GM", "CA", "AP", "SZ", "RU", "RE", "PB", "PW", "PL", "AB", "AW", "AE", "B", "W", "C",
    "LB", "TR", "CR", "SQ", "MA", "SL", "AR", "LN", "VW",
];

/// A problem and its offset in the text.
type Fault = (Problem, usize);

pub fn recognises(text: &str) -> bool {
    syntax::next_tree(text, 0).is_some()
}

pub fn read(text: &str, assumed: Option<Game>) -> impl Iterator<Item = Reading> {
    // Lines are counted on from the last game's start, so that many errors stay cheap.
    let mut from = 0;
    let mut counted = 0;
    let mut line = 1;
    std::iter::from_fn(move || {
        let start = syntax::next_tree(text, from)?;
        let newlines = |from: usize, to: usize| text[from..to].matches('\n').count();
        line += newlines(counted, start);
        counted = start;
        let (properties, next) = syntax::main_line(text, start);
        from = next;
        let reading = properties.and_then(|properties| replay(&properties, start, assumed));
        Some(reading.map_err(|(problem, at)| ReadError {
            line: line + newlines(start, at.max(start)),
            problem,
        }))
    })
}

fn unreadable(Property { name, value, offset }: &Property) -> Fault {
    (Problem::Unreadable(excerpt(&format!("{name}[{}]", excerpt(value)))), *offset)
}

fn mover(property: &Property) -> Option<Side> {
    match property.name.as_str() {
        "B" => Some(Side::X),
        "W" => Some(Side::O),
        _ => None,
    }
}

fn replay(
    properties: &[Property],
    start: usize,
    assumed: Option<Game>,
) -> Result<(Record, Vec<Warning>), Fault> {
    let find = |name| properties.iter().find(|property| property.name == name);
    let mut warnings = Vec::new();
    let game = game(find("GM"), find("SZ"), find("RU"), assumed, &mut warnings)?;
    let opening = properties.iter().take_while(|property| mover(property).is_none()).count();
    let turn = find("PL")
        .map(|turn| if normalize(turn.value).starts_with(['w', '2']) { Side::O } else { Side::X });
    let next = properties.get(opening).and_then(mover).or(turn);
    let mut record = Record::new(set_up(game, &properties[..opening], next, start)?);

    for (at, property @ Property { name, value, offset }) in properties.iter().enumerate() {
        let played = record.position.moves().len();
        match (name.as_str(), mover(property)) {
            (_, Some(side)) => play(&mut record.position, side, property)?,
            ("AB" | "AW" | "AE", _) if at >= opening => {
                return Err((Problem::LateSetup(played), *offset));
            }
            ("PB", _) => record.names[0] = unescape(value),
            ("PW", _) => record.names[1] = unescape(value),
            ("RE", _) => record.stated_result = result(&normalize(value)),
            ("C", _) => {
                let comment = record.comments.entry(played).or_default();
                comment.extend([if comment.is_empty() { "" } else { "\n" }, &unescape(value)]);
            }
            _ if at < opening && !NOT_KEPT.contains(&name.as_str()) => {
                record.properties.insert(name.clone(), unescape(value));
            }
            _ => {}
        }
    }
    let played = record.position.state();
    if let Some((stated, _)) =
        record.stated_result.filter(|&(stated, _)| played != State::Playing && stated != played)
    {
        warnings.push(Warning::WrongResult { stated, played });
    }
    Ok((record, warnings))
}

fn game(
    kind: Option<&Property>,
    size: Option<&Property>,
    rule: Option<&Property>,
    assumed: Option<Game>,
    warnings: &mut Vec<Warning>,
) -> Result<Game, Fault> {
    // Go editors write GM[1] whatever is played in them, and one renju program writes GM[5].
    let usual_side = match kind.map(|kind| (kind, kind.value.trim())) {
        Some((_, "1")) => 19,
        None | Some((_, "4" | "5")) => 15,
        Some((other, _)) => return Err(unreadable(other)),
    };
    let rule_name = rule.map_or(String::new(), |rule| normalize(rule.value));
    let (named, is_sized) = match rule_name.as_str() {
        "0" | "freestyle" | "free" | "gomoku" => (Some(Game::GOMOKU), false),
        "1" | "standard" | "exact" => (Game::new(15, 15, Goal::ExactLine(5)).ok(), false),
        name => (name.parse().ok(), true),
    };
    let (width, height) = match size {
        Some(size) => {
            let sides = size.value.split_once([':', 'x']).unwrap_or((size.value, size.value));
            sides
                .0
                .trim()
                .parse()
                .ok()
                .zip(sides.1.trim().parse().ok())
                .ok_or_else(|| unreadable(size))?
        }
        None => named
            .filter(|_| is_sized)
            .or(assumed)
            .map_or((usual_side, usual_side), |game| (game.width(), game.height())),
    };
    let offset = size.or(rule).or(kind).map_or(0, |property| property.offset);
    let used = sized(width, height, named.or(assumed)).map_err(|error| (error.into(), offset))?;
    let rules = |game: Game| (game.goal(), game.is_misere());
    match (named, rule) {
        (Some(named), _) if assumed.is_some_and(|assumed| rules(assumed) != rules(named)) => {
            warnings.push(Warning::OtherRules(used))
        }
        (None, Some(rule)) if !rule_name.is_empty() => {
            warnings.push(Warning::UnknownRule { rule: excerpt(rule.value), used })
        }
        _ => {}
    }
    Ok(used)
}

fn point(text: &str) -> Option<Cell> {
    match text.trim().to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Cell::new((column - b'a').into(), (row - b'a').into())
        }
        _ => None,
    }
}

fn set_up(
    game: Game,
    properties: &[Property],
    next: Option<Side>,
    start: usize,
) -> Result<Position, Fault> {
    let mut grid = vec![None; game.cell_count()];
    for property in properties {
        let stone = match property.name.as_str() {
            _ if property.value.is_empty() => continue,
            "AB" => Some(Side::X),
            "AW" => Some(Side::O),
            "AE" => None,
            _ => continue,
        };
        // Two corners stand for the rectangle between them.
        let (from, to) = property.value.split_once(':').unwrap_or((property.value, property.value));
        let on_board = |corner| {
            point(corner).filter(|&cell| game.contains(cell)).ok_or_else(|| unreadable(property))
        };
        let (from, to) = (on_board(from)?, on_board(to)?);
        for row in from.row().min(to.row())..=from.row().max(to.row()) {
            grid[row * game.width()..]
                [from.column().min(to.column())..=from.column().max(to.column())]
                .fill(stone);
        }
    }
    let stones = grid.iter().flatten().count();
    if stones == 0 {
        return Ok(Position::with_first(game, next.unwrap_or(Side::X)));
    }
    Position::from_grid(game, &grid, next.map(|next| next.after(stones)))
        .map_err(|error| (error.into(), start))
}

fn play(position: &mut Position, side: Side, property: &Property) -> Result<(), Fault> {
    let game = position.game();
    let number = position.moves().len() + 1;
    // A pass is harmless at the end. Anywhere else the next move is out of turn.
    if property.value.trim().is_empty()
        || property.value == "tt" && game.width().max(game.height()) < 20
    {
        return Ok(());
    }
    if position.to_move() == Some(!side) {
        return Err((Problem::OutOfTurn(number), property.offset));
    }
    let cell = point(property.value).ok_or_else(|| unreadable(property))?;
    let refusal =
        |cause: MoveError| (PositionError::Move { number, cause }.into(), property.offset);
    position.play(cell).map(drop).map_err(refusal)
}

fn result(text: &str) -> Option<(State, Ending)> {
    let (winner, how) = text.split_once('+').unwrap_or((text, ""));
    let state = match winner.trim() {
        "b" | "black" | "1-0" => State::Won(Side::X),
        "w" | "white" | "0-1" => State::Won(Side::O),
        "0" | "draw" | "jigo" => State::Draw,
        _ => return None,
    };
    Some(match how.trim().bytes().next() {
        Some(b'r') => (state, Ending::Resignation),
        Some(b't') => (state, Ending::Timeout),
        _ => (state, Ending::Played),
    })
}

pub fn write(record: &Record) -> String {
    let Record { position, names, comments, stated_result, properties } = record;
    let game = position.game();
    let start = position.after_moves(0);
    let colour = |side| if side == Side::X { "B" } else { "W" };
    let point = |cell: Cell| {
        String::from_iter([cell.column(), cell.row()].map(|at| char::from(b'a' + at as u8)))
    };
    let size = match (game.width(), game.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let rule = if game == Game::GOMOKU { "Freestyle".to_owned() } else { game.to_string() };
    let result = match stated_result.unwrap_or((position.state(), Ending::Played)) {
        (State::Playing, _) => String::new(),
        (State::Draw, _) => "0".to_owned(),
        (State::Won(side), Ending::Played) => format!("{}+", colour(side)),
        (State::Won(side), Ending::Resignation) => format!("{}+R", colour(side)),
        (State::Won(side), Ending::Timeout) => format!("{}+T", colour(side)),
    };
    let version = env!("CARGO_PKG_VERSION");
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]AP[inarow:{version}]SZ[{size}]RU[{rule}]");
    let is_free_name = |name: &str| {
        !name.is_empty()
            && name.bytes().all(|byte| byte.is_ascii_uppercase())
            && !NOT_KEPT.contains(&name)
    };
    let others = properties
        .iter()
        .map(|(name, value)| (name.as_str(), value))
        .filter(|(name, _)| is_free_name(name));
    for (name, value) in
        [("PB", &names[0]), ("PW", &names[1]), ("RE", &result)].into_iter().chain(others)
    {
        if !value.is_empty() {
            text.push_str(&format!("{name}[{}]", escape(value)));
        }
    }
    for side in Side::BOTH {
        let stones = game.cells().filter(|&cell| start.stone(cell) == Some(side));
        let values: String = stones.map(|cell| format!("[{}]", point(cell))).collect();
        if !values.is_empty() {
            text.push_str(&format!("A{}{values}", colour(side)));
        }
    }
    if start.next_side() == Side::O || record.setup().is_some() {
        text.push_str(&format!("PL[{}]", colour(start.next_side())));
    }
    let comment =
        |played| comments.get(&played).map_or(String::new(), |text| format!("C[{}]", escape(text)));
    text += &comment(0);
    for (ply, &cell) in position.moves().iter().enumerate() {
        let newline = if ply % 12 == 0 { "\n" } else { "" };
        text.push_str(&format!(
            "{newline};{}[{}]{}",
            colour(start.next_side().after(ply)),
            point(cell),
            comment(ply + 1)
        ));
    }
    text + ")\n"
}
