//! Beside the board: the players, what is happening, the coach's words and the moves.

use std::time::Instant;

use inarow::Side;
use inarow::solver::Value;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::actions::Action;
use super::app::App;
use super::screen::{Canvas, DIM, take_row};
use crate::text::{self, game as words, online};

/// Without `is_tall`, there is room only for what is happening.
pub fn draw(canvas: &mut Canvas, mut area: Rect, is_tall: bool, app: &App) {
    if is_tall {
        take_row(&mut area);
        for side in Side::BOTH {
            draw_player(canvas, take_row(&mut area), side, app);
        }
        let draws = app.session.score().draws;
        let drawn = tr!(app.settings.lang, "    drawn {draws}", "    和 {draws} 局");
        canvas.paragraph(&mut area, if draws > 0 { &drawn } else { "" }, DIM);
        take_row(&mut area);
    }
    canvas.paragraph(&mut area, &status(app), Style::new().bold());
    for remark in remarks(app) {
        canvas.paragraph(&mut area, remark.trim(), Style::new());
    }
    if is_tall {
        take_row(&mut area);
        draw_moves(canvas, area, app);
    }
}

fn draw_player(canvas: &mut Canvas, row: Rect, side: Side, app: &App) {
    let (lang, session) = (app.settings.lang, &app.session);
    let name = match &app.remote {
        Some(remote) => crate::text::occupant(lang, remote, session, side),
        None => words::player(lang, session.player(side)),
    };
    let clock = session
        .clock()
        .map_or(String::new(), |clock| online::clock(clock.left(side, Instant::now())) + "  ");
    let figures = format!("{clock}{}", session.score().wins[side as usize]);
    let width = row.width.min(30);
    canvas.text(
        row.x,
        row.y,
        if session.to_move() == Some(side) { ">" } else { "" },
        Style::new().bold(),
    );
    canvas.text(row.x + 2, row.y, &side.to_string(), canvas.side_style(side));
    canvas.clipped(
        Rect { x: row.x + 4, width: width.saturating_sub(5 + figures.len() as u16), ..row },
        &name,
        Style::new(),
    );
    canvas.text(
        row.x + width.saturating_sub(figures.len() as u16),
        row.y,
        &figures,
        Style::new().bold(),
    );
}

fn status(app: &App) -> String {
    let (lang, session) = (app.settings.lang, &app.session);
    let (shown, all, step) = (app.shown_ply(), session.ply(), app.line_shown);
    match (&app.remote, session.computer_to_move()) {
        (Some(remote), _) if !remote.is_connected => online::disconnected(lang),
        _ if step > 0 => tr!(lang, "Punishing line, move {step}.", "惩罚变化，第 {step} 手。"),
        _ if app.looking_at.is_some() => tr!(
            lang,
            "Move {shown} of {all}. Esc returns.",
            "第 {shown} 手，共 {all} 手。Esc 返回。"
        ),
        (Some(remote), _) if remote.is_my_turn(session) => tr!(lang, "Your move.", "轮到你了。"),
        (_, Some((side, _))) => tr!(lang, "{side} is thinking...", "{side} 正在思考……"),
        _ => words::standing(lang, session),
    }
}

fn remarks(app: &App) -> Vec<String> {
    let (lang, session) = (app.settings.lang, &app.session);
    let mut remarks = vec![app.notice.clone()];
    remarks.extend(session.offer().map(|offer| online::offer(lang, offer)));
    remarks.extend(app.hint.as_ref().map(|hint| text::coach::hint(lang, hint)));
    remarks.extend(app.comment().map(|comment| text::coach::comment(lang, comment)));
    if let Some((analysis, estimates)) =
        app.appraisal.as_ref().filter(|(analysis, _)| !analysis.moves.is_empty())
    {
        let cell = app.cursor;
        let proved = analysis
            .moves
            .iter()
            .find(|&&(rated, rating)| rated == cell && rating.value != Value::Unknown);
        remarks
            .extend(proved.map(|&(_, rating)| format!("{cell} {}", words::rating(lang, rating))));
        remarks.extend(estimates.iter().find(|estimate| estimate.cell == cell).map(|estimate| {
            let score = text::coach::score(estimate.score);
            tr!(lang, "{cell} scores {score} (estimate)", "{cell} 得分 {score}（估计）")
        }));
        remarks.push(match estimates.is_empty() {
            true => tr!(
                lang,
                "Proved: W wins and L loses in so many moves, = draws.",
                "已证明：W 几手胜，L 几手负，= 和棋。"
            ),
            false => tr!(
                lang,
                "W, L and = are proved. ~0 (bad) to ~9 (good) are estimates.",
                "W、L、= 已证明；~0（差）到 ~9（好）是估计。"
            ),
        });
    }
    if remarks.concat().trim().is_empty()
        && session.ply() < 2
        && session.human_to_move().is_some()
        && app.remote.is_none()
    {
        remarks.push(tr!(
            lang,
            "Click a cell, or use the arrow keys and Enter.",
            "点击格子，或用方向键和回车落子。"
        ));
    }
    remarks
}

/// Two moves to a row, scrolled to keep the one that is shown in view.
fn draw_moves(canvas: &mut Canvas, area: Rect, app: &App) {
    let (moves, height) = (app.session.position().moves(), usize::from(area.height));
    let first_row =
        (app.shown_ply().div_ceil(2) + 1).min(moves.len().div_ceil(2)).saturating_sub(height);
    for (ply, cell) in moves.iter().enumerate().skip(2 * first_row).take(2 * height) {
        let place =
            Rect::new(area.x + 13 * (ply % 2) as u16, area.y + (ply / 2 - first_row) as u16, 12, 1);
        let comment = app.review.as_ref().and_then(|review| review.comments.get(ply));
        let sign = comment.map_or("", |comment| text::coach::verdict(app.settings.lang, comment).1);
        let side = app.session.mover_of(ply);
        let is_shown =
            ply + 1 == app.shown_ply() && (app.looking_at.is_some() || app.review.is_some());
        canvas.text(place.x, place.y, &format!("{:>3}.", ply + 1), DIM);
        canvas.text(place.x + 5, place.y, &side.to_string(), canvas.side_style(side));
        canvas.text(
            place.x + 7,
            place.y,
            &format!("{cell}{sign}"),
            if is_shown { Style::new().reversed() } else { Style::new() },
        );
        canvas.hotspots.push((place, Action::LookAt(ply + 1)));
    }
}
