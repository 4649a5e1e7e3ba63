//! A core for each table.
//!
//! The referee and its two bots take turns, so one core is all that they can use. Left to itself,
//! the scheduler spreads them out, and each line then has to wake a sleeping core, which takes
//! several times as long as the line does.

#[cfg(target_os = "linux")]
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

/// Keeps this thread, and the bots that it starts, to one core, if there are as many tables as cores.
#[cfg(target_os = "linux")]
pub fn claim_core(table: usize, tables: usize) {
    let Ok(allowed) = sched_getaffinity(None) else { return };
    let mut cores = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
    if let Some(core) = cores.nth(table).filter(|_| allowed.count() as usize == tables) {
        let mut only = CpuSet::new();
        only.set(core);
        // If the system refuses, matches are only slower.
        let _ = sched_setaffinity(None, &only);
    }
}

#[cfg(target_os = "linux")]
pub(crate) fn has_one_core() -> bool {
    sched_getaffinity(None).is_ok_and(|allowed| allowed.count() == 1)
}

#[cfg(not(target_os = "linux"))]
pub fn claim_core(_: usize, _: usize) {}

#[cfg(not(target_os = "linux"))]
pub(crate) fn has_one_core() -> bool {
    false
}
