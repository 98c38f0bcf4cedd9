//! `solve` with certificates and checkpoints, and `verify`.

use std::fs;

use serde_json::json;

use crate::support::*;

#[test]
fn a_certificate_is_written_and_verified_however_it_is_saved() {
    let home = folder();
    let run = |arguments: &str| finish(&mut command_in(&home, arguments), "");
    let solved = run("solve -g 4x3-3 --json --proof win.proof").json().remove(0);
    assert_eq!(solved["line"][0], solved["best"]);
    let expected = json!({ "valid": true, "game": "4x3-3", "position": "..../..../....", "to_move": "X", "value": "win" });
    assert_eq!(run("verify --json win.proof").json()[0], expected);

    let text = fs::read_to_string(home.path().join("win.proof")).unwrap();
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let bytes: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(crate::support::run("verify --json -", bytes).json()[0], expected);

    let lie = crate::support::run("verify --json -", text.replace("value win", "value draw"));
    assert_eq!((lie.status, &lie.json()[0]["valid"]), (1, &json!(false)));
    assert!(lie.stderr.contains("line 6: "), "{}", lie.stderr);
}

#[test]
fn no_file_is_spoiled_when_nothing_is_proved_or_it_is_not_ours() {
    let home = folder();
    let run = |arguments: &str| finish(&mut command_in(&home, arguments), "");
    fs::write(home.path().join("notes"), "keep me").unwrap();
    assert!(run("solve -g gomoku --nodes 500 --proof p").stderr.contains("no certificate"));
    assert!(run("solve --proof notes").stderr.contains("already holds"));
    let review = finish(&mut command_in(&home, "review - --sgf notes"), "b2 a1");
    assert!(review.stderr.contains("already holds"));
    assert!(run("solve --checkpoint notes").stderr.contains("not an inarow checkpoint"));
    assert!(run("solve -g 9x9-5 --proof no/such/folder").stderr.contains("cannot write"));
    assert_eq!(fs::read_to_string(home.path().join("notes")).unwrap(), "keep me");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_checkpoint_outlives_every_signal_and_serves_only_its_position() {
    for name in ["INT", "TERM", "KILL"] {
        let home = folder();
        let file = home.path().join("work");
        let mut search =
            Talk::start(&mut command_in(&home, "solve -g 9x9-5 --threads 1 --checkpoint work"));
        eventually(|| if file.exists() { Ok(()) } else { Err("no checkpoint".into()) });
        signal(search.child.id(), name);
        assert_eq!(search.child.wait().unwrap().success(), name != "KILL");

        let size = || fs::metadata(&file).unwrap().len();
        let before = size();
        let again = finish(
            &mut command_in(&home, "solve -g 9x9-5 --nodes 100 --checkpoint work --json"),
            "",
        );
        assert_eq!((again.status, size() > before / 10 * 9, before > 1000), (0, true, true));
        let other = finish(&mut command_in(&home, "solve -g 9x9-5 e5 --checkpoint work"), "");
        assert!(other.status == 1 && other.stderr.contains("another position"), "{}", other.stderr);
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_node_limit_alone_gives_the_same_answer_every_time() {
    let answer = || {
        let mut answer =
            run("analyze -g gomoku --nodes 20000 --threads 1 --json h8 h9 i9", "").json().remove(0);
        answer["seconds"].take();
        answer
    };
    assert_eq!(answer(), answer());
    let only = |attack| {
        run(&format!("solve -g gomoku --only {attack} --json h8 a1 i8 a3 h9 o15"), "").json()[0]["value"].clone()
    };
    assert_eq!([only("fours"), only("threats")], ["unknown", "win"]);
}
