//! What a front end shows of a game: the board, the players, what may be done and what to say.
//! A front end draws this, and derives nothing.

use std::collections::BTreeMap;

use serde::Serialize;
use web_time::Instant;

use crate::app::lang::Lang;
use crate::app::session::{Command, Control, Player, Seat, Session};
use crate::app::text::{game as words, online, players};
use crate::app::wire::{self, BySide, Stone};
use crate::{Cell, Game, Side, State};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    pub name: String,
    pub wins: u32,
    pub ms_left: Option<u64>,
    pub is_clock_running: bool,
}

/// How a game ended for those at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}

/// What this screen can do about a free seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Vacancy {
    Invite,
    Take,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub game: Game,
    pub name: String,
    pub rule: String,
    pub width: usize,
    pub height: usize,
    pub round: u32,
    pub setup: Vec<Stone>,
    pub moves: Vec<Stone>,
    pub to_move: Option<Side>,
    /// The cells that may be played from this screen now.
    pub playable: Vec<Cell>,
    /// The cells of the shape that ended the game, and whether that shape lost it.
    pub completed: Vec<Cell>,
    pub is_shape_lost: bool,
    pub players: BySide<PlayerView>,
    /// How things stand for whoever is looking, such as "Your move." It may be empty.
    pub headline: String,
    /// The same for anyone, such as "X to move."
    pub status: String,
    pub last_move: String,
    /// An offer that stands, or that has just been declined.
    pub offer: String,
    pub footnotes: Vec<String>,
    pub outcome: Option<Outcome>,
    pub vacancy: Option<Vacancy>,
    pub is_computers_turn: bool,
    pub controls: BTreeMap<Control, Command>,
}

impl GameView {
    pub fn of(session: &Session, lang: Lang, now: Instant) -> GameView {
        let position = session.position();
        let game = position.game();
        let player = |side| {
            let seat = session.seat_of(side);
            PlayerView {
                name: players::name(lang, session, seat),
                wins: session.wins(side),
                ms_left: session.clock().map(|clock| clock.left(seat, now).as_millis() as u64),
                is_clock_running: session
                    .clock()
                    .is_some_and(|clock| clock.running() == Some(seat)),
            }
        };
        let vacancy = if session.has_my_seat() { Vacancy::Invite } else { Vacancy::Take };
        let control = |control| Some((control, session.available(control)?));
        GameView {
            game,
            name: words::name(lang, game),
            rule: words::rule(lang, game),
            width: game.width(),
            height: game.height(),
            round: session.round(),
            setup: wire::stones(&position.after_moves(0), game.cells()),
            moves: wire::stones(position, position.moves().iter().copied()),
            last_move: words::last_move(lang, session),
            to_move: session.to_move(),
            playable: position.legal_moves().filter(|_| session.is_my_turn()).collect(),
            completed: position.winning_cells(),
            is_shape_lost: game.is_misere(),
            players: BySide::of(player),
            headline: players::headline(lang, session),
            status: match session.computer_to_move() {
                Some((seat, _)) => words::thinking(lang, session.side_of(seat)),
                None => words::standing(lang, session),
            },
            offer: online::offer(lang, session),
            footnotes: footnotes(lang, session),
            outcome: outcome(session),
            vacancy: session.vacant_seat().map(|_| vacancy),
            is_computers_turn: session.computer_to_move().is_some(),
            controls: Control::ALL.into_iter().filter_map(control).collect(),
        }
    }
}

fn outcome(session: &Session) -> Option<Outcome> {
    match session.state() {
        State::Playing => None,
        State::Draw => Some(Outcome::Draw),
        State::Won(winner) if session.my_only_seat() == Some(session.seat_of(!winner)) => {
            Some(Outcome::Loss)
        }
        State::Won(_) => Some(Outcome::Win),
    }
}

fn footnotes(lang: Lang, session: &Session) -> Vec<String> {
    let mut notes = Vec::new();
    if session.round() > 0 && session.ply() < 2 && !session.is_over() {
        notes.push(players::sides_swapped(lang, session));
    }
    if session.is_networked() && !session.has_my_seat() && session.vacant_seat().is_none() {
        notes.push(tr!(lang, "You are watching.", "你正在观战。"));
    }
    let draws = session.score().draws;
    if draws > 0 {
        notes.push(tr!(lang, "Drawn games: {draws}.", "和棋 {draws} 局。"));
    }
    notes
}

/// A game in a list of one's games.
#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize)]
pub struct Summary {
    pub game: String,
    pub opponent: String,
    pub result: String,
}

impl Summary {
    pub fn of(session: &Session, lang: Lang) -> Summary {
        let name = |seat: Seat| match session.player(seat) {
            Player::Remote(_) => players::remote_name(lang, session.name(seat)),
            _ => players::name(lang, session, seat),
        };
        let opponent = match session.my_only_seat() {
            Some(mine) => name(!mine),
            None => Seat::BOTH.map(name).join(" – "),
        };
        let moves = session.ply();
        let headline = players::headline(lang, session);
        let result = match (outcome(session), session.my_only_seat()) {
            (Some(Outcome::Win), Some(_)) => tr!(lang, "You won", "你赢了"),
            (Some(Outcome::Loss), _) => tr!(lang, "You lost", "你输了"),
            (Some(Outcome::Draw), _) => tr!(lang, "Drawn", "和棋"),
            (Some(Outcome::Win), None) if !headline.is_empty() => headline,
            (Some(Outcome::Win), None) => words::standing(lang, session),
            (None, Some(_)) if session.is_networked() && session.is_my_turn() => {
                tr!(lang, "Your move", "轮到你了")
            }
            (None, _) => tr!(lang, "Unfinished, move {moves}", "未下完，第 {moves} 手"),
        };
        Summary { game: words::name(lang, session.position().game()), opponent, result }
    }
}
