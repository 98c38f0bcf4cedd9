//! How a command fails, and the exit status that follows.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::OnceLock;

use inarow::app::lang::Lang;
use serde_json::json;

use crate::args::Options;

#[derive(Debug)]
pub enum Failure {
    /// A bad position or file: status 1.
    Input(String),
    /// A wrong call: status 2.
    Usage(String),
    /// Status 1, with the causes already shown.
    Reported,
    Io(io::Error),
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}

impl Failure {
    /// The cause, for a front end that shows it and goes on.
    pub fn message(self, lang: Lang) -> String {
        match self {
            Failure::Input(message) | Failure::Usage(message) => message,
            Failure::Io(error) => cause(lang, &error),
            Failure::Reported => String::new(),
        }
    }

    pub fn report(self, options: &Options) -> ExitCode {
        let code = ExitCode::from(if matches!(self, Failure::Usage(_)) { 2 } else { 1 });
        let message = match self {
            Failure::Reported => return ExitCode::FAILURE,
            // Whoever was reading, such as `head`, has all it wants.
            Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return status();
            }
            other => other.message(options.lang()),
        };
        if options.json {
            // If stdout is closed, the same cause goes to stderr below.
            writeln!(io::stdout(), "{}", json!({ "error": message })).ok();
        }
        complain(options.lang(), &message);
        code
    }
}

static DEFERRED: OnceLock<()> = OnceLock::new();

/// Says what has gone wrong, the first time. The work goes on, and the program fails in the end.
pub fn defer(lang: Lang, message: &str) {
    DEFERRED.get_or_init(|| complain(lang, message));
}

/// Of a command that has run to its end.
pub fn status() -> ExitCode {
    if DEFERRED.get().is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// What the system reports, in the reader's language where that is something common.
pub fn cause(lang: Lang, error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        // It is worded already.
        Other => error.to_string(),
        NotFound => tr!(lang, NoSuchFile),
        PermissionDenied => tr!(lang, NoPermission),
        IsADirectory => tr!(lang, IsAFolder),
        NotADirectory => tr!(lang, IsNoFolder),
        StorageFull | QuotaExceeded | FileTooLarge => tr!(lang, NoSpace),
        ReadOnlyFilesystem => tr!(lang, ReadOnlyDisk),
        AlreadyExists => tr!(lang, AlreadyExists),
        AddrInUse => tr!(lang, AddressInUse),
        AddrNotAvailable => tr!(lang, NoSuchInterface),
        ConnectionRefused => tr!(lang, ConnectionRefused),
        TimedOut => tr!(lang, NoAnswer),
        _ => tr!(lang, SystemSays, error),
    }
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
pub fn complain(lang: Lang, message: &str) {
    writeln!(io::stderr(), "{}", tr!(lang, ErrorLine, message)).ok();
}

pub fn warn(lang: Lang, message: &str) {
    writeln!(io::stderr(), "{}", tr!(lang, WarningLine, message)).ok();
}
