//! The database. One thread owns it, and commits together all the writes that are waiting, so
//! that one flush to the disk serves many moves.

use std::path::Path;
use std::sync::mpsc;
use std::thread;

use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

use super::error::Reply;

/// Step `n` takes the schema from version `n` to `n + 1`. A released step never changes.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        room TEXT NOT NULL,          -- JSON: the current round, and the seats
        is_started INTEGER NOT NULL, -- whether it has had a move or a second player
        updated_at INTEGER NOT NULL  -- Unix seconds
    ) STRICT;
    CREATE TABLE past_rounds (
        game_id TEXT NOT NULL REFERENCES games,
        round INTEGER NOT NULL,
        sgf TEXT NOT NULL,
        PRIMARY KEY (game_id, round)
    ) STRICT;
"];

/// A game that never started is deleted after this long. All others are kept.
const UNSTARTED_DAYS: u32 = 30;
const LARGEST_BATCH: usize = 1024;

pub struct Change {
    pub id: String,
    pub room: String,
    pub is_started: bool,
    /// A round that this change replaces, as its number and its record.
    pub past_round: Option<(u32, String)>,
}

enum Job {
    Write(Change, oneshot::Sender<Result<(), String>>),
    Other(Box<dyn FnOnce(&Connection) + Send>),
}

/// The queue is unbounded, but each connection waits for its one job.
pub struct Store(mpsc::Sender<Job>);

impl Store {
    pub fn open(path: &Path) -> Result<(Store, thread::JoinHandle<()>), String> {
        let mut database = Connection::open(path).map_err(|error| error.to_string())?;
        match migrate(&mut database).map_err(|error| error.to_string())? {
            version if version > MIGRATIONS.len() => {
                Err(format!("its schema {version} needs a newer inarow"))
            }
            _ => {
                let (sender, jobs) = mpsc::channel();
                Ok((Store(sender), thread::spawn(move || work(database, &jobs))))
            }
        }
    }

    /// Returns once the change is on the disk.
    pub async fn write(&self, change: Change) -> Reply<()> {
        let (sender, done) = oneshot::channel();
        let _ = self.0.send(Job::Write(change, sender));
        done.await.unwrap_or_else(|closed| Err(closed.to_string())).map_err(|cause| {
            tracing::error!(cause, "a write failed");
            refused!(
                INSUFFICIENT_STORAGE,
                "the server could not store this, so nothing has changed; its disk may be full ({cause})",
                "服务器无法保存，对局没有任何变化；可能是磁盘满了（{cause}）"
            )
        })
    }

    async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Reply<T> {
        let (sender, done) = oneshot::channel();
        let _ = self.0.send(Job::Other(Box::new(|database| drop(sender.send(query(database))))));
        let result = done
            .await
            .map_err(|closed| closed.to_string())
            .and_then(|result| result.map_err(|error| error.to_string()));
        result.map_err(|cause| {
            tracing::error!(cause, "a query failed");
            refused!(
                SERVICE_UNAVAILABLE,
                "the server cannot read its database ({cause})",
                "服务器无法读取数据库（{cause}）"
            )
        })
    }

    pub async fn room(&self, id: &str) -> Reply<Option<String>> {
        let id = id.to_owned();
        self.run(|database| {
            database
                .query_row("SELECT room FROM games WHERE id = ?", [id], |row| row.get(0))
                .optional()
        })
        .await
    }

    /// The records of up to the last 1000 earlier rounds, the oldest first.
    pub async fn past_rounds(&self, id: &str) -> Reply<Vec<String>> {
        let id = id.to_owned();
        let latest = "SELECT sgf FROM (SELECT * FROM past_rounds WHERE game_id = ? ORDER BY round DESC LIMIT 1000) ORDER BY round";
        self.run(move |database| {
            database.prepare(latest)?.query_map([id], |row| row.get(0))?.collect()
        })
        .await
    }

    pub async fn delete_unstarted(&self) -> Reply<usize> {
        let old = "DELETE FROM games WHERE NOT is_started AND updated_at < unixepoch() - 86400 * ?";
        self.run(move |database| database.execute(old, [UNSTARTED_DAYS])).await
    }
}

/// Returns the version that was found. A newer database is left untouched.
fn migrate(database: &mut Connection) -> rusqlite::Result<usize> {
    let version =
        database.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version <= MIGRATIONS.len() {
        // In WAL mode, only FULL survives a power cut.
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
    }
    for (step, next) in MIGRATIONS.iter().zip(1_u32..).skip(version) {
        let transaction = database.transaction()?;
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", next)?;
        transaction.commit()?;
    }
    Ok(version)
}

fn work(mut database: Connection, jobs: &mpsc::Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let (mut changes, mut waiting) = (Vec::new(), Vec::new());
        for job in std::iter::once(first).chain(jobs.try_iter().take(LARGEST_BATCH)) {
            match job {
                Job::Other(query) => query(&database),
                Job::Write(change, done) => {
                    changes.push(change);
                    waiting.push(done);
                }
            }
        }
        if !changes.is_empty() {
            let result = commit(&mut database, &changes).map_err(|error| error.to_string());
            waiting.into_iter().for_each(|done| drop(done.send(result.clone())));
        }
    }
}

fn commit(database: &mut Connection, changes: &[Change]) -> rusqlite::Result<()> {
    let transaction = database.transaction()?;
    for Change { id, room, is_started, past_round } in changes {
        let upsert = "INSERT INTO games VALUES (?1, ?2, ?3, unixepoch()) ON CONFLICT (id)
            DO UPDATE SET room = ?2, is_started = is_started OR ?3, updated_at = unixepoch()";
        transaction.prepare_cached(upsert)?.execute(params![id, room, is_started])?;
        if let Some((round, sgf)) = past_round {
            transaction.execute(
                "INSERT OR REPLACE INTO past_rounds VALUES (?, ?, ?)",
                params![id, round, sgf],
            )?;
        }
    }
    transaction.commit()
}
