use super::*;
use crate::app::import;
use crate::app::lang::Lang;
use crate::app::session::{Player, Session};
use crate::app::voice::{Style, Voice};
use crate::coach::Analyst;
use crate::search::Limits;
use crate::{Cell, Game, Position, Side};

fn subject(moves: &str) -> Subject {
    let position = Position::parse(Game::TIC_TAC_TOE, moves, None).unwrap();
    Subject::of(&Session::new(position, [Player::Human, Player::Human]))
}

fn of_record(sgf: &str) -> Study {
    Study::new(Subject::of(&import::open(sgf).unwrap().0))
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn finding(study: &Study) -> Option<Step> {
    Some(Step::Found(Box::new(study.search()?.run(&mut Analyst::new(), &Limits::new(), 0))))
}

/// Takes a step and what it asks for, and passes through JSON as the page's study does.
fn take(study: &mut Study, step: Step) -> StudyView {
    let mut next = Some(step);
    while let Some(step) = next {
        study.take(step, Voice::plain(Lang::En)).unwrap();
        next = finding(study);
    }
    *study = serde_json::from_value(serde_json::to_value(&study).unwrap()).unwrap();
    study.view(Lang::En, Style::default())
}

fn moves(view: &StudyView) -> String {
    Vec::from_iter(view.line.iter().filter_map(|ply| Some(ply.cell?.to_string()))).join(" ")
}

#[test]
fn trying_again_erases_neither_the_game_nor_its_review() {
    let game = "a1 b2 c3 c1 a3 a2 b3";
    let mut study = Study::new(subject(game));
    let view = take(&mut study, Step::Use(Tool::Review));
    assert_eq!((view.ply, view.line[4].sign, view.advised), (4, "??", Some(cell("b1"))));
    assert!(view.review.unwrap().summary.starts_with("Turning point: move 4"));

    assert_eq!(take(&mut study, Step::Use(Tool::TryAgain)).ply, 3);
    assert_eq!(moves(&take(&mut study, Step::Play(cell("a2")))), "a1 b2 c3 a2 c2");
    let view = take(&mut study, Step::Return);
    assert_eq!((moves(&view).as_str(), view.line[4].sign), (game, "??"));
    assert_eq!(view.line[3].branches[0].text, "a2 c2");

    take(&mut study, Step::LookAt(4));
    let view = take(&mut study, Step::Play(cell("b1")));
    assert!(view.ply == 4 && moves(&view).starts_with("a1 b2 c3 b1 b3"));
}

#[test]
fn variations_and_comments_outlast_the_games_next_move() {
    let mut study = Study::new(subject("b2 a1"));
    take(&mut study, Step::LookAt(1));
    take(&mut study, Step::Play(cell("b1")));
    take(&mut study, Step::Comment(vec![cell("b2")], "the centre]".into()));
    study.follow(subject("b2 a1 c3"));
    let sgf = study.take_changes().unwrap().replace('\n', "");
    assert!(
        sgf.contains("IV[1]") && sgf.ends_with(";B[bb]C[the centre\\]](;W[aa];B[cc])(;W[ba]))"),
        "{sgf}"
    );
    let view = study.view(Lang::En, Style::default());
    assert_eq!((moves(&view).as_str(), view.main_plies), ("b2 b1", 1));
}

#[test]
fn only_in_a_record_can_the_main_line_be_changed() {
    let mut game = Study::new(subject("b2 a1"));
    assert!(!take(&mut game, Step::LookAt(1)).tools.contains(&Tool::Delete));
    take(&mut game, Step::Play(cell("b1")));
    take(&mut game, Step::Use(Tool::Promote));
    assert_eq!(moves(&take(&mut game, Step::Return)), "b2 a1");

    let mut record = of_record("(;SZ[3]XX[kept];B[bb];W[aa]LB[aa:A])");
    take(&mut record, Step::LookAt(1));
    take(&mut record, Step::Play(cell("b1")));
    assert!(take(&mut record, Step::Use(Tool::Promote)).is_present);
    assert!(
        record.sgf().contains("XX[kept]")
            && record.sgf().replace('\n', "").ends_with("(;W[ba])(;W[aa]LB[aa:A]))")
    );
    assert_eq!(moves(&take(&mut record, Step::Use(Tool::Delete))), "b2 a1");
}

#[test]
fn a_hint_belongs_to_its_position_and_a_late_finding_is_dropped() {
    let mut study = Study::new(subject("b2 a1"));
    take(&mut study, Step::LookAt(1));
    assert!(take(&mut study, Step::Use(Tool::Hint)).advised.is_some());
    assert!(take(&mut study, Step::LookAt(2)).advised.is_none());
    assert!(take(&mut study, Step::LookAt(1)).advised.is_some());

    let mut study = Study::new(subject("b2"));
    study.take(Step::Use(Tool::Analysis), Voice::plain(Lang::En)).unwrap();
    let late = finding(&study).unwrap();
    study.follow(subject("b2 a1"));
    study.take(late, Voice::plain(Lang::En)).unwrap();
    let view = study.view(Lang::En, Style::default());
    assert!(view.notes.is_empty() && view.search.is_some());
}

#[test]
fn looking_back_outlasts_a_move_but_not_an_undo() {
    let mut study = Study::new(subject("b2 a1 c3"));
    take(&mut study, Step::LookAt(1));
    study.follow(subject("b2 a1 c3 c1"));
    assert_eq!(study.ply(), 1);
    study.follow(subject("b2 a1"));
    assert!(study.is_present());
}

#[test]
fn a_position_that_is_set_up_opens_as_a_record() {
    let mut study = Study::new(subject("b2"));
    take(&mut study, Step::Use(Tool::SetUp));
    for edit in [
        Edit::Put(cell("a1")),
        Edit::Put(cell("b2")),
        Edit::Put(cell("b1")),
        Edit::Brush(Side::O),
        Edit::PassTurn,
    ] {
        take(&mut study, Step::Edit(edit));
    }
    let save = take(&mut study, Step::Play(cell("c3"))).editor.unwrap().save.unwrap();
    let view = take(&mut of_record(&save), Step::Use(Tool::Analysis));
    assert_eq!((view.text.as_str(), view.lines[0].label.as_str()), ("XX./.../..O", "W1"));
}

#[test]
fn whatever_is_pasted_is_read_as_the_screen_would_show_it() {
    let read = |text, game: &str| {
        let position = import::pasted(text, game.parse().unwrap(), Style::default())
            .unwrap()
            .remove(0)
            .0
            .position;
        format!(
            "{} {}",
            position.game(),
            position.moves().last().map_or(position.to_string(), Cell::to_string)
        )
    };
    assert_eq!(read("h8 h9", "renju"), "15x15-5-renju h7");
    assert_eq!(read("h8 h9", "3x3"), "15x15-5 h7");
    assert_eq!(read("XO./.X./...", "gomoku"), "3x3-3 XO./.X./...");
    assert_eq!(read("http://a.example/?game=4x4&moves=a1b2", "gomoku"), "4x4-4 b2");
    assert_eq!(read("https://www.gomocalc.com/#/h8h9", "3x3"), "15x15-5 h7");
    assert_eq!(read("(;SZ[15]RU[4];B[hh];W[hg])", "gomoku"), "15x15-5-renju h7");
}

#[test]
fn a_deletion_drops_the_result_and_can_be_taken_back_with_its_comments() {
    let mut record = of_record("(;SZ[3]RE[B+R];B[bb];W[aa]C[mine];B[cc])");
    take(&mut record, Step::LookAt(2));
    assert_eq!(moves(&take(&mut record, Step::Use(Tool::Delete))), "b2");
    assert!(!record.sgf().contains("RE["));
    take(&mut record, Step::Comment(vec![cell("b2")], "later".into()));
    let view = take(&mut record, Step::Use(Tool::Undo));
    assert_eq!((moves(&view).as_str(), view.ply), ("b2 a1 c3", 2));
    assert!(["RE[B+R]", "C[mine]", "C[later]"].iter().all(|kept| record.sgf().contains(kept)));
}
