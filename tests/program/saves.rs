use std::fs;

use crate::support::*;

#[test]
fn two_killed_games_are_both_resumed() {
    let home = folder();
    let mut games = ["", "-g 4x4-square"]
        .map(|game| Talk::start(&mut command_in(&home, &format!("-o human {game}"))));
    for game in &mut games {
        game.say("b2");
        game.hear("O to move");
    }
    drop(games);

    let resume = |moves| finish(&mut command_in(&home, "--resume"), moves);
    // These moves end either game, so the second call finds the other.
    let shown = [(); 2].map(|()| resume("c1\na1\nc2\na2\nc3\nb1\n").stdout).concat();
    assert!(shown.contains("O wins.") && shown.contains("X wins."), "{shown}");
    assert!(resume("").stderr.contains("no unfinished game"));
}

#[test]
fn a_saved_game_loads_and_saving_spares_other_files() {
    let home = folder();
    fs::write(home.path().join("notes.txt"), "precious").unwrap();
    let play = |arguments, input| finish(&mut command_in(&home, arguments), input).stdout;
    let shown = play("-o human", "a1\na2\nb1\nb2\nsave My Game.sgf\nsave notes.txt\n");
    assert!(shown.contains("Saved to My Game.sgf.") && shown.contains("holds something else"));
    assert_eq!(fs::read_to_string(home.path().join("notes.txt")).unwrap(), "precious");
    let mut load = command_in(&home, "play --load");
    assert!(finish(load.arg("My Game.sgf"), "c1\n").stdout.contains("X wins."));
}

#[test]
fn play_goes_on_with_one_warning_when_nothing_can_be_saved() {
    let home = folder();
    fs::write(home.path().join("games"), "").unwrap();
    let run = finish(&mut command_in(&home, "-o human"), "a1\na2\nb1\nb2\nc1\n");
    assert!(run.stdout.contains("X wins.") && run.status == 0);
    assert_eq!(run.stderr.matches("cannot be saved").count(), 1);
}

#[test]
fn a_version_1_save_resumes_with_its_players_and_score() {
    let home = folder();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::copy(fixture("save-1.sgf"), home.path().join("games/old.sgf")).unwrap();
    let shown = finish(&mut command_in(&home, "--resume"), "b2\n").stdout;
    assert!(shown.contains("4x4-square") && shown.contains("X: human. O: computer, easy."));
    assert!(shown.contains("X wins.\nScore: You (X) 3, Computer (O) 1, drawn 4."), "{shown}");
}

#[test]
fn resume_passes_over_an_emptied_game_and_heeds_the_game_named() {
    let home = folder();
    let play = |arguments, input| finish(&mut command_in(&home, arguments), input).stdout;
    play("五子棋 -o human", "h8\n");
    play("-g 4x4 -o human", "b2\n");
    play("-o human", "b2\nundo\n");
    assert!(play("--resume", "").contains("4x4-4"));
    assert!(play("--resume -g gomoku", "").contains("15x15-5"));
}

#[test]
fn a_finished_game_is_loaded_from_the_losers_side() {
    let home = folder();
    fs::write(home.path().join("lost.txt"), "a1 a2 b1 b2 c1").unwrap();
    assert!(finish(&mut command_in(&home, "--load lost.txt"), "").stdout.contains("O: human"));
}

#[test]
fn saving_by_name_replaces_only_an_earlier_state_of_the_same_game() {
    let home = folder();
    let play = |input| finish(&mut command_in(&home, "-o human"), input).stdout;
    assert_eq!(play("a1\nsave g.sgf\nb2\nsave g.sgf\n").matches("Saved to").count(), 2);
    assert!(play("c3\nsave g.sgf\n").contains("something else"));
    assert!(fs::read_to_string(home.path().join("g.sgf")).unwrap().contains(";B[aa];W[bb]"));
    let shown = play("c3\nsave\nb2\nsave\n");
    assert!(shown.contains("Saved to 3x3-3_") && shown.contains("_2.sgf"), "{shown}");
}

#[test]
fn resume_names_what_it_cannot_read_and_leaves_it_alone() {
    let home = folder();
    let games = home.path().join("games");
    fs::create_dir(&games).unwrap();
    let save = fs::read_to_string(fixture("save-1.sgf")).unwrap();
    let newer = save.replace("IV[1]", "IV[99]");
    for (name, text) in [("1.sgf", save.as_str()), ("2.sgf", &save[..60]), ("3.sgf", &newer)] {
        fs::write(games.join(name), text).unwrap();
    }
    fs::write(games.join(".inarow-draft-AbC123"), "(;").unwrap();
    let run = finish(&mut command_in(&home, "--resume"), "b2\n");
    assert!(run.stdout.contains("X wins."));
    assert!(
        run.stderr.contains("2.sgf: line 1")
            && run.stderr.contains("3.sgf: this game was saved by a newer")
    );
    assert_eq!(fs::read_to_string(games.join("3.sgf")).unwrap(), newer);
    assert_eq!(fs::read_dir(&games).unwrap().count(), 3);
    assert_eq!(finish(&mut command_in(&home, "--load games/3.sgf"), "").status, 1);
}

#[test]
fn a_flag_for_one_player_does_not_hand_the_other_to_the_computer() {
    let home = folder();
    fs::write(home.path().join("three.txt"), "a1 b2 c3").unwrap();
    let shown = finish(&mut command_in(&home, "--load three.txt -o human"), "").stdout;
    assert!(shown.contains("X: human. O: human."), "{shown}");
}

fn saves(home: &tempfile::TempDir) -> Vec<String> {
    let files = fs::read_dir(home.path().join("games")).unwrap();
    let mut saves =
        Vec::from_iter(files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    saves.sort_by_key(String::len);
    saves
}

#[test]
fn a_series_is_one_record_and_an_undo_after_its_end_is_another() {
    let home = folder();
    let moves = "a1\na2\nb1\nb2\nc1\n";
    finish(&mut command_in(&home, "-o human"), format!("{moves}y\n{moves}undo\nc3\n"));
    let [branch, series] = &saves(&home)[..] else { panic!("{:?}", saves(&home)) };
    assert_eq!([series, branch].map(|save| save.matches("RE[B+]").count()), [2, 0]);
}

#[test]
fn two_terminals_that_resume_one_game_each_keep_theirs() {
    let home = folder();
    finish(&mut command_in(&home, "-o human"), "a1\na2\nb1\nb2\n");
    let mut games = [(); 2].map(|()| Talk::start(&mut command_in(&home, "--resume")));
    games.iter().for_each(|game| _ = game.hear("X to move"));
    for (game, (cell, answer)) in games.iter_mut().zip([("c1", "X wins"), ("c3", "O to move")]) {
        game.say(cell);
        game.hear(answer);
    }
    assert!(matches!(&saves(&home)[..], [_, won] if won.contains("RE[B+]")));
}

#[test]
fn a_save_dated_in_the_future_does_not_win_resume() {
    let home = folder();
    finish(&mut command_in(&home, "-g 4x4 -o human"), "b2\n");
    let save = fs::read_dir(home.path().join("games")).unwrap().next().unwrap().unwrap().path();
    let next_year = std::time::SystemTime::now() + std::time::Duration::from_secs(3 << 23);
    fs::File::options().write(true).open(save).unwrap().set_modified(next_year).unwrap();
    finish(&mut command_in(&home, "-o human"), "b2\n");
    assert!(finish(&mut command_in(&home, "--resume"), "").stdout.contains("3x3-3"));
}

#[test]
fn a_version_3_series_resumes_and_keeps_its_notes_and_its_set_up() {
    let home = folder();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::copy(fixture("save-3.sgf"), home.path().join("games/old.sgf")).unwrap();
    let shown = finish(&mut command_in(&home, "--resume"), "resign\n").stdout;
    assert!(shown.contains("Score: Bo (X) 1, Ann (O) 1, drawn 0."), "{shown}");
    let kept = ["C[my idea]", "inarow: c1 loses", "IE[X O Xb2 Oa1]", "RE[B+]", "RE[B+R]"];
    assert!(matches!(&saves(&home)[..], [series] if kept.iter().all(|it| series.contains(it))));
}
