//! A pair of game clocks with an increment.

use std::time::Duration;

use web_time::Instant;

use crate::Side;

#[derive(Clone, Debug)]
pub struct Clock {
    pub initial: Duration,
    pub increment: Duration,
    /// Each side's time as of the last call to `run`.
    pub(super) left: [Duration; 2],
    running: Option<(Side, Instant)>,
    is_released: bool,
}

impl Clock {
    pub fn new(initial: Duration, increment: Duration) -> Clock {
        Clock { initial, increment, left: [initial; 2], running: None, is_released: false }
    }

    pub fn left(&self, side: Side, now: Instant) -> Duration {
        let since =
            self.running.filter(|&(running, _)| running == side).map_or(now, |(_, since)| since);
        self.left[side as usize].saturating_sub(now.saturating_duration_since(since))
    }

    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    /// When the side that is thinking runs out of time.
    pub fn deadline(&self) -> Option<Instant> {
        self.running.map(|(side, since)| since + self.left[side as usize])
    }

    pub(super) fn release(&mut self) {
        self.is_released = true;
    }

    /// Charges the time gone, and runs on for `thinker`. Returns a side that has run out.
    pub(super) fn run(&mut self, thinker: Option<Side>, now: Instant) -> Option<Side> {
        self.left = Side::BOTH.map(|side| self.left(side, now));
        let loser = self.running().filter(|&side| self.left[side as usize].is_zero());
        self.running =
            thinker.filter(|_| self.is_released && loser.is_none()).map(|side| (side, now));
        loser
    }

    pub(super) fn reward(&mut self, mover: Side) {
        self.left[mover as usize] += self.increment;
    }

    pub(super) fn reset(&mut self) {
        (self.left, self.running) = ([self.initial; 2], None);
    }
}
