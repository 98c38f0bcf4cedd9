//! A position as a picture, in SVG.

use crate::app::view::star_points;
use crate::app::voice::Voice;
use crate::{Cell, Position, Side};

/// A cell is 40 units wide, and the margin holds the coordinates.
fn centre(at: usize) -> usize {
    56 + 40 * at
}

fn text(x: usize, y: usize, size: u8, colour: &str, words: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{colour}">{words}</text>"#)
}

fn circle(cell: Cell, radius: u8, looks: &str) -> String {
    format!(
        r#"<circle cx="{}" cy="{}" r="{radius}" {looks}/>"#,
        centre(cell.column()),
        centre(cell.row())
    )
}

pub fn svg(position: &Position, voice: Voice, shows_numbers: bool) -> String {
    let game = position.game();
    let [width, height] = [game.width(), game.height()].map(centre);
    let (ground, ink) =
        if voice.has_stones { ("#e8c27c", "#4a3210") } else { ("#fffdf9", "#8a8070") };
    let mut parts = vec![format!(r#"<rect width="{width}" height="{height}" fill="{ground}"/>"#)];
    // Stones stand on the lines, and marks between them.
    let shift = if voice.has_stones { 0 } else { 20 };
    let lines = |count: usize| (0..count + shift / 20).map(|at| centre(at) - shift);
    let [start, right, bottom] = [centre(0) - shift, width - 40 + shift, height - 40 + shift];
    let down = lines(game.width()).map(|x| format!("M{x} {start}V{bottom}"));
    let grid: String =
        down.chain(lines(game.height()).map(|y| format!("M{start} {y}H{right}"))).collect();
    parts.push(format!(r#"<path d="{grid}" stroke="{ink}" stroke-linecap="square"/>"#));
    parts.extend(
        ('a'..='z')
            .take(game.width())
            .enumerate()
            .map(|(at, letter)| text(centre(at), 20, 15, ink, &letter.to_string())),
    );
    parts.extend(
        (0..game.height())
            .map(|row| text(20, centre(row), 15, ink, &voice.row_number(row).to_string())),
    );
    let stars = star_points(game).into_iter().filter(|_| voice.has_stones);
    parts.extend(stars.map(|cell| circle(cell, 4, &format!(r#"fill="{ink}""#))));

    for cell in game.cells() {
        let Some(side) = position.stone(cell) else { continue };
        let [x, y] = [cell.column(), cell.row()].map(centre);
        parts.push(match (voice.has_stones, side) {
            (true, Side::X) => circle(cell, 18, r##"fill="#17181a""##),
            (true, Side::O) => circle(cell, 18, r##"fill="#fff" stroke="#6b5a3a""##),
            (false, Side::X) => format!(
                r##"<path d="M{} {}l22 22m0-22l-22 22" stroke="#c63d2d" stroke-width="4"/>"##,
                x - 11,
                y - 11
            ),
            (false, Side::O) => {
                circle(cell, 12, r##"fill="none" stroke="#1b66bd" stroke-width="4""##)
            }
        });
        let ply =
            position.moves().iter().position(|&played| played == cell).filter(|_| voice.has_stones);
        match ply.map(|ply| ply + 1) {
            Some(number) if shows_numbers => {
                parts.push(text(x, y, 17, ["#fff", "#111"][side], &number.to_string()))
            }
            Some(number) if number == position.moves().len() => {
                parts.push(circle(cell, 5, r##"fill="#f0432a""##))
            }
            _ => {}
        }
    }
    let frame = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    let font = r#"font-family="sans-serif" text-anchor="middle""#;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {frame} {font}>\n{}\n</svg>\n",
        parts.join("\n")
    )
}
