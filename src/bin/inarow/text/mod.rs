//! The two languages, and the wording that front ends share.

/// Formats a message in the given language. Both wordings are required, so a missing
/// translation does not compile.
macro_rules! tr {
    ($lang:expr, $english:literal, $chinese:literal $(,)?) => {
        match $lang {
            $crate::text::Lang::En => format!($english),
            $crate::text::Lang::Zh => format!($chinese),
        }
    };
}

pub mod coach;
pub mod errors;
pub mod game;
pub mod online;
pub mod records;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    #[value(alias = "zh-cn", alias = "zh_cn")]
    Zh,
}

impl Lang {
    /// The variables come first, since macOS and Windows would not look at them.
    pub fn of_locale() -> Lang {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
        if locale.to_lowercase().starts_with("zh") { Lang::Zh } else { Lang::En }
    }
}

/// An error as a sentence of its own. A cell's name keeps its lower case.
pub fn sentence(lang: Lang, clause: &str) -> String {
    let starts_with_word = clause.bytes().take(2).all(|byte| byte.is_ascii_alphabetic());
    let mut clause = clause.to_owned();
    if let Some(initial) = clause.get_mut(..1).filter(|_| starts_with_word) {
        initial.make_ascii_uppercase();
    }
    tr!(lang, "{clause}.", "{clause}。")
}

/// In terminal columns, of which a Chinese character takes two.
pub fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Users' text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let reorders =
        |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders(c) { '\u{fffd}' } else { c }).collect()
}
