//! Splitting SGF text into games, and a game's main line into properties.
//!
//! Real files leave out semicolons and break off in the middle, so this is more lenient than
//! the grammar. It counts brackets and does not recurse, so any depth of nesting is safe.

use crate::record::{MAX_SGF_GAME_BYTES, MAX_SGF_VALUES, Problem};
use crate::rules::excerpt;

/// One value of a property, such as `B[hh]`.
pub struct Property<'a> {
    pub name: String,
    /// Still escaped.
    pub value: &'a str,
    /// Where it stands in the text.
    pub offset: usize,
}

/// The main line of a game, or what is wrong and where.
pub type MainLine<'a> = Result<Vec<Property<'a>>, (Problem, usize)>;

/// Whether a game or a variation opens at the start of `text`, and not a remark in brackets.
fn opens_tree(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('(').map(str::trim_start) else { return false };
    let after_name = inside.trim_start_matches(|c: char| c.is_ascii_uppercase());
    inside.starts_with(';') || after_name.len() < inside.len() && after_name.starts_with('[')
}

pub fn next_tree(text: &str, from: usize) -> Option<usize> {
    text[from..].match_indices('(').map(|(at, _)| from + at).find(|&at| opens_tree(&text[at..]))
}

/// Reads the game that opens at `start`, and gives the offset at which to look for the next.
pub fn main_line(text: &str, start: usize) -> (MainLine<'_>, usize) {
    let mut properties = Vec::new();
    let mut fault = None;
    let mut depth = 0_usize;
    let mut on_main_line = true;
    let mut name = String::new();
    // The last place, inside a value too, where another game might begin.
    let mut last_opening = start;
    let mut kept_bytes = 0;
    let mut at = start;
    while let Some(character) = text[at..].chars().next() {
        let mut length = character.len_utf8();
        match character {
            '(' => (depth, last_opening) = (depth + 1, at),
            ')' if depth == 1 => return (fault.map_or(Ok(properties), Err), at + 1),
            ')' => (depth, on_main_line) = (depth - 1, false),
            '[' => {
                let Some(value) = value_at(&text[at + 1..]) else { break };
                length = value.len() + 2;
                // Only a game's first node has these, so this game was cut off and another began.
                if matches!(name.as_str(), "FF" | "GM" | "SZ") && last_opening > start {
                    return (Err((Problem::Unclosed, start)), last_opening);
                }
                if let Some(inner) =
                    value.rfind("(;").filter(|&inner| is_swallowed_root(&value[inner..]))
                {
                    last_opening = at + 1 + inner;
                }
                if name.is_empty() {
                    fault.get_or_insert((Problem::Unreadable(excerpt(&text[at..at + length])), at));
                } else if on_main_line && fault.is_none() {
                    properties.push(Property { name: name.clone(), value, offset: at });
                    kept_bytes += value.len();
                    if properties.len() > MAX_SGF_VALUES || kept_bytes > MAX_SGF_GAME_BYTES {
                        fault = Some((Problem::GameTooLarge, start));
                    }
                }
            }
            'A'..='Z' | 'a'..='z' => {
                length = text[at..].bytes().take_while(u8::is_ascii_alphabetic).count();
                name = property_name(&text[at..at + length]);
                if !text[at + length..].trim_start().starts_with('[') && on_main_line {
                    fault.get_or_insert((Problem::Unreadable(excerpt(&text[at..at + length])), at));
                }
            }
            ';' => name.clear(),
            _ if character.is_whitespace() || !on_main_line || fault.is_some() => {}
            _ => {
                // Only as far as a message shows, since a whole file may be on this line.
                let start: String =
                    text[at..].chars().take_while(|&c| c != '\n').take(32).collect();
                fault = Some((Problem::Unreadable(excerpt(&start)), at));
            }
        }
        at += length;
    }
    (Err((Problem::Unclosed, start)), text.len())
}

/// The text up to the first `]` that is not escaped.
fn value_at(text: &str) -> Option<&str> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    });
    Some(&text[..end?])
}

/// Whether a value that lost its `]` has run on into the start of the next game.
fn is_swallowed_root(tail: &str) -> bool {
    ["(;FF[", "(;GM[", "(;SZ["].iter().any(|root| tail.starts_with(root)) && !tail.contains(']')
}

/// Old files spell `AB` as `AddBlack`, and typed ones as `ab`.
fn property_name(word: &str) -> String {
    match word.chars().filter(char::is_ascii_uppercase).take(16).collect::<String>() {
        capitals if capitals.is_empty() => word[..word.len().min(16)].to_ascii_uppercase(),
        capitals => capitals,
    }
}

pub fn unescape(value: &str) -> String {
    let mut text = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            _ => text.push(character),
        }
    }
    text
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace("(;", "(\\;")
}
