//! Puts each upload through the admission tests, in the order of arrival.

use joute_game::Check;

use super::{Entrant, Night, State, Upload};
use crate::results::without_folder;
use crate::{Error, lock};

impl Night {
    pub(super) fn examine_uploads(&self) {
        loop {
            let (entrant, number, submission) = self.wait_for(|state| {
                let (entrant, upload) = state.next_to_examine().ok()??;
                state.examining.insert(entrant.id);
                Some((entrant.id, upload.number, state.submission(&entrant, &upload)))
            });
            let retell =
                |check: Check| Check { detail: without_folder(&check.detail, &self.out), ..check };
            let checks = self
                .backstage
                .examine(&submission)
                .map(|checks| Vec::from_iter(checks.into_iter().map(retell)));

            let mut state = lock(&self.state);
            let kept = checks.and_then(|checks| {
                state.registry.set_checks(number, &checks).map_err(|error| error.to_string())
            });
            if let Err(cause) = kept {
                state.unexamined.insert(number, without_folder(&cause, &self.out));
            }
            state.examining.remove(&entrant);
            self.changed.notify_all();
        }
    }
}

impl State {
    /// An upload that was replaced before its turn never gets one.
    pub(super) fn next_to_examine(&self) -> Result<Option<(Entrant, Upload)>, Error> {
        let is_due = |(entrant, upload): &(Entrant, Upload)| {
            upload.checks.is_none()
                && !self.examining.contains(&entrant.id)
                && !self.unexamined.contains_key(&upload.number)
        };
        let due = self.registry.latest_uploads()?.into_iter().filter(is_due);
        Ok(due.min_by_key(|(_, upload)| upload.number))
    }
}
