//! Samples in blocks of one size, as `data.py` reads them.
//!
//! A move changes few cells, so a segment lists a cell once for all the samples that have it.

use std::io;

use rustc_hash::FxHashMap;

use crate::sample::{Sample, Sight};

const CELLS: usize = 512;
const SAMPLES: usize = u16::BITS as usize;
const NONE: u16 = u16::MAX;

#[derive(Default)]
struct Segment {
    /// Five inputs, the point, and a bit for each sample that pools the cell, then for each in which it is a candidate.
    cells: Vec<[u16; 8]>,
    /// 1 if its value is needed, the mover, its role, the target in 65,535ths, and the best move's place in `cells`.
    samples: Vec<[u16; 5]>,
    places: FxHashMap<Sight, usize>,
}

impl Segment {
    fn has_room_for(&self, sample: &Sample) -> bool {
        let new = sample.cells.iter().filter(|cell| !self.places.contains_key(&cell.sight)).count();
        self.samples.len() < SAMPLES && self.cells.len() + new <= CELLS
    }

    fn add(&mut self, sample: &Sample) {
        let mut best = NONE;
        for (number, cell) in sample.cells.iter().enumerate() {
            let at = *self.places.entry(cell.sight).or_insert_with(|| {
                let Sight { point, inputs: [a, b, c, d, ring] } = cell.sight;
                self.cells.push([a, b, c, d, ring, point, 0, 0]);
                self.cells.len() - 1
            });
            self.cells[at][6] |= u16::from(cell.is_pooled) << self.samples.len();
            self.cells[at][7] |= u16::from(cell.is_candidate) << self.samples.len();
            if sample.best == Some(number) {
                best = at as u16;
            }
        }
        let target = (sample.target * f32::from(u16::MAX)).round() as u16;
        let [mover, role] = [sample.mover, sample.role].map(|number| number as u16);
        self.samples.push([sample.needs_value.into(), mover, role, target, best]);
    }

    fn words(mut self) -> Vec<u16> {
        self.cells.resize(CELLS, [0; 8]);
        self.samples.resize(SAMPLES, [0, 0, 0, 0, NONE]);
        [self.cells.as_flattened(), self.samples.as_flattened()].concat()
    }
}

pub fn pack(
    samples: impl Iterator<Item = Sample>,
    mut write: impl FnMut(Vec<u16>) -> io::Result<()>,
) -> io::Result<()> {
    let mut segment = Segment::default();
    for sample in samples {
        if !segment.has_room_for(&sample) {
            write(std::mem::take(&mut segment).words())?;
        }
        segment.add(&sample);
    }
    write(segment.words())
}
