//! Who is invited, and how their uploads stand.

use jiff::Timestamp;
use joute_entry::collect::roster_names;
use joute_game::Check;
use serde_json::{Value, json};

use super::{Entrant, LiveContest, Phase, Refusal, Registry, State, Token, Upload};
use crate::lock;

const MOST_ENTRANTS: usize = 1000;
const MOST_LISTED_UPLOADS: u32 = 200;

impl LiveContest {
    /// Names that are in already keep their links.
    pub(crate) fn invite(&self, roster: &[u8]) -> Result<Value, Refusal> {
        let names = roster_names(roster).map_err(Refusal::BadRequest)?;
        let registry = &mut lock(&self.state).registry;
        let invited = Vec::from_iter(
            registry.entrants()?.into_iter().map(|entrant| entrant.name.to_lowercase()),
        );
        let (known, new): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|name| invited.contains(&name.to_lowercase()));
        if invited.len() + new.len() > MOST_ENTRANTS {
            return Err(Refusal::BadRequest("that would pass the limit of 1,000 entries".into()));
        }
        Ok(json!({"links": self.issue_links(registry, new)?, "known": known}))
    }

    pub(crate) fn replace_link(&self, entrant: Entrant) -> Result<Value, Refusal> {
        let links = self.issue_links(&mut lock(&self.state).registry, vec![entrant.name])?;
        Ok(json!({"links": links, "known": []}))
    }

    fn issue_links(
        &self,
        registry: &mut Registry,
        names: Vec<String>,
    ) -> Result<Vec<Value>, Refusal> {
        let issued = registry.issue_tokens(names)?;
        lock(&self.links).replace(&issued);
        Ok(links(issued))
    }

    /// What an entrant sees.
    pub(crate) fn entrant_view(&self, entrant: &Entrant) -> Result<Value, Refusal> {
        let state = lock(&self.state);
        let uploads = state.registry.uploads(entrant, MOST_LISTED_UPLOADS)?;
        let uploads = uploads
            .into_iter()
            .enumerate()
            .map(|(newer, upload)| state.describe(entrant, upload, newer == 0));
        Ok(
            json!({"id": entrant.id, "name": entrant.name, "call": self.terms(&state), "uploads": Vec::from_iter(uploads)}),
        )
    }

    /// What the organiser sees.
    pub(crate) fn overview(&self) -> Result<Value, Refusal> {
        let state = lock(&self.state);
        let mut entrants = Vec::new();
        for entrant in state.registry.entrants()? {
            let latest = state
                .registry
                .uploads(&entrant, 1)?
                .pop()
                .map(|upload| state.describe(&entrant, upload, true));
            entrants.push(json!({"id": entrant.id, "name": entrant.name, "upload": latest}));
        }
        Ok(
            json!({"phase": state.phase, "failure": state.failure, "call": self.terms(&state), "entrants": entrants}),
        )
    }

    fn terms(&self, state: &State) -> Value {
        json!({
            "deadline": self.terms.deadline.as_ref().map(|deadline| deadline.instant()),
            "closed": self.require_open(state, Timestamp::now()).err().map(|refusal| refusal.status_and_code().1),
            "max_upload_bytes": self.terms.largest_upload,
            "uploads_per_hour": self.terms.uploads_per_hour,
        })
    }
}

impl State {
    fn describe(&self, entrant: &Entrant, mut upload: Upload, is_latest: bool) -> Value {
        let has_started = self.phase != Phase::Waiting;
        if is_latest && has_started && upload.checks.is_none() {
            upload.checks = self.admissions.checks_of(entrant, &upload);
        }
        let failure = self.unexamined.get(&upload.number).filter(|_| upload.checks.is_none());
        let is_due = is_latest && !(has_started && self.admissions.have_stopped);
        let mut described = json!(upload);
        described["failure"] = json!(failure);
        described["status"] = json!(match &upload.checks {
            Some(checks) if checks.iter().any(Check::refuses) => "refused",
            Some(_) => "admitted",
            None if is_due && failure.is_none() => "pending",
            None => "unexamined",
        });
        described
    }
}

/// A link is relative to the server's address, which a proxy may change. Browsers send nothing
/// after the `#`, so a token is in no log.
fn links(issued: Vec<(Entrant, Token)>) -> Vec<Value> {
    let link = |(Entrant { id, name }, token)| json!({"id": id, "name": name, "link": format!("submit#entrant={id}&token={token}"), "token": token});
    issued.into_iter().map(link).collect()
}
