//! A progress line on stderr, for work that turns out to take a while.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use inarow::app::voice::Voice;
use inarow::solver::{Limits, Settled};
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

/// The progress of one search, which may be run in several stretches.
pub struct Gauge {
    meter: Arc<Meter>,
    voice: Voice,
}

impl Gauge {
    pub fn new(voice: Voice) -> Gauge {
        Gauge { meter: Arc::new(Meter::new()), voice }
    }

    /// `limits`, made to show progress on top of the positions that are `used` already.
    pub fn observe(&self, limits: &Limits, used: u64) -> Limits {
        let meter = self.meter.clone();
        let voice = self.voice;
        limits.clone().with_progress(move |progress| {
            meter.show(|| {
                describe(meter.bar.elapsed(), used + progress.nodes, progress.settled, voice)
            });
        })
    }
}

/// Runs a search that shows its progress, and that Ctrl-C stops with what it has.
pub fn watched<T>(limits: &Limits, voice: Voice, search: impl FnOnce(&Limits) -> T) -> T {
    let (_shield, pressed) = Shield::raise();
    search(&Gauge::new(voice).observe(limits, 0).with_cancel(pressed))
}

fn describe(elapsed: Duration, nodes: u64, settled: Option<Settled>, voice: Voice) -> String {
    let lang = voice.lang;
    let seconds = elapsed.as_secs();
    let nodes = HumanCount(nodes);
    let spent = tr!(lang, ProgressSpent, seconds, nodes);
    let Some(settled @ Settled { done, moves, .. }) = settled else { return spent };
    match voice.cells(settled.line()).join(" ") {
        line if line.is_empty() => tr!(lang, ProgressFirstMoves, spent, done, moves),
        line => tr!(lang, ProgressLaterMoves, spent, line, done, moves),
    }
}
