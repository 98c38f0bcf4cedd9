//! The one question that every proof comes down to, and the jobs of a prover that answers it.

use std::io;

use super::answer::Value;
use super::certificate::Text;
use super::checkpoint::{Reader, Writer};
use crate::search::{SearchControl, Stopped};
use crate::{Cell, Position, Side};

/// A budget counts positions.
pub const NO_BUDGET: u64 = u64::MAX;

/// The moves that the attacker may use. The defender may always use any, so a win by a
/// narrower method is a real win; only a failure by `Full` is a real failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// Victory by continuous fours: moves that threaten to complete a shape.
    Vcf,
    /// Also moves that threaten a fork, such as open threes.
    Threes,
    /// Victory by continuous threats: any move that threatens a victory by continuous fours.
    Vct,
    Full,
}

impl Method {
    /// Its part in a table's keys, and so in checkpoints.
    pub fn number(self) -> u16 {
        match self {
            Method::Vcf => 0,
            Method::Threes => 1,
            Method::Full => 2,
            Method::Vct => 3,
        }
    }

    /// The key of the position with `hash`, since what fails by one method may succeed by another.
    #[inline]
    pub fn key(self, hash: u64) -> u64 {
        hash ^ u64::from(self.number() ^ Method::Full.number()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// Can `attacker` force a win?
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// It is unfinished.
    pub position: &'a Position,
    pub attacker: Side,
    /// The most single moves that the win may take.
    pub plies: Option<usize>,
    pub method: Method,
}

impl<'a> Question<'a> {
    /// By any moves, however long it takes.
    pub fn new(position: &'a Position, attacker: Side) -> Self {
        debug_assert!(position.to_move().is_some(), "a finished game has no question");
        Question { position, attacker, plies: None, method: Method::Full }
    }

    pub fn within(self, plies: usize) -> Self {
        Question { plies: Some(plies), ..self }
    }

    pub fn by(self, method: Method) -> Self {
        Question { method, ..self }
    }

    pub fn is_attackers_turn(self) -> bool {
        self.position.turn() == self.attacker
    }

    /// The answer if the side to move gets its way `by` a move, or with `None` does not.
    pub fn answer(self, by: Option<Cell>) -> Answer {
        Answer { attacker_wins: by.is_some() == self.is_attackers_turn(), by }
    }
}

#[derive(Clone, Copy)]
pub struct Answer {
    pub attacker_wins: bool,
    /// If the side to move gets its way, a move that does it.
    pub by: Option<Cell>,
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unanswered {
    /// The budget or a limit is spent. Asked again, the prover goes on where it was.
    Stopped,
    /// What it must keep fills the memory.
    OutOfMemory,
    /// It has run out of moves worth trying, which proves nothing.
    GaveUp,
}

impl From<Stopped> for Unanswered {
    fn from(Stopped: Stopped) -> Unanswered {
        Unanswered::Stopped
    }
}

/// A proved value, a move that keeps it, and who can tell the rest.
#[derive(Clone, Copy)]
pub struct Proof {
    pub value: Value,
    pub best: Cell,
    pub method: Method,
    /// What the win was held to, if it was.
    pub plies: Option<usize>,
    pub is_deep: bool,
}

impl Proof {
    /// It means nothing for a draw.
    pub fn winner(self, position: &Position) -> Side {
        if self.value == Value::Win { position.turn() } else { !position.turn() }
    }
}

/// What the full prover and the deep prover both do. Each is compiled for several widths of bit
/// set, which this hides.
pub trait Prover: Send + Sync {
    /// Answers `question`, unless that takes more than about `budget` positions.
    fn prove(
        &mut self,
        question: Question,
        budget: u64,
        control: &SearchControl,
    ) -> Result<Answer, Unanswered>;

    /// The moves to the end of the win or loss that it has just proved. `None` if cancelled.
    fn line(&self, position: &Position, proof: Proof, control: &SearchControl)
    -> Option<Vec<Cell>>;

    /// Writes the steps of what it has just proved.
    fn certify(
        &self,
        position: &Position,
        proof: Proof,
        text: &mut Text,
        control: &SearchControl,
    ) -> io::Result<()>;

    /// Leaves out what took fewer than 2<sup>`least_work`</sup> positions.
    fn save(&mut self, file: &mut Writer, least_work: u8) -> io::Result<()>;

    /// The file was saved from a search by `method`.
    fn load(&mut self, file: &mut Reader, method: Method) -> io::Result<()>;
}
