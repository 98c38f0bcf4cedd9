//! The browser game: its files, and the routes under `/ui` that it alone uses.
//!
//! The server keeps nothing of a game at one screen. The page holds it as a saved record and
//! sends that with each request, so it outlives both a reload and a restart.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header;
use axum::routing::{get, post};
use axum::{Json, Router};
use inarow::engine::Computer;
use inarow::{MoveError, Position, Side, coach};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Server;
use super::api::game_named;
use super::error::{Refused, Reply, parse};
use crate::commands::review;
use crate::session::{Command, Mark, Player, Refusal, Session, Sides};
use crate::text::{self, Lang, errors};
use crate::{files, json};

const SEARCH_TIME: Duration = Duration::from_secs(1);

macro_rules! web_files {
    ($($name:literal)*) => { [$((concat!("/", $name), include_str!(concat!("../../../../web/", $name)))),*] };
}

pub fn routes() -> Router<Arc<Server>> {
    let [(_, index), assets @ ..] = web_files!(
        "index.html" "icon.svg" "style.css" "board.css" "main.js" "api.js" "board.js" "chooser.js"
        "dom.js" "local.js" "online.js" "panel.js" "scene.js" "sound.js" "storage.js" "study.js" "text.js"
    );
    let serve = |name: &str, text: &'static str| {
        let kind = match name.rsplit('.').next() {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        };
        get(move || async move { ([(header::CONTENT_TYPE, kind)], text) })
    };
    let all = [("/", index), ("/g/{id}", index)].into_iter().chain(assets);
    all.fold(Router::new(), |router, (path, text)| router.route(path, serve(path, text)))
        .route("/ui/start", post(start))
        .route("/ui/open", post(open))
        .route("/ui/command", post(command))
        .route("/ui/think", post(think))
        .route("/ui/hint", post(hint))
        .route("/ui/analysis", post(analysis))
        .route("/ui/review", post(review))
}

fn view(session: &Session) -> Json<Value> {
    let mut view = session.view(Instant::now());
    view["levels"] = json!(Sides::from(Side::BOTH.map(|side| session.player(side).name())));
    view["save"] = session.save().into();
    Json(view)
}

fn load(bytes: &[u8]) -> Reply<(Session, Vec<String>)> {
    let read = |lang| files::first_record(bytes, None, None, lang);
    let (record, notes) =
        read(Lang::En).map_err(|_| Refused::bad(|lang| read(lang).err().unwrap_or_default()))?;
    Ok((Session::load(record), notes))
}

/// A position as a link gives it: a set-up board, moves, or both.
#[derive(Deserialize)]
struct Place {
    game: String,
    first: Option<Mark>,
    setup: Option<String>,
    #[serde(default)]
    moves: Vec<String>,
}

impl Place {
    fn position(&self) -> Reply<Position> {
        let (game, setup) = (game_named(Some(&self.game))?, self.setup.as_deref().unwrap_or(""));
        let parsed = Position::parse(game, setup, self.first.map(Side::from));
        let mut position =
            parsed.map_err(|error| Refused::bad(|lang| errors::bad_position(lang, &error)))?;
        for cell in &self.moves {
            game.parse_cell(cell).and_then(|cell| position.play(cell)).map_err(Refusal::Move)?;
        }
        Ok(position)
    }
}

#[derive(Deserialize)]
struct Start {
    #[serde(flatten)]
    place: Place,
    levels: Sides<String>,
}

async fn start(body: Bytes) -> Reply<Json<Value>> {
    let Start { place, levels } = parse(&body)?;
    let players = levels.into_array().map(|name| Player::named(&name).unwrap_or(Player::Human));
    Ok(view(&Session::new(place.position()?, players)))
}

/// The body is a file, as it is.
async fn open(State(server): State<Arc<Server>>, body: Bytes) -> Reply<Json<Value>> {
    let read = move |_: &_| {
        let (session, english) = load(&body)?;
        let chinese = files::first_record(&body, None, None, Lang::Zh).map(|(_, notes)| notes);
        let mut view = view(&session);
        view["notes"] = json!({ "en": english, "zh": chinese.unwrap_or_default() });
        Ok(view)
    };
    server.pool.run(SEARCH_TIME, read).await?
}

#[derive(Deserialize)]
struct Order {
    save: String,
    command: Option<Wish>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wish {
    Play(String),
    Undo,
    Rewind(usize),
    Rematch,
}

async fn command(body: Bytes) -> Reply<Json<Value>> {
    let Order { save, command } = parse(&body)?;
    let (mut session, _) = load(save.as_bytes())?;
    let (human, ply) = (session.last_human().unwrap_or(Side::X), session.ply());
    let (seat, command) = match command {
        None => return Ok(view(&session)),
        Some(Wish::Play(cell)) => {
            let cell = session.position().game().parse_cell(&cell).map_err(Refusal::Move)?;
            (session.human_to_move().unwrap_or(human), Command::Move { cell, ply })
        }
        Some(Wish::Undo) => (human, Command::Undo),
        Some(Wish::Rewind(ply)) => (human, Command::Rewind(ply)),
        Some(Wish::Rematch) => (human, Command::Rematch { swap_sides: true }),
    };
    session.apply(seat, command, Instant::now())?;
    Ok(view(&session))
}

async fn think(State(server): State<Arc<Server>>, body: Bytes) -> Reply<Json<Value>> {
    let (mut session, _) = load(parse::<Order>(&body)?.save.as_bytes())?;
    let (side, level) = session.computer_to_move().ok_or(Refusal::NotYourTurn)?;
    let (position, ply) = (session.position().clone(), session.ply());
    let choice = server
        .pool
        .run(SEARCH_TIME, move |limits| {
            Computer::new(level, rand::random()).choose(&position, limits)
        })
        .await?;
    let cell = choice.ok_or(Refusal::Move(MoveError::GameOver))?;
    session.apply(side, Command::Move { cell, ply }, Instant::now())?;
    Ok(view(&session))
}

/// The page may change its language at any time, so it is given both.
fn in_both(words: impl Fn(Lang) -> Value) -> Json<Value> {
    Json(json!({ "en": words(Lang::En), "zh": words(Lang::Zh) }))
}

async fn hint(State(server): State<Arc<Server>>, body: Bytes) -> Reply<Json<Value>> {
    let position = parse::<Place>(&body)?.position()?;
    let hint = server.pool.run(SEARCH_TIME, move |limits| coach::hint(&position, limits)).await?;
    let hint = hint.ok_or(Refusal::Move(MoveError::GameOver))?;
    Ok(in_both(
        |lang| json!({ "cell": hint.cell.to_string(), "text": text::coach::hint(lang, &hint) }),
    ))
}

async fn analysis(State(server): State<Arc<Server>>, body: Bytes) -> Reply<Json<Value>> {
    let position = parse::<Place>(&body)?.position()?;
    Ok(Json(
        server
            .pool
            .run(SEARCH_TIME, move |limits| json::appraisal(&coach::appraise(&position, limits)))
            .await?,
    ))
}

async fn review(State(server): State<Arc<Server>>, body: Bytes) -> Reply<Json<Value>> {
    let game = parse::<Place>(&body)?.position()?;
    let review =
        server.pool.run(review::pace(&game), move |limits| coach::review(&game, limits)).await?;
    Ok(in_both(|lang| json::review(&review, lang)))
}
