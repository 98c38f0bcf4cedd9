//! Which key or click does what.

use inarow::normalize;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::actions::Action;
use super::app::App;
use super::dialog::Dialog;
use crate::text::Lang;

/// Every letter, what it does, and its name on the screen.
pub fn letters(lang: Lang) -> [(char, Action, String); 22] {
    [
        (':', Action::Type(None), tr!(lang, "type a cell", "输入坐标")),
        ('n', Action::NewGame, tr!(lang, "new game", "新对局")),
        ('r', Action::Rematch, tr!(lang, "rematch", "再来一局")),
        ('u', Action::Undo, tr!(lang, "undo", "悔棋")),
        ('h', Action::Hint, tr!(lang, "hint", "提示")),
        ('a', Action::Analysis, tr!(lang, "analysis", "分析")),
        ('v', Action::Review, tr!(lang, "review", "复盘")),
        (',', Action::Step(-1), tr!(lang, "back", "上一手")),
        ('.', Action::Step(1), tr!(lang, "forward", "下一手")),
        ('p', Action::ShowLine, tr!(lang, "punishing line", "看惩罚变化")),
        ('t', Action::TryAgain, tr!(lang, "try again", "从这里重下")),
        ('s', Action::Save, tr!(lang, "save", "保存")),
        ('o', Action::Open, tr!(lang, "open", "打开")),
        ('i', Action::Invite, tr!(lang, "invite", "邀请")),
        ('d', Action::OfferDraw, tr!(lang, "offer draw", "求和")),
        ('g', Action::Resign, tr!(lang, "resign", "认输")),
        ('y', Action::Accept, tr!(lang, "accept", "同意")),
        ('x', Action::Decline, tr!(lang, "decline", "拒绝")),
        ('m', Action::Sound, tr!(lang, "mute", "静音")),
        ('l', Action::Language, tr!(lang, "中文", "English")),
        ('?', Action::Help, tr!(lang, "help", "帮助")),
        ('q', Action::Quit, tr!(lang, "quit", "退出")),
    ]
}

pub fn handle(app: &mut App, event: &Event) {
    let action = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => of_key(app, key),
        Event::Mouse(mouse) => of_mouse(app, mouse),
        _ => None,
    };
    if let Some(action) = action {
        app.act(action);
    }
}

fn of_key(app: &mut App, key: &KeyEvent) -> Option<Action> {
    match (key.code, &mut app.dialog) {
        (KeyCode::Char('c' | 'd'), _) if key.modifiers == KeyModifiers::CONTROL => {
            Some(Action::Quit)
        }
        (KeyCode::Char('u'), Some(Dialog::Prompt(_, text)))
            if key.modifiers == KeyModifiers::CONTROL =>
        {
            text.clear();
            None
        }
        _ if key.modifiers == KeyModifiers::CONTROL => None,
        (KeyCode::Esc, _) => Some(Action::Cancel),
        (KeyCode::Enter, Some(_)) => Some(Action::Confirm),
        (code, Some(dialog)) => dialog.key(code),
        (KeyCode::Enter | KeyCode::Char(' '), None) => Some(Action::Play(app.cursor)),
        (KeyCode::Left, None) => Some(Action::Steer(-1, 0)),
        (KeyCode::Right, None) => Some(Action::Steer(1, 0)),
        (KeyCode::Up, None) => Some(Action::Steer(0, -1)),
        (KeyCode::Down, None) => Some(Action::Steer(0, 1)),
        (KeyCode::PageUp, None) => Some(Action::Step(-1)),
        (KeyCode::PageDown, None) => Some(Action::Step(1)),
        (KeyCode::Home, None) => Some(Action::LookAt(0)),
        (KeyCode::End, None) => Some(Action::LookAt(usize::MAX)),
        (KeyCode::Char(typed), None) => {
            let typed = normalize(&typed.to_string());
            let letter =
                letters(Lang::En).into_iter().find(|&(letter, ..)| typed.starts_with(letter));
            let digit = app.session.position().game().parse_cell(&typed).ok().map(Action::Play);
            // A letter that is no command starts a cell's name, whose digit must not play by itself.
            let column = typed
                .chars()
                .next()
                .filter(char::is_ascii_lowercase)
                .map(|start| Action::Type(Some(start)));
            letter.map(|(_, action, _)| action).or(digit).or(column)
        }
        _ => None,
    }
}

fn of_mouse(app: &mut App, mouse: &MouseEvent) -> Option<Action> {
    let under =
        app.hotspots.iter().rfind(|(area, _)| area.contains((mouse.column, mouse.row).into()));
    match (mouse.kind, under.map(|&(_, action)| action)) {
        (MouseEventKind::Down(MouseButton::Left), action) => action,
        (MouseEventKind::Moved, Some(Action::Play(cell))) => {
            app.cursor = cell;
            None
        }
        (MouseEventKind::ScrollUp, Some(Action::LookAt(_))) => Some(Action::Step(-1)),
        (MouseEventKind::ScrollDown, Some(Action::LookAt(_))) => Some(Action::Step(1)),
        (MouseEventKind::ScrollUp, _) => Some(Action::Steer(0, -1)),
        (MouseEventKind::ScrollDown, _) => Some(Action::Steer(0, 1)),
        _ => None,
    }
}
