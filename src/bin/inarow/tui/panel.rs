//! Beside the board: the players, what is happening, the coach's words and the moves.

use std::time::Duration;

use inarow::Side;
use inarow::app::text::labels::Label;
use inarow::app::text::online;
use inarow::app::voice::Voice;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::Action;
use super::app::{App, Scene};
use super::canvas::{Canvas, DIM, take_row};
use super::stones;

/// Without `is_tall`, there is room only for what is happening.
pub fn draw(canvas: &mut Canvas, mut area: Rect, is_tall: bool, app: &App, scene: &Scene) {
    if is_tall {
        take_row(&mut area);
        for side in Side::BOTH {
            draw_player(canvas, take_row(&mut area), side, scene);
        }
        take_row(&mut area);
    }
    canvas.paragraph(&mut area, &status(app, scene), Style::new().bold());
    for remark in remarks(app, scene) {
        canvas.paragraph(&mut area, remark.trim(), Style::new());
    }
    for footnote in scene.game.footnotes.iter().chain(&scene.study.legends) {
        canvas.paragraph(&mut area, footnote, DIM);
    }
    if is_tall {
        take_row(&mut area);
        draw_moves(canvas, area, app.voice(), scene);
    }
}

fn draw_player(canvas: &mut Canvas, row: Rect, side: Side, scene: &Scene) {
    let player = scene.game.players.get(side);
    let clock =
        player.ms_left.map_or(String::new(), |ms| online::clock(Duration::from_millis(ms)) + "  ");
    let figures = format!("{clock}{}", player.wins);
    let figures_at = row
        .width
        .min(if scene.game.has_stones { 36 } else { 30 })
        .saturating_sub(figures.len() as u16);
    let pointer = if player.has_turn { ">" } else { "" };
    canvas.text(row.x, row.y, pointer, Style::new().bold());
    let mut name = player.name.clone();
    if scene.game.has_sides {
        draw_side(canvas, row.x + 2, row.y, side, scene);
        if scene.game.has_stones && row.width > 30 {
            name = format!("{}  {name}", player.side);
        }
    }
    let name_area = Rect { x: row.x + 4, width: figures_at.saturating_sub(5), ..row };
    canvas.clipped(name_area, &name, Style::new());
    canvas.text(row.x + figures_at, row.y, &figures, Style::new().bold());
}

fn draw_side(canvas: &mut Canvas, x: u16, y: u16, side: Side, scene: &Scene) {
    match scene.game.has_stones {
        true => stones::draw_small(canvas, x, y, side),
        false => _ = canvas.text(x, y, &side.to_string(), canvas.side_style(side)),
    }
}

fn status(app: &App, Scene { game, .. }: &Scene) -> String {
    let lang = app.settings.lang;
    match &app.remote {
        Some(remote) if !remote.is_connected => Label::Disconnected.text(lang).to_owned(),
        Some(remote) if remote.pending.is_some() => Label::Waiting.text(lang).to_owned(),
        _ => format!("{}\n{}", game.headline, game.status).trim_start().to_owned(),
    }
}

fn remarks(app: &App, Scene { game, study, .. }: &Scene) -> Vec<String> {
    let lang = app.settings.lang;
    let percent = app.progress.map_or(String::new(), |share| format!(" {:.0}%", share * 100.0));
    let mut remarks = vec![
        app.notice.clone(),
        game.offer.clone(),
        game.guidance.clone(),
        study.remark.clone() + &percent,
    ];
    if !study.caption.is_empty() {
        let caption = &study.caption;
        remarks.push(tr!(lang, "{caption} Esc returns.", "{caption}Esc 返回。"));
    }
    remarks.extend(study.comments.get(study.ply).cloned());
    let under_cursor = study.notes.iter().find(|note| note.cell == app.cursor);
    remarks.extend(
        under_cursor.map(|note| format!("{} {}", app.voice().cell(note.cell), note.spoken)),
    );
    let foul = study
        .forbidden
        .iter()
        .find(|foul| foul.cell == app.cursor && foul.why != app.notice.trim());
    remarks.extend(foul.map(|foul| foul.why.clone()));
    let is_beginning = game.round == 0 && game.moves.len() < 2 && !game.playable.is_empty();
    if is_beginning && remarks.concat().trim().is_empty() {
        remarks.push(tr!(
            lang,
            "Click a cell, or use the arrow keys and Enter.",
            "点击格子，或用方向键和回车落子。"
        ));
    }
    remarks
}

/// Two moves to a row, scrolled to keep the one that is shown in view.
fn draw_moves(
    canvas: &mut Canvas,
    area: Rect,
    voice: Voice,
    scene @ Scene { game, study, .. }: &Scene,
) {
    let height = usize::from(area.height);
    let first_row =
        (study.ply.div_ceil(2) + 1).min(game.moves.len().div_ceil(2)).saturating_sub(height);
    let is_studying = !study.caption.is_empty() || !study.comments.is_empty();
    for (ply, stone) in game.moves.iter().enumerate().skip(2 * first_row).take(2 * height) {
        let place =
            Rect::new(area.x + 13 * (ply % 2) as u16, area.y + (ply / 2 - first_row) as u16, 12, 1);
        let sign = study.signs.get(ply).copied().unwrap_or("");
        let style = if is_studying && ply + 1 == study.ply {
            Style::new().reversed()
        } else {
            Style::new()
        };
        canvas.text(place.x, place.y, &format!("{:>3}.", ply + 1), DIM);
        draw_side(canvas, place.x + 5, place.y, stone.side, scene);
        canvas.text(place.x + 7, place.y, &format!("{}{sign}", voice.cell(stone.cell)), style);
        canvas.hotspots.push((place, Action::LookAt(ply + 1)));
    }
}
