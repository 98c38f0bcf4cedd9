use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::server::*;
use crate::support::*;

/// Sends a request as it is written, and returns the reply.
fn raw(server: &Server, head: &str) -> String {
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
        .write_all(format!("{head};Connection: close;;").replace(';', "\r\n").as_bytes())
        .unwrap();
    let mut reply = Vec::new();
    let _ = stream.read_to_end(&mut reply);
    String::from_utf8(reply).unwrap()
}

#[test]
fn foreign_and_oversized_requests_are_refused() {
    let home = folder();
    let server = Server::start(&home);
    let (table, _) = server.create(json!({}));
    let events = format!("GET /api/games/{}/events HTTP/1.1;Host: localhost", table.id);
    for (head, status) in [
        ("GET /healthz HTTP/1.1;Host: localhost", "200"),
        ("GET /healthz HTTP/1.1;Host: games.example", "403"),
        ("POST /api/games HTTP/1.1;Host: localhost;Origin: http://localhost", "200"),
        ("POST /api/games HTTP/1.1;Host: localhost;Origin: http://games.example", "403"),
        ("POST /api/games HTTP/1.1;Host: localhost;Origin: null", "403"),
        (&format!("{events};Origin: http://games.example"), "403"),
        ("POST /api/games HTTP/1.1;Host: localhost;Content-Length: 5000", "413"),
        ("POST /ui/open HTTP/1.1;Host: localhost;Content-Length: 9000000", "413"),
    ] {
        let reply = raw(&server, head);
        assert_eq!(&reply[9..12], status, "{head}");
        assert!(reply.contains("content-security-policy: default-src 'none'"));
    }
    assert_eq!(table.post("join", "", json!({ "name": "n".repeat(41) })).0, 400);
    assert_eq!(table.post("join", "", json!({ "name": "名".repeat(40) })).0, 200);
}

#[test]
fn behind_a_proxy_the_public_address_is_accepted_and_given_out() {
    let home = folder();
    let server =
        Server::run(&mut command_in(&home, "serve --port 0 --public-url https://games.example"));
    let reply =
        raw(&server, "POST /api/games HTTP/1.1;Host: games.example;Origin: https://games.example");
    assert!(reply.contains("\"url\":\"https://games.example/g/"), "{reply}");
}

#[test]
fn a_public_address_may_name_its_usual_port() {
    let home = folder();
    let server = Server::run(&mut command_in(
        &home,
        "serve --port 0 --public-url https://Games.example:443",
    ));
    let status = |origin| {
        raw(&server, &format!("POST /api/games HTTP/1.1;Host: localhost;Origin: {origin}"))[9..12]
            .to_owned()
    };
    assert_eq!(["https://games.example", "https://games.example:444"].map(status), ["200", "403"]);
}

#[test]
fn a_rematch_counts_as_a_new_game() {
    let home = folder();
    let server = Server::start(&home);
    let (table, tokens) = server.pair(json!({}));
    table.act(&tokens[0], "resign", "");
    table.act(&tokens[0], "offer", "rematch");
    std::thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| while post(server.port, "/api/games", "", &json!({})).0 == 200 {});
        }
    });
    // A game is earned back each second, so one or two may still get through.
    let rematch = || {
        let status = table.act(&tokens[1], "accept", "rematch");
        table.act(&tokens[0], "resign", "");
        table.act(&tokens[0], "offer", "rematch");
        status
    };
    assert!((0..100).any(|_| rematch() == 429));
}

#[test]
fn silent_and_noisy_clients_are_dropped_without_stalling_others() {
    let home = folder();
    let server = Server::start(&home);
    let mut silent: Vec<_> =
        (0..50).map(|_| TcpStream::connect(("127.0.0.1", server.port)).unwrap()).collect();
    silent[0].write_all(b"GET / HT").unwrap();
    let (table, x) = server.create(json!({}));
    for (message, times) in [("x".repeat(2000), 1), ("{}".to_owned(), 100)] {
        let mut noisy = table.watch();
        (0..times).for_each(|_| drop(noisy.0.send(message.as_str().into())));
        let heard = std::iter::from_fn(|| noisy.0.read().ok().filter(|message| message.is_text()));
        assert!(heard.count() <= times.min(32));
    }
    assert_eq!(table.play(&x, "b2", 0), 200);
    for mut stream in silent {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}
