//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;

use ratatui::DefaultTerminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

use super::work::Message;

/// The library's own clean-up would print, and so panic, once the window has been closed.
pub struct Guard(pub ManuallyDrop<DefaultTerminal>);

fn restore() {
    // Each fails only if the window is gone, and then there is nothing to restore.
    execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show).ok();
    execute!(io::stdout(), DisableBracketedPaste).ok();
    terminal::disable_raw_mode().ok();
}

impl Guard {
    pub fn enter() -> io::Result<Guard> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // After a panic on any thread, the rest must not go on drawing.
            std::process::exit(101);
        }));
        let guard =
            Guard(ManuallyDrop::new(DefaultTerminal::new(CrosstermBackend::new(io::stdout()))?));
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            terminal::Clear(terminal::ClearType::All),
            EnableMouseCapture
        )?;
        // An old Windows console lacks it, and then pastes as typing.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(guard)
    }

    pub fn ring(&mut self) -> io::Result<()> {
        io::stdout().write_all(b"\x07")?;
        io::stdout().flush()
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

#[cfg(unix)]
pub fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Message::Quit).ok()));
    Ok(())
}

/// Elsewhere Ctrl-C arrives as a key, and a closed window needs no restoring.
#[cfg(not(unix))]
pub fn forward_signals(_: Sender<Message>) -> io::Result<()> {
    Ok(())
}

/// No input can make the game panic, so this test runs itself in a terminal and does.
#[cfg(unix)]
#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    use portable_pty::{CommandBuilder, PtySize};

    if std::env::var_os("INSIDE_TEST_TERMINAL").is_some() {
        let _guard = Guard::enter().unwrap();
        let _ = std::thread::spawn(|| panic!("on purpose")).join();
    }
    let pty = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_on_any_thread", "--nocapture"]);
    command.env("INSIDE_TEST_TERMINAL", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut parser = vt100::Parser::default();
    io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut parser).unwrap();

    let screen = parser.screen();
    assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (101, modes));
    assert!(screen.contents().contains("on purpose") && !screen.alternate_screen());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}
