//! Starting and pausing.

use joute_sandbox::Cancellation;
use serde::Serialize;

use super::{LiveContest, State, Submission};
use crate::{Error, lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Phase {
    /// The only one in which uploads are taken.
    Waiting,
    Preparing,
    Playing,
    /// The running matches are being finished.
    Pausing,
    Paused,
    Finished,
}

impl Phase {
    pub(super) fn after_restart(was_running: Option<bool>) -> Phase {
        match was_running {
            None => Phase::Waiting,
            Some(true) => Phase::Preparing,
            Some(false) => Phase::Paused,
        }
    }
}

impl LiveContest {
    pub(crate) fn phase(&self) -> Phase {
        lock(&self.state).phase
    }

    pub(crate) fn start(&self) -> Result<(), Error> {
        self.order(
            true,
            &[Phase::Waiting, Phase::Paused, Phase::Pausing],
            Phase::Preparing,
        )
    }

    pub(crate) fn pause(&self) -> Result<(), Error> {
        self.order(false, &[Phase::Preparing, Phase::Playing], Phase::Pausing)
    }

    /// An order that is already being obeyed changes nothing.
    fn order(&self, to_run: bool, from: &[Phase], to: Phase) -> Result<(), Error> {
        let mut state = lock(&self.state);
        if from.contains(&state.phase) {
            state.registry.set_running(Some(to_run))?;
            state.phase = to;
            state.failure = None;
            state.cancel_examinations(|_| true);
            if !to_run {
                state.stop.cancel();
            }
            self.changed.notify_all();
        }
        Ok(())
    }

    pub(super) fn obey_orders(&self) {
        loop {
            self.tidy();
            let (submissions, stop) = self.wait_for(|state| {
                let submissions = state.take_order().transpose()?;
                state.stop = Cancellation::default();
                Some((
                    submissions.map_err(|error| error.to_string()),
                    state.stop.clone(),
                ))
            });
            let on_play = || {
                let mut state = lock(&self.state);
                if state.phase == Phase::Preparing && !stop.is_cancelled() {
                    state.phase = Phase::Playing;
                }
            };
            let played =
                submissions.and_then(|submissions| self.runner.play(&submissions, &stop, on_play));
            self.conclude(played);
        }
    }

    fn conclude(&self, played: Result<bool, String>) {
        let mut state = lock(&self.state);
        state.phase = match played {
            Ok(true) => Phase::Finished,
            // It was told to start again while it was pausing.
            Ok(false) if state.phase == Phase::Preparing => Phase::Preparing,
            Ok(false) => Phase::Paused,
            Err(cause) => {
                state.failure = Some(cause);
                // A start that never reached the entries, such as one with too few, is taken back.
                let order = self.has_begun().then_some(false);
                let _ = state.registry.set_running(order);
                Phase::after_restart(order)
            }
        };
        self.changed.notify_all();
    }

    fn has_begun(&self) -> bool {
        match joute_tournament::Store::read(&self.out) {
            Ok((_, contest)) => !contest.entrants.is_empty(),
            Err(error) => !matches!(error, joute_tournament::StoreError::Missing),
        }
    }
}

impl State {
    fn take_order(&mut self) -> Result<Option<Vec<Submission>>, Error> {
        if self.phase == Phase::Pausing {
            self.phase = Phase::Paused;
        }
        (self.phase == Phase::Preparing)
            .then(|| self.submissions())
            .transpose()
    }
}
