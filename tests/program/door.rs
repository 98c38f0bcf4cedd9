//! Every command that writes a file, through the one door.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::support::*;

const GAME: &str = "(;GM[4]SZ[3]PB[Ann]C[mine];B[aa];W[bb](;B[cc];W[ca])(;B[ab]C[other]))\n";

/// Each reads `in`, and takes the name of its output last. Then what it prints, and writes.
const WRITERS: [(&str, &str, &str); 7] = [
    ("review in --sgf", "Turning point", "BM[1]"),
    ("tree --file in --svg", "Positions visited", "<svg"),
    ("solve --file in --proof", "X can force a win", "qed"),
    ("solve --file in --checkpoint", "X can force a win", "inarow"),
    ("match easy easy --games 4 --openings in --save", "Elo difference", "inarow series"),
    ("tournament easy hard --openings in --save", "Mistakes", "inarow series"),
    ("tournament easy hard --openings in --csv", "Mistakes", "player,wins"),
];

fn home_with(input: &str) -> TempDir {
    let home = folder();
    fs::write(home.path().join("in"), input).unwrap();
    home
}

fn run_in(home: &TempDir, arguments: &str) -> Run {
    finish(&mut command_in(home, arguments), "")
}

fn read(home: &TempDir, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(home.path().join(name)).unwrap()).into_owned()
}

#[test]
fn no_command_replaces_an_input_or_something_else_without_force() {
    for (command, _, mark) in WRITERS {
        let home = home_with("a1 b2 c3 c1\n");
        let path = |name| home.path().join(name);
        symlink("in", path("link")).unwrap();
        fs::hard_link(path("in"), path("twin")).unwrap();
        fs::write(path("notes"), GAME).unwrap();
        for name in ["in", "./in", "link", "twin", "notes"] {
            let run = run_in(&home, &format!("{command} {name}"));
            assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{command} {name}");
            assert!(run.stderr.contains(name), "{}", run.stderr);
        }
        assert_eq!([read(&home, "in"), read(&home, "notes")], ["a1 b2 c3 c1\n", GAME]);
        assert_eq!(run_in(&home, &format!("{command} notes --force")).status, 0, "{command}");
        let forced = read(&home, "notes");
        assert!(forced.contains(mark) && !forced.contains("mine"), "{command}");
    }
}

#[test]
fn a_command_may_run_again_and_keeps_the_files_mode_and_its_link() {
    for (command, _, mark) in WRITERS {
        let home = home_with("a1 b2 c3 c1\n");
        let out = home.path().join("out");
        symlink("out", home.path().join("link")).unwrap();
        for (mode, status) in [(0o600, 0), (0o400, 0), (0o400, 1)] {
            assert_eq!(run_in(&home, &format!("{command} link")).status, status, "{command}");
            assert!(read(&home, "out").contains(mark), "{command}");
            if mode == 0o400 && status == 0 {
                assert_eq!(out.metadata().unwrap().permissions().mode() & 0o777, 0o600);
            }
            fs::set_permissions(&out, Permissions::from_mode(mode)).unwrap();
        }
        let run = run_in(&home, &format!("{command} no/such/folder"));
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{command}");
    }
}

#[test]
fn on_a_full_disk_the_results_are_printed_and_no_file_is_cut_short() {
    for (command, results, _) in WRITERS {
        let home = home_with("a1 b2 c3 c1\n");
        run_in(&home, &format!("{command} out"));
        let before = read(&home, "out");
        let limit =
            format!("--fsize={}", if command.ends_with("--save") { before.len() + 30 } else { 9 });
        let script = format!("trap '' XFSZ; exec prlimit {limit} \"$0\" {command} out");
        let mut limited = Command::new("sh");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_inarow")]).current_dir(&home);
        limited.env("LC_ALL", "C").stdin(Stdio::piped()).stdout(Stdio::piped());
        let run = finish(limited.stderr(Stdio::piped()), "");
        assert!(run.stdout.contains(results) && run.status == 1, "{command}: {}", run.stderr);
        assert_eq!(run.stderr.matches("no space left").count(), 1, "{command}");
        assert_eq!(read(&home, "out"), before, "{command}");
        assert_eq!(fs::read_dir(&home).unwrap().count(), 2, "{command}");
    }
}

#[test]
fn a_commands_earlier_work_on_something_else_is_not_replaced() {
    let home = home_with(GAME);
    for (first, second) in [
        ("solve b2 --proof 1", "solve a1 --proof 1"),
        ("tree b2 --svg 2", "tree a1 --svg 2"),
        ("tournament easy hard --csv 3", "tournament easy best --csv 3"),
        ("status", "tournament easy hard --save 4 --csv ./4"),
        ("status", "solve --proof 5 --checkpoint ./5"),
    ] {
        assert_eq!(
            [first, second].map(|command| run_in(&home, command).status),
            [0, 1],
            "{second}"
        );
    }
    fs::write(home.path().join("2"), read(&home, "2").replace("</svg>", "<text>mine</text></svg>"))
        .unwrap();
    assert_eq!(run_in(&home, "tree b2 --svg 2").status, 1);
    let appending = fs::File::options().append(true).open(home.path().join("in")).unwrap();
    let before = read(&home, "in");
    let status = command_in(&home, "convert in --to psq").stdout(appending).status().unwrap();
    assert_eq!((status.code(), read(&home, "in")), (Some(1), before));
    assert_eq!(run_in(&home, "review in --sgf out").status, 0);
    let edited = read(&home, "out").replace("C[other", "C[added since\nother");
    fs::write(home.path().join("out"), &edited).unwrap();
    assert_eq!((run_in(&home, "review in --sgf out").status, read(&home, "out")), (1, edited));
}

#[test]
fn a_review_keeps_names_notes_and_variations_and_outlasts_its_reader() {
    let home = home_with(&GAME.repeat(400));
    let mut review = command_in(&home, "review in --sgf out --nodes 2000").spawn().unwrap();
    BufReader::new(review.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(review.wait().unwrap().success());
    for kept in ["PB[Ann]", "C[mine", "C[other", "Turning point"] {
        assert_eq!(read(&home, "out").matches(kept).count(), 400, "{kept}");
    }
}

#[test]
fn a_series_is_added_game_by_game_and_a_killed_one_loses_none() {
    let home = folder();
    run_in(&home, "tournament easy hard --save games --csv table");
    let (first, table) = (read(&home, "games"), read(&home, "table"));
    for name in ["INT", "KILL"] {
        let before = read(&home, "games").len();
        let long = "tournament easy hard --games 100000 --save games --csv table";
        let mut series = Talk::start(&mut command_in(&home, long));
        eventually(|| (read(&home, "games").len() > before).then_some(()).ok_or(String::new()));
        signal(series.child.id(), name);
        series.child.wait().unwrap();
        assert!(read(&home, "games").starts_with(&first) && read(&home, "table") == table);
        assert_eq!(run_in(&home, "convert games --to moves").status, 0);
    }
}

#[test]
fn saving_by_name_spares_a_files_comments() {
    let home = folder();
    let play = |arguments, input| finish(&mut command_in(&home, arguments), input).stdout;
    play("-o human", "a1\nsave g.sgf\n");
    let noted = read(&home, "g.sgf").replace("B[aa]", "B[aa]C[mine]");
    fs::write(home.path().join("g.sgf"), &noted).unwrap();
    assert!(play("-o human", "a1\nb2\nsave g.sgf\n").contains("holds something else"));
    assert!(play("--load g.sgf", "b2\nsave g.sgf\n").contains("Saved to"));
    assert!(read(&home, "g.sgf").contains("B[aa]C[mine];W[bb]"));
}

#[test]
fn no_bot_forfeits_while_the_program_is_stopped() {
    let home = folder();
    // It stops the program while that waits for it, for longer than a bot may take.
    let bot =
        "read turn; echo a1; read turn; kill -STOP $1; sleep 2; kill -CONT $1; sleep 0.1; echo a2";
    fs::write(home.path().join("bot.sh"), bot).unwrap();
    let mut play = command_in(&home, "play -o human --time 0.2 -x");
    let run = finish(play.arg("bot:sh bot.sh $PPID"), "c3\n");
    assert!(run.stdout.contains("X plays a2"), "{}{}", run.stdout, run.stderr);
}
