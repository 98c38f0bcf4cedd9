//! Ctrl-C, SIGTERM or SIGHUP during a search stops the search, so that what it has found is
//! still printed.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

struct Flags {
    /// While this is set, Ctrl-C ends the program as usual.
    idle: Arc<AtomicBool>,
    pressed: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { idle: Arc::new(true.into()), pressed: Arc::default() };
    listen(&flags);
    flags
});

/// If the system refuses the handlers, the signal just ends the program. So does a second.
#[cfg(unix)]
fn listen(Flags { idle, pressed }: &Flags) {
    use signal_hook::{consts, flag};
    for signal in [consts::SIGINT, consts::SIGTERM, consts::SIGHUP] {
        flag::register_conditional_default(signal, idle.clone())
            .and_then(|_| flag::register_conditional_default(signal, pressed.clone()))
            .and_then(|_| flag::register(signal, pressed.clone()))
            .ok();
    }
}

/// The same through the console's own handler, since Windows only imitates signals.
#[cfg(windows)]
fn listen(_: &Flags) {
    let handle = || {
        if FLAGS.idle.load(SeqCst) || FLAGS.pressed.swap(true, SeqCst) {
            std::process::exit(130);
        }
    };
    ctrlc::set_handler(handle).ok();
}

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
