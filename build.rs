//! Turns the catalogues in `locales/` into `Key`, and stops the build if a language lacks a message.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};

const LANGUAGES: [&str; 2] = ["en", "zh"];

/// The variables of each message.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    if env::var_os("CARGO_FEATURE_SERVICE").is_none() {
        return;
    }
    let [english, chinese] = LANGUAGES.map(catalogue);
    let [all, translated] = [&english, &chinese].map(|text| messages(text));
    let differs = |key: &&String| all.get(*key) != translated.get(*key);
    let unpaired = BTreeSet::from_iter(all.keys().chain(translated.keys()).filter(differs));
    assert!(unpaired.is_empty(), "missing in one language, or with other variables: {unpaired:?}");

    let keys = Vec::from_iter(all.keys().map(String::as_str));
    let labels = messages(&read(Path::new("locales/en/labels.ftl")));
    let labels: String = labels.keys().map(|key| format!("Key::{key},")).collect();
    let shape = |(key, variables): (&String, &BTreeSet<String>)| {
        let fields: String = variables.iter().map(|name| format!("pub {name}: (),")).collect();
        format!("pub struct {key} {{ {fields} }}\n")
    };
    let shapes: String = all.iter().map(shape).collect();
    let variants = keys.join(",");
    let code = format!(
        "#[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Key {{ {variants} }}
        static NAMES: &[&str] = &{keys:?};
        pub static LABELS: &[Key] = &[{labels}];
        static CATALOGUES: [&str; 2] = [{english:?}, {chinese:?}];
        pub mod variables {{ {shapes} }}"
    );
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(folder.join("keys.rs"), code).expect("Cargo's folder can be written");
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A browser's worker is spared what only the program says.
fn catalogue(language: &str) -> String {
    let common = Path::new("locales").join(language);
    let program = env::var_os("CARGO_FEATURE_APP").map(|_| common.join("program"));
    let entries = [common].into_iter().chain(program).flat_map(fs::read_dir).flatten().flatten();
    let is_catalogue = |path: &PathBuf| path.extension().is_some_and(|kind| kind == "ftl");
    let paths = BTreeSet::from_iter(entries.map(|entry| entry.path()).filter(is_catalogue));
    paths.iter().map(|path| read(path).replace("\r\n", "\n") + "\n").collect()
}

fn messages(text: &str) -> Messages {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| errors);
    let mut messages = Messages::new();
    for entry in resource.expect("a catalogue is written in Fluent").body {
        let Entry::Message(message) = entry else { continue };
        let elements = message.value.iter().flat_map(|pattern| &pattern.elements);
        let variables = elements.filter_map(|element| match element {
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => Some(id.name.to_owned()),
            _ => None,
        });
        let key = message.id.name;
        assert!(
            messages.insert(key.to_owned(), variables.collect()).is_none(),
            "{key} is repeated"
        );
    }
    messages
}
