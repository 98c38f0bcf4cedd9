//! What the page is sent of a lesson.

use serde::Serialize;

use crate::app::wire::Stone;
use crate::{Cell, Side};

/// How many steps one reply holds.
const BATCH: usize = 40;

#[derive(Serialize)]
pub struct Lesson {
    /// What is being shown.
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
