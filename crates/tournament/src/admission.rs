//! Admits a tournament's entries.

use std::sync::{Mutex, PoisonError};

use joute_entry::{Entry, Runner};
use rayon::prelude::*;

use crate::{Contest, MatchRunner, PlayError, Store};

/// Fills in each entrant's checks, from the store or else by examining it, on rayon's current
/// pool. Built-ins, and entries that the organiser has left out, are not examined.
pub fn admit(
    runner: MatchRunner,
    contest: &mut Contest,
    entries: &[Entry],
    store: &mut Store,
    done: impl Fn() + Sync,
) -> Result<(), PlayError> {
    store.set_contest(contest)?;
    let (seed, store) = (contest.seed, Mutex::new(store));
    let store = || store.lock().unwrap_or_else(PoisonError::into_inner);
    contest.entrants.par_iter_mut().zip(entries).with_max_len(1).try_for_each(|(entrant, entry)| {
        let stored = store().admission(entrant)?;
        if let Some(checks) = stored {
            entrant.checks = checks;
        } else if !matches!(entry.runner, Runner::BuiltIn(_)) && entrant.plays() {
            let _cores = runner.supervisor.claim_cores();
            entrant.checks = runner.examine(entry, seed)?;
            store().add_admission(entrant)?;
        }
        done();
        Ok(())
    })
}
