//! Where searches run: on a few threads of their own, never on those that answer requests.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use inarow::solver::Limits;
use tokio::sync::Semaphore;

use super::error::Reply;

/// How many searches may run or wait.
const MOST_JOBS: usize = 48;
const MEGABYTES_EACH: usize = 16;

pub struct Pool {
    workers: Arc<Semaphore>,
    worker_count: usize,
    places: Semaphore,
}

/// Stops the search when its request is dropped, as happens when the client hangs up.
struct Canceller(Arc<AtomicBool>);

impl Drop for Canceller {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Pool {
    /// At least two workers, so that a move need never wait for one long review.
    pub fn new() -> Pool {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let worker_count = (cores - 1).clamp(2, 8);
        Pool {
            workers: Arc::new(Semaphore::new(worker_count)),
            worker_count,
            places: Semaphore::new(MOST_JOBS),
        }
    }

    /// Runs `search` with at most `time`, and with less while others are waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        time: Duration,
        search: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Reply<T> {
        let busy = || {
            refused!(
                TOO_MANY_REQUESTS,
                "the engine is busy; try again in a moment",
                "引擎正忙，请稍后再试"
            )
        };
        let _place = self.places.try_acquire().map_err(|_| busy())?;
        let worker = self.workers.clone().acquire_owned().await.map_err(|_| busy())?;
        let crowd = (MOST_JOBS - self.places.available_permits()).div_ceil(self.worker_count);
        let canceller = Canceller(Arc::default());
        let limits = Limits::new().with_time(time / crowd.max(1) as u32).with_threads(1);
        let limits = limits.with_memory(MEGABYTES_EACH).with_cancel(canceller.0.clone());
        let work = move || {
            let _worker = worker;
            // Network moves come first. Only Linux gives each thread a priority of its own.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 19);
            search(&limits)
        };
        Ok(tokio::task::spawn_blocking(work).await?)
    }
}
