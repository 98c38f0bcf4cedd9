//! The lesson: a search, or a win detector, shown one step at a time.

mod detectors;
mod frames;
pub mod minimax;
mod searching;

use serde::Deserialize;

pub use frames::Lesson;

use crate::Position;
use crate::app::voice::Voice;
use detectors::Detector;
use minimax::Switches;

#[derive(Deserialize)]
pub struct LessonRequest {
    pub position: Position,
    topic: Topic,
    /// The first step that is wanted. Past the end, the last steps are given.
    from: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Topic {
    Search(Switches),
    Detector(Detector),
}

impl LessonRequest {
    pub fn answer(&self, voice: Voice) -> Lesson {
        let from = |step| match self.topic {
            Topic::Search(switches) => searching::lesson(&self.position, switches, step, voice),
            Topic::Detector(detector) => detectors::lesson(&self.position, detector, step, voice),
        };
        match from(self.from) {
            Lesson { total, frames, .. } if frames.is_empty() => from(total - 1),
            lesson => lesson,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::lang::Lang;
    use crate::solver::{self, Limits, Value};

    fn lesson(game: &str, moves: &str, topic: Topic, from: usize) -> Lesson {
        let position = Position::parse(game.parse().unwrap(), moves, None).unwrap();
        LessonRequest { position, topic, from }.answer(Voice::plain(Lang::En))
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
            ("3x3", "b2", Detector::Batch, 1, 9),
            ("gomoku", "h8", Detector::General, 225 + 4 * 3, 225),
            ("gomoku", "h8", Detector::Incremental, 8, 8),
            ("gomoku", "h8", Detector::Fast, 1, 57),
        ] {
            let totals = lesson(game, moves, Topic::Detector(detector), 0).totals;
            assert_eq!((totals[0].1, totals[1].1), (reads, cells), "{game} {moves}");
        }
        assert_eq!(lesson("gomoku", "h8", Topic::Detector(Detector::Masks), 0).total, 1);
    }
}
