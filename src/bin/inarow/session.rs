//! The controller of a game in progress: seats, turns, undo and the running score.
//!
//! It does no I/O. Every front end sends it commands and shows what it holds.

use inarow::engine::Level;
use inarow::{Cell, MoveError, Position, Side, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Level),
}

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// `ply` is the number of moves that the sender has seen, so a late move is refused.
    Move { cell: Cell, ply: usize },
    /// Takes back the sender's last move, and any reply to it.
    Undo,
    /// Starts again once the game is over.
    Rematch,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Move(MoveError),
    NotYourTurn,
    OutOfDate,
    NothingToUndo,
    StillPlaying,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// By side.
    pub wins: [u32; 2],
    pub draws: u32,
}

pub struct Session {
    position: Position,
    players: [Player; 2],
    /// Without the current game, whose result an undo can still change.
    earlier: Score,
}

impl Session {
    pub fn new(position: Position, players: [Player; 2]) -> Session {
        Session { position, players, earlier: Score::default() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn player(&self, side: Side) -> Player {
        self.players[side as usize]
    }

    pub fn ply(&self) -> usize {
        self.position.moves().len()
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        match self.position.state() {
            State::Won(side) => score.wins[side as usize] += 1,
            State::Draw => score.draws += 1,
            State::Playing => {}
        }
        score
    }

    /// Who made, or will make, the move numbered `ply` from 0.
    pub fn mover_of(&self, ply: usize) -> Side {
        let stones = self.position.game().cell_count() - self.position.free_count();
        let set_up = stones - self.ply();
        let first = self.position.first();
        if (set_up + ply).is_multiple_of(2) { first } else { !first }
    }

    /// The seat that an undo at a shared screen speaks for: the person who moved last.
    pub fn last_human(&self) -> Option<Side> {
        let last = self.mover_of(self.ply() + 1);
        [last, !last].into_iter().find(|&side| self.player(side) == Player::Human)
    }

    /// A refused command changes nothing.
    pub fn apply(&mut self, seat: Side, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Move { cell, ply } => {
                if self.position.to_move() == Some(!seat) {
                    return Err(Refusal::NotYourTurn);
                }
                if ply != self.ply() {
                    return Err(Refusal::OutOfDate);
                }
                self.position.play(cell).map_err(Refusal::Move)?;
            }
            Command::Undo => {
                let own = (0..self.ply()).rfind(|&ply| self.mover_of(ply) == seat);
                self.position = self.position.after_moves(own.ok_or(Refusal::NothingToUndo)?);
            }
            Command::Rematch => {
                if self.position.state() == State::Playing {
                    return Err(Refusal::StillPlaying);
                }
                self.earlier = self.score();
                self.position.clear();
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use inarow::Game;

    use super::*;

    fn session(moves: &str) -> Session {
        let position = Position::parse(Game::TIC_TAC_TOE, moves, None).unwrap();
        Session::new(position, [Player::Human, Player::Computer(Level::Best)])
    }

    #[test]
    fn a_move_out_of_turn_or_out_of_date_is_refused() {
        let mut session = session("b2");
        let cell = "a1".parse().unwrap();
        assert_eq!(
            session.apply(Side::X, Command::Move { cell, ply: 1 }),
            Err(Refusal::NotYourTurn)
        );
        assert_eq!(session.apply(Side::O, Command::Move { cell, ply: 3 }), Err(Refusal::OutOfDate));
        assert_eq!(session.apply(Side::O, Command::Move { cell, ply: 1 }), Ok(()));
    }

    #[test]
    fn undo_returns_to_the_senders_turn_and_takes_the_result_back() {
        let mut session = session("a1 a2 b1 b2 c3 c2");
        assert_eq!(session.score().wins, [0, 1]);
        session.apply(Side::X, Command::Undo).unwrap();
        assert_eq!((session.ply(), session.score()), (4, Score::default()));
    }

    #[test]
    fn the_stones_of_a_set_up_board_cannot_be_undone() {
        assert_eq!(
            session("XO./.../...").apply(Side::X, Command::Undo),
            Err(Refusal::NothingToUndo)
        );
    }
}
