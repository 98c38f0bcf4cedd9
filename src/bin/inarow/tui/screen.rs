//! Laying the screen out, and the small tools that its parts draw with.

use inarow::Side;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::actions::Action;
use super::app::App;
use super::board::{self, Scale};
use super::{keys, panel};
use crate::text::{self, game as words};

pub const DIM: Style = Style::new().dim();
const SMALLEST: Size = Size::new(30, 12);
/// The side panel's least and greatest widths, and its gap from the board.
const PANEL: (u16, u16, u16) = (27, 42, 3);
/// The panel's height when it has to go under the board.
const STRIP: u16 = 4;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub hotspots: Vec<(Rect, Action)>,
    pub ascii: bool,
    has_colour: bool,
}

impl Canvas<'_> {
    /// Returns the column after the text. What lies off the screen is dropped.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        self.clipped(Rect::new(x, y, u16::MAX - x, 1), text, style)
    }

    pub fn clipped(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        match self.buffer.area.contains(area.as_position()) {
            true => self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style).0,
            false => area.x,
        }
    }

    /// Writes wrapped text at the top of `area`, and takes the rows that it used off that.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in
            textwrap::wrap(text, usize::from(area.width)).iter().filter(|_| !text.is_empty())
        {
            self.clipped(take_row(area), line, style);
        }
    }

    /// A key and its meaning, which can be clicked. Returns the column after it.
    pub fn button(&mut self, x: u16, y: u16, key: &str, label: &str, action: Action) -> u16 {
        let after_key = self.text(x, y, key, self.coloured(172).bold());
        let end = self.text(after_key + 1, y, label, Style::new());
        self.hotspots.push((Rect::new(x, y, end.saturating_sub(x), 1), action));
        end
    }

    /// These shades of the 256-colour palette read well on both light and dark backgrounds.
    fn coloured(&self, index: u8) -> Style {
        if self.has_colour { Style::new().fg(Color::Indexed(index)) } else { Style::new() }
    }

    pub fn side_style(&self, side: Side) -> Style {
        self.coloured(if side == Side::X { 167 } else { 32 }).bold()
    }

    pub fn good(&self) -> Style {
        self.coloured(35)
    }

    /// Black on white, where there are colours, since a camera expects that of a QR code.
    pub fn ink_on_paper(&self) -> Style {
        if self.has_colour {
            self.coloured(16).bg(Color::Indexed(231))
        } else {
            Style::new().reversed()
        }
    }
}

/// Takes the top row off `area`. Once that is used up, the row has no width.
pub fn take_row(area: &mut Rect) -> Rect {
    let row = Rect { height: 1, width: if area.height == 0 { 0 } else { area.width }, ..*area };
    (area.y, area.height) = (area.y + area.height.min(1), area.height.saturating_sub(1));
    row
}

pub fn draw(frame: &mut Frame, app: &mut App) {
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let (mut area, lang) = (frame.area(), app.settings.lang);
    let mut canvas = Canvas {
        buffer: frame.buffer_mut(),
        hotspots: Vec::new(),
        ascii: app.settings.ascii,
        has_colour,
    };
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let Size { width, height } = SMALLEST;
        let advice = tr!(
            lang,
            "The window is too small; it needs {width}x{height}. q quits.",
            "窗口太小了，至少需要 {width}x{height}。按 q 退出。"
        );
        canvas.paragraph(&mut area, &advice, Style::new());
    } else {
        draw_game(&mut canvas, area, app);
        if let Some(dialog) = &app.dialog {
            canvas.hotspots = vec![(area, Action::Cancel)];
            dialog.draw(&mut canvas, area, app);
        }
    }
    app.hotspots = canvas.hotspots;
}

fn draw_game(canvas: &mut Canvas, area: Rect, app: &mut App) {
    let (lang, game, (narrowest, widest, gap)) =
        (app.settings.lang, app.session.position().game(), PANEL);
    let body = Rect::new(1, 2, area.width - 2, area.height - 4);
    let smallest_board = Scale::fitting(game, Size::ZERO).size(game);
    let is_wide = body.width >= smallest_board.width.min(45) + gap + narrowest;
    let room = if is_wide {
        Size::new(body.width - gap - narrowest, body.height)
    } else {
        Size::new(body.width, body.height - STRIP)
    };
    let scale = Scale::fitting(game, room);
    let size =
        Size::new(scale.size(game).width.min(room.width), scale.size(game).height.min(room.height));

    let panel_width =
        if is_wide { (body.width - size.width - gap).min(widest) } else { body.width };
    let used = if is_wide { size.width + gap + panel_width } else { size.width };
    let (left, top) = (
        body.x + (body.width - used) / 2,
        body.y + room.height.saturating_sub(size.height.max(18)) / 2,
    );
    let panel = match is_wide {
        true => Rect::new(
            left + size.width + gap,
            top,
            panel_width,
            size.height.max(20).min(body.bottom() - top),
        ),
        false => {
            Rect::new(body.x, top + size.height, body.width, body.bottom() + 1 - top - size.height)
        }
    };

    let after_title = canvas.text(1, 0, &format!("inarow {game}"), Style::new().bold());
    let rule = words::rule(lang, game);
    if usize::from(after_title) + 2 + text::width(&rule) <= area.width.into() {
        canvas.text(after_title + 2, 0, &rule, Style::new());
    }
    if board::draw(canvas, Rect::from(((left, top).into(), size)), scale, app) {
        canvas.text(
            1,
            1,
            &tr!(lang, "The board scrolls with the arrow keys.", "棋盘较大，用方向键滚动。"),
            DIM,
        );
    }
    panel::draw(canvas, panel, is_wide, app);
    draw_keys(canvas, area, app);
}

/// The keys that matter now, as many as fit, and always those for help and for leaving.
fn draw_keys(canvas: &mut Canvas, area: Rect, app: &App) {
    use Action::*;
    let is_over = app.session.to_move().is_none();
    let mut wanted = match &app.remote {
        Some(remote) if remote.offer_to_me(&app.session).is_some() => vec![Accept, Decline],
        _ if app.review.is_some() || app.looking_at.is_some() => {
            vec![Step(-1), Step(1), ShowLine, TryAgain, Rematch, NewGame]
        }
        Some(remote) if remote.side(&app.session).is_none() => {
            vec![Step(-1), Step(1), Review, NewGame]
        }
        Some(_) if is_over => vec![Rematch, Review, Save, NewGame],
        Some(_) => vec![Invite, Undo, OfferDraw, Resign],
        None if is_over => vec![Rematch, Review, Undo, NewGame, Save],
        None => vec![NewGame, Undo, Hint, Analysis, Save, Open],
    };
    wanted.retain(|action| match action {
        ShowLine => app.comment().is_some_and(|comment| !comment.line.is_empty()),
        TryAgain => app.remote.is_none(),
        Rematch | Review => is_over,
        _ => true,
    });
    let (letters, mut x) = (keys::letters(app.settings.lang), 1);
    for wanted in wanted.into_iter().chain([Help, Quit]) {
        let Some((letter, action, label)) = letters.iter().find(|(_, action, _)| *action == wanted)
        else {
            continue;
        };
        if matches!(action, Help | Quit)
            || usize::from(x) + text::width(label) + 4 + 15 <= area.width.into()
        {
            x = canvas.button(x, area.bottom() - 1, &letter.to_string(), label, *action) + 2;
        }
    }
}
