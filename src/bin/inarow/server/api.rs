//! The routes under `/api`, which bots and both front ends use.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use inarow::{Game, Position, Side};
use serde::Deserialize;
use serde_json::{Value, json};

use super::error::{Refused, Reply, parse};
use super::guard::Visitor;
use super::room::Room;
use super::{Server, events};
use crate::session::{Clock, Command, Mark, Offer, Player, Refusal, Session};
use crate::text::records;

const LONGEST_CLOCK: Duration = Duration::from_secs(86_400);

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/games", post(create))
        .route("/api/games/{id}", get(show))
        .route("/api/games/{id}/join", post(join))
        .route("/api/games/{id}/moves", post(play))
        .route("/api/games/{id}/actions", post(act))
        .route("/api/games/{id}/record", get(record))
        .route("/api/games/{id}/link", get(link))
        .route("/api/games/{id}/events", get(events::open))
}

pub fn game_named(name: Option<&str>) -> Reply<Game> {
    name.map_or(Ok(Game::default()), str::parse)
        .map_err(|error| Refused::bad(|lang| records::bad_game(lang, &error)))
}

fn json_text(view: Utf8Bytes) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], Bytes::from(view)).into_response()
}

#[derive(Deserialize)]
struct NewGame {
    game: Option<String>,
    seat: Option<Mark>,
    first: Option<Mark>,
    name: Option<String>,
    clock: Option<TimeControl>,
}

#[derive(Deserialize)]
struct TimeControl {
    seconds: f64,
    #[serde(default)]
    increment: f64,
}

impl TimeControl {
    fn clock(self) -> Reply<Clock> {
        let time = |seconds| {
            Duration::try_from_secs_f64(seconds).ok().filter(|&time| time <= LONGEST_CLOCK)
        };
        let times = time(self.seconds).filter(|_| self.seconds >= 1.0).zip(time(self.increment));
        times.map(|(initial, increment)| Clock::new(initial, increment)).ok_or_else(|| {
            refused!(
                BAD_REQUEST,
                "a clock has 1 to 86400 seconds, and an increment of 0 to 86400",
                "用时须为 1 到 86400 秒，加秒须为 0 到 86400 秒"
            )
        })
    }
}

async fn create(
    State(server): State<Arc<Server>>,
    Extension(visitor): Extension<Visitor>,
    body: Bytes,
) -> Reply<Json<Value>> {
    let NewGame { game, seat, first, name, clock } = parse(&body)?;
    let (game, side) = (game_named(game.as_deref())?, seat.map_or(Side::X, Side::from));
    let position = Position::with_first(game, first.map_or(Side::X, Side::from));
    let clock = clock.map(TimeControl::clock).transpose()?;
    let mut room = Room::new(Session::new(position, [Player::Human; 2]).with_clock(clock));
    let token = room.seat(side, &name.unwrap_or_default(), Instant::now())?;
    server.quotas.allow_new_game(visitor.address)?;
    let id = server.hall.create(&room).await?;
    tracing::debug!(%game, "new game");
    Ok(Json(
        json!({ "id": id, "game": game.to_string(), "token": token, "url": visitor.link_to(&id), "seat": Mark::from(side), "round": 0 }),
    ))
}

async fn show(State(server): State<Arc<Server>>, Path(id): Path<String>) -> Reply<Response> {
    let game = server.hall.game(&id).await?;
    let room = game.room.lock().await;
    Ok(json_text(game.view(&room)))
}

#[derive(Deserialize)]
struct Joining {
    name: Option<String>,
}

async fn join(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    body: Bytes,
) -> Reply<Json<Value>> {
    let Joining { name } = parse(&body)?;
    let sit_down = move |room: &mut Room, now| {
        let side = room
            .free_side()
            .ok_or_else(|| refused!(CONFLICT, "both seats are taken", "两个座位都有人了"))?;
        let token = room.seat(side, &name.unwrap_or_default(), now)?;
        Ok(json!({ "token": token, "seat": Mark::from(side), "round": room.session.round() }))
    };
    Ok(Json(server.hall.game(&id).await?.change(sit_down).await?.0))
}

fn bearer(headers: &HeaderMap) -> Reply<String> {
    let value =
        headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let token = value
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map(|(_, token)| token.trim().to_owned());
    token.ok_or_else(|| {
        refused!(
            UNAUTHORIZED,
            "only a player may do this; send Authorization: Bearer TOKEN",
            "只有对局者才能这样做；请发送 Authorization: Bearer TOKEN"
        )
    })
}

/// The sender's side, provided that the round, if it names one, is still on.
fn sender(room: &Room, token: &str, round: Option<u32>) -> Reply<Side> {
    let side = room.side_of(token)?;
    if round.is_some_and(|round| round != room.session.round()) {
        Err(Refusal::OutOfDate.into())
    } else {
        Ok(side)
    }
}

#[derive(Deserialize)]
struct Move {
    cell: String,
    ply: usize,
    round: Option<u32>,
}

async fn play(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Reply<Response> {
    let (game, token) = (server.hall.game(&id).await?, bearer(&headers)?);
    let Move { cell, ply, round } = parse(&body)?;
    let edit = move |room: &mut Room, now| {
        let (side, position) = (sender(room, &token, round)?, room.session.position());
        let cell = position.game().parse_cell(&cell).map_err(Refusal::Move)?;
        let is_repeat =
            position.moves().get(ply) == Some(&cell) && room.session.mover_of(ply) == side;
        if is_repeat { Ok(()) } else { room.apply(side, Command::Move { cell, ply }, now) }
    };
    Ok(json_text(game.change(edit).await?.1))
}

#[derive(Deserialize)]
struct Act {
    #[serde(flatten)]
    action: Action,
    round: Option<u32>,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
enum Action {
    Resign,
    Offer { kind: Offer },
    Accept { kind: Offer },
    Decline,
}

async fn act(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Reply<Response> {
    let (game, token) = (server.hall.game(&id).await?, bearer(&headers)?);
    let Act { action, round } = parse(&body)?;
    let command = match action {
        Action::Resign => Command::Resign,
        Action::Offer { kind } => Command::Offer(kind),
        Action::Accept { kind } => Command::Accept(kind),
        Action::Decline => Command::Decline,
    };
    let edit = move |room: &mut Room, now| room.apply(sender(room, &token, round)?, command, now);
    Ok(json_text(game.change(edit).await?.1))
}

/// Every round, as SGF.
async fn record(State(server): State<Arc<Server>>, Path(id): Path<String>) -> Reply<Response> {
    let game = server.hall.game(&id).await?;
    let room = game.room.lock().await;
    let text = server.hall.store.past_rounds(&game.id).await?.concat() + &room.sgf();
    let disposition = format!("attachment; filename=\"inarow-{}.sgf\"", game.id);
    let headers = [
        (header::CONTENT_TYPE, "application/x-go-sgf; charset=utf-8"),
        (header::CONTENT_DISPOSITION, &disposition),
    ];
    Ok((headers, text).into_response())
}

/// The address to give a friend, and its QR code as rows of `#` and `.`.
async fn link(
    State(server): State<Arc<Server>>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
) -> Reply<Json<Value>> {
    let url = visitor.link_to(&server.hall.game(&id).await?.id);
    let code = qrcode::QrCode::with_error_correction_level(&url, qrcode::EcLevel::L);
    let rows = code
        .map(|code| code.render().quiet_zone(false).dark_color('#').light_color('.').build())
        .unwrap_or_default();
    Ok(Json(json!({ "url": url, "qr": rows.lines().collect::<Vec<_>>() })))
}
