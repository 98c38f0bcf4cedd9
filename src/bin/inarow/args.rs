//! The arguments that several commands share.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use inarow::app::lang::Lang;
use inarow::app::session::{Opening, Player};
use inarow::app::text::records;
use inarow::app::voice::{Rows, Style, Voice};
use inarow::engine::Level;
use inarow::record::Assumptions;
use inarow::{Game, Side, normalize};

use crate::help::{self, Key, say};

#[derive(Args, Clone)]
pub struct Options {
    #[arg(short, long, global = true, value_name = "NAME", value_parser = parse_game, help = say(Key::HelpGame))]
    pub game: Option<Game>,
    #[arg(long, global = true, value_name = "SIDE", value_parser = parse_side)]
    #[arg(help = say(Key::HelpFirst))]
    pub first: Option<Side>,
    #[arg(long, global = true, value_name = "SIDE", value_parser = parse_side)]
    #[arg(conflicts_with = "first", help = say(Key::HelpToMove))]
    pub to_move: Option<Side>,
    #[arg(long, global = true, value_name = "END", ignore_case = true, value_parser = rows_parser())]
    #[arg(help = say(Key::HelpRows))]
    pub rows: Option<Rows>,
    #[arg(long, global = true, value_name = "N", help = say(Key::HelpSeed))]
    pub seed: Option<u64>,
    #[arg(long, global = true, help = say(Key::HelpJson))]
    pub json: bool,
    #[arg(long, global = true, help = say(Key::HelpForce))]
    pub force: bool,
    #[arg(long, global = true, ignore_case = true, value_parser = lang_parser())]
    #[arg(help = say(Key::HelpLang))]
    lang: Option<Lang>,
}

impl Options {
    pub fn game(&self) -> Game {
        self.game.unwrap_or_default()
    }

    pub fn with_game(&self, game: Game) -> Options {
        Options { game: Some(game), ..self.clone() }
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    /// Programs get X and O, and row 1 at the top. People get five in a row as its players have it.
    pub fn style(&self) -> Style {
        if self.json {
            Style::plain(self.rows)
        } else {
            Style { rows: self.rows, ..Style::default() }
        }
    }

    pub fn voice(&self, game: Game) -> Voice {
        self.style().voice(self.lang(), game)
    }

    /// What the flags say of a file.
    pub fn assumptions(&self) -> Assumptions {
        let mut assumed = Assumptions::default();
        assumed.game = self.game;
        assumed.first = self.first;
        assumed.to_move = self.to_move;
        self.style().assume(assumed)
    }

    pub fn lang(&self) -> Lang {
        if self.json { Lang::En } else { self.lang.unwrap_or_else(locale_lang) }
    }
}

#[derive(Args)]
pub struct ScreenArgs {
    #[arg(long, help = say(Key::HelpPlain))]
    plain: bool,
    #[arg(long, help = say(Key::HelpAscii))]
    pub ascii: bool,
}

impl ScreenArgs {
    pub fn is_full(&self) -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        !self.plain && !is_dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
    }
}

#[derive(Args)]
pub struct OpeningArg {
    #[arg(long, value_name = "RULE", value_parser = parse_opening, help = say(Key::HelpOpening))]
    pub opening: Option<Opening>,
}

fn parse_opening(text: &str) -> Result<Opening, String> {
    text.parse().map_err(|values: String| tr!(help::lang(), GiveOneOf, values))
}

#[derive(Args)]
pub struct PositionArg {
    #[arg(value_name = "POSITION", help = say(Key::HelpPositionWords))]
    words: Vec<OsString>,
    #[arg(long, value_name = "FILE", conflicts_with = "words", help = say(Key::HelpPositionFile))]
    pub file: Option<PathBuf>,
}

impl PositionArg {
    pub fn is_stdin(&self) -> bool {
        self.words == ["-"]
    }

    /// `None` if it is not Unicode.
    pub fn text(&self) -> Option<String> {
        let words: Option<Vec<_>> = self.words.iter().map(|word| word.to_str()).collect();
        Some(words?.join(" "))
    }
}

#[derive(Args)]
pub struct RecordArg {
    #[arg(help = say(Key::HelpRecordFile))]
    pub file: PathBuf,
    #[arg(long, help = say(Key::HelpRecordSkipI))]
    skip_i: bool,
}

impl RecordArg {
    pub fn assumptions(&self, options: &Options) -> Assumptions {
        let mut assumed = options.assumptions();
        assumed.skips_i = self.skip_i;
        assumed
    }
}

fn parse_game(name: &str) -> Result<Game, String> {
    name.parse().map_err(|error| records::bad_game(help::lang(), &error))
}

fn parse_side(text: &str) -> Result<Side, String> {
    match normalize(text).as_str() {
        "x" | "black" => Ok(Side::X),
        "o" | "white" => Ok(Side::O),
        _ => Err(say(Key::GiveSide)),
    }
}

fn lang_parser() -> impl TypedValueParser<Value = Lang> {
    let names = [PossibleValue::new("en"), PossibleValue::new("zh").aliases(["zh-cn", "zh_cn"])];
    PossibleValuesParser::new(names)
        .map(|name| if name.eq_ignore_ascii_case("en") { Lang::En } else { Lang::Zh })
}

fn rows_parser() -> impl TypedValueParser<Value = Rows> {
    PossibleValuesParser::new(["top", "bottom"])
        .map(|name| if name.eq_ignore_ascii_case("top") { Rows::Top } else { Rows::Bottom })
}

pub fn level_names() -> impl Iterator<Item = &'static str> {
    Level::ALL.iter().map(|level| level.name())
}

/// The command in a player's name, if that is a bot's.
pub fn bot_command(name: &str) -> Option<&str> {
    after_kind("bot", name)
}

/// The file in a player's name, if that is a certificate's.
pub fn proof_path(name: &str) -> Option<&Path> {
    after_kind("proof", name).map(Path::new)
}

fn after_kind<'a>(kind: &str, name: &'a str) -> Option<&'a str> {
    let (first, rest) = name.split_once([':', '：'])?;
    Some(rest.trim()).filter(|rest| first.eq_ignore_ascii_case(kind) && !rest.is_empty())
}

pub fn parse_player(text: &str) -> Result<Player, String> {
    let bot = bot_command(text).map(|command| Player::Bot(command.to_owned()));
    bot.or_else(|| Player::named(text)).ok_or_else(|| {
        tr!(help::lang(), GivePlayer, levels = Vec::from_iter(level_names()).join(", "))
    })
}

/// The language, for what is said before the arguments have been parsed.
pub fn lang_among(arguments: &[OsString]) -> Lang {
    let words = arguments.iter().filter_map(|argument| argument.to_str());
    let mut words = words.flat_map(|word| word.splitn(2, '='));
    let named = words.find(|&word| word == "--lang").and_then(|_| words.next());
    named.and_then(lang_named).unwrap_or_else(locale_lang)
}

fn lang_named(name: &str) -> Option<Lang> {
    match name.get(..2)?.to_ascii_lowercase().as_str() {
        "en" => Some(Lang::En),
        "zh" => Some(Lang::Zh),
        _ => None,
    }
}

/// The variables come first, since macOS and Windows would not look at them. As in gettext,
/// `LANGUAGE` lists wishes that go before the locale, unless that is plain `C`.
fn locale_lang() -> Lang {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    let wishes = variable("LANGUAGE").filter(|_| !["C", "POSIX"].contains(&locale.as_str()));
    wishes
        .unwrap_or_default()
        .split(':')
        .chain([locale.as_str()])
        .find_map(lang_named)
        .unwrap_or(Lang::En)
}
