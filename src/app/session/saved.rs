//! A session as a record. Beside the game it holds three properties of our own:
//! `IV`, the version of this layout; `IP`, who plays X and O; `IS`, the score before this game.

use crate::record::{Ending, Format, Record};
use crate::{Side, State};

use super::{Player, Reason, Score, Session};

const VERSION: &str = "1";

impl Session {
    /// The game, with its result, for anyone to read.
    pub fn record(&self) -> Record {
        let ending = |(state, reason)| match reason {
            Reason::Resignation => (state, Ending::Resignation),
            Reason::Timeout => (state, Ending::Timeout),
            _ => (state, Ending::Played),
        };
        let mut record = self.record.clone();
        record.stated_result = self.ending.map(ending).or(record.stated_result);
        record
    }

    /// The game and what is needed to go on with it, as SGF.
    pub fn save(&self) -> String {
        let (mut record, Score { wins: [x, o], draws }) = (self.record(), self.earlier);
        let players = self.players.map(Player::name).join(" ");
        let own = [("IV", VERSION.to_owned()), ("IP", players), ("IS", format!("{x} {o} {draws}"))];
        record.properties.extend(own.map(|(name, value)| (name.to_owned(), value)));
        record.write(Format::Sgf).expect("SGF holds every game")
    }

    /// Goes on with a record. In someone else's, a person plays `best`, with the move or as the loser.
    pub fn load(mut record: Record) -> Session {
        let [_, players, score] =
            ["IV", "IP", "IS"].map(|name| record.properties.remove(name).unwrap_or_default());
        let loser = if record.position.state() == State::Won(Side::X) { Side::O } else { Side::X };
        let human = record.position.to_move().unwrap_or(loser);
        let usual = Side::BOTH.map(|side| {
            if side == human { Player::Human } else { Player::Computer(crate::engine::Level::Best) }
        });
        let players: Vec<_> = players.split(' ').filter_map(Player::named).collect();
        let mut session =
            Session::new(record.position.clone(), players.try_into().unwrap_or(usual));
        let counts: Vec<_> =
            score.split(' ').filter_map(|count| count.parse::<u16>().ok()).collect();
        if let [x, o, draws] = counts[..] {
            session.earlier = Score { wins: [x.into(), o.into()], draws: draws.into() };
        }
        // The board has the last word on a game that it has decided.
        record.stated_result.take_if(|_| record.position.state() != State::Playing);
        Session { record, ..session }
    }
}
