//! The service for a browser's two workers, which talk in JSON.
//!
//! The [`desk`] answers all that takes no search, and so is all that a first move needs. The
//! [`Searcher`] knows nothing of records or words. Each is thus about half as large as the whole.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use web_time::Instant;

use crate::app::json::line;
use crate::app::lang::Lang;
use crate::app::opponent::{Opponents, Turn};
use crate::app::protocol::{GameReply, GameRequest, Request};
use crate::app::refused::{Refused, parse_json};
use crate::app::session::{Refusal, Seat};
use crate::app::sitting::Search;
use crate::app::voice::Style;
use crate::app::{import, service};
use crate::coach::Analyst;
use crate::search::Limits;

const SEARCH_TIME: Duration = Duration::from_secs(1);
/// Little enough for a phone, whose browser never takes a module's memory back.
const MEGABYTES: usize = 32;

/// What a server would learn from a request's path and headers.
#[derive(Deserialize)]
struct Heading {
    name: String,
    lang: Lang,
    style: Style,
    seed: u64,
}

/// A refusal as a server words it.
fn worded(refused: Refused) -> String {
    json!({ "error": refused.message(Lang::En), "error_zh": refused.message(Lang::Zh) }).to_string()
}

/// As a server's, but for `think`. If that needs a search, the reply is only its `turn`, and the
/// request is made again with the `command` that the searcher has found.
pub fn desk(heading: &str, body: &[u8], decode: fn(&[u8]) -> String) -> Result<String, String> {
    let answer = || {
        let Heading { name, lang, style, seed } = parse_json(heading.as_bytes())?;
        let GameRequest { save, command } = match Request::parse(&name, body)? {
            Request::Think(request) => request,
            other => {
                return service::serve_at_once(other, lang, style, decode)
                    .map(|reply| line(&reply));
            }
        };
        let (mut session, _) = import::open(&save)?;
        let (seat, turn) = Turn::of(&session).ok_or(Refusal::NotYourTurn)?;
        let Some(command) = command.or_else(|| turn.at_sight(seed)) else {
            return Ok(format!(r#"{{"turn":{}}}"#, line(&turn)));
        };
        session.apply(seat, command, Instant::now())?;
        Ok(line(&GameReply::of(&session, lang, style)))
    };
    answer().map_err(worded)
}

pub struct Searcher {
    limits: Limits,
    analyst: Analyst,
}

impl Searcher {
    /// A search asks `should_stop` thousands of times a second.
    pub fn new(should_stop: fn() -> bool) -> Searcher {
        let limits = Limits::new().with_time(SEARCH_TIME).with_threads(1).with_memory(MEGABYTES);
        Searcher { limits: limits.stopping_if(should_stop), analyst: Analyst::new() }
    }

    /// Answers a `turn` with a command, and a study's `search` with its finding.
    pub fn serve(&mut self, heading: &str, body: &[u8]) -> Result<String, String> {
        let mut answer = || {
            let Heading { name, seed, .. } = parse_json(heading.as_bytes())?;
            Ok(match name.as_str() {
                "turn" => {
                    line(&Opponents::new(seed).take(Seat::First, &parse_json(body)?, &self.limits))
                }
                _ => line(&parse_json::<Search>(body)?.run(&mut self.analyst, &self.limits, seed)),
            })
        };
        answer().map_err(worded)
    }
}
