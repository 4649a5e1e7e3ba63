//! How an entrant stands. Their own page and the organiser's are both told from here.

use joute_game::{Check, Message};

use super::views::{CheckView, RulingView, Standing, Status, UploadView};
use super::{Entrant, Phase, State, Upload};
use crate::Error;

impl State {
    pub(super) fn standing(&self, entrant: &Entrant) -> Result<Standing, Error> {
        let playing = self.playing_upload(entrant)?;
        let entry = (playing.as_ref()).and_then(|upload| self.stored.entry(entrant, upload));
        let ruling = self.ruling(entrant);
        let disqualification = entry
            .filter(|entry| entry.ruling.as_ref() == ruling)
            .and_then(|entry| self.stored.disqualification(entry));
        let status = match &playing {
            None if self.log.is_removed(entrant.id) => Status::Removed,
            None => Status::Missing,
            Some(_) if disqualification.is_some() => Status::Disqualified,
            Some(upload) => self.status_of_entry(entrant, upload),
        };
        let under_test = self
            .is_ladder
            .then(|| self.version_to_test(entrant))
            .transpose()?;
        Ok(Standing {
            upload_under_test: under_test.flatten().map(|upload| upload.number),
            status,
            playing_upload: playing.map(|upload| upload.number),
            ruling: ruling.map(|ruling| RulingView {
                ruling: ruling.clone(),
                is_from_file: self.log.ruling(entrant.id).is_none(),
            }),
            extension: self.log.extension(entrant.id).cloned(),
            entry: entry.map(|entry| entry.name.clone()),
            disqualification: disqualification.map(Message::translations),
        })
    }

    pub(super) fn describe(
        &self,
        entrant: &Entrant,
        upload: &Upload,
        standing: &Standing,
    ) -> UploadView {
        let (checks, status) = if standing.playing_upload == Some(upload.number) {
            (
                self.checks_of_entry(entrant, upload),
                self.status_of_entry(entrant, upload),
            )
        } else {
            let checks = upload.checks.as_deref();
            let is_next = standing.upload_under_test == Some(upload.number);
            let untested = if is_next {
                Status::Pending
            } else {
                Status::Unexamined
            };
            (checks, checks.map_or(untested, verdict))
        };
        let failure = self.unexamined.get(&upload.number);
        UploadView {
            number: upload.number,
            file: upload.file.clone(),
            bytes: upload.bytes,
            received: upload.received,
            status,
            failure: failure.filter(|_| checks.is_none()).into(),
            checks: checks.map(|checks| checks.iter().map(CheckView::of).collect()),
        }
    }

    /// The tournament tests each entry again, and where it finds otherwise, it is what counts.
    pub(super) fn checks_of_entry<'a>(
        &'a self,
        entrant: &Entrant,
        upload: &'a Upload,
    ) -> Option<&'a [Check]> {
        let entry = self.stored.entry(entrant, upload);
        let stored = entry.map(|it| &*it.checks).filter(|it| !it.is_empty());
        match (upload.checks.as_deref(), stored) {
            (Some(own), Some(stored)) if findings(own).eq(findings(stored)) => Some(own),
            (own, stored) => stored.or(own),
        }
    }

    fn status_of_entry(&self, entrant: &Entrant, upload: &Upload) -> Status {
        let is_running = matches!(self.phase, Phase::Preparing | Phase::Playing);
        match (self.ruling(entrant), self.checks_of_entry(entrant, upload)) {
            (Some(ruling), _) if ruling.admit => Status::Admitted,
            (Some(_), _) => Status::Refused,
            (None, Some(checks)) => verdict(checks),
            _ if self.unexamined.contains_key(&upload.number) => Status::Unexamined,
            _ if is_running && !self.is_ladder && self.stored.entries.are_never_tested() => {
                Status::Unexamined
            }
            _ => Status::Pending,
        }
    }
}

fn verdict(checks: &[Check]) -> Status {
    if checks.iter().any(Check::refuses) {
        Status::Refused
    } else {
        Status::Admitted
    }
}

fn findings(checks: &[Check]) -> impl Iterator<Item = (&str, bool, bool)> {
    (checks.iter()).map(|check| (&*check.name, check.passed, check.required))
}
