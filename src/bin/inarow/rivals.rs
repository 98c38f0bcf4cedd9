//! The turns of a game at this terminal that no person takes: a computer's, a bot's or a certificate's.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use inarow::app::lang::{Lang, printable};
use inarow::app::opponent::Opponents;
use inarow::app::session::{Command, Player, Seat, Session};
use inarow::app::voice::{Rows, Style};
use inarow::engine::{Computer, Level};
use inarow::solver::Limits;
use inarow::strategy::Strategy;

use crate::bot::Bot;
use crate::class::{Confinement, Entry, Program};

pub struct RivalsTurn {
    pub seat: Seat,
    pub command: Command,
    /// Why a bot gives the game up, or a certificate has a stand-in. Lines after the first are the end of its stderr.
    pub complaint: Option<String>,
}

/// A player that has been made ready before the game.
#[derive(Clone)]
pub enum Source {
    HandedIn(Entry, Confinement),
    Proof(Arc<Strategy>),
}

pub struct Rivals {
    computers: Opponents,
    bots: HashMap<String, Bot>,
    proofs: HashMap<String, Arc<Strategy>>,
    /// It plays where a certificate cannot, as in a game that does not pass through its position.
    stand_in: Computer,
    is_standing_in: bool,
    bot_time: Duration,
    /// Only the flag turns a bot's rows.
    bot_rows: Option<Rows>,
}

impl Rivals {
    pub fn new(
        seed: u64,
        bot_time: Option<Duration>,
        bot_rows: Option<Rows>,
        sources: &[(String, Source)],
    ) -> Rivals {
        let (mut bots, mut proofs) = (HashMap::new(), HashMap::new());
        for (name, source) in sources.iter().cloned() {
            match source {
                Source::HandedIn(entry, confinement) => {
                    bots.insert(name, Bot::handed_in(Program::new(entry, confinement)));
                }
                Source::Proof(strategy) => _ = proofs.insert(name, strategy),
            }
        }
        let bot_time = bot_time.unwrap_or(Duration::from_secs(1));
        Rivals {
            computers: Opponents::new(seed),
            bots,
            proofs,
            stand_in: Computer::new(Level::Best, seed),
            is_standing_in: false,
            bot_time,
            bot_rows,
        }
    }

    /// `None` on a person's turn.
    pub fn reply(&mut self, session: &Session, limits: &Limits, lang: Lang) -> Option<RivalsTurn> {
        let seat = session.turn()?;
        let (position, ply) = (session.position(), session.ply());
        let (command, complaint) = match session.player(seat) {
            Player::Proof(file) => {
                let own = self.proofs.get(file).and_then(|strategy| strategy.choose(position));
                let was_standing_in = std::mem::replace(&mut self.is_standing_in, own.is_none());
                let complaint =
                    (own.is_none() && !was_standing_in).then(|| tr!(lang, ProofStandIn));
                let cell = own.or_else(|| self.stand_in.choose(position, limits))?;
                (Command::Move { cell, ply }, complaint)
            }
            Player::Bot(line) => {
                let voice = Style::plain(self.bot_rows).voice(lang, position.game());
                let bot = self.bots.entry(line.clone()).or_insert_with(|| Bot::new(line));
                match bot.choose(position, self.bot_time, voice, &mut None) {
                    Ok(cell) => (Command::Move { cell, ply }, None),
                    Err(forfeit) => {
                        let (name, cause) = (printable(line), forfeit.report(lang));
                        (Command::Resign, Some(tr!(lang, BotLoses, name, cause)))
                    }
                }
            }
            _ => {
                let (seat, command) = self.computers.reply(session, limits)?;
                return Some(RivalsTurn { seat, command, complaint: None });
            }
        };
        Some(RivalsTurn { seat, command, complaint })
    }
}
