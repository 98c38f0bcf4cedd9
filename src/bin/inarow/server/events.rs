//! The WebSocket that pushes a game to its players and watchers.
//!
//! A client need send nothing. Any text is answered with the game, which lets a browser test
//! the line, and `{"token": "..."}` also shows that seat as online.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{
    Message, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection,
};
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, interval_at, timeout};

use super::Server;
use super::error::Reply;
use super::hall::Game;
use super::quotas::Pass;

const LARGEST_MESSAGE: usize = 1024;
const PING_EVERY: Duration = Duration::from_secs(15);
/// A client is dropped if it answers nothing for this many pings, takes this long to accept a
/// message, or sends more than this many between two pings.
const MISSED_PINGS: u32 = 3;
const SEND_TIME: Duration = Duration::from_secs(10);
const MOST_MESSAGES: u32 = 30;

#[derive(Deserialize)]
struct Greeting {
    token: String,
}

pub async fn open(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Extension(pass): Extension<Arc<Pass>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply<Response> {
    let game = server.hall.game(&id).await?;
    let upgrade = upgrade.map_err(|_| {
        refused!(BAD_REQUEST, "this address takes a WebSocket", "这个地址只接受 WebSocket")
    })?;
    // The usual buffers of 128 kB would be most of the server's memory.
    let upgrade = upgrade.read_buffer_size(LARGEST_MESSAGE).write_buffer_size(0);
    Ok(upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).on_upgrade(
        |socket| async move {
            let mut token = None;
            relay(socket, &game, &mut token).await;
            if let Some(token) = token {
                note_presence(&game, &token, false).await;
            }
            drop(pass);
        },
    ))
}

/// Says whether everyone was told of a change.
async fn note_presence(game: &Game, token: &str, is_online: bool) -> bool {
    let mut room = game.room.lock().await;
    room.note_socket(token, is_online).then(|| game.announce(&room)).is_some()
}

async fn relay(mut socket: WebSocket, game: &Game, token: &mut Option<String>) {
    let (view, mut events) = game.subscribe().await;
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    let (mut outgoing, mut heard, mut missed) = (Some(Message::Text(view)), 0, 0);
    loop {
        if let Some(message) = outgoing.take()
            && !matches!(timeout(SEND_TIME, socket.send(message)).await, Ok(Ok(())))
        {
            return;
        }
        let mut needs_view = false;
        tokio::select! {
            event = events.recv() => match event {
                Ok(view) => outgoing = Some(Message::Text(view)),
                // Each message is the whole game, so a slow reader just skips some.
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return,
            },
            _ = pings.tick() => {
                (outgoing, heard, missed) = (Some(Message::Ping(Default::default())), 0, missed + 1);
            }
            message = socket.recv() => {
                let Some(Ok(message)) = message else { return };
                (heard, missed) = (heard + 1, 0);
                if let Message::Text(text) = message {
                    let greeting = serde_json::from_str::<Greeting>(&text).ok().filter(|_| token.is_none());
                    needs_view = match greeting {
                        Some(greeting) => !note_presence(game, token.insert(greeting.token), true).await,
                        None => true,
                    };
                }
            }
        }
        if heard > MOST_MESSAGES || missed > MISSED_PINGS {
            return;
        }
        if needs_view {
            let view;
            (view, events) = game.subscribe().await;
            outgoing = Some(Message::Text(view));
        }
    }
}
