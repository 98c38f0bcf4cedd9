//! Everything that a key or a click can do.

use inarow::{Cell, Side, coach};

use super::app::App;
use super::chooser::Chooser;
use super::dialog::{Dialog, Purpose};
use super::work::{Finding, Job};
use crate::commands::review;
use crate::session::{Command, Offer, Refusal};
use crate::text::{Lang, errors, online};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Steer(isize, isize),
    Play(Cell),
    /// Asks for a cell's name, which may already have its first letter.
    Type(Option<char>),
    Step(isize),
    LookAt(usize),
    Undo,
    Hint,
    Analysis,
    Review,
    ShowLine,
    TryAgain,
    Rematch,
    NewGame,
    Save,
    Open,
    Resign,
    OfferDraw,
    Accept,
    Decline,
    Invite,
    Sound,
    Language,
    Help,
    Quit,
    /// In the chooser: changes this row by this much.
    Adjust(usize, isize),
    Confirm,
    Cancel,
}

impl App {
    pub fn act(&mut self, action: Action) {
        let (lang, seat) = (self.settings.lang, self.session.last_human().unwrap_or(Side::X));
        if !matches!(action, Action::Steer(..)) {
            self.notice.clear();
        }
        match action {
            Action::Steer(right, down) => {
                let (column, row) = (
                    self.cursor.column().wrapping_add_signed(right),
                    self.cursor.row().wrapping_add_signed(down),
                );
                let next = Cell::new(column, row)
                    .filter(|&cell| self.session.position().game().contains(cell));
                self.cursor = next.unwrap_or(self.cursor);
            }
            Action::Play(_) if self.looking_at.is_some() || self.line_shown > 0 => {
                self.look_at(usize::MAX)
            }
            Action::Play(cell) => {
                self.cursor = cell;
                match self.session.computer_to_move() {
                    Some(_) => self.refuse(&errors::refusal(lang, &Refusal::NotYourTurn)),
                    None => self.send(
                        self.session.to_move().unwrap_or(seat),
                        Command::Move { cell, ply: self.session.ply() },
                    ),
                }
            }
            Action::Type(start) => {
                self.dialog = Some(Dialog::Prompt(Purpose::Play, String::from_iter(start)))
            }
            Action::Step(by) => self.look_at(self.shown_ply().saturating_add_signed(by)),
            Action::LookAt(ply) => self.look_at(ply),
            Action::Undo => self.send(seat, Command::Undo),
            Action::Hint | Action::Analysis | Action::Review if self.is_live_online() => {
                self.refuse(&online::no_coaching(lang));
            }
            Action::Hint => self.ask_for_hint(),
            Action::Analysis => {
                self.shows_analysis ^= true;
                self.view_changed();
            }
            Action::Review => self.ask_for_review(),
            Action::ShowLine => {
                self.line_shown = (self.line_shown + 1)
                    % (self.comment().map_or(0, |comment| comment.line.len()) + 1);
                self.marked_at = (self.line_shown > 0).then(std::time::Instant::now);
                self.view_changed();
            }
            Action::TryAgain if self.remote.is_some() => {}
            // In a review it is the move shown that is tried again.
            Action::TryAgain => self.send(
                seat,
                Command::Rewind(self.shown_ply() - usize::from(self.comment().is_some())),
            ),
            Action::Rematch => self.send(seat, Command::Rematch { swap_sides: true }),
            Action::NewGame => self.dialog = Some(Dialog::Chooser(Chooser::like(&self.session))),
            Action::Save => self.dialog = Some(Dialog::Prompt(Purpose::Save, "game.sgf".into())),
            Action::Open => self.dialog = Some(Dialog::Prompt(Purpose::Open, String::new())),
            Action::Resign
            | Action::OfferDraw
            | Action::Accept
            | Action::Decline
            | Action::Invite
                if self.remote.is_none() => {}
            Action::Resign => self.dialog = Some(Dialog::Resigning),
            Action::OfferDraw => self.send(seat, Command::Offer(Offer::Draw)),
            Action::Accept => self.send(
                seat,
                Command::Accept(self.session.offer().map_or(Offer::Draw, |(_, offer)| offer)),
            ),
            Action::Decline => self.send(seat, Command::Decline),
            Action::Invite => self.dialog = Some(Dialog::Invitation),
            Action::Sound => {
                self.toggle_sound();
                self.notice = if self.is_muted {
                    tr!(lang, "Sound is off.", "已静音。")
                } else {
                    tr!(lang, "Sound is on.", "已打开声音。")
                };
            }
            Action::Language => {
                self.settings.lang = if lang == Lang::En { Lang::Zh } else { Lang::En }
            }
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Quit => self.is_done = true,
            Action::Adjust(row, by) => {
                if let Some(Dialog::Chooser(chooser)) = &mut self.dialog {
                    chooser.adjust(row, by);
                }
            }
            Action::Confirm => self.confirm_dialog(),
            Action::Cancel if self.dialog.is_some() => self.dialog = None,
            Action::Cancel => {
                (self.review, self.coaching) = (None, None);
                self.look_at(usize::MAX);
            }
        }
    }

    fn ask_for_hint(&mut self) {
        self.look_at(usize::MAX);
        let (lang, position) = (self.settings.lang, self.session.position().clone());
        if self.session.human_to_move().is_none() {
            return self.refuse(&errors::refusal(lang, &Refusal::NotYourTurn));
        }
        self.notice = tr!(lang, "Thinking of a hint...", "正在想提示……");
        self.coaching = Some(Job::start(&self.sender, &self.settings.limits, move |limits, _| {
            coach::hint(&position, &limits).map(Finding::Hint)
        }));
    }

    fn ask_for_review(&mut self) {
        let game = self.session.position().clone();
        self.notice = tr!(self.settings.lang, "Reviewing...", "正在复盘……");
        self.coaching =
            Some(Job::start(&self.sender, &self.settings.limits, move |limits, reporter| {
                let limits = limits.with_time(review::pace(&game)).with_progress(move |progress| {
                    reporter.send(Finding::Progress(progress.share))
                });
                Some(Finding::Review(coach::review(&game, &limits)))
            }));
    }
}
