//! Work in the background, and the messages that wake the screen.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::thread;

use inarow::app::lang::Lang;
use inarow::app::session::Session;
use inarow::app::sitting::Finding;
use inarow::solver::Limits;
use ratatui::crossterm::event::Event;

use crate::remote::{Entrance, News, Remote};
use crate::rivals::RivalsTurn;

/// Sending one fails only once the screen has closed, when nothing matters any more.
pub enum Message {
    Input(Event),
    Found(Report),
    News(News),
    Quit,
}

pub fn connect(
    url: &str,
    entry: &Entrance,
    lang: Lang,
    sender: &Sender<Message>,
) -> Result<(Remote, Session), String> {
    let sender = sender.clone();
    Remote::open(url, entry, lang, move |news| drop(sender.send(Message::News(news))))
}

pub enum Product {
    Turn(RivalsTurn),
    Finding(Box<Finding>),
}

pub struct Report {
    product: Product,
    is_cancelled: Arc<AtomicBool>,
}

impl Report {
    /// `None` if the job has been dropped since.
    pub fn product(self) -> Option<Product> {
        (!self.is_cancelled.load(Relaxed)).then_some(self.product)
    }
}

/// Dropping it stops the search, and discards whatever that has yet to report.
pub struct Job(Arc<AtomicBool>);

impl Job {
    /// `search` is given limits that the job can cancel.
    pub fn start(
        sender: &Sender<Message>,
        limits: &Limits,
        search: impl FnOnce(Limits) -> Option<Product> + Send + 'static,
    ) -> Job {
        let flag = Arc::<AtomicBool>::default();
        let limits = limits.clone().with_cancel(flag.clone());
        let (sender, is_cancelled) = (sender.clone(), flag.clone());
        thread::spawn(move || {
            sender.send(Message::Found(Report { product: search(limits)?, is_cancelled })).ok()
        });
        Job(flag)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
