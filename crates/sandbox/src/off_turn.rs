//! Keeps a bot off the processor outside its turn.
//!
//! Stopping a bot takes longer than a quick reply does, so most bots are only checked now and then.

use std::thread;
use std::time::{Duration, Instant};

use joute_game::{Fault, FaultKind, message};
use rustix::process::Signal;

use crate::Pause;
use crate::child::Child;

const CHECK_EVERY: Duration = Duration::from_millis(20);
/// Going back to wait for the next request takes less than this.
const HARMLESS: Duration = Duration::from_micros(100);
/// Of the time that passes, a runtime's housekeeping takes less than one part in this many.
const HOUSEKEEPING: u32 = 100;
/// A bot that has used this much more in one match is said to work outside its turn.
const WORK: Duration = Duration::from_millis(1);
/// A timer can wake a stopped process. Somebody who resumes it by hand costs it far less than this.
const MOST_WHILE_STOPPED: Duration = Duration::from_millis(200);
const LONGEST_WAIT_FOR_REST: Duration = Duration::from_millis(250);
const NAP: Duration = Duration::from_micros(100);

pub(crate) struct OffTurn {
    pause: Pause,
    is_stopped: bool,
    next_check: Instant,
    /// While it is being checked: when its processor time was last read, and that time.
    reading: Option<(Instant, Duration)>,
    used: Duration,
    used_while_stopped: Duration,
}

impl OffTurn {
    pub(crate) fn new(pause: Pause) -> OffTurn {
        OffTurn {
            pause,
            is_stopped: false,
            next_check: Instant::now(),
            reading: None,
            used: Duration::ZERO,
            used_while_stopped: Duration::ZERO,
        }
    }

    pub(crate) fn has_worked(&self) -> bool {
        self.used >= WORK
    }

    /// Called while no bot is on the clock, since it may wait.
    pub(crate) fn begin(&mut self, child: &mut Child, opponent_computes: impl FnOnce() -> bool) {
        if self.pause == Pause::Never {
            return;
        }
        let now = Instant::now();
        if now >= self.next_check && !self.has_worked() {
            self.next_check = now + CHECK_EVERY;
            self.let_finish(child);
        }
        let would_harm = self.has_worked() && opponent_computes();
        if would_harm || self.pause == Pause::Always {
            child.signal(Signal::STOP);
            self.is_stopped = true;
        }
        if would_harm {
            // A signal takes effect only once each thread has had a core, and left its system call.
            self.reading = Some((now, wait_for_rest(child, |_| false)));
        }
    }

    /// Called now and then. It stops a bot that turns out to be working.
    pub(crate) fn check(&mut self, child: &mut Child) -> Result<(), Fault> {
        if self.pause != Pause::Never && self.add_up(child) && self.has_worked() {
            child.signal(Signal::STOP);
            self.is_stopped = true;
        }
        if self.used_while_stopped > MOST_WHILE_STOPPED {
            return Err(Fault::new(
                FaultKind::Crash,
                message!("sandbox-kept-resuming"),
            ));
        }
        Ok(())
    }

    /// Called before its clock starts.
    pub(crate) fn end(&mut self, child: &mut Child) {
        if self.reading.is_some() {
            self.add_up(child);
            self.reading = None;
        }
    }

    pub(crate) fn resume(&mut self, child: &Child) {
        if std::mem::take(&mut self.is_stopped) {
            child.signal(Signal::CONT);
        }
    }

    fn let_finish(&mut self, child: &mut Child) {
        let start = Instant::now();
        let mut first = None;
        let mut used = Duration::ZERO;
        let cpu = wait_for_rest(child, |cpu| {
            // On another core, some of its turn may be added to its time only now.
            used = (cpu - *first.get_or_insert(cpu))
                .min(start.elapsed())
                .saturating_sub(HARMLESS);
            used >= WORK
        });
        self.used += used;
        self.reading = Some((Instant::now(), cpu));
    }

    /// Says whether it has worked since the latest reading.
    fn add_up(&mut self, child: &mut Child) -> bool {
        let now = Instant::now();
        let cpu = child.group.cpu();
        let Some((then, earlier)) = self.reading.replace((now, cpu)) else {
            return false;
        };
        let used = (cpu - earlier).saturating_sub(HARMLESS + (now - then) / HOUSEKEEPING);
        if self.is_stopped && self.has_worked() {
            self.used_while_stopped += used.min(CHECK_EVERY);
        }
        self.used += used;
        !used.is_zero()
    }
}

/// Waits until none of its threads wants a core, or `is_enough` says so of its processor time,
/// which this then gives.
fn wait_for_rest(child: &mut Child, mut is_enough: impl FnMut(Duration) -> bool) -> Duration {
    let start = Instant::now();
    let mut has_yielded = false;
    loop {
        let activity = child.group.activity();
        if is_enough(activity.cpu)
            || activity.runnable == 0
            || start.elapsed() > LONGEST_WAIT_FOR_REST
        {
            return activity.cpu;
        }
        // Usually it was only pushed aside by joute, which its reply woke.
        if std::mem::replace(&mut has_yielded, true) {
            thread::sleep(NAP);
        } else {
            thread::yield_now();
        }
    }
}
