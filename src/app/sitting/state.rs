//! What a study holds, and where in its tree it is. The page keeps it between requests, so nothing
//! in it is trusted to fit the rest.

use serde::{Deserialize, Serialize};

use super::editor::Editor;
use super::search::{Search, Task, is_same_game};
use super::subject::{Facts, Subject};
use crate::coach::{Appraisal, Comment, Reviewer};
use crate::record::GameTree;
use crate::{Cell, Position, Side};

/// Analysis rests after so many rounds on one position, which is about five minutes.
const MOST_ROUNDS: u32 = 300;

/// A line of the tree, and how many of its moves are on the board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Cursor {
    pub line: Vec<Cell>,
    pub ply: usize,
}

/// Of the position shown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Analysis {
    pub appraisal: Appraisal,
    pub rounds: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Study {
    pub(super) tree: GameTree,
    pub(super) facts: Facts,
    /// The tree has something that did not come from the game.
    pub(super) is_edited: bool,
    #[serde(skip)]
    pub(super) is_unsaved: bool,
    /// The tree before each of its last changes, and where the board then was.
    pub(super) earlier: Vec<(GameTree, Option<Cursor>)>,
    /// `None` at the end of the main line, where the board follows the game.
    pub(super) cursor: Option<Cursor>,
    pub(super) shows_analysis: bool,
    pub(super) line_count: usize,
    pub(super) analysis: Option<Analysis>,
    /// The moves to the position that a hint was asked for, and the hint once it has come.
    pub(super) hint: Option<(Vec<Cell>, Option<Comment>)>,
    pub(super) review: Option<Reviewer>,
    /// The board goes to the turning point once that is known, unless someone has stepped since.
    pub(super) awaits_review: bool,
    /// The side that a person is trying a position with, while the computer answers.
    pub(super) sparring: Option<Side>,
    pub(super) editor: Option<Editor>,
}

impl Study {
    pub fn new(Subject { tree, facts }: Subject) -> Study {
        // A puzzle opens on its question, not on its answer.
        let is_puzzle =
            facts.is_record && tree.start().free_count() < tree.start().game().cell_count();
        Study {
            cursor: is_puzzle.then(|| Cursor { line: Vec::new(), ply: 0 }),
            tree,
            facts,
            is_edited: false,
            is_unsaved: false,
            earlier: Vec::new(),
            shows_analysis: false,
            line_count: 3,
            analysis: None,
            hint: None,
            review: None,
            awaits_review: false,
            sparring: None,
            editor: None,
        }
    }

    /// Whether it holds nothing that a new study of the same game would not.
    pub fn is_idle(&self) -> bool {
        let is_coached = self.shows_analysis || self.hint.is_some() || self.review.is_some();
        let is_busy = self.is_edited || self.editor.is_some() || self.facts.is_record;
        self.cursor.is_none() && !is_coached && !is_busy
    }

    /// Takes in the game as it now stands. GameTree, comments and the review outlast its moves.
    pub fn follow(&mut self, subject: Subject) {
        let Facts { round, is_record, is_live, .. } = subject.facts;
        let is_same_round = (round, is_record, is_live)
            == (self.facts.round, self.facts.is_record, self.facts.is_live);
        if !is_same_round || subject.tree.start() != self.tree.start() {
            *self = Study {
                shows_analysis: self.shows_analysis,
                line_count: self.line_count,
                ..Study::new(subject)
            };
            return;
        }
        self.facts = subject.facts;
        if is_record {
            return;
        }
        let shown = self.shown();
        let [known, game] = [&self.tree, &subject.tree].map(|tree| tree.line_through(&[]));
        self.tree = if self.is_edited { self.tree.following(&subject.tree) } else { subject.tree };
        self.is_unsaved |= self.is_edited && known.moves() != game.moves();
        self.earlier.retain(|_| known.moves() == game.moves());
        // Someone who is looking back is not dragged along by the next move.
        if !game.moves().starts_with(known.moves()) {
            self.cursor = None;
            self.sparring = None;
        }
        self.forget_unless_at(&shown);
    }

    /// Drops the analysis, if the board no longer shows `position`.
    pub(super) fn forget_unless_at(&mut self, position: &Position) {
        if !self.shows_analysis || !is_same_game(&self.shown(), position) {
            self.analysis = None;
        }
    }

    /// The game with its variations and comments, as SGF.
    pub fn sgf(&self) -> String {
        self.tree.to_sgf()
    }

    /// The same, if it has changed since this was last called.
    pub fn take_changes(&mut self) -> Option<String> {
        std::mem::take(&mut self.is_unsaved).then(|| self.sgf())
    }

    /// The end of the line that the board is on.
    pub(super) fn line(&self) -> Position {
        self.tree.line_through(self.cursor.as_ref().map_or(&[], |cursor| &cursor.line))
    }

    /// The position on the board.
    pub fn shown(&self) -> Position {
        let line = self.line();
        let ply = self.cursor.as_ref().map_or(usize::MAX, |cursor| cursor.ply);
        line.after_moves(ply.min(line.moves().len()))
    }

    pub fn ply(&self) -> usize {
        self.shown().moves().len()
    }

    /// Whether the board shows the game as it stands.
    pub fn is_present(&self) -> bool {
        self.cursor.is_none() && self.editor.is_none()
    }

    /// Whether a move on the board is a move of the game, and not a variation.
    pub fn is_playing(&self) -> bool {
        self.is_present() && self.facts.is_going_on
    }

    /// Shows `ply` moves of the line that starts with `moves`.
    pub(super) fn go_to(&mut self, moves: &[Cell], ply: usize) {
        let line = self.tree.line_through(moves).moves().to_vec();
        let is_main = line == self.tree.line_through(&[]).moves();
        let is_present = is_main && ply >= line.len() && self.sparring.is_none();
        self.cursor = (!is_present).then(|| Cursor { ply: ply.min(line.len()), line });
    }

    /// The review, if it is of a game that began with `moves`.
    pub(super) fn review_of(&self, moves: &[Cell]) -> Option<&Reviewer> {
        self.review.as_ref().filter(|review| review.game().moves().starts_with(moves))
    }

    /// The review's comment on the last of `moves`.
    pub(super) fn comment_on(&self, moves: &[Cell]) -> Option<&Comment> {
        self.review_of(moves)?.comment(moves.len().checked_sub(1)?)
    }

    /// The hint for the position after `moves`.
    pub(super) fn hint_at(&self, moves: &[Cell]) -> Option<&Comment> {
        self.hint.as_ref().filter(|(path, _)| path == moves)?.1.as_ref()
    }

    /// The search whose finding it is waiting for. Any other can be stopped.
    pub fn search(&self) -> Option<Search> {
        let position = self.shown();
        let is_answer_due =
            self.sparring.zip(position.to_move()).is_some_and(|(person, mover)| person != mover);
        let rounds = self.analysis.as_ref().map_or(0, |analysis| analysis.rounds);
        let is_analysed = rounds >= MOST_ROUNDS
            || self.analysis.as_ref().is_some_and(|analysis| analysis.appraisal.is_final);
        // The computer gets the processor to itself.
        let must_wait = self.facts.is_computer_busy && self.is_present() || self.editor.is_some();
        let task = match (&self.hint, &self.review) {
            _ if self.facts.is_live => return None,
            _ if is_answer_due => Task::Reply(self.facts.level),
            (Some((path, None)), _) if path == position.moves() => Task::Hint,
            (_, Some(review)) if !review.is_done() => {
                return Some(Search {
                    position: review.game().clone(),
                    task: Task::Review(Box::new(review.clone())),
                });
            }
            _ if self.shows_analysis && !is_analysed && !must_wait => {
                Task::Lines { count: self.line_count, round: rounds }
            }
            _ => return None,
        };
        Some(Search { position, task })
    }
}
