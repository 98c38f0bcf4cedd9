//! A board as JSON, Python or NumPy prints it: a list of rows, or one list of all the cells.
//! Only the first of these is JSON, so one small reader serves for all.

use super::{Diagram, marked_cell, numbered_cell};
use crate::{Game, Side, normalize};

/// On each side of the list. More is a text or a program that happens to hold one.
const MAX_OTHER_BYTES: usize = 120;
const PADDING: [char; 3] = ['"', '\'', ' '];

/// The words of each innermost list. Quotes stay on, so that `' '` is a word.
fn lists(text: &str) -> Option<Vec<Vec<&str>>> {
    let mut lists: Vec<Vec<&str>> = Vec::new();
    let mut depth = 0;
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches([' ', ',']);
        let length = match rest.chars().next()? {
            '[' if depth < 2 => {
                depth += 1;
                lists.push(Vec::new());
                1
            }
            // A loop that prints each row leaves the outer list out.
            ']' if depth == 1 && !rest[1..].trim_start().starts_with('[') => break,
            ']' => {
                depth -= 1;
                1
            }
            '[' => return None,
            first => {
                let length = match first {
                    '"' | '\'' => rest[1..].find(first)? + 2,
                    _ => rest.find([' ', ',', '[', ']'])?,
                };
                lists.last_mut()?.push(&rest[..length]);
                length
            }
        };
        rest = &rest[length..];
    }
    lists.retain(|list| !list.is_empty());
    // After the board may come `dtype=int8)`, but not another board.
    (rest.len() <= MAX_OTHER_BYTES && !rest.contains('[')).then_some(lists)
}

fn is_blank(word: &str) -> bool {
    matches!(word.trim_matches(PADDING), "" | "none" | "null" | "nan" | "b")
}

fn cell(word: &str, has_marks: bool) -> Option<Option<Side>> {
    let word = word.trim_matches(PADDING);
    match (word, word.parse::<char>()) {
        _ if is_blank(word) => Some(None),
        // Tutorials number the cells that are free.
        _ if has_marks && word.parse::<u16>().is_ok() => Some(None),
        (_, Ok(mark)) if !mark.is_ascii_digit() => marked_cell(mark),
        _ => numbered_cell(word),
    }
}

pub fn parse(text: &str, game: Option<Game>) -> Option<Diagram> {
    let text = normalize(text).replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace('−', "-");
    let start = text.find('[').filter(|&at| at <= MAX_OTHER_BYTES && !text[..at].contains('#'))?;
    let lists = lists(&text[start..])?;
    let is_stone = |word: &&str| {
        word.trim_matches(PADDING).parse().ok().and_then(marked_cell).flatten().is_some()
    };
    let has_marks = lists.iter().flatten().any(is_stone);
    let has_zeros = lists.iter().flatten().any(|word| numbered_cell(word) == Some(None));
    if has_zeros && !has_marks && lists.iter().flatten().any(|word| is_blank(word)) {
        // With something else for an empty cell, 0 is likely a player, but which?
        return None;
    }
    let row = |words: &Vec<&str>| words.iter().map(|word| cell(word, has_marks)).collect();
    let mut rows: Vec<Vec<_>> = lists.iter().map(row).collect::<Option<_>>()?;
    if let [cells] = &rows[..] {
        // `[X]` is a winning stone on a drawn board.
        let width = game.map_or(cells.len().isqrt(), Game::width);
        rows = cells.chunks(Some(width).filter(|_| cells.len() >= 4)?).map(<[_]>::to_vec).collect();
    }
    (!rows.is_empty()).then_some(Diagram { rows, last_mover: None })
}
