//! Who is invited, and how their uploads stand.

use jiff::Timestamp;
use joute_entry::collect::roster_students;
use joute_game::Check;
use joute_tournament::MOST_ENTRIES;

use super::views::{
    CallForEntries, EntrantView, Invitations, LatestUpload, Overview, UploadStatus, UploadView,
};
use super::{Entrant, LiveContest, Phase, Refusal, Registry, State, Token, Upload};
use crate::lock;

const MOST_LISTED_UPLOADS: u32 = 200;

impl LiveContest {
    /// Names that are in already keep their links.
    pub(crate) fn invite(&self, roster: &[u8]) -> Result<Invitations, Refusal> {
        let registry = &mut lock(&self.state).registry;
        let invited = Vec::from_iter(
            registry
                .entrants()?
                .into_iter()
                .map(|entrant| entrant.name.to_lowercase()),
        );
        let students = roster_students(roster, &invited).map_err(Refusal::BadRequest)?;
        let (known, new): (Vec<_>, Vec<_>) = students
            .into_iter()
            .map(|student| student.name)
            .partition(|name| invited.contains(&name.to_lowercase()));
        if invited.len() + new.len() > MOST_ENTRIES {
            return Err(Refusal::BadRequest(
                "that would pass the limit of 1,000 entries".into(),
            ));
        }
        Ok(Invitations::new(self.issue_links(registry, new)?, known))
    }

    pub(crate) fn replace_link(&self, entrant: Entrant) -> Result<Invitations, Refusal> {
        let issued = self.issue_links(&mut lock(&self.state).registry, vec![entrant.name])?;
        Ok(Invitations::new(issued, Vec::new()))
    }

    fn issue_links(
        &self,
        registry: &mut Registry,
        names: Vec<String>,
    ) -> Result<Vec<(Entrant, Token)>, Refusal> {
        let issued = registry.issue_tokens(names)?;
        lock(&self.links).replace(&issued);
        Ok(issued)
    }

    pub(crate) fn entrant_view(&self, entrant: Entrant) -> Result<EntrantView, Refusal> {
        let state = lock(&self.state);
        let uploads = state
            .registry
            .uploads(&entrant, MOST_LISTED_UPLOADS)?
            .into_iter()
            .enumerate();
        let uploads = uploads.map(|(newer, upload)| state.describe(&entrant, upload, newer == 0));
        Ok(EntrantView {
            uploads: uploads.collect(),
            call: self.call(&state),
            entrant,
        })
    }

    pub(crate) fn overview(&self) -> Result<Overview, Refusal> {
        let state = lock(&self.state);
        let mut entrants = Vec::new();
        for entrant in state.registry.entrants()? {
            let latest = state.registry.uploads(&entrant, 1)?.pop();
            let upload = latest.map(|upload| state.describe(&entrant, upload, true));
            entrants.push(LatestUpload { entrant, upload });
        }
        Ok(Overview {
            phase: state.phase,
            failure: state.failure.clone(),
            call: self.call(&state),
            entrants,
        })
    }

    fn call(&self, state: &State) -> CallForEntries {
        let refusal = self.require_open(state, Timestamp::now()).err();
        CallForEntries {
            deadline: self
                .terms
                .deadline
                .as_ref()
                .map(|deadline| deadline.instant()),
            closed: refusal.map(|refusal| refusal.status_and_code().1),
            max_upload_bytes: self.terms.largest_upload,
            uploads_per_hour: self.terms.uploads_per_hour,
        }
    }
}

impl State {
    fn describe(&self, entrant: &Entrant, mut upload: Upload, is_latest: bool) -> UploadView {
        let has_started = self.phase != Phase::Waiting;
        if is_latest && has_started && upload.checks.is_none() {
            upload.checks = self.admissions.checks_of(entrant, &upload);
        }
        let failure = self
            .unexamined
            .get(&upload.number)
            .filter(|_| upload.checks.is_none());
        let is_due = is_latest && !(has_started && self.admissions.have_stopped);
        let status = match &upload.checks {
            Some(checks) if checks.iter().any(Check::refuses) => UploadStatus::Refused,
            Some(_) => UploadStatus::Admitted,
            None if is_due && failure.is_none() => UploadStatus::Pending,
            None => UploadStatus::Unexamined,
        };
        UploadView {
            upload,
            status,
            failure: failure.cloned(),
        }
    }
}
