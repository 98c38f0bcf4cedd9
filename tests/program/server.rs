//! A server of a test's own, and a bot's view of it.

use std::net::TcpStream;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::support::*;

pub struct Server {
    pub process: Talk,
    pub port: u16,
}

impl Server {
    pub fn start(home: &TempDir) -> Server {
        Server::run(&mut command_in(home, "serve --port 0"))
    }

    pub fn run(command: &mut Command) -> Server {
        let process = Talk::start(command);
        process.hear("http://127.0.0.1:");
        Server { port: process.hear("\n").parse().unwrap(), process }
    }

    /// Kills it, waits for `meanwhile`, and starts another on the same port.
    pub fn restart(self, home: &TempDir, meanwhile: impl FnOnce()) -> Server {
        drop(self.process);
        meanwhile();
        Server::run(&mut command_in(home, &format!("serve --port {}", self.port)))
    }

    pub fn create(&self, fields: Value) -> (Table, String) {
        let (status, reply) = post(self.port, "/api/games", "", &fields);
        assert_eq!(status, 200, "{reply}");
        (self.table(reply["id"].as_str().unwrap()), reply["token"].as_str().unwrap().to_owned())
    }

    /// A game with both seats taken, and the tokens of X and O.
    pub fn pair(&self, fields: Value) -> (Table, [String; 2]) {
        let (table, x) = self.create(fields);
        let o = table.post("join", "", json!({})).1["token"].as_str().unwrap().to_owned();
        (table, [x, o])
    }

    pub fn table(&self, id: &str) -> Table {
        Table { port: self.port, id: id.to_owned() }
    }
}

fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
    config.timeout_global(Some(PATIENCE)).build().into()
}

pub fn get(port: u16, path: &str) -> String {
    let response = agent().get(format!("http://127.0.0.1:{port}{path}")).call();
    response.unwrap().body_mut().read_to_string().unwrap()
}

pub fn post_bytes(port: u16, path: &str, body: &[u8]) -> (u16, String) {
    let mut response = agent().post(format!("http://127.0.0.1:{port}{path}")).send(body).unwrap();
    (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
}

pub fn post(port: u16, path: &str, token: &str, body: &Value) -> (u16, Value) {
    post_with_key(port, path, token, "", body)
}

pub fn post_with_key(port: u16, path: &str, token: &str, key: &str, body: &Value) -> (u16, Value) {
    let mut request = agent().post(format!("http://127.0.0.1:{port}{path}"));
    if !key.is_empty() {
        request = request.header("idempotency-key", key);
    }
    if !token.is_empty() {
        request = request.header("authorization", format!("Bearer {token}"));
    }
    let mut response = request.send(body.to_string()).unwrap();
    let text = response.body_mut().read_to_string().unwrap();
    (response.status().as_u16(), serde_json::from_str(&text).unwrap())
}

/// One game on a server.
pub struct Table {
    port: u16,
    pub id: String,
}

impl Table {
    pub fn link(&self) -> String {
        format!("http://127.0.0.1:{}/g/{}", self.port, self.id)
    }

    pub fn view(&self) -> Value {
        serde_json::from_str(&get(self.port, &format!("/api/games/{}", self.id))).unwrap()
    }

    pub fn record(&self) -> String {
        get(self.port, &format!("/api/games/{}/record", self.id))
    }

    pub fn post(&self, route: &str, token: &str, body: Value) -> (u16, Value) {
        post(self.port, &format!("/api/games/{}/{route}", self.id), token, &body)
    }

    pub fn post_with_key(&self, route: &str, token: &str, key: &str, body: Value) -> (u16, Value) {
        post_with_key(self.port, &format!("/api/games/{}/{route}", self.id), token, key, &body)
    }

    pub fn play(&self, token: &str, cell: &str, ply: usize) -> u16 {
        self.post("moves", token, json!({ "cell": cell, "ply": ply })).0
    }

    pub fn act(&self, token: &str, action: &str, kind: &str) -> u16 {
        self.post("actions", token, json!({ "action": action, "kind": kind })).0
    }

    /// Waits until the game has this many moves.
    pub fn reach(&self, ply: usize) {
        eventually(|| {
            let view = self.view();
            (view["moves"].as_array().unwrap().len() == ply).then_some(()).ok_or(view.to_string())
        });
    }

    pub fn watch(&self) -> Watcher {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://127.0.0.1:{}/api/games/{}/events", self.port, self.id);
        Watcher(tungstenite::client(url, stream).unwrap().0)
    }
}

pub struct Watcher(pub WebSocket<TcpStream>);

impl Watcher {
    /// The next view that passes `test`.
    pub fn until(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        eventually(|| match self.0.read().unwrap() {
            Message::Text(text) => {
                Some(serde_json::from_str(&text).unwrap()).filter(&test).ok_or(text.to_string())
            }
            other => Err(other.to_string()),
        })
    }
}
