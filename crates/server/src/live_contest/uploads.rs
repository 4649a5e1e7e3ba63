//! Taking an upload, and giving it back.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use tempfile::NamedTempFile;

use super::{Entrant, LiveContest, Phase, Refusal, State};
use crate::lock;

/// For all of one entrant's uploads together: over a hundred of the largest size.
const QUOTA: u64 = 2 << 30;
/// What the smallest upload counts for, since each also keeps a folder, its tests and a build's log.
const LEAST_COUNTED: u64 = 64 << 10;

/// Whose token an upload came with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sender {
    Entrant,
    Organiser,
}

/// An upload on its way. Dropped before it is [handed in](Incoming::hand_in), it leaves nothing.
pub(crate) struct Incoming {
    turn: Turn,
    draft: NamedTempFile,
}

/// An entrant's one place among those who are uploading.
struct Turn {
    contest: Arc<LiveContest>,
    entrant: Entrant,
}

impl LiveContest {
    pub(crate) fn largest_upload(&self) -> u64 {
        self.terms.largest_upload
    }

    /// For an upload whose first bytes arrived at that time.
    pub(crate) fn receive(
        self: &Arc<Self>,
        entrant: Entrant,
        begun: Timestamp,
    ) -> Result<Incoming, Refusal> {
        let state = lock(&self.state);
        self.require_open(&state, begun)?;
        self.require_pace(&state, &entrant)?;
        let draft = state.registry.draft()?;
        if !lock(&self.receiving).insert(entrant.id) {
            return Err(Refusal::Busy);
        }
        Ok(Incoming {
            turn: Turn {
                contest: Arc::clone(self),
                entrant,
            },
            draft,
        })
    }

    pub(crate) fn uploaded_file(&self, entrant: &Entrant, number: i64) -> Result<PathBuf, Refusal> {
        let registry = &lock(&self.state).registry;
        let upload = registry
            .uploads(entrant, u32::MAX)?
            .into_iter()
            .find(|upload| upload.number == number);
        Ok(registry.path(&upload.ok_or(Refusal::NotFound)?))
    }

    pub(super) fn require_open(&self, state: &State, at: Timestamp) -> Result<(), Refusal> {
        self.require_before_deadline(at)?;
        if state.phase == Phase::Waiting {
            Ok(())
        } else {
            Err(Refusal::Started)
        }
    }

    pub(crate) fn require_before_deadline(&self, at: Timestamp) -> Result<(), Refusal> {
        match &self.terms.deadline {
            Some(deadline) if at >= deadline.instant() => {
                Err(Refusal::DeadlinePassed(deadline.clone()))
            }
            _ => Ok(()),
        }
    }

    fn require_pace(&self, state: &State, entrant: &Entrant) -> Result<(), Refusal> {
        let limit = self.terms.uploads_per_hour;
        let recent = state.registry.uploads(entrant, limit)?;
        let Some(oldest) = recent.get(limit as usize - 1) else {
            return Ok(());
        };
        let wait = SignedDuration::from_hours(1) - Timestamp::now().duration_since(oldest.received);
        match wait.as_secs().try_into() {
            Ok(wait_seconds @ 1..) => Err(Refusal::TooOften {
                limit,
                wait_seconds,
            }),
            _ => Ok(()),
        }
    }
}

impl Incoming {
    pub(crate) fn file(&self) -> std::io::Result<File> {
        self.draft.as_file().try_clone()
    }

    /// Gives its number. `received` is when its last byte arrived, which has to be before the
    /// deadline, or a slow upload could be written after it.
    pub(crate) fn hand_in(
        self,
        name: &str,
        sender: Sender,
        received: Timestamp,
    ) -> Result<i64, Refusal> {
        let Turn { contest, entrant } = &self.turn;
        self.draft.as_file().sync_all()?;
        let bytes = self.draft.as_file().metadata()?.len().max(LEAST_COUNTED);

        let mut state = lock(&contest.state);
        contest.require_open(&state, received)?;
        if sender == Sender::Entrant
            && state.registry.total_bytes(entrant, LEAST_COUNTED)? + bytes > QUOTA
        {
            return Err(Refusal::OverQuota(QUOTA));
        }
        let upload = state
            .registry
            .add_upload(entrant, name, self.draft, received)?;
        state.cancel_examinations(|of| of == entrant.id);
        contest.changed.notify_all();
        Ok(upload.number)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        lock(&self.contest.receiving).remove(&self.entrant.id);
    }
}
