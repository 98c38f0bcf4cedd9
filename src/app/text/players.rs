//! Who is who.

use super::game as words;
use crate::app::lang::{Lang, printable};
use crate::app::session::{Player, Seat, Session};
use crate::app::voice::{Style, Voice};
use crate::{Side, State};

/// A player as flags name one.
pub fn kind(lang: Lang, player: &Player) -> String {
    match player {
        Player::Computer(level) => {
            tr!(lang, KindComputer, level = words::level(lang, *level).to_lowercase())
        }
        Player::Bot(_) => tr!(lang, KindBot),
        Player::Proof(_) => tr!(lang, Certificate).to_lowercase(),
        Player::Human | Player::Remote(_) | Player::Vacant => tr!(lang, KindHuman),
    }
}

pub fn remote_name(lang: Lang, name: &str) -> String {
    if name.is_empty() { tr!(lang, Guest) } else { name.to_owned() }
}

pub fn name(lang: Lang, session: &Session, seat: Seat) -> String {
    let given = printable(session.name(seat));
    match session.player(seat) {
        Player::Vacant => tr!(lang, FreeSeat),
        Player::Proof(file) => tr!(lang, NamedCertificate, file = printable(file)),
        Player::Bot(command) => {
            tr!(lang, NamedBot, command = printable(command))
        }
        Player::Computer(level) => {
            tr!(lang, NamedComputer, level = words::level(lang, *level))
        }
        Player::Human if session.is_record() && given.is_empty() => {
            Style::default().voice(lang, session.position().game()).side(session.side_of(seat))
        }
        Player::Human if session.my_only_seat().is_some() => tr!(lang, You),
        Player::Human if given.is_empty() => {
            tr!(lang, NumberedPlayer, number = [1, 2][seat])
        }
        Player::Human => given,
        Player::Remote(occupant) => {
            let name = remote_name(lang, &given);
            if session.is_mine(seat) {
                tr!(lang, NameOfYou, name)
            } else if occupant.online {
                name
            } else {
                tr!(lang, NameOfAbsent, name)
            }
        }
    }
}

/// For the middle of a sentence: without a level, or whether the player is here.
pub fn short_name(lang: Lang, session: &Session, seat: Seat) -> String {
    match session.player(seat) {
        Player::Computer(_) => tr!(lang, Computer),
        Player::Bot(_) => tr!(lang, Bot),
        Player::Proof(_) => tr!(lang, Certificate),
        Player::Vacant => tr!(lang, NextToJoin),
        Player::Remote(_) => remote_name(lang, &printable(session.name(seat))),
        Player::Human => name(lang, session, seat),
    }
}

/// How the game stands for whoever is looking. Empty where the sides' names say it all.
pub fn headline(lang: Lang, session: &Session) -> String {
    let is_shared = Seat::BOTH.into_iter().all(|seat| session.is_mine(seat));
    match (session.state(), session.my_only_seat()) {
        (State::Won(side), Some(mine)) if session.seat_of(side) == mine => {
            tr!(lang, YouWin)
        }
        (State::Won(_), Some(_)) => tr!(lang, YouLose),
        (State::Won(side), None) if is_shared => {
            tr!(lang, NameWins, name = name(lang, session, session.seat_of(side)))
        }
        (State::Playing, Some(_)) if session.is_my_turn() && session.is_choosing() => {
            tr!(lang, YourChoice)
        }
        (State::Playing, Some(_)) if session.is_my_turn() => tr!(lang, YourMove),
        (State::Playing, Some(_)) if session.vacant_seat().is_some() => tr!(lang, WaitingForFriend),
        _ => String::new(),
    }
}

pub fn score(voice: Voice, session: &Session) -> String {
    let [first, second] = Side::BOTH.map(|side| {
        let name = short_name(voice.lang, session, session.seat_of(side));
        tr!(voice, ScoreOf, name, side = voice.side(side), wins = session.wins(side))
    });
    tr!(voice, Score, first, second, draws = session.score().draws)
}

/// For the start of a rematch.
pub fn sides_swapped(voice: Voice, session: &Session) -> String {
    if session.negotiation().is_some_and(|it| it.given() == 0) {
        return tr!(voice, OtherOpens);
    }
    if let Some(mine) = session.my_only_seat() {
        return tr!(voice, YouSwapped, side = voice.side(session.side_of(mine)));
    }
    let name = name(voice.lang, session, session.seat_of(Side::X));
    tr!(voice, SidesSwapped, name, side = voice.side(Side::X))
}
