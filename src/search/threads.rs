//! Running one search on several threads.

use std::thread;

/// Ample for the longest game, of 676 moves and as many passes.
const STACK_BYTES: usize = 16 << 20;

/// Calls `work` with each number below `count`, all at once, and 0 on this thread. A thread that
/// the system refuses is left out.
pub(crate) fn on_threads<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let spawn = |number| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, move || work(number)).ok()
        };
        let helpers: Vec<_> = (1..count).filter_map(spawn).collect();
        let join = |helper: thread::ScopedJoinHandle<_>| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        [work(0)].into_iter().chain(helpers.into_iter().map(join)).collect()
    })
}
