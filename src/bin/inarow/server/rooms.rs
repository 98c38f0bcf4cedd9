//! The games in memory. A change reaches memory and the watchers only after it is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use inarow::app::json;
use inarow::app::lang::Lang;
use inarow::app::network::{Room, Snapshot};
use inarow::app::protocol::{Remote, SittingReply};
use inarow::app::session::{Clock, Seat};
use inarow::app::sitting::Sitting;
use inarow::app::voice::Style;
use tokio::sync::broadcast;
use tokio::task::AbortHandle;

use super::error::HttpResult;
use super::store::{Change, Store};
use crate::lock::lock;

/// A game that nobody watches or asks for leaves memory after this long.
pub const IDLE_TIME: Duration = Duration::from_secs(60);
/// Past this many games, those that are not in use leave at once.
const MOST_GAMES: usize = 20_000;
/// How soon a clock that could not be stored is tried again.
const RETRY_TIME: Duration = Duration::from_secs(1);

pub struct Rooms {
    pub store: Arc<Store>,
    games: Mutex<HashMap<String, (Arc<LiveGame>, Instant)>>,
}

pub struct LiveGame {
    pub id: String,
    /// Held through a commit, so changes to one game happen one after another.
    pub room: tokio::sync::Mutex<Room>,
    events: broadcast::Sender<Arc<Moment>>,
    timer: Mutex<Option<AbortHandle>>,
    store: Arc<Store>,
}

/// A room as it was at one time, for any number of readers.
pub struct Moment {
    id: String,
    pub room: Room,
    api_view: OnceLock<Utf8Bytes>,
}

impl Moment {
    pub fn for_api(&self) -> Utf8Bytes {
        let view = || json::line(&Snapshot::of(&self.id, &self.room, Instant::now())).into();
        self.api_view.get_or_init(view).clone()
    }

    pub fn for_page(&self, viewer: Option<Seat>, lang: Lang, style: Style) -> Utf8Bytes {
        let mut session = self.room.session.clone();
        session.viewer = viewer;
        let snapshot = Snapshot::of(&self.id, &self.room, Instant::now());
        let remote = Some(Remote { snapshot, viewer });
        let reply = SittingReply::of(Sitting::new(session), lang, style);
        json::line(&SittingReply { remote, ..reply }).into()
    }
}

fn deadline(room: &Room) -> Option<Instant> {
    room.session.clock().and_then(Clock::deadline)
}

impl Rooms {
    pub fn new(store: Store) -> Rooms {
        Rooms { store: Arc::new(store), games: Mutex::default() }
    }

    /// Does nothing if there is a game with this id already.
    pub async fn create(&self, id: &str, room: &Room) -> HttpResult<()> {
        let change = Change {
            id: id.to_owned(),
            room: room.stored(Instant::now()),
            is_new: true,
            is_started: false,
            is_clock_running: false,
            past_round: None,
        };
        self.store.write(change).await
    }

    pub async fn game(&self, id: &str) -> HttpResult<Arc<LiveGame>> {
        let id = id.to_ascii_lowercase();
        if let Some((game, used)) = lock(&self.games).get_mut(&id) {
            *used = Instant::now();
            return Ok(game.clone());
        }
        let stored = self.store.room(&id).await?;
        let (text, unpaid) = stored.ok_or_else(|| refused!(NOT_FOUND, NoSuchGame))?;
        let room = Room::from_stored(&text, unpaid, Instant::now())
            .ok_or_else(|| refused!(INTERNAL_SERVER_ERROR, GameDamaged))?;
        if self.count() >= MOST_GAMES {
            self.evict(Duration::from_secs(5));
        }
        // Of two requests that load it at once, the first wins and the other uses its copy.
        let mut games = lock(&self.games);
        let (game, _) = games.entry(id.clone()).or_insert_with(|| {
            let is_running = deadline(&room).is_some();
            let game = Arc::new(LiveGame {
                id,
                room: room.into(),
                events: broadcast::Sender::new(4),
                timer: Mutex::default(),
                store: self.store.clone(),
            });
            // The database must learn that the clock is going again.
            game.store_clock_at(is_running.then(Instant::now));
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
        let games: Vec<_> = lock(&self.games).values().map(|(game, _)| game.clone()).collect();
        let mut writes = tokio::task::JoinSet::new();
        for game in games.into_iter().filter(|game| lock(&game.timer).is_some()) {
            writes.spawn(game.change(|_, _| Ok(())));
        }
        writes.join_all().await;
    }
}

impl LiveGame {
    /// Applies `edit` to a copy of the room, stores that, and only then lets it be seen.
    /// It runs as a task of its own, so that a client who hangs up cannot stop it half way.
    pub async fn change<T: Send + 'static>(
        self: Arc<Self>,
        edit: impl FnOnce(&mut Room, Instant) -> HttpResult<T> + Send + 'static,
    ) -> HttpResult<(T, Arc<Moment>)> {
        let task = async move {
            let mut current = self.room.lock().await;
            let now = Instant::now();
            let mut room = current.clone();
            room.session.hold_clock(false, now);
            let result = edit(&mut room, now)?;
            let is_changed = room.stored(now) != current.stored(now)
                || deadline(&room).is_some() != deadline(&current).is_some();
            // A running clock is stored even then, for the time that it has used.
            if is_changed || deadline(&room).is_some() {
                room.revision += u64::from(is_changed);
                if let Err(error) = self.store(&room, &current, now).await {
                    self.hold_clock(&mut current, now);
                    return Err(error);
                }
                self.store_clock_at(deadline(&room));
                *current = room;
            }
            Ok((result, if is_changed { self.announce(&current) } else { self.moment(&current) }))
        };
        tokio::spawn(task).await?
    }

    async fn store(&self, room: &Room, before: &Room, now: Instant) -> HttpResult<()> {
        let round = before.session.round();
        let change = Change {
            id: self.id.clone(),
            room: room.stored(now),
            is_new: false,
            is_started: room.is_started(),
            is_clock_running: deadline(room).is_some(),
            past_round: (room.session.round() != round).then(|| (round, before.sgf())),
        };
        self.store.write(change).await
    }

    /// While nothing can be stored nobody can move, so nobody's time may run.
    fn hold_clock(self: &Arc<Self>, room: &mut Room, now: Instant) {
        if deadline(room).is_some_and(|deadline| deadline > now) {
            room.session.hold_clock(true, now);
            self.announce(room);
            self.store_clock_at(Some(now + RETRY_TIME));
        }
    }

    pub fn moment(&self, room: &Room) -> Arc<Moment> {
        Arc::new(Moment { id: self.id.clone(), room: room.clone(), api_view: OnceLock::new() })
    }

    pub fn announce(&self, room: &Room) -> Arc<Moment> {
        let moment = self.moment(room);
        // It fails only when nobody is listening.
        self.events.send(moment.clone()).ok();
        moment
    }

    /// The game now, and every change after that.
    pub async fn subscribe(&self) -> (Arc<Moment>, broadcast::Receiver<Arc<Moment>>) {
        let room = self.room.lock().await;
        (self.moment(&room), self.events.subscribe())
    }

    /// Brings the clock up to date at `time`, unless something changes first. That ends a game
    /// whose time is up.
    fn store_clock_at(self: &Arc<Self>, time: Option<Instant>) {
        let timer = time.map(|time| {
            let game = self.clone();
            let wait = async move {
                tokio::time::sleep_until(time.into()).await;
                while game.clone().change(|_, _| Ok(())).await.is_err() {
                    tokio::time::sleep(RETRY_TIME).await;
                }
            };
            tokio::spawn(wait).abort_handle()
        });
        if let Some(earlier) = std::mem::replace(&mut *lock(&self.timer), timer) {
            earlier.abort();
        }
    }
}
