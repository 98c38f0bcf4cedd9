//! Random commands, resends, kills and failing writes, against a plain model of the game.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rustix::process::{Pid, Resource, Rlimit, prlimit};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::server::*;
use crate::support::*;

const START_MS: i64 = 600_000;
const INCREMENT_MS: i64 = 5000;
/// The most thinking that one kill may give back.
const REFUND_MS: i64 = 2000;

/// A server that lives on when a write is over its file size limit.
fn start(home: &TempDir, port: u16) -> Server {
    let script = format!("trap '' XFSZ; exec \"$0\" serve --port {port} --data .");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_inarow")]).current_dir(home);
    Server::run(shell.stdout(Stdio::piped()))
}

fn set_disk_full(server: &Server, is_full: bool) {
    let limit = Rlimit { current: is_full.then_some(0), maximum: None };
    prlimit(Some(Pid::from_child(&server.process.child)), Resource::Fsize, limit).unwrap();
}

fn left_ms(view: &Value, side: &str) -> i64 {
    view["clock"]["left_ms"][side].as_i64().unwrap()
}

/// All that only a command may change.
fn facts(view: &Value) -> Value {
    let fields = ["moves", "state", "round", "wins", "draws", "offer", "declined", "players"];
    fields.map(|field| view[field].clone()).into()
}

#[derive(Clone)]
struct Sent {
    player: usize,
    route: &'static str,
    key: String,
    body: Value,
}

fn random_command(view: &Value, number: usize, dice: &mut Xoshiro256PlusPlus) -> Sent {
    let round = view["round"].as_u64().unwrap() as usize;
    let holder = |side: &Value| (usize::from(side == "O") + round) % 2;
    let key = number.to_string();
    if let Some(cell) =
        view["legal_moves"].as_array().unwrap().choose(dice).filter(|_| dice.random_bool(0.6))
    {
        let body = json!({ "cell": cell, "ply": view["moves"].as_array().unwrap().len() });
        return Sent { player: holder(&view["to_move"]), route: "moves", key, body };
    }
    let (action, kind) = match &view["offer"]["kind"] {
        Value::Null if dice.random_bool(0.05) => ("resign", json!(null)),
        Value::Null => ("offer", json!(["draw", "takeback", "takeback", "rematch"].choose(dice))),
        kind => (*["accept", "accept", "decline"].choose(dice).unwrap(), kind.clone()),
    };
    Sent {
        player: dice.random_range(0..2),
        route: "actions",
        key,
        body: json!({ "action": action, "kind": kind }),
    }
}

#[test]
fn no_acknowledged_move_seat_or_fair_clock_is_lost() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(11);
    let home = folder();
    let mut server = start(&home, 0);
    let clock = json!({ "seconds": START_MS / 1000, "increment": INCREMENT_MS / 1000 });
    let (table, tokens) = server.pair(json!({ "game": "5x5-4", "clock": clock }));
    let send = |sent: &Sent| {
        table.post_with_key(sent.route, &tokens[sent.player], &sent.key, sent.body.clone())
    };
    let mut acknowledged = table.view();
    let mut done: Vec<Sent> = Vec::new();
    let mut is_full = false;
    let mut counts = [0; 4];
    let started = Instant::now();
    for number in 0..1200 {
        match dice.random_range(0..40) {
            0 => {
                let port = server.port;
                drop(server);
                server = start(&home, port);
                is_full = false;
                counts[0] += 1;
            }
            1 | 2 => {
                is_full = !is_full && dice.random_bool(0.5);
                set_disk_full(&server, is_full);
            }
            3..=10 => {
                if let Some(again) = done[done.len().saturating_sub(12)..].choose(&mut dice) {
                    let (status, _) = send(again);
                    assert!(status == 200 || is_full && status == 507, "step {number}: {status}");
                    counts[1] += 1;
                }
            }
            _ => {
                let sent = random_command(&acknowledged, number, &mut dice);
                match send(&sent) {
                    (200, view) => {
                        assert!(
                            !is_full,
                            "step {number} was acknowledged, but cannot have been stored"
                        );
                        if sent.route == "moves" {
                            let mut moves = acknowledged["moves"].as_array().unwrap().clone();
                            moves.push(sent.body["cell"].clone());
                            assert_eq!(view["moves"], json!(moves));
                        }
                        acknowledged = view;
                        done.push(sent);
                    }
                    (507, _) if is_full => counts[2] += 1,
                    (409, _) if sent.route == "actions" => counts[3] += 1,
                    other => panic!("step {number}: {other:?}"),
                }
            }
        }
        let view = table.view();
        assert_eq!(facts(&view), facts(&acknowledged), "step {number}");
        // Each side has an increment for each of its moves on the board, and no other.
        let ply = view["moves"].as_array().unwrap().len() as i64;
        for (side, moves) in [("X", (ply + 1) / 2), ("O", ply / 2)] {
            let used = START_MS + moves * INCREMENT_MS - left_ms(&view, side);
            assert!(
                (0..=started.elapsed().as_millis() as i64 + number as i64).contains(&used),
                "step {number}"
            );
        }
    }
    assert!(
        counts.iter().all(|&count| count > 10) && acknowledged["round"].as_u64() > Some(3),
        "{counts:?}"
    );
}

#[test]
fn a_kill_gives_back_hardly_any_thinking_even_if_the_game_is_not_opened_in_between() {
    let home = folder();
    let server = Server::start(&home);
    let (table, [x, _]) = server.pair(json!({ "clock": { "seconds": 600 } }));
    table.play(&x, "b2", 0);
    std::thread::sleep(Duration::from_secs(4));
    let before = left_ms(&table.view(), "O");
    let _server = server.restart(&home, || ()).restart(&home, || ());
    assert!(left_ms(&table.view(), "O") <= before + REFUND_MS);
}

#[test]
fn a_player_whose_move_cannot_be_stored_does_not_lose_on_time() {
    let home = folder();
    let server = start(&home, 0);
    let (table, [x, o]) = server.pair(json!({ "clock": { "seconds": 3 } }));
    table.play(&x, "b2", 0);
    set_disk_full(&server, true);
    assert_eq!(table.play(&o, "a1", 1), 507);
    assert!(get(server.port, "/healthz").contains("disk may be full"));
    std::thread::sleep(Duration::from_secs(4));
    set_disk_full(&server, false);
    assert_eq!(table.play(&o, "a1", 1), 200);
    assert_eq!(get(server.port, "/healthz"), "ok\n");
}
