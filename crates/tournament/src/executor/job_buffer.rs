//! The matches that one machine holds, between the thread that submits them and those that play them.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Completion;
use crate::Pairing;

#[derive(Default)]
pub(super) struct JobBuffer {
    state: Mutex<State>,
    submitted: Condvar,
    running_low: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Pairing>,
    running: usize,
    finished: Vec<(Pairing, Completion)>,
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
    /// Waits for a match and plays it. It is false once the buffer is closed.
    pub(super) fn serve_one(&self, play: impl FnOnce(&Pairing) -> Completion) -> bool {
        let Some(pairing) = self.next() else {
            return false;
        };
        let completion = play(&pairing);
        let mut state = self.lock();
        state.running -= 1;
        state.finished.push((pairing, completion));
        if state.is_low() {
            self.running_low.notify_one();
        }
        true
    }

    pub(super) fn submit(&self, pairing: Pairing) {
        self.lock().waiting.push_back(pairing);
        self.submitted.notify_one();
    }

    pub(super) fn unfinished(&self) -> usize {
        self.lock().unfinished()
    }

    pub(super) fn is_empty(&self) -> bool {
        let state = self.lock();
        state.unfinished() == 0 && state.finished.is_empty()
    }

    /// Takes back matches that have not started, to leave no more than `most` unfinished.
    pub(super) fn take_back(&self, most: usize) -> VecDeque<Pairing> {
        let mut state = self.lock();
        let kept = most.saturating_sub(state.running).min(state.waiting.len());
        state.waiting.split_off(kept)
    }

    /// Waits until no more than `low_mark` matches are unfinished, but not for long.
    pub(super) fn gather(&self, low_mark: usize, longest: Duration) -> Vec<(Pairing, Completion)> {
        let mut state = self.lock();
        state.low_mark = low_mark;
        let waited = self
            .running_low
            .wait_timeout_while(state, longest, |state| !state.is_low());
        std::mem::take(&mut waited.unwrap_or_else(PoisonError::into_inner).0.finished)
    }

    pub(super) fn close(&self) {
        let mut state = self.lock();
        state.waiting.clear();
        state.is_closed = true;
        self.submitted.notify_all();
    }

    fn next(&self) -> Option<Pairing> {
        let is_empty = |state: &mut State| state.waiting.is_empty() && !state.is_closed;
        let state = self.submitted.wait_while(self.lock(), is_empty);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        state.waiting.pop_front().inspect(|_| state.running += 1)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
