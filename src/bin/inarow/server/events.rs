//! The WebSocket that pushes a game to its players and watchers.
//!
//! A client need send nothing. Any text is answered with the game, which lets a browser test
//! the line, and `{"token": "..."}` also shows that seat as online. The page is sent its own kind
//! of view, once its greeting has said who is looking and in which language.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::response::Response;
use inarow::app::lang::Lang;
use inarow::app::session::Seat;
use inarow::app::voice::Style;
use serde::Deserialize;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, interval_at, timeout};

use super::error::HttpResult;
use super::quotas::Pass;
use super::rooms::{LiveGame, Moment};
use super::state::Server;

const LARGEST_MESSAGE: usize = 1024;
const PING_EVERY: Duration = Duration::from_secs(15);
/// A client is dropped if it answers nothing for this many pings, takes this long to accept a
/// message, or sends more than this many between two pings.
const MISSED_PINGS: u32 = 3;
const SEND_TIME: Duration = Duration::from_secs(10);
const MOST_MESSAGES: u32 = 30;

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

#[derive(Default, Deserialize)]
struct Greeting {
    token: Option<String>,
    lang: Option<Lang>,
    style: Option<Style>,
}

/// Who is at the other end of a socket.
struct Listener {
    is_page: bool,
    lang: Option<Lang>,
    style: Style,
    seat: Option<Seat>,
}

impl Listener {
    fn message(&self, moment: &Moment) -> Option<Message> {
        let text = if self.is_page {
            moment.for_page(self.seat, self.lang?, self.style)
        } else {
            moment.for_api()
        };
        Some(Message::Text(text))
    }

    /// Says whether everyone, this listener included, is being told of a change.
    async fn hear(&mut self, text: &str, game: &LiveGame) -> bool {
        let greeting: Greeting = serde_json::from_str(text).unwrap_or_default();
        self.lang = greeting.lang.or(self.lang);
        self.style = greeting.style.unwrap_or(self.style);
        let Some(token) = greeting.token.filter(|_| self.seat.is_none()) else { return false };
        self.seat = game.room.lock().await.seat_of(&token).ok();
        self.note_presence(game, true).await
    }

    async fn note_presence(&self, game: &LiveGame, is_online: bool) -> bool {
        let mut room = game.room.lock().await;
        let is_news = self.seat.is_some_and(|seat| room.note_socket(seat, is_online));
        if is_news {
            game.announce(&room);
        }
        is_news
    }
}

pub async fn for_api(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Extension(pass): Extension<Arc<Pass>>,
    upgrade: Upgrade,
) -> HttpResult<Response> {
    open(server.rooms.game(&id).await?, pass, upgrade, false)
}

pub async fn for_page(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Extension(pass): Extension<Arc<Pass>>,
    upgrade: Upgrade,
) -> HttpResult<Response> {
    open(server.rooms.game(&id).await?, pass, upgrade, true)
}

fn open(
    game: Arc<LiveGame>,
    pass: Arc<Pass>,
    upgrade: Upgrade,
    is_page: bool,
) -> HttpResult<Response> {
    let upgrade = upgrade.map_err(|_| refused!(BAD_REQUEST, NeedsWebSocket))?;
    // The usual buffers of 128 kB would be most of the server's memory.
    let upgrade = upgrade.read_buffer_size(LARGEST_MESSAGE).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut listener = Listener { is_page, lang: None, style: Style::default(), seat: None };
        relay(socket, &game, &mut listener).await;
        listener.note_presence(&game, false).await;
        drop(pass);
    }))
}

async fn relay(mut socket: WebSocket, game: &LiveGame, listener: &mut Listener) {
    let (moment, mut events) = game.subscribe().await;
    let mut outgoing = listener.message(&moment);
    drop(moment);
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    let mut heard = 0;
    let mut missed = 0;
    loop {
        if let Some(message) = outgoing.take()
            && !matches!(timeout(SEND_TIME, socket.send(message)).await, Ok(Ok(())))
        {
            return;
        }
        let mut needs_view = false;
        tokio::select! {
            event = events.recv() => match event {
                Ok(moment) => outgoing = listener.message(&moment),
                // Each message is the whole game, so a slow reader just skips some.
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return,
            },
            _ = pings.tick() => {
                outgoing = Some(Message::Ping(Default::default()));
                heard = 0;
                missed += 1;
            }
            message = socket.recv() => {
                let Some(Ok(message)) = message else { return };
                heard += 1;
                missed = 0;
                if let Message::Text(text) = message {
                    needs_view = !listener.hear(&text, game).await;
                }
            }
        }
        if heard > MOST_MESSAGES || missed > MISSED_PINGS {
            return;
        }
        if needs_view {
            let moment;
            (moment, events) = game.subscribe().await;
            outgoing = listener.message(&moment);
        }
    }
}
