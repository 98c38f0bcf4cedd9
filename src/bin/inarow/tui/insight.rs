//! The best lines, the bar for who stands better, and the review's graph.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::Action;
use super::canvas::{Canvas, DIM, take_row, whole_words};
use super::scene::Scene;
use crate::columns;

pub fn draw_analysis(canvas: &mut Canvas, area: &mut Rect, Scene { study, .. }: &Scene) {
    if !study.shows_analysis || study.here.to_move.is_none() {
        return;
    }
    let row = take_row(area);
    if let Some(balance) = &study.here.balance {
        let length =
            usize::from(row.width).saturating_sub(columns::width(&balance.text) + 1).min(16);
        let filled = (balance.share * length as f32).round() as usize;
        let [x, o] = if canvas.ascii { ["#", "-"] } else { ["█", "░"] };
        canvas.clipped(
            row,
            &format!("{}{} {}", x.repeat(filled), o.repeat(length - filled), balance.text),
            Style::new(),
        );
    }
    canvas.clipped(take_row(area), &study.here.heading, DIM);
    for rank in 0..study.line_count {
        let row = take_row(area);
        let Some(line) = study.here.lines.get(rank) else { continue };
        let style =
            if line.label.starts_with('~') { Style::new().italic() } else { Style::new().bold() };
        let moves_at = canvas.clipped(row, &format!("{} {:<5}", rank + 1, line.label), style);
        canvas.clipped(
            Rect { x: moves_at, width: row.right().saturating_sub(moves_at), ..row },
            whole_words(&line.text, row.right().saturating_sub(moves_at)),
            Style::new(),
        );
        canvas.hotspots.push((row, Action::Follow(rank)));
    }
}

/// Two rows of bars, which rise with the first player's chances.
pub fn draw_review(canvas: &mut Canvas, area: &mut Rect, Scene { study, .. }: &Scene) {
    let Some(review) = &study.review else { return };
    let blocks: Vec<char> = if canvas.ascii { " ...::::#" } else { " ▁▂▃▄▅▆▇█" }.chars().collect();
    let rows = [take_row(area), take_row(area)];
    let count = review.graph.len();
    let width = usize::from(rows[1].width).min(4 * count);
    for column in 0..width {
        let plies =
            column * count / width..((column + 1) * count / width).max(column * count / width + 1);
        let moment = review.moments.iter().map(|moment| moment.ply).find(|ply| plies.contains(ply));
        let ply = moment.unwrap_or(plies.start);
        let height = review.graph[ply]
            .as_ref()
            .map_or(0, |balance| (balance.share * 15.0).round() as usize + 1);
        let style = match moment {
            _ if plies.contains(&study.ply) && study.ply <= study.main_plies => canvas.good(),
            Some(_) => canvas.bad(),
            None => DIM,
        };
        for (row, filled) in rows.iter().zip([height.saturating_sub(8), height.min(8)]) {
            let spot = Rect::new(row.x + column as u16, row.y, 1, 1);
            canvas.clipped(spot, &blocks[filled].to_string(), style);
            canvas.hotspots.push((spot, Action::Reviewed(ply)));
        }
    }
    canvas.paragraph(area, &review.summary, Style::new());
    if review.moments.len() > 1 {
        let mut row = take_row(area);
        for moment in &review.moments {
            if moment.text.len() > row.width.into() {
                row = take_row(area);
            }
            let end = canvas.clipped(row, &moment.text, canvas.bad());
            canvas
                .hotspots
                .push((Rect { width: end - row.x, ..row }, Action::Reviewed(moment.ply)));
            row = Rect { x: end + 1, width: row.right().saturating_sub(end + 1), ..row };
        }
    }
}
