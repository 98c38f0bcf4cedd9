//! What a session holds, and what can be asked of it.

use web_time::Instant;

use super::clock::Clock;
use super::command::{Offer, Reason, Refusal};
use super::opening::{Deed, Negotiation, Role, Stage};
use super::rules::Opening;
use super::seat::{Player, Seat};
use crate::engine::Level;
use crate::record::{GameTree, Record};
use crate::{Cell, Position, Side, State};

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
    pub(super) fn deeds(&self) -> Vec<(Seat, bool)> {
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
}
