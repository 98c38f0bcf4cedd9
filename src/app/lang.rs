//! The two languages. Every message has a key in `locales/`, which `build.rs` checks.

use std::fmt::Display;

/// A message, in both languages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(&'static [&'static str; 2]);

include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// A message in a `Lang` or a `Voice`: `tr!(lang, AtLine, line = 3, cause)`. It does not compile
/// unless the catalogues have the key, with exactly these variables.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($speaker:expr, $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::app::lang::variables::$key { $($name: ()),* };
        $speaker.say(
            $crate::app::lang::Key::$key,
            &[$((stringify!($name), &$crate::tr!(@ $name $($value)?))),*],
        )
    }};
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    pub const BOTH: [Lang; 2] = [Lang::En, Lang::Zh];

    pub fn say(self, key: Key, variables: &[(&'static str, &dyn Display)]) -> String {
        let mut parts = key.0[self as usize].split("{$");
        let mut said = parts.next().unwrap_or_default().to_owned();
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            let given = variables.iter().find(|variable| variable.0 == name);
            said += &given.map(|(_, value)| value.to_string()).unwrap_or_default();
            said += rest;
        }
        said
    }
}

impl Key {
    /// A variable stays as `{$name}`, for the page to fill.
    pub fn text(self, lang: Lang) -> String {
        self.0[lang as usize].to_owned()
    }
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
    tr!(lang, Sentence, clause)
}

/// Users' text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let reorders =
        |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders(c) { '\u{fffd}' } else { c }).collect()
}
