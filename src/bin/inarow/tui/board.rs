//! Drawing the board at the largest size that fits.

use std::ops::Range;

use inarow::app::study::NoteKind;
use inarow::{Cell, Game};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::action::Action;
use super::app::{App, LINE_TIME, MARK_TIME, Scene};
use super::canvas::{Canvas, DIM};
use super::marks;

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
    const ALL: [Scale; 5] = [
        Scale { width: 12, height: 5, rule: 1 },
        Scale { width: 9, height: 3, rule: 1 },
        Scale { width: 7, height: 3, rule: 1 },
        Scale { width: 5, height: 1, rule: 1 },
        Scale { width: 3, height: 1, rule: 0 },
    ];

    /// The smallest scale scrolls if even that does not fit.
    pub fn fitting(game: Game, room: Size) -> Scale {
        let fits = |scale: &Scale| {
            scale.size(game).width <= room.width && scale.size(game).height <= room.height
        };
        Scale::ALL.into_iter().find(fits).unwrap_or(Scale::ALL[4])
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
    let winning = position.winning_cells();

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
                &format!("{:>2}", cell.row() + 1),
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
        draw_cell(canvas, place, cell, &winning, app, scene);
        canvas.hotspots.push((place, Action::Play(cell)));
    }
    columns.len() < game.width() || rows.len() < game.height()
}

fn draw_cell(
    canvas: &mut Canvas,
    place: Rect,
    cell: Cell,
    winning: &[Cell],
    app: &App,
    Scene { game, study, position }: &Scene,
) {
    let age = app.marked_at.map_or(MARK_TIME + LINE_TIME, |start| start.elapsed());
    let is_last = position.moves().last() == Some(&cell);
    // The winning cells light up one after another.
    let lit = age.saturating_sub(MARK_TIME).div_duration_f32(LINE_TIME) * winning.len() as f32;
    let is_lit = winning.iter().position(|&each| each == cell).is_some_and(|at| (at as f32) < lit);
    let note = study.notes.iter().find(|note| note.cell == cell);
    let label = note.map(|note| (note.label.clone(), note.kind));
    let is_advised = study.advised == Some(cell);

    let (rows, style) = match (position.stone(cell), label) {
        (Some(side), _) => {
            let share = if is_last { age.div_duration_f32(MARK_TIME) } else { 1.0 };
            (marks::rows(side, place.height, canvas.ascii, share), canvas.side_style(side))
        }
        (None, Some((label, NoteKind::Win))) => (vec![label], canvas.good().bold()),
        (None, Some((label, NoteKind::Draw | NoteKind::Loss))) => (vec![label], Style::new()),
        (None, Some((label, _))) => (vec![label], DIM.italic()),
        (None, None) if is_advised => (vec!["*".to_owned()], canvas.good().bold()),
        (None, None) if place.width == 3 => {
            (vec![if canvas.ascii { "." } else { "·" }.to_owned()], DIM)
        }
        (None, None) => (Vec::new(), DIM),
    };
    let top = place.y + (place.height - rows.len() as u16) / 2;
    for (row, y) in rows.iter().zip(top..) {
        canvas.text(
            place.x + place.width.saturating_sub(row.chars().count() as u16).div_ceil(2),
            y,
            row,
            style,
        );
    }

    let middle = place.y + place.height / 2;
    let brackets = if is_lit { Some(["[", "]"]) } else { is_last.then_some(["(", ")"]) };
    if let Some([left, right]) = brackets {
        let inset = u16::from(place.width == 5);
        canvas.text(place.x + inset, middle, left, style);
        canvas.text(place.right() - 1 - inset, middle, right, style);
    }
    if is_lit && game.is_shape_lost {
        canvas.buffer.set_style(place.intersection(canvas.buffer.area), canvas.bad().crossed_out());
    } else if is_lit {
        canvas.buffer.set_style(place.intersection(canvas.buffer.area), style.reversed());
    }
    if cell == app.cursor && position.to_move().is_some() && study.comments.is_empty() {
        draw_cursor(canvas, place);
    }
}

fn draw_cursor(canvas: &mut Canvas, place: Rect) {
    if place.height == 1 {
        return canvas
            .buffer
            .set_style(place.intersection(canvas.buffer.area), Style::new().reversed().not_dim());
    }
    let corners = if canvas.ascii { ["+"; 4] } else { ["┏", "┓", "┗", "┛"] };
    for (at, corner) in corners.into_iter().enumerate() {
        let (x, y) = ([place.x, place.right() - 1][at % 2], [place.y, place.bottom() - 1][at / 2]);
        canvas.text(x, y, corner, Style::new().bold());
    }
}
