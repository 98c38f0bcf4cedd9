//! A pair of game clocks with an increment.

use std::time::Duration;

use web_time::Instant;

use super::seat::Seat;

/// Giving an increment back never leaves less than this, so a takeback cannot lose on time.
const LEAST_AFTER_TAKEBACK: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Clock {
    pub initial: Duration,
    pub increment: Duration,
    /// Each seat's time as of the last call to `run`.
    left: [Duration; 2],
    running: Option<(Seat, Instant)>,
    /// While it is held, nobody's time runs.
    pub(super) is_held: bool,
    /// This seat's time does not run until its player has done something.
    pub awaited: Option<Seat>,
}

impl Clock {
    pub fn new(initial: Duration, increment: Duration) -> Clock {
        Clock {
            initial,
            increment,
            left: [initial; 2],
            running: None,
            is_held: false,
            awaited: None,
        }
    }

    /// A stopped clock, from figures in milliseconds that may not be trusted.
    pub fn from_ms(initial: u64, increment: u64, left: [u64; 2]) -> Clock {
        let time = |ms: u64| Duration::from_millis(ms.min(1 << 40));
        Clock { left: left.map(time), ..Clock::new(time(initial), time(increment)) }
    }

    pub fn left(&self, seat: Seat, now: Instant) -> Duration {
        match self.running {
            Some((thinker, since)) if thinker == seat => {
                self.left[seat].saturating_sub(now.saturating_duration_since(since))
            }
            _ => self.left[seat],
        }
    }

    pub fn running(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    /// When the seat that is thinking runs out of time.
    pub fn deadline(&self) -> Option<Instant> {
        self.running.map(|(seat, since)| since + self.left[seat])
    }

    /// Charges the time gone, and runs on for `thinker`. Returns a seat that has run out.
    pub(super) fn run(&mut self, thinker: Option<Seat>, now: Instant) -> Option<Seat> {
        self.left = Seat::BOTH.map(|seat| self.left(seat, now));
        let loser = self.running().filter(|&seat| self.left[seat].is_zero());
        let may_run = !self.is_held && thinker != self.awaited && loser.is_none();
        self.running = thinker.filter(|_| may_run).map(|seat| (seat, now));
        loser
    }

    pub(super) fn add_increment(&mut self, mover: Seat) {
        self.left[mover] += self.increment;
    }

    pub(super) fn take_increment_back(&mut self, mover: Seat) {
        let least = self.left[mover].min(LEAST_AFTER_TAKEBACK);
        self.left[mover] = self.left[mover].saturating_sub(self.increment).max(least);
    }

    pub(super) fn reset(&mut self) {
        self.left = [self.initial; 2];
        self.running = None;
    }
}
