//! What differs on Windows: its shell, and files that are open.

use std::fs::{self, File};

use crate::support::*;

#[test]
fn a_bot_in_a_folder_with_spaces_and_chinese_keeps_its_quotes() {
    let home = folder();
    let class = home.path().join("三 班");
    fs::create_dir(&class).unwrap();
    fs::write(class.join("小明.bat"), "@echo %~1\r\n").unwrap();
    let bot = r#"bot:"三 班\小明.bat" "c1""#;
    let run = finish(command_in(&home, "play a1 a2 b1 b2 --time 20 -o best -x").arg(bot), "");
    assert!(run.stdout.contains("X wins"), "{}{}", run.stdout, run.stderr);
}

#[test]
fn a_bots_child_ends_with_it() {
    let home = folder();
    let child = format!(r#"bot:"{}" serve --port 0"#, env!("CARGO_BIN_EXE_inarow"));
    let run = finish(command_in(&home, "play --time 20 -o best -x").arg(&child), "");
    assert!((run.stdout + &run.stderr).contains("is not a legal move"));
    // The server held this lock for as long as it ran.
    let lock = File::open(home.path().join("server.lock")).unwrap();
    eventually(|| lock.try_lock().map_err(|error| error.to_string()));
}

#[test]
fn a_file_is_replaced_even_if_it_is_the_input_or_has_another_case() {
    let home = folder();
    let run = |arguments: &str| finish(&mut command_in(&home, arguments), "");
    fs::write(home.path().join("棋谱.sgf"), "(;SZ[3];B[aa];W[ba])").unwrap();
    assert_eq!(run("review 棋谱.sgf --sgf 棋谱.SGF").status, 1);
    assert_eq!(run("review 棋谱.sgf --sgf 棋谱.sgf --force").status, 0);
    assert!(fs::read_to_string(home.path().join("棋谱.sgf")).unwrap().contains("BM[1]"));
    assert_eq!(run("tournament easy hard --save x --csv X").status, 1);
}
