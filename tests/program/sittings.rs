//! Playing and studying on one tree.

use inarow::app::import;
use inarow::app::lang::Lang;
use inarow::app::opponent::Turn;
use inarow::app::session::{Command, Player, Session};
use inarow::app::sitting::*;
use inarow::app::voice::{Rows, Style, Voice};
use inarow::coach::Analyst;
use inarow::engine::Level;
use inarow::record::{self, Format};
use inarow::solver::Limits;
use inarow::{Cell, Game, Position, Side};

fn between(players: [Player; 2], moves: &str) -> Sitting {
    Sitting::new(Session::new(Position::parse(Game::TIC_TAC_TOE, moves, None).unwrap(), players))
}

fn game(moves: &str) -> Sitting {
    between([Player::Human, Player::Human], moves)
}

fn of_record(sgf: &str) -> Sitting {
    import::open(sgf).unwrap()
}

fn play(study: &mut Sitting, name: &str) -> StudyView {
    let ply = study.session().ply();
    take(study, Step::Command(Command::Move { cell: cell(name), ply }))
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn finding(study: &Sitting) -> Option<Step> {
    Some(Step::Found(Box::new(study.search()?.run(&mut Analyst::new(), &Limits::new(), 0))))
}

/// Takes a step and what it asks for, and passes through JSON as the page's study does.
fn take(study: &mut Sitting, step: Step) -> StudyView {
    let mut next = Some(step);
    while let Some(step) = next {
        study.take(step, Voice::plain(Lang::En)).unwrap();
        next = finding(study);
    }
    let save = study.save();
    let kept = serde_json::to_value(study.study(&save)).unwrap();
    *study = of_record(&save);
    study.resume(serde_json::from_value(kept).unwrap(), &save);
    study.view(Lang::En, Style::default())
}

fn moves(view: &StudyView) -> String {
    Vec::from_iter(view.line.iter().filter_map(|ply| Some(ply.cell?.to_string()))).join(" ")
}

#[test]
fn trying_again_erases_neither_the_game_nor_its_review() {
    let played = "a1 b2 c3 c1 a3 a2 b3";
    let mut study = game(played);
    let view = take(&mut study, Step::Use(Tool::Review));
    assert_eq!((view.ply, view.line[4].sign, view.here.advised), (4, "??", Some(cell("b1"))));
    assert!(view.review.unwrap().summary.starts_with("Turning point: move 4"));

    assert_eq!(take(&mut study, Step::Use(Tool::TryAgain)).ply, 3);
    assert_eq!(moves(&take(&mut study, Step::Play(cell("a2")))), "a1 b2 c3 a2 c2");
    let view = take(&mut study, Step::Return);
    assert_eq!((moves(&view).as_str(), view.line[4].sign), (played, "??"));
    assert_eq!(view.line[3].branches[0].text, "a2 c2");

    take(&mut study, Step::LookAt(4));
    let view = take(&mut study, Step::Play(cell("b1")));
    assert!(view.ply == 4 && moves(&view).starts_with("a1 b2 c3 b1 b3"));
}

#[test]
fn variations_and_comments_outlast_the_games_next_move() {
    let mut study = game("b2 a1");
    take(&mut study, Step::LookAt(1));
    take(&mut study, Step::Play(cell("b1")));
    take(&mut study, Step::Comment(vec![cell("b2")], "the centre]".into()));
    play(&mut study, "c3");
    let sgf = study.save().replace('\n', "");
    assert!(
        sgf.contains("IV[3]") && sgf.ends_with(";B[bb]C[the centre\\]](;W[aa];B[cc])(;W[ba]))"),
        "{sgf}"
    );
    let view = study.view(Lang::En, Style::default());
    assert_eq!((moves(&view).as_str(), view.main_plies), ("b2 b1", 1));
}

#[test]
fn only_in_a_record_can_the_main_line_be_changed() {
    let mut game = game("b2 a1");
    assert!(!take(&mut game, Step::LookAt(1)).tools.contains(&Tool::Delete));
    take(&mut game, Step::Play(cell("b1")));
    take(&mut game, Step::Use(Tool::Promote));
    assert_eq!(moves(&take(&mut game, Step::Return)), "b2 a1");

    let mut record = of_record("(;SZ[3]XX[kept];B[bb];W[aa]LB[aa:A])");
    take(&mut record, Step::LookAt(1));
    take(&mut record, Step::Play(cell("b1")));
    assert!(take(&mut record, Step::Use(Tool::Promote)).is_present);
    assert!(
        record.save().contains("XX[kept]")
            && record.save().replace('\n', "").ends_with("(;W[ba])(;W[aa]LB[aa:A]))")
    );
    assert_eq!(moves(&take(&mut record, Step::Use(Tool::Delete))), "b2 a1");
}

#[test]
fn a_hint_belongs_to_its_position_and_a_late_finding_is_dropped() {
    let mut study = game("b2 a1");
    take(&mut study, Step::LookAt(1));
    assert!(take(&mut study, Step::Use(Tool::Hint)).here.advised.is_some());
    assert!(take(&mut study, Step::LookAt(2)).here.advised.is_none());
    assert!(take(&mut study, Step::LookAt(1)).here.advised.is_some());

    let mut study = game("b2");
    study.take(Step::Use(Tool::Analysis), Voice::plain(Lang::En)).unwrap();
    let late = finding(&study).unwrap();
    let command = Command::Move { cell: cell("a1"), ply: 1 };
    study.take(Step::Command(command), Voice::plain(Lang::En)).unwrap();
    study.take(late, Voice::plain(Lang::En)).unwrap();
    let view = study.view(Lang::En, Style::default());
    assert!(view.here.notes.is_empty() && study.search().is_some());
}

#[test]
fn looking_back_outlasts_a_move_but_not_an_undo() {
    let mut study = game("b2 a1 c3");
    take(&mut study, Step::LookAt(1));
    play(&mut study, "c1");
    assert_eq!(study.ply(), 1);
    take(&mut study, Step::Command(Command::Undo));
    assert!(study.is_present());
}

#[test]
fn a_position_that_is_set_up_opens_as_a_record() {
    let mut study = game("b2");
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
    take(&mut study, Step::LookAt(0));
    assert_eq!(take(&mut study, Step::Play(cell("c3"))).editor.unwrap().stones.len(), 3);
    take(&mut study, Step::Edit(Edit::Done));
    let view = take(&mut study, Step::Use(Tool::Analysis));
    assert_eq!(
        (view.here.text.as_str(), view.here.lines[0].label.as_str()),
        ("XX./.../..O to-move=X", "W1")
    );
}

#[test]
fn whatever_is_pasted_is_read_as_the_screen_would_show_it() {
    let read = |text, game: &str| {
        let position = import::pasted(text, game.parse().unwrap(), Style::default())
            .unwrap()
            .remove(0)
            .sitting
            .session()
            .position()
            .clone();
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
    assert_eq!(read("http://a.example/?game=gomoku&moves=h8h9", "3x3"), "15x15-5 h9");
    assert_eq!(read("http://a.example/?game=gomoku&moves=h8h9&rows=bottom", "3x3"), "15x15-5 h7");
    assert_eq!(read("XX./.../... to-move=X", "gomoku"), "3x3-3 XX./.../...");
    assert_eq!(read("https://www.gomocalc.com/#/h8h9", "3x3"), "15x15-5 h7");
    assert_eq!(read("(;SZ[15]RU[4];B[hh];W[hg])", "gomoku"), "15x15-5-renju h7");
}

#[test]
fn a_deletion_can_be_taken_back_with_its_comments() {
    let mut record = of_record("(;SZ[3];B[bb];W[aa]C[mine];B[cc])");
    take(&mut record, Step::LookAt(2));
    assert_eq!(moves(&take(&mut record, Step::Use(Tool::Delete))), "b2");
    take(&mut record, Step::Comment(vec![cell("b2")], "later".into()));
    let view = take(&mut record, Step::Use(Tool::Undo));
    assert_eq!((moves(&view).as_str(), view.ply), ("b2 a1 c3", 2));
    assert!(["C[mine]", "C[later]"].iter().all(|kept| record.save().contains(kept)));
}

#[test]
fn a_result_and_its_moves_outlast_promoting_and_cannot_be_deleted() {
    let mut record = of_record("(;SZ[3]RE[B+R];B[bb];W[aa];B[cc])");
    assert!(!take(&mut record, Step::LookAt(2)).tools.contains(&Tool::Delete));
    take(&mut record, Step::Play(cell("b1")));
    take(&mut record, Step::Use(Tool::Promote));
    assert_eq!(moves(&take(&mut record, Step::Return)), "b2 a1 c3");
    assert!(record.save().contains("RE[B+R]"));

    let mut tried = of_record("(;SZ[3];B[aa];W[ab];B[ba];W[bb])");
    assert!(take(&mut tried, Step::Play(cell("c1"))).tools.contains(&Tool::Delete));
}

#[test]
fn an_undo_after_the_end_leaves_the_finished_game_and_a_rematch_joins_it() {
    let mut sitting = game("a1 a2 b1 b2");
    let voice = Voice::plain(Lang::En);
    for command in [Command::Move { cell: cell("c1"), ply: 4 }, Command::Rematch, Command::Resign] {
        sitting.take(Step::Command(command), voice).unwrap();
    }
    sitting.take(Step::Command(Command::Undo), voice).unwrap();
    let [Change::Write(series), Change::Leave, Change::Erase] = &sitting.take_changes()[..] else {
        panic!("the series is stored, and the new game has no move yet")
    };
    assert!(series.save.contains("RE[B+]") && series.save.contains("RE[W+R]"));
    assert_eq!(of_record(&series.save).games().len(), 2);
}

#[test]
fn playing_on_keeps_ones_own_side_and_a_late_reply_is_dropped() {
    let players = [Player::Human, Player::Computer(Level::Best)];
    let mut sitting = between(players.clone(), "b2 a1 c3 c1");
    assert_eq!(take(&mut sitting, Step::LookAt(1)).here.retry_label, "Play on");
    let view = take(&mut sitting, Step::Use(Tool::TryAgain));
    assert!(view.ply == 2 && view.here.remark.starts_with("You play X"), "{}", view.here.remark);

    let (_, stale) = Turn::of(between(players.clone(), "b2").session()).unwrap();
    let mut sitting = between(players, "a1");
    let reply = Command::Move { cell: cell("c3"), ply: 1 };
    assert_eq!(moves(&take(&mut sitting, Step::Reply(Box::new(stale), reply))), "a1");
}

#[test]
fn annotating_again_replaces_the_coachs_words_signs_and_lines_but_not_ones_own() {
    let mut sitting = game("a1 b2 c3 c1 a3 a2 b3");
    let mistake = ["a1", "b2", "c3", "c1"].map(cell).to_vec();
    take(&mut sitting, Step::Use(Tool::Review));
    take(&mut sitting, Step::Use(Tool::Annotate));
    take(&mut sitting, Step::Comment(mistake, "mine".into()));
    take(&mut sitting, Step::Use(Tool::Annotate));
    let once = sitting.save();
    sitting.take(Step::Use(Tool::Annotate), Voice::plain(Lang::Zh)).unwrap();
    assert!(!sitting.save().contains("Turning point") && sitting.save().contains("mine"));
    take(&mut sitting, Step::Use(Tool::Annotate));
    assert_eq!(sitting.save(), once);
    assert_eq!([once.matches("BM[1]").count(), once.matches("Turning point").count()], [1, 1]);

    let remark = |save: &str, rows| {
        let view = of_record(save).view(Lang::En, Style::plain(Some(rows)));
        (view.line[4].remark[..2].to_owned(), view.line[4].comment.clone())
    };
    let (record, _) = record::read(&once, None, None).next().unwrap().unwrap();
    let flipped = record.upside_down().write(Format::Sgf).unwrap();
    assert_eq!(remark(&once, Rows::Top), ("c1".into(), "mine".into()));
    assert_eq!([remark(&once, Rows::Bottom).0, remark(&flipped, Rows::Top).0], ["c3", "c3"]);
}
