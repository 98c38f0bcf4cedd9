//! Keeping a copy of a network game up to date, and sending commands to the real one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use inarow::app::lang::Lang;
use inarow::app::network::{Act, Move, Snapshot, Ticket};
use inarow::app::session::{Command, Refusal, Session};
use inarow::app::sitting::Sitting;
use inarow::app::text::errors;
use inarow::app::voice::Voice;

use super::client::{Client, Post, random_key};
use super::entry::{Admission, Entrance, enter};
use super::seat_file::SeatFile;

const RETRY_PAUSE: Duration = Duration::from_millis(500);

pub enum News {
    /// From the socket.
    Game(Box<Snapshot>),
    Disconnected,
    /// The command with this key has met this, and is being sent again.
    Delayed(String, String),
    /// The server's last word on the command with this key.
    Answered(String, Result<Box<Snapshot>, String>),
}

/// A command that has been sent, until the server answers.
pub struct Pending {
    pub command: Command,
    pub is_delayed: bool,
    key: String,
}

pub struct Remote {
    client: Client,
    pub id: String,
    /// The address to give a friend.
    pub link: String,
    ticket: Option<Ticket>,
    seat_file: Option<SeatFile>,
    pub warning: Option<String>,
    pub is_connected: bool,
    pub pending: Option<Pending>,
    /// Of the latest snapshot that was taken in.
    revision: u64,
    deliver: Arc<dyn Fn(News) + Send + Sync>,
    is_left: Arc<AtomicBool>,
}

impl Remote {
    /// Enters the game at `url`, or a new one if that is only a server's address.
    pub fn open(
        url: &str,
        entry: &Entrance,
        lang: Lang,
        deliver: impl Fn(News) + Send + Sync + 'static,
    ) -> Result<(Remote, Session), String> {
        let Admission { client, id, link, ticket, seat_file, warning } = enter(url, entry, lang)?;
        let snapshot: Snapshot = client.insist(&format!("/{id}"), None)?;
        let mut remote = Remote {
            client,
            id,
            link,
            ticket,
            seat_file,
            warning,
            is_connected: true,
            pending: None,
            revision: 0,
            deliver: Arc::new(deliver),
            is_left: Arc::default(),
        };
        let session = remote.mirror(&snapshot).ok_or_else(|| tr!(lang, UnplayableGame))?;
        remote.listen();
        Ok((remote, session))
    }

    /// Fetches the rounds that `sitting` has not seen.
    pub fn recall_rounds(&self, sitting: &mut Sitting) -> Result<(), String> {
        if sitting.games().len() <= sitting.latest().round() as usize {
            sitting.recall_rounds(&String::from_utf8_lossy(&self.client.record(&self.id)?));
        }
        Ok(())
    }

    /// Whether `link` leads to this game.
    pub fn is_at(&self, link: &str) -> bool {
        link.ends_with(&self.id)
    }

    fn listen(&self) {
        let client = self.client.clone();
        let id = self.id.clone();
        let token = self.ticket.as_ref().map(|ticket| ticket.token.clone());
        let tell = self.teller();
        thread::spawn(move || {
            client.listen(&id, token.as_deref(), |text| {
                let snapshot = text.and_then(|text| serde_json::from_str(text).ok());
                tell(snapshot.map_or(News::Disconnected, News::Game))
            });
        });
    }

    /// Delivers news from another thread, and returns false once this game has been left.
    fn teller(&self) -> impl Fn(News) -> bool + Send + use<> {
        let deliver = self.deliver.clone();
        let is_left = self.is_left.clone();
        move |news| (!is_left.load(Relaxed)).then(|| deliver(news)).is_some()
    }

    fn mirror(&mut self, snapshot: &Snapshot) -> Option<Session> {
        let session = snapshot.mirror(self.ticket.as_ref().map(Ticket::seat), Instant::now())?;
        self.revision = snapshot.revision;
        if let Some(Err(error)) = self.seat_file.as_mut().map(|file| file.note_game(&session)) {
            // Only the list of games falls behind; the seat itself is safe.
            tracing::debug!(%error, "cannot note the game");
        }
        Some(session)
    }

    /// Takes in what was delivered, and returns any trouble that the player should be told of.
    pub fn hear(&mut self, news: News, session: &mut Session) -> Option<String> {
        let snapshot = match news {
            News::Disconnected => {
                self.is_connected = false;
                return None;
            }
            News::Delayed(key, cause) => {
                let pending = self.pending.as_mut().filter(|pending| pending.key == key)?;
                let was_delayed = std::mem::replace(&mut pending.is_delayed, true);
                return (!was_delayed).then_some(cause);
            }
            News::Answered(key, answer) => {
                self.pending.take_if(|pending| pending.key == key)?;
                match answer {
                    Ok(snapshot) => snapshot,
                    Err(cause) => return Some(cause),
                }
            }
            News::Game(snapshot) => {
                // A new socket is believed in any case: the server may be back from a backup.
                if !std::mem::replace(&mut self.is_connected, true) {
                    self.revision = 0;
                }
                snapshot
            }
        };
        // A reply and the socket can overtake each other.
        if snapshot.revision >= self.revision {
            *session = self.mirror(&snapshot)?;
        }
        // A move that is on the board needs no other answer.
        self.pending.take_if(|pending| {
            matches!(pending.command, Command::Move { cell, ply } if session.position().moves().get(ply) == Some(&cell))
        });
        None
    }

    /// Sends a command in the background, unless it is plain that the server would refuse it.
    /// Its key makes it safe to send again, so it is sent until the server answers.
    pub fn send(
        &mut self,
        command: Command,
        session: &Session,
        voice: Voice,
    ) -> Result<(), String> {
        let refuse = |refusal| errors::refusal(voice, &refusal);
        let token = self.ticket.as_ref().ok_or_else(|| refuse(Refusal::Watching))?.token.clone();
        if !self.is_connected || self.pending.is_some() {
            return Err(tr!(voice.lang, WaitingForServer));
        }
        session.check_mine(command).map_err(refuse)?;
        let round = session.round();
        let key = random_key();
        let (route, post) = match command {
            Command::Move { cell, ply } => {
                let body = Move { cell: cell.to_string(), ply, round: Some(round) };
                ("moves", Post::new(&body, key.clone(), Some(token)))
            }
            _ => {
                let body = Act::of(command, round).ok_or_else(|| refuse(Refusal::NeedsConsent))?;
                ("actions", Post::new(&body, key.clone(), Some(token)))
            }
        };
        self.pending = Some(Pending { command, is_delayed: false, key: key.clone() });
        let path = format!("/{}/{route}", self.id);
        let client = self.client.clone();
        let tell = self.teller();
        thread::spawn(move || {
            loop {
                match client.call(&path, Some(&post)) {
                    Err(fault) if fault.may_pass() => {
                        if !tell(News::Delayed(key.clone(), fault.into())) {
                            return;
                        }
                    }
                    answer => {
                        tell(News::Answered(key, answer.map_err(String::from)));
                        return;
                    }
                }
                thread::sleep(RETRY_PAUSE);
            }
        });
        Ok(())
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        self.is_left.store(true, Relaxed);
    }
}
