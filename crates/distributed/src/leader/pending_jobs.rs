//! The matches that the leader is waiting for, and how often each has failed.

use std::collections::{BTreeSet, HashMap};

use joute_tournament::Pairing;

use crate::position;

/// A worker that dies takes innocent matches with it. After this many failures a match is a
/// suspect, which a worker plays with no other in hand, so that the next failures are its own.
const FAILURES_TO_SUSPECT: u8 = 2;
pub(super) const FAILURES_TO_GIVE_UP: u8 = FAILURES_TO_SUSPECT + 3;

#[derive(Default)]
pub(super) struct PendingJobs {
    /// By position.
    jobs: HashMap<i64, PendingJob>,
    unposted: BTreeSet<i64>,
}

#[derive(Clone)]
pub(super) struct PendingJob {
    pub pairing: Pairing,
    pub failures: u8,
}

impl PendingJob {
    pub(super) fn position(&self) -> i64 {
        position::of(&self.pairing)
    }

    pub(super) fn is_suspect(&self) -> bool {
        self.failures >= FAILURES_TO_SUSPECT
    }
}

impl PendingJobs {
    pub(super) fn len(&self) -> usize {
        self.jobs.len()
    }

    pub(super) fn positions(&self) -> Vec<i64> {
        self.jobs.keys().copied().collect()
    }

    pub(super) fn open(&mut self, job: PendingJob) {
        self.unposted.insert(job.position());
        self.jobs.insert(job.position(), job);
    }

    /// A match comes out once, however many results there are for it.
    pub(super) fn take(&mut self, position: i64) -> Option<PendingJob> {
        self.jobs.remove(&position)
    }

    pub(super) fn take_unposted(&mut self) -> Vec<PendingJob> {
        let positions = std::mem::take(&mut self.unposted).into_iter();
        positions
            .filter_map(|position| self.jobs.get(&position).cloned())
            .collect()
    }

    pub(super) fn mark_all_unposted(&mut self) {
        self.unposted.extend(self.jobs.keys());
    }
}
