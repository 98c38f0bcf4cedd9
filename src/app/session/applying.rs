//! How commands and the passing of time change a session.

use web_time::Instant;

use super::command::{Command, Offer, Reason, Refusal};
use super::opening::Negotiation;
use super::seat::{Player, Seat};
use super::state::Session;
use crate::record::{GameTree, Record};
use crate::{Cell, MoveError, Position, State};

impl Session {
    /// A refused command changes nothing, except that time passes.
    pub fn apply(&mut self, seat: Seat, command: Command, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.check(seat, command)?;
        if let Some(clock) = &mut self.clock {
            clock.awaited.take_if(|awaited| *awaited == seat);
        }
        self.perform(seat, command);
        self.tick(now);
        Ok(())
    }

    /// The game goes on through what the other player has done, so this one may be away.
    pub fn await_return_of(&mut self, seat: Seat) {
        if let Some(clock) = &mut self.clock {
            clock.awaited = Some(seat);
        }
    }

    /// Stops both clocks, or lets them go on.
    pub fn hold_clock(&mut self, is_held: bool, now: Instant) {
        if let Some(clock) = &mut self.clock {
            clock.is_held = is_held;
        }
        self.tick(now);
    }

    /// Brings the clock up to `now`, which may end the game. It waits for both players and for
    /// the first move.
    pub fn tick(&mut self, now: Instant) {
        let has_begun = (self.has_begun() || self.event.is_some()) && self.vacant_seat().is_none();
        let thinker = self.turn().filter(|_| has_begun);
        if let Some(loser) = self.clock.as_mut().and_then(|clock| clock.run(thinker, now)) {
            self.end(State::Won(!self.side_of(loser)), Reason::Timeout);
        }
    }

    /// Whether `seat` may give `command` now. What a front end offers comes from here too.
    pub fn check(&self, seat: Seat, command: Command) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let playing = || require(!self.is_over(), Refusal::Move(MoveError::GameOver));
        let opposed = || require(self.vacant_seat().is_none(), Refusal::NoOpponent);
        let has_moved = || require(self.last_deed_of(seat).is_some(), Refusal::NothingToUndo);
        let finished = || require(self.is_over(), Refusal::StillPlaying);
        match command {
            Command::Move { cell, ply } => {
                playing()?;
                require(self.turn() == Some(seat), Refusal::NotYourTurn)?;
                require(ply == self.ply(), Refusal::OutOfDate)?;
                let legal = self.position().clone().play(cell).map(drop).map_err(Refusal::Move);
                match self
                    .stage()
                    .filter(|_| legal.is_ok() || cell == Cell::PASS || self.is_choosing())
                {
                    Some(stage) => {
                        require(self.playable().contains(&cell), Refusal::Opening(stage.task))
                    }
                    None => legal,
                }
            }
            Command::Choose(pick) => {
                playing()?;
                require(
                    self.stage().is_some_and(|stage| stage.picks().contains(&pick)),
                    Refusal::NoSuchChoice,
                )?;
                require(self.turn() == Some(seat), Refusal::NotYourTurn)
            }
            Command::Undo | Command::Rematch if self.is_networked() => Err(Refusal::NeedsConsent),
            Command::Undo if self.ending.is_some() => Ok(()),
            Command::Undo => has_moved(),
            Command::Rematch => finished(),
            Command::Resign => playing().and(opposed()),
            Command::Offer(_) if !self.is_networked() => Err(Refusal::NobodyToAsk),
            Command::Offer(offer) if self.offer == Some((!seat, offer)) => Ok(()),
            Command::Offer(Offer::Draw) => playing().and(opposed()),
            Command::Offer(Offer::Takeback) => playing().and(opposed()).and(has_moved()),
            Command::Offer(Offer::Rematch) => {
                require(self.event.is_none(), Refusal::NoRematch).and(finished())
            }
            Command::Accept(offer) | Command::Decline(offer) => {
                require(self.offer == Some((!seat, offer)), Refusal::NoOffer)
            }
            Command::Withdraw(offer) => {
                require(self.offer == Some((seat, offer)), Refusal::NoOffer)
            }
        }
    }

    /// `command` must have passed `check`.
    fn perform(&mut self, seat: Seat, command: Command) {
        let standing_offer = self.offer.take();
        self.declined = None;
        match command {
            Command::Move { cell, .. } => {
                if self.negotiation.as_mut().is_some_and(|it| !it.play(cell)) {
                    return;
                }
                self.position.play(cell).expect("the move was checked");
                self.position.spell_out_pass();
                self.tree.forget_result();
                self.tree.follow(&self.position);
                if let Some(clock) = &mut self.clock {
                    clock.add_increment(seat);
                }
                // One offers a draw and then moves; any other offer lapses.
                if standing_offer == Some((seat, Offer::Draw)) && !self.is_over() {
                    self.offer = standing_offer;
                }
            }
            Command::Choose(pick) => self.negotiation.iter_mut().for_each(|it| it.choose(pick)),
            Command::Undo if self.ending.is_some() => self.rewind(self.ply()),
            Command::Undo => self.take_back(seat),
            Command::Rematch => self.start_next_round(),
            Command::Resign => self.end(State::Won(!self.side_of(seat)), Reason::Resignation),
            Command::Offer(offer) if standing_offer != Some((!seat, offer)) => {
                self.offer = Some((seat, offer));
            }
            Command::Offer(offer) | Command::Accept(offer) => match offer {
                Offer::Draw => self.end(State::Draw, Reason::Agreement),
                Offer::Takeback => self.take_back(!seat),
                Offer::Rematch => {
                    self.start_next_round();
                    self.await_return_of(!seat);
                }
            },
            Command::Decline(_) => self.declined = standing_offer,
            Command::Withdraw(_) => {}
        }
    }

    fn end(&mut self, state: State, reason: Reason) {
        self.ending = Some((state, reason));
        self.offer = None;
        self.declined = None;
    }

    fn take_back(&mut self, seat: Seat) {
        let Some(kept) = self.last_deed_of(seat) else { return };
        self.rewind(self.ply() - self.deeds()[kept..].iter().filter(|deed| deed.1).count());
        self.negotiation.iter_mut().for_each(|it| it.truncate(kept));
    }

    fn rewind(&mut self, ply: usize) {
        for undone in ply..self.ply() {
            if let Some((mover, clock)) = self.mover_of(undone).zip(self.clock.as_mut()) {
                clock.take_increment_back(mover);
            }
        }
        let was_over = self.is_over();
        self.position = self.position.after_moves(ply);
        if was_over {
            // This is another game. The finished one keeps its notes.
            self.tree = GameTree::of(&Record::new(self.position.clone()));
        }
        self.tree.forget_result();
        self.tree.follow(&self.position);
        self.ending = None;
    }

    fn start_next_round(&mut self) {
        self.earlier = self.score();
        self.round += 1;
        let mut start = Position::with_first(self.position.game(), self.position.first());
        // A certificate keeps its side and its position, without which it would have no move.
        if self.players.iter().any(|player| matches!(player, Player::Proof(_))) {
            self.players.reverse();
            self.names.reverse();
            self.earlier.wins.reverse();
            start = self.position.after_moves(0);
        }
        self.position = self.opening().and_then(|it| it.start(&start)).unwrap_or(start);
        self.tree = GameTree::of(&Record::new(self.position.clone()));
        self.negotiation = self.opening().map(Negotiation::new);
        self.ending = None;
        if let Some(clock) = &mut self.clock {
            clock.reset();
        }
    }
}
