//! Taking an upload, and giving it back.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use joute_tournament::LadderState;
use tempfile::NamedTempFile;

use super::{Holder, LiveContest, Refusal};
use crate::lock;

/// For all of one entrant's uploads together: over a hundred of the largest size.
const QUOTA: u64 = 2 << 30;
/// What the smallest upload counts for, since each also keeps a folder, its tests and a build's log.
const LEAST_COUNTED: u64 = 64 << 10;

/// An upload on its way. Dropped before it is [handed in](Incoming::hand_in), it leaves nothing.
pub(crate) struct Incoming {
    turn: Turn,
    draft: NamedTempFile,
}

/// An entrant's one place among those who are uploading.
struct Turn {
    contest: Arc<LiveContest>,
    entrant: i64,
}

impl LiveContest {
    pub(crate) fn largest_upload(&self) -> u64 {
        self.terms.largest_upload
    }

    /// For an upload whose first bytes arrived at that time.
    pub(crate) fn receive(
        self: &Arc<Self>,
        id: i64,
        begun: Timestamp,
    ) -> Result<Incoming, Refusal> {
        let state = lock(&self.state);
        state.require_open(Some(id), begun)?;
        let limit = self.terms.uploads_per_hour;
        let recent = state
            .registry
            .uploads(&state.registry.entrant(id)?, limit)?;
        if let Some(wait_seconds) = seconds_until_free(recent.iter().map(|it| it.received), limit) {
            return Err(Refusal::TooOften {
                limit,
                wait_seconds,
            });
        }
        let draft = state.registry.draft()?;
        if !lock(&self.receiving).insert(id) {
            return Err(Refusal::Busy);
        }
        Ok(Incoming {
            turn: Turn {
                contest: Arc::clone(self),
                entrant: id,
            },
            draft,
        })
    }

    pub(crate) fn uploaded_file(&self, id: i64, number: i64) -> Result<PathBuf, Refusal> {
        let registry = &lock(&self.state).registry;
        let upload = registry.upload(&registry.entrant(id)?, number)?;
        Ok(registry.path(&upload.ok_or(Refusal::NotFound)?))
    }
}

/// Under a limit of so many an hour, after these times, of which the latest is first.
pub(super) fn seconds_until_free(
    mut times: impl Iterator<Item = Timestamp>,
    limit: u32,
) -> Option<u64> {
    let oldest = times.nth(limit.checked_sub(1)? as usize)?;
    let wait = SignedDuration::from_hours(1) - Timestamp::now().duration_since(oldest);
    wait.as_secs().try_into().ok().filter(|&wait| wait > 0)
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
        sender: Holder,
        received: Timestamp,
    ) -> Result<i64, Refusal> {
        let Incoming { turn, draft } = self;
        draft.as_file().sync_all()?;
        let bytes = draft.as_file().metadata()?.len().max(LEAST_COUNTED);

        turn.contest.change_entrant(turn.entrant, |state, entrant| {
            state.require_open(Some(entrant.id), received)?;
            if sender != Holder::Organiser
                && state.registry.total_bytes(entrant, LEAST_COUNTED)? + bytes > QUOTA
            {
                return Err(Refusal::OverQuota(QUOTA));
            }
            let upload = state.registry.add_upload(entrant, name, draft, received)?;
            state.cancel_examinations(|of| of == entrant.id);
            // A ladder goes on with the last version until this one is admitted.
            if state.ladder() != Some(LadderState::Open) {
                state.note_change();
            }
            Ok(upload.number)
        })
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        lock(&self.contest.receiving).remove(&self.entrant);
    }
}
