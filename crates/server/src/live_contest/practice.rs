//! Practice matches, in the order in which they are asked for. They count for nothing.

use joute_game::message;

use super::registry::Practice;
use super::uploads::seconds_until_free;
use super::{LiveContest, Refusal, State, Submission};
use crate::{Error, lock};

impl LiveContest {
    pub(super) fn opponents(&self) -> Vec<String> {
        let opponents = self.runner.opponents().into_iter().map(|(name, _)| name);
        let is_offered = self.terms.practices_per_hour > 0;
        opponents.filter(|_| is_offered).collect()
    }

    /// Gives its number.
    pub(crate) fn ask_for_practice(&self, id: i64, opponent: &str) -> Result<i64, Refusal> {
        let limit = self.terms.practices_per_hour;
        let opponents = self.opponents();
        if opponents.is_empty() {
            return Err(Refusal::BadRequest(message!("server-no-practice")));
        } else if !opponents.iter().any(|name| name == opponent) {
            let names = opponents.join(", ");
            let problem = message!("server-no-such-opponent", opponent, names);
            return Err(Refusal::BadRequest(problem));
        }
        self.change_entrant(id, |state, entrant| {
            let upload = state.require_upload(entrant)?;
            let recent = state.registry.practices(id, limit)?;
            if recent.first().is_some_and(|it| it.result.is_none()) {
                return Err(Refusal::StillPractising);
            }
            if let Some(wait_seconds) = seconds_until_free(recent.iter().map(|it| it.asked), limit)
            {
                return Err(Refusal::TooManyPractices {
                    limit,
                    wait_seconds,
                });
            }
            let registry = &state.registry;
            Ok(registry.atomically(|it| it.add_practice(id, upload.number, opponent))?)
        })
    }

    /// In gzip.
    pub(crate) fn practice_replay(&self, id: i64, number: i64) -> Result<Vec<u8>, Refusal> {
        let replay = lock(&self.state).registry.practice_replay(id, number)?;
        replay.ok_or(Refusal::NotFound)
    }

    pub(super) fn play_practices(&self) {
        loop {
            let (practice, submission) = self.wait_for(|state| state.begin_practice().ok()?);
            let practised = self.runner.practise(&submission, &practice.opponent);
            let mut state = lock(&self.state);
            match state.registry.finish_practice(practice.number, &practised) {
                Ok(()) => drop(state.practising.remove(&practice.number)),
                Err(error) => drop(self.runner.announce(error)),
            }
            drop(state);
            self.tidy();
        }
    }
}

impl State {
    fn begin_practice(&mut self) -> Result<Option<(Practice, Submission)>, Error> {
        let mut unplayed = self.registry.unplayed_practices()?.into_iter();
        let Some(practice) = unplayed.find(|it| !self.practising.contains(&it.number)) else {
            return Ok(None);
        };
        let entrant = self.registry.entrant(practice.entrant)?;
        let upload = self.registry.upload(&entrant, practice.upload)?;
        self.practising.insert(practice.number);
        Ok(upload.map(|upload| (practice, self.submission(&entrant, &upload))))
    }
}
