//! Ctrl-C. The bots never get it themselves, so it cannot be scored as a crash.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{io, thread};

use joute_runner::Failure;
use joute_sandbox::{Cancellation, Supervisor};
use joute_terminal::note;
use signal_hook::consts::SIGINT;
use signal_hook::iterator::Signals;

#[derive(Default)]
pub(crate) struct Interrupt {
    is_gentle: AtomicBool,
    pub stop: Cancellation,
}

impl Interrupt {
    /// From now on, Ctrl-C ends the supervisor's bots and then joute.
    pub(crate) fn watch(supervisor: &Arc<Supervisor>) -> io::Result<Arc<Interrupt>> {
        let interrupt = Arc::new(Interrupt::default());
        let state = Arc::clone(&interrupt);
        let supervisor = Arc::downgrade(supervisor);
        let mut signals = Signals::new([SIGINT])?;
        thread::Builder::new().spawn(move || {
            for _ in signals.forever() {
                if state.is_gentle.load(Relaxed) && !state.stop.is_cancelled() {
                    state.stop.cancel();
                    note("finishing the running matches; Ctrl-C again stops at once");
                } else {
                    supervisor
                        .upgrade()
                        .unwrap_or_default()
                        .abort(Failure::Interrupted.exit_status().into());
                }
            }
        })?;
        Ok(interrupt)
    }

    /// While it is gentle, the first Ctrl-C only sets `stop`.
    pub(crate) fn set_gentle(&self, is_gentle: bool) {
        self.is_gentle.store(is_gentle, Relaxed);
    }
}
