//! Which cells each win detector reads, noted as the detector itself runs.

use std::cell::RefCell;

use serde::Deserialize;

use super::frames::{Frame, Lesson};
use crate::app::voice::Voice;
use crate::app::wire::stones;
use crate::detect::fast::Table;
use crate::detect::general::{self, Stones};
use crate::detect::masks::Masks;
use crate::detect::{incremental, scan};
use crate::{Cell, Goal, Position, Side};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Detector {
    Scan,
    General,
    Incremental,
    Masks,
    Fast,
    Batch,
}

/// The cells that are read at once, step by step, and the answer. `None` if it does not apply.
fn run(position: &Position, detector: Detector, side: Side) -> Option<(Vec<Vec<Cell>>, bool)> {
    let game = position.game();
    let steps = RefCell::new(Vec::new());
    let holds = |cell: Cell| {
        steps.borrow_mut().push(vec![cell]);
        position.stone(cell) == Some(side)
    };
    let watched =
        Stones { game, holds: |index| holds(Cell::at(index % game.width(), index / game.width())) };
    let owned = || game.cells().filter(|&cell| position.stone(cell) == Some(side));
    let bits = || owned().fold(0, |bits: u64, cell| bits | 1 << game.index(cell));
    let last = position.moves().last().copied();
    let has_won = match detector {
        Detector::Scan if game.with_misere(false) != crate::Game::TIC_TAC_TOE => return None,
        Detector::Scan => scan::fills_a_line(|row, column| holds(Cell::at(column, row))),
        Detector::General => general::anywhere(&watched),
        Detector::Incremental => incremental::through(&watched, last?),
        Detector::Masks => {
            let has_won = Masks::new(game)?.has_won(bits());
            steps.replace(
                game.shapes()
                    .map(|shape| shape.cells().chain(shape.spoilers()).collect())
                    .collect(),
            );
            has_won
        }
        Detector::Fast if !Table::serves(game) => {
            let last = last?;
            let is_read = |cell: &Cell| match (
                cell.column().abs_diff(last.column()),
                cell.row().abs_diff(last.row()),
            ) {
                (_, down) if game.goal() == Goal::Square => down <= 1,
                (right, down) => right == 0 || down == 0 || right == down,
            };
            steps.replace(vec![game.cells().filter(is_read).collect()]);
            !position.winning_cells().is_empty()
        }
        Detector::Fast | Detector::Batch => {
            let has_won = Table::of(game)?.has_won(bits() as u16);
            steps.replace(vec![game.cells().collect()]);
            has_won
        }
    };
    Some((steps.take(), has_won))
}

fn about(detector: Detector, voice: Voice) -> String {
    match detector {
        Detector::Scan => tr!(voice, AboutScan),
        Detector::General => tr!(voice, AboutGeneral),
        Detector::Incremental => tr!(voice, AboutIncremental),
        Detector::Masks => tr!(voice, AboutMasks),
        Detector::Fast => tr!(voice, AboutFast),
        Detector::Batch => tr!(voice, AboutBatch),
    }
}

pub fn lesson(position: &Position, detector: Detector, from: usize, voice: Voice) -> Lesson {
    let mut lesson =
        Lesson::new(about(detector, voice), stones(position, position.game().cells()), from);
    let mover = !position.next_side();
    let Some((steps, has_won)) = run(position, detector, mover) else {
        let text = tr!(voice, DetectorUnsuited);
        let text = text + "\n" + &std::mem::take(&mut lesson.about);
        lesson.step(|| Frame { text, ..Frame::default() });
        return lesson;
    };
    let side = voice.side(mover);
    let game = position.game();
    let mut reads = vec![0_u32; game.cell_count()];
    let frame = |text, marked: &[Cell], reads: &[u32], done: usize| {
        let read = game.cells().zip(reads).filter(|&(_, &times)| times > 0);
        let notes: Vec<_> = read.map(|(cell, times)| (cell, times.to_string())).collect();
        Frame {
            text,
            marked: marked.to_vec(),
            counts: vec![done as u64, notes.len() as u64],
            notes,
            ..Frame::default()
        }
    };
    let question = tr!(voice, DetectorQuestion, side);
    lesson.step(|| frame(question, &[], &reads, 0));
    for (at, cells) in steps.iter().enumerate() {
        cells.iter().for_each(|&cell| reads[game.index(cell)] += 1);
        lesson.step(|| frame(reading(position, cells, voice), cells, &reads, at + 1));
    }
    let answer = match has_won {
        true => tr!(voice, DetectorYes, side),
        false => tr!(voice, DetectorNo, side),
    };
    lesson.step(|| frame(answer, &position.winning_cells(), &reads, steps.len()));
    let cells = reads.iter().filter(|&&times| times > 0).count();
    lesson.totals =
        vec![(tr!(voice, CountReads), steps.len() as u64), (tr!(voice, CountCells), cells as u64)];
    lesson
}

fn reading(position: &Position, cells: &[Cell], voice: Voice) -> String {
    let count = cells.len();
    let &[cell] = cells else {
        return tr!(voice, ReadsMany, count);
    };
    let name = voice.cell(cell);
    match position.stone(cell).map(|side| voice.side(side)) {
        Some(side) => tr!(voice, ReadsStone, name, side),
        None => tr!(voice, ReadsEmpty, name),
    }
}
