//! Who may upload, and until when.

use jiff::Timestamp;
use joute_tournament::LadderState;

use super::views::CallForEntries;
use super::{Deadline, LiveContest, Refusal, State};
use crate::lock;

impl LiveContest {
    /// As it is for that entrant, or for one without an extension.
    pub(super) fn call(&self, state: &State, entrant: Option<i64>) -> CallForEntries {
        let refusal = state.require_open(entrant, Timestamp::now()).err();
        CallForEntries {
            deadline: state
                .deadline_of(entrant, state.has_closed_uploads())
                .cloned(),
            closed: refusal.map(|refusal| refusal.status_and_code().1),
            max_upload_bytes: self.terms.largest_upload,
            uploads_per_hour: self.terms.uploads_per_hour,
            practices_per_hour: self.terms.practices_per_hour,
        }
    }

    /// For an upload that is still arriving when the start or the freeze is ordered.
    pub(crate) fn require_open_after_start(&self, id: i64, at: Timestamp) -> Result<(), Refusal> {
        lock(&self.state).require_open_if(true, Some(id), at)
    }
}

impl State {
    pub(super) fn require_open(&self, entrant: Option<i64>, at: Timestamp) -> Result<(), Refusal> {
        self.require_open_if(self.has_closed_uploads(), entrant, at)
    }

    /// The start closes them, but on a ladder it is the freeze.
    fn has_closed_uploads(&self) -> bool {
        (self.ladder()).map_or(self.has_started(), |state| state != LadderState::Open)
    }

    pub(super) fn has_open_extension(&self) -> bool {
        let now = Timestamp::now();
        (self.log.extended()).any(|id| self.require_open_if(true, Some(id), now).is_ok())
    }

    fn require_open_if(
        &self,
        has_closed: bool,
        entrant: Option<i64>,
        at: Timestamp,
    ) -> Result<(), Refusal> {
        if entrant.is_some_and(|id| self.log.is_removed(id)) {
            return Err(Refusal::Removed);
        }
        match self.deadline_of(entrant, has_closed) {
            Some(deadline) if at >= deadline.instant() => {
                Err(Refusal::DeadlinePassed(deadline.clone()))
            }
            _ if has_closed && self.extension_of(entrant).is_none() => Err(Refusal::Started),
            _ => Ok(()),
        }
    }

    /// An extension outlasts the start, and never leaves less time than the others have.
    fn deadline_of(&self, entrant: Option<i64>, has_closed: bool) -> Option<&Deadline> {
        let Some(extension) = self.extension_of(entrant) else {
            return self.deadline();
        };
        if has_closed {
            return Some(extension);
        }
        let common = self.deadline()?;
        Some(std::cmp::max_by_key(common, extension, |it| it.instant()))
    }

    fn extension_of(&self, entrant: Option<i64>) -> Option<&Deadline> {
        self.log.extension(entrant?)
    }
}
