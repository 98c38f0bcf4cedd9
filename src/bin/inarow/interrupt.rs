//! Ctrl-C, SIGTERM or SIGHUP during a search stops the search, so that what it has found is
//! still printed.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

#[cfg(unix)]
const SIGNALS: [i32; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: [i32; 2] = [consts::SIGINT, consts::SIGTERM];

struct Flags {
    /// While this is set, Ctrl-C ends the program as usual.
    idle: Arc<AtomicBool>,
    pressed: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { idle: Arc::new(true.into()), pressed: Arc::default() };
    for signal in SIGNALS {
        // If the system refuses the handlers, the signal just ends the program. So does a second.
        flag::register_conditional_default(signal, flags.idle.clone())
            .and_then(|_| flag::register_conditional_default(signal, flags.pressed.clone()))
            .and_then(|_| flag::register(signal, flags.pressed.clone()))
            .ok();
    }
    flags
});

/// Until it is dropped, Ctrl-C only sets a flag.
pub struct Shield;

impl Shield {
    pub fn raise() -> (Shield, Arc<AtomicBool>) {
        FLAGS.idle.store(false, SeqCst);
        (Shield, FLAGS.pressed.clone())
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        FLAGS.idle.store(true, SeqCst);
    }
}

pub fn was_pressed() -> bool {
    FLAGS.pressed.load(SeqCst)
}
