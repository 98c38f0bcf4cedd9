//! The command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use inarow::{Game, normalize};

use crate::args::{Options, PositionArg, lang_among};
use crate::commands::analyze::AnalyzeArgs;
use crate::commands::convert::ConvertArgs;
use crate::commands::explore::ExploreArgs;
use crate::commands::join::JoinArgs;
use crate::commands::play::PlayArgs;
use crate::commands::puzzle::PuzzleArgs;
use crate::commands::review::ReviewArgs;
use crate::commands::series::duel::MatchArgs;
use crate::commands::series::grade::GradeArgs;
use crate::commands::series::tournament::TournamentArgs;
use crate::commands::solve::SolveArgs;
use crate::commands::starter::Language;
use crate::commands::tree::TreeArgs;
use crate::failure::complain;
use crate::help::{self, Key, say};
use crate::mover::{Mover, MoverParser};
use crate::search_args::{LimitArgs, MemoryArg, NetworkArg};
use crate::server::{BackupArgs, ServeArgs};

#[derive(Parser)]
#[command(
    name = "inarow",
    version,
    max_term_width = 100,
    after_help = say(Key::ExamplesProgram)
)]
#[command(about = say(Key::AboutProgram))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = say(Key::ExamplesPlay), about = say(Key::AboutPlayCommand))]
    Play(PlayArgs),
    #[command(after_help = say(Key::ExamplesServe), about = say(Key::AboutServeCommand))]
    Serve(ServeArgs),
    #[command(after_help = say(Key::ExamplesBackup), about = say(Key::AboutBackupCommand))]
    Backup(BackupArgs),
    #[command(after_help = say(Key::ExamplesJoin), about = say(Key::AboutJoinCommand))]
    Join(JoinArgs),
    #[command(after_help = say(Key::ExamplesReview), about = say(Key::AboutReviewCommand))]
    Review(ReviewArgs),
    #[command(after_help = say(Key::ExamplesPuzzle), about = say(Key::AboutPuzzleCommand))]
    Puzzle(PuzzleArgs),
    #[command(after_help = say(Key::ExamplesConvert), about = say(Key::AboutConvertCommand))]
    Convert(ConvertArgs),
    #[command(after_help = say(Key::ExamplesExplore), about = say(Key::AboutExploreCommand))]
    Explore(ExploreArgs),
    #[command(after_help = say(Key::ExamplesTree), about = say(Key::AboutTreeCommand))]
    Tree(TreeArgs),
    #[command(after_help = say(Key::ExamplesStatus), about = say(Key::AboutStatusCommand))]
    Status(PositionArg),
    #[command(after_help = say(Key::ExamplesMove), about = say(Key::AboutMoveCommand))]
    Move {
        #[command(flatten)]
        position: PositionArg,
        #[arg(long, default_value = "best", value_parser = MoverParser, ignore_case = true)]
        #[arg(help = say(Key::HelpMoveLevel))]
        level: Mover,
        #[command(flatten)]
        limits: LimitArgs,
    },
    #[command(after_help = say(Key::ExamplesSolve), about = say(Key::AboutSolveCommand))]
    Solve(SolveArgs),
    #[command(after_help = say(Key::ExamplesVerify), about = say(Key::AboutVerifyCommand))]
    Verify {
        #[arg(help = say(Key::HelpVerifyFile))]
        file: PathBuf,
    },
    #[command(after_help = say(Key::ExamplesAnalyze), about = say(Key::AboutAnalyzeCommand))]
    Analyze(AnalyzeArgs),
    #[command(after_help = say(Key::ExamplesCount), about = say(Key::AboutCountCommand))]
    Count(MemoryArg),
    #[command(after_help = say(Key::ExamplesBench), about = say(Key::AboutBenchCommand))]
    Bench,
    #[command(after_help = say(Key::ExamplesMatch), about = say(Key::AboutMatchCommand))]
    Match(MatchArgs),
    #[command(after_help = say(Key::ExamplesTournament), about = say(Key::AboutTournamentCommand))]
    Tournament(TournamentArgs),
    #[command(after_help = say(Key::ExamplesGrade), about = say(Key::AboutGradeCommand))]
    Grade(GradeArgs),
    #[command(after_help = say(Key::ExamplesStarter), about = say(Key::AboutStarterCommand))]
    Starter {
        #[arg(ignore_case = true, help = say(Key::HelpStarterLanguage))]
        language: Language,
    },
    #[command(after_help = say(Key::ExamplesEngine), about = say(Key::AboutEngineCommand))]
    Engine(NetworkArg),
    #[command(after_help = say(Key::ExamplesCompletions))]
    #[command(about = say(Key::AboutCompletionsCommand))]
    Completions {
        #[arg(help = say(Key::HelpCompletionsShell))]
        shell: clap_complete::Shell,
    },
}

pub fn parse() -> Cli {
    let mut arguments: Vec<OsString> = std::env::args_os().map(shield_board).collect();
    let lang = *help::LANG.get_or_init(|| lang_among(&arguments));
    let mut command = Cli::command();
    // This adds the flags for help and version, and hands the common options down.
    command.build();
    if arguments
        .get(1)
        .and_then(|word| word.to_str())
        .is_some_and(|word| word.parse::<Game>().is_ok())
    {
        arguments.insert(1, "-g".into());
    }
    let names_command = |argument: &OsString| {
        ["-h", "--help", "-V", "--version"].iter().any(|word| argument == word)
            || command.find_subcommand(argument).is_some()
    };
    if !arguments.iter().skip(1).any(names_command) && !starts_with_word(&arguments) {
        let called = arguments.first().and_then(|path| Path::new(path).file_name()?.to_str());
        // These are the names by which Gomocup's managers and Yixin-Board find an engine.
        let is_brain = called.map(str::to_lowercase).is_some_and(|name| {
            name.starts_with("pbrain-") || name.trim_end_matches(".exe") == "engine"
        });
        arguments.insert(arguments.len().min(1), if is_brain { "engine" } else { "play" }.into());
    }
    let matches = help::worded(command).try_get_matches_from(arguments);
    let parsed = matches.and_then(|matches| Cli::from_arg_matches(&matches));
    let mut cli = parsed.unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit()
        }
        complain(lang, &help::complaint(&error));
        std::process::exit(2)
    });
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

/// A word that is no position is a mistyped command, for which clap has suggestions.
fn starts_with_word(arguments: &[OsString]) -> bool {
    let at = if arguments.get(1).is_some_and(|flag| flag == "--lang") { 3 } else { 1 };
    let word = arguments.get(at).and_then(|word| word.to_str()).unwrap_or("-");
    word.chars().all(char::is_alphabetic) && !word.chars().all(|c| "xobXOB".contains(c))
}
