//! A win detector's steps, as frames.

use super::frames::{Frame, Lesson, Reading};
use super::{bits, walks};
use crate::app::voice::Voice;
use crate::app::wire::stones;
use crate::{Cell, Position};

#[derive(Clone, Copy)]
pub enum Detector {
    Scan,
    General,
    Incremental,
    Masks,
    Fast,
    Batch,
}

pub fn lesson(position: &Position, detector: Detector, from: usize, voice: Voice) -> Lesson {
    let game = position.game();
    let mover = !position.next_side();
    let (run, is_of_bits) = match detector {
        Detector::Scan => (walks::scan(position, mover, voice), false),
        Detector::General => (Ok(walks::general(position, mover, voice)), false),
        Detector::Incremental => (walks::incremental(position, mover, voice), false),
        Detector::Masks => (bits::masks(position, mover, voice), true),
        Detector::Fast => (bits::fast(position, mover, voice), true),
        Detector::Batch => (bits::batch(position, mover, voice), true),
    };
    let about = if is_of_bits { tr!(voice, AboutBitNumbers) } else { tr!(voice, AboutReadCounts) };
    let mut lesson = Lesson::new(about, stones(position, game.cells()), from);
    let (readings, has_won) = match run {
        Ok(run) => run,
        Err(why_not) => {
            lesson.about.clear();
            lesson.step(|| Frame { text: why_not.text(voice.lang), ..Frame::default() });
            return lesson;
        }
    };
    let mut reads = vec![0_usize; game.cell_count()];
    let frame = |reading: Reading, reads: &[usize], done: usize| {
        let read = game.cells().zip(reads.iter().copied()).filter(|&(_, times)| times > 0);
        let note = |(cell, number): (Cell, usize)| (cell, number.to_string());
        let numbered = || game.cells().zip(0..).map(note).collect();
        let notes = match reading.bit_numbers {
            _ if !is_of_bits => read.clone().map(note).collect(),
            Some(numbers) => reading.cells.iter().copied().zip(numbers).map(note).collect(),
            None if game.cell_count() <= 64 => numbered(),
            None => Vec::new(),
        };
        let Reading { text, cells: marked, work, .. } = reading;
        let counts = vec![done as u64, read.count() as u64];
        Frame { text, marked, notes, work, counts, ..Frame::default() }
    };
    let side = voice.side(mover);
    let said = |text, cells| Reading { text, cells, ..Reading::default() };
    lesson.step(|| frame(said(tr!(voice, DetectorQuestion, side), Vec::new()), &reads, 0));
    let count = readings.len();
    for (at, reading) in readings.into_iter().enumerate() {
        reading.cells.iter().for_each(|&cell| reads[game.index(cell)] += 1);
        lesson.step(|| frame(reading, &reads, at + 1));
    }
    let answer = if has_won { tr!(voice, DetectorYes, side) } else { tr!(voice, DetectorNo, side) };
    lesson.step(|| frame(said(answer, position.winning_cells()), &reads, count));
    let cells = reads.iter().filter(|&&times| times > 0).count();
    lesson.totals =
        vec![(tr!(voice, CountReads), count as u64), (tr!(voice, CountCells), cells as u64)];
    lesson
}
