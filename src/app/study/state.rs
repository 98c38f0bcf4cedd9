//! What a study holds, and how steps change it. The page keeps it between requests, so none of
//! its numbers is trusted to be in range.

use serde::{Deserialize, Serialize};

use super::search::{Answer, Finding, Question, RatedMove, Search, is_same_game};
use crate::Position;
use crate::app::lang::Text;
use crate::app::refused::{Kind, Refused};
use crate::app::session::{Refusal, Session};
use crate::app::text::{online, swap2};
use crate::coach::{Comment, Review};

/// All that a study needs to know of the game that it follows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subject {
    pub(super) game: Position,
    /// A network game is being played, so the coach must keep out.
    pub(super) is_live: bool,
    pub(super) is_my_turn: bool,
    /// Whoever is looking may go back and play on from there.
    pub(super) may_retry: bool,
    is_computer_busy: bool,
    is_opening: bool,
}

impl Subject {
    pub fn of(session: &Session) -> Subject {
        Subject {
            game: session.position().clone(),
            is_live: session.is_networked() && !session.is_over(),
            is_my_turn: session.is_my_turn(),
            is_opening: session.stage().is_some(),
            may_retry: session.has_my_seat() && !session.is_networked(),
            is_computer_busy: session.computer_to_move().is_some(),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    /// Shows the game after this many moves, or as it stands if it has no more.
    LookAt(usize),
    Hint,
    /// Switches the overlay on or off.
    Analysis,
    Review,
    /// Shows one more move of the line that punishes the move shown, or after its last none.
    ShowLine,
    /// Ends the review, and returns to the game as it stands.
    Close,
    Found(Box<Finding>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Study {
    pub(super) subject: Subject,
    /// How many moves are shown, while looking back.
    pub(super) looking_at: Option<usize>,
    /// How many moves of the punishing line are shown after those.
    pub(super) line_shown: usize,
    pub(super) shows_analysis: bool,
    /// What the coach has been asked about the whole game, and has yet to answer.
    pub(super) asked: Option<Question>,
    pub(super) hint: Option<Comment>,
    pub(super) review: Option<Review>,
    /// Of the position shown.
    pub(super) analysis: Option<Vec<RatedMove>>,
}

impl Study {
    pub fn new(subject: Subject) -> Study {
        Study {
            subject,
            looking_at: None,
            line_shown: 0,
            shows_analysis: false,
            asked: None,
            hint: None,
            review: None,
            analysis: None,
        }
    }

    /// Whether it holds nothing that a new study of the same game would not.
    pub fn is_idle(&self) -> bool {
        let is_coached = self.asked.is_some() || self.hint.is_some() || self.review.is_some();
        self.looking_at.is_none() && !self.shows_analysis && !is_coached
    }

    /// Forgets what was about another game, or about an earlier state of this one.
    pub fn follow(&mut self, subject: Subject) {
        let known = &self.subject.game;
        if is_same_game(&subject.game, known) && subject.is_live == self.subject.is_live {
            self.subject = subject;
            return;
        }
        // Someone who is looking back is not dragged along by the next move.
        let has_grown = is_same_game(&subject.game.after_moves(known.moves().len()), known);
        let looking_at = self.looking_at.filter(|_| has_grown);
        *self = Study { looking_at, shows_analysis: self.shows_analysis, ..Study::new(subject) };
    }

    /// How many moves of the game are shown.
    pub fn ply(&self) -> usize {
        self.looking_at.unwrap_or(usize::MAX).min(self.subject.game.moves().len())
    }

    /// Whether the board shows the game as it stands.
    pub fn is_present(&self) -> bool {
        self.looking_at.is_none() && self.line_shown == 0
    }

    /// The review's comment on the last move shown.
    pub(super) fn comment(&self) -> Option<&Comment> {
        self.review.as_ref()?.comments.get(self.ply().checked_sub(1)?)
    }

    /// The position on the board.
    pub fn shown(&self) -> Position {
        let mut position = self.subject.game.after_moves(self.ply());
        let line = self.comment().map_or(&[][..], |comment| &comment.line);
        for &cell in line.iter().take(self.line_shown) {
            if position.play(cell).is_err() {
                break;
            }
        }
        position
    }

    /// Whether `step` may be taken now. What a front end offers comes from here too.
    pub(super) fn check(&self, step: &Step) -> Result<(), Refused> {
        match step {
            Step::Hint | Step::Analysis | Step::Review if self.subject.is_live => {
                Err(Refused { kind: Kind::Conflict, cause: Text::of(online::no_coaching) })
            }
            Step::Hint if self.subject.is_opening => {
                Err(Refused { kind: Kind::Conflict, cause: Text::of(swap2::no_hint) })
            }
            Step::Hint if !self.subject.is_my_turn => Err(Refusal::NotYourTurn.into()),
            Step::Review if self.subject.game.moves().is_empty() => {
                Err(refused!(Conflict, "there is no move to review", "还没有可以复盘的着法"))
            }
            Step::ShowLine if self.comment().is_none_or(|comment| comment.line.is_empty()) => {
                Err(refused!(
                    Conflict,
                    "in a review, this shows how a mistake is punished",
                    "复盘时，这里可以看错着会受到怎样的惩罚"
                ))
            }
            _ => Ok(()),
        }
    }

    pub fn take(&mut self, step: Step) -> Result<(), Refused> {
        self.check(&step)?;
        let shown_before = self.shown();
        match step {
            Step::LookAt(ply) => self.look_at(ply),
            Step::Hint => {
                self.look_at(usize::MAX);
                self.asked = Some(Question::Hint);
            }
            Step::Analysis => self.shows_analysis = !self.shows_analysis,
            Step::Review => self.asked = Some(Question::Review),
            Step::ShowLine => {
                let length = self.comment().map_or(0, |comment| comment.line.len());
                self.line_shown = if self.line_shown < length { self.line_shown + 1 } else { 0 };
            }
            Step::Close => {
                self.asked = None;
                self.review = None;
                self.look_at(usize::MAX);
            }
            Step::Found(finding) if self.searches().contains(&finding.search) => {
                self.learn(finding.answer);
            }
            Step::Found(_) => {}
        }
        if !self.shows_analysis || self.shown() != shown_before {
            self.analysis = None;
        }
        Ok(())
    }

    fn look_at(&mut self, ply: usize) {
        self.looking_at = (ply < self.subject.game.moves().len()).then_some(ply);
        self.line_shown = 0;
    }

    fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::Analysis(moves) => self.analysis = Some(moves),
            Answer::Hint(hint) => {
                self.asked = None;
                self.hint = hint;
            }
            Answer::Review(review) => {
                self.asked = None;
                self.hint = None;
                self.look_at(review.turning_point.map_or(usize::MAX, |at| at.saturating_add(1)));
                self.review = Some(review);
            }
        }
    }

    /// The searches whose findings it is waiting for. Any other can be stopped.
    pub fn searches(&self) -> Vec<Search> {
        let Subject { game, is_live, is_computer_busy, .. } = &self.subject;
        let mut searches = Vec::new();
        if let Some(question) = self.asked {
            searches.push(Search { question, position: game.clone() });
        }
        // The computer gets the processor to itself.
        let must_wait = *is_live || *is_computer_busy && self.is_present();
        if self.shows_analysis && self.analysis.is_none() && !must_wait {
            searches.push(Search { question: Question::Analysis, position: self.shown() });
        }
        searches
    }
}
