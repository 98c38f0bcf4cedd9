//! The boxes that open over the board.

use inarow::Side;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Clear, Widget};

use super::actions::Action;
use super::app::App;
use super::chooser::{Choice, Chooser};
use super::keys;
use super::screen::{Canvas, DIM, take_row};
use crate::failure::Failure;
use crate::remote::Entry;
use crate::saves::Autosave;
use crate::session::{Command, Session};
use crate::text::{self, Lang};
use crate::{diagram, files, server};

const LONGEST_TEXT: usize = 1024;
const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

pub enum Dialog {
    Chooser(Chooser),
    Prompt(Purpose, String),
    Resigning,
    Invitation,
    Help,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Play,
    Save,
    Open,
}

/// Types into a field. That is never an action of its own.
pub fn edit(text: &mut String, code: KeyCode) -> Option<Action> {
    match code {
        KeyCode::Backspace => drop(text.pop()),
        KeyCode::Char(typed) if text.len() < LONGEST_TEXT && !typed.is_control() => {
            text.push(typed)
        }
        _ => {}
    }
    None
}

/// The end of `text`, with a caret, padded to `width`.
pub fn field(text: &str, width: u16) -> String {
    let mut tails = text.char_indices().map(|(at, _)| &text[at..]);
    let tail = tails.find(|tail| text::width(tail) + 2 <= width.into()).unwrap_or("");
    text::pad(&format!(" {tail}_"), width.into())
}

impl Dialog {
    pub fn key(&mut self, code: KeyCode) -> Option<Action> {
        match self {
            Dialog::Chooser(chooser) => chooser.key(code),
            Dialog::Prompt(_, text) => edit(text, code),
            Dialog::Resigning if code == KeyCode::Char('y') => Some(Action::Confirm),
            _ => Some(Action::Cancel),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, screen: Rect, app: &App) {
        let lang = app.settings.lang;
        let link = app.remote.as_ref().map_or("", |remote| &remote.link);
        let is_private =
            ["//127.", "//localhost", "//[::1]"].iter().any(|host| link.contains(host));
        let mut code = if matches!(self, Dialog::Invitation) && !canvas.ascii && !is_private {
            diagram::qr_code(link)
        } else {
            Vec::new()
        };
        code.truncate(if code.len() + 7 <= screen.height.into() { usize::MAX } else { 0 });
        let (title, width, height, confirm) = match self {
            Dialog::Chooser(_) => {
                (tr!(lang, "New game", "新对局"), 48, 11, Some(tr!(lang, "start", "开始")))
            }
            Dialog::Prompt(Purpose::Play, _) => {
                (tr!(lang, "Move", "落子"), 44, 6, Some(tr!(lang, "play", "落子")))
            }
            Dialog::Prompt(Purpose::Save, _) => {
                (tr!(lang, "Save", "保存"), 60, 6, Some(tr!(lang, "save", "保存")))
            }
            Dialog::Prompt(Purpose::Open, _) => {
                (tr!(lang, "Open", "打开"), 60, 7, Some(tr!(lang, "open", "打开")))
            }
            Dialog::Resigning => {
                (tr!(lang, "Resign", "认输"), 40, 2, Some(tr!(lang, "resign", "认输")))
            }
            Dialog::Invitation => {
                (tr!(lang, "Invite a friend", "邀请朋友"), 72, code.len().max(2) as u16 + 3, None)
            }
            Dialog::Help => (tr!(lang, "Keys", "按键"), 66, 15, None),
        };
        let (width, height) = (screen.width.min(width), screen.height.min(height + 4));
        let frame =
            Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
        // A column more on each side, so that no wide character is left cut in half.
        Clear.render(frame.outer(Margin::new(1, 0)).intersection(screen), canvas.buffer);
        Block::bordered()
            .border_set(if canvas.ascii { ASCII_BORDER } else { border::ROUNDED })
            .render(frame, canvas.buffer);
        canvas.text(frame.x + 2, frame.y, &format!(" {title} "), Style::new().bold());
        canvas.hotspots.push((frame, Action::Steer(0, 0)));

        let area = &mut Rect::new(frame.x + 3, frame.y + 2, width - 6, height - 4);
        match self {
            Dialog::Chooser(chooser) => chooser.draw(canvas, area, lang),
            Dialog::Prompt(purpose, text) => {
                canvas.paragraph(area, &prompt(lang, *purpose), Style::new());
                canvas.clipped(take_row(area), &field(text, width - 6), Style::new().reversed());
            }
            Dialog::Resigning => canvas.paragraph(
                area,
                &tr!(lang, "Give up this game?", "确定认输吗？"),
                Style::new(),
            ),
            Dialog::Invitation => {
                canvas.paragraph(
                    area,
                    &tr!(
                        lang,
                        "Open this in a browser, or give it to inarow join:",
                        "请朋友用浏览器打开，或交给 inarow join："
                    ),
                    Style::new(),
                );
                canvas.paragraph(area, link, Style::new().bold());
                let note = tr!(
                    lang,
                    "It works on this computer only. For others, serve with --host 0.0.0.0.",
                    "此链接只能在本机打开。要让别人加入，请给 serve 加上 --host 0.0.0.0。"
                );
                canvas.paragraph(area, if is_private { &note } else { "" }, DIM);
                code.iter()
                    .for_each(|row| _ = canvas.clipped(take_row(area), row, canvas.ink_on_paper()));
            }
            Dialog::Help => draw_help(canvas, area, lang),
        }
        if matches!(self, Dialog::Chooser(_) | Dialog::Prompt(..)) {
            canvas.paragraph(area, app.notice.trim(), Style::new().bold());
        }
        let (x, y) = (frame.x + 3, frame.bottom() - 2);
        let x =
            confirm.map_or(x, |label| canvas.button(x, y, "Enter", &label, Action::Confirm) + 3);
        canvas.button(x, y, "Esc", &tr!(lang, "close", "关闭"), Action::Cancel);
    }
}

fn prompt(lang: Lang, purpose: Purpose) -> String {
    match purpose {
        Purpose::Play => tr!(lang, "The cell, such as b2:", "输入格子，例如 b2："),
        Purpose::Save => tr!(lang, "The file to write:", "保存到文件："),
        Purpose::Open => tr!(
            lang,
            "A file or a game's link. Leave it empty to resume the last unfinished game.",
            "输入文件名或对局链接；留空则继续上一盘没下完的棋。"
        ),
    }
}

fn draw_help(canvas: &mut Canvas, area: &mut Rect, lang: Lang) {
    let moving = tr!(
        lang,
        "Click a cell, or move with the arrow keys and press Enter. On 3x3, the digits 1 to 9 play too.",
        "点击格子，或用方向键移动后按回车。3x3 棋盘也可以直接按 1 到 9。"
    );
    canvas.paragraph(area, &moving, Style::new());
    take_row(area);
    let letters = keys::letters(lang);
    for row in letters.chunks(usize::from(area.width / 20).max(1)) {
        let place = take_row(area);
        for ((letter, _, label), x) in row.iter().zip((place.x..place.right()).step_by(20)) {
            canvas.button(x, place.y, &letter.to_string(), label, Action::Cancel);
        }
    }
    take_row(area);
    canvas.paragraph(area, &tr!(lang, "( ) marks the last move, [ ] the winning cells, * the coach's choice. Every game saves itself.", "( ) 是最后一手，[ ] 是连成的棋子，* 是教练的推荐。每局棋都会自动保存。"), DIM);
}

impl App {
    /// A dialog that fails stays open, with the cause.
    pub fn confirm_dialog(&mut self) {
        let Some(dialog) = self.dialog.take() else { return };
        if let Err(cause) = self.carry_out(&dialog) {
            self.refuse(&cause);
            self.dialog = Some(dialog);
        }
    }

    fn carry_out(&mut self, dialog: &Dialog) -> Result<(), String> {
        let lang = self.settings.lang;
        match dialog {
            Dialog::Chooser(chooser) => match chooser.choice(lang)? {
                Choice::Here(session) => self.begin(*session, None),
                Choice::Online(fields) => {
                    self.go_online(&server::find_or_start(lang).map_err(Failure::message)?, fields)?
                }
            },
            Dialog::Prompt(Purpose::Play, name) => {
                let cell = self.session.position().game().parse_cell(name);
                self.act(Action::Play(cell.map_err(|error| text::errors::bad_move(lang, &error))?));
            }
            Dialog::Prompt(Purpose::Save, name) => {
                self.notice = files::save(&files::typed_path(name), &self.session, lang)?
            }
            Dialog::Prompt(Purpose::Open, name) if name.trim().is_empty() => {
                let (session, autosave) = Autosave::resume(Some(&self.autosave), None, lang)?;
                self.begin_saved(session, None, autosave);
            }
            Dialog::Prompt(Purpose::Open, link) if link.contains("://") => {
                self.go_online(link, serde_json::json!({}))?
            }
            Dialog::Prompt(Purpose::Open, name) => {
                // Joined to the folder, `-` is a file's name and not the keyboard.
                let path = std::path::Path::new(".").join(files::typed_path(name));
                let (record, notes) = files::first_record(
                    &files::read(&path, lang).map_err(Failure::message)?,
                    None,
                    None,
                    lang,
                )?;
                self.begin(Session::load(record), None);
                self.say_all(&notes);
            }
            Dialog::Resigning => self.send(Side::X, Command::Resign),
            Dialog::Invitation | Dialog::Help => {}
        }
        Ok(())
    }

    fn go_online(&mut self, url: &str, fields: serde_json::Value) -> Result<(), String> {
        let (remote, session) =
            super::connect(url, &Entry::Play(fields), self.settings.lang, &self.sender)?;
        self.begin(session, Some(remote));
        Ok(())
    }
}
