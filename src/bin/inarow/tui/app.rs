//! What the full-screen game holds, and how it follows the session.

use std::fs;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use inarow::coach::{self, Comment, Review};
use inarow::engine::Computer;
use inarow::{Cell, Position, Side};
use ratatui::layout::Rect;
use serde_json::{Value, json};

use super::actions::Action;
use super::dialog::Dialog;
use super::work::{Appraisal, Finding, Job, Report};
use super::{Message, Settings};
use crate::remote::{News, Remote};
use crate::saves::{self, Autosave};
use crate::session::{Command, Session};
use crate::text::{self, errors};

pub const MARK_TIME: Duration = Duration::from_millis(180);
pub const LINE_TIME: Duration = Duration::from_millis(450);
const FRAME_TIME: Duration = Duration::from_millis(25);
/// Even an instant reply waits this long, so that the eye can follow.
const REPLY_TIME: Duration = Duration::from_millis(300);

pub struct App {
    pub session: Session,
    pub autosave: Autosave,
    /// The server that decides, in a network game.
    pub remote: Option<Remote>,
    pub settings: Settings,
    pub sender: Sender<Message>,

    pub cursor: Cell,
    /// The first column and row in view, where the board does not fit.
    pub scroll: (usize, usize),
    /// How many moves are shown, while looking back.
    pub looking_at: Option<usize>,
    /// How many moves of the punishing line are shown after those.
    pub line_shown: usize,
    pub notice: String,
    pub hint: Option<Comment>,
    pub review: Option<Review>,
    pub shows_analysis: bool,
    pub appraisal: Option<Appraisal>,
    pub dialog: Option<Dialog>,
    /// What a click does where, as last drawn. Later entries lie on top.
    pub hotspots: Vec<(Rect, Action)>,

    /// When the newest mark appeared.
    pub marked_at: Option<Instant>,
    pub rings: bool,
    pub is_muted: bool,
    pub is_done: bool,
    thinking: Option<Job>,
    pub coaching: Option<Job>,
    analysing: Option<Job>,
}

impl App {
    pub fn new(session: Session, settings: Settings, sender: Sender<Message>) -> App {
        let stored = saves::data_folder()
            .and_then(|folder| fs::read(folder.join("settings.json")))
            .unwrap_or_default();
        App {
            cursor: centre(session.position()),
            session,
            autosave: Autosave::default(),
            remote: None,
            settings,
            sender,
            scroll: (0, 0),
            looking_at: None,
            line_shown: 0,
            notice: String::new(),
            hint: None,
            review: None,
            shows_analysis: false,
            appraisal: None,
            dialog: None,
            hotspots: Vec::new(),
            marked_at: None,
            rings: false,
            is_muted: serde_json::from_slice(&stored)
                .is_ok_and(|settings: Value| settings["muted"] == true),
            is_done: false,
            thinking: None,
            coaching: None,
            analysing: None,
        }
    }

    pub fn toggle_sound(&mut self) {
        self.is_muted ^= true;
        let text = json!({ "version": 1, "muted": self.is_muted }).to_string();
        // If this fails, the switch still holds for now.
        let _ = saves::data_folder().and_then(|folder| {
            fs::create_dir_all(&folder)?;
            saves::write_atomically(&folder.join("settings.json"), &text)
        });
    }

    /// Leaves the current game for another.
    pub fn begin(&mut self, session: Session, remote: Option<Remote>) {
        self.begin_saved(session, remote, self.autosave.afresh());
    }

    pub fn begin_saved(&mut self, session: Session, remote: Option<Remote>, autosave: Autosave) {
        (self.cursor, self.scroll, self.marked_at) = (centre(session.position()), (0, 0), None);
        let needs_friend = remote.as_ref().is_some_and(|remote| {
            remote.players.contains(&None) && remote.side(&session).is_some()
        });
        (self.session, self.remote, self.dialog) =
            (session, remote, needs_friend.then_some(Dialog::Invitation));
        self.autosave = autosave;
        self.session_changed();
        let warning = self.remote.as_mut().and_then(|remote| remote.warning.take());
        self.say_all(warning.as_slice());
    }

    pub fn say_all(&mut self, clauses: &[String]) {
        let sentences = clauses.iter().map(|clause| text::sentence(self.settings.lang, clause));
        self.notice = sentences.chain([self.notice.clone()]).collect::<Vec<_>>().join(" ");
    }

    pub fn refuse(&mut self, cause: &str) {
        self.notice = text::sentence(self.settings.lang, cause);
    }

    /// Whether the coach must keep out, since a network game is being played.
    pub fn is_live_online(&self) -> bool {
        self.remote.is_some() && self.session.to_move().is_some()
    }

    pub fn shown_ply(&self) -> usize {
        self.looking_at.unwrap_or(self.session.ply())
    }

    /// The review's comment on the last move shown.
    pub fn comment(&self) -> Option<&Comment> {
        self.review.as_ref()?.comments.get(self.shown_ply().checked_sub(1)?)
    }

    pub fn shown(&self) -> Position {
        let mut position = self.session.position().after_moves(self.shown_ply());
        let line = self.comment().map_or(&[][..], |comment| &comment.line[..self.line_shown]);
        let pending = self
            .remote
            .as_ref()
            .and_then(|remote| remote.pending)
            .filter(|_| self.looking_at.is_none());
        for cell in line.iter().copied().chain(pending.map(|(cell, _)| cell)) {
            let _ = position.play(cell);
        }
        position
    }

    /// Sends a command to whoever decides: the server, or the session here.
    pub fn send(&mut self, seat: Side, command: Command) {
        let (lang, now) = (self.settings.lang, Instant::now());
        let sent = match &mut self.remote {
            Some(remote) => remote.send(command, &self.session, lang),
            None => self
                .session
                .apply(seat, command, now)
                .map_err(|refusal| errors::refusal(lang, &refusal)),
        };
        if let Err(cause) = sent {
            return self.refuse(&cause);
        }
        self.marked_at = matches!(command, Command::Move { .. }).then_some(now);
        if self.remote.is_none() {
            self.rings |= self.marked_at.is_some() && self.session.to_move().is_none();
            self.session_changed();
        }
    }

    /// Forgets what was about the old position, saves the new one, and lets a computer move.
    pub fn session_changed(&mut self) {
        (self.looking_at, self.line_shown, self.review, self.coaching) = (None, 0, None, None);
        self.notice.clear();
        self.view_changed();
        if self.remote.is_none() {
            let warning = self.autosave.keep(&self.session, self.settings.lang);
            self.say_all(warning.as_slice());
        }
        self.settings.seed = self.settings.seed.wrapping_add(1);
        let (position, seed, ply) =
            (self.session.position().clone(), self.settings.seed, self.session.ply());
        self.thinking = self.session.computer_to_move().map(|(side, level)| {
            Job::start(&self.sender, &self.settings.limits, move |limits, _| {
                let started = Instant::now();
                let cell = Computer::new(level, seed).choose(&position, &limits)?;
                std::thread::sleep(REPLY_TIME.saturating_sub(started.elapsed()));
                Some(Finding::Move { side, cell, ply })
            })
        });
    }

    /// Analyses the position shown, if that is switched on and no computer needs the processor.
    pub fn view_changed(&mut self) {
        let is_waiting = self.looking_at.is_none() && self.session.computer_to_move().is_some();
        let position = self.shown();
        (self.appraisal, self.hint) = (None, None);
        self.analysing =
            (self.shows_analysis && !is_waiting && !self.is_live_online()).then(|| {
                Job::start(&self.sender, &self.settings.limits, move |limits, _| {
                    Some(Finding::Appraisal(coach::appraise(&position, &limits)))
                })
            });
    }

    pub fn look_at(&mut self, ply: usize) {
        (self.looking_at, self.line_shown, self.marked_at) =
            ((ply < self.session.ply()).then_some(ply), 0, None);
        self.view_changed();
    }

    pub fn take_report(&mut self, report: Report) {
        match report.finding() {
            None => {}
            Some(Finding::Move { side, cell, ply }) => {
                let (looking_at, notice) = (self.looking_at, std::mem::take(&mut self.notice));
                self.send(side, Command::Move { cell, ply });
                self.rings |= self.session.human_to_move().is_some();
                self.notice += &notice;
                looking_at.inspect(|&ply| self.look_at(ply));
            }
            Some(Finding::Hint(hint)) => {
                self.notice.clear();
                (self.cursor, self.hint) = (hint.cell, Some(hint));
            }
            Some(Finding::Appraisal(appraisal)) => self.appraisal = Some(appraisal),
            Some(Finding::Progress(share)) => {
                let percent = share * 100.0;
                self.notice = tr!(
                    self.settings.lang,
                    "Reviewing... {percent:.0}%",
                    "正在复盘……{percent:.0}%"
                );
            }
            Some(Finding::Review(review)) => {
                self.notice = text::coach::turning_point(self.settings.lang, &review);
                self.look_at(review.turning_point.map_or(usize::MAX, |at| at + 1));
                self.review = Some(review);
            }
        }
    }

    pub fn take_news(&mut self, news: News) {
        let Some(remote) = &mut self.remote else { return };
        let (before, was_mine) = (self.session.clone(), remote.pending.is_some());
        let refusal = remote.hear(news, &mut self.session);
        if !remote.players.contains(&None) && before.ply() == 0 {
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Invitation));
        }
        let has_moved = self.session.position().moves() != before.position().moves();
        let is_asked =
            self.session.offer() != before.offer() && remote.offer_to_me(&self.session).is_some();
        self.rings |= is_asked || has_moved && !was_mine || self.session.state() != before.state();
        if has_moved || self.session.state() != before.state() {
            self.marked_at = if was_mine {
                self.marked_at
            } else {
                (self.session.ply() > before.ply()).then(Instant::now)
            };
            self.session_changed();
        }
        refusal.inspect(|cause| self.refuse(cause));
    }

    /// How soon the screen changes by itself, if it will.
    pub fn next_frame(&self) -> Option<Duration> {
        let length =
            if self.shown().to_move().is_none() { MARK_TIME + LINE_TIME } else { MARK_TIME };
        let animation = self.marked_at.filter(|start| start.elapsed() < length).map(|_| FRAME_TIME);
        let left = self
            .session
            .clock()
            .and_then(|clock| Some(clock.left(clock.running()?, Instant::now())));
        animation.or(left
            .filter(|left| !left.is_zero())
            .map(|left| Duration::from_millis(u64::from(left.subsec_millis()) + 5)))
    }
}

fn centre(position: &Position) -> Cell {
    let game = position.game();
    game.cells()
        .nth(game.height() / 2 * game.width() + game.width() / 2)
        .expect("the centre is on the board")
}
