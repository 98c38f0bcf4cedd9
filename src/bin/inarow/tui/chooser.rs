//! Choosing a new game: the board, the opponent and who starts.

use inarow::app::choice::{CLOCKS, Choice, GAMES, OPPONENTS, Opponent, clock_name};
use inarow::app::lang::{Lang, sentence};
use inarow::app::text::game as words;
use inarow::app::text::labels::Label;
use inarow::app::voice::{self, Voice};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::Action;
use super::canvas::{Canvas, DIM, take_row};
use super::field;
use crate::columns;

const LABEL_WIDTH: u16 = 14;
const USUAL_CUSTOM_GAME: &str = "7x6-4";

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Board,
    Custom,
    Opponent,
    Starter,
    Clock,
    Name,
    OtherName,
}

pub struct Chooser {
    pub choice: Choice,
    row: usize,
    /// Whether the game's name is typed, and not one of the presets.
    is_custom: bool,
    /// The typed name, while a preset is chosen.
    custom: String,
}

/// The place `by` places on from `at`, going round.
fn turned(at: Option<usize>, by: isize, count: usize) -> usize {
    (at.unwrap_or(0) + count).wrapping_add_signed(by) % count
}

impl Chooser {
    pub fn new(choice: Choice) -> Chooser {
        let is_custom = !GAMES.contains(&choice.game.as_str());
        Chooser { choice, row: 0, is_custom, custom: USUAL_CUSTOM_GAME.to_owned() }
    }

    fn rows(&self) -> Vec<Row> {
        let opponent = self.choice.opponent;
        let is_shown = |row: &Row| match row {
            Row::Custom => self.is_custom,
            Row::Clock => opponent == Opponent::Online,
            Row::Name => matches!(opponent, Opponent::Online | Opponent::Friend),
            Row::OtherName => opponent == Opponent::Friend,
            Row::Board | Row::Opponent | Row::Starter => true,
        };
        [
            Row::Board,
            Row::Custom,
            Row::Opponent,
            Row::Starter,
            Row::Clock,
            Row::Name,
            Row::OtherName,
        ]
        .into_iter()
        .filter(is_shown)
        .collect()
    }

    pub fn adjust(&mut self, row: usize, by: isize) {
        let rows = self.rows();
        self.row = row.min(rows.len() - 1);
        let choice = &mut self.choice;
        match rows[self.row] {
            _ if by == 0 => {}
            Row::Board => {
                let mut at = GAMES.iter().position(|&game| game == choice.game);
                if self.is_custom {
                    self.custom = choice.game.clone();
                    at = Some(GAMES.len());
                }
                let preset = GAMES.get(turned(at, by, GAMES.len() + 1));
                self.is_custom = preset.is_none();
                choice.game = preset.map_or_else(|| self.custom.clone(), |&game| game.to_owned());
            }
            Row::Opponent => {
                let at = OPPONENTS.iter().position(|&opponent| opponent == choice.opponent);
                choice.opponent = OPPONENTS[turned(at, by, OPPONENTS.len())];
            }
            Row::Starter => choice.other_starts = !choice.other_starts,
            Row::Clock => {
                let at = CLOCKS.iter().position(|&clock| clock == choice.clock);
                choice.clock = CLOCKS[turned(at, by, CLOCKS.len())];
            }
            Row::Custom | Row::Name | Row::OtherName => {}
        }
    }

    pub fn key(&mut self, code: KeyCode) -> Option<Action> {
        let rows = self.rows();
        let go = |by| Some(Action::Adjust(turned(Some(self.row), by, rows.len()), 0));
        match (code, rows[self.row]) {
            (KeyCode::Up | KeyCode::BackTab, _) => go(-1),
            (KeyCode::Down | KeyCode::Tab, _) => go(1),
            (_, Row::Custom) => field::edit(&mut self.choice.game, code),
            (_, Row::Name) => field::edit(&mut self.choice.name, code),
            (_, Row::OtherName) => field::edit(&mut self.choice.other_name, code),
            (KeyCode::Left, _) => Some(Action::Adjust(self.row, -1)),
            (KeyCode::Right | KeyCode::Char(' '), _) => Some(Action::Adjust(self.row, 1)),
            (KeyCode::Char('q'), _) => Some(Action::Cancel),
            _ => None,
        }
    }

    fn words(&self, lang: Lang, row: Row) -> (Label, String) {
        let choice = &self.choice;
        match row {
            Row::Board => match choice.rules() {
                Ok(game) if !self.is_custom => (Label::Board, words::name(lang, game)),
                _ => (Label::Board, Label::Custom.text(lang).to_owned()),
            },
            Row::Custom => (Label::GameName, choice.game.clone()),
            Row::Opponent => (Label::Opponent, choice.opponent.name(lang)),
            Row::Starter => {
                let starters = choice.opponent.starters(Voice::plain(lang));
                (Label::WhoStarts, starters[usize::from(choice.other_starts)].clone())
            }
            Row::Clock => (Label::Clock, clock_name(lang, choice.clock)),
            Row::Name => (Label::YourName, choice.name.clone()),
            Row::OtherName => (Label::FriendsName, choice.other_name.clone()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect, lang: Lang, style: voice::Style) {
        for (at, row) in self.rows().into_iter().enumerate() {
            let place = take_row(area);
            let (label, value) = self.words(lang, row);
            let style = if at == self.row { Style::new().reversed() } else { Style::new() };
            let width = place.width.saturating_sub(LABEL_WIDTH).min(30);
            let field = Rect { x: place.x + LABEL_WIDTH, width, ..place };
            let value = match row {
                Row::Custom | Row::Name | Row::OtherName => field::show(&value, width),
                _ => format!("< {} >", columns::pad(&value, usize::from(width).saturating_sub(4))),
            };
            canvas.clipped(place, label.text(lang), Style::new());
            canvas.clipped(field, &value, style);
            canvas.hotspots.extend([
                (place, Action::Adjust(at, 0)),
                (field, Action::Adjust(at, 1)),
                (Rect { width: 2, ..field }, Action::Adjust(at, -1)),
            ]);
        }
        take_row(area);
        let rule = match self.choice.rules() {
            Ok(game) => words::rule(style.voice(lang, game), game),
            Err(refused) => sentence(lang, refused.cause.get(lang)),
        };
        canvas.paragraph(area, &rule, Style::new());
        if self.choice.opponent == Opponent::Online {
            let note = tr!(
                lang,
                "This starts a server that others on your network can reach.",
                "这会启动一个服务器，同一网络里的人都能访问。"
            );
            canvas.paragraph(area, &note, DIM);
        }
    }
}
