//! The matches that a worker holds, between the thread that claims them and those that play them.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use joute_game::BySide;

#[derive(Clone, Copy)]
pub(super) struct Job {
    pub position: i64,
    pub seats: BySide<usize>,
    pub seed: u64,
}

pub(super) struct Finished {
    pub position: i64,
    /// The record, or why there is none.
    pub played: Result<Vec<u8>, String>,
}

#[derive(Default)]
pub(super) struct JobBuffer {
    state: Mutex<State>,
    dealt: Condvar,
    running_low: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Job>,
    running: usize,
    finished: Vec<Finished>,
    low_mark: usize,
    is_closed: bool,
}

impl State {
    fn unfinished(&self) -> usize {
        self.waiting.len() + self.running
    }

    fn is_low(&self) -> bool {
        !self.finished.is_empty() && self.unfinished() <= self.low_mark
    }
}

impl JobBuffer {
    /// Plays what is dealt until the hand is closed.
    pub(super) fn serve(&self, mut play: impl FnMut(Job) -> Result<Vec<u8>, String>) {
        while let Some(job) = self.next() {
            let finished = Finished { position: job.position, played: play(job) };
            let mut state = self.lock();
            state.running -= 1;
            state.finished.push(finished);
            if state.is_low() {
                self.running_low.notify_one();
            }
        }
    }

    fn next(&self) -> Option<Job> {
        let is_empty = |state: &mut State| state.waiting.is_empty() && !state.is_closed;
        let state = self.dealt.wait_while(self.lock(), is_empty);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        state.waiting.pop_front().inspect(|_| state.running += 1)
    }

    pub(super) fn deal(&self, jobs: Vec<Job>) {
        self.lock().waiting.extend(jobs);
        self.dealt.notify_all();
    }

    pub(super) fn unfinished(&self) -> usize {
        self.lock().unfinished()
    }

    /// Takes back jobs that have not started, to leave no more than `most` unfinished.
    pub(super) fn take_back(&self, most: usize) -> VecDeque<Job> {
        let mut state = self.lock();
        let kept = most.saturating_sub(state.running).min(state.waiting.len());
        state.waiting.split_off(kept)
    }

    /// Waits until no more than `low_mark` jobs are unfinished, but not for long.
    pub(super) fn gather(&self, low_mark: usize, longest: Duration) -> Vec<Finished> {
        let mut state = self.lock();
        state.low_mark = low_mark;
        let waited = self.running_low.wait_timeout_while(state, longest, |state| !state.is_low());
        std::mem::take(&mut waited.unwrap_or_else(PoisonError::into_inner).0.finished)
    }

    pub(super) fn close(&self) {
        let mut state = self.lock();
        state.waiting.clear();
        state.is_closed = true;
        self.dealt.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
