//! What a front end shows of a study.

use std::collections::BTreeSet;

use serde::Serialize;

use super::search::{Question, RatedMove, Search};
use super::state::{Step, Study};
use crate::app::lang::{Lang, sentence};
use crate::app::opening::Link;
use crate::app::session::Command;
use crate::app::text::labels::Label;
use crate::app::text::{coach, errors, game as words};
use crate::app::voice::{Style, Voice};
use crate::app::wire::{self, Stone};
use crate::solver::Value;
use crate::{Cell, MoveError, Position, Side};

/// A control of the study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Hint,
    Analysis,
    Review,
    ShowLine,
}

impl Tool {
    pub fn step(self) -> Step {
        match self {
            Tool::Hint => Step::Hint,
            Tool::Analysis => Step::Analysis,
            Tool::Review => Step::Review,
            Tool::ShowLine => Step::ShowLine,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    Win,
    Draw,
    Loss,
    /// Estimates, by how far they are behind the best.
    #[serde(rename = "estimate top")]
    Top,
    Estimate,
    #[serde(rename = "estimate poor")]
    Poor,
}

/// What the overlay writes on a free cell.
#[derive(Clone, Debug, Serialize)]
pub struct Note {
    pub cell: Cell,
    pub kind: NoteKind,
    /// Such as `W5` or `~7`.
    pub label: String,
    pub spoken: String,
}

impl Note {
    pub fn all(lang: Lang, moves: &[RatedMove]) -> Vec<Note> {
        let top_score = moves.iter().filter_map(|rated| rated.score).fold(-1.0, f32::max);
        let note = |&RatedMove { cell, rating, score }: &RatedMove| {
            let kind = match (rating.value, score.map(|score| top_score - score)) {
                (Value::Win, _) => NoteKind::Win,
                (Value::Draw, _) => NoteKind::Draw,
                (Value::Loss, _) => NoteKind::Loss,
                (Value::Unknown, Some(..0.1)) => NoteKind::Top,
                (Value::Unknown, Some(0.4..)) => NoteKind::Poor,
                (Value::Unknown, _) => NoteKind::Estimate,
            };
            let (label, spoken) = match score {
                Some(score) => (coach::score_label(score), coach::scores(lang, score)),
                None => (words::rating_label(rating), words::rating(lang, rating)),
            };
            Note { cell, kind, label, spoken }
        };
        moves.iter().map(note).collect()
    }
}

/// An empty cell that X may not play.
#[derive(Clone, Debug, Serialize)]
pub struct Forbidden {
    pub cell: Cell,
    pub why: String,
    /// The two ends of each line that takes part in the foul.
    pub lines: Vec<[Cell; 2]>,
}

impl Forbidden {
    /// They are marked on O's turn too, since O plays to make X need one.
    fn all(voice: Voice, position: &Position) -> Vec<Forbidden> {
        let forbidden = |cell| {
            let error = MoveError::Forbidden { cell, foul: position.foul(cell)? };
            let why = sentence(voice.lang, &errors::bad_move(voice, &error));
            Some(Forbidden { cell, why, lines: position.foul_lines(cell) })
        };
        let has_any = position.game().has_fouls() && position.to_move().is_some();
        position.game().cells().take_while(|_| has_any).filter_map(forbidden).collect()
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    /// How many moves of the game are on the board.
    pub ply: usize,
    /// The stones after those, which belong to a line of the coach's.
    pub line: Vec<Stone>,
    /// Says what is shown, unless that is the game as it stands.
    pub caption: String,
    pub advised: Option<Cell>,
    pub notes: Vec<Note>,
    pub forbidden: Vec<Forbidden>,
    /// What the coach is doing, or its hint.
    pub remark: String,
    /// In a review, what is said after each number of moves. They come together, so that
    /// stepping needs no wait.
    pub comments: Vec<String>,
    /// In a review, each move's sign.
    pub signs: Vec<&'static str>,
    pub legends: Vec<String>,
    pub tools: BTreeSet<Tool>,
    pub shows_analysis: bool,
    pub line_label: String,
    /// Goes back to play on from what is shown.
    pub retry: Option<Command>,
    /// The query of a link to the position shown.
    pub link: String,
    pub searches: Vec<Search>,
}

impl Study {
    pub fn view(&self, lang: Lang, style: Style) -> StudyView {
        let voice = style.voice(lang, self.subject.game.game());
        let shown = self.shown();
        let hint = self.hint.as_ref().filter(|_| self.is_present());
        let better = self.comment().and_then(|comment| comment.better);
        let better = better.filter(|_| self.line_shown == 0).map(|(cell, _)| cell);
        let notes = Note::all(lang, self.analysis.as_deref().unwrap_or_default());
        let reviewed = self.review.iter().flat_map(|review| &review.comments);
        let signs: Vec<_> = reviewed.map(coach::sign).collect();
        let tools = [Tool::Hint, Tool::Analysis, Tool::Review, Tool::ShowLine];
        // In a review it is the move shown that is tried again.
        let retried = self.comment().map(|_| self.ply() - 1).or(self.looking_at);
        let forbidden = Forbidden::all(voice, &shown);
        StudyView {
            ply: self.ply(),
            line: wire::stones(&shown, shown.moves()[self.ply()..].iter().copied()),
            caption: self.caption(lang),
            advised: hint.map(|hint| hint.cell).or(better),
            remark: match self.asked {
                Some(Question::Review) => tr!(lang, "Reviewing…", "正在复盘……"),
                Some(_) => tr!(lang, "The coach is thinking…", "教练正在思考……"),
                None => hint.map_or(String::new(), |hint| coach::hint(voice, hint)),
            },
            comments: self.comments(voice),
            legends: legends(voice, &notes, &signs, &forbidden),
            notes,
            forbidden,
            signs,
            tools: tools.into_iter().filter(|tool| self.check(&tool.step()).is_ok()).collect(),
            shows_analysis: self.shows_analysis,
            line_label: self.line_label(lang),
            retry: retried.filter(|_| self.subject.may_retry).map(Command::Rewind),
            link: Link::query_of(&shown),
            searches: self.searches(),
        }
    }

    fn caption(&self, lang: Lang) -> String {
        let step = self.line_shown;
        match self.looking_at {
            _ if step > 0 => tr!(lang, "Punishing line, move {step}.", "惩罚变化，第 {step} 手。"),
            Some(_) => {
                Label::LookingAt.with(lang, &[&self.ply(), &self.subject.game.moves().len()])
            }
            None => String::new(),
        }
    }

    fn comments(&self, voice: Voice) -> Vec<String> {
        let Some(review) = &self.review else { return Vec::new() };
        let mut comments = vec![String::new()];
        comments.extend(review.comments.iter().map(|comment| coach::comment(voice, comment)));
        let summed_up_at = review.turning_point.map_or(usize::MAX, |at| at.saturating_add(1));
        let comment = &mut comments[summed_up_at.min(review.comments.len())];
        *comment = format!("{}\n{comment}", coach::turning_point(voice, review));
        comments
    }

    fn line_label(&self, lang: Lang) -> String {
        let length = self.comment().map_or(0, |comment| comment.line.len());
        let next = self.line_shown.saturating_add(1);
        match self.line_shown {
            0 => Label::ShowLine.text(lang).to_owned(),
            shown if shown < length => {
                tr!(lang, "Next ({next}/{length})", "下一手（{next}/{length}）")
            }
            _ => tr!(lang, "Hide the line", "收起变化"),
        }
    }
}

fn legends(voice: Voice, notes: &[Note], signs: &[&str], forbidden: &[Forbidden]) -> Vec<String> {
    let lang = voice.lang;
    let is_proved =
        |note: &Note| matches!(note.kind, NoteKind::Win | NoteKind::Draw | NoteKind::Loss);
    let mut legends = Vec::new();
    if !notes.iter().all(is_proved) {
        legends.push(tr!(
            lang,
            "W, L and = are proved. ~0 (bad) to ~9 (good) are only estimates.",
            "W、L、= 已经证明；~0（差）到 ~9（好）只是估计。"
        ));
    } else if !notes.is_empty() {
        legends.push(tr!(
            lang,
            "Proved: W wins and L loses in that many moves; = draws.",
            "已证明：W 表示几手胜，L 表示几手负，= 表示和棋。"
        ));
    }
    if signs.iter().any(|sign| !sign.is_empty()) {
        legends.push(tr!(
            lang,
            "?? mistake · ?! slower · ~? looks like a mistake",
            "?? 错着 · ?! 欠紧凑 · ~? 估计是错着"
        ));
    }
    if !forbidden.is_empty() {
        let black = voice.side(Side::X);
        legends.push(say!(voice, "× is forbidden for {black}.", "× 是 {black} 的禁手点。"));
    }
    legends
}
