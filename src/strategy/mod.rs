//! A certificate as a player, which never searches.
//!
//! ```
//! use inarow::solver::{Limits, Solver};
//! use inarow::strategy::Strategy;
//! use inarow::{Position, Side, State};
//!
//! let mut game = Position::new("4x3-3".parse()?);
//! let mut certificate = Vec::new();
//! Solver::new().prove(&game, &Limits::new(), &mut certificate)?;
//! let strategy = Strategy::read(&certificate[..])?;
//! // It has moves for X alone.
//! while let Some(cell) = strategy.choose(&game).or(game.legal_moves().next()) {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.state(), State::Won(Side::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod walk;

use std::fmt;
use std::io::Read;

use crate::checker::tape::{Id, Node, Tape};
use crate::checker::{self, Invalid, Verified};
use crate::{Cell, Game, Position, Side, State};
use walk::Walk;

/// The moves of a checked certificate: the winner's, or in a draw both sides'.
pub struct Strategy {
    claim: Verified,
    nodes: Vec<Node>,
    /// Each side that it has moves for, and where they begin.
    roots: Vec<(Side, Id)>,
}

impl Strategy {
    /// Checks `certificate` as [`verify`](checker::verify) does, and keeps its moves.
    ///
    /// # Errors
    /// If it is refused, or its moves would take more than 4 GB.
    pub fn read(certificate: impl Read) -> Result<Strategy, Invalid> {
        let (claim, Tape { nodes, stack, .. }) = checker::read(certificate, Tape::of)?;
        let heroes = match claim.outcome {
            State::Won(winner) => vec![winner],
            _ => vec![!claim.to_move, claim.to_move],
        };
        Ok(Strategy { claim, nodes, roots: heroes.into_iter().zip(stack).collect() })
    }

    /// What the certificate proves.
    pub fn claim(&self) -> &Verified {
        &self.claim
    }

    /// Its position on the board of `game`. That must be its own game or, if it is unbounded, the
    /// same on a larger board, where it lies in the middle. `None` too for renju without passing.
    pub fn start(&self, game: Game) -> Option<Position> {
        let Verified { position, to_move, .. } = &self.claim;
        let [right, down] = self.offset(game)?;
        if position.free_count() == position.game().cell_count() && !position.follows_pass() {
            return Some(Position::with_first(game, *to_move));
        }
        if game == position.game() {
            return Some(position.clone());
        }
        let stone = |cell: Cell| position.stone(cell.shifted((-right, -down), 1)?);
        Position::set_up(game, &Vec::from_iter(game.cells().map(stone)), *to_move).ok()
    }

    /// The move for the side whose turn it is. `None` unless the game's moves have passed through
    /// the certificate's position, and this side has followed it since. That position may be turned
    /// or mirrored, and but for renju have its colours changed.
    pub fn choose(&self, position: &Position) -> Option<Cell> {
        let (hero, game, own) = (position.to_move()?, position.game(), &self.claim.position);
        let offset = self.offset(game)?;
        let mut position = position.clone();
        position.spell_out_pass();
        let stones = |position: &Position| position.game().cell_count() - position.free_count();
        let earlier = (0..=position.moves().len()).map(|count| position.after_moves(count));
        let mut starts = earlier
            .skip_while(|start| stones(start) < stones(own))
            .take_while(|start| stones(start) == stones(own));
        starts.find_map(|start| {
            let is_changed = start.turn() != self.claim.to_move;
            let role = |side: Side| if is_changed { !side } else { side };
            if is_changed && game.has_fouls() || start.follows_pass() != own.follows_pass() {
                return None;
            }
            let moves = &position.moves()[start.moves().len()..];
            if own.follows_pass() && self.claim.outcome == State::Draw && moves.is_empty() {
                return (start.grid() == own.grid()).then_some(Cell::PASS);
            }
            let &(_, root) = self.roots.iter().find(|(side, _)| *side == role(hero))?;
            (0..own.game().symmetries().len() as u8).find_map(|symmetry| {
                let walk =
                    Walk::new(&self.nodes, root, own.game(), start.clone(), offset, symmetry);
                let is_alike = |cell| {
                    start.stone(cell).map(role)
                        == walk.imagined(cell).and_then(|cell| own.stone(cell))
                };
                game.cells().all(is_alike).then_some(())?;
                walk.after(moves, hero)
            })
        })
    }

    /// How many columns and rows of `game` come before its own board.
    fn offset(&self, game: Game) -> Option<[isize; 2]> {
        let own = self.claim.position.game();
        let spare =
            [game.width().checked_sub(own.width())?, game.height().checked_sub(own.height())?];
        let is_larger = self.claim.is_unbounded && game.goal() == own.goal() && !game.is_misere();
        ((game == own || is_larger) && !self.claim.assumes_no_passing)
            .then(|| spare.map(|spare| spare as isize / 2))
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Strategy").field("claim", &self.claim).finish_non_exhaustive()
    }
}
