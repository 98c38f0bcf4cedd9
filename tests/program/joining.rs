use serde_json::json;

use crate::server::*;
use crate::support::*;

#[test]
fn a_bot_plays_a_terminal_through_a_restart_of_each_end() {
    let (home, laptop) = (folder(), folder());
    let server = Server::start(&home);
    let (table, bot) = server.create(json!({ "name": "bot\u{1b}[2J" }));
    let join =
        |flags| Talk::start(&mut command_in(&laptop, &format!("join {} {flags}", table.link())));
    let (spectator, mut player) = (join("--watch"), join("--name Ann"));
    spectator.hear("O: Ann.");
    assert!(!player.hear("X to move").contains('\x1b'));

    table.play(&bot, "b2", 0);
    player.say("b2");
    player.hear("b2 is taken");
    player.say("a1");
    table.reach(2);

    let _server = server.restart(&home, || drop(player.hear("Reconnecting")));
    table.play(&bot, "c3", 2);
    player.hear("X plays c3");
    player.say("b1");
    table.reach(4);

    drop(player);
    spectator.hear("Ann (away)");
    table.play(&bot, "a3", 4);
    let mut player = join("");
    player.hear("You are O");
    player.say("c1");
    player.hear("O wins.");
    spectator.hear("O wins.");
    player.say("review");
    player.hear("Turning point");
}

#[test]
fn two_terminals_of_one_user_play_each_other_from_scripts() {
    let home = folder();
    let server = Server::start(&home);
    let address = format!("join 127.0.0.1:{} -g 4x4-3", server.port);
    let mut host = Talk::start(&mut command_in(&home, &address));
    host.hear("Link: ");
    let link = host.hear("\n");
    host.say("a1\nb1\nc1");
    let guest = finish(&mut command_in(&home, &format!("join {link}")), "a4\nb4\n");
    assert!(guest.status == 0 && guest.stdout.contains("X wins."), "{}", guest.stdout);
}

#[test]
fn a_bad_link_names_its_cause() {
    let home = folder();
    let server = Server::start(&home);
    for (url, cause) in [
        (server.table("nothing").link(), "no such game"),
        (format!("http://127.0.0.1:{}/some/page", server.port), "not a game's link"),
        (format!("http://127.0.0.1:{}/?moves=b2", server.port), "not a game's link"),
        (format!("https://127.0.0.1:{}/g/abc", server.port), "cannot reach"),
    ] {
        let run = finish(&mut command_in(&home, &format!("join {url}")), "");
        assert!(run.status == 1 && run.stderr.contains(cause), "{}", run.stderr);
    }
}
