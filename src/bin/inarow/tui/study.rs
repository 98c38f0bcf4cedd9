//! The study's actions that take more than one step.

use inarow::Cell;
use inarow::app::sitting::Step;

use super::app::App;

/// The first `ply` moves of the line that the board is on.
fn path(app: &App, ply: usize) -> Vec<Cell> {
    app.scene().study.line.iter().filter_map(|each| each.cell).take(ply).collect()
}

pub fn branch(app: &mut App, ply: usize, cell: Cell) {
    app.step(Step::GoTo([path(app, ply), vec![cell]].concat()));
}

/// Goes round the moves that the tree has in place of the last one, in reading order.
pub fn next_variation(app: &mut App) {
    let study = app.scene().study;
    let last = study.line[study.ply].cell;
    let others = |ply: usize| study.line[ply].branches.iter().map(|branch| branch.cell);
    let beside = study.ply.checked_sub(1).and_then(|ply| {
        let next = others(ply).filter(|&cell| Some(cell) > last).min();
        Some((ply, next.or(others(ply).min())?))
    });
    match beside.or_else(|| Some((study.ply, others(study.ply).next()?))) {
        Some((ply, cell)) => branch(app, ply, cell),
        None => app.refuse(&tr!(app.settings.lang, NoOtherVariation)),
    }
}

pub fn go_to_reviewed(app: &mut App, ply: usize) {
    if let Some(review) = app.scene().study.review {
        app.step(Step::GoTo(review.moves.into_iter().take(ply).collect()));
    }
}

pub fn next_moment(app: &mut App) {
    let study = app.scene().study;
    let moments =
        || study.review.iter().flat_map(|review| &review.moments).map(|moment| moment.ply);
    match moments().find(|&ply| ply > study.ply.min(study.main_plies)).or(moments().next()) {
        Some(ply) => go_to_reviewed(app, ply),
        None => app.refuse(&tr!(app.settings.lang, NoMoments)),
    }
}

pub fn follow(app: &mut App, rank: usize) {
    if let Some(line) = app.scene().study.here.lines.get(rank) {
        app.step(Step::Follow(line.stones.iter().map(|stone| stone.cell).collect()));
    }
}
