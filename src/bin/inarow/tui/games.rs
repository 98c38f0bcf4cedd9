//! A list of games: those of a file, or my games, which are all in the data folder.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use chrono::{DateTime, Local};
use inarow::app::import::Imported;
use inarow::app::lang::{Key, Lang, printable};
use inarow::app::sitting::Sitting;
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
    Record(Arc<Imported>),
    /// Its place in the series on the screen.
    Round(usize),
    Local(PathBuf),
    Network {
        seat: PathBuf,
        link: Option<String>,
    },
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
                Ok((sitting, _)) => sitting.summary(lang),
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
        entries.sort_by_cached_key(|entry| entry.time.map(disk::recency));
        Ok(GameList { entries, row: 0, is_deleting: false })
    }

    pub fn of_file(games: Vec<Imported>, lang: Lang) -> GameList {
        let listing = |game: Imported| (game.sitting.summary(lang), Source::Record(game.into()));
        GameList::undated(games.into_iter().map(listing))
    }

    pub fn of_series(sitting: &Sitting, lang: Lang) -> GameList {
        let summaries = sitting.games().iter().map(|game| Summary::of(game, lang));
        GameList::undated(summaries.zip((0..).map(Source::Round)))
    }

    fn undated(games: impl Iterator<Item = (Summary, Source)>) -> GameList {
        let entries = games.map(|(summary, source)| Listing { source, time: None, summary });
        GameList { entries: entries.collect(), row: 0, is_deleting: false }
    }

    pub fn is_of_file(&self) -> bool {
        matches!(self.selected(), Some(Source::Record(_) | Source::Round(_)))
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
            Some(Source::Record(_) | Source::Round(_)) | None => return Ok(()),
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
                    let widths = [18, 32, 26, 24].map(|share| place.width * share / 100);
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
            let is_seat = matches!(self.selected(), Some(Source::Network { .. }));
            let question = if is_seat { Key::ReallyGiveUpSeat } else { Key::ReallyDelete };
            canvas.clipped(take_row(area), &question.text(lang), Style::new().bold());
        } else {
            let Summary { game, result, .. } = &self.entries[self.row].summary;
            let footer = printable(&format!("{number}/{count} {game}: {result}"));
            canvas.clipped(take_row(area), &footer, DIM);
        }
    }
}
