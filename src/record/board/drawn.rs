//! A board drawn in text, a row on each line. Its cells stand between bars, commas or tabs, or are
//! a character each. Labels, rules between the rows and a few lines of words around it are passed over.

use super::{Diagram, marked_cell, numbered_cell};
use crate::{Game, Side, normalize};

/// A title above and a sentence below are usual. More is a text that happens to hold a table.
const MAX_OTHER_LINES: usize = 4;

type Row = Vec<Option<Side>>;

pub fn parse(text: &str, game: Option<Game>) -> Option<Diagram> {
    let has_bars = text.contains(['|', '│', '┃', '║', '｜']);
    let lines: Vec<String> = text.lines().map(|line| plain(line, has_bars)).collect();
    let lines = lines.iter().map(String::as_str);
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty() && !is_alphabet(line)).collect();
    let is_part = |line: &&str| is_rule(line) || line.split(['|', ' ']).all(could_be_cells);
    let first = lines.iter().position(is_part)?;
    let drawing = &lines[first..][..lines[first..].iter().copied().take_while(is_part).count()];
    let is_alone = !lines[first + drawing.len()..].iter().any(is_part);
    if !is_alone
        || lines.iter().any(|line| starts_with_move(line))
        || lines.len() - drawing.len() > MAX_OTHER_LINES
    {
        return None;
    }
    let rows = match in_numbers(drawing) {
        Some(rows) => rows,
        // Digits alone are moves.
        None if !has_bars && !drawing.concat().contains(|c| marked_cell(c).is_some()) => {
            return None;
        }
        None if drawing.iter().any(|line| line.contains('|')) => between_bars(drawing, game)?,
        None => in_characters(drawing)?,
    };
    if rows.len() < 2 || !has_bars && is_list_of_boards(drawing, game.unwrap_or_default()) {
        return None;
    }
    let is_marked = |side: &Side| {
        let marks = [["(x)", "[x]"], ["(o)", "[o]"]][*side];
        drawing.iter().any(|line| marks.iter().any(|mark| line.contains(mark)))
    };
    Some(Diagram { rows, last_mover: Side::BOTH.into_iter().find(is_marked) })
}

/// Whether lines hold a whole board each, perhaps with a class after it.
fn is_list_of_boards(lines: &[&str], game: Game) -> bool {
    let is_whole = |line: &&str| {
        let cells = line.chars().filter(|c| !"| ".contains(*c)).count();
        let is_labelled = line.starts_with(|c| matches!(c, '1'..='9'));
        let has_class = cells == game.cell_count() + 1 && line.contains('|');
        !is_labelled && (cells == game.cell_count() || has_class)
    };
    lines.iter().all(is_whole) || lines.iter().filter(|line| !is_rule(line)).any(is_whole)
}

/// A line with `|` for whatever parts its cells.
fn plain(line: &str, has_bars: bool) -> String {
    let bars: &[char] = if has_bars { &['│', '┃', '║'] } else { &[',', ';', '\t'] };
    normalize(&line.replace(bars, "|")).replace(['"', '\'', '\u{fe0f}'], "")
}

fn starts_with_move(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_ascii_digit() || ".) ".contains(c));
    matches!(line.as_bytes(), [b'a'..=b'z', b'1'..=b'9', ..])
}

/// The labels of the columns.
fn is_alphabet(line: &str) -> bool {
    let letters = line.replace([' ', '|'], "");
    letters.starts_with("ab")
        && letters.bytes().is_sorted_by(|a, b| a < b && b.is_ascii_lowercase())
}

/// Such as `---+---+---`, but not `-|-|-`, which is a row.
fn is_rule(line: &str) -> bool {
    let is_stroke = |c| "-=+:| ".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    let is_long = line.contains("--") || line.contains(['=', '─', '━', '═']);
    line.chars().all(is_stroke) && (is_long || line.contains("-+-"))
}

fn could_be_cells(word: &str) -> bool {
    let marks = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_mark = |c| marked_cell(c).is_some() || "()[]0─".contains(c);
    // One letter may be the label of a row.
    numbered_cell(word).is_some() || marks.chars().all(is_mark) || word.len() == 1
}

fn in_numbers(drawing: &[&str]) -> Option<Vec<Row>> {
    let row = |line: &&str| {
        line.split(['|', ' ']).filter(|word| !word.is_empty()).map(numbered_cell).collect()
    };
    let rows: Vec<Row> =
        drawing.iter().filter(|line| !is_rule(line)).map(row).collect::<Option<_>>()?;
    // An empty grid with labels has one number a row at most.
    rows.iter().all(|row| row.len() > 1).then_some(rows)
}

fn is_number(word: &str) -> bool {
    word.parse::<u16>().is_ok()
}

fn between_bars(drawing: &[&str], game: Option<Game>) -> Option<Vec<Row>> {
    // A zero is typed for an O, unless there are real ones or the cells are numbered.
    let is_zero_o = !drawing.concat().contains(|c| matches!(c, 'o' | '1'..='9'));
    let cell = |field: &str| {
        // A label may stand in the first cell, and tutorials number the cells that are free.
        let word = field.split([' ', '_', '(', ')', '[', ']']).rfind(|word| !word.is_empty());
        match word.map(|word| (word, word.parse::<char>())) {
            None => Some(None),
            Some(("0", _)) if is_zero_o => Some(Some(Side::O)),
            Some((word, _)) if is_number(word) => Some(None),
            Some((_, Ok(mark))) => {
                marked_cell(mark).or(('a'..='f').contains(&mark).then_some(None))
            }
            Some(_) => None,
        }
    };
    let rows_of = |lines: &[&str]| -> Option<Vec<Row>> {
        let barred = lines.iter().filter(|line| line.contains('|'));
        barred.map(|line| line.split('|').map(cell).collect()).collect()
    };
    let bands = drawing.split(|line| is_rule(line)).map(rows_of).collect::<Option<Vec<_>>>()?;
    let bands: Vec<_> = bands.into_iter().filter(|band| !band.is_empty()).collect();
    let is_table = bands.len() == 2 && drawing.iter().all(|line| line.starts_with('|'));
    let mut rows: Vec<Row> = match bands.len() > 2 {
        // Between two rules, lines without stones only make the row taller.
        true => bands.into_iter().map(only_row).collect::<Option<_>>()?,
        false => bands.concat(),
    };
    // A table in Markdown must have a heading, if only an empty one.
    let height = game.map_or(rows.first()?.len().saturating_sub(2), Game::height);
    if is_table && rows.len() == height + 1 && rows[0].iter().all(Option::is_none) {
        rows.remove(0);
    }
    let width = game.map_or(rows.len(), Game::width);
    trim_margins(&mut rows, width);
    Some(rows)
}

fn only_row(mut band: Vec<Row>) -> Option<Row> {
    band.sort_by_key(|row| row.iter().any(Option::is_some));
    let row = band.pop()?;
    band.iter().flatten().all(Option::is_none).then_some(row)
}

/// What stands outside a frame, or in a column of labels, looks like an empty cell.
fn trim_margins(rows: &mut [Row], width: usize) {
    let are_wide = |rows: &[Row]| rows.iter().all(|row| row.len() > width);
    let has_frame = rows.iter().all(|row| row.len() > width + 1 && row.last() == Some(&None));
    if has_frame {
        rows.iter_mut().for_each(|row| _ = row.pop());
    }
    // Twice, for a column of labels inside a frame.
    for _ in 0..1 + usize::from(has_frame) {
        if are_wide(rows) && rows.iter().all(|row| row[0].is_none()) {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
    }
}

fn in_characters(drawing: &[&str]) -> Option<Vec<Row>> {
    let is_numbering = |line: &&str| line.split_whitespace().all(is_number) && line.contains('1');
    let lines: Vec<&str> = drawing.iter().copied().filter(|line| !is_numbering(line)).collect();
    // Without labels, a zero is typed for an O.
    let has_labels = lines.iter().any(|line| line.contains(|c| matches!(c, '1'..='9')));
    let row = |line: &&str| {
        let cells = line.trim_matches(|c: char| has_labels && c.is_ascii_digit());
        let marks = cells.chars().filter(|&c| !" ()[]─=".contains(c));
        marks.map(|c| marked_cell(if c == '0' { 'o' } else { c })).collect()
    };
    let rows: Vec<Row> = lines.iter().map(row).collect::<Option<_>>()?;
    // Dashes are a row if there are as many as a row has cells, and otherwise a border.
    let width = lines.iter().zip(&rows).find(|(line, _)| !is_rule(line)).map(|(_, row)| row.len());
    let is_border =
        |line, row: &Row| is_rule(line) && width.is_some_and(|width| row.len() != width);
    Some(
        lines
            .iter()
            .zip(rows)
            .filter(|(line, row)| !is_border(line, row))
            .map(|(_, row)| row)
            .collect(),
    )
}
