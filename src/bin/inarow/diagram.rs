//! A board as lines of text.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use inarow::engine::Estimate;
use inarow::solver::{Analysis, Rating, Value};
use inarow::{Cell, Game, Position, Side};

pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn side_style(side: Side) -> Style {
    match side {
        Side::X => AnsiColor::Red.on_default().bold(),
        Side::O => AnsiColor::Blue.on_default().bold(),
    }
}

/// The stones, with the last move in parentheses and the winning cells in brackets.
pub fn board(position: &Position) -> String {
    let empty = if has_rules(position.game()) { "" } else { "." };
    with_free_cells(position, 3, |_| (empty.to_owned(), FAINT))
}

/// The stones, and on each free cell what playing there leads to.
pub fn rated_board(position: &Position, appraisal: &(Analysis, Vec<Estimate>)) -> String {
    with_free_cells(position, if has_rules(position.game()) { 5 } else { 4 }, |cell| {
        match label(appraisal, cell) {
            Some((text, Value::Win)) => (text, AnsiColor::Green.on_default().bold()),
            Some((text, Value::Unknown)) => (text, FAINT.italic()),
            Some((text, _)) => (text, Style::new()),
            None => (String::new(), FAINT),
        }
    })
}

/// `W5`, `L4` or `=`.
pub fn rating_label(rating: Rating) -> String {
    let plies = rating.plies.map_or(String::new(), |plies| plies.to_string());
    match rating.value {
        Value::Win => format!("W{plies}"),
        Value::Loss => format!("L{plies}"),
        Value::Draw => "=".to_owned(),
        Value::Unknown => "?".to_owned(),
    }
}

/// A move's proved rating, or else the engine's estimate from `~0` to `~9`.
pub fn label(
    (analysis, estimates): &(Analysis, Vec<Estimate>),
    cell: Cell,
) -> Option<(String, Value)> {
    let (_, rating) = analysis.moves.iter().find(|(rated, _)| *rated == cell)?;
    let estimate = estimates.iter().find(|estimate| estimate.cell == cell);
    let guess = estimate.map(|estimate| format!("~{}", ((estimate.score + 1.0) * 4.999) as u8));
    Some((guess.unwrap_or_else(|| rating_label(*rating)), rating.value))
}

fn with_free_cells(
    position: &Position,
    width: usize,
    free: impl Fn(Cell) -> (String, Style),
) -> String {
    let winning = position.winning_cells();
    grid(position.game(), width, |cell| match position.stone(cell) {
        None => free(cell),
        Some(side) if winning.contains(&cell) => (format!("[{side}]"), side_style(side)),
        Some(side) if position.moves().last() == Some(&cell) => {
            (format!("({side})"), side_style(side))
        }
        Some(side) => (side.to_string(), side_style(side)),
    })
}

/// Small boards are ruled like a sheet of paper; on large ones that would be too tall.
fn has_rules(game: Game) -> bool {
    game.width().max(game.height()) <= 6
}

/// A labelled grid whose cells are `width` characters wide.
fn grid(game: Game, width: usize, content: impl Fn(Cell) -> (String, Style)) -> String {
    let (margin, bar) = if has_rules(game) { (" ", "|") } else { ("", "") };
    let letters: Vec<_> = ('a'..='z').take(game.width()).map(|c| format!("{c:^width$}")).collect();
    let mut text = format!("  {margin}{}", letters.join(margin).trim_end());
    for cell in game.cells() {
        if cell.column() > 0 {
            let _ = write!(text, "{FAINT}{bar}{FAINT:#}");
        } else {
            if cell.row() > 0 && has_rules(game) {
                let rule = vec!["-".repeat(width); game.width()].join("+");
                let _ = write!(text, "\n   {FAINT}{rule}{FAINT:#}");
            }
            let _ = write!(text, "\n{:>2}{margin}", cell.row() + 1);
        }
        let (label, style) = content(cell);
        let label = format!("{label:^width$}");
        let is_last = cell.column() + 1 == game.width();
        let _ = write!(text, "{style}{}{style:#}", if is_last { label.trim_end() } else { &label });
    }
    text
}

/// A QR code in half blocks, to be shown dark on light.
pub fn qr_code(url: &str) -> Vec<String> {
    let Ok(code) = qrcode::QrCode::with_error_correction_level(url, qrcode::EcLevel::L) else {
        return Vec::new();
    };
    let picture = code.render::<qrcode::render::unicode::Dense1x2>().quiet_zone(false).build();
    let margin = " ".repeat(code.width());
    let rows = std::iter::once(margin.as_str()).chain(picture.lines()).chain([margin.as_str()]);
    rows.map(|row| format!("  {row}  ")).collect()
}
