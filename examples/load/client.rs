//! A player's connection for requests, and a game of gomoku between two such players.

use hyper::client::conn::http1::{self, SendRequest};
use hyper_util::rt::TokioIo;
use inarow::{Game, Position, State};
use serde_json::{Value, json};
use tokio::net::TcpStream;

use crate::Outcome;

pub async fn dial(port: u16) -> Outcome<TcpStream> {
    let stream = TcpStream::connect(("127.0.0.1", port)).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

pub struct Client {
    port: u16,
    connection: Option<SendRequest<String>>,
    pub token: String,
}

impl Client {
    pub fn new(port: u16) -> Client {
        Client { port, connection: None, token: String::new() }
    }

    /// A `POST` if there is a body, and otherwise a `GET`. Any status but 200 is an error.
    pub async fn call(&mut self, path: &str, body: Option<Value>) -> Outcome<axum::body::Bytes> {
        let connection = match self.connection.take().filter(|open| !open.is_closed()) {
            Some(open) => open,
            None => {
                let (sender, driver) =
                    http1::handshake(TokioIo::new(dial(self.port).await?)).await?;
                tokio::spawn(driver);
                sender
            }
        };
        let request = hyper::Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(path)
            .header("host", "localhost")
            .header("authorization", format!("Bearer {}", self.token))
            .body(body.map_or(String::new(), |body| body.to_string()))?;
        let connection = self.connection.insert(connection);
        connection.ready().await?;
        let (head, body) = connection.send_request(request).await?.into_parts();
        let body = axum::body::to_bytes(axum::body::Body::new(body), usize::MAX).await?;
        if head.status == 200 { Ok(body) } else { Err(format!("{path}: {body:?}").into()) }
    }

    pub async fn json(&mut self, path: &str, body: Option<Value>) -> Outcome<Value> {
        Ok(serde_json::from_slice(&self.call(path, body).await?)?)
    }
}

pub struct Table {
    /// Such as `/api/games/k3v9q2m7x4tb`.
    pub path: String,
    pub players: [Client; 2],
    /// With only the moves that the server has acknowledged.
    pub position: Position,
}

impl Table {
    pub async fn open(port: u16) -> Outcome<Table> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let [mut x, mut o] = [Client::new(port), Client::new(port)];
        let rules = json!({ "game": "gomoku", "clock": { "seconds": 600, "increment": 2 } });
        let created = x.json("/api/games", Some(rules)).await?;
        let path = format!("/api/games/{}", text(&created["id"]));
        let joined = o.json(&format!("{path}/join"), Some(json!({}))).await?;
        (x.token, o.token) = (text(&created["token"]), text(&joined["token"]));
        Ok(Table { path, players: [x, o], position: Position::new(Game::GOMOKU) })
    }

    /// Plays a random move that leaves the game unfinished.
    pub async fn play(&mut self) -> Outcome {
        let goes_on = |_| {
            let mut next = self.position.clone();
            let cell = next.random_move(rand::random)?;
            (next.play(cell) == Ok(State::Playing)).then_some((cell, next))
        };
        let (cell, next) = (0..1000).find_map(goes_on).ok_or("every move ends the game")?;
        let (path, ply) = (format!("{}/moves", self.path), self.position.moves().len());
        let body = json!({ "cell": cell.to_string(), "ply": ply });
        self.players[ply % 2].call(&path, Some(body)).await?;
        self.position = next;
        Ok(())
    }
}
