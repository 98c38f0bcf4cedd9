//! Drawing a dialog.

use inarow::app::lang::{Key, Lang};
use inarow::app::text::online::is_private_link;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Clear, Widget};

use super::action::Action;
use super::app::App;
use super::canvas::{Canvas, DIM, take_row};
use super::dialog::{Dialog, Purpose};
use super::{field, keys};
use crate::{columns, diagram};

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

pub fn draw(dialog: &Dialog, canvas: &mut Canvas, screen: Rect, app: &App) {
    let lang = app.settings.lang;
    let link = app.remote.as_ref().map_or("", |remote| &remote.link);
    let wants_code =
        matches!(dialog, Dialog::Invitation) && !canvas.ascii && !is_private_link(link);
    let mut code = if wants_code { diagram::qr_code(link) } else { Vec::new() };
    if code.len() + 7 > screen.height.into() {
        code.clear();
    }
    let (title, width, height, confirm) = match dialog {
        Dialog::Chooser(_) => (Key::NewGame, 56, 16, Some(Key::Start)),
        Dialog::Games(list) if list.is_deleting => (Key::MyGames, 80, 16, Some(Key::Delete)),
        Dialog::Games(list) if list.is_of_file() => (Key::ChooseGame, 80, 16, Some(Key::Open)),
        Dialog::Games(_) => (Key::MyGames, 80, 16, Some(Key::Open)),
        Dialog::Prompt(Purpose::Play, _) => (Key::TypeCell, 44, 6, Some(Key::Play)),
        Dialog::Prompt(Purpose::Save, _) => (Key::Save, 60, 6, Some(Key::Save)),
        Dialog::Prompt(Purpose::Open, _) => (Key::Open, 60, 7, Some(Key::Open)),
        Dialog::Prompt(Purpose::Comment(_), _) => (Key::Comment, 72, 6, Some(Key::Done)),
        Dialog::Position => (Key::Position, 80, 14, None),
        Dialog::Resigning(_) => (Key::Resign, 40, 2, Some(Key::Resign)),
        Dialog::Invitation => (Key::Invite, 72, code.len().max(2) as u16 + 3, None),
        Dialog::Help => (Key::Help, 80, 20, None),
    };
    let frame = draw_frame(canvas, screen, &title.text(lang), Size::new(width, height + 4));
    let area = &mut frame.inner(Margin::new(3, 2));
    match dialog {
        Dialog::Chooser(chooser) => chooser.draw(canvas, area, lang, app.style()),
        Dialog::Games(list) => list.draw(canvas, area, lang),
        Dialog::Prompt(purpose, text) => {
            canvas.paragraph(area, &prompt(lang, purpose), Style::new());
            let shown = field::show(text, area.width);
            canvas.clipped(take_row(area), &shown, Style::new().reversed());
        }
        Dialog::Resigning(_) => canvas.paragraph(area, &tr!(lang, ReallyResign), Style::new()),
        Dialog::Invitation => draw_invitation(canvas, area, link, &code, lang),
        Dialog::Position => draw_position(canvas, area, app),
        Dialog::Help => draw_help(canvas, area, lang),
    }
    if matches!(dialog, Dialog::Chooser(_) | Dialog::Games(_) | Dialog::Prompt(..)) {
        canvas.paragraph(area, app.notice.trim(), Style::new().bold());
    }

    let mut buttons = Vec::from_iter(confirm.map(|label| ("Enter", label, Action::Confirm)));
    match dialog {
        Dialog::Games(list) if list.is_deleting => {
            buttons.push(("Esc", Key::Cancel, Action::Cancel))
        }
        Dialog::Games(list) if !list.is_of_file() => buttons
            .extend([("d", Key::Delete, Action::Delete), ("Esc", Key::Close, Action::Cancel)]),
        _ => buttons.push(("Esc", Key::Close, Action::Cancel)),
    }
    let mut x = frame.x + 3;
    for (key, label, action) in buttons {
        x = canvas.button(x, frame.bottom() - 2, key, &keys::name(label, lang), action) + 3;
    }
}

fn draw_frame(canvas: &mut Canvas, screen: Rect, title: &str, wanted: Size) -> Rect {
    let width = screen.width.min(wanted.width);
    let height = screen.height.min(wanted.height);
    let frame = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    // A column more on each side, so that no wide character is left cut in half.
    Clear.render(frame.outer(Margin::new(1, 0)).intersection(screen), canvas.buffer);
    Block::bordered()
        .border_set(if canvas.ascii { ASCII_BORDER } else { border::ROUNDED })
        .render(frame, canvas.buffer);
    canvas.text(frame.x + 2, frame.y, &format!(" {title} "), Style::new().bold());
    canvas.hotspots.push((frame, Action::Steer(0, 0)));
    frame
}

fn prompt(lang: Lang, purpose: &Purpose) -> String {
    match purpose {
        Purpose::Play => tr!(lang, AskCell),
        Purpose::Save => {
            tr!(lang, AskSave)
        }
        Purpose::Comment(_) => tr!(lang, AskComment),
        Purpose::Open => tr!(lang, AskOpen),
    }
}

fn draw_invitation(canvas: &mut Canvas, area: &mut Rect, link: &str, code: &[String], lang: Lang) {
    let advice = tr!(lang, HowToJoin);
    canvas.paragraph(area, &advice, Style::new());
    canvas.paragraph(area, link, Style::new().bold());
    if is_private_link(link) {
        canvas.paragraph(area, &tr!(lang, OnlyHere), DIM);
    }
    for row in code {
        canvas.clipped(take_row(area), row, canvas.ink_on_paper());
    }
}

fn draw_position(canvas: &mut Canvas, area: &mut Rect, app: &App) {
    let lang = app.settings.lang;
    let study = app.scene().study;
    let site = app
        .remote
        .as_ref()
        .and_then(|remote| remote.link.split_once("/g/"))
        .map_or("http://127.0.0.1:8080", |(site, _)| site);
    for (label, text) in
        [(Key::AsText, study.here.text), (Key::AsLink, format!("{site}/?{}", study.here.link))]
    {
        canvas.paragraph(area, &label.text(lang), DIM);
        canvas.paragraph(area, &text, Style::new().bold());
        take_row(area);
    }
    let advice = tr!(lang, HowToPicture);
    canvas.paragraph(area, &advice, DIM);
}

fn draw_help(canvas: &mut Canvas, area: &mut Rect, lang: Lang) {
    let moving = tr!(lang, HowToMove);
    canvas.paragraph(area, &moving, Style::new());
    take_row(area);
    for (heading, letters) in keys::GROUPS {
        let mut row = take_row(area);
        canvas.clipped(row, &heading.text(lang), Style::new().underlined());
        let start = row.x + 10;
        let mut x = start;
        for &(letter, _, label) in letters {
            let name = keys::name(label, lang);
            if usize::from(x) + 2 + columns::width(&name) > row.right().into() {
                (row, x) = (take_row(area), start);
            }
            if !row.is_empty() {
                x = canvas.button(x, row.y, &letter.to_string(), &name, Action::Cancel) + 3;
            }
        }
    }
    take_row(area);
    let signs = tr!(lang, HowToRead);
    canvas.paragraph(area, &signs, DIM);
}
