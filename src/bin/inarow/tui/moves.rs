//! The moves of the line that the board is on, and the variations that leave it.

use inarow::Side;
use inarow::app::voice::Voice;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::Action;
use super::canvas::{Canvas, DIM, take_row, whole_words};
use super::scene::Scene;
use super::stones;

pub fn draw_side(canvas: &mut Canvas, x: u16, y: u16, side: Side, scene: &Scene) {
    match scene.game.has_stones {
        true => stones::draw_small(canvas, x, y, side),
        false => _ = canvas.text(x, y, &side.to_string(), canvas.side_style(side)),
    }
}

/// Two moves to a row, scrolled to keep the one that is shown in view. `+` marks a move that has
/// others beside it, and `"` one with a comment.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    voice: Voice,
    scene @ Scene { study, .. }: &Scene,
) {
    for ply in study.ply.saturating_sub(1)..=study.ply {
        for branch in study.line[ply].branches.iter().take(3) {
            let row = take_row(&mut area);
            canvas.clipped(
                row,
                whole_words(&format!("+ {}. {}", ply + 1, branch.text), row.width),
                DIM,
            );
            canvas.hotspots.push((row, Action::Branch(ply, branch.cell)));
        }
    }
    let height = usize::from(area.height);
    let count = study.line.len() - 1;
    let first_row =
        (study.ply.div_ceil(2) + height.min(2) / 2).min(count.div_ceil(2)).saturating_sub(height);
    for (ply, pair) in study.line.windows(2).enumerate().skip(2 * first_row).take(2 * height) {
        let (Some(cell), Some(side)) = (pair[1].cell, pair[1].side) else { continue };
        let place =
            Rect::new(area.x + 14 * (ply % 2) as u16, area.y + (ply / 2 - first_row) as u16, 13, 1);
        let mut style = if ply < study.main_plies { Style::new() } else { Style::new().italic() };
        if !study.is_present && ply + 1 == study.ply {
            style = style.reversed();
        }
        canvas.text(place.x, place.y, &format!("{:>3}.", ply + 1), DIM);
        draw_side(canvas, place.x + 5, place.y, side, scene);
        let end = canvas.text(
            place.x + 7,
            place.y,
            &format!("{}{}", voice.cell(cell), pair[1].sign),
            style,
        );
        let flags = [(!pair[0].branches.is_empty(), '+'), (!pair[1].comment.is_empty(), '"')];
        canvas.text(
            end,
            place.y,
            &String::from_iter(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1)),
            DIM,
        );
        canvas.hotspots.push((place, Action::LookAt(ply + 1)));
    }
}
