//! Drawing the board at the largest size that fits.

use std::ops::Range;

use inarow::Game;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::action::Action;
use super::app::App;
use super::canvas::{Canvas, DIM};
use super::cell;
use super::scene::Scene;

/// The room for the row numbers.
const GUTTER: u16 = 3;

/// A cell's size, and the width of the lines between cells.
#[derive(Clone, Copy)]
pub struct Scale {
    width: u16,
    height: u16,
    rule: u16,
}

impl Scale {
    const FOR_MARKS: [Scale; 5] = [
        Scale { width: 12, height: 5, rule: 1 },
        Scale { width: 9, height: 3, rule: 1 },
        Scale { width: 7, height: 3, rule: 1 },
        Scale { width: 5, height: 1, rule: 1 },
        Scale { width: 3, height: 1, rule: 0 },
    ];

    /// Their lines run through the cells.
    const FOR_STONES: [Scale; 3] = [
        Scale { width: 6, height: 3, rule: 0 },
        Scale { width: 4, height: 2, rule: 0 },
        Scale { width: 3, height: 1, rule: 0 },
    ];

    /// The smallest scale scrolls if even that does not fit.
    pub fn fitting(game: Game, has_stones: bool, room: Size) -> Scale {
        let fits = |scale: &Scale| {
            scale.size(game).width <= room.width && scale.size(game).height <= room.height
        };
        let all: &[Scale] = if has_stones { &Scale::FOR_STONES } else { &Scale::FOR_MARKS };
        all.iter().copied().find(fits).unwrap_or(all[all.len() - 1])
    }

    pub fn size(self, game: Game) -> Size {
        let span = |cells: usize, each: u16| cells as u16 * (each + self.rule) - self.rule;
        Size::new(GUTTER + span(game.width(), self.width), 1 + span(game.height(), self.height))
    }
}

/// The columns or rows in view, moved as little as will show the cursor.
fn in_view(first: &mut usize, cursor: usize, total: usize, room: usize) -> Range<usize> {
    let count = room.clamp(1, total);
    *first = (*first).clamp((cursor + 1).saturating_sub(count), cursor).min(total - count);
    *first..*first + count
}

/// Returns whether part of the board is out of view.
pub fn draw(canvas: &mut Canvas, area: Rect, scale: Scale, app: &mut App, scene: &Scene) -> bool {
    let position = &scene.position;
    let game = position.game();
    let step_x = scale.width + scale.rule;
    let step_y = scale.height + scale.rule;
    let room = |length: u16, step: u16| usize::from((length + scale.rule) / step);
    let columns = in_view(
        &mut app.scroll.0,
        app.cursor.column(),
        game.width(),
        room(area.width.saturating_sub(GUTTER), step_x),
    );
    let rows = in_view(
        &mut app.scroll.1,
        app.cursor.row(),
        game.height(),
        room(area.height.saturating_sub(1), step_y),
    );
    let [across, down, cross] = if canvas.ascii { ["-", "|", "+"] } else { ["─", "│", "┼"] };

    for cell in
        game.cells().filter(|cell| columns.contains(&cell.column()) && rows.contains(&cell.row()))
    {
        let (right, below) =
            ((cell.column() - columns.start) as u16, (cell.row() - rows.start) as u16);
        let place = Rect::new(
            area.x + GUTTER + right * step_x,
            area.y + 1 + below * step_y,
            scale.width,
            scale.height,
        );
        let label_style = |is_current: bool| if is_current { Style::new().bold() } else { DIM };
        if below == 0 {
            let style = label_style(cell.column() == app.cursor.column());
            canvas.text(place.x + (scale.width - 1) / 2, area.y, &cell.to_string()[..1], style);
        }
        if right == 0 {
            let style = label_style(cell.row() == app.cursor.row());
            canvas.text(
                area.x,
                place.y + scale.height / 2,
                &format!("{:>2}", app.voice().row_number(cell.row())),
                style,
            );
        }
        if scale.rule > 0 {
            if right > 0 {
                place.rows().for_each(|row| _ = canvas.text(place.x - 1, row.y, down, DIM));
            }
            if below > 0 {
                let joint = if right > 0 { cross } else { " " };
                canvas.text(
                    place.x - 1,
                    place.y - 1,
                    &(joint.to_owned() + &across.repeat(scale.width.into())),
                    DIM,
                );
            }
        }
        cell::draw(canvas, place, cell, app, scene);
        canvas.hotspots.push((place, Action::Play(cell)));
    }
    columns.len() < game.width() || rows.len() < game.height()
}
