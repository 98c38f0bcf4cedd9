//! The games in memory. A change reaches memory and the watchers only after it is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::broadcast;
use tokio::task::AbortHandle;

use super::error::Reply;
use super::room::{self, Room};
use super::store::{Change, Store};
use crate::session::Clock;

/// A game that nobody watches or asks for leaves memory after this long.
pub const IDLE_TIME: Duration = Duration::from_secs(60);
/// Past this many games, those that are not in use leave at once.
const MOST_GAMES: usize = 20_000;

pub struct Hall {
    pub store: Arc<Store>,
    games: Mutex<HashMap<String, (Arc<Game>, Instant)>>,
}

pub struct Game {
    pub id: String,
    /// Held through a commit, so changes to one game happen one after another.
    pub room: tokio::sync::Mutex<Room>,
    events: broadcast::Sender<Utf8Bytes>,
    flag_timer: Mutex<Option<AbortHandle>>,
    store: Arc<Store>,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hall {
    pub fn new(store: Store) -> Hall {
        Hall { store: Arc::new(store), games: Mutex::default() }
    }

    pub async fn create(&self, room: &Room) -> Reply<String> {
        let id = room::random_name(12);
        let change = Change {
            id: id.clone(),
            room: room.stored(Instant::now()),
            is_started: false,
            past_round: None,
        };
        self.store.write(change).await.map(|()| id)
    }

    pub async fn game(&self, id: &str) -> Reply<Arc<Game>> {
        let id = id.to_ascii_lowercase();
        if let Some((game, used)) = lock(&self.games).get_mut(&id) {
            *used = Instant::now();
            return Ok(game.clone());
        }
        let stored = self.store.room(&id).await?;
        let stored = stored.ok_or_else(|| {
            refused!(NOT_FOUND, "there is no such game; check the link", "没有这局棋，请检查链接")
        })?;
        let room = Room::from_stored(&stored, Instant::now()).ok_or_else(|| {
            refused!(INTERNAL_SERVER_ERROR, "this game's record is damaged", "这局棋的记录已损坏")
        })?;
        if lock(&self.games).len() >= MOST_GAMES {
            self.evict(Duration::from_secs(5));
        }
        // Of two requests that load it at once, the first wins and the other uses its copy.
        let mut games = lock(&self.games);
        let (game, _) = games.entry(id.clone()).or_insert_with(|| {
            let deadline = room.session.clock().and_then(Clock::deadline);
            let (events, store) = (broadcast::Sender::new(4), self.store.clone());
            let game = Arc::new(Game {
                id,
                room: room.into(),
                events,
                flag_timer: Mutex::default(),
                store,
            });
            game.watch_flag(deadline);
            (game, Instant::now())
        });
        Ok(game.clone())
    }

    /// A socket, a request or a running clock holds a game, and so keeps it in memory.
    pub fn evict(&self, idle_time: Duration) {
        lock(&self.games)
            .retain(|_, (game, used)| Arc::strong_count(game) > 1 || used.elapsed() < idle_time);
    }

    pub fn count(&self) -> usize {
        lock(&self.games).len()
    }

    /// Stores the time that running clocks have used, before a clean stop.
    pub async fn stop_clocks(&self) {
        let games: Vec<_> = lock(&self.games).drain().map(|(_, (game, _))| game).collect();
        let mut writes = tokio::task::JoinSet::new();
        for game in games.into_iter().filter(|game| lock(&game.flag_timer).is_some()) {
            writes.spawn(game.change(|_, _| Ok(())));
        }
        writes.join_all().await;
    }
}

impl Game {
    /// Applies `edit` to a copy of the room, stores that, and only then lets it be seen.
    /// It runs as a task of its own, so that a client who hangs up cannot stop it half way.
    pub async fn change<T: Send + 'static>(
        self: Arc<Self>,
        edit: impl FnOnce(&mut Room, Instant) -> Reply<T> + Send + 'static,
    ) -> Reply<(T, Utf8Bytes)> {
        let task = async move {
            let (mut current, now) = (self.room.lock().await, Instant::now());
            let mut room = current.clone();
            room.session.tick(now);
            let result = edit(&mut room, now)?;
            let stored = room.stored(now);
            let is_changed = stored != current.stored(now);
            // A running clock is stored even then, for the time that it has used.
            let deadline = room.session.clock().and_then(Clock::deadline);
            if is_changed || deadline.is_some() {
                let round = current.session.round();
                let past_round = (room.session.round() != round).then(|| (round, current.sgf()));
                self.store
                    .write(Change {
                        id: self.id.clone(),
                        room: stored,
                        is_started: room.is_started(),
                        past_round,
                    })
                    .await?;
                *current = room;
                self.watch_flag(deadline);
            }
            Ok((result, if is_changed { self.announce(&current) } else { self.view(&current) }))
        };
        tokio::spawn(task).await?
    }

    pub fn view(&self, room: &Room) -> Utf8Bytes {
        crate::json::line(&room.view(&self.id, Instant::now())).into()
    }

    pub fn announce(&self, room: &Room) -> Utf8Bytes {
        let view = self.view(room);
        let _ = self.events.send(view.clone());
        view
    }

    /// The game now, and every change after that.
    pub async fn subscribe(&self) -> (Utf8Bytes, broadcast::Receiver<Utf8Bytes>) {
        let room = self.room.lock().await;
        (self.view(&room), self.events.subscribe())
    }

    /// Ends the game at `deadline`, unless something changes first.
    fn watch_flag(self: &Arc<Self>, deadline: Option<Instant>) {
        let timer = deadline.map(|deadline| {
            let game = self.clone();
            let wait = async move {
                tokio::time::sleep_until(deadline.into()).await;
                while game.clone().change(|_, _| Ok(())).await.is_err() {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            };
            tokio::spawn(wait).abort_handle()
        });
        std::mem::replace(&mut *lock(&self.flag_timer), timer).inspect(AbortHandle::abort);
    }
}
