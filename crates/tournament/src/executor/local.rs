//! Plays matches on this machine's threads.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use joute_game::{Record, RefereeFailure};
use joute_runner::Result;
use joute_sandbox::ProcessPool;

use super::job_buffer::JobBuffer;
use super::prefetch::Prefetch;
use super::{Completion, Executor, Lineup};
use crate::{PackedMatch, Pairing};

/// Its threads end when it is dropped.
pub struct LocalExecutor {
    buffer: Arc<JobBuffer>,
    prefetch: Prefetch,
    jobs: usize,
}

impl LocalExecutor {
    /// `pack` runs on the thread that played the match, so that it keeps no other waiting.
    pub fn start<'scope, 'a: 'scope>(
        scope: &'scope Scope<'scope, '_>,
        lineup: &'a Lineup<'a>,
        jobs: usize,
        pack: fn(Record) -> PackedMatch,
    ) -> io::Result<LocalExecutor> {
        let executor = LocalExecutor {
            buffer: Arc::default(),
            prefetch: Prefetch::default(),
            jobs,
        };
        for _ in 0..jobs {
            let buffer = Arc::clone(&executor.buffer);
            thread::Builder::new().spawn_scoped(scope, move || serve(&buffer, lineup, pack))?;
        }
        Ok(executor)
    }

    /// Waits until it wants more, but not for longer than that.
    pub fn gather(&mut self, wait: Duration) -> Vec<(Pairing, Completion)> {
        let low_mark = self.jobs - 1 + self.prefetch.spare() / 2;
        // With no more to come, there is no need to wake the caller before the last.
        let low_mark = if self.buffer.unfinished() > low_mark {
            low_mark
        } else {
            0
        };
        let completed = self.buffer.gather(low_mark, wait);
        let played = completed
            .iter()
            .filter(|(_, it)| matches!(it, Completion::Played(_)));
        self.prefetch.record(Instant::now(), played.count());
        completed
    }

    /// Takes back what it would not start soon, as when matches have become slower.
    pub fn take_back_surplus(&mut self) -> VecDeque<Pairing> {
        self.buffer.take_back(self.jobs + 2 * self.prefetch.spare())
    }

    pub fn take_back_unstarted(&mut self) -> VecDeque<Pairing> {
        self.buffer.take_back(0)
    }
}

fn serve<'a>(buffer: &JobBuffer, lineup: &Lineup<'a>, pack: fn(Record) -> PackedMatch) {
    loop {
        let cores = lineup.runner.supervisor.claim_cores_last();
        // Its processes keep to those cores, so they go with the claim.
        let mut pool = ProcessPool::default();
        while !cores.is_wanted() {
            if !buffer.serve_one(|pairing| play(lineup, pairing, &mut pool, pack)) {
                return;
            }
        }
    }
}

fn play<'a>(
    lineup: &Lineup<'a>,
    pairing: &Pairing,
    pool: &mut ProcessPool<'a>,
    pack: fn(Record) -> PackedMatch,
) -> Completion {
    // A thread that died would leave its match unfinished for ever.
    match catch_unwind(AssertUnwindSafe(|| lineup.play(pairing, pool))) {
        Ok(Ok(record)) => Completion::Played(Box::new(pack(record))),
        Ok(Err(error)) => match RefereeFailure::behind(&error) {
            Some(failure) => Completion::RefereeFailed(failure.clone()),
            None => Completion::Failed(error.to_string()),
        },
        Err(_) => Completion::Failed("joute panicked".into()),
    }
}

impl Executor for LocalExecutor {
    fn room(&self) -> usize {
        (self.jobs + self.prefetch.spare()).saturating_sub(self.buffer.unfinished())
    }

    fn submit(&mut self, pairing: Pairing) {
        self.buffer.submit(pairing);
    }

    fn completed(&mut self, wait: Duration) -> Result<Vec<(Pairing, Completion)>> {
        Ok(self.gather(wait))
    }

    fn is_idle(&self) -> bool {
        self.buffer.is_empty()
    }

    fn stop(&mut self) {
        self.take_back_unstarted();
    }
}

impl Drop for LocalExecutor {
    fn drop(&mut self) {
        self.buffer.close();
    }
}
