//! A progress line on stderr, for work that turns out to take a while.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use inarow::solver::{Limits, Progress};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::text::Lang;

/// Clears the line when dropped.
pub struct Meter(ProgressBar);

impl Drop for Meter {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// `limits`, made to show progress: in place on a terminal, and as occasional lines in a log.
pub fn observe(limits: &Limits, lang: Lang) -> (Limits, Meter) {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
    let (shown, next_line) = (bar.clone(), AtomicU64::new(1));
    let limits = limits.clone().with_progress(move |progress| {
        let seconds = progress.elapsed.as_secs();
        if io::stderr().is_terminal() {
            if progress.elapsed > Duration::from_millis(300) {
                shown.set_message(describe(progress, lang));
                shown.tick();
            }
        } else if seconds >= next_line.load(Relaxed) {
            next_line.store(seconds + seconds.min(60), Relaxed);
            let _ = writeln!(io::stderr(), "{}", describe(progress, lang));
        }
    });
    (limits, Meter(bar))
}

fn describe(progress: Progress, lang: Lang) -> String {
    let (seconds, nodes) = (progress.elapsed.as_secs(), HumanCount(progress.nodes));
    let percent = progress.share * 100.0;
    tr!(
        lang,
        "{seconds} s, {nodes} positions, about {percent:.1}% of this stage",
        "已用 {seconds} 秒，{nodes} 个局面，本阶段约完成 {percent:.1}%"
    )
}
