//! What a session holds, and how commands change it.

use web_time::Instant;

use super::clock::Clock;
use super::command::{Command, Offer, Reason, Refusal};
use super::opening::{Deed, Negotiation, Role, Stage};
use super::rules::Opening;
use super::seat::{Player, Seat};
use crate::engine::Level;
use crate::record::{GameTree, Record};
use crate::{Cell, MoveError, Position, Side, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// By seat.
    pub wins: [u32; 2],
    pub draws: u32,
}

/// How a game and its series stand, as those outside a session speak of it: by side.
pub struct Standing {
    pub state: State,
    pub reason: Option<Reason>,
    /// With this game, if it is over.
    pub wins: [u32; 2],
    pub draws: u32,
    pub negotiation: Option<Negotiation>,
}

#[derive(Clone)]
pub struct Session {
    /// Its main line is the game, and the rest is what was tried or said.
    pub(super) tree: GameTree,
    /// The end of the main line.
    pub(super) position: Position,
    /// By seat, as are the names of those who are not in a network game.
    pub(super) players: [Player; 2],
    pub(super) names: [String; 2],
    /// How many games came before this one.
    pub(super) round: u32,
    /// Of those games.
    pub(super) earlier: Score,
    /// A result that the board does not show.
    pub(super) ending: Option<(State, Reason)>,
    pub(super) negotiation: Option<Negotiation>,
    /// The offer that stands, and whose it is.
    pub offer: Option<(Seat, Offer)>,
    /// The last offer, if it was declined and nothing has happened since.
    pub declined: Option<(Seat, Offer)>,
    /// In a copy of a network game, the seat of whoever is looking at it.
    pub viewer: Option<Seat>,
    /// The event that it is a game of. It then has one round, and its clock waits for nobody.
    pub event: Option<String>,
    pub(super) clock: Option<Clock>,
    /// It is a record that is being studied, which nobody plays.
    pub(super) is_record: bool,
}

impl Session {
    /// The first round. `players` are X and O.
    pub fn new(position: Position, players: [Player; 2]) -> Session {
        Session::of(&Record::new(position), players)
    }

    pub(super) fn of(record: &Record, players: [Player; 2]) -> Session {
        Session {
            tree: GameTree::of(record),
            position: record.position.clone(),
            players,
            names: Default::default(),
            round: 0,
            earlier: Score::default(),
            ending: None,
            negotiation: None,
            offer: None,
            declined: None,
            viewer: None,
            event: None,
            clock: None,
            is_record: false,
        }
    }

    /// This new session, in which every round starts with `opening`. Whoever has X opens the first.
    pub fn opening_with(self, opening: Option<Opening>) -> Result<Session, Refusal> {
        let Some(opening) = opening else { return Ok(self) };
        let position = opening.start(self.position()).ok_or(Refusal::Unsuitable(opening))?;
        let tree = GameTree::of(&Record::new(position.clone()));
        Ok(Session { negotiation: Some(Negotiation::new(opening)), tree, position, ..self })
    }

    /// A session in the middle of a series. `None` if the standing does not fit the position.
    pub fn restore(
        position: Position,
        players: [Player; 2],
        standing: Standing,
    ) -> Option<Session> {
        let Standing { state, reason, mut wins, mut draws, negotiation } = standing;
        match state {
            State::Won(side) => wins[side] = wins[side].checked_sub(1)?,
            State::Draw => draws = draws.checked_sub(1)?,
            State::Playing => {}
        }
        let ending = match position.state() {
            on_board if on_board == state => None,
            State::Playing => Some((state, reason?)),
            _ => return None,
        };
        let is_sane = wins.iter().chain([&draws]).all(|&games| games < 1 << 30);
        is_sane.then(|| {
            Session { ending, negotiation, ..Session::new(position, players) }.after(wins, draws)
        })
    }

    /// This new session, but after earlier rounds in which today's X and O won so many.
    pub(super) fn after(mut self, wins: [u32; 2], draws: u32) -> Session {
        debug_assert_eq!(self.round(), 0);
        self.earlier = Score { wins, draws };
        self.round = wins.iter().sum::<u32>() + draws;
        if self.seat_of(Side::X) == Seat::Second {
            self.earlier.wins.reverse();
            self.players.reverse();
        }
        self
    }

    pub fn set_clock(&mut self, clock: Option<Clock>, now: Instant) {
        self.clock = clock;
        self.tick(now);
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// Whether the main line was played, and so is a fact that no study changes.
    pub fn has_fixed_main_line(&self) -> bool {
        !self.is_record || self.tree.has_result()
    }

    /// The one way in which a study changes the tree.
    pub(crate) fn edit_tree<T>(&mut self, edit: impl FnOnce(&mut GameTree) -> T) -> T {
        let is_fixed = self.has_fixed_main_line();
        let outcome = edit(&mut self.tree);
        match is_fixed {
            true => self.tree.follow(&self.position),
            false => self.position = self.tree.line_through(&[]),
        }
        outcome
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        let is_swapped = self.negotiation().is_some_and(Negotiation::is_swapped);
        Seat::starting_as(if is_swapped { !side } else { side }, self.round())
    }

    pub fn seat_in(&self, role: Role) -> Seat {
        Seat::starting_as(role.starts_as(), self.round())
    }

    pub fn negotiation(&self) -> Option<&Negotiation> {
        self.negotiation.as_ref()
    }

    pub fn opening(&self) -> Option<Opening> {
        self.negotiation().map(Negotiation::rule)
    }

    /// What the opening waits for.
    pub fn stage(&self) -> Option<Stage> {
        self.negotiation()?.stage().filter(|_| !self.is_over())
    }

    pub fn is_choosing(&self) -> bool {
        self.stage().is_some_and(|stage| !stage.picks().is_empty())
    }

    /// Whether the seats' sides are more than provisional.
    pub fn has_sides(&self) -> bool {
        self.is_over() || self.negotiation().is_none_or(|it| it.swaps_left() == 0)
    }

    /// The cells that the seat whose turn it is may name. The pass is not among them.
    pub fn playable(&self) -> Vec<Cell> {
        match self.negotiation() {
            _ if self.is_over() => Vec::new(),
            Some(negotiation) => negotiation.cells(&self.position),
            None => self.position.legal_moves().collect(),
        }
    }

    /// Whether anyone has moved.
    pub fn has_begun(&self) -> bool {
        self.ply() > self.negotiation().map_or(0, Negotiation::given)
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        if self.seat_of(Side::X) == seat { Side::X } else { Side::O }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat]
    }

    pub fn set_player(&mut self, seat: Seat, player: Player) {
        self.players[seat] = player;
    }

    /// What a person is called, which may be nothing.
    pub fn name(&self, seat: Seat) -> &str {
        match self.player(seat) {
            Player::Remote(occupant) => &occupant.name,
            _ => &self.names[seat],
        }
    }

    pub fn set_name(&mut self, seat: Seat, name: String) {
        self.names[seat] = name;
    }

    pub fn is_record(&self) -> bool {
        self.is_record
    }

    pub fn is_networked(&self) -> bool {
        matches!(self.players[Seat::First], Player::Remote(_) | Player::Vacant)
    }

    pub fn vacant_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat] == Player::Vacant)
    }

    pub fn ply(&self) -> usize {
        self.position().moves().len()
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn state(&self) -> State {
        self.ending.map_or(self.position().state(), |(state, _)| state)
    }

    pub fn reason(&self) -> Option<Reason> {
        match self.position().state() {
            State::Playing => self.ending.map(|(_, reason)| reason),
            State::Won(_) => Some(Reason::Shape),
            State::Draw if self.position().free_count() > 0 => Some(Reason::Passes),
            State::Draw => Some(Reason::Full),
        }
    }

    pub fn to_move(&self) -> Option<Side> {
        self.position().to_move().filter(|_| self.ending.is_none())
    }

    /// The seat that the game waits for.
    pub fn turn(&self) -> Option<Seat> {
        let in_opening = self.stage().map(|stage| self.seat_in(stage.by));
        in_opening.or(self.to_move().map(|side| self.seat_of(side)))
    }

    pub fn is_over(&self) -> bool {
        self.state() != State::Playing
    }

    /// The seat and level of the computer whose turn it is.
    pub fn computer_to_move(&self) -> Option<(Seat, Level)> {
        let seat = self.turn()?;
        let Player::Computer(level) = self.players[seat] else { return None };
        Some((seat, level))
    }

    pub fn awaits_bot(&self) -> bool {
        self.turn().is_some_and(|seat| matches!(self.players[seat], Player::Bot(_)))
    }

    pub fn awaits_machine(&self) -> bool {
        let is_proof = |seat| matches!(self.players[seat], Player::Proof(_));
        self.awaits_bot() || self.turn().is_some_and(is_proof) || self.computer_to_move().is_some()
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.state() {
            State::Won(side) => score.wins[self.seat_of(side)] += 1,
            State::Draw => score.draws += 1,
            State::Playing => {}
        }
        score
    }

    pub fn wins(&self, side: Side) -> u32 {
        self.score().wins[self.seat_of(side)]
    }

    /// Every move and choice so far: whose it was, and whether it was a move.
    fn deeds(&self) -> Vec<(Seat, bool)> {
        let history = self.negotiation.iter().flat_map(Negotiation::history);
        let opening = history.map(|(stage, deed)| (self.seat_in(stage.by), deed == Deed::Place));
        let later = self.negotiation().map_or(0, Negotiation::stones)..self.ply();
        let seats = Side::BOTH.map(|side| self.seat_of(side));
        opening.chain(later.map(|ply| (seats[self.position.mover_of(ply)], true))).collect()
    }

    /// Who made the move numbered `ply` from 0.
    pub fn mover_of(&self, ply: usize) -> Option<Seat> {
        let mut moves = self.deeds().into_iter().filter(|deed| deed.1);
        Some(moves.nth(ply.checked_sub(self.negotiation().map_or(0, Negotiation::given))?)?.0)
    }

    /// How many deeds came before the last of `seat`.
    pub(crate) fn last_deed_of(&self, seat: Seat) -> Option<usize> {
        self.deeds().iter().rposition(|deed| deed.0 == seat)
    }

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
