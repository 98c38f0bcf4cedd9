//! What can be done in a study.

use serde::{Deserialize, Serialize};

use super::annotate::annotate;
use super::editor::{Edit, Editor};
use super::search::{Answer, Finding, MOST_LINES, Task, is_same_game};
use super::state::{Analysis, Study};
use crate::app::lang::Text;
use crate::app::refused::{Kind, Refused};
use crate::app::session::Refusal;
use crate::app::text::{errors, online, swap2};
use crate::app::voice::Voice;
use crate::coach::Reviewer;
use crate::record::GameTree;
use crate::{Cell, MoveError, Position};

const LONGEST_COMMENT: usize = 4000;
/// The page sends the earlier trees with every request, so beyond the last they must be small.
const UNDO_BYTES: usize = 16 << 10;

/// A control of the study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Hint,
    /// Switches live analysis on or off.
    Analysis,
    Review,
    /// Steps into the coach's line: a mistake's punishment, a hint's, or else the best.
    ShowLine,
    /// Plays on against the computer in a variation, from before a mistake or else from here.
    TryAgain,
    Promote,
    Delete,
    /// Writes the review into the tree.
    Annotate,
    SetUp,
    /// Takes back the last change to the tree.
    Undo,
}

impl Tool {
    pub(super) const ALL: [Tool; 10] = [
        Tool::Hint,
        Tool::Analysis,
        Tool::Review,
        Tool::ShowLine,
        Tool::TryAgain,
        Tool::Promote,
        Tool::Delete,
        Tool::Annotate,
        Tool::SetUp,
        Tool::Undo,
    ];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    /// Shows so many moves of the present line, or all of it.
    LookAt(usize),
    /// Shows the position after these moves of the tree.
    GoTo(Vec<Cell>),
    /// Returns to the game as it stands.
    Return,
    /// Plays a move in the tree. On the coach's better move, it tries that in place of the last.
    Play(Cell),
    /// Adds these moves to the tree, and shows the first.
    Follow(Vec<Cell>),
    /// Replaces the comment after these moves.
    Comment(Vec<Cell>, String),
    /// Takes up the tree of an earlier study of this game.
    Restore(Box<GameTree>),
    LineCount(usize),
    Use(Tool),
    Edit(Edit),
    Found(Box<Finding>),
}

impl Study {
    /// The coach's line from the position shown.
    pub(super) fn coachs_line(&self, shown: &Position) -> Option<Vec<Cell>> {
        let punishing = self.comment_on(shown.moves()).map(|comment| comment.line.clone());
        let hinted = self
            .hint_at(shown.moves())
            .filter(|hint| !hint.line.is_empty())
            .map(|hint| [&[hint.cell], &hint.line[..]].concat());
        let best = self
            .analysis
            .as_ref()
            .and_then(|analysis| analysis.appraisal.lines.first())
            .map(|line| line.moves.clone());
        [hinted, punishing, best].into_iter().flatten().find(|line| !line.is_empty())
    }

    /// Whether `tool` may be used now. What a front end offers comes from here too.
    pub(super) fn check(&self, tool: Tool, shown: &Position) -> Result<(), Refused> {
        let conflict = |cause| Err(Refused { kind: Kind::Conflict, cause: Text::of(cause) });
        let is_on_main_line = || self.tree.line_through(&[]).moves().starts_with(shown.moves());
        let is_retry =
            || self.comment_on(shown.moves()).is_some_and(|comment| comment.better.is_some());
        Err(match tool {
            _ if self.facts.is_live => return conflict(online::no_coaching as fn(_) -> _),
            _ if self.editor.is_some() => {
                refused!(Conflict, FinishSetUpFirst)
            }
            Tool::Hint if self.is_playing() && self.facts.is_opening => {
                return conflict(swap2::no_hint);
            }
            Tool::Hint if self.is_playing() && !self.facts.is_my_turn => {
                Refusal::NotYourTurn.into()
            }
            Tool::Hint if shown.to_move().is_none() => Refusal::Move(MoveError::GameOver).into(),
            Tool::Review if self.line().moves().is_empty() => {
                refused!(Conflict, NothingToReview)
            }
            Tool::ShowLine if self.coachs_line(shown).is_none() => {
                refused!(Conflict, NoCoachsLine)
            }
            Tool::TryAgain
                if self.is_playing()
                    || self.sparring.is_some()
                    || shown.to_move().is_none() && !is_retry() =>
            {
                refused!(Conflict, StepBackFirst)
            }
            Tool::Promote if is_on_main_line() => {
                refused!(Conflict, AlreadyMainLine)
            }
            Tool::Delete
                if shown.moves().is_empty() || !self.facts.is_record && is_on_main_line() =>
            {
                refused!(Conflict, OnlyVariationsDeleted)
            }
            Tool::Annotate if !self.review.as_ref().is_some_and(Reviewer::is_done) => {
                refused!(Conflict, ReviewFirst)
            }
            Tool::Undo if self.earlier.is_empty() => {
                refused!(Conflict, NoChangeToUndo)
            }
            _ => return Ok(()),
        })
    }

    pub fn take(&mut self, step: Step, voice: Voice) -> Result<(), Refused> {
        let shown = self.shown();
        let path = shown.moves();
        if matches!(step, Step::LookAt(_) | Step::GoTo(_) | Step::Return | Step::Follow(_)) {
            self.sparring = None;
            self.awaits_review = false;
            self.editor = None;
        }
        match step {
            Step::LookAt(ply) => self.go_to(self.line().moves(), ply),
            Step::GoTo(moves) => self.go_to(&moves, moves.len()),
            Step::Return => self.cursor = None,
            Step::Play(cell) if self.editor.is_some() => self.edit(Edit::Put(cell)),
            Step::Play(cell) => match self
                .comment_on(path)
                .filter(|comment| comment.better.is_some_and(|better| better.0 == cell))
            {
                Some(comment) if self.sparring.is_none() => self.enter(
                    &shown.after_moves(path.len() - 1),
                    &comment.better_line.clone(),
                    voice,
                )?,
                _ => self.enter(&shown, &[cell], voice)?,
            },
            Step::Follow(moves) => self.enter(&shown, &moves, voice)?,
            Step::Comment(_, text) if text.chars().count() > LONGEST_COMMENT => {
                return Err(refused!(Invalid, CommentTooLong, longest_comment = LONGEST_COMMENT));
            }
            Step::Comment(moves, text) => {
                self.check(Tool::Analysis, &shown)?;
                // An undo takes back moves, not words.
                let earlier = self.earlier.iter_mut().map(|(tree, _)| tree);
                earlier
                    .chain([&mut self.tree])
                    .for_each(|tree| tree.set_comment(&moves, text.trim()));
                self.note_edit();
            }
            Step::Restore(tree) if tree.start() == self.tree.start() && !self.facts.is_live => {
                self.tree = tree.following(&self.tree);
                self.is_edited = true;
            }
            Step::Restore(_) => {}
            Step::LineCount(count) => {
                self.line_count = count.clamp(1, MOST_LINES);
                self.analysis = None;
            }
            Step::Use(tool) => {
                self.check(tool, &shown)?;
                self.wield(tool, &shown, voice)?;
            }
            Step::Edit(edit) => self.edit(edit),
            Step::Found(finding) => self.learn(*finding, voice)?,
        }
        self.forget_unless_at(&shown);
        Ok(())
    }

    fn note_edit(&mut self) {
        self.is_edited = true;
        self.is_unsaved = true;
    }

    /// Makes a change that can be taken back, if `change` says that it made one.
    fn change(&mut self, change: impl FnOnce(&mut GameTree) -> bool) {
        let before = self.tree.clone();
        if !change(&mut self.tree) {
            return;
        }
        if !self.tree.line_through(&[]).moves().starts_with(before.line_through(&[]).moves()) {
            self.tree.forget_result();
        }
        self.review.take_if(|review| {
            !self
                .tree
                .line_through(review.game().moves())
                .moves()
                .starts_with(review.game().moves())
        });
        // The computer's answer goes with the move that it answers.
        if self.sparring.is_none() || self.sparring == self.shown().to_move() {
            let room = (UNDO_BYTES / before.to_sgf().len()).max(1);
            self.earlier.drain(..(self.earlier.len() + 1).saturating_sub(room));
            self.earlier.push((before, self.cursor.clone()));
        }
        self.note_edit();
    }

    fn edit(&mut self, edit: Edit) {
        self.editor = self.editor.take().and_then(|editor| editor.after(edit));
    }

    /// Adds `moves` after `from`, and shows the first of them.
    fn enter(&mut self, from: &Position, moves: &[Cell], voice: Voice) -> Result<(), Refused> {
        self.check(Tool::Analysis, from)?;
        let is_game = !self.facts.is_record;
        let mut end = from.clone();
        for &cell in moves {
            let refusal =
                |error| Refused::invalid(|lang| errors::bad_move(voice.speaking(lang), &error));
            end.play(cell).map_err(refusal)?;
        }
        self.change(|tree| tree.add(end.moves(), is_game));
        self.awaits_review = false;
        // Going on along the line that is shown does not leave it.
        let line = self.line();
        let line = if line.moves().starts_with(end.moves()) { line } else { end };
        self.go_to(line.moves(), from.moves().len() + 1);
        Ok(())
    }

    fn wield(&mut self, tool: Tool, shown: &Position, voice: Voice) -> Result<(), Refused> {
        let path = shown.moves();
        let line = self.line();
        match tool {
            Tool::Hint => self.hint = Some((path.to_vec(), None)),
            Tool::Analysis => self.shows_analysis = !self.shows_analysis,
            Tool::Review => {
                self.review.take_if(|review| !is_same_game(review.game(), &line));
                self.review.get_or_insert_with(|| Reviewer::new(&line));
                self.awaits_review = true;
                self.show_turning_point();
            }
            Tool::ShowLine => {
                self.take(Step::Follow(self.coachs_line(shown).unwrap_or_default()), voice)?
            }
            Tool::TryAgain => {
                let is_retry =
                    self.comment_on(path).is_some_and(|comment| comment.better.is_some());
                let ply = path.len() - usize::from(is_retry);
                self.sparring = shown.after_moves(ply).to_move();
                self.go_to(line.moves(), ply);
            }
            Tool::Promote => {
                let is_game = !self.facts.is_record;
                self.change(|tree| tree.promote(path, is_game));
                self.go_to(line.moves(), path.len());
            }
            Tool::Delete => {
                self.sparring = None;
                self.change(|tree| tree.delete(path));
                self.go_to(&path[..path.len() - 1], path.len() - 1);
            }
            Tool::Annotate => {
                let Some(review) = self.review.clone() else { return Ok(()) };
                self.change(|tree| {
                    annotate(tree, review.game(), &review.review(), voice);
                    true
                });
            }
            Tool::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    (self.tree, self.cursor) = earlier;
                    self.note_edit();
                }
            }
            Tool::SetUp => self.editor = Some(Editor::of(shown)),
        }
        Ok(())
    }

    fn show_turning_point(&mut self) {
        let Some(review) =
            self.review.as_ref().filter(|review| review.is_done() && self.awaits_review)
        else {
            return;
        };
        let ply = review.turning_point().map_or(usize::MAX, |ply| ply + 1);
        let moves = review.game().moves().to_vec();
        self.awaits_review = false;
        self.sparring = None;
        self.go_to(&moves, ply);
    }

    /// A finding that is no longer wanted is dropped.
    fn learn(
        &mut self,
        Finding { position, answer }: Finding,
        voice: Voice,
    ) -> Result<(), Refused> {
        let Some(wanted) = self.search().filter(|wanted| is_same_game(&wanted.position, &position))
        else {
            return Ok(());
        };
        match (wanted.task, answer) {
            (Task::Hint, Answer::Hint(hint)) => {
                self.hint = hint.map(|hint| (position.moves().to_vec(), Some(hint)))
            }
            (Task::Reply(_), Answer::Reply(Some(cell))) => self.enter(&position, &[cell], voice)?,
            (Task::Lines { count, round }, Answer::Lines { count: asked, appraisal })
                if count == asked =>
            {
                // A host that has forgotten its earlier rounds may get less far than they did.
                let is_worse = |old: &Analysis| {
                    appraisal.depth < old.appraisal.depth
                        && appraisal.rating == old.appraisal.rating
                        && !appraisal.is_final
                };
                let kept = self.analysis.take().filter(is_worse).map(|old| old.appraisal);
                self.analysis =
                    Some(Analysis { appraisal: kept.unwrap_or(appraisal), rounds: round + 1 });
            }
            (Task::Review(_), Answer::Review(review)) => {
                self.review = Some(*review);
                self.show_turning_point();
            }
            _ => {}
        }
        Ok(())
    }
}
