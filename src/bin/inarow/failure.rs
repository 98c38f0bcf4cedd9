//! How a command fails, and the exit status that follows.

use std::io::{self, Write};
use std::process::ExitCode;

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
    pub fn message(self) -> String {
        match self {
            Failure::Input(message) | Failure::Usage(message) => message,
            Failure::Io(error) => error.to_string(),
            Failure::Reported => String::new(),
        }
    }

    pub fn report(self, options: &Options) -> ExitCode {
        let status = ExitCode::from(if matches!(self, Failure::Usage(_)) { 2 } else { 1 });
        let message = match self {
            Failure::Reported => return ExitCode::FAILURE,
            // Whoever was reading, such as `head`, has all it wants.
            Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            other => other.message(),
        };
        if options.json {
            // If stdout is closed, the same cause goes to stderr below.
            writeln!(io::stdout(), "{}", json!({ "error": message })).ok();
        }
        complain(options.lang(), &message);
        status
    }
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
pub fn complain(lang: Lang, message: &str) {
    writeln!(io::stderr(), "{}", tr!(lang, "error: {message}", "错误：{message}")).ok();
}

pub fn warn(lang: Lang, message: &str) {
    writeln!(io::stderr(), "{}", tr!(lang, "warning: {message}", "警告：{message}")).ok();
}
