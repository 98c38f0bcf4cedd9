//! Searches in the background, so that the screen stays live.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::thread;

use inarow::coach::{Comment, Review};
use inarow::engine::Estimate;
use inarow::solver::{Analysis, Limits};
use inarow::{Cell, Side};

use super::Message;

pub type Appraisal = (Analysis, Vec<Estimate>);

pub enum Finding {
    Move {
        side: Side,
        cell: Cell,
        ply: usize,
    },
    Hint(Comment),
    Appraisal(Appraisal),
    /// The share of a review that is done.
    Progress(f64),
    Review(Review),
}

pub struct Report {
    finding: Finding,
    is_cancelled: Arc<AtomicBool>,
}

impl Report {
    /// `None` if the job has been dropped since.
    pub fn finding(self) -> Option<Finding> {
        (!self.is_cancelled.load(Relaxed)).then_some(self.finding)
    }
}

/// Dropping it stops the search, and discards whatever that has yet to report.
pub struct Job(Arc<AtomicBool>);

impl Job {
    /// `search` is given limits that the job can cancel, and a way to report early.
    pub fn start(
        sender: &Sender<Message>,
        limits: &Limits,
        search: impl FnOnce(Limits, Reporter) -> Option<Finding> + Send + 'static,
    ) -> Job {
        let flag = Arc::<AtomicBool>::default();
        let (limits, reporter) =
            (limits.clone().with_cancel(flag.clone()), Reporter(sender.clone(), flag.clone()));
        thread::spawn(move || {
            search(limits, reporter.clone()).map(|finding| reporter.send(finding))
        });
        Job(flag)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

#[derive(Clone)]
pub struct Reporter(Sender<Message>, Arc<AtomicBool>);

impl Reporter {
    pub fn send(&self, finding: Finding) {
        let _ = self.0.send(Message::Found(Report { finding, is_cancelled: self.1.clone() }));
    }
}
