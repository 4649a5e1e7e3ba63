//! The time that a process group has had: what has passed, less what the machine kept from it.
//!
//! A group is always charged for the processor time that it used and for the time that it chose to
//! sleep, so nothing that it does itself can stop this timer.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rustix::process::Pid;

use crate::cores;
use crate::group::Group;
use crate::procfs::{self, Scheduling};

/// A look that comes this much later than planned means that joute itself was held up.
const LATE: Duration = Duration::from_millis(100);

pub(crate) struct Timer {
    look_every: Duration,
    started: Instant,
    latest: Look,
    /// Since the start: how long the group may have been kept from running.
    held_up: Duration,
    /// Since the start: the least time in which its cores could have done what it did.
    worked: Duration,
    /// Since the start: what joute itself took from those cores, as to read a flood of stderr.
    supervision: Duration,
}

struct Look {
    at: Instant,
    cpu: Duration,
    threads: HashMap<Pid, Scheduling>,
    is_runnable: bool,
    /// Of joute's thread, which stamps a reply late if it too has to wait for a core.
    own: Option<Scheduling>,
}

impl Timer {
    /// For a group that has just started.
    pub(crate) fn new(look_every: Duration) -> Timer {
        let started = Instant::now();
        let latest = Look {
            at: started,
            cpu: Duration::ZERO,
            threads: HashMap::new(),
            is_runnable: true,
            own: None,
        };
        Timer {
            look_every,
            started,
            latest,
            held_up: Duration::ZERO,
            worked: Duration::ZERO,
            supervision: Duration::ZERO,
        }
    }

    /// What the group did since the latest look counts too, so look first where that matters.
    pub(crate) fn restart(&mut self) {
        self.started = Instant::now();
        self.latest.is_runnable = false;
        self.held_up = Duration::ZERO;
        self.worked = Duration::ZERO;
        self.supervision = Duration::ZERO;
    }

    pub(crate) fn passed(&self, now: Instant) -> Duration {
        now.duration_since(self.started)
    }

    /// The time since the latest look is charged in full, until there is another.
    pub(crate) fn charged(&self, now: Instant) -> Duration {
        let passed = self.passed(now);
        passed
            .saturating_sub(self.held_up)
            .max(self.worked.min(passed))
    }

    /// The time that it was not charged because other programs had its cores.
    pub(crate) fn lost_to_others(&self, now: Instant) -> Duration {
        (self.passed(now) - self.charged(now)).saturating_sub(self.supervision)
    }

    pub(crate) fn look(&mut self, group: &mut Group) {
        let activity = group.activity();
        let scheduling = |&thread: &Pid| Some((thread, Scheduling::of(thread)?));
        let own = Scheduling::of_this_thread();
        let look = Look {
            at: Instant::now(),
            cpu: activity.cpu,
            threads: activity.threads.iter().filter_map(scheduling).collect(),
            is_runnable: activity.runnable > 0,
            own: Some(own),
        };
        let before = std::mem::replace(&mut self.latest, look);
        let interval = self.latest.at.duration_since(before.at.max(self.started));
        let own = own.since(before.own.unwrap_or(own));
        let threads = self.latest.threads.iter().map(|(thread, now)| {
            now.since(before.threads.get(thread).copied().unwrap_or_default())
        });

        let waited = if group.may_hide_cpu() && !is_crowded(activity.runnable) {
            // It may only have been waiting for processes of its own.
            Duration::ZERO
        } else if before.is_runnable && self.latest.is_runnable {
            interval
        } else {
            own.waited + threads.clone().map(|thread| thread.waited).sum()
        };
        let delay = interval.saturating_sub(self.look_every + own.ran);
        let unwatched = if delay > LATE {
            interval - own.ran
        } else {
            Duration::ZERO
        };
        self.supervision += own.ran;
        self.held_up += waited.max(unwatched).min(interval);

        let shared_out = (self.latest.cpu - before.cpu) / cores::of_this_thread() as u32;
        self.worked += threads
            .map(|thread| thread.ran)
            .fold(shared_out, Duration::max);
    }
}

/// Whether other programs alone want every core that joute has.
fn is_crowded(own_runnable: usize) -> bool {
    procfs::runnable_threads().is_some_and(|all| all > own_runnable + cores::of_joute())
}
