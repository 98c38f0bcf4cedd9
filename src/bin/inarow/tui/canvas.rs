//! The small tools that every part of the screen draws with.

use inarow::Side;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::action::Action;

pub const DIM: Style = Style::new().dim();

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub hotspots: Vec<(Rect, Action)>,
    pub ascii: bool,
    pub has_colour: bool,
}

impl Canvas<'_> {
    /// Returns the column after the text. What lies off the screen is dropped.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        self.clipped(Rect::new(x, y, u16::MAX - x, 1), text, style)
    }

    pub fn clipped(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let plain = self.ascii.then(|| {
            text.replace('×', "x").replace('…', "...").replace(['·', '–'], "-").replace('è', "e")
        });
        let text = plain.as_deref().unwrap_or(text);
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

    pub fn bad(&self) -> Style {
        self.coloured(160)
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

/// As many words as fit, since `h11` cut short would name another cell.
pub fn whole_words(text: &str, width: u16) -> &str {
    let ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
    &text[..ends.take_while(|&end| text[..end].chars().count() <= width.into()).last().unwrap_or(0)]
}
