//! The arguments that several commands share.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use inarow::app::lang::Lang;
use inarow::app::session::{Opening, Player};
use inarow::app::voice::{Rows, Style, Voice};
use inarow::engine::Level;
use inarow::record::Assumptions;
use inarow::solver::Limits;
use inarow::{Game, Side, normalize};

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Options {
    /// WxH, then any of -K, -square, -exact, -renju, -misere; or gomoku, or renju [default: 3x3]
    #[arg(short, long, global = true, value_name = "NAME")]
    pub game: Option<Game>,
    /// Who made the first move: x or o [default: x]
    #[arg(long, global = true, value_name = "SIDE", value_parser = parse_side)]
    pub first: Option<Side>,
    /// Take the board as a free set-up, with any numbers of stones and this side to move
    #[arg(long, global = true, value_name = "SIDE", value_parser = parse_side)]
    #[arg(conflicts_with = "first")]
    pub to_move: Option<Side>,
    /// Which end is row 1, in every cell typed or printed [default: top]
    #[arg(long, global = true, value_name = "END", ignore_case = true, value_parser = rows_parser())]
    pub rows: Option<Rows>,
    /// Make every random choice repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Print one JSON object a line, in English
    #[arg(long, global = true)]
    pub json: bool,
    /// The language [default: the locale's]
    #[arg(long, global = true, ignore_case = true, value_parser = lang_parser())]
    lang: Option<Lang>,
}

impl Options {
    pub fn game(&self) -> Game {
        self.game.unwrap_or_default()
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }

    /// How a command that prints lines speaks of `game`.
    pub fn voice(&self, game: Game) -> Voice {
        Style::plain(self.rows).voice(self.lang(), game)
    }

    /// What the flags say of a file.
    pub fn assumptions(&self) -> Assumptions {
        let mut assumed = Assumptions::default();
        assumed.game = self.game;
        assumed.first = self.first;
        assumed.to_move = self.to_move;
        assumed.from_bottom = self.rows == Some(Rows::Bottom);
        assumed
    }

    pub fn lang(&self) -> Lang {
        if self.json { Lang::En } else { self.lang.unwrap_or_else(locale_lang) }
    }
}

#[derive(Args)]
pub struct ScreenArgs {
    /// Play line by line
    #[arg(long)]
    plain: bool,
    /// Draw the full-screen board with ASCII characters only
    #[arg(long)]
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
    /// Start each game with Swap2: X places three stones, and O chooses a side
    #[arg(long, value_name = "RULE", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["swap2"]).map(|_| Opening::Swap2))]
    pub opening: Option<Opening>,
}

#[derive(Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub position: PositionArg,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args)]
pub struct PositionArg {
    /// Moves (b2 a1) or a board (XO./.X./...); - reads one a line from stdin [default: empty]
    #[arg(value_name = "POSITION")]
    words: Vec<OsString>,
    /// Take the end of each game in a record, or a pasted board; - reads stdin
    #[arg(long, value_name = "FILE", conflicts_with = "words")]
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
    /// SGF, PSQ, move lists or another record; - reads stdin
    pub file: PathBuf,
    /// The move list's columns go h, j, k
    #[arg(long)]
    skip_i: bool,
}

impl RecordArg {
    pub fn assumptions(&self, options: &Options) -> Assumptions {
        let mut assumed = options.assumptions();
        assumed.skips_i = self.skip_i;
        assumed
    }
}

#[derive(Args)]
pub struct LimitArgs {
    /// Time for each position [default: 1 to play or move, 10 to analyze, 0.1 in a match, about 6 for a whole review, no limit to solve]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Stop after about this many positions; with one thread the answer is the same on every machine
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// Threads to search with; one is deterministic [default: all cores; 1 in a match]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    #[command(flatten)]
    memory: MemoryArg,
}

impl LimitArgs {
    pub fn limits(&self, default_seconds: Option<f64>) -> Limits {
        let limits = self.memory.limits().with_threads(self.threads.map_or(0, usize::from));
        let limits = limits.with_nodes(self.nodes.unwrap_or(u64::MAX));
        // A clock would make the answer depend on the machine.
        let default = default_seconds.filter(|_| self.nodes.is_none()).map(Duration::from_secs_f64);
        match self.time.or(default) {
            Some(time) => limits.with_time(time),
            None => limits,
        }
    }
}

#[derive(Args)]
pub struct MemoryArg {
    /// The ceiling on the search tables, which grow only as needed
    #[arg(long, value_name = "MB", default_value_t = 1024)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    memory: u32,
}

impl MemoryArg {
    pub fn limits(&self) -> Limits {
        Limits::new().with_memory(self.memory as usize)
    }
}

fn parse_side(text: &str) -> Result<Side, &'static str> {
    match normalize(text).as_str() {
        "x" => Ok(Side::X),
        "o" => Ok(Side::O),
        _ => Err("the sides are x and o"),
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = normalize(text).trim_end_matches('s').parse().ok();
    let in_range = seconds.filter(|seconds| (0.0..=1e9).contains(seconds));
    in_range.map(Duration::from_secs_f64).ok_or("give seconds from 0 to 1e9, such as 0.5")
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

fn level_names() -> impl Iterator<Item = &'static str> {
    Level::ALL.iter().map(|level| level.name())
}

/// The command in a player's name, if that is a bot's.
pub fn bot_command(name: &str) -> Option<&str> {
    let (kind, command) = name.split_once([':', '：'])?;
    Some(command.trim()).filter(|command| kind.eq_ignore_ascii_case("bot") && !command.is_empty())
}

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(level_names()).try_map(|name| name.parse::<Level>())
}

pub fn parse_player(text: &str) -> Result<Player, String> {
    let bot = bot_command(text).map(|command| Player::Bot(command.to_owned()));
    bot.or_else(|| Player::named(text)).ok_or_else(|| {
        format!(
            "the players are human, {} and 'bot:COMMAND'",
            level_names().collect::<Vec<_>>().join(", ")
        )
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
