//! The routes under `/ui`, which only the page uses: a host for the application's service, and
//! network games as one viewer sees them.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Router};
use inarow::app::json;
use inarow::app::lang::Lang;
use inarow::app::opponent::Opponents;
use inarow::app::protocol::Request;
use inarow::app::refused::parse_json;
use inarow::app::service::{self, Host};
use inarow::app::voice::Style;
use inarow::solver::Limits;
use tower_http::compression::CompressionLayer;

use super::api::{self, json_text};
use super::error::HttpResult;
use super::events;
use super::guard::Visitor;
use super::pool::Work;
use super::state::Server;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/ui/{request}", post(serve).layer(CompressionLayer::new()))
        .route("/ui/games/{id}", get(show).post(order))
        .route("/ui/games/{id}/events", get(events::for_page))
}

/// The page sets this header itself.
fn lang_of(headers: &HeaderMap) -> Lang {
    let is_chinese = headers.get(header::ACCEPT_LANGUAGE).is_some_and(|lang| lang == "zh");
    if is_chinese { Lang::Zh } else { Lang::En }
}

fn style_of(headers: &HeaderMap) -> Style {
    let sent = headers.get("inarow-style").and_then(|style| parse_json(style.as_bytes()).ok());
    sent.unwrap_or_default()
}

/// Even reading a body is left to the pool, since a large one would hold up network moves.
async fn serve(
    State(server): State<Arc<Server>>,
    Extension(visitor): Extension<Visitor>,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> HttpResult<Response> {
    let lang = lang_of(&headers);
    let style = style_of(&headers);
    let work = if Request::is_search(&name) { Work::Search } else { Work::Reading(body.len()) };
    let analysts = server.analysts.clone();
    let answer = move |limits: &Limits| {
        let opponents = &mut Opponents::new(rand::random());
        let request = Request::parse(&name, &body)?;
        let is_study = matches!(request, Request::Search(_));
        let serve = |analyst: &mut _| {
            service::serve(request, Host { lang, style, limits, opponents, analyst })
        };
        let reply = if is_study {
            analysts.lend(visitor.address, serve)
        } else {
            serve(&mut Default::default())
        };
        reply.map(|reply| json::line(&reply))
    };
    Ok(json_text(server.pool.run(work, answer).await??.into()))
}

async fn show(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> HttpResult<Response> {
    let game = server.rooms.game(&id).await?;
    let moment = game.moment(&*game.room.lock().await);
    let viewer = api::bearer(&headers).and_then(|token| moment.room.seat_of(token).ok());
    Ok(json_text(moment.for_page(viewer, lang_of(&headers), style_of(&headers))))
}

async fn order(
    State(server): State<Arc<Server>>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> HttpResult<Response> {
    let read = move |_: &_, _| Ok(parse_json(&body)?);
    let (seat, moment) = api::obey(server, visitor, &id, &headers, read).await?;
    Ok(json_text(moment.for_page(Some(seat), lang_of(&headers), style_of(&headers))))
}
