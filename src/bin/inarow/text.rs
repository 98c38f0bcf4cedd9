//! Text as a terminal needs it.

use inarow::Side;
pub use inarow::app::lang::*;
pub use inarow::app::text::*;

use crate::input::{BadLine, LONGEST_LINE};
use crate::remote::{Occupant, Remote};
use crate::session::Session;

/// The variables come first, since macOS and Windows would not look at them.
pub fn locale_lang() -> Lang {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    if locale.to_lowercase().starts_with("zh") { Lang::Zh } else { Lang::En }
}

/// In terminal columns, of which a Chinese character takes two.
pub fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub fn bad_line(lang: Lang, line: BadLine) -> String {
    match line {
        BadLine::NotUtf8 => tr!(
            lang,
            "the input is not UTF-8 text; give plain letters and digits, like b2",
            "输入不是 UTF-8 文本；请用普通的字母和数字，例如 b2"
        ),
        BadLine::TooLong => tr!(
            lang,
            "the line is too long; the limit is {LONGEST_LINE} bytes",
            "这一行太长了，上限是 {LONGEST_LINE} 字节"
        ),
    }
}

pub fn occupant(lang: Lang, remote: &Remote, session: &Session, side: Side) -> String {
    let Some(Occupant { name, online }) = &remote.players[side as usize] else {
        return tr!(lang, "(free seat)", "（空位）");
    };
    let name = if name.is_empty() { tr!(lang, "Guest", "访客") } else { name.clone() };
    match () {
        () if remote.side(session) == Some(side) => tr!(lang, "{name} (you)", "{name}（你）"),
        () if *online => name,
        () => tr!(lang, "{name} (away)", "{name}（离线）"),
    }
}
