//! The opening rules, against a referee that is written from their texts and shares nothing with them.

use std::time::Instant;

use inarow::app::opponent::Opponents;
use inarow::app::session::Seat::{First, Second};
use inarow::app::session::{Command, Opening, Pick, Player, Seat, Session};
use inarow::app::sitting::Sitting;
use inarow::engine::Level;
use inarow::solver::Limits;
use inarow::{Cell, Game, NamedOpening, Position, Side, record};
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::server::*;
use crate::support::*;

/// Whose turn it is by colour, and then: how far from the centre a stone may go, `*` for anywhere, `s` to
/// swap, `a` or `t` to swap or else add two or offer ten, `d` to declare, `o` to offer and `p` to pick.
const SCRIPTS: [(&str, &str, usize); 5] = [
    ("swap2", "B* B* B* Wa", 0),
    ("rif", "B0 B1 B2 Ws W* Bo Wp", 0),
    ("yamaguchi", "B0 B1 B2 Bd Ws W* Bo Wp", 12),
    ("soosyrv-8", "B0 B1 B2 Ws W* Wd Bs Bo Wp", 8),
    ("taraguchi-10", "B0 Ws W1 Bs B2 Ws W3 Bt B4 Ws", 0),
];

#[derive(Clone)]
struct Referee {
    script: Vec<&'static str>,
    most: usize,
    black: Seat,
    stones: Vec<Cell>,
    wanted: usize,
    offers: Vec<Cell>,
}

/// The same for figures that are turned, reflected or moved.
fn figure(stones: &[Cell]) -> Vec<(i32, i32, usize)> {
    let image = |turn: u8| {
        let points = Vec::from_iter(stones.iter().enumerate().map(|(ply, cell)| {
            let (x, y) = (cell.column() as i32, cell.row() as i32);
            let (x, y) = if turn & 4 == 0 { (x, y) } else { (y, x) };
            (
                if turn & 1 == 0 { x } else { -x },
                if turn & 2 == 0 { y } else { -y },
                if ply == 4 { 2 } else { ply % 2 },
            )
        }));
        let (left, top, _) = *points.iter().min().unwrap();
        let mut moved =
            Vec::from_iter(points.iter().map(|&(x, y, colour)| (x - left, y - top, colour)));
        moved.sort_unstable();
        moved
    };
    (0..8).map(image).min().unwrap()
}

impl Referee {
    fn turn(&self) -> Seat {
        let is_black = self
            .script
            .first()
            .map_or(self.stones.len().is_multiple_of(2), |step| step.starts_with('B'));
        if is_black { self.black } else { !self.black }
    }

    fn after(&self, seat: Seat, command: Command) -> Option<Referee> {
        let mut next = self.clone();
        let task = if next.script.is_empty() { "free" } else { &next.script.remove(0)[1..] };
        let with = |cell| figure(&[&self.stones[..], &[cell]].concat());
        match (command, task) {
            _ if seat != self.turn() => return None,
            (Command::Move { cell: Cell::PASS, .. }, "free") => next.stones.push(Cell::PASS),
            (Command::Move { cell, .. }, _)
                if cell == Cell::PASS || self.stones.contains(&cell) =>
            {
                return None;
            }
            (Command::Move { cell, .. }, "*" | "free") => next.stones.push(cell),
            (Command::Move { cell, .. }, "p") if self.offers.contains(&cell) => {
                next.stones.push(cell)
            }
            (Command::Move { cell, .. }, "o")
                if self.offers.iter().all(|&it| with(it) != with(cell)) =>
            {
                next.offers.push(cell);
                next.script.splice(..0, (next.offers.len() < self.wanted).then_some("Bo"));
            }
            (Command::Move { cell, .. }, reach)
                if reach.parse().is_ok_and(|it| {
                    cell.column().abs_diff(7).max(cell.row().abs_diff(7)) <= it
                }) =>
            {
                next.stones.push(cell)
            }
            (Command::Choose(Pick::Take(side)), "s" | "a" | "t") => {
                next.black = if side == Side::X { seat } else { !seat }
            }
            (Command::Choose(Pick::Add), "a") => next.script = vec!["W*", "W*", "Bs"],
            (Command::Choose(Pick::Ten), "t") => {
                (next.script, next.wanted) = (vec!["Bo", "Wp"], 10)
            }
            (Command::Choose(Pick::Declare(count)), "d") if (1..=self.most).contains(&count) => {
                next.wanted = count
            }
            _ => return None,
        }
        Some(next)
    }
}

fn start(rule: &str, players: [Player; 2]) -> Session {
    Session::new(Position::new(Game::RENJU), players)
        .opening_with(Some(rule.parse().unwrap()))
        .unwrap()
}

fn reloaded(session: &Session) -> Session {
    let save = Sitting::new(session.clone()).save();
    Session::load(record::read(&save, None, None).next().unwrap().unwrap().0).unwrap()
}

fn any_command(referee: &Referee, dice: &mut Dice) -> Command {
    let reach = *[0, 1, 2, 2, 3, 5, 7].choose(dice).unwrap();
    let [column, row] = [(); 2].map(|()| dice.random_range(7 - reach..=7 + reach));
    // Stones in one column make mirror images.
    let column = if referee.stones.len() < 4 && dice.random_ratio(3, 4) { 7 } else { column };
    let cell = match dice.random_range(0..12) {
        0..3 => {
            return Command::Choose(
                *[Pick::Take(Side::X), Pick::Take(Side::O), Pick::Add, Pick::Ten]
                    .choose(dice)
                    .unwrap(),
            );
        }
        3 => return Command::Choose(Pick::Declare(dice.random_range(0..15))),
        4 => Cell::PASS,
        5 => *referee.offers.choose(dice).unwrap_or(&Cell::PASS),
        6 => referee
            .offers
            .choose(dice)
            .and_then(|it| Cell::new(14 - it.column(), it.row()))
            .unwrap_or(Cell::PASS),
        _ => Cell::new(column, row).unwrap(),
    };
    Command::Move { cell, ply: referee.stones.len() }
}

#[test]
fn any_actions_with_a_reload_after_each_are_judged_as_the_rule_says() {
    for (rule, script, most) in SCRIPTS {
        let (mut swapped, mut mirrors) = (0, 0);
        for seed in 0..60 {
            let dice = &mut Dice::seed_from_u64(seed);
            let mut session = start(rule, [Player::Human, Player::Human]);
            session.set_name(First, "Ann".into());
            let mut referee = Referee {
                script: script.split(' ').collect(),
                most,
                black: First,
                stones: Vec::new(),
                wanted: 2,
                offers: Vec::new(),
            };
            let mut past: Vec<Referee> = Vec::new();
            while referee.stones.len() < 6 {
                let seat = *Seat::BOTH.choose(dice).unwrap();
                let is_undo = dice.random_ratio(1, 200);
                let command = if is_undo { Command::Undo } else { any_command(&referee, dice) };
                let next = match past.iter().rposition(|it| it.turn() == seat) {
                    Some(at) if is_undo => past.split_off(at).into_iter().next(),
                    _ => referee.after(seat, command).inspect(|_| past.push(referee.clone())),
                };
                let done = session.apply(seat, command, Instant::now());
                assert_eq!(done.is_ok(), next.is_some(), "{rule} {seed}: {command:?} {done:?}");
                let is_fresh = |cell| {
                    cell != Cell::PASS
                        && !referee.offers.contains(&cell)
                        && !referee.stones.contains(&cell)
                };
                let is_offer = referee.script.first() == Some(&"Bo") && seat == referee.turn();
                mirrors += usize::from(
                    done.is_err()
                        && is_offer
                        && matches!(command, Command::Move { cell, .. } if is_fresh(cell)),
                );
                referee = next.unwrap_or(referee);
                session = reloaded(&session);
                if session.is_over() {
                    break;
                }
                let found = (
                    session.turn(),
                    session.seat_of(Side::X),
                    session.position().moves(),
                    session.name(First),
                );
                assert_eq!(
                    found,
                    (Some(referee.turn()), referee.black, &referee.stones[..], "Ann"),
                    "{rule} {seed}"
                );
            }
            swapped += usize::from(referee.black == Second);
        }
        assert!(
            (10..50).contains(&swapped) && (mirrors > 0 || rule == "swap2"),
            "{rule}: {swapped} {mirrors}"
        );
    }
}

#[test]
fn a_fifth_move_that_mirrors_another_is_refused_also_off_centre() {
    // The first is symmetric about the centre's column, and the second about a line between two.
    for (stones, offers) in [("h8 h9 h10 white h7", "g9 i9"), ("h8 h9 i8 white i9", "g8 j8")] {
        let typed = format!("{stones} {offers}").replace(' ', "\n");
        let shown = run("-g renju --opening rif -o human", typed).stdout;
        assert!(
            shown.contains("neither repeats nor mirrors") && !shown.contains("Pick the numbered"),
            "{shown}"
        );
    }
}

#[test]
fn two_computers_finish_each_opening() {
    let limits = &Limits::new().with_threads(1).with_nodes(3000);
    for (rule, ..) in SCRIPTS {
        let mut session = start(rule, [Level::Hard; 2].map(Player::Computer));
        let mut computers = Opponents::new(1);
        while session.stage().is_some() {
            let (seat, command) = computers.reply(&session, limits).unwrap();
            session.apply(seat, command, Instant::now()).unwrap();
        }
        assert_eq!(reloaded(&session).negotiation(), session.negotiation());
    }
}

#[test]
fn the_computer_picks_the_weak_offer_and_the_side_that_is_better() {
    let typed = |rule: &str, deeds: &str| {
        run(&format!("-g renju --opening {rule} -o easy"), deeds.replace(' ', "\n")).stdout
    };
    assert!(typed("rif", "h8 h9 i9").contains("Computer took Black, so you are White"));
    for offers in ["i8 a1", "a1 i8"] {
        let shown = typed("rif", &format!("h8 i9 f6 {offers}"));
        assert!(
            shown.contains("Computer took White") && shown.contains("Black plays a1"),
            "{shown}"
        );
    }
}

#[test]
fn each_of_the_26_is_named_in_any_orientation_and_starts_a_game() {
    for named in NamedOpening::all() {
        let mut session = start(&Opening::Set(named).to_string(), [Player::Human, Player::Human]);
        for symmetry in Game::RENJU.symmetries() {
            assert_eq!(
                NamedOpening::of(&session.position().transformed(symmetry).unwrap()),
                Some(named)
            );
        }
        assert!(session.submit(Command::Undo, Instant::now()).is_err());
        session.submit(Command::Resign, Instant::now()).unwrap();
        let mut session = reloaded(&session);
        session.submit(Command::Rematch, Instant::now()).unwrap();
        assert_eq!((session.position().moves(), session.turn()), (&named.moves()[..], Some(First)));
    }
    assert_eq!(run("status -g renju h8 h7 i7 a1 --json", "").json()[0]["opening_name"], "Kagetsu");
    assert!(run("status -g renju h8 i9 i7 --lang zh", "").stdout.contains("浦月"));
    assert!(run("-g renju --opening 浦月 -o human", "").stdout.contains("White"));
    assert!(run("-g renju --opening nonsense", "").stderr.contains("taraguchi-10"));
}

#[test]
fn a_bot_and_a_terminal_play_soosyrv_across_a_restart_and_draw_by_passing() {
    let (home, laptop) = (folder(), folder());
    let server = Server::start(&home);
    let (table, bot) =
        server.create(json!({ "game": "renju", "opening": "soosyrv-8", "name": "bot" }));
    assert_eq!(table.post("join", "", json!({ "opening": "swap2" })).0, 400);
    let mut player =
        Talk::start(&mut command_in(&laptop, &format!("join {} --name Ann", table.link())));
    player.hear("bot places three stones");
    assert_eq!((table.play(&bot, "h7", 0), &table.view()["legal_moves"]), (409, &json!(["h8"])));
    for (ply, cell) in ["h8", "h7", "h6"].into_iter().enumerate() {
        assert_eq!(table.play(&bot, cell, ply), 200);
    }
    player.say("white\nh7\n9\n2");
    player.hear("from 1 to 8");
    player.hear("bot is choosing between");
    assert_eq!(table.post("actions", &bot, json!({ "action": "choose", "choice": "X" })).0, 200);
    assert_eq!([table.play(&bot, "g7", 4), table.play(&bot, "i7", 4)], [200, 409]);

    let _server = server.restart(&home, || drop(player.hear("Reconnecting")));
    let expected = json!({ "choices": ["O", 2, "X"], "offers": ["g7"], "turn": "X", "task": "offer", "options": [], "swapped": false });
    assert_eq!(table.view()["negotiation"], expected);
    assert_eq!(table.play(&bot, "g6", 4), 200);
    player.hear("Offered: g9 g10");
    player.say("g10\npass");
    table.reach(6);
    assert_eq!(table.play(&bot, "pass", 6), 200);
    player.hear("both sides have passed");
}

#[test]
fn renjunets_choices_survive_a_conversion_a_turning_and_a_save() {
    let rif = r#"<database><rules><rule id="7" name="Soosyrv-8" category="1"/></rules><games><game rule="7" swap="+-" alt="j9,g7">
        <move>h8 h9 i9 g9 j10 k11</move></game></games></database>"#;
    let sgf = run("convert -", rif).stdout;
    let opening = |text: &str| run("convert - --to json", text).json()[0]["opening"].clone();
    assert_eq!(opening(&sgf), opening(rif));
    assert_eq!(
        opening(rif),
        json!({ "rule": "soosyrv-8", "swaps": [true, false], "declared": 3, "offers": ["j7", "g9", "j6"] })
    );
    assert_eq!(
        opening(&run("convert - --flip", &sgf).stdout)["offers"],
        json!(["j9", "g7", "j10"])
    );
    let studied = Session::load(record::read(&sgf, None, None).next().unwrap().unwrap().0).unwrap();
    assert_eq!(opening(&Sitting::new(studied).save()), opening(rif));
}
