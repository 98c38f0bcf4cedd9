//! What can be wrong with a certificate.

use thiserror::Error;

use crate::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Flaw {
    #[error("this is not an inarow certificate")]
    NotOurs,
    #[error("this version of the format needs a newer inarow")]
    TooNew,
    #[error("the board is no position of this game")]
    BadBoard,
    #[error("the game has ended otherwise")]
    OtherEnd,
    #[error("the steps are nested too deeply")]
    TooDeep,
    #[error("no such step can be taken on this side's turn")]
    WrongTurn,
    #[error("the move is a foul")]
    Foul,
    #[error("the move loses")]
    MoveLoses,
    #[error("this game has no such case")]
    NoSuchCase,
    #[error("the rival's move completes a shape")]
    RivalCompletes,
    #[error("the rival has no move, which is a draw")]
    RivalStuck,
    #[error("the rival's pass is not answered")]
    PassUnanswered,
    #[error("no pass can be made here, or the rival would draw by passing too")]
    NoPass,
    #[error("without that stone the rival would have won")]
    RivalHasWon,
    #[error("the board lacks what the plan needs")]
    PlanDoesNotFit,
    #[error("the plan puts a stone where its own next part allows none")]
    PlanClashes,
    #[error("expected a plan, or the number of an earlier one")]
    NoPlan,
    #[error("these are not the ends of a five through the move")]
    NoFive,
    #[error("only a win by a line of three to five, without fouls, can be unbounded")]
    NotUnbounded,
    #[error("this step or case does not hold on the endless grid")]
    LeansOnEdge,
    #[error("some move beyond the board is not answered")]
    FarUnanswered,
    #[error("the move is no foul")]
    NoFoul,
    #[error("the stone lies in the zone")]
    InZone,
    #[error("the cells are not twins")]
    NoTwins,
    #[error("blocking proves nothing here")]
    CannotBlock,
    #[error("expected a cell or ]")]
    NoPair,
    #[error("the pairs overlap")]
    PairsOverlap,
    #[error("the potential is too high")]
    HighPotential,
    #[error("the game is not drawn")]
    NotDrawn,
    #[error("there are too many lemmas to keep in memory")]
    TooManyLemmas,
    #[error("its moves are too many to keep in memory")]
    TooLargeToPlay,
    #[error("the lemma is about another board")]
    OtherBoard,
    #[error("expected a cell")]
    NoCell,
    #[error("a word, or the space before it, is too long")]
    LongWord,
    #[error("the certificate is cut off")]
    CutOff,
    #[error("this is not text")]
    NotText,
    #[error("there is more after qed")]
    AfterEnd,
    #[error("expected the number of an earlier lemma")]
    NoLemma,
    #[error("expected the number of a symmetry")]
    NoSymmetry,
    #[error("expected a step, or a cell that can be named here")]
    NoStep,
    #[error("expected {0}")]
    NoWord(&'static str),
    #[error("expected a valid {0}")]
    BadField(&'static str),
    #[error("{0} is not answered")]
    Unanswered(Cell),
    #[error("{0}")]
    Unreadable(String),
}

impl Flaw {
    #[inline]
    pub fn unless(self, holds: bool) -> Result<(), Flaw> {
        if holds { Ok(()) } else { Err(self) }
    }
}
