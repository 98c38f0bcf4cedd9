//! On Windows, a double click on the program opens the game in the browser.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::args::Options;
use crate::server;

/// A console that was made for the program holds no other process, such as a shell.
#[cfg(windows)]
fn has_own_console() -> bool {
    let list = win32console::console::WinConsole::get_process_list().unwrap_or_default();
    // The list is padded with zeros.
    list.into_iter().filter(|&process| process != 0).count() == 1
}

#[cfg(not(windows))]
fn has_own_console() -> bool {
    false
}

pub fn started_us() -> bool {
    std::env::args_os().len() == 1 && io::stdin().is_terminal() && has_own_console()
}

pub fn play_in_browser(options: &Options) -> ExitCode {
    let Err(failure) = server::run_for_this_computer(options.lang()) else {
        return ExitCode::SUCCESS;
    };
    let status = failure.report(options);
    // The window closes with the program, and would take the message with it.
    eprintln!("{}", tr!(options.lang(), PressEnterToClose));
    io::stdin().read_line(&mut String::new()).ok();
    status
}
