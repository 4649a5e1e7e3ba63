//! Room for the pipes of many matches at once.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Three pipe ends for each of two bots, and what starting one of them opens for a moment.
const PER_TABLE: u64 = 20;
const FOR_THE_REST: u64 = 24;

struct Budget {
    reserved: u64,
    lent: u64,
}

/// The limit is the whole process's.
fn budget() -> MutexGuard<'static, Budget> {
    static BUDGET: Mutex<Budget> = Mutex::new(Budget {
        reserved: FOR_THE_REST,
        lent: 0,
    });
    BUDGET.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Raises the limit on open files if that many tables need it, so that none runs out in mid-match.
pub fn reserve_descriptors(tables: usize) -> io::Result<()> {
    let needed = FOR_THE_REST + PER_TABLE * tables as u64;
    let mut budget = budget();
    budget.reserved = budget.reserved.max(needed);
    match raise_limit(needed + budget.lent) {
        limit if limit < needed => Err(io::Error::other(format!(
            "playing {tables} at a time takes {needed} open files, and the limit is {limit}; \
             lower --jobs or raise `ulimit -n`"
        ))),
        _ => Ok(()),
    }
}

/// Descriptors that no table needs, lent until this is dropped.
pub struct SpareDescriptors(u64);

impl SpareDescriptors {
    /// As many as there are, up to `wanted`.
    pub fn borrow(wanted: usize) -> SpareDescriptors {
        let mut budget = budget();
        let wanted = wanted as u64;
        let taken = budget.reserved + budget.lent;
        let granted = raise_limit(taken + wanted)
            .saturating_sub(taken)
            .min(wanted);
        budget.lent += granted;
        SpareDescriptors(granted)
    }

    pub fn count(&self) -> usize {
        self.0 as usize
    }
}

impl Drop for SpareDescriptors {
    fn drop(&mut self) {
        budget().lent -= self.0;
    }
}

/// Gives the limit as it then stands.
fn raise_limit(wanted: u64) -> u64 {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let current = current.unwrap_or(u64::MAX);
    let raised = wanted.min(maximum.unwrap_or(wanted));
    if current < raised
        && setrlimit(
            Resource::Nofile,
            Rlimit {
                current: Some(raised),
                maximum,
            },
        )
        .is_ok()
    {
        return raised;
    }
    current
}
