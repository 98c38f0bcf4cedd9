//! A list of games: those of a file, or my games, which are all in the data folder.

use std::cmp::Reverse;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use chrono::{DateTime, Local};
use inarow::app::import::Opened;
use inarow::app::lang::{Lang, printable};
use inarow::app::session::Session;
use inarow::app::view::Summary;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::Action;
use super::canvas::{Canvas, DIM, take_row};
use crate::remote::seat_file;
use crate::{columns, disk, saves};

const PAGE: usize = 10;

#[derive(Clone)]
pub enum Source {
    Record(Arc<Opened>),
    Local(PathBuf),
    Network { seat: PathBuf, link: Option<String> },
}

#[derive(Clone)]
struct Listing {
    source: Source,
    /// A game of a file has none.
    time: Option<SystemTime>,
    summary: Summary,
}

#[derive(Clone)]
pub struct GameList {
    entries: Vec<Listing>,
    row: usize,
    /// It has asked whether to delete the game that is selected.
    pub is_deleting: bool,
}

impl GameList {
    pub fn read(lang: Lang) -> io::Result<GameList> {
        let mut entries = Vec::new();
        let unknown = |path: &PathBuf, result| Summary {
            game: printable(&path.file_stem().unwrap_or_default().to_string_lossy()),
            opponent: String::new(),
            result,
        };
        for (path, time) in saves::list()? {
            let summary = match saves::read(&path, lang) {
                Ok(session) => Summary::of(&session, lang),
                Err(_) => unknown(&path, tr!(lang, Unreadable)),
            };
            entries.push(Listing { source: Source::Local(path), time: Some(time), summary });
        }
        for (seat, time, note) in seat_file::list()? {
            let noted = note.as_ref().and_then(|note| note.summary.as_ref());
            let summary = match noted {
                Some(both) => both[lang as usize].clone(),
                None => unknown(&seat, tr!(lang, NetworkGame)),
            };
            let source = Source::Network { seat, link: note.map(|note| note.link) };
            entries.push(Listing { source, time: Some(time), summary });
        }
        entries.sort_by_key(|entry| Reverse(entry.time));
        Ok(GameList { entries, row: 0, is_deleting: false })
    }

    pub fn of_records(games: Vec<Opened>, lang: Lang) -> GameList {
        let entry = |game: Opened| {
            let summary = Summary::of(&Session::of_record(game.0.clone()), lang);
            Listing { source: Source::Record(Arc::new(game)), time: None, summary }
        };
        GameList { entries: games.into_iter().map(entry).collect(), row: 0, is_deleting: false }
    }

    pub fn is_of_file(&self) -> bool {
        matches!(self.selected(), Some(Source::Record(_)))
    }

    pub fn selected(&self) -> Option<&Source> {
        self.entries.get(self.row).map(|entry| &entry.source)
    }

    pub fn select(&mut self, row: usize) {
        self.row = row.min(self.entries.len().saturating_sub(1));
        self.is_deleting = false;
    }

    pub fn ask_to_delete(&mut self) {
        self.is_deleting = self.selected().is_some() && !self.is_of_file();
    }

    pub fn delete(&mut self) -> io::Result<()> {
        match self.selected() {
            Some(Source::Local(path)) => disk::remove(path)?,
            Some(Source::Network { seat, .. }) => seat_file::delete(seat)?,
            Some(Source::Record(_)) | None => return Ok(()),
        }
        self.entries.remove(self.row);
        self.select(self.row);
        Ok(())
    }

    pub fn key(&self, code: KeyCode) -> Option<Action> {
        let go_to = |row| Some(Action::Adjust(row, 0));
        match code {
            KeyCode::Up => go_to(self.row.saturating_sub(1)),
            KeyCode::Down => go_to(self.row + 1),
            KeyCode::PageUp => go_to(self.row.saturating_sub(PAGE)),
            KeyCode::PageDown => go_to(self.row + PAGE),
            KeyCode::Delete | KeyCode::Backspace | KeyCode::Char('d') => Some(Action::Delete),
            KeyCode::Char('q') => Some(Action::Cancel),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect, lang: Lang) {
        if self.entries.is_empty() {
            return canvas.paragraph(area, &tr!(lang, NoGames), Style::new());
        }
        // Two rows are kept for what is said under the list.
        let height = usize::from(area.height.saturating_sub(2)).max(1);
        let page = self.entries.iter().enumerate().skip(self.row / height * height).take(height);
        let widest = page.clone().map(|(_, entry)| columns::width(&entry.summary.opponent)).max();
        for (at, entry) in page {
            let place = take_row(area);
            let style = if at == self.row { Style::new().reversed() } else { Style::new() };
            let Summary { game, opponent, result } = entry.summary.clone();
            let columns = match entry.time {
                Some(time) => {
                    let date = DateTime::<Local>::from(time).format("%Y-%m-%d %H:%M").to_string();
                    let widths = [22, 27, 27, 24].map(|share| place.width * share / 100);
                    Vec::from_iter([game, opponent, result, date].into_iter().zip(widths))
                }
                // In a file it is the players that tell the games apart.
                None => {
                    let players = widest.unwrap_or(0).min(place.width.into()) as u16 + 3;
                    vec![(format!("{}.", at + 1), 6), (opponent, players), (result, place.width)]
                }
            };
            canvas.clipped(place, &" ".repeat(place.width.into()), style);
            let mut x = place.x;
            for (text, width) in columns {
                let room = Rect { x, width: width.saturating_sub(1), ..place };
                if x < place.right() {
                    canvas.clipped(room.intersection(place), &printable(&text), style);
                }
                x += width;
            }
            canvas.hotspots.push((place, Action::Adjust(at, 0)));
        }
        let number = self.row + 1;
        let count = self.entries.len();
        if self.is_deleting {
            canvas.clipped(take_row(area), &tr!(lang, ReallyDelete), Style::new().bold());
        } else {
            let Summary { game, result, .. } = &self.entries[self.row].summary;
            let footer = printable(&format!("{number}/{count} {game}: {result}"));
            canvas.clipped(take_row(area), &footer, DIM);
        }
    }
}
