//! Drawing a dialog.

use inarow::app::lang::Lang;
use inarow::app::text::labels::Label;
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
use crate::diagram;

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
        Dialog::Chooser(_) => (Label::NewGame, 56, 16, Some(Label::Start)),
        Dialog::Games(list) if list.is_deleting => (Label::MyGames, 80, 16, Some(Label::Delete)),
        Dialog::Games(list) if list.is_of_file() => (Label::ChooseGame, 80, 16, Some(Label::Open)),
        Dialog::Games(_) => (Label::MyGames, 80, 16, Some(Label::Open)),
        Dialog::Prompt(Purpose::Play, _) => (Label::TypeCell, 44, 6, Some(Label::Play)),
        Dialog::Prompt(Purpose::Save, _) => (Label::Save, 60, 6, Some(Label::Save)),
        Dialog::Prompt(Purpose::Open, _) => (Label::Open, 60, 7, Some(Label::Open)),
        Dialog::Prompt(Purpose::Comment, _) => (Label::Comment, 72, 6, Some(Label::Save)),
        Dialog::Position => (Label::Position, 80, 14, None),
        Dialog::Resigning(_) => (Label::Resign, 40, 2, Some(Label::Resign)),
        Dialog::Invitation => (Label::Invite, 72, code.len().max(2) as u16 + 3, None),
        Dialog::Help => (Label::Help, 80, 20, None),
    };
    let frame = draw_frame(canvas, screen, title.text(lang), Size::new(width, height + 4));
    let area = &mut frame.inner(Margin::new(3, 2));
    match dialog {
        Dialog::Chooser(chooser) => chooser.draw(canvas, area, lang, app.style()),
        Dialog::Games(list) => list.draw(canvas, area, lang),
        Dialog::Prompt(purpose, text) => {
            canvas.paragraph(area, &prompt(lang, *purpose), Style::new());
            let shown = field::show(text, area.width);
            canvas.clipped(take_row(area), &shown, Style::new().reversed());
        }
        Dialog::Resigning(_) => {
            canvas.paragraph(area, Label::ReallyResign.text(lang), Style::new())
        }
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
            buttons.push(("Esc", Label::Cancel, Action::Cancel))
        }
        Dialog::Games(list) if !list.is_of_file() => buttons
            .extend([("d", Label::Delete, Action::Delete), ("Esc", Label::Close, Action::Cancel)]),
        _ => buttons.push(("Esc", Label::Close, Action::Cancel)),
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

fn prompt(lang: Lang, purpose: Purpose) -> String {
    match purpose {
        Purpose::Play => tr!(lang, "The cell, such as b2:", "输入格子，例如 b2："),
        Purpose::Save => {
            tr!(lang, "The file to write; .svg makes a picture:", "保存到文件（.svg 为图片）：")
        }
        Purpose::Comment => tr!(lang, "Your comment on this position:", "给这个局面写注释："),
        Purpose::Open => tr!(
            lang,
            "A file, a link, moves or a board; or paste a record. Leave it empty to choose among your games.",
            "输入文件名、链接、着法或棋盘，也可以粘贴棋谱；留空则从“我的对局”里选。"
        ),
    }
}

fn draw_invitation(canvas: &mut Canvas, area: &mut Rect, link: &str, code: &[String], lang: Lang) {
    let advice = tr!(
        lang,
        "Open this in a browser, or give it to inarow join:",
        "请朋友用浏览器打开，或交给 inarow join："
    );
    canvas.paragraph(area, &advice, Style::new());
    canvas.paragraph(area, link, Style::new().bold());
    if is_private_link(link) {
        canvas.paragraph(area, Label::OnlyHere.text(lang), DIM);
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
        [(Label::AsText, study.text), (Label::AsLink, format!("{site}/?{}", study.link))]
    {
        canvas.paragraph(area, label.text(lang), DIM);
        canvas.paragraph(area, &text, Style::new().bold());
        take_row(area);
    }
    let advice = tr!(
        lang,
        "For a picture, press s and give a name that ends in .svg.",
        "要保存图片，请按 s，并使用以 .svg 结尾的文件名。"
    );
    canvas.paragraph(area, &advice, DIM);
}

fn draw_help(canvas: &mut Canvas, area: &mut Rect, lang: Lang) {
    let moving = tr!(
        lang,
        "Click a cell, or move with the arrow keys and press Enter. On 3x3 the digits play too; elsewhere they step into a best line.",
        "点击格子，或用方向键移动后按回车。3x3 棋盘也可以直接按数字；其他棋盘上，数字用来进入某一路变化。"
    );
    canvas.paragraph(area, &moving, Style::new());
    take_row(area);
    for row in keys::LETTERS.chunks(usize::from(area.width / 18).max(1)) {
        let place = take_row(area);
        for (&(letter, _, label), x) in row.iter().zip((place.x..place.right()).step_by(18)) {
            canvas.button(
                x,
                place.y,
                &letter.to_string(),
                &keys::name(label, lang),
                Action::Cancel,
            );
        }
    }
    take_row(area);
    let signs = tr!(
        lang,
        "( ) marks the last move, [ ] the cells that ended the game, * the coach's choice. Every game saves itself.",
        "( ) 是最后一手，[ ] 是连成的棋子，* 是教练的推荐。每局棋都会自动保存。"
    );
    canvas.paragraph(area, &signs, DIM);
}
