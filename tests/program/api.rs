use std::sync::Barrier;
use std::thread;

use serde_json::json;

use crate::server::*;
use crate::support::*;

#[test]
fn two_bots_play_while_a_spectator_watches_and_no_token_shows() {
    let home = folder();
    let server = Server::start(&home);
    let (table, tokens) = server.pair(json!({ "game": "4x4-square", "name": "Ann] \u{1b}[2J" }));
    let mut spectator = table.watch();
    assert_eq!(spectator.until(|_| true)["game"], "4x4-square");
    for (ply, cell) in ["a1", "d4", "b1", "d3", "a2", "d1", "B2"].into_iter().enumerate() {
        assert_eq!(table.play(&tokens[ply % 2], cell, ply), 200);
        assert_eq!(spectator.until(|_| true)["moves"][ply], cell.to_lowercase());
    }
    let view = table.view();
    assert_eq!(json!([view["state"], view["reason"]]), json!(["x_won", "shape"]));
    assert_eq!(
        run("convert - --to json", table.record()).json()[0]["names"]["X"],
        "Ann] \u{fffd}[2J"
    );

    let files = std::fs::read_dir(&home).unwrap().map(|entry| std::fs::read(entry.unwrap().path()));
    let stored =
        String::from_utf8_lossy(&files.flatten().flatten().collect::<Vec<_>>()).into_owned();
    assert!(stored.contains(&table.id));
    assert!(tokens.iter().all(|token| !format!("{view}{stored}").contains(token)));
}

#[test]
fn a_wrong_move_is_refused_and_a_repeated_one_changes_nothing() {
    let home = folder();
    let server = Server::start(&home);
    let (table, [x, o]) = server.pair(json!({}));
    assert_eq!(table.play(&x, "b2", 0), 200);
    let before = table.view();
    for (token, cell, ply, status) in [
        (x.as_str(), "b2", 0, 200),
        (&x, "a1", 1, 409),
        (&o, "b2", 0, 409),
        (&o, "b2", 1, 409),
        (&o, "a1", 5, 409),
        (&o, "d4", 1, 400),
        ("", "a1", 1, 401),
        ("spectator", "a1", 1, 403),
    ] {
        assert_eq!(
            (table.play(token, cell, ply), &table.view()),
            (status, &before),
            "{cell} {ply}"
        );
    }
    assert_eq!(server.table("nothing").play(&o, "a1", 1), 404);
    assert_eq!(post(server.port, "/api/games", "", &json!({ "game": "chess" })).0, 400);
}

fn race(request: impl Fn(usize) -> u16 + Sync) -> Vec<u16> {
    let start = Barrier::new(2);
    let runner = |at| (start.wait(), request(at)).1;
    let mut statuses = thread::scope(|scope| {
        [0, 1].map(|at| scope.spawn(move || runner(at))).map(|runner| runner.join().unwrap())
    });
    statuses.sort_unstable();
    statuses.into()
}

#[test]
fn of_two_racing_joins_or_moves_exactly_one_wins() {
    let home = folder();
    let server = Server::start(&home);
    for _ in 0..20 {
        let (table, x) = server.create(json!({}));
        get(server.port, &format!("/g/{}", table.id)); // A preview takes no seat.
        assert_eq!(race(|_| table.post("join", "", json!({})).0), [200, 409]);
        assert_eq!(race(|at| table.play(&x, ["a1", "c3"][at], 0)), [200, 409]);
        table.reach(1);
    }
}

#[test]
fn takebacks_draws_and_rematches_need_consent() {
    let home = folder();
    let server = Server::start(&home);
    let (table, [ann, bo]) = server.pair(json!({}));
    table.play(&ann, "b2", 0);
    table.act(&ann, "offer", "takeback");
    assert_eq!([&ann, &bo].map(|token| table.act(token, "accept", "takeback")), [409, 200]);
    table.reach(0);

    table.act(&bo, "offer", "draw");
    table.act(&ann, "decline", "");
    assert_eq!(table.act(&ann, "accept", "draw"), 409);
    table.act(&bo, "resign", "");
    assert_eq!(table.view()["reason"], "resignation");

    assert_eq!([&ann, &bo].map(|token| table.act(token, "offer", "rematch")), [200, 200]);
    assert_eq!([&ann, &bo].map(|token| table.play(token, "a1", 0)), [409, 200]);
    assert_eq!(table.view()["wins"], json!({ "X": 0, "O": 1 }));
    assert_eq!(run("convert - --to json", table.record()).json().len(), 2);
}

#[test]
fn a_player_who_returns_sees_the_reply_the_turn_and_the_true_clocks() {
    let home = folder();
    let server = Server::start(&home);
    let (table, [x, o]) = server.pair(json!({ "clock": { "seconds": 600, "increment": 100 } }));
    let (mut spectator, mut player) = (table.watch(), table.watch());
    player.0.send(json!({ "token": x }).to_string().into()).unwrap();
    spectator.until(|view| view["players"]["X"]["online"] == true);
    table.play(&x, "b2", 0);
    drop(player);
    spectator.until(|view| view["players"]["X"]["online"] == false);
    table.play(&o, "a1", 1);

    let view = table.watch().until(|_| true);
    assert_eq!(
        json!([view["moves"], view["to_move"], view["clock"]["running"]]),
        json!([["b2", "a1"], "X", "X"])
    );
    assert!((600_000..700_000).contains(&view["clock"]["left_ms"]["O"].as_u64().unwrap()));
}

#[test]
fn a_hosts_clock_waits_for_their_first_move_after_the_guest_has_come_even_through_a_restart() {
    let home = folder();
    let server = Server::start(&home);
    let (table, host) = server.create(json!({ "seat": "O", "clock": { "seconds": 600 } }));
    let (_, guest) = table.post("join", "", json!({}));
    let guest = guest["token"].as_str().unwrap();
    table.play(guest, "b2", 0);
    let _server = server.restart(&home, || {});
    assert!(table.view()["clock"]["running"].is_null());
    table.play(&host, "a1", 1);
    table.play(guest, "c3", 2);
    assert_eq!(table.view()["clock"]["running"], "O");
}

#[test]
fn the_server_ends_a_game_when_a_clock_runs_out() {
    let home = folder();
    let server = Server::start(&home);
    let (table, [x, o]) = server.pair(json!({ "clock": { "seconds": 1 } }));
    table.play(&x, "b2", 0);
    assert_eq!(table.watch().until(|view| view["reason"] == "timeout")["state"], "x_won");
    assert_eq!(table.play(&o, "a1", 1), 409);
}

#[test]
fn a_request_that_is_sent_again_with_its_key_is_done_once() {
    let home = folder();
    let server = Server::start(&home);
    let create =
        || post_with_key(server.port, "/api/games", "", "a key that only Ann knows", &json!({}));
    let (_, created) = create();
    let table = server.table(created["id"].as_str().unwrap());
    let join = |key| table.post_with_key("join", "", key, json!({}));
    let (_, joined) = join("a key that only Bo knows");
    assert_eq!(join("a key that only Bo knows").1, joined);
    assert_eq!([join("a key that only Cy knows").0, join("short").0], [409, 400]);

    let [ann, bo] = [&created, &joined].map(|reply| reply["token"].as_str().unwrap());
    let play = || table.post_with_key("moves", ann, "1", json!({ "cell": "b2", "ply": 0 })).0;
    let offer = || {
        table.post_with_key("actions", ann, "2", json!({ "action": "offer", "kind": "takeback" })).0
    };
    assert_eq!([play(), offer(), table.act(bo, "accept", "takeback")], [200; 3]);
    let before = table.view();
    assert_eq!([play(), offer()], [200; 2]);
    assert_eq!((create().1, table.view()), (created.clone(), before));
    table.reach(0);
}

#[test]
fn a_declined_offer_is_shown_and_an_empty_seat_takes_no_resignation() {
    let home = folder();
    let server = Server::start(&home);
    let (alone, token) = server.create(json!({}));
    assert_eq!(alone.act(&token, "resign", ""), 409);

    let (table, [ann, bo]) = server.pair(json!({}));
    for (answerer, declined) in [(&bo, json!({ "by": "X", "kind": "draw" })), (&ann, json!(null))] {
        table.act(&ann, "offer", "draw");
        table.act(answerer, "decline", "");
        assert_eq!(
            json!([table.view()["offer"], table.view()["declined"]]),
            json!([null, declined])
        );
    }
}

#[test]
fn the_pages_route_cannot_skip_an_opponents_consent() {
    let home = folder();
    let server = Server::start(&home);
    let (table, [ann, _]) = server.pair(json!({}));
    table.play(&ann, "b2", 0);
    for command in [json!("undo"), json!("rematch")] {
        let path = format!("/ui/games/{}", table.id);
        assert_eq!(post(server.port, &path, &ann, &json!({ "command": command })).0, 409);
    }
}
