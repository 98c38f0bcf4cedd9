//! One point of a board with stones: its share of the grid, and what stands on it.

use inarow::{Cell, Side};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::canvas::Canvas;

/// Places in the 256-colour palette.
const WOOD: u8 = 179;
const LINE: u8 = 94;
const STONES: [u8; 2] = [16, 231];
const SIGNAL: u8 = 160;

/// What sets a point off from the wood.
#[derive(Clone, Copy)]
pub enum Tint {
    Cursor = 73,
    Won = 114,
    Foul = 210,
    Marked = 228,
}

fn paint(canvas: &Canvas, ink: u8, ground: u8) -> Style {
    match canvas.has_colour {
        true => Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(ground)),
        false => Style::new(),
    }
}

fn middle(place: Rect) -> (u16, u16) {
    (place.x + (place.width - 1) / 2, place.y + place.height / 2)
}

/// The lines through `cell` of a board whose last cell is `corner`.
pub fn draw_grid(canvas: &mut Canvas, place: Rect, cell: Cell, corner: Cell, is_star: bool) {
    let (middle_x, middle_y) = middle(place);
    let third = |at: usize, last: usize| usize::from(at > 0) + usize::from(at == last);
    let across = third(cell.column(), corner.column());
    let down = third(cell.row(), corner.row());
    let style = if canvas.has_colour { paint(canvas, LINE, WOOD) } else { Style::new().dim() };
    for spot in place.positions() {
        let is_beyond =
            |at: u16, middle: u16, third| third == 0 && at < middle || third == 2 && at > middle;
        let is_outside = is_beyond(spot.x, middle_x, across) || is_beyond(spot.y, middle_y, down);
        let [fancy, plain] = match (spot.x == middle_x, spot.y == middle_y) {
            _ if is_outside => [" "; 2],
            (true, true) if is_star => ["╋", "+"],
            (true, true) => {
                [[["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][down][across], "."]
            }
            (true, false) => ["│", " "],
            (false, true) => ["─", " "],
            (false, false) => [" "; 2],
        };
        canvas.text(spot.x, spot.y, if canvas.ascii { plain } else { fancy }, style);
    }
}

/// A stone in one character, on a scrap of wood so that it shows on any background.
pub fn draw_small(canvas: &mut Canvas, x: u16, y: u16, side: Side) {
    let glyphs = match (canvas.ascii, canvas.has_colour) {
        (true, _) => ["X", "O"],
        (false, true) => ["●", "●"],
        (false, false) => ["●", "○"],
    };
    canvas.text(x, y, glyphs[side], paint(canvas, STONES[side], WOOD).bold().not_dim());
}

pub fn draw_stone(
    canvas: &mut Canvas,
    place: Rect,
    side: Side,
    number: Option<usize>,
    brackets: Option<[&str; 2]>,
) {
    let (x, y) = middle(place);
    let is_large = place.height >= 3 && canvas.has_colour && !canvas.ascii;
    let face = paint(canvas, STONES[!side], STONES[side]);
    if is_large {
        canvas.text(x - 2, y - 1, "▂▅▆▅▂", paint(canvas, STONES[side], WOOD));
        canvas.text(x - 2, y, "     ", face);
        // Blocks grow only from below, so the lower rim is wood drawn over stone.
        canvas.text(x - 2, y + 1, "▆▃▂▃▆", paint(canvas, WOOD, STONES[side]));
    }
    let face = if brackets.is_some() && !is_large { face.underlined().bold() } else { face };
    match number {
        Some(number) if canvas.has_colour || side == Side::O => {
            canvas.text(x - 1, y, &format!("{number:^3}"), face.not_dim());
        }
        Some(number) => {
            _ = canvas.text(x - 1, y, &format!("{number:^3}"), face.not_dim().reversed())
        }
        None if is_large => {}
        None => draw_small(canvas, x, y, side),
    }
    if let Some([left, right]) = brackets.filter(|_| is_large || number.is_none()) {
        let (reach, ground) = if is_large { (2, STONES[side]) } else { (1, WOOD) };
        let style = paint(canvas, SIGNAL, ground).bold().not_dim();
        canvas.text(x - reach, y, left, style);
        canvas.text(x + reach, y, right, style);
    }
}

/// Writes on an empty point. `ink` keeps its weight and slant, and gets a colour that suits wood.
pub fn draw_label(canvas: &mut Canvas, place: Rect, label: &str, ink: Style, is_warning: bool) {
    let (x, y) = middle(place);
    let colours = paint(canvas, if is_warning { SIGNAL } else { STONES[Side::X] }, WOOD);
    let left = x - (label.chars().count() as u16 / 2).min(1);
    canvas.text(left, y, label, ink.patch(colours).not_dim());
}

/// Recolours the wood of a point, and leaves its stone as it is.
pub fn tint(canvas: &mut Canvas, place: Rect, tint: Tint) {
    let (x, y) = middle(place);
    let around =
        if place.height >= 3 { Rect { width: 5, ..place } } else { Rect::new(x - 1, y, 3, 1) };
    for spot in around.intersection(canvas.buffer.area).positions() {
        let character = &mut canvas.buffer[spot];
        if !canvas.has_colour {
            character.set_style(Style::new().reversed().not_dim());
        } else if character.bg == Color::Indexed(WOOD)
            || matches!(tint, Tint::Cursor) && place.height < 3
        {
            character.set_bg(Color::Indexed(tint as u8));
        } else if character.fg == Color::Indexed(WOOD) {
            character.set_fg(Color::Indexed(tint as u8));
        }
    }
}
