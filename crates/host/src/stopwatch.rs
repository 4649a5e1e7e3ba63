//! One seat's time limits.

use std::time::{Duration, Instant};

use crate::Limits;

pub(crate) struct Stopwatch {
    limits: Limits,
    asked_at: Instant,
    /// On every reply but the first; `None` until that one has come.
    spent: Option<Duration>,
}

impl Stopwatch {
    pub(crate) fn new(limits: Limits) -> Stopwatch {
        Stopwatch { limits, asked_at: Instant::now(), spent: None }
    }

    pub(crate) fn start(&mut self) {
        self.asked_at = Instant::now();
    }

    /// A reply that joute finds waiting is in time, since it may be joute that was held up.
    pub(crate) fn stop(&mut self, now: Instant) -> Duration {
        let took = self.running(now).min(self.allowed());
        self.spent = Some(self.spent.map_or(Duration::ZERO, |spent| spent + took));
        took
    }

    pub(crate) fn running(&self, now: Instant) -> Duration {
        now.duration_since(self.asked_at)
    }

    pub(crate) fn left(&self, now: Instant) -> Duration {
        self.allowed().saturating_sub(self.running(now))
    }

    pub(crate) fn is_first_reply(&self) -> bool {
        self.spent.is_none()
    }

    /// Which limit has run out.
    pub(crate) fn complaint(&self) -> String {
        let (timeout, startup) = (self.timeout(), self.limits.startup);
        match self.limits.time_budget {
            _ if self.is_first_reply() && !startup.is_zero() => {
                format!("no reply came within {timeout:?}, plus {startup:?} to start")
            }
            Some(budget) if self.allowed() < timeout => {
                format!("its {budget:?} for the whole match ran out")
            }
            _ => format!("no reply came within {timeout:?}"),
        }
    }

    fn timeout(&self) -> Duration {
        self.limits.timeout.unwrap_or(Duration::MAX)
    }

    fn allowed(&self) -> Duration {
        match (self.spent, self.limits.time_budget) {
            (None, _) => self.timeout().saturating_add(self.limits.startup),
            (Some(spent), Some(budget)) => self.timeout().min(budget.saturating_sub(spent)),
            (Some(_), None) => self.timeout(),
        }
    }
}
