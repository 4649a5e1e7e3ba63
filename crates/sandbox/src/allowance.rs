//! One seat's time limits, and what it has spent of them.

use std::time::Duration;

use joute_game::{Message, message};

use crate::Limits;

pub(crate) struct Allowance {
    limits: Limits,
    /// For the next reply, if the referee has named one that counts.
    named_timeout: Option<Duration>,
    /// On every reply but the first; `None` until that one has come.
    spent: Option<Duration>,
}

impl Allowance {
    pub(crate) fn new(limits: Limits) -> Allowance {
        Allowance {
            limits,
            named_timeout: None,
            spent: None,
        }
    }

    pub(crate) fn follow(&mut self, timeout: Option<Duration>) {
        self.named_timeout = timeout.filter(|_| self.limits.follows_referee);
    }

    /// A reply that joute finds waiting is in time, since it may be joute that was held up.
    pub(crate) fn spend(&mut self, took: Duration) -> Duration {
        let took = took.min(self.for_next_reply());
        self.spent = Some(self.spent.map_or(Duration::ZERO, |spent| spent + took));
        took
    }

    pub(crate) fn for_next_reply(&self) -> Duration {
        match (self.spent, self.limits.time_budget) {
            (None, _) => self.timeout().saturating_add(self.limits.startup),
            (Some(spent), Some(budget)) => self.timeout().min(budget.saturating_sub(spent)),
            (Some(_), None) => self.timeout(),
        }
    }

    pub(crate) fn is_first_reply(&self) -> bool {
        self.spent.is_none()
    }

    /// Which limit has run out.
    pub(crate) fn complaint(&self) -> Message {
        let timeout = self.timeout();
        let startup = self.limits.startup;
        match self.limits.time_budget {
            _ if self.is_first_reply() && !startup.is_zero() => {
                message!("sandbox-no-first-reply", timeout, startup)
            }
            Some(budget) if self.for_next_reply() < timeout => {
                message!("sandbox-budget-spent", budget)
            }
            _ => message!("sandbox-no-reply", timeout),
        }
    }

    fn timeout(&self) -> Duration {
        self.named_timeout
            .or(self.limits.timeout)
            .unwrap_or(Duration::MAX)
    }
}
