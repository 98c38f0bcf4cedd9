//! Renju, free set-ups and rows from the bottom, through the commands and the server.

use serde_json::{Value, json};

use crate::server::*;
use crate::support::*;

/// X to move, with a double three at h8.
pub const TWO_THREES: &str = "f8 a1 g8 a3 h6 a5 h7 a7";

/// Each row of a table whose first columns are a game and a board, with `command`'s answer to it.
fn answers<'a>(table: &'a str, command: &str) -> Vec<(Vec<&'a str>, Value)> {
    let mut rows: Vec<Vec<_>> =
        table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    rows.sort();
    let answer = |rows: &[Vec<&str>]| {
        let boards: Vec<_> = rows.iter().map(|row| row[1]).collect();
        run(&format!("{command} --json -g {} -", rows[0][0]), boards.join("\n")).json()
    };
    let answers: Vec<_> = rows.chunk_by(|a, b| a[0] == b[0]).flat_map(answer).collect();
    assert_eq!(answers.len(), rows.len());
    rows.into_iter().zip(answers).collect()
}

#[test]
fn status_lists_every_forbidden_cell() {
    for (row, answer) in answers(include_str!("../cases/renju-fouls.tsv"), "status") {
        let expected: Vec<_> = row[2].split_whitespace().filter(|&cell| cell != "-").collect();
        assert_eq!((&answer["forbidden"], &answer["board"]), (&json!(expected), &json!(row[1])));
        let legal = answer["legal_moves"].as_array().unwrap();
        assert_eq!(legal.len() + expected.len(), row[1].matches('.').count());
    }
}

#[test]
fn analyze_gives_every_distance() {
    let label = |rated: &Value| match rated["value"].as_str().unwrap() {
        "draw" => "D".to_owned(),
        value => format!("{}{}", value[..1].to_uppercase(), rated["plies"]),
    };
    for (row, answer) in answers(include_str!("../cases/renju-solved.tsv"), "analyze --threads 1") {
        let rate = |rated: &Value| format!("{}:{}", rated["cell"].as_str().unwrap(), label(rated));
        let moves: Vec<_> = answer["moves"].as_array().unwrap().iter().map(rate).collect();
        assert_eq!([label(&answer), moves.join(" ")], row[2..], "{}", row[1]);
    }
}

#[test]
fn a_whole_game_at_the_prompt_names_the_foul_and_keeps_the_turn() {
    let shown = run(&format!("-g renju -o human {TWO_THREES}"), "h8\ne8\na9\nd8\nc8\nh8\n").stdout;
    assert!(shown.contains("h8 is forbidden for Black: it makes a double three."), "{shown}");
    assert!(shown.contains(" X  X  # ") && shown.contains("Black wins."), "{shown}");
}

#[test]
fn the_server_refuses_a_foul_and_keeps_the_rule_through_a_restart() {
    let home = folder();
    let server = Server::start(&home);
    let (table, tokens) = server.pair(json!({ "game": "连珠" }));
    for (ply, cell) in TWO_THREES.split(' ').enumerate() {
        assert_eq!(table.play(&tokens[ply % 2], cell, ply), 200);
    }
    let _server = server.restart(&home, || ());
    let (status, reply) = table.post("moves", &tokens[0], json!({ "cell": "h8", "ply": 8 }));
    assert_eq!((status, &reply["error_zh"]), (409, &json!("h8 是 X 的三三禁手")));
    assert_eq!(table.view()["forbidden"], json!(["h8"]));
}

#[test]
fn a_link_holds_a_free_set_up() {
    let home = folder();
    let server = Server::start(&home);
    let link = json!({ "query": "game=3x3&setup=XX./.../...&to_move=O&moves=c1" });
    let (_, opened) = post(server.port, "/ui/link", "", &link);
    assert_eq!(opened["view"]["here"]["link"], "game=3x3-3&moves=c1&setup=XX./.../...&to_move=O");
    let (_, reopened) = post(server.port, "/ui/steps", "", &json!({ "save": opened["save"] }));
    assert_eq!(reopened["view"]["here"]["link"], opened["view"]["here"]["link"]);
}

#[test]
fn rows_from_the_bottom_hold_for_every_cell_typed_or_printed() {
    let answer =
        |command| run(&format!("{command} --rows bottom --json a1 a2 b1 b2"), "").json().remove(0);
    assert_eq!(answer("status")["board"], ".../OO./XX.");
    assert_eq!((&answer("move")["move"], &answer("solve")["best"]), (&json!("c1"), &json!("c1")));
    assert_eq!(answer("tree")["line"], json!(["c1"]));
    let moves = answer("analyze")["moves"].take();
    assert!(
        moves.as_array().unwrap().contains(&json!({ "cell": "c1", "value": "win", "plies": 1 }))
    );
    let shown = run("-o human --rows bottom", "a1\na1\n").stdout;
    assert!(shown.contains(" 1 (X)") && shown.contains("a1 is taken"), "{shown}");
    assert!(
        run("review - --rows bottom", "a1 a2 b1 b2 c3").stdout.contains("misses the win at c1")
    );
}
