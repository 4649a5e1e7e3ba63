//! The matches that the leader is waiting for, and how often each has failed.

use std::collections::{BTreeSet, HashMap};

use joute_arena::Ticket;

/// A worker that dies takes innocent matches with it. After this many failures a match is a
/// suspect, which a worker plays with no other in hand, so that the next failures are its own.
const FAILURES_TO_SUSPECT: u8 = 2;
pub(super) const FAILURES_TO_GIVE_UP: u8 = FAILURES_TO_SUSPECT + 3;

#[derive(Default)]
pub(super) struct Docket {
    /// By position.
    cases: HashMap<i64, Case>,
    unposted: BTreeSet<i64>,
}

#[derive(Clone, Copy)]
pub(super) struct Case {
    pub ticket: Ticket,
    pub failures: u8,
}

impl Case {
    pub(super) fn position(&self) -> i64 {
        self.ticket.position.cast_signed()
    }

    pub(super) fn is_suspect(&self) -> bool {
        self.failures >= FAILURES_TO_SUSPECT
    }
}

impl Docket {
    pub(super) fn len(&self) -> usize {
        self.cases.len()
    }

    pub(super) fn positions(&self) -> Vec<i64> {
        self.cases.keys().copied().collect()
    }

    pub(super) fn open(&mut self, case: Case) {
        self.cases.insert(case.position(), case);
        self.unposted.insert(case.position());
    }

    /// A match comes out once, however many results there are for it.
    pub(super) fn take(&mut self, position: i64) -> Option<Case> {
        self.cases.remove(&position)
    }

    pub(super) fn take_unposted(&mut self) -> Vec<Case> {
        let positions = std::mem::take(&mut self.unposted).into_iter();
        positions.filter_map(|position| self.cases.get(&position).copied()).collect()
    }

    pub(super) fn mark_all_unposted(&mut self) {
        self.unposted.extend(self.cases.keys());
    }
}
