//! What the page is sent of a lesson.

use serde::Serialize;

use crate::app::wire::Stone;
use crate::{Cell, Side};

/// How many steps one reply holds.
const BATCH: usize = 40;

#[derive(Serialize)]
pub struct Lesson {
    /// What the signs in it mean.
    pub about: String,
    /// The stones that are there in every frame.
    pub stones: Vec<Stone>,
    /// The number of steps, which is at least one.
    pub total: usize,
    pub from: usize,
    pub frames: Vec<Frame>,
    /// The name of each count, and what it comes to in the end.
    pub totals: Vec<(String, u64)>,
}

impl Lesson {
    pub fn new(about: String, stones: Vec<Stone>, from: usize) -> Lesson {
        Lesson { about, stones, total: 0, from, frames: Vec::new(), totals: Vec::new() }
    }

    /// Counts a step, and draws it if it is wanted.
    pub fn step(&mut self, frame: impl FnOnce() -> Frame) {
        if self.total >= self.from && self.frames.len() < BATCH {
            self.frames.push(frame());
        }
        self.total += 1;
    }
}

#[derive(Default, Serialize)]
pub struct Frame {
    pub text: String,
    /// The moves that the search is imagining.
    pub line: Vec<Stone>,
    /// The cells that this step is about.
    pub marked: Vec<Cell>,
    /// What is written in cells.
    pub notes: Vec<(Cell, String)>,
    /// What a detector has in hand: each name, and its value.
    pub work: Vec<(String, String)>,
    pub levels: Vec<Level>,
    pub counts: Vec<u64>,
    /// The step at which the position that is entered here gets its value.
    pub end: Option<usize>,
}

/// A position on the search's present line.
#[derive(Serialize)]
pub struct Level {
    pub side: Side,
    pub heading: String,
    /// Its last few moves: the name and what is known, and a class to draw it by.
    pub moves: Vec<(String, &'static str)>,
}

/// One look that a detector takes at the board.
#[derive(Default)]
pub struct Reading {
    pub text: String,
    pub cells: Vec<Cell>,
    /// Which bit each of them is, if that is not its place in reading order.
    pub bit_numbers: Option<Vec<usize>>,
    pub work: Vec<(String, String)>,
}

/// A detector's readings, and its answer.
pub type Run = (Vec<Reading>, bool);
