//! The tournament's phases, and the thread that amends and plays it.
//!
//! Whatever changes who plays, an order or an upload, calls [`State::note_change`]. That stops the
//! run, if there is one. The thread then amends the stored results, and runs again unless the
//! tournament is paused or waiting.

use joute_game::Message;
use joute_sandbox::Cancellation;
use joute_tournament::{LadderState, Store, StoreError};
use serde::Serialize;

use super::amendments::Amendments;
use super::log::Order;
use super::{LiveContest, State};
use crate::contest_runner::Field;
use crate::{Error, lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Phase {
    /// Unless it is a ladder, the only one in which uploads are taken without an extension.
    Waiting,
    Preparing,
    Playing,
    /// A ladder that is still open has settled every rating.
    Resting,
    /// The running matches are being finished.
    Pausing,
    Paused,
    Finished,
}

/// For as long as it stays the same, the stored results change only by what a run adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub phase: Phase,
    /// Whether some entrant may still upload after the start.
    pub has_open_extension: bool,
    pub revealed_ties: usize,
    changes_followed: u64,
}

struct Work {
    /// The count of changes that it follows.
    changes: u64,
    amendments: Result<Amendments, Error>,
    /// Unless nothing is to be played.
    field: Option<Result<Field, Error>>,
    stop: Cancellation,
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

/// An order that is already being obeyed changes nothing.
impl LiveContest {
    pub(crate) fn start(&self) -> Result<(), Error> {
        self.change(State::start)
    }

    pub(crate) fn pause(&self) -> Result<(), Error> {
        self.change(|state| {
            if matches!(
                state.phase,
                Phase::Preparing | Phase::Playing | Phase::Resting
            ) {
                state.give_with(None, Order::Pause, |it| it.set_running(Some(false)))?;
                state.enter(Phase::Pausing);
            }
            Ok(())
        })
    }

    /// Takes back the start. A ladder keeps its weeks of matches, and takes back only its freeze.
    pub(crate) fn reopen(&self) -> Result<(), Error> {
        self.change(|state| {
            if let Some(ladder) = state.ladder() {
                if ladder != LadderState::Open {
                    state.give(None, Order::Unfreeze)?;
                }
            } else if state.has_started() {
                state.give_with(None, Order::Reopen, |it| it.set_running(None))?;
                state.enter(Phase::Waiting);
                state.stored.clear();
            }
            Ok(())
        })
    }

    pub(crate) fn moment(&self) -> Moment {
        lock(&self.state).moment()
    }

    pub(super) fn obey_orders(&self) {
        loop {
            self.tidy();
            let work = self.wait_for(State::take_work);
            let amended = (work.amendments)
                .map_err(|error| self.runner.announce(error))
                .and_then(|amendments| self.amend(&amendments));
            self.change(|state| state.changes_followed = work.changes);
            match work.field {
                Some(field) => {
                    let played = amended.and_then(|()| self.play(field, &work.stop));
                    self.change(|state| self.conclude(state, played, &work.stop));
                }
                None => {
                    if let Err(cause) = amended {
                        self.change(|state| state.failure = Some(cause));
                    }
                }
            }
        }
    }

    fn play(&self, field: Result<Field, Error>, stop: &Cancellation) -> Result<bool, Message> {
        let field = field.map_err(|error| self.runner.announce(error))?;
        self.runner.play(field, stop, || {
            let mut state = lock(&self.state);
            if !stop.is_cancelled() {
                state.phase = Phase::Playing;
            }
        })
    }

    fn conclude(&self, state: &mut State, played: Result<bool, Message>, stop: &Cancellation) {
        // A later order has decided the phase.
        if stop.is_cancelled() && state.phase != Phase::Pausing {
            return;
        }
        let is_open = state
            .ladder_to_play()
            .is_ok_and(|it| it == Some(LadderState::Open));
        state.phase = match played {
            Ok(true) if is_open && state.phase == Phase::Pausing => Phase::Paused,
            Ok(true) if state.is_amended() && is_open => Phase::Resting,
            Ok(true) if state.is_amended() => Phase::Finished,
            Ok(_) => Phase::Paused,
            Err(cause) => {
                state.failure = Some(cause);
                // A start that never reached the entries, such as one with too few, is taken back.
                if self.has_begun() {
                    let _ = state.registry.set_running(Some(false));
                    Phase::Paused
                } else {
                    let _ = state.give_with(None, Order::TakeBackStart, |it| it.set_running(None));
                    Phase::Waiting
                }
            }
        };
    }

    fn has_begun(&self) -> bool {
        match Store::read(&self.out) {
            Ok((store, contest)) => {
                // Every entrant may have been removed since.
                !contest.entrants.is_empty() || store.has_matches().unwrap_or(true)
            }
            Err(error) => !matches!(error, StoreError::Missing),
        }
    }
}

impl State {
    pub(super) fn start(&mut self) -> Result<(), Error> {
        if matches!(self.phase, Phase::Waiting | Phase::Paused | Phase::Pausing) {
            self.give_with(None, Order::Start, |it| it.set_running(Some(true)))?;
            self.enter(Phase::Preparing);
        }
        Ok(())
    }

    pub(super) fn has_started(&self) -> bool {
        self.phase != Phase::Waiting
    }

    pub(super) fn moment(&self) -> Moment {
        Moment {
            phase: self.phase,
            has_open_extension: self.has_open_extension(),
            revealed_ties: self.log.revealed_ties(),
            changes_followed: self.changes_followed,
        }
    }

    pub(super) fn is_amended(&self) -> bool {
        self.changes_followed == self.changes
    }

    /// The entries are no longer those of the run or of the stored results.
    pub(super) fn note_change(&mut self) {
        self.changes += 1;
        match self.phase {
            Phase::Preparing | Phase::Playing | Phase::Resting | Phase::Finished => {
                self.enter(Phase::Preparing)
            }
            Phase::Waiting => self.failure = None,
            Phase::Pausing | Phase::Paused => {}
        }
    }

    /// Calls off whatever was being done for the phase before.
    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.failure = None;
        self.stop.cancel();
        // A ladder never tests an upload itself.
        self.cancel_examinations(|_| !self.is_ladder);
    }

    fn take_work(&mut self) -> Option<Work> {
        let is_to_play = self.phase == Phase::Preparing;
        if !is_to_play && self.is_amended() && self.phase != Phase::Pausing {
            return None;
        }
        if self.phase == Phase::Pausing {
            self.phase = Phase::Paused;
        }
        self.stop = Cancellation::default();
        Some(Work {
            changes: self.changes,
            amendments: self.take_amendments(),
            field: is_to_play.then(|| self.field()),
            stop: self.stop.clone(),
        })
    }
}
