//! Playing in a sitting, and its record: every game of the series, one after another, as SGF.

use web_time::Instant;

use super::editor::Editor;
use super::state::{Change, Saved, Sitting, Study};
use crate::app::lang::Lang;
use crate::app::session::{Command, NewerSave, Player, Refusal, Seat, Session};
use crate::app::view::Summary;
use crate::record::{self, Record};

/// The page sends the record with every request, so a longer series goes on in a new one.
const MOST_GAMES: usize = 100;
/// A record longer than this stays with the host between requests, and so does its earlier state.
pub const LONG_BYTES: usize = 64 << 10;

impl Sitting {
    pub fn of_record(record: Record) -> Result<Sitting, NewerSave> {
        let game = record.position.game();
        let editor = record.properties.get("IE").and_then(|text| Editor::read(text, game));
        Ok(Sitting { editor, ..Sitting::new(Session::load(record)?) })
    }

    /// Adds the games of `later`, or hands it back if it is no sequel to this series.
    pub fn append(&mut self, later: Sitting) -> Option<Sitting> {
        let [last, next] = [self.latest(), &later.games[0]];
        let is_sequel = (last.is_over() || last.is_record())
            && last.is_record() == next.is_record()
            && last.round() < next.round()
            && last.position().game() == next.position().game();
        if !is_sequel {
            return Some(later);
        }
        self.games.extend(later.games);
        self.editor = later.editor;
        self.turn_to(self.games.len() - 1);
        None
    }

    pub fn save(&self) -> String {
        let set_up = |at| self.editor.as_ref().filter(|_| at + 1 == self.games.len());
        let games = self.games.iter().enumerate();
        games.map(|(at, game)| game.save(set_up(at).map(Editor::spell))).collect()
    }

    pub fn summary(&self, lang: Lang) -> Summary {
        let mut summary = Summary::of(self.latest(), lang);
        // A network game's earlier rounds may be with its server alone.
        let rounds =
            if self.latest().is_networked() { self.latest().round() as usize + 1 } else { 0 };
        let games = self.games.len().max(rounds);
        if games > 1 {
            summary.result = tr!(lang, SummarySeries, games, result = summary.result);
        }
        summary
    }

    /// Whether it holds nothing to keep. A network game's moves are kept by its server.
    fn is_blank(&self) -> bool {
        let (game, position) = (self.latest(), self.latest().position());
        let is_empty = position.free_count() == position.game().cell_count()
            && !(game.is_over() || game.is_record() || self.games.len() > 1);
        let has_notes = self.games.iter().any(|game| game.tree().has_notes());
        (is_empty || game.is_networked()) && !has_notes && self.editor.is_none()
    }

    pub fn saved(&self) -> Saved {
        let summary = Lang::BOTH.map(|lang| self.summary(lang));
        let is_over = self.latest().is_over() || self.latest().is_record();
        Saved { save: self.save(), summary, is_over }
    }

    pub fn has_changes(&self) -> bool {
        self.is_changed || !self.changes.is_empty()
    }

    /// What has happened to the record since this was last called.
    pub fn take_changes(&mut self) -> Vec<Change> {
        if std::mem::take(&mut self.is_changed) {
            let saved = Box::new(self.saved());
            self.changes.push(if self.is_blank() { Change::Erase } else { Change::Write(saved) });
        }
        std::mem::take(&mut self.changes)
    }

    /// Leaves the record as it is, and begins another with `session`.
    pub(super) fn branch(&mut self, session: Session) {
        let editor = self.editor.take();
        self.is_changed |= editor.is_some();
        self.changes = self.take_changes();
        self.changes.push(Change::Leave);
        (self.games, self.editor, self.is_changed) = (vec![session], editor, true);
        self.turn_to(0);
    }

    /// What the page keeps until its next request.
    pub fn study(&self, save: &str) -> Study {
        let mut study = Study { checksum: crc32fast::hash(save.as_bytes()), ..self.study.clone() };
        study.earlier.retain(|_| save.len() <= LONG_BYTES);
        study
    }

    /// Takes that up again. Another tab may have gone on with the record, which is now `save`.
    pub fn resume(&mut self, mut study: Study, save: &str) {
        let at = self.games.iter().position(|game| game.round() == study.round);
        let is_latest = |at: usize| at + 1 == self.games.len();
        let at = at.filter(|&at| study.is_of_earlier_game || is_latest(at));
        let start = at.map(|at| self.games[at].tree().start());
        let is_same = study.checksum == crc32fast::hash(save.as_bytes());
        study.earlier.retain(|(tree, _)| is_same && Some(tree.start()) == start);
        if study.earlier.is_empty() && study.round == self.study.round {
            study.earlier = std::mem::take(&mut self.study.earlier);
        }
        (self.study, self.is_at_play) = (study, false);
        if at.is_none() {
            self.turn_to(self.games.len() - 1);
        }
    }

    /// Applies a command from this screen.
    pub fn submit(&mut self, command: Command, now: Instant) -> Result<(), Refusal> {
        if command == Command::Rematch && self.study.is_of_earlier_game {
            self.turn_to(self.games.len() - 1);
            return Ok(());
        }
        self.apply(self.session().check_mine(command)?, command, now)
    }

    /// A finished game is a fact: a rematch follows it, and an undo branches into a new record.
    pub fn apply(&mut self, seat: Seat, command: Command, now: Instant) -> Result<(), Refusal> {
        let mut next = self.session().clone();
        next.apply(seat, command, now)?;
        if !self.session().is_over() {
            self.replace(next);
        } else if command == Command::Rematch && self.games.len() < MOST_GAMES {
            self.games.push(next);
            self.turn_to(self.games.len() - 1);
        } else {
            self.branch(next);
        }
        self.is_changed = true;
        Ok(())
    }

    fn replace(&mut self, next: Session) {
        let [known, moves] = [self.session(), &next].map(|game| game.position().moves());
        let (is_same, is_continued) = (moves == known, moves.starts_with(known));
        self.study.earlier.retain(|_| is_same);
        // Someone who is looking back is not dragged along by the next move.
        if !is_continued {
            (self.study.cursor, self.study.sparring) = (None, None);
        }
        *self.session_mut() = next;
    }

    /// Takes in a network game as its server has it. What has been noted on it here stays.
    pub fn follow(&mut self, mut mirror: Session) {
        let (round, start) = (mirror.round(), mirror.tree().start().clone());
        let is_known = |game: &Session| game.round() == round && *game.tree().start() == start;
        match self.games.iter().position(is_known) {
            Some(at) => {
                mirror.edit_tree(|tree| tree.clone_from(self.games[at].tree()));
                if !mirror.is_over() && at != self.at() {
                    self.turn_to(at);
                }
                if at == self.at() { self.replace(mirror) } else { self.games[at] = mirror }
            }
            None => {
                // A round whose end was not seen is left to `recall_rounds`.
                let past = self.games.iter().map(|game| Session::of_record(&game.record()));
                let is_whole = |game: &Session| {
                    game.tree().has_result() || game.position().to_move().is_none()
                };
                let is_kept = |game: &Session| is_whole(game) || game.tree().has_notes();
                self.games = past.filter(is_kept).chain([mirror]).collect();
                self.turn_to(self.games.len() - 1);
            }
        }
    }

    /// Adds the earlier rounds of a network game that it lacks. `sgf` is its server's record.
    pub fn recall_rounds(&mut self, sgf: &str) {
        let latest = self.latest().round();
        for ((mut record, _), place) in record::read_sgf(sgf).flatten().zip(1_u32..) {
            record.properties.entry("RO".to_owned()).or_insert_with(|| place.to_string());
            let game = Session::of_record(&record);
            let is_recent = (1..MOST_GAMES as u32).contains(&latest.saturating_sub(game.round()));
            if is_recent && self.games.iter().all(|known| known.round() != game.round()) {
                let at = self.games.partition_point(|known| known.round() < game.round());
                self.games.insert(at, game);
            }
        }
    }

    /// Makes a record that is being studied the start of a game.
    pub fn play_on(&mut self) {
        if self.session().is_record() {
            *self = Sitting::new(self.session().clone().played_on());
        }
    }

    pub fn set_name(&mut self, seat: Seat, name: String) {
        self.session_mut().set_name(seat, name);
    }

    pub fn set_player(&mut self, seat: Seat, player: Player) {
        self.session_mut().set_player(seat, player);
    }
}
