//! The command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use inarow::engine::Level;
use inarow::{Game, normalize};

use crate::args::{LimitArgs, MemoryArg, Options, PositionArg, lang_among, level_parser};
use crate::commands::analyze::AnalyzeArgs;
use crate::commands::convert::ConvertArgs;
use crate::commands::join::JoinArgs;
use crate::commands::play::PlayArgs;
use crate::commands::review::ReviewArgs;
use crate::commands::series::duel::MatchArgs;
use crate::commands::series::tournament::TournamentArgs;
use crate::commands::solve::SolveArgs;
use crate::commands::tree::TreeArgs;
use crate::help;
use crate::server::ServeArgs;

/// Tic-tac-toe, gomoku and every k-in-a-row game between them
#[derive(Parser)]
#[command(
    name = "inarow",
    version,
    max_term_width = 100,
    after_help = "\
Without a command, inarow plays.

Examples:
  inarow                         play tic-tac-toe
  inarow -g gomoku -x best -o human
  inarow serve --open            play in the browser
  inarow analyze b2 b1           rate every move after b2 and b1
  inarow solve -g 4x4            who wins on 4x4?"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play against the computer or a friend
    #[command(after_help = "Examples:
  inarow play -g 4x4-square
  inarow play -x best -o human     let the computer begin
  inarow play -o human b2 a1       two people go on from a position
  inarow play -o 'bot:python3 mine.py'
  inarow play --resume             go on with the last unfinished game")]
    Play(PlayArgs),
    /// Serve the browser game, and network games
    #[command(after_help = "Examples:
  inarow serve --open              play in your browser
  inarow serve --host 0.0.0.0      let others on your network play too")]
    Serve(ServeArgs),
    /// Take a seat in a network game
    #[command(after_help = "Examples:
  inarow join http://192.168.1.7:8080/g/k3v9q2m7x4tb --name Ann
  inarow join http://192.168.1.7:8080 -g gomoku      start a new game there")]
    Join(JoinArgs),
    /// Grade every move of saved games, and say why
    #[command(after_help = "Examples:
  inarow review game.sgf --sgf annotated.sgf
  echo a1 b2 c3 c1 a3 a2 b3 | inarow review -")]
    Review(ReviewArgs),
    /// Rewrite saved games in another format
    #[command(after_help = "Examples:
  inarow convert game.psq --to sgf > game.sgf
  inarow convert moves.txt -g gomoku --flip --to json")]
    Convert(ConvertArgs),
    /// Draw a search tree, and count what pruning saves
    #[command(after_help = "Example:
  inarow tree X../.O./..X --svg tree.svg")]
    Tree(TreeArgs),
    /// Say whose turn it is, or who has won
    #[command(after_help = "Examples:
  inarow status XOO/XOX/XXO
  inarow status --json - < positions.txt")]
    Status(PositionArg),
    /// Choose a move
    #[command(after_help = "Examples:
  inarow move X../.O./..X
  inarow move -g gomoku --time 5 h8 i9")]
    Move {
        #[command(flatten)]
        position: PositionArg,
        /// How well to play
        #[arg(long, default_value = "best", value_parser = level_parser(), ignore_case = true)]
        level: Level,
        #[command(flatten)]
        limits: LimitArgs,
    },
    /// Prove who wins, and give a move that keeps the result
    #[command(after_help = "Examples:
  inarow solve -g 4x4
  inarow solve -g 6x5-4 --time 10 c3 d3
  inarow solve -g gomoku --only threats h8 a1 i8 a3 h9 o15
  inarow solve -g 8x8-5 --proof 8x8.proof --checkpoint 8x8.work")]
    Solve(SolveArgs),
    /// Check a certificate, trusting only the rules
    #[command(after_help = "Example:
  inarow solve -g 7x7-5 --proof 7x7.proof && inarow verify 7x7.proof")]
    Verify {
        /// What `solve --proof` wrote; - reads stdin
        file: PathBuf,
    },
    /// Give the value and the distance of every legal move
    #[command(after_help = "Examples:
  inarow analyze b2 b1
  inarow analyze -g gomoku --lines 3 h8 h9 i9
  inarow analyze -g 4x4-3-misere --json")]
    Analyze(AnalyzeArgs),
    /// Count all the positions and games
    #[command(after_help = "Examples:
  inarow count
  inarow count -g 4x4 --memory 256")]
    Count(MemoryArg),
    /// Time the win detectors on the same million boards
    #[command(after_help = "Examples:
  inarow bench                   3x3, 4x4, 4x4-square and gomoku
  inarow bench -g 4x3-3 --json")]
    Bench,
    /// Play a series between two levels, bots or Gomocup engines
    #[command(after_help = "Examples:
  inarow match hard medium -g gomoku
  inarow match 'bot:python3 mine.py' best --save games.sgf
  inarow match best ./pbrain-other -g gomoku --games 200 --openings openings.txt

Bots and engines are not sandboxed: they can do all that you can.")]
    Match(MatchArgs),
    /// Play a round robin, and count each player's mistakes
    #[command(after_help = "Example:
  inarow tournament 'bot:python3 ann.py' 'bot:node bo.js' medium --save games.sgf --csv table.csv

Bots and engines are not sandboxed: they can do all that you can.")]
    Tournament(TournamentArgs),
    /// Speak the Gomocup protocol on stdin and stdout
    #[command(after_help = "A copy of this program whose name starts with pbrain- does the same.")]
    Engine,
    /// Print a shell's completion script
    #[command(after_help = "Example:
  inarow completions bash > ~/.local/share/bash-completion/completions/inarow")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

pub fn parse() -> Cli {
    let mut arguments: Vec<OsString> = std::env::args_os().map(shield_board).collect();
    if arguments
        .get(1)
        .and_then(|word| word.to_str())
        .is_some_and(|word| word.parse::<Game>().is_ok())
    {
        arguments.insert(1, "-g".into());
    }
    if !arguments.iter().skip(1).any(names_command) && !starts_with_word(&arguments) {
        let called = arguments.first().and_then(|path| Path::new(path).file_name()?.to_str());
        let is_brain = called.is_some_and(|name| name.to_lowercase().starts_with("pbrain-"));
        arguments.insert(arguments.len().min(1), if is_brain { "engine" } else { "play" }.into());
    }
    let command = help::in_language(Cli::command(), lang_among(&arguments));
    let mut cli = Cli::from_arg_matches(&command.get_matches_from(arguments))
        .unwrap_or_else(|error| error.exit());
    cli.options.json |= matches!(&cli.command, Command::Convert(args) if args.wants_json());
    cli
}

/// A space in front keeps a board such as `-X-/---/---` from being read as flags.
fn shield_board(argument: OsString) -> OsString {
    let is_board = |text: &&str| {
        text.starts_with('-')
            && !["-", "--", "-x", "-o"].contains(text)
            && normalize(text).chars().all(|character| "-xob._/, ".contains(character))
    };
    let shielded = argument.to_str().filter(is_board).map(|board| format!(" {board}").into());
    shielded.unwrap_or(argument)
}

fn names_command(argument: &OsString) -> bool {
    ["help", "-h", "--help", "-V", "--version"].iter().any(|word| argument == word)
        || Cli::command().find_subcommand(argument).is_some()
}

/// A word that is no position is a mistyped command, for which clap has suggestions.
fn starts_with_word(arguments: &[OsString]) -> bool {
    let word = arguments.get(1).and_then(|word| word.to_str()).unwrap_or("-");
    word.chars().all(char::is_alphabetic) && !word.chars().all(|c| "xobXOB".contains(c))
}
