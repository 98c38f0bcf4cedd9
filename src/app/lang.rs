//! The two languages. Every message has a key in `locales/`, which `build.rs` checks.

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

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

    /// A variable that is not given stays as `{$name}`, for the page to fill.
    pub fn say(self, key: Key, variables: &[(&'static str, &dyn Display)]) -> String {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
            [LazyLock::new(|| Lang::En.bundle()), LazyLock::new(|| Lang::Zh.bundle())];
        let bundle = &BUNDLES[self as usize];
        let pattern = bundle.get_message(key.name()).and_then(|message| message.value());
        let values = variables.iter().map(|(name, value)| (*name, value.to_string()));
        let values = FluentArgs::from_iter(values);
        bundle.format_pattern(pattern.expect("it is checked"), Some(&values), &mut vec![]).into()
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let resource = FluentResource::try_new(CATALOGUES[self as usize].to_owned());
        let mut bundle = FluentBundle::new_concurrent(Vec::new());
        // The marks that set a variable's direction apart would show in a terminal.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
        bundle
    }
}

impl Key {
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    pub fn text(self, lang: Lang) -> String {
        lang.say(self, &[])
    }
}

impl serde::Serialize for Key {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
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
