//! The lesson: a win detector or a search, shown one step at a time.

mod bits;
mod chapters;
mod detectors;
mod frames;
pub mod minimax;
mod searching;
mod walks;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::app::lang::Lang;
use crate::app::session::Session;
use crate::app::view::GameView;
use crate::app::voice::{Style, Voice};
use crate::record::Record;
use crate::{Cell, Position};
use chapters::{CHAPTERS, Topic};
use frames::Lesson;
use minimax::Switches;

/// Whatever is left out is the first chapter's, or the chapter's own.
#[derive(Deserialize)]
pub struct LessonRequest {
    chapter: Option<String>,
    position: Option<Position>,
    switches: Option<Switches>,
    /// The first step that is wanted. Past the end, the last step is given.
    from: usize,
}

#[derive(Serialize)]
pub struct LessonReply {
    /// The name, the question and the title of each.
    chapters: Vec<(&'static str, String, String)>,
    chapter: usize,
    text: String,
    switches: Option<Switches>,
    position: Position,
    game: GameView,
    playable: Vec<Cell>,
    #[serde(flatten)]
    lesson: Lesson,
}

impl LessonRequest {
    pub fn answer(self, lang: Lang, style: Style) -> LessonReply {
        let named = CHAPTERS.iter().position(|each| Some(each.name) == self.chapter.as_deref());
        let at = named.unwrap_or(0);
        let chapter = &CHAPTERS[at];
        let position = self.position.unwrap_or_else(|| {
            let game = chapter.example.0.parse().expect("an example has a game");
            Position::parse(game, chapter.example.1, None).expect("and legal moves")
        });
        let (topic, switches) = match chapter.topic {
            Topic::Search(usual) => {
                let switches = self.switches.unwrap_or(usual);
                (Topic::Search(switches), Some(switches))
            }
            detector => (detector, None),
        };
        let question = |topic| match topic {
            Topic::Detector(_) => tr!(lang, HasSomeoneWon),
            Topic::Search(_) => tr!(lang, WhatToPlay),
        };
        let session = Session::of_record(&Record::new(position.clone()));
        LessonReply {
            chapters: CHAPTERS.map(|it| (it.name, question(it.topic), it.title.text(lang))).into(),
            chapter: at,
            text: chapter.text.text(lang),
            switches,
            game: GameView::of(&session, lang, style, Instant::now()),
            playable: position.legal_moves().collect(),
            lesson: steps(&position, topic, self.from, style.voice(lang, position.game())),
            position,
        }
    }
}

fn steps(position: &Position, topic: Topic, from: usize, voice: Voice) -> Lesson {
    let starting = |step| match topic {
        Topic::Search(switches) => searching::lesson(position, switches, step, voice),
        Topic::Detector(detector) => detectors::lesson(position, detector, step, voice),
    };
    match starting(from) {
        Lesson { total, frames, .. } if frames.is_empty() => starting(total - 1),
        lesson => lesson,
    }
}

#[cfg(test)]
mod tests {
    use super::detectors::Detector;
    use super::*;
    use crate::solver::{self, Limits, Value};

    fn lesson(game: &str, moves: &str, topic: Topic, from: usize) -> Lesson {
        let position = Position::parse(game.parse().unwrap(), moves, None).unwrap();
        steps(&position, topic, from, Voice::plain(Lang::En))
    }

    #[test]
    fn every_setting_of_the_switches_ends_at_the_solvers_value_and_counts_what_it_shows() {
        for moves in ["b2", "b2 b1", "a1 b2 c3", "a1 b2 c3 c1 a3", "a1 b1 a2 b2 a3"] {
            let position = Position::parse(crate::Game::TIC_TAC_TOE, moves, None).unwrap();
            let value = match (
                solver::solve(&position, &Limits::new()).value,
                position.moves().len() % 2,
            ) {
                (Value::Draw, _) => " 0",
                (Value::Win, 0) | (Value::Loss, 1) => " +1",
                _ => " −1",
            };
            for bits in 0..8 {
                let switches = Switches {
                    pruning: bits & 1 != 0,
                    table: bits & 2 != 0,
                    symmetry: bits & 4 != 0,
                };
                let Lesson { frames, totals, .. } =
                    lesson("3x3", moves, Topic::Search(switches), usize::MAX);
                assert!(frames[0].text.contains(value), "{moves}, {bits}: {}", frames[0].text);
                assert!(totals.iter().map(|(_, total)| total).eq(&frames[0].counts));
            }
        }
    }

    #[test]
    fn a_value_is_a_bound_only_after_pruning_and_the_end_names_the_move() {
        let pruning = || Topic::Search(Switches { pruning: true, ..Switches::default() });
        let only_move = &lesson("3x3", "", pruning(), 11).frames[0].text;
        assert!(only_move.ends_with("the best is worth +1"), "{only_move}");
        let end = &lesson("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7", pruning(), usize::MAX).frames[0];
        assert!(end.text.contains("plays g8") && end.marked.len() == 1, "{}", end.text);
    }

    #[test]
    fn no_step_gives_a_bound_as_a_positions_value() {
        let switches = Switches { pruning: true, ..Switches::default() };
        let mut checked = 0;
        let mut from = 0;
        while from < 3000 {
            let Lesson { frames, .. } = lesson("3x3", "", Topic::Search(switches), from);
            from += frames.len();
            for frame in frames {
                let stated = ["is known: ", "worth ", "value is "]
                    .iter()
                    .find_map(|it| frame.text.split_once(it));
                let Some((_, stated)) = stated else { continue };
                let moves = Vec::from_iter(frame.line.iter().map(|stone| stone.cell.to_string()));
                let position = Position::parse(Default::default(), &moves.join(" "), None).unwrap();
                let mut truth = 0;
                minimax::search(&position, 9, switches, &mut |_, event| {
                    if let minimax::Event::Leave((value, _), _) = event {
                        truth = value;
                    }
                });
                let number = stated.split(['.', ' ', '\n']).next().unwrap().replace('−', "-");
                let value: i8 = number.trim_start_matches(['≤', '≥']).parse().unwrap();
                let holds = match number.chars().next() {
                    Some('≤') => truth <= value,
                    Some('≥') => truth >= value,
                    _ => truth == value,
                };
                assert!(holds, "{moves:?} is worth {truth}: {}", frame.text);
                checked += 1;
            }
        }
        assert!(checked > 1000);
    }

    #[test]
    fn each_detector_reads_what_its_idea_says() {
        for (game, moves, detector, reads, cells) in [
            ("3x3", "a1 a2 b1 b2 c1", Detector::Scan, 3, 3),
            ("3x3", "b2", Detector::Scan, 8, 5),
            ("3x3", "b2", Detector::Masks, 8, 9),
            ("3x3", "b2", Detector::Batch, 3, 9),
            ("gomoku", "h8", Detector::General, 225 + 4 * 3, 225),
            ("gomoku", "h8", Detector::Incremental, 8, 8),
            ("gomoku", "h8", Detector::Fast, 4, 57),
        ] {
            let totals = lesson(game, moves, Topic::Detector(detector), 0).totals;
            assert_eq!((totals[0].1, totals[1].1), (reads, cells), "{game} {moves}");
        }
        assert_eq!(lesson("gomoku", "h8", Topic::Detector(Detector::Masks), 0).total, 1);
    }

    #[test]
    fn the_bits_and_counters_are_shown() {
        for (game, moves, detector, step, shown) in [
            ("3x3", "b2 a1 c1 b1 a3", Detector::Masks, 1, "001 010 100|000 000 111|000 000 100"),
            ("3x3", "b2 a1 c1 b1 a3", Detector::Fast, 1, "001 010 100|84|1"),
            ("3x3", "b2 a1 c1 b1 a3", Detector::Scan, 3, "a3 b3 c3|1 of 3"),
            ("4x4-3", "b1 a1 d3 a2 c2", Detector::Incremental, 6, "c2|↖|3 of 3"),
            ("7x6-3", "b1 a6 c1 a5 d1", Detector::Fast, 1, "0001110|0000110|0000010"),
        ] {
            let frame = &lesson(game, moves, Topic::Detector(detector), step).frames[0];
            let work = Vec::from_iter(frame.work.iter().map(|(_, value)| value.as_str()));
            assert_eq!(work.join("|"), shown);
        }
    }

    #[test]
    fn every_chapter_runs_on_its_example() {
        for chapter in CHAPTERS {
            let name = Some(chapter.name.to_owned());
            let request = LessonRequest { chapter: name, position: None, switches: None, from: 0 };
            assert!(
                request.answer(Lang::Zh, Style::default()).lesson.total > 2,
                "{}",
                chapter.name
            );
        }
    }
}
