use super::*;
use crate::app::lang::Lang;
use crate::app::session::{Command, Player, Session};
use crate::app::voice::Style;
use crate::search::Limits;
use crate::solver::Rating;
use crate::{Game, Position};

fn subject(moves: &str) -> Subject {
    let position = Position::parse(Game::TIC_TAC_TOE, moves, None).unwrap();
    Subject::of(&Session::new(position, [Player::Human, Player::Human]))
}

fn findings(study: &Study) -> Vec<Step> {
    let run = |search: Search| Step::Found(Box::new(search.run(&Limits::new())));
    study.searches().into_iter().map(run).collect()
}

/// Takes a step and what it asks for, and passes through JSON as the page's study does.
fn take(study: &mut Study, step: Step) -> StudyView {
    study.take(step).unwrap();
    for finding in findings(study) {
        study.take(finding).unwrap();
    }
    *study = serde_json::from_value(serde_json::to_value(&study).unwrap()).unwrap();
    study.view(Lang::En, Style::default())
}

#[test]
fn a_review_opens_at_the_turning_point_and_shows_its_punishment() {
    let mut study = Study::new(subject("a1 b2 c3 c1 a3 a2 b3"));
    let view = take(&mut study, Step::Review);
    assert_eq!((view.ply, view.signs[3], view.retry), (4, "??", Some(Command::Rewind(3))));
    assert!(view.comments[4].starts_with("Turning point: move 4"));
    assert_eq!(take(&mut study, Step::ShowLine).line[0].cell.to_string(), "a3");
    take(&mut study, Step::Close);
    assert!(study.is_idle());
}

#[test]
fn a_finding_about_another_position_is_dropped() {
    let mut study = Study::new(subject("b2"));
    study.take(Step::Analysis).unwrap();
    study.take(Step::Hint).unwrap();
    let late = findings(&study);
    study.follow(subject("b2 a1"));
    for finding in late {
        study.take(finding).unwrap();
    }
    let view = study.view(Lang::En, Style::default());
    assert_eq!((view.notes.len(), view.advised, view.searches.len()), (0, None, 1));
}

#[test]
fn looking_back_outlasts_a_move_but_not_an_undo() {
    let mut study = Study::new(subject("b2 a1 c3"));
    study.take(Step::LookAt(1)).unwrap();
    study.follow(subject("b2 a1 c3 c1"));
    assert_eq!(study.ply(), 1);
    study.follow(subject("b2 a1"));
    assert!(study.is_present());
}

#[test]
fn estimates_have_one_scale() {
    let rated = |score| RatedMove {
        cell: "a1".parse().unwrap(),
        rating: Rating::UNKNOWN,
        score: Some(score),
    };
    let notes = Note::all(Lang::En, &[-1.0, -0.01, 0.0, 1.0].map(rated));
    assert_eq!(
        Vec::from_iter(notes.iter().map(|note| note.label.as_str())),
        ["~0", "~4", "~5", "~9"]
    );
}
