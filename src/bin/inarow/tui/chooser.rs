//! Choosing a new game: the board, the opponent and who starts.

use inarow::engine::Level;
use inarow::{Game, Position, Side};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use serde_json::{Value, json};

use super::actions::Action;
use super::screen::{Canvas, DIM, take_row};
use crate::session::{Mark, Player, Session};
use crate::text::{self, Lang, game as words, records};

const PRESETS: [&str; 5] = ["3x3-3", "4x4-4", "4x4-square", "5x5-4", "15x15-5"];
const OPPONENTS: [Opponent; 7] = [
    Opponent::Computer(Level::Easy),
    Opponent::Computer(Level::Medium),
    Opponent::Computer(Level::Hard),
    Opponent::Computer(Level::Best),
    Opponent::Friend,
    Opponent::Online,
    Opponent::TwoComputers,
];
/// Minutes, and seconds added for each move.
const CLOCKS: [Option<(u32, u32)>; 5] =
    [None, Some((1, 1)), Some((3, 2)), Some((5, 3)), Some((10, 5))];

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    Computer(Level),
    Friend,
    Online,
    TwoComputers,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Board,
    Custom,
    Opponent,
    Starter,
    Clock,
    Name,
}

pub struct Chooser {
    row: usize,
    /// A place in `PRESETS`, or one past them for a custom board.
    board: usize,
    custom: String,
    opponent: usize,
    other_starts: bool,
    clock: usize,
    name: String,
}

pub enum Choice {
    Here(Box<Session>),
    /// The fields of a new network game.
    Online(Value),
}

impl Chooser {
    pub fn like(session: &Session) -> Chooser {
        let name = session.position().game().to_string();
        let board = PRESETS.iter().position(|&preset| preset == name).unwrap_or(PRESETS.len());
        let opponent = match Side::BOTH.map(|side| session.player(side)) {
            [Player::Human, Player::Human] => Opponent::Friend,
            [Player::Human, Player::Computer(level)] | [Player::Computer(level), Player::Human] => {
                Opponent::Computer(level)
            }
            _ => Opponent::TwoComputers,
        };
        let opponent = OPPONENTS.iter().position(|&each| each == opponent).unwrap_or(0);
        let custom = if board == PRESETS.len() { name } else { "7x6-4".to_owned() };
        Chooser {
            row: 0,
            board,
            custom,
            opponent,
            other_starts: false,
            clock: 0,
            name: String::new(),
        }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows =
            vec![Row::Board, Row::Custom, Row::Opponent, Row::Starter, Row::Clock, Row::Name];
        rows.retain(|row| match row {
            Row::Custom => self.board == PRESETS.len(),
            Row::Clock | Row::Name => OPPONENTS[self.opponent] == Opponent::Online,
            _ => true,
        });
        rows
    }

    pub fn adjust(&mut self, row: usize, by: isize) {
        let turn =
            |at: &mut usize, count: usize| *at = (*at + count).wrapping_add_signed(by) % count;
        self.row = row.min(self.rows().len() - 1);
        match self.rows()[self.row] {
            Row::Board => turn(&mut self.board, PRESETS.len() + 1),
            Row::Opponent => turn(&mut self.opponent, OPPONENTS.len()),
            Row::Starter => self.other_starts ^= by != 0,
            Row::Clock => turn(&mut self.clock, CLOCKS.len()),
            Row::Custom | Row::Name => {}
        }
    }

    pub fn key(&mut self, code: KeyCode) -> Option<Action> {
        let (rows, row) = (self.rows(), self.row);
        match (code, rows[row]) {
            (KeyCode::Up | KeyCode::BackTab, _) => {
                Some(Action::Adjust((row + rows.len() - 1) % rows.len(), 0))
            }
            (KeyCode::Down | KeyCode::Tab, _) => Some(Action::Adjust((row + 1) % rows.len(), 0)),
            (_, Row::Custom) => super::dialog::edit(&mut self.custom, code),
            (_, Row::Name) => super::dialog::edit(&mut self.name, code),
            (KeyCode::Left, _) => Some(Action::Adjust(row, -1)),
            (KeyCode::Right | KeyCode::Char(' '), _) => Some(Action::Adjust(row, 1)),
            (KeyCode::Char('q'), _) => Some(Action::Cancel),
            _ => None,
        }
    }

    fn game(&self, lang: Lang) -> Result<Game, String> {
        PRESETS
            .get(self.board)
            .copied()
            .unwrap_or(&self.custom)
            .parse()
            .map_err(|error| records::bad_game(lang, &error))
    }

    pub fn choice(&self, lang: Lang) -> Result<Choice, String> {
        let (game, other) = (self.game(lang)?, if self.other_starts { Side::O } else { Side::X });
        let (mut players, first) = match OPPONENTS[self.opponent] {
            Opponent::Computer(level) => ([Player::Human, Player::Computer(level)], Side::X),
            Opponent::Friend => ([Player::Human; 2], other),
            Opponent::TwoComputers => ([Player::Computer(Level::Best); 2], other),
            Opponent::Online => {
                let clock = CLOCKS[self.clock].map(|(minutes, increment)| json!({ "seconds": minutes * 60, "increment": increment }));
                return Ok(Choice::Online(
                    json!({ "game": game.to_string(), "seat": Mark::from(other), "name": self.name, "clock": clock }),
                ));
            }
        };
        players.rotate_left(usize::from(self.other_starts));
        Ok(Choice::Here(Box::new(Session::new(Position::with_first(game, first), players))))
    }

    fn words(&self, lang: Lang, row: Row) -> (String, String) {
        let opponent = OPPONENTS[self.opponent];
        match row {
            Row::Board => (
                tr!(lang, "Board", "棋盘"),
                match self.board {
                    0 => tr!(lang, "3x3 tic-tac-toe", "3x3 井字棋"),
                    1 => tr!(lang, "4x4", "4x4 四连"),
                    2 => tr!(lang, "4x4 squares", "4x4 方块"),
                    3 => tr!(lang, "5x5 four in a row", "5x5 四连"),
                    4 => tr!(lang, "gomoku", "五子棋"),
                    _ => tr!(lang, "custom", "自定义"),
                },
            ),
            Row::Custom => (tr!(lang, "Its name", "棋种名"), self.custom.clone()),
            Row::Opponent => (
                tr!(lang, "Opponent", "对手"),
                match opponent {
                    Opponent::Computer(level) => words::player(lang, Player::Computer(level)),
                    Opponent::Friend => tr!(lang, "a friend at this screen", "同屏的朋友"),
                    Opponent::Online => tr!(lang, "a friend on this network", "同一网络里的朋友"),
                    Opponent::TwoComputers => tr!(lang, "watch two computers", "看两台电脑对弈"),
                },
            ),
            Row::Starter => (
                tr!(lang, "Who starts", "谁先手"),
                match (opponent, self.other_starts) {
                    (Opponent::Friend | Opponent::TwoComputers, is_o) => {
                        if is_o { "O" } else { "X" }.to_owned()
                    }
                    (_, false) => tr!(lang, "you", "你"),
                    (_, true) => tr!(lang, "your opponent", "对手"),
                },
            ),
            Row::Clock => (
                tr!(lang, "Clock", "计时"),
                match CLOCKS[self.clock] {
                    Some((minutes, seconds)) => tr!(
                        lang,
                        "{minutes} min + {seconds} s a move",
                        "{minutes} 分钟，每手加 {seconds} 秒"
                    ),
                    None => tr!(lang, "none", "不计时"),
                },
            ),
            Row::Name => (tr!(lang, "Your name", "你的昵称"), self.name.clone()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect, lang: Lang) {
        for (at, row) in self.rows().into_iter().enumerate() {
            let (place, (label, value)) = (take_row(area), self.words(lang, row));
            let style = if at == self.row { Style::new().reversed() } else { Style::new() };
            let field =
                Rect { x: place.x + 12, width: place.width.saturating_sub(12).min(30), ..place };
            let value = match row {
                Row::Custom | Row::Name => super::dialog::field(&value, field.width),
                _ => {
                    format!("< {} >", text::pad(&value, usize::from(field.width).saturating_sub(4)))
                }
            };
            canvas.clipped(place, &label, Style::new());
            canvas.clipped(field, &value, style);
            canvas.hotspots.extend([
                (place, Action::Adjust(at, 0)),
                (field, Action::Adjust(at, 1)),
                (Rect { width: 2, ..field }, Action::Adjust(at, -1)),
            ]);
        }
        take_row(area);
        canvas.paragraph(
            area,
            &self
                .game(lang)
                .map_or_else(|cause| text::sentence(lang, &cause), |game| words::rule(lang, game)),
            Style::new(),
        );
        if OPPONENTS[self.opponent] == Opponent::Online {
            canvas.paragraph(
                area,
                &tr!(
                    lang,
                    "This starts a server that others on your network can reach.",
                    "这会启动一个服务器，同一网络里的人都能访问。"
                ),
                DIM,
            );
        }
    }
}
