use crate::support::*;

#[test]
fn the_end_of_input_prints_one_line_and_exits() {
    let run = run("", "b2\na1\n");
    assert!(run.stdout.contains("O plays") && run.stdout.ends_with("\nEnd of input. Goodbye.\n"));
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[test]
fn bad_input_names_its_cause_and_keeps_the_turn() {
    let overlong = vec![b'a'; 100_000];
    for (line, cause) in [
        (b"0".as_slice(), "0 is off the board; the columns are a to c and the rows are 1 to 3"),
        (b"4 4", "4 4 is off the board; the columns are a to c and the rows are 1 to 3"),
        (b"a", "\"a\" is not a cell"),
        (b"hello", "\"hello\" is not a cell"),
        (b"b2", "b2 is taken"),
        (b"\xc3\x28", "not UTF-8"),
        (b"\x1b[2J", "\"\\u{1b}[2j\" is not a cell"),
        (&overlong, "too long"),
    ] {
        let shown = run("-o human", [b"b2\n", line, b"\na1\n"].concat()).stdout;
        let (_, after) = shown.split_once(cause).unwrap_or_else(|| panic!("{cause}: {shown}"));
        assert!(after.contains("O to move") && after.contains(" 1 (O)|"), "{shown}");
    }
}

#[test]
fn a_last_line_without_newline_and_full_width_digits_are_played() {
    assert!(run("-o human", "b2").stdout.contains(" 2    |(X)|"));
    assert!(run("-o human", "２，３").stdout.contains(" 2    |   |(X)"));
}

#[test]
fn playing_again_swaps_the_sides_and_keeps_the_score() {
    let shown = run("-o human", "1\n4\n2\n5\n3\ny\n1\n4\n2\n5\n9\n6\nn\n").stdout;
    assert!(shown.contains("X wins.\nScore: Player 1 (X) 1, Player 2 (O) 0, drawn 0."));
    assert!(shown.contains("Sides are swapped: Player 2 is X now."));
    assert!(
        shown.contains("Player 1 wins!\nO wins.\nScore: Player 2 (X) 0, Player 1 (O) 2, drawn 0.")
    );
    assert!(shown.contains(" 1 [X]|[X]|[X]"));
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let shown = run("", "b2\nundo\nundo\n").stdout;
    assert_eq!(shown.matches(" 2    |   |\n").count(), 2);
    assert!(shown.contains("There is no move to take back."));
}

#[test]
fn a_hint_plays_nothing() {
    let shown = run("play XX./OO./...", "hint\nquit\n").stdout;
    assert!(shown.contains("Hint: c1") && !shown.contains("X wins."));
}

#[test]
fn two_computers_repeat_their_game_for_a_seed() {
    let game = |seed| run(&format!("-x random -o heuristic -g 5x5-4 --seed {seed}"), "").stdout;
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
    assert!(run("-x best -o best", "").stdout.contains("\nDraw.\n"));
}

#[test]
fn the_language_follows_the_locale() {
    let shown = finish(command("-o human").env("LC_ALL", "zh_CN.UTF-8"), "b2\nb2\n悔棋\n").stdout;
    assert!(shown.contains("轮到 O：") && shown.contains("b2 已经有棋子了"));
}

#[test]
fn language_goes_before_the_locale_unless_that_is_c() {
    let is_chinese = |locale, wishes| {
        let mut status = command("status");
        finish(status.env("LC_ALL", locale).env("LANGUAGE", wishes), "").stdout.contains("轮到")
    };
    assert!(is_chinese("en_US.UTF-8", "fr:zh_CN:en") && is_chinese("zh_CN.UTF-8", "fr"));
    assert!(!is_chinese("zh_CN.UTF-8", "en") && !is_chinese("C", "zh_CN"));
}

#[test]
fn a_local_game_can_be_resigned_and_that_undone() {
    let shown = run("", "b2\nresign\nundo\nquit\n").stdout;
    let (_, after) = shown.split_once("You lose.\nX resigns. O wins.").unwrap();
    assert!(after.contains("X to move") && after.contains(" X "), "{shown}");
}
