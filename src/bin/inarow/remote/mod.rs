//! A network game from a terminal's side. The server decides; this only mirrors it.

mod client;
mod seat;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use inarow::{Cell, Side, normalize};
use serde::Deserialize;
use serde_json::{Value, json};
use tungstenite::http::Uri;

use crate::session::{Command, Facts, Offer, Session, Sides};
use crate::text::{self, Lang};
use client::{Client, Fault};
use seat::{Seat, SeatFile};

/// A move may be sent twice without harm, so it is retried for this long.
const RETRY_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Occupant {
    pub name: String,
    pub online: bool,
}

#[derive(Deserialize)]
struct View {
    #[serde(flatten)]
    facts: Facts,
    players: Sides<Option<Occupant>>,
}

pub enum News {
    Game(Box<Session>, [Option<Occupant>; 2]),
    Disconnected,
    Refused(String),
}

impl News {
    fn of_view(text: &str) -> Option<News> {
        let View { facts, players } = serde_json::from_str(text).ok()?;
        let tame =
            |occupant: Occupant| Occupant { name: text::printable(&occupant.name), ..occupant };
        let players = players.into_array().map(|occupant| occupant.map(tame));
        Some(News::Game(Box::new(Session::from_facts(facts, Instant::now())?), players))
    }
}

type Deliver = Arc<dyn Fn(News) + Send + Sync>;

pub struct Remote {
    client: Client,
    id: String,
    /// The address to give a friend.
    pub link: String,
    /// `None` for a watcher.
    seat: Option<Seat>,
    _seat_file: Option<SeatFile>,
    pub warning: Option<String>,
    pub players: [Option<Occupant>; 2],
    pub is_connected: bool,
    /// A move that was sent, and the ply that it is for, until the server answers.
    pub pending: Option<(Cell, usize)>,
    deliver: Deliver,
    is_left: Arc<AtomicBool>,
}

/// How to enter a game.
pub enum Entry {
    /// Take the free seat, or one held before, or else watch. A new game gets these fields.
    Play(Value),
    Watch,
}

/// The site, and the game if the address names one. A link is taken as people paste it.
fn split(url: &str) -> Option<(String, Option<String>)> {
    let url = normalize(url);
    let url = url.trim_matches(['<', '>', '"', '\'', '.', ',']);
    let uri: Uri =
        if url.contains("://") { url.to_owned() } else { format!("http://{url}") }.parse().ok()?;
    let scheme = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
    let site = format!("{scheme}://{}", uri.authority()?);
    match uri.path().split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        // With moves or a game it is the page's link to a position, which has no seats.
        [] if uri
            .query()
            .is_some_and(|query| query.contains("game=") || query.contains("moves=")) =>
        {
            None
        }
        [] => Some((site, None)),
        ["g", id] | ["api", "games", id] if is_id(id) => Some((site, Some(id.to_owned()))),
        _ => None,
    }
}

/// An id becomes part of a file's name.
fn is_id(text: &str) -> bool {
    text.len() <= 64 && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl Remote {
    /// Enters the game at `url`, or a new one if that is only a server's address.
    pub fn open(
        url: &str,
        entry: &Entry,
        lang: Lang,
        deliver: impl Fn(News) + Send + Sync + 'static,
    ) -> Result<(Remote, Session), String> {
        let shown = text::printable(url);
        let not_a_link = || {
            tr!(
                lang,
                "\"{shown}\" is not a game's link, such as http://192.168.1.7:8080/g/k3v9q2m7x4tb",
                "“{shown}”不是对局链接；链接形如 http://192.168.1.7:8080/g/k3v9q2m7x4tb"
            )
        };
        let (site, id) = split(url).ok_or_else(not_a_link)?;
        let client = Client::new(site, lang);
        let (id, mut seat) = match (id, entry) {
            (Some(id), _) => (id, None),
            (None, Entry::Watch) => return Err(not_a_link()),
            (None, Entry::Play(fields)) => {
                let reply = client.call("", Some(fields), None).map_err(Fault::message)?;
                let id =
                    reply["id"].as_str().filter(|id| is_id(id)).ok_or_else(not_a_link)?.to_owned();
                (id, Seat::deserialize(reply).ok())
            }
        };
        let link = client.call(&format!("/{id}/link"), None, None).map_err(Fault::message)?;
        let link = text::printable(link["url"].as_str().unwrap_or(url));

        let (mut seat_file, mut warning) = (None, None);
        if let Entry::Play(fields) = entry {
            let file = SeatFile::claim(&client.site, &id);
            let known = file.as_ref().ok().and_then(SeatFile::read);
            if seat.is_none() && known.is_none() {
                seat = match client.call(&format!("/{id}/join"), Some(fields), None) {
                    Err(Fault::Refused { status: 409, .. }) => None,
                    reply => Seat::deserialize(reply.map_err(Fault::message)?).ok(),
                };
            }
            match file.and_then(|mut file| {
                seat.iter().try_for_each(|seat| file.write(seat)).map(|()| file)
            }) {
                Ok(file) => seat_file = Some(file),
                Err(error) => {
                    warning = seat.as_ref().map(|_| {
                        tr!(
                            lang,
                            "the seat cannot be remembered, so do not quit: {error}",
                            "无法记住座位，请不要中途退出：{error}"
                        )
                    })
                }
            }
            seat = seat.or(known);
        }

        let view = client.call(&format!("/{id}"), None, None).map_err(Fault::message)?;
        let Some(News::Game(session, players)) = News::of_view(&view.to_string()) else {
            return Err(not_a_link());
        };
        let (deliver, is_left) = (Arc::new(deliver), Arc::default());
        let remote = Remote {
            client,
            id,
            link,
            seat,
            _seat_file: seat_file,
            warning,
            players,
            is_connected: true,
            pending: None,
            deliver,
            is_left,
        };
        remote.listen();
        Ok((remote, *session))
    }

    fn listen(&self) {
        let (client, id, seat, tell) =
            (self.client.clone(), self.id.clone(), self.seat.clone(), self.teller());
        thread::spawn(move || {
            let token = seat.as_ref().map(|seat| seat.token.as_str());
            client.listen(&id, token, |text| {
                tell(text.and_then(News::of_view).unwrap_or(News::Disconnected))
            });
        });
    }

    /// Delivers news from another thread, and returns false once this game has been left.
    fn teller(&self) -> impl Fn(News) -> bool + Send + use<> {
        let (deliver, is_left) = (self.deliver.clone(), self.is_left.clone());
        move |news| (!is_left.load(Relaxed)).then(|| deliver(news)).is_some()
    }

    pub fn side(&self, session: &Session) -> Option<Side> {
        self.seat.as_ref().map(|seat| seat.side(session.round()))
    }

    pub fn is_my_turn(&self, session: &Session) -> bool {
        session.to_move().is_some() && session.to_move() == self.side(session)
    }

    /// What the opponent is waiting for an answer to.
    pub fn offer_to_me(&self, session: &Session) -> Option<Offer> {
        session.offer().filter(|&(by, _)| self.side(session) == Some(!by)).map(|(_, offer)| offer)
    }

    /// Takes in what was delivered, and returns the cause if it was a refusal.
    pub fn hear(&mut self, news: News, session: &mut Session) -> Option<String> {
        match news {
            News::Game(latest, players) => {
                self.pending.take_if(|(_, ply)| *ply != latest.ply() || latest.to_move().is_none());
                (*session, self.players, self.is_connected) = (*latest, players, true);
            }
            News::Disconnected => self.is_connected = false,
            News::Refused(cause) => {
                self.pending = None;
                return Some(cause);
            }
        }
        None
    }

    /// Sends a command in the background, unless it is plain that the server would refuse it.
    pub fn send(&mut self, command: Command, session: &Session, lang: Lang) -> Result<(), String> {
        let seat = self
            .seat
            .clone()
            .ok_or_else(|| tr!(lang, "you are watching, not playing", "你正在观战，不能操作"))?;
        let is_move = matches!(command, Command::Move { .. });
        if !self.is_connected || is_move && self.pending.is_some() {
            return Err(tr!(lang, "waiting for the server", "正在等待服务器"));
        }
        let command = match command {
            Command::Undo | Command::Rewind(_) => Command::Offer(Offer::Takeback),
            Command::Rematch { .. } => Command::Offer(Offer::Rematch),
            other => other,
        };
        let trial = session.clone().with_clock(None).apply(
            seat.side(session.round()),
            command,
            Instant::now(),
        );
        trial.map_err(|refusal| text::errors::refusal(lang, &refusal))?;
        let mut body = match command {
            Command::Move { cell, ply } => {
                self.pending = Some((cell, ply));
                json!({ "cell": cell.to_string(), "ply": ply })
            }
            Command::Resign => json!({ "action": "resign" }),
            Command::Offer(kind) => json!({ "action": "offer", "kind": kind }),
            Command::Accept(kind) => json!({ "action": "accept", "kind": kind }),
            _ => json!({ "action": "decline" }),
        };
        body["round"] = session.round().into();
        let path = format!("/{}/{}", self.id, if is_move { "moves" } else { "actions" });
        let (client, tell, started) = (self.client.clone(), self.teller(), Instant::now());
        thread::spawn(move || {
            while let Err(fault) = client.call(&path, Some(&body), Some(&seat.token)) {
                if !is_move
                    || matches!(fault, Fault::Refused { .. })
                    || started.elapsed() > RETRY_TIME
                {
                    tell(News::Refused(fault.message()));
                    return;
                }
                thread::sleep(Duration::from_millis(300));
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
