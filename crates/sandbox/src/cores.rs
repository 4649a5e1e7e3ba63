//! Cores of its own for each match, build or admission that runs at once.
//!
//! Whatever a bot starts then stays away from the bots of other matches. It is quicker too: left to
//! itself, the scheduler spreads a match out, and each line has to wake a sleeping core.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};

/// The cores that joute was started with.
static ALL: LazyLock<Vec<usize>> = LazyLock::new(affinity::get);

/// The machine's cores, in as many shares as there are jobs.
#[derive(Default)]
pub(crate) struct Shares {
    count: usize,
    free: Mutex<Vec<usize>>,
    returned: Condvar,
    /// How many threads wait for a share, without those that are content to be last.
    waiting: AtomicUsize,
}

/// Keeps the thread that claimed it, and all that the thread starts, to one share of the cores.
#[must_use]
pub struct CoreClaim<'a> {
    shares: &'a Shares,
    share: Option<usize>,
}

impl Shares {
    pub(crate) fn new(jobs: usize) -> Shares {
        LazyLock::force(&ALL);
        Shares {
            count: jobs,
            free: Mutex::new((0..jobs).rev().collect()),
            returned: Condvar::new(),
            waiting: AtomicUsize::new(0),
        }
    }

    pub(crate) fn claim(&self) -> CoreClaim<'_> {
        self.waiting.fetch_add(1, SeqCst);
        let claim = self.claim_when(|| true);
        // Under the lock, or one that is to be last could miss it.
        let _free = self.lock();
        self.waiting.fetch_sub(1, SeqCst);
        self.returned.notify_all();
        claim
    }

    /// After all the threads that wait in [`Shares::claim`].
    pub(crate) fn claim_last(&self) -> CoreClaim<'_> {
        self.claim_when(|| self.waiting.load(SeqCst) == 0)
    }

    fn claim_when(&self, is_its_turn: impl Fn() -> bool) -> CoreClaim<'_> {
        let must_wait = |free: &mut Vec<_>| self.count > 0 && (free.is_empty() || !is_its_turn());
        let free = self.returned.wait_while(self.lock(), must_wait);
        let share = free.unwrap_or_else(PoisonError::into_inner).pop();
        if let Some(share) = share {
            affinity::set(cores_in(&ALL, share, self.count));
        }
        CoreClaim {
            shares: self,
            share,
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<usize>> {
        self.free.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl CoreClaim<'_> {
    /// Whether a thread with one short task, such as an upload's tests, is waiting for a share.
    pub fn is_wanted(&self) -> bool {
        self.shares.waiting.load(SeqCst) > 0
    }
}

impl Drop for CoreClaim<'_> {
    fn drop(&mut self) {
        if let Some(share) = self.share {
            affinity::set(&ALL);
            self.shares.lock().push(share);
            self.shares.returned.notify_all();
        }
    }
}

/// Shares are equal, so that no match has more cores than another.
fn cores_in(all: &[usize], share: usize, shares: usize) -> &[usize] {
    let size = (all.len() / shares).max(1);
    all.chunks_exact(size)
        .cycle()
        .nth(share)
        .unwrap_or_default()
}

pub(crate) fn of_joute() -> usize {
    ALL.len()
}

pub(crate) fn of_this_thread() -> usize {
    affinity::count()
}

#[cfg(target_os = "linux")]
mod affinity {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    pub(super) fn get() -> Vec<usize> {
        let allowed = sched_getaffinity(None).unwrap_or_default();
        (0..CpuSet::MAX_CPU)
            .filter(|&core| allowed.is_set(core))
            .collect()
    }

    pub(super) fn count() -> usize {
        sched_getaffinity(None).map_or(1, |allowed| allowed.count() as usize)
    }

    pub(super) fn set(cores: &[usize]) {
        let mut allowed = CpuSet::new();
        cores.iter().for_each(|&core| allowed.set(core));
        // If the system refuses, a bot is still not charged for waiting for a core.
        let _ = sched_setaffinity(None, &allowed);
    }
}

#[cfg(not(target_os = "linux"))]
mod affinity {
    pub(super) fn get() -> Vec<usize> {
        (0..count()).collect()
    }

    pub(super) fn count() -> usize {
        std::thread::available_parallelism().map_or(1, usize::from)
    }

    pub(super) fn set(_: &[usize]) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_are_equal_and_overlap_only_when_there_are_too_many() {
        let all = [0, 1, 4, 5, 6];
        let shares = |count| Vec::from_iter((0..count).map(|share| cores_in(&all, share, count)));
        assert_eq!(shares(1), [all]);
        assert_eq!(shares(2), [[0, 1], [4, 5]]);
        assert_eq!(shares(3), [[0], [1], [4]]);
        assert_eq!(shares(7), [[0], [1], [4], [5], [6], [0], [1]]);
    }
}
