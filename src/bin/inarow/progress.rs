//! A progress line on stderr, for work that turns out to take a while.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use inarow::app::lang::Lang;
use inarow::solver::{Limits, Progress};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::interrupt::Shield;

/// Shows in place on a terminal, and as occasional lines in a log. Clears when dropped.
pub struct Meter {
    bar: ProgressBar,
    /// The second at which a log gets its next line.
    next_line: AtomicU64,
}

impl Meter {
    pub fn new() -> Meter {
        let style =
            ProgressStyle::with_template("{spinner} {wide_msg}").expect("the template is valid");
        Meter { bar: ProgressBar::no_length().with_style(style), next_line: 1.into() }
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        let seconds = self.bar.elapsed().as_secs();
        if io::stderr().is_terminal() {
            if self.bar.elapsed() > Duration::from_millis(300) {
                self.bar.set_message(message());
                self.bar.tick();
            }
        } else if seconds >= self.next_line.load(Relaxed) {
            self.next_line.store(seconds + seconds.min(60), Relaxed);
            self.note(&message());
        }
    }

    /// Prints a line that stays, if stderr is still open.
    pub fn note(&self, line: &str) {
        self.bar.suspend(|| writeln!(io::stderr(), "{line}")).ok();
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// `limits`, made to show progress for as long as they live.
pub fn observe(limits: &Limits, lang: Lang) -> Limits {
    let meter = Meter::new();
    limits.clone().with_progress(move |progress| meter.show(|| describe(progress, lang)))
}

/// Runs a search that shows its progress, and that Ctrl-C stops with what it has.
pub fn watched<T>(limits: &Limits, lang: Lang, search: impl FnOnce(&Limits) -> T) -> T {
    let (_shield, pressed) = Shield::raise();
    search(&observe(limits, lang).with_cancel(pressed))
}

fn describe(progress: Progress, lang: Lang) -> String {
    let seconds = progress.elapsed.as_secs();
    let nodes = HumanCount(progress.nodes);
    let percent = progress.share * 100.0;
    tr!(
        lang,
        "{seconds} s, {nodes} positions, about {percent:.0}% of this stage",
        "已用 {seconds} 秒，{nodes} 个局面，本阶段约完成 {percent:.0}%"
    )
}
