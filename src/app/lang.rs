//! The two languages.

/// Formats a message in the given language. Both wordings are required, so a missing
/// translation does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($lang:expr, $english:literal, $chinese:literal $(,)?) => {
        match $lang {
            $crate::app::lang::Lang::En => format!($english),
            $crate::app::lang::Lang::Zh => format!($chinese),
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    pub const BOTH: [Lang; 2] = [Lang::En, Lang::Zh];
}

/// Something said in both languages, for when the reader's is not known yet.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Text([String; 2]);

impl Text {
    pub fn of(words: impl Fn(Lang) -> String) -> Text {
        Text(Lang::BOTH.map(words))
    }

    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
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

/// Users' text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let reorders =
        |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders(c) { '\u{fffd}' } else { c }).collect()
}
