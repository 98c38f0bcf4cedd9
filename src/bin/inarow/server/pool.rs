//! Where the page's requests are answered: on a few threads of their own, never on those that
//! carry network moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use inarow::solver::Limits;
use tokio::sync::Semaphore;

use super::error::HttpResult;

const SEARCH_TIME: Duration = Duration::from_secs(1);
const MEGABYTES_EACH: usize = 16;
/// A body up to this size holds any game, and is read in a moment.
const SMALL_BODY: usize = 8 << 10;

pub enum Work {
    Search,
    /// Of a body with so many bytes.
    Reading(usize),
}

/// Each kind of work has its own queue, so that a click never waits for a search or a large file.
pub struct Pool {
    searches: Lane,
    small_bodies: Lane,
    large_bodies: Lane,
}

struct Lane {
    workers: Arc<Semaphore>,
    worker_count: usize,
    /// For the jobs that run or wait.
    places: Semaphore,
    place_count: usize,
}

impl Lane {
    fn new(worker_count: usize, place_count: usize) -> Lane {
        let workers = Arc::new(Semaphore::new(worker_count));
        Lane { workers, worker_count, places: Semaphore::new(place_count), place_count }
    }
}

/// Stops the search when its request is dropped, as happens when the client hangs up.
struct Canceller(Arc<AtomicBool>);

impl Drop for Canceller {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Pool {
    /// At least two search at once, so that a move need never wait for one long review.
    pub fn new() -> Pool {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Pool {
            searches: Lane::new((cores - 1).clamp(2, 8), 48),
            small_bodies: Lane::new(2, 1024),
            large_bodies: Lane::new(1, 48),
        }
    }

    /// Runs `job` with a second to search in, or with less while others are waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        work: Work,
        job: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> HttpResult<T> {
        let lane = match work {
            Work::Search => &self.searches,
            Work::Reading(..=SMALL_BODY) => &self.small_bodies,
            Work::Reading(_) => &self.large_bodies,
        };
        let busy = || refused!(TOO_MANY_REQUESTS, ServerBusy);
        let _place = lane.places.try_acquire().map_err(|_| busy())?;
        let worker = lane.workers.clone().acquire_owned().await.map_err(|_| busy())?;
        let crowd =
            (lane.place_count - lane.places.available_permits()).div_ceil(lane.worker_count);
        let canceller = Canceller(Arc::default());
        let limits = Limits::new().with_time(SEARCH_TIME / crowd.max(1) as u32).with_threads(1);
        let limits = limits.with_memory(MEGABYTES_EACH).with_cancel(canceller.0.clone());
        let work = move || {
            let _worker = worker;
            // Network moves come first. Only Linux gives each thread a priority of its own.
            #[cfg(target_os = "linux")]
            if let Err(error) = rustix::process::setpriority_process(None, 19) {
                tracing::debug!(%error, "cannot lower a thread's priority");
            }
            job(&limits)
        };
        Ok(tokio::task::spawn_blocking(work).await?)
    }
}
