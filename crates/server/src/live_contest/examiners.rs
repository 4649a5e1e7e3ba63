//! Puts each upload through the admission tests, in the order of arrival.

use std::path::Path;

use joute_game::{Check, Message};
use joute_report::without_folder;
use joute_sandbox::Cancellation;

use super::{Entrant, LiveContest, Phase, State, Submission, Upload};
use crate::Error;

#[derive(Clone)]
pub(super) struct Examination {
    entrant: i64,
    cancellation: Cancellation,
}

impl LiveContest {
    pub(super) fn examine_uploads(&self) {
        loop {
            let (submission, examination) = self.wait_for(State::begin_examination);
            let checks = self.runner.examine(&submission, &examination.cancellation);
            self.change(|state| {
                state.examining.remove(&submission.number);
                if examination.cancellation.is_cancelled() {
                    return;
                }
                let kept = checks.and_then(|checks| self.keep_checks(state, &submission, checks));
                if let Err(cause) = &kept {
                    let cause = cause.map_text(&|text| without_folder(text, &self.out));
                    state.unexamined.insert(submission.number, cause);
                }
                if state.is_ladder {
                    let noted = state.note_tested_version(examination.entrant, submission.number);
                    state.failure = noted
                        .err()
                        .map(|error| self.runner.announce(error))
                        .or(state.failure.take());
                } else if kept.is_ok() {
                    state.pass_on_tests(examination.entrant);
                }
            });
            self.tidy();
        }
    }

    fn keep_checks(
        &self,
        state: &State,
        submission: &Submission,
        checks: Vec<Check>,
    ) -> Result<(), Message> {
        let terms = self.runner.terms_of_tests(&submission.commands);
        (state.registry)
            .set_checks(submission.number, &retell(checks, &self.out), &terms)
            .map_err(|error| self.runner.announce(error))
    }
}

impl State {
    pub(super) fn cancel_examinations(&self, of_entrant: impl Fn(i64) -> bool) {
        for examination in self.examining.values().filter(|it| of_entrant(it.entrant)) {
            examination.cancellation.cancel();
        }
    }

    /// A paused tournament tests nothing itself, and its results must not wait for it to go on.
    fn pass_on_tests(&mut self, entrant: i64) {
        if self.phase == Phase::Paused {
            self.tested_in_pause.insert(entrant);
            self.note_change();
        }
    }

    fn begin_examination(&mut self) -> Option<(Submission, Examination)> {
        let (entrant, upload) = self.next_to_examine().ok()??;
        let examination = Examination {
            entrant: entrant.id,
            cancellation: Cancellation::default(),
        };
        self.examining.insert(upload.number, examination.clone());
        Some((self.submission(&entrant, &upload), examination))
    }

    fn next_to_examine(&self) -> Result<Option<(Entrant, Upload)>, Error> {
        let mut due = Vec::new();
        for entrant in self.registry.entrants()? {
            let upload = if self.is_ladder {
                self.version_to_test(&entrant)?
            } else {
                self.upload_to_test(&entrant)?
            };
            let upload = upload.filter(|upload| !self.examining.contains_key(&upload.number));
            due.extend(upload.map(|upload| (entrant, upload)));
        }
        Ok(due.into_iter().min_by_key(|(_, upload)| upload.number))
    }

    /// An upload that was replaced before its turn never gets one. While the tournament runs, it
    /// does the testing.
    fn upload_to_test(&self, entrant: &Entrant) -> Result<Option<Upload>, Error> {
        match self.phase {
            Phase::Waiting => {}
            Phase::Paused | Phase::Finished if self.is_stored_up_to_date() => {}
            _ => return Ok(None),
        }
        let is_due = |upload: &Upload| {
            self.checks_of_entry(entrant, upload).is_none()
                && !self.unexamined.contains_key(&upload.number)
        };
        Ok(self.playing_upload(entrant)?.filter(is_due))
    }
}

/// As an entrant may see them. What a referee wrote may give its game away.
pub(super) fn retell(checks: Vec<Check>, out: &Path) -> Vec<Check> {
    let retell = |check: Check| {
        if check.blames_referee() {
            return Check::of_referee_without_evidence();
        }
        Check {
            detail: check.detail.map_text(&|text| without_folder(text, out)),
            ..check
        }
    };
    checks.into_iter().map(retell).collect()
}
