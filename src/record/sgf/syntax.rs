//! Splitting SGF text into games, and a game into its tree.
//!
//! Real files leave out semicolons and break off in the middle, so this is more lenient than
//! the grammar. It counts brackets and does not recurse, so any depth of nesting is safe.

use super::builder::{Builder, Extent, Parsed};
use crate::record::lines::LineCounter;
use crate::record::tree::{NodeId, Tree, value_at};
use crate::record::{Problem, ReadError};
use crate::rules::excerpt;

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
pub fn parse(
    text: &str,
    start: usize,
    lines: &mut LineCounter,
) -> (Result<Parsed, ReadError>, usize) {
    match parse_within(Extent::WholeTree, text, start, lines) {
        (Err(ReadError { problem: Problem::GameTooLarge, .. }), _) => {
            parse_within(Extent::MainLine, text, start, lines)
        }
        whole => whole,
    }
}

fn parse_within(
    extent: Extent,
    text: &str,
    start: usize,
    lines: &mut LineCounter,
) -> (Result<Parsed, ReadError>, usize) {
    let first_line = lines.at(start);
    let unclosed = || Err(Problem::Unclosed.at(first_line));
    let mut builder = Builder::new(extent, first_line);
    let mut fault = None;
    let mut depth = 1_usize;
    let mut name = String::new();
    // The last place, inside a value too, where another game might begin.
    let mut last_opening = start;
    let mut at = start + 1;
    while let Some(character) = text[at..].chars().next() {
        let mut length = character.len_utf8();
        let mut is_stray = false;
        match character {
            '(' => {
                depth += 1;
                last_opening = at;
                builder.open_variation(lines.at(at));
            }
            ')' if depth == 1 => return (fault.map_or_else(|| builder.finish(), Err), at + 1),
            ')' => {
                depth -= 1;
                builder.close_variation();
            }
            ';' => {
                name.clear();
                builder.start_node(lines.at(at));
            }
            '[' => {
                let Some(value) = value_at(&text[at + 1..]) else { break };
                length = value.len() + 2;
                // Only a game's first node has these, so this game was cut off and another began.
                if matches!(name.as_str(), "FF" | "GM" | "SZ") && last_opening > start {
                    return (unclosed(), last_opening);
                }
                if let Some(inner) =
                    value.rfind("(;").filter(|&inner| is_swallowed_root(&value[inner..]))
                {
                    last_opening = at + 1 + inner;
                }
                is_stray = name.is_empty();
                if !is_stray {
                    builder.add_value(&name, value, lines.at(at));
                }
            }
            _ if character.is_ascii_alphanumeric() => {
                length = text[at..].bytes().take_while(u8::is_ascii_alphanumeric).count();
                name = property_name(&text[at..at + length]);
                is_stray = !text[at + length..].trim_start().starts_with('[') || hides_move(&name);
            }
            _ => is_stray = !character.is_whitespace(),
        }
        if is_stray && fault.is_none() && builder.is_on_main_line() {
            // Only as far as a message shows, since a whole file may be on this line.
            let stray: String = text[at..].chars().take_while(|&c| c != '\n').take(32).collect();
            fault = Some(Problem::Unreadable(excerpt(&stray)).at(lines.at(at)));
        }
        at += length;
    }
    (unclosed(), text.len())
}

/// Whether a value that lost its `]` has run on into the start of the next game.
fn is_swallowed_root(tail: &str) -> bool {
    ["(;FF[", "(;GM[", "(;SZ["].iter().any(|root| tail.starts_with(root)) && !tail.contains(']')
}

/// Old files spell `AB` as `AddBlack`, and typed ones as `ab`. Renju's have `5A`.
fn property_name(word: &str) -> String {
    const LONGEST: usize = 64;
    let has_capitals = word.bytes().any(|byte| byte.is_ascii_uppercase());
    let kept = word.chars().filter(|c| !(has_capitals && c.is_ascii_lowercase()));
    kept.map(|c| c.to_ascii_uppercase()).take(LONGEST).collect()
}

/// To pass over `2W[hh]` as an odd property would lose a move.
fn hides_move(name: &str) -> bool {
    name.len() > 1 && matches!(name.trim_matches(|c: char| c.is_ascii_digit()), "B" | "W")
}

pub fn write(tree: &Tree) -> String {
    const NODES_A_LINE: usize = 12;
    enum Task {
        Variation(NodeId),
        Close,
    }
    let mut text = String::new();
    let mut tasks = vec![Task::Variation(Tree::ROOT)];
    while let Some(task) = tasks.pop() {
        let Task::Variation(start) = task else {
            text.push(')');
            continue;
        };
        tasks.push(Task::Close);
        text.push_str(if start == Tree::ROOT { "(" } else { "\n(" });
        for (place, id) in tree.line_from(start).enumerate() {
            // The root has a line to itself.
            let after_break = if start == Tree::ROOT { 1 } else { 0 };
            if place > 0 && place % NODES_A_LINE == after_break {
                text.push('\n');
            }
            text.extend([";", tree[id].as_sgf()]);
            if let variations @ [_, _, ..] = tree.children(id) {
                tasks.extend(variations.iter().rev().map(|&child| Task::Variation(child)));
                break;
            }
        }
    }
    text + "\n"
}
