//! The detectors that read one cell at a time, with their counters in view. A test holds each to
//! the reads of the real one.

use super::frames::{Reading, Run};
use crate::app::lang::Key;
use crate::app::text::values;
use crate::app::voice::Voice;
use crate::detect::general::Stones;
use crate::detect::scan::LINES;
use crate::rules::shape::DIRECTIONS;
use crate::{Cell, Game, Goal, Position, Side};

/// A column and a row, or a step from one to the next. It may be off the board.
type Point = (isize, isize);

struct Walk<'a> {
    position: &'a Position,
    side: Side,
    voice: Voice,
    readings: Vec<Reading>,
    /// What the walk is about, and how many stones it has counted.
    subject: Vec<(String, String)>,
    count: Option<usize>,
}

fn point(cell: Cell) -> Point {
    (cell.column() as isize, cell.row() as isize)
}

impl<'a> Walk<'a> {
    fn new(position: &'a Position, side: Side, voice: Voice) -> Walk<'a> {
        Walk { position, side, voice, readings: Vec::new(), subject: Vec::new(), count: None }
    }

    fn holds(&mut self, (x, y): Point) -> bool {
        let Walk { position, voice, .. } = *self;
        let at = usize::try_from(x).ok().zip(usize::try_from(y).ok());
        let cell = at.and_then(|(column, row)| Cell::new(column, row));
        let Some(cell) = cell.filter(|&cell| position.game().contains(cell)) else { return false };
        let is_held = position.stone(cell) == Some(self.side);
        let mut work = self.subject.clone();
        if let Some(count) = &mut self.count {
            *count += usize::from(is_held);
            let needed = position.game().goal().stones();
            work.push((tr!(voice, WorkCounter), tr!(voice, CountOf, count, needed)));
        }
        let name = voice.cell(cell);
        let text = match position.stone(cell).map(|side| voice.side(side)) {
            Some(side) => tr!(voice, ReadsStone, name, side),
            None => tr!(voice, ReadsEmpty, name),
        };
        self.readings.push(Reading { text, cells: vec![cell], work, bit_numbers: None });
        is_held
    }

    fn turn_to(&mut self, start: Cell, (right, down): Point, purpose: Key) {
        let arrow = ["↖↑↗", "← →", "↙↓↘"][(down + 1) as usize].chars().nth((right + 1) as usize);
        self.subject = vec![
            (tr!(self.voice, WorkStart), self.voice.cell(start).to_string()),
            (purpose.text(self.voice.lang), String::from_iter(arrow)),
        ];
    }

    /// Counts on from `start`, or from so many steps beyond it, and says if that is long enough.
    fn run(&mut self, start: Cell, (right, down): Point, skipped: isize) -> bool {
        self.turn_to(start, (right, down), Key::WorkDirection);
        let (x, y) = point(start);
        _ = (skipped..).find(|steps| !self.holds((x + steps * right, y + steps * down)));
        let stones = Stones { game: self.position.game(), holds: |_| false };
        stones.is_long_enough(self.count.unwrap_or(0))
    }

    fn fills_square(&mut self, start: Cell, (x, y): Point) -> bool {
        self.subject = vec![(tr!(self.voice, WorkStart), self.voice.cell(start).to_string())];
        self.count = Some(0);
        [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].into_iter().all(|at| self.holds(at))
    }
}

pub fn scan(position: &Position, side: Side, voice: Voice) -> Result<Run, Key> {
    if position.game().with_misere(false) != Game::TIC_TAC_TOE {
        return Err(Key::NeedsThreeByThree);
    }
    let mut walk = Walk::new(position, side, voice);
    let has_won = LINES.iter().zip(1..).any(|(line, number)| {
        let cells = line.map(|(row, column)| Cell::at(column, row));
        walk.subject = vec![(tr!(voice, WorkLine, number), values::line(voice, &cells))];
        walk.count = Some(0);
        cells.into_iter().all(|cell| walk.holds(point(cell)))
    });
    Ok((walk.readings, has_won))
}

pub fn general(position: &Position, side: Side, voice: Voice) -> Run {
    let mut walk = Walk::new(position, side, voice);
    let has_won = position.game().cells().any(|start| {
        let (x, y) = point(start);
        walk.subject = vec![(tr!(voice, WorkStart), voice.cell(start).to_string())];
        walk.count = None;
        walk.holds((x, y))
            && match position.game().goal() {
                Goal::Square => walk.fills_square(start, (x, y)),
                _ => DIRECTIONS.into_iter().any(|(right, down)| {
                    walk.turn_to(start, (-right, -down), Key::WorkBehind);
                    walk.count = None;
                    let is_first = !walk.holds((x - right, y - down));
                    walk.count = Some(0);
                    is_first && walk.run(start, (right, down), 0)
                }),
            }
    });
    (walk.readings, has_won)
}

pub fn incremental(position: &Position, side: Side, voice: Voice) -> Result<Run, Key> {
    let last = position.moves().last().filter(|&&cell| cell != Cell::PASS);
    let last = *last.ok_or(Key::NeedsLastMove)?;
    let (x, y) = point(last);
    let mut walk = Walk::new(position, side, voice);
    let has_won = match position.game().goal() {
        Goal::Square => [(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)]
            .into_iter()
            .any(|corner| walk.fills_square(last, corner)),
        _ => DIRECTIONS.into_iter().any(|(right, down)| {
            walk.count = Some(1);
            walk.run(last, (right, down), 1);
            walk.run(last, (-right, -down), 1)
        }),
    };
    Ok((walk.readings, has_won))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::app::lang::Lang;
    use crate::detect;

    #[test]
    fn each_walk_reads_the_cells_that_the_real_detector_reads() {
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(24);
        let voice = Voice::plain(Lang::En);
        for name in ["3x3", "4x4-3", "4x4-square", "6x5-3-exact", "9x9-5"].repeat(10) {
            let game: Game = name.parse().unwrap();
            let mut position = Position::new(game);
            while let Some(last) = position.random_move(|| dice.next_u64()) {
                let side = position.next_side();
                position.play(last).unwrap();
                let reads = RefCell::new(Vec::new());
                let holds = |cell: Cell| {
                    reads.borrow_mut().push(cell);
                    position.stone(cell) == Some(side)
                };
                let at = |index| holds(Cell::at(index % game.width(), index / game.width()));
                let stones = Stones { game, holds: at };
                let check = |(readings, has_won): Run, truth| {
                    let cells = Vec::from_iter(readings.iter().map(|reading| reading.cells[0]));
                    assert_eq!((cells, has_won), (reads.take(), truth), "{position}");
                };
                check(general(&position, side, voice), detect::general::anywhere(&stones));
                let outwards = incremental(&position, side, voice).ok().unwrap();
                check(outwards, detect::incremental::through(&stones, last));
                if let Ok(run) = scan(&position, side, voice) {
                    let at = |row, column| holds(Cell::at(column, row));
                    check(run, detect::scan::fills_a_line(at));
                }
            }
        }
    }
}
