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
    let expected = json!({ "valid": true, "game": "4x3-3", "position": "..../..../....", "to_move": "X", "after_pass": false, "value": "win", "assumes_no_passing": false, "unbounded": false });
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
fn an_unbounded_proof_says_so_and_is_not_mixed_up_with_a_bounded_one() {
    let home = folder();
    let run = |arguments: &str| finish(&mut command_in(&home, arguments), "");
    assert!(
        run("solve -g 11x11-4 --unbounded --proof p --checkpoint c")
            .stdout
            .contains("endless grid")
    );
    assert_eq!(run("verify --json p").json()[0]["unbounded"], true);
    assert!(run("solve -g 11x11-4 --proof p").stderr.contains("already holds"));
    assert!(run("solve -g 11x11-4 --checkpoint c").stderr.contains("unbounded"));
    assert_eq!(run("solve -g 11x11-4 --unbounded --proof p --checkpoint c").status, 0);
    assert!(run("solve -g renju --unbounded").stderr.contains("without fouls"));
    assert_eq!(run("solve -g 3x3 --unbounded --json").json()[0]["value"], "unknown");
    assert!(run("solve -g 3x3 --unbounded").stdout.contains("try -g 11x11-3"));
    assert_eq!(run("solve -g 11x11-3 --unbounded --json").json()[0]["value"], "win");
}

#[test]
fn a_certificate_plays_wherever_a_level_does() {
    let home = folder();
    let run = |arguments: &str| finish(&mut command_in(&home, arguments), "");
    let best = run("solve -g 6x5-4 --json --proof win.zst").json()[0]["best"].clone();
    run("solve --proof draw");
    assert_eq!(run("move -g 6x5-4 --level proof:win.zst --json").json()[0]["move"], best);
    assert_eq!(run("match hard proof:win.zst -g 6x5-4 --games 10 --json").json()[0]["losses"], 10);
    assert_eq!(run("tournament proof:draw best --games 6 --json").json()[0]["draws"], 6);
    assert!(run("grade proof:draw").stderr.contains("cannot be graded"));
    assert!(run("play -g 6x5-4 -x proof:win.zst -o easy").stdout.contains("X wins"));
    assert!(run("play -g 6x5-4 -o proof:win.zst").stderr.contains("give it with -x"));
    assert!(run("play -g 6x5-4 -x proof:win.zst --first o").stderr.contains("give it with -o"));
    for forgetful in
        ["play -g 6x5-4 -x win.zst", "match win.zst easy -g 6x5-4", "move --level win.zst"]
    {
        assert!(run(forgetful).stderr.contains("it is proof:win.zst"), "{forgetful}");
    }
    let typed = |arguments, input| finish(&mut command_in(&home, arguments), input);
    let rematch = typed("play -g 6x5-4 -x proof:win.zst", "resign\ny\na1\nquit\n");
    assert!(rematch.stderr.is_empty(), "{}", rematch.stderr);
    let resumed = run("play --resume -o easy");
    assert!(resumed.stdout.contains("X wins") && resumed.stderr.is_empty(), "{}", resumed.stdout);
    typed("play -g 6x5-4 -x proof:win.zst", "a1\nquit\n");
    std::fs::rename(home.path().join("win.zst"), home.path().join("moved")).unwrap();
    assert!(run("play --resume").stderr.contains("add -x proof:FILE"));
    std::fs::rename(home.path().join("moved"), home.path().join("win.zst")).unwrap();
    run("solve b2 b1 --proof later");
    assert_eq!(
        run("play -x proof:later -o best a1").stderr.matches("best plays for it").count(),
        1
    );
    assert!(run("play -x proof:later -o best").stderr.is_empty());
    run("play -x proof:draw -o proof:draw");
    let saves = std::fs::read_dir(home.path().join("games")).unwrap();
    let mut saves = saves.filter_map(|save| std::fs::read_to_string(save.unwrap().path()).ok());
    assert!(saves.any(|save| save.contains("PB[proof:draw]PW[proof:draw]")));
    #[cfg(unix)]
    assert_eq!(
        finish(command_in(&home, "move --level proof:~/draw").env("HOME", home.path()), "").status,
        0
    );
    assert!(run("match proof:later proof:draw").stderr.contains("same position"));
    assert!(run("match proof:win.zst easy").stderr.contains("add -g 6x5-4"));
    assert!(run("move -g 6x5-4 --level proof:win.zst c3").stderr.contains("only for the winner"));
    run("solve --proof easy");
    assert_eq!(run("move --level easy").status, 0, "a file does not hide a level");
    assert!(run("move --level proof:nothing").stderr.contains("nothing"));
}

#[test]
fn a_certificate_after_a_pass_says_so_and_is_of_a_position_of_its_own() {
    let home = folder();
    let run = |arguments: &str| finish(&mut command_in(&home, arguments), "");
    let moves = "solve -g renju --proof p h8 a1 i8 a3 j8 a5 g8 o1";
    run(&format!("{moves} pass"));
    assert_eq!(run("verify --json p").json()[0]["after_pass"], true);
    assert!(run(&format!("{moves} --to-move o")).stderr.contains("already holds"));
    assert_eq!(run(&format!("{moves} pass")).status, 0);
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

#[test]
fn a_compressed_certificate_is_the_same_text_and_is_known_as_ours() {
    let home = folder();
    let inarow = |arguments: &str| finish(&mut command_in(&home, arguments), "");
    for name in ["p", "p.zst", "p.zst"] {
        assert_eq!(inarow(&format!("solve -g 5x5-4 --threads 1 --proof {name}")).status, 0);
    }
    let [text, packed] = ["p", "p.zst"].map(|name| fs::read(home.path().join(name)).unwrap());
    assert!(zstd::decode_all(&packed[..]).unwrap() == text && packed.len() * 3 < text.len());
    assert_eq!(inarow("verify p.zst --json").json()[0]["value"], "draw");
    assert_eq!(run("verify - --json", &packed).json()[0]["valid"], true);
    assert!(run("verify -", &packed[..packed.len() / 2]).stderr.contains("cut off"));
    assert!(inarow("solve -g 4x4 --proof p.zst").stderr.contains("--force"));
}

#[test]
fn verify_says_that_an_old_renju_certificate_assumes_no_passing() {
    let says_so = |name| {
        run("verify -", fs::read(fixture(name)).unwrap()).stdout.contains("assumes no passing")
    };
    assert_eq!(
        ["renju-1.proof", "renju-2.proof", "win-1.proof"].map(says_so),
        [true, false, false]
    );
}

#[test]
fn solve_gives_the_shortest_win_and_says_why_it_stopped() {
    let shortest = &run("solve -g gomoku --shortest --json h8a1i8a15j9o1j10o15", "").json()[0];
    assert_eq!((&shortest["plies"], shortest["line"].as_array().unwrap().len()), (&json!(5), 5));
    for (limit, stop) in
        [("--time 0.01", "time"), ("--nodes 100", "nodes"), ("--memory 1", "memory")]
    {
        assert_eq!(run(&format!("solve -g gomoku --json {limit}"), "").json()[0]["stopped"], stop);
        assert!(
            run(&format!("solve -g gomoku {limit}"), "")
                .stdout
                .contains(&format!("--{stop} allows more"))
        );
    }
    assert_eq!(run("analyze -g gomoku --json --nodes 100", "").json()[0]["stopped"], "nodes");
}

#[test]
fn resuming_with_less_memory_never_shrinks_a_checkpoint() {
    for (game, nodes) in [("gomoku", 600_000), ("9x4-4", 400_000)] {
        let home = folder();
        let solve = |limits: &str| {
            let run = finish(
                &mut command_in(&home, &format!("solve -g {game} --checkpoint c {limits}")),
                "",
            );
            (run.stderr, fs::metadata(home.path().join("c")).unwrap().len())
        };
        let (_, length) = solve(&format!("--threads 1 --nodes {nodes}"));
        let (said, after) = solve("--threads 1 --nodes 100000 --memory 1");
        assert!(
            after > length || after == length && said.contains("left as it is"),
            "{game}: {after} of {length}"
        );
    }
}
