//! What the full-screen game holds, and how it follows the session.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use inarow::app::lang::{Lang, sentence};
use inarow::app::opponent::REPLY_TIME;
use inarow::app::session::{Command, Session};
use inarow::app::sitting::{Edit, Search, Sitting, Step};
use inarow::app::text::errors;
use inarow::app::view::{GameView, Vacancy};
use inarow::app::voice::{Rows, Style, Voice};
use inarow::coach::Analyst;
use inarow::solver::Limits;
use inarow::{Cell, Game};
use ratatui::layout::Rect;

use super::action::Action;
use super::dialog::Dialog;
use super::games::GameList;
use super::preferences::Preferences;
use super::scene::Scene;
use super::work::{Job, Message, Product, Report};
use crate::failure;
use crate::lock::lock;
use crate::remote::{News, Remote};
use crate::rivals::Source;
use crate::rivals::{Rivals, RivalsTurn};
use crate::saves::{self, Autosave};

pub const MARK_TIME: Duration = Duration::from_millis(180);
pub const LINE_TIME: Duration = Duration::from_millis(450);
const FRAME_TIME: Duration = Duration::from_millis(25);

pub struct Settings {
    pub lang: Lang,
    /// From the command line. It holds for this run, until the person chooses again.
    pub rows: Option<Rows>,
    pub ascii: bool,
    pub limits: Limits,
    /// For each move of a bot.
    pub time: Option<Duration>,
    pub seed: u64,
    /// The bots that were named by their source files.
    pub sources: Vec<(String, Source)>,
}

pub struct App {
    pub sitting: Sitting,
    pub autosave: Autosave,
    /// The server that decides, in a network game.
    pub remote: Option<Remote>,
    pub settings: Settings,
    pub preferences: Preferences,
    pub sender: Sender<Message>,

    pub cursor: Cell,
    /// The cursor was moved after all else, so a line that starts under it is shown.
    pub is_pointing: bool,
    /// The first column and row in view, where the board does not fit.
    pub scroll: (usize, usize),
    pub notice: String,
    pub dialog: Option<Dialog>,
    /// What a click does where, as last drawn. Later entries lie on top.
    pub hotspots: Vec<(Rect, Action)>,
    /// The games of the file that was opened last, if it had several.
    pub other_games: Option<GameList>,

    /// When the newest mark appeared.
    pub marked_at: Option<Instant>,
    pub rings: bool,
    pub is_done: bool,
    /// The last bot's forfeit in full, to be printed on leaving.
    pub complaint: Option<String>,
    rivals: Arc<Mutex<Rivals>>,
    thinking: Option<Job>,
    analyst: Arc<Mutex<Analyst>>,
    search: Option<(Search, Job)>,
}

impl App {
    pub fn new(sitting: Sitting, settings: Settings, sender: Sender<Message>) -> App {
        App {
            cursor: centre(sitting.session().position().game()),
            sitting,
            autosave: Autosave::default(),
            remote: None,
            complaint: None,
            rivals: Arc::new(
                Rivals::new(settings.seed, settings.time, settings.rows, &settings.sources).into(),
            ),
            settings,
            preferences: Preferences::load(),
            sender,
            is_pointing: false,
            scroll: (0, 0),
            notice: String::new(),
            dialog: None,
            hotspots: Vec::new(),
            marked_at: None,
            rings: false,
            is_done: false,
            thinking: None,
            analyst: Arc::default(),
            search: None,
            other_games: None,
        }
    }

    pub fn session(&self) -> &Session {
        self.sitting.session()
    }

    pub fn style(&self) -> Style {
        Style { rows: self.settings.rows.or(self.preferences.style.rows), ..self.preferences.style }
    }

    pub fn voice(&self) -> Voice {
        self.style().voice(self.settings.lang, self.session().position().game())
    }

    pub fn scene(&self) -> Scene {
        let mut position = self.sitting.shown();
        let pending = self.remote.as_ref().and_then(|remote| remote.pending.as_ref());
        if let Some(Command::Move { cell, ply }) = pending.map(|pending| pending.command)
            && self.sitting.is_present()
            && ply == position.moves().len()
        {
            // If the game has ended meanwhile, there is nothing to show.
            position.play(cell).ok();
        }
        let lang = self.settings.lang;
        let game = GameView::of(self.session(), lang, self.style(), Instant::now());
        Scene::new(
            game,
            self.sitting.view(lang, self.style()),
            position,
            self.is_pointing.then_some(self.cursor),
            self.preferences.shows_numbers,
        )
    }

    pub fn store_preferences(&mut self) {
        if let Err(error) = self.preferences.store(self.settings.lang) {
            self.say_all(&[tr!(
                self.settings.lang,
                ChoiceNotRemembered,
                error = failure::cause(self.settings.lang, &error)
            )]);
        }
    }

    /// Leaves the current record for another.
    pub fn begin(&mut self, sitting: Sitting, autosave: Autosave) {
        self.cursor = centre(sitting.session().position().game());
        (self.scroll, self.marked_at, self.dialog) = ((0, 0), None, None);
        (self.sitting, self.autosave) = (sitting, autosave);
        self.game_changed();
    }

    /// Leaves it for a network game, with any notes that were made on that here.
    pub fn begin_online(&mut self, (mut remote, mirror): (Remote, Session)) {
        let (notes, autosave) = saves::notes(&remote.id, self.settings.lang);
        let mut sitting = notes.unwrap_or_else(|| Sitting::new(mirror.clone()));
        sitting.follow(mirror);
        let warning = remote.warning.take();
        self.remote = Some(remote);
        self.begin(sitting, autosave);
        self.dialog =
            (self.scene().game.vacancy == Some(Vacancy::Invite)).then_some(Dialog::Invitation);
        self.say_all(warning.as_slice());
    }

    pub fn say_all(&mut self, clauses: &[String]) {
        let sentences = clauses.iter().map(|clause| sentence(self.settings.lang, clause));
        self.notice = sentences.chain([self.notice.clone()]).collect::<Vec<_>>().join(" ");
    }

    pub fn refuse(&mut self, cause: &str) {
        self.notice = sentence(self.settings.lang, cause);
    }

    /// Whether an undo is meant for the study, and not for the game.
    pub fn is_in_study(&self) -> bool {
        self.session().is_record() || !self.sitting.is_present() && !self.sitting.is_live()
    }

    /// Moves the cursor, unless `cell` is a pass.
    pub fn point_at(&mut self, cell: Cell) {
        if cell != Cell::PASS {
            self.cursor = cell;
        }
    }

    /// A move of the game where that is on the board, and otherwise one in the study.
    pub fn play(&mut self, cell: Cell) {
        self.point_at(cell);
        match (self.sitting.is_playing() && !self.sitting.is_excluding(), self.sitting.is_live()) {
            (true, _) => self.send(Command::Move { cell, ply: self.session().ply() }),
            (false, true) => self.step(Step::Return),
            (false, false) => self.step(Step::Play(cell)),
        }
    }

    /// Sends a command to whoever decides: the server, or the session here.
    pub fn send(&mut self, command: Command) {
        let voice = self.voice();
        let sent = match &mut self.remote {
            Some(remote) => remote.send(command, self.sitting.session(), voice),
            None => {
                let done = self.sitting.submit(command, Instant::now());
                done.map_err(|refusal| errors::refusal(voice, &refusal))
            }
        };
        match sent {
            Ok(()) => self.after(command),
            Err(cause) => self.refuse(&cause),
        }
    }

    fn after(&mut self, command: Command) {
        self.marked_at = matches!(command, Command::Move { .. }).then(Instant::now);
        if self.remote.is_none() {
            self.rings |= self.marked_at.is_some() && self.session().is_over();
            self.game_changed();
        }
    }

    /// Forgets what was about the old position, and lets a computer move.
    fn game_changed(&mut self) {
        self.notice.clear();
        self.settle();
        self.think();
    }

    fn think(&mut self) {
        self.thinking = self.session().awaits_machine().then(|| {
            let (session, lang) = (self.session().clone(), self.settings.lang);
            let rivals = self.rivals.clone();
            Job::start(&self.sender, &self.settings.limits, move |limits| {
                let started = Instant::now();
                let turn = lock(&rivals).reply(&session, &limits, lang)?;
                std::thread::sleep(REPLY_TIME.saturating_sub(started.elapsed()));
                Some(Product::Turn(turn))
            })
        });
    }

    pub fn step(&mut self, step: Step) {
        match step {
            Step::Play(_) | Step::Follow(_) => self.marked_at = Some(Instant::now()),
            Step::LookAt(_) | Step::GoTo(_) | Step::Return => self.marked_at = None,
            _ => {}
        }
        let may_change_game = matches!(step, Step::Game(_) | Step::Edit(Edit::Done));
        if let Err(refused) = self.sitting.take(step, self.voice()) {
            self.marked_at = None;
            self.refuse(refused.cause.get(self.settings.lang));
        }
        self.settle();
        if may_change_game {
            self.think();
        }
    }

    /// Stores what has changed. Then starts the search that the study wants, and stops any other.
    fn settle(&mut self) {
        let warning = self.autosave.keep(&mut self.sitting, self.settings.lang);
        self.say_all(warning.as_slice());
        self.remote.take_if(|_| !self.sitting.latest().is_networked());
        let wanted = self.sitting.search();
        if self.search.as_ref().map(|(running, _)| running) == wanted.as_ref() {
            return;
        }
        self.search = wanted.map(|search| {
            let analyst = self.analyst.clone();
            let seed = self.settings.seed;
            let running = search.clone();
            let job = Job::start(&self.sender, &self.settings.limits, move |limits| {
                let mut analyst = lock(&analyst);
                Some(Product::Finding(Box::new(search.run(&mut analyst, &limits, seed))))
            });
            (running, job)
        });
    }

    pub fn take_report(&mut self, report: Report) {
        match report.product() {
            None => {}
            Some(Product::Turn(RivalsTurn { seat, command, complaint })) => {
                let notice = std::mem::take(&mut self.notice);
                match self.sitting.apply(seat, command, Instant::now()) {
                    Ok(()) => self.after(command),
                    Err(refusal) => self.refuse(&errors::refusal(self.voice(), &refusal)),
                }
                self.rings |= self.session().is_my_turn();
                self.notice += &notice;
                if let Some(complaint) = complaint {
                    let mut lines = complaint.lines();
                    self.notice = lines.next().into_iter().chain(lines.next_back()).collect();
                    self.complaint = Some(complaint);
                }
            }
            Some(Product::Finding(finding)) => {
                let advised = self.scene().study.here.advised;
                self.search = None;
                self.step(Step::Found(finding));
                let news = self.scene().study.here.advised.filter(|&cell| Some(cell) != advised);
                self.point_at(news.unwrap_or(self.cursor));
            }
        }
    }

    pub fn take_news(&mut self, news: News) {
        let Some(remote) = &mut self.remote else { return };
        let before = self.sitting.latest().clone();
        let mut session = before.clone();
        let was_waiting = remote.pending.is_some() || !remote.is_connected;
        let trouble = remote.hear(news, &mut session);
        if was_waiting && remote.pending.is_none() && remote.is_connected {
            self.notice.clear();
        }
        let has_company = before.vacant_seat().is_some() && session.vacant_seat().is_none();
        self.dialog.take_if(|dialog| has_company && matches!(dialog, Dialog::Invitation));
        let has_changed = session.position().moves() != before.position().moves()
            || session.state() != before.state();
        let last_mover = session.ply().checked_sub(1).and_then(|last| session.mover_of(last));
        let has_opponent_moved = session.ply() > before.ply() && last_mover != session.viewer;
        let is_asked = session.offer != before.offer && session.offer_to_me().is_some();
        self.rings |=
            has_company || is_asked || has_opponent_moved || session.state() != before.state();
        if has_opponent_moved {
            self.marked_at = Some(Instant::now());
        }
        self.sitting.follow(session);
        if has_changed {
            self.game_changed();
        }
        if let Some(cause) = trouble {
            self.refuse(&cause);
        }
    }

    /// How soon the screen changes by itself, if it will.
    pub fn next_frame(&self) -> Option<Duration> {
        let is_over = self.sitting.shown().to_move().is_none();
        let length = if is_over { MARK_TIME + LINE_TIME } else { MARK_TIME };
        if self.marked_at.is_some_and(|start| start.elapsed() < length) {
            return Some(FRAME_TIME);
        }
        let clock = self.session().clock()?;
        let left = clock.left(clock.running()?, Instant::now());
        (!left.is_zero()).then(|| Duration::from_millis(u64::from(left.subsec_millis()) + 5))
    }
}

fn centre(game: Game) -> Cell {
    Cell::new(game.width() / 2, game.height() / 2).expect("the centre is on the board")
}
