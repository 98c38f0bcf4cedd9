//! The tutorial's chapters: what each says, shows and starts from.

use super::detectors::Detector;
use super::minimax::Switches;
use crate::app::lang::Key;

#[derive(Clone, Copy)]
pub enum Topic {
    Detector(Detector),
    Search(Switches),
}

pub struct Chapter {
    /// As it stands in the page's address.
    pub name: &'static str,
    pub title: Key,
    pub text: Key,
    pub topic: Topic,
    /// A game and its moves, until the reader chooses others.
    pub example: (&'static str, &'static str),
}

const WON: (&str, &str) = ("3x3", "b2 a1 c1 b1 a3");
const SHORT_DIAGONAL: (&str, &str) = ("4x4-3", "b1 a1 d3 a2 c2");
const ENDGAME: (&str, &str) = ("3x3", "a1 b2 c3 c1 a3");
const OPENING: (&str, &str) = ("3x3", "a1 b2 c3");

const fn search(pruning: bool, table: bool, symmetry: bool) -> Topic {
    Topic::Search(Switches { pruning, table, symmetry })
}

const fn chapter(
    name: &'static str,
    [title, text]: [Key; 2],
    topic: Topic,
    example: (&'static str, &'static str),
) -> Chapter {
    Chapter { name, title, text, topic, example }
}

#[rustfmt::skip]
pub const CHAPTERS: [Chapter; 10] = [
    chapter("scan", [Key::TitleScan, Key::AboutScan], Topic::Detector(Detector::Scan), WON),
    chapter("general", [Key::TitleGeneral, Key::AboutGeneral], Topic::Detector(Detector::General), SHORT_DIAGONAL),
    chapter("incremental", [Key::TitleIncremental, Key::AboutIncremental], Topic::Detector(Detector::Incremental), SHORT_DIAGONAL),
    chapter("masks", [Key::TitleMasks, Key::AboutMasks], Topic::Detector(Detector::Masks), WON),
    chapter("fast", [Key::TitleFast, Key::AboutFast], Topic::Detector(Detector::Fast), WON),
    chapter("batch", [Key::TitleBatch, Key::AboutBatch], Topic::Detector(Detector::Batch), WON),
    chapter("minimax", [Key::TitleMinimax, Key::AboutMinimax], search(false, false, false), ENDGAME),
    chapter("pruning", [Key::TitleAlphaBeta, Key::AboutAlphaBeta], search(true, false, false), ENDGAME),
    chapter("table", [Key::TitleTable, Key::AboutTable], search(true, true, false), OPENING),
    chapter("symmetry", [Key::TitleMirrors, Key::AboutMirrors], search(true, true, true), OPENING),
];
