//! The detectors that work on bits, with their own masks and tables in view.

use super::frames::{Reading, Run};
use crate::app::lang::Key;
use crate::app::voice::Voice;
use crate::detect::batch::{Batch, nibble_tables};
use crate::detect::fast::{Lines, Table};
use crate::detect::masks::Masks;
use crate::{Cell, Game, Goal, Position, Side};

/// So many bits in groups, with bit 0 on the right.
fn binary(value: impl Into<u64>, count: usize, group: usize) -> String {
    let value = value.into();
    let digit = |bit: usize| {
        let gap = if bit > 0 && bit.is_multiple_of(group) { " " } else { "" };
        format!("{}{gap}", value >> bit & 1)
    };
    (0..count).rev().map(digit).collect()
}

fn by_rows(game: Game, value: u64) -> String {
    binary(value, game.cell_count(), game.width())
}

fn owned(position: &Position, side: Side) -> impl Iterator<Item = Cell> {
    position.game().cells().filter(move |&cell| position.stone(cell) == Some(side))
}

fn bitboard(position: &Position, side: Side) -> u64 {
    owned(position, side).fold(0, |bits, cell| bits | 1 << position.game().index(cell))
}

fn reading(game: Game, bits: u64, text: String, work: Vec<(String, String)>) -> Reading {
    let cells = game.cells().filter(|&cell| bits >> game.index(cell) & 1 != 0).collect();
    Reading { text, cells, work, bit_numbers: None }
}

pub fn masks(position: &Position, side: Side, voice: Voice) -> Result<Run, Key> {
    let game = position.game();
    let masks = Masks::new(game).ok_or(Key::Needs64Cells)?;
    let stones = bitboard(position, side);
    let readings = masks.0.iter().zip(1..).map(|(mask, number)| {
        let mut work = vec![("stones", stones), ("mask", mask.watched)];
        work.push(("stones & mask", stones & mask.watched));
        work.extend((mask.cells != mask.watched).then_some(("shape", mask.cells)));
        let wanted = if mask.cells == mask.watched { "mask" } else { "shape" };
        let text = match stones & mask.watched == mask.cells {
            true => tr!(voice, MaskEqual, number, wanted),
            false => tr!(voice, MaskDiffers, number, wanted),
        };
        let work = work.into_iter().map(|(name, bits)| (name.to_owned(), by_rows(game, bits)));
        reading(game, mask.watched, text, work.collect())
    });
    Ok((readings.collect(), masks.has_won(stones)))
}

pub fn fast(position: &Position, side: Side, voice: Voice) -> Result<Run, Key> {
    let game = position.game();
    let Some(table) = Table::of(game) else { return lines(position, side, voice) };
    let stones = bitboard(position, side);
    let has_won = table.has_won(stones as u16);
    let work = vec![
        ("stones".to_owned(), by_rows(game, stones)),
        (tr!(voice, WorkDecimal), stones.to_string()),
        (format!("wins[{stones}]"), u8::from(has_won).to_string()),
    ];
    let text = tr!(voice, TableLookUp, index = stones, count = 1 << game.cell_count());
    Ok((vec![reading(game, u64::MAX, text, work)], has_won))
}

fn lines(position: &Position, side: Side, voice: Voice) -> Result<Run, Key> {
    let game = position.game();
    let last = position.moves().last().filter(|&&cell| cell != Cell::PASS);
    let last = *last.ok_or(Key::NeedsLastMove)?;
    let mut lines = Lines::new(game);
    owned(position, side).for_each(|cell| lines.toggle(cell));
    let show = |is_read: &dyn Fn(&Cell) -> bool, is_column, work: Vec<(&str, u32)>| {
        let cells = Vec::from_iter(game.cells().filter(is_read));
        let number = |cell: &Cell| if is_column { cell.row() } else { cell.column() };
        let count = if is_column { game.height() } else { game.width() };
        let has_any = work.last().is_some_and(|&(_, left)| left != 0);
        let row = |(name, bits): (&str, u32)| (name.to_owned(), binary(bits, count, count));
        Reading {
            text: if has_any { tr!(voice, ShiftLeavesBit) } else { tr!(voice, ShiftLeavesNone) },
            bit_numbers: Some(cells.iter().map(number).collect()),
            work: work.into_iter().map(row).collect(),
            cells,
        }
    };
    let beside = |other: usize| {
        let [a, b] = [lines.row(last.row()), lines.row(other)];
        let work = vec![("a", a), ("b", b), ("a & a>>1 & b & b>>1", a & a >> 1 & b & b >> 1)];
        show(&|cell| [last.row(), other].contains(&cell.row()), false, work)
    };
    let along = |(at, mut bits): (usize, u32)| {
        let mut work = vec![("line", bits)];
        for _ in 1..game.goal().stones() {
            bits &= bits >> 1;
            work.push(("line &= line>>1", bits));
        }
        if let Goal::ExactLine(_) = game.goal() {
            work.push(("line &= ~(line<<1 | line>>1)", bits & !(bits << 1 | bits >> 1)));
        }
        let place = |cell: &Cell| {
            let (x, y) = (cell.column() as isize, cell.row() as isize);
            [y, x, x - y, x + y][at]
        };
        show(&|cell| place(cell) == place(&last), at == 1, work)
    };
    let neighbours = [last.row() + 1, last.row().wrapping_sub(1)].into_iter();
    let readings = match game.goal() {
        Goal::Square => neighbours.filter(|&row| row < game.height()).map(beside).collect(),
        _ => lines.through(last).into_iter().enumerate().map(along).collect(),
    };
    Ok((readings, lines.has_won(last)))
}

pub fn batch(position: &Position, side: Side, voice: Voice) -> Result<Run, Key> {
    let game = position.game();
    let (batch, masks) = Batch::portable(game).zip(Masks::new(game)).ok_or(Key::Needs16Cells)?;
    let stones = bitboard(position, side);
    let mut readings = Vec::new();
    for shapes in masks.0.chunks(8) {
        let mut left = u8::MAX;
        let tables = nibble_tables(shapes).into_iter().take(game.cell_count().div_ceil(4));
        for (at, table) in tables.enumerate() {
            let nibble = stones >> (4 * at) & 15;
            left &= table[nibble as usize];
            let work = vec![
                ("stones".to_owned(), binary(stones, game.cell_count(), 4)),
                ("nibble".to_owned(), binary(nibble, 4, 4)),
                (format!("table[{at}][{nibble}]"), binary(table[nibble as usize], shapes.len(), 8)),
                (tr!(voice, WorkStillPossible), binary(left, shapes.len(), 8)),
            ];
            let text = tr!(voice, NibbleLookUp, count = left.count_ones(), shapes = shapes.len());
            readings.push(reading(game, 15 << (4 * at), text, work));
        }
    }
    Ok((readings, batch.count_wins(&[stones as u16]) == 1))
}
