//! Ctrl-C. The bots never get it themselves, so it cannot be scored as a crash.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{io, thread};

use joute_sandbox::Supervisor;
use signal_hook::consts::SIGINT;
use signal_hook::iterator::Signals;

use crate::failure::INTERRUPTED;
use crate::output;

#[derive(Default)]
pub(crate) struct Interrupt {
    is_gentle: AtomicBool,
    stop: AtomicBool,
}

impl Interrupt {
    /// From now on, Ctrl-C ends the supervisor's bots and then joute.
    pub(crate) fn watch(supervisor: &Arc<Supervisor>) -> io::Result<Arc<Interrupt>> {
        let interrupt = Arc::new(Interrupt::default());
        let (state, supervisor) = (Arc::clone(&interrupt), Arc::downgrade(supervisor));
        let mut signals = Signals::new([SIGINT])?;
        thread::Builder::new().spawn(move || {
            for _ in signals.forever() {
                if state.is_gentle.load(Relaxed) && !state.stop.swap(true, Relaxed) {
                    output::note("finishing the running matches; Ctrl-C again stops at once");
                } else {
                    supervisor.upgrade().unwrap_or_default().abort(INTERRUPTED.into());
                }
            }
        })?;
        Ok(interrupt)
    }

    /// While `work` runs, the first Ctrl-C only sets the flag that it is given.
    pub(crate) fn gently<T>(&self, work: impl FnOnce(&AtomicBool) -> T) -> T {
        self.is_gentle.store(true, Relaxed);
        let done = work(&self.stop);
        self.is_gentle.store(false, Relaxed);
        done
    }
}
