//! Seating the certificates that play in a local game.

use std::path::Path;
use std::sync::Arc;

use inarow::app::lang::{Lang, printable};
use inarow::app::session::{Opening, Player, Session};
use inarow::app::sitting::Sitting;
use inarow::strategy::Strategy;
use inarow::{Position, Side, State};

use crate::args::proof_path;
use crate::failure::{Failure, Outcome};
use crate::proof_file;
use crate::rivals::Source;

const FLAGS: [&str; 2] = ["-x", "-o"];

/// What a side's flag names.
#[derive(Clone, Copy)]
pub enum Named<'a> {
    Nobody,
    Proof(&'a Path),
    Other,
}

/// Where the game comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    New,
    Loaded,
    Resumed,
}

/// A new game on the empty board moves to the position of the first certificate.
pub fn seat(
    sitting: &mut Sitting,
    named: [Named; 2],
    origin: Origin,
    notes: &mut Vec<String>,
    lang: Lang,
) -> Outcome<Vec<(String, Source)>> {
    let proofs = read(sitting.session(), named, origin, notes, lang)?;
    let (session, game) = (sitting.session(), sitting.session().position().game());
    if let Some((_, _, strategy)) = proofs.first() {
        if session.opening().is_some_and(|it| Opening::RULES.contains(&it)) {
            return Err(Failure::Usage(tr!(lang, ProofNoOpenings)));
        }
        let is_empty = *session.position() == Position::new(game) && session.opening().is_none();
        if origin == Origin::New && is_empty {
            let start = strategy.start(game).expect("it is of this game");
            let players = Side::BOTH.map(|side| session.player(session.seat_of(side)).clone());
            *sitting = Sitting::new(Session::new(start, players));
        }
    }
    let seats = Side::BOTH.map(|side| sitting.session().seat_of(side));
    for (seat, named) in seats.into_iter().zip(named) {
        if matches!(named, Named::Other) && proof_path(sitting.session().name(seat)).is_some() {
            sitting.set_name(seat, String::new());
        }
    }
    let mut sources = Vec::new();
    for (side, name, strategy) in proofs {
        if winner(&strategy, sitting.session().position()) == Some(!side) {
            return Err(Failure::Usage(tr!(lang, ProofOfOtherSide, name, flag = FLAGS[!side])));
        }
        sitting.set_player(seats[side], Player::Proof(name.clone()));
        sitting.set_name(seats[side], format!("proof:{name}"));
        if origin == Origin::New && matches!(named[!side], Named::Nobody) {
            sitting.set_player(seats[!side], Player::Human);
        }
        sources.push((name, Source::Proof(strategy)));
    }
    Ok(sources)
}

/// Each certificate with its side and its name. One that only a save names may be gone by now.
fn read(
    session: &Session,
    named: [Named; 2],
    origin: Origin,
    notes: &mut Vec<String>,
    lang: Lang,
) -> Outcome<Vec<(Side, String, Arc<Strategy>)>> {
    let mut proofs = Vec::new();
    for side in Side::BOTH {
        // A save has a certificate only as a player's name.
        let saved = proof_path(session.name(session.seat_of(side)));
        let (path, is_saved) = match (named[side], saved) {
            (Named::Proof(path), _) => (path, false),
            (Named::Nobody, Some(path)) if origin == Origin::Resumed => (path, true),
            _ => continue,
        };
        match proof_file::strategy(path, session.position().game(), lang) {
            Ok(strategy) => proofs.push((side, printable(&path.to_string_lossy()), strategy)),
            Err(cause) if is_saved => {
                notes.push(tr!(lang, ProofNotResumed, cause, flag = FLAGS[side]));
            }
            Err(cause) => return Err(Failure::Input(cause)),
        }
    }
    Ok(proofs)
}

/// The side for which a win's certificate has moves from `position` on, if it has any.
fn winner(strategy: &Strategy, position: &Position) -> Option<Side> {
    let mover = position.to_move().filter(|_| strategy.claim().outcome != State::Draw)?;
    let mut later = position.legal_moves().map(|cell| {
        let mut next = position.clone();
        next.play(cell).expect("the move is legal");
        next
    });
    match strategy.choose(position) {
        Some(_) => Some(mover),
        None => later.any(|next| strategy.choose(&next).is_some()).then_some(!mover),
    }
}
