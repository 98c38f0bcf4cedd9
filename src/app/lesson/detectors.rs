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
        Detector::Scan => say!(
            voice,
            "Goes through the eight lines, and leaves each at the first cell that fails. Only for 3×3.",
            "逐一检查八条线，遇到不符的格子就换下一条。只适用于 3×3。"
        ),
        Detector::General => say!(
            voice,
            "Tries every cell as the start of a shape. For any board.",
            "把每个格子都当作起点试一遍。适用于任何棋盘。"
        ),
        Detector::Incremental => say!(
            voice,
            "Looks outwards from the last move, since a new shape must pass through it. It needs a last move.",
            "只从最后一手向外看，因为新连成的线一定经过它。至少要先下一手。"
        ),
        Detector::Masks => say!(
            voice,
            "One AND and one comparison test a whole shape. For up to 64 cells.",
            "一次按位与加一次比较，就检查完一整条线。适用于不超过 64 格的棋盘。"
        ),
        Detector::Fast => say!(
            voice,
            "Up to 16 cells, the stones are an index into a table of answers. Beyond that, it shifts whole lines through the last move.",
            "不超过 16 格时，把棋子当作下标直接查表；更大的棋盘则对经过最后一手的整条线做移位。"
        ),
        Detector::Batch => say!(
            voice,
            "Reads the whole board as one number, beside 31 other boards in the same instruction. For up to 16 cells.",
            "把整个棋盘当作一个数，一条指令同时处理 32 个棋盘。适用于不超过 16 格的棋盘。"
        ),
    }
}

pub fn lesson(position: &Position, detector: Detector, from: usize, voice: Voice) -> Lesson {
    let mut lesson =
        Lesson::new(about(detector, voice), stones(position, position.game().cells()), from);
    let mover = !position.next_side();
    let Some((steps, has_won)) = run(position, detector, mover) else {
        let text =
            say!(voice, "This detector cannot judge this position.", "这种方法不适用于当前局面。");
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
    let question = say!(
        voice,
        "Has {side} completed a shape? Each cell will show how often it has been read.",
        "{side} 连成了吗？格子里会标出它被读了几次。"
    );
    lesson.step(|| frame(question, &[], &reads, 0));
    for (at, cells) in steps.iter().enumerate() {
        cells.iter().for_each(|&cell| reads[game.index(cell)] += 1);
        lesson.step(|| frame(reading(position, cells, voice), cells, &reads, at + 1));
    }
    let answer = match has_won {
        true => say!(voice, "Yes: {side} has completed a shape.", "是的，{side} 连成了。"),
        false => say!(voice, "No: {side} has not completed a shape.", "没有，{side} 还没连成。"),
    };
    lesson.step(|| frame(answer, &position.winning_cells(), &reads, steps.len()));
    let cells = reads.iter().filter(|&&times| times > 0).count();
    lesson.totals = vec![
        (say!(voice, "Reads", "读取次数"), steps.len() as u64),
        (say!(voice, "Different cells", "涉及格数"), cells as u64),
    ];
    lesson
}

fn reading(position: &Position, cells: &[Cell], voice: Voice) -> String {
    let count = cells.len();
    let &[cell] = cells else {
        return say!(voice, "Reads {count} cells at once.", "一次读取 {count} 个格子。");
    };
    let name = voice.cell(cell);
    match position.stone(cell).map(|side| voice.side(side)) {
        Some(side) => say!(voice, "Reads {name}: {side}.", "读 {name}：{side}。"),
        None => say!(voice, "Reads {name}: empty.", "读 {name}：空。"),
    }
}
