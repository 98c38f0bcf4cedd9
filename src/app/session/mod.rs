//! The controller of a game in progress: turns, undo, offers, clocks and the running score.
//!
//! It does no I/O. The console, the full-screen game and the server all send it commands and
//! show what it holds.

mod clock;
mod facts;
mod saved;
#[cfg(test)]
mod tests;

pub use clock::Clock;
pub use facts::{Facts, Mark, Sides};

use web_time::Instant;

use crate::engine::Level;
use crate::record::Record;
use crate::{Cell, MoveError, Position, Side, State};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Level),
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Player::Human => "human",
            Player::Computer(level) => level.name(),
        }
    }

    pub fn named(name: &str) -> Option<Player> {
        name.parse()
            .map(Player::Computer)
            .ok()
            .or(name.eq_ignore_ascii_case("human").then_some(Player::Human))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// `ply` is the number of moves that the sender has seen, so a late move is refused.
    Move {
        cell: Cell,
        ply: usize,
    },
    /// Takes back the sender's last move, and any reply to it.
    Undo,
    /// Goes back to the position after this many moves.
    Rewind(usize),
    /// Starts again once the game is over.
    Rematch {
        swap_sides: bool,
    },
    Resign,
    /// Proposes something, or accepts it if the opponent has proposed the same.
    Offer(Offer),
    /// Accepts the opponent's offer, provided that it is still this one.
    Accept(Offer),
    /// Declines the opponent's offer, or withdraws one's own.
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Shape,
    Full,
    Resignation,
    Timeout,
    Agreement,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Move(MoveError),
    NotYourTurn,
    OutOfDate,
    NothingToUndo,
    StillPlaying,
    NoOffer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// By the side that each player has now.
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Clone)]
pub struct Session {
    /// The game, with the names and comments of the file that it may have come from.
    record: Record,
    players: [Player; 2],
    /// Without the current game, whose result an undo can still change.
    earlier: Score,
    /// A result that the board does not show.
    ending: Option<(State, Reason)>,
    offer: Option<(Side, Offer)>,
    clock: Option<Clock>,
}

impl Session {
    pub fn new(position: Position, players: [Player; 2]) -> Session {
        let (record, earlier) = (Record::new(position), Score::default());
        Session { record, players, earlier, ending: None, offer: None, clock: None }
    }

    pub fn with_clock(self, clock: Option<Clock>) -> Session {
        Session { clock, ..self }
    }

    pub fn position(&self) -> &Position {
        &self.record.position
    }

    pub fn player(&self, side: Side) -> Player {
        self.players[side as usize]
    }

    pub fn set_player(&mut self, side: Side, player: Player) {
        self.players[side as usize] = player;
    }

    pub fn ply(&self) -> usize {
        self.position().moves().len()
    }

    /// How many games came before this one.
    pub fn round(&self) -> u32 {
        self.earlier.wins[0] + self.earlier.wins[1] + self.earlier.draws
    }

    pub fn state(&self) -> State {
        self.ending.map_or(self.position().state(), |(state, _)| state)
    }

    pub fn reason(&self) -> Option<Reason> {
        match self.position().state() {
            State::Playing => self.ending.map(|(_, reason)| reason),
            State::Won(_) => Some(Reason::Shape),
            State::Draw => Some(Reason::Full),
        }
    }

    pub fn to_move(&self) -> Option<Side> {
        self.position().to_move().filter(|_| self.ending.is_none())
    }

    pub fn human_to_move(&self) -> Option<Side> {
        self.to_move().filter(|&side| self.player(side) == Player::Human)
    }

    /// The side and level of the computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<(Side, Level)> {
        let side = self.to_move()?;
        if let Player::Computer(level) = self.player(side) { Some((side, level)) } else { None }
    }

    pub fn offer(&self) -> Option<(Side, Offer)> {
        self.offer
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.state() {
            State::Won(side) => score.wins[side as usize] += 1,
            State::Draw => score.draws += 1,
            State::Playing => {}
        }
        score
    }

    /// Who made, or will make, the move numbered `ply` from 0.
    pub fn mover_of(&self, ply: usize) -> Side {
        let position = self.position();
        let set_up = position.game().cell_count() - position.free_count() - self.ply();
        if (set_up + ply).is_multiple_of(2) { position.first() } else { !position.first() }
    }

    /// The seat that an undo at a shared screen speaks for: the person who moved last.
    pub fn last_human(&self) -> Option<Side> {
        let last = self.mover_of(self.ply() + 1);
        [last, !last].into_iter().find(|&side| self.player(side) == Player::Human)
    }

    /// A refused command changes nothing, except that time passes.
    pub fn apply(&mut self, seat: Side, command: Command, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.obey(seat, command)?;
        self.tick(now);
        Ok(())
    }

    /// Lets the clock run from now on. It waits for this, and for the first move.
    pub fn release_clock(&mut self, now: Instant) {
        self.clock.iter_mut().for_each(Clock::release);
        self.tick(now);
    }

    /// Brings the clock up to `now`, which may end the game.
    pub fn tick(&mut self, now: Instant) {
        let thinker = self.to_move().filter(|_| self.ply() > 0);
        if let Some(loser) = self.clock.as_mut().and_then(|clock| clock.run(thinker, now)) {
            (self.ending, self.offer) = (Some((State::Won(!loser), Reason::Timeout)), None);
        }
    }

    fn obey(&mut self, seat: Side, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Move { cell, ply } => {
                if self.playing()? != seat {
                    return Err(Refusal::NotYourTurn);
                }
                if ply != self.ply() {
                    return Err(Refusal::OutOfDate);
                }
                self.record.position.play(cell).map_err(Refusal::Move)?;
                self.record.stated_result = None;
                self.clock.iter_mut().for_each(|clock| clock.reward(seat));
                // One offers a draw and then moves; any other offer lapses.
                self.offer = self
                    .offer
                    .filter(|&offer| offer == (seat, Offer::Draw) && self.to_move().is_some());
            }
            Command::Undo => self.rewind(self.last_move_of(seat)?),
            Command::Rewind(ply) if ply > self.ply() => return Err(Refusal::OutOfDate),
            Command::Rewind(ply) => self.rewind(ply),
            Command::Rematch { swap_sides } => self.start_again(swap_sides)?,
            Command::Resign => self.end(State::Won(!seat), Reason::Resignation)?,
            Command::Offer(offer) | Command::Accept(offer)
                if self.offer == Some((!seat, offer)) =>
            {
                match offer {
                    Offer::Draw => self.end(State::Draw, Reason::Agreement)?,
                    Offer::Takeback => self.obey(!seat, Command::Undo)?,
                    Offer::Rematch => self.start_again(true)?,
                }
            }
            Command::Offer(offer) => {
                match offer {
                    Offer::Draw => self.playing().map(drop)?,
                    Offer::Takeback => self.playing().and(self.last_move_of(seat)).map(drop)?,
                    Offer::Rematch => self.finished()?,
                }
                self.offer = Some((seat, offer));
            }
            Command::Accept(_) => return Err(Refusal::NoOffer),
            Command::Decline => self.offer.take().map(drop).ok_or(Refusal::NoOffer)?,
        }
        Ok(())
    }

    fn playing(&self) -> Result<Side, Refusal> {
        self.to_move().ok_or(Refusal::Move(MoveError::GameOver))
    }

    fn finished(&self) -> Result<(), Refusal> {
        self.to_move().map_or(Ok(()), |_| Err(Refusal::StillPlaying))
    }

    fn last_move_of(&self, seat: Side) -> Result<usize, Refusal> {
        (0..self.ply()).rfind(|&ply| self.mover_of(ply) == seat).ok_or(Refusal::NothingToUndo)
    }

    fn end(&mut self, state: State, reason: Reason) -> Result<(), Refusal> {
        self.playing()?;
        (self.ending, self.offer) = (Some((state, reason)), None);
        Ok(())
    }

    fn rewind(&mut self, ply: usize) {
        self.record.position = self.position().after_moves(ply);
        self.record.comments.retain(|&after, _| after <= ply);
        (self.ending, self.offer, self.record.stated_result) = (None, None, None);
    }

    fn start_again(&mut self, swap_sides: bool) -> Result<(), Refusal> {
        self.finished()?;
        self.earlier = self.score();
        if swap_sides {
            self.players.reverse();
            self.earlier.wins.reverse();
        }
        self.record =
            Record::new(Position::with_first(self.position().game(), self.position().first()));
        (self.ending, self.offer) = (None, None);
        self.clock.iter_mut().for_each(Clock::reset);
        Ok(())
    }
}
