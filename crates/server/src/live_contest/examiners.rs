//! Puts each upload through the admission tests, in the order of arrival.

use std::path::Path;

use joute_game::Check;
use joute_sandbox::Cancellation;
use joute_tournament::Contest;

use super::{Entrant, LiveContest, Phase, State, Submission, Upload};
use crate::{Error, lock};
use joute_report::without_folder;

pub(super) struct Examination {
    entrant: i64,
    cancellation: Cancellation,
}

/// The tournament's own tests, which stand in for those that an upload had not had at the start.
#[derive(Default)]
pub(super) struct Admissions {
    entries: Vec<joute_tournament::Entrant>,
    /// Whether no more are coming, unless the tournament is resumed.
    pub have_stopped: bool,
}

impl LiveContest {
    pub(super) fn examine_uploads(&self) {
        loop {
            let (submission, cancellation) = self.wait_for(State::begin_examination);
            let checks = self.runner.examine(&submission, &cancellation);

            let mut state = lock(&self.state);
            if !cancellation.is_cancelled() {
                let kept = checks.and_then(|checks| {
                    let checks = retell(checks, &self.out);
                    state
                        .registry
                        .set_checks(submission.number, &checks)
                        .map_err(|error| error.to_string())
                });
                if let Err(cause) = kept {
                    state
                        .unexamined
                        .insert(submission.number, without_folder(&cause, &self.out));
                }
            }
            state.examining.remove(&submission.number);
            drop(state);
            self.changed.notify_all();
            self.tidy();
        }
    }

    /// Takes note of the stored contest, which was read in that phase.
    pub(crate) fn note_admissions(&self, contest: &Contest, phase: Phase) {
        let mut entries = contest.entrants.clone();
        for entry in &mut entries {
            entry.checks = retell(std::mem::take(&mut entry.checks), &self.out);
        }
        let have_stopped = !contest.admission || matches!(phase, Phase::Paused | Phase::Finished);
        lock(&self.state).admissions = Admissions {
            entries,
            have_stopped,
        };
    }
}

impl State {
    pub(super) fn cancel_examinations(&self, of_entrant: impl Fn(i64) -> bool) {
        for examination in self.examining.values().filter(|it| of_entrant(it.entrant)) {
            examination.cancellation.cancel();
        }
    }

    fn begin_examination(&mut self) -> Option<(Submission, Cancellation)> {
        let (entrant, upload) = self.next_to_examine().ok()??;
        let cancellation = Cancellation::default();
        let examination = Examination {
            entrant: entrant.id,
            cancellation: cancellation.clone(),
        };
        self.examining.insert(upload.number, examination);
        Some((self.submission(&entrant, &upload), cancellation))
    }

    /// An upload that was replaced before its turn never gets one. From the start on, the
    /// tournament does the testing.
    fn next_to_examine(&self) -> Result<Option<(Entrant, Upload)>, Error> {
        if self.phase != Phase::Waiting {
            return Ok(None);
        }
        let is_due = |(_, upload): &(Entrant, Upload)| {
            upload.checks.is_none()
                && !self.examining.contains_key(&upload.number)
                && !self.unexamined.contains_key(&upload.number)
        };
        let due = self.registry.latest_uploads()?.into_iter().filter(is_due);
        Ok(due.min_by_key(|(_, upload)| upload.number))
    }
}

impl Admissions {
    /// An entry is known by its file, since a gauntlet's first bot may have taken its name; but a
    /// fork's file is not stored.
    pub(super) fn checks_of(&self, entrant: &Entrant, upload: &Upload) -> Option<Vec<Check>> {
        let file = format!("/{}/{}", upload.number, upload.file);
        let by_file = self
            .entries
            .iter()
            .find(|entry| entry.profile.bot.ends_with(&file));
        let entry = by_file.or_else(|| self.entries.iter().find(|it| it.name == entrant.name))?;
        Some(entry.checks.clone()).filter(|checks| !checks.is_empty())
    }
}

fn retell(checks: Vec<Check>, out: &Path) -> Vec<Check> {
    let retell = |check: Check| Check {
        detail: check.detail.map_text(&|text| without_folder(text, out)),
        ..check
    };
    checks.into_iter().map(retell).collect()
}
