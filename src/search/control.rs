//! The clock and the node count that hold one search to its limits.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::limits::{Limits, Progress, Settled, Stop};

/// A search met a limit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// The clock and the node count of one search, shared by its threads.
pub(crate) struct SearchControl<'a> {
    pub limits: &'a Limits,
    started: Instant,
    nodes: AtomicU64,
    /// In tenths of a second since the start.
    last_report: AtomicU64,
}

impl<'a> SearchControl<'a> {
    pub fn new(limits: &'a Limits) -> SearchControl<'a> {
        SearchControl { limits, started: Instant::now(), nodes: 0.into(), last_report: 0.into() }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn has_nodes_left(&self) -> bool {
        self.nodes() < self.limits.nodes
    }

    pub fn check(&self) -> Result<(), Stopped> {
        let stop = !self.has_nodes_left()
            || self.limits.time.is_some_and(|time| self.elapsed() >= time)
            || self.limits.is_cancelled();
        if stop { Err(Stopped) } else { Ok(()) }
    }

    /// The limit that is met, if any is.
    pub fn stop(&self) -> Option<Stop> {
        self.limits.stop(self.nodes(), self.elapsed())
    }

    pub fn meter(&self, budget: u64) -> Meter<'_> {
        Meter { control: self, nodes: 0, budget }
    }

    /// How much of the time is gone.
    pub fn share_used(&self) -> f64 {
        self.limits.time.map_or(0.0, |time| self.elapsed().div_duration_f64(time).min(1.0))
    }

    /// Tells the observer, if it is time to.
    pub fn report(&self, share: impl FnOnce() -> f64) {
        self.report_proof(|| (share(), None));
    }

    pub fn report_proof(&self, standing: impl FnOnce() -> (f64, Option<Settled>)) {
        let Some(observer) = &self.limits.observer else { return };
        let elapsed = self.elapsed();
        let tenths = (elapsed.as_millis() / 100) as u64;
        if self.last_report.fetch_max(tenths, Relaxed) < tenths {
            let (share, settled) = standing();
            observer(Progress { nodes: self.nodes(), elapsed, share, settled });
        }
    }
}

impl Drop for SearchControl<'_> {
    fn drop(&mut self) {
        for account in &self.limits.accounts {
            account.fetch_add(self.nodes(), Relaxed);
        }
    }
}

const CHECK_EVERY: u64 = 32;

/// Counts the positions of one thread, and holds it to a budget of its own.
pub(crate) struct Meter<'a> {
    control: &'a SearchControl<'a>,
    pub nodes: u64,
    budget: u64,
}

impl Meter<'_> {
    /// Counts a position, and now and then looks at the limits and reports its `standing`.
    #[inline]
    pub fn visit(
        &mut self,
        standing: impl FnOnce() -> (f64, Option<Settled>),
    ) -> Result<(), Stopped> {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(CHECK_EVERY) {
            return Ok(());
        }
        self.control.add_nodes(CHECK_EVERY);
        self.control.report_proof(standing);
        if self.nodes >= self.budget { Err(Stopped) } else { self.control.check() }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.control.add_nodes(self.nodes % CHECK_EVERY);
    }
}
