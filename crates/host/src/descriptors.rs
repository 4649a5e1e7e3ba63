//! Room for the pipes of many matches at once.

use std::io;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Three pipe ends for each of two bots, and what starting one of them opens for a moment.
const PER_TABLE: u64 = 20;
const FOR_THE_REST: u64 = 24;

/// Raises the limit on open files if that many tables need it, so that none runs out in mid-match.
pub fn reserve_descriptors(tables: usize) -> io::Result<()> {
    let needed = FOR_THE_REST + PER_TABLE * tables as u64;
    match getrlimit(Resource::Nofile) {
        Rlimit { maximum: Some(maximum), .. } if maximum < needed => {
            Err(io::Error::other(format!(
                "playing {tables} at a time takes {needed} open files, and the limit is {maximum}; \
             lower --jobs or raise `ulimit -n`"
            )))
        }
        Rlimit { current: Some(current), maximum } if current < needed => {
            Ok(setrlimit(Resource::Nofile, Rlimit { current: Some(needed), maximum })?)
        }
        _ => Ok(()),
    }
}

/// Makes room for up to `wanted` more descriptors than that many tables need, and says how many.
pub fn spare_descriptors(tables: usize, wanted: usize) -> io::Result<usize> {
    let needed = FOR_THE_REST + PER_TABLE * tables as u64;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let total = (needed + wanted as u64).min(maximum.unwrap_or(u64::MAX));
    if current.is_some_and(|current| current < total) {
        setrlimit(Resource::Nofile, Rlimit { current: Some(total), maximum })?;
    }
    Ok(total.saturating_sub(needed) as usize)
}
