//! Who is invited, and what they and the organiser are shown.

use std::collections::HashMap;

use joute_entry::collect::{Student, roster_students};
use joute_game::message;
use joute_tournament::{LadderState, MOST_ENTRIES};

use super::views::{EntrantRow, EntrantView, Invitations, Overview};
use super::{Entrant, Holder, LiveContest, Phase, Refusal, State, Upload};
use crate::contest_runner::Field;
use crate::{Error, lock};

const MOST_LISTED_UPLOADS: u32 = 200;

impl LiveContest {
    /// Those who are in already keep their links, even under a name that they have given up.
    pub(crate) fn invite(&self, roster: &[u8]) -> Result<Invitations, Refusal> {
        self.change(|state| {
            let entrants = state.registry.entrants()?;
            let ids = state.ids_by_name(&entrants);
            let students = roster_students(roster, &Vec::from_iter(ids.keys().cloned()))
                .map_err(Refusal::BadRequest)?;
            let id_of = |student: &Student| ids.get(&student.name.to_lowercase()).copied();
            let (known, new): (Vec<_>, Vec<_>) =
                students.into_iter().partition(|it| id_of(it).is_some());
            if entrants.len() + new.len() > MOST_ENTRIES {
                return Err(Refusal::BadRequest(message!("server-too-many-entries")));
            }
            // A bare list of names takes nothing away from what a roster has said.
            let fuller = known.iter().filter(|student| student.columns.len() > 1);
            let updates = Vec::from_iter(fuller.filter_map(|it| Some((id_of(it)?, &it.columns))));
            let issued: Vec<_> = state.registry.atomically(|registry| {
                for (id, columns) in &updates {
                    registry.set_columns(*id, columns)?;
                }
                new.iter().map(|it| registry.add_entrant(it)).collect()
            })?;
            for (entrant, token) in &issued {
                lock(&self.links).replace(Holder::Entrant(entrant.id), token);
            }
            if !issued.is_empty() || !updates.is_empty() {
                state.note_change();
            }
            let known = known.into_iter().map(|student| student.name);
            Ok(Invitations::new(issued, known.collect()))
        })
    }

    pub(crate) fn entrant_view(&self, id: i64) -> Result<EntrantView, Refusal> {
        let state = lock(&self.state);
        let entrant = state.registry.entrant(id)?;
        let standing = state.standing(&entrant)?;
        let uploads = state.registry.uploads(&entrant, MOST_LISTED_UPLOADS)?;
        Ok(EntrantView {
            phase: state.phase,
            ladder: state.ladder(),
            call: self.call(&state, Some(id)),
            uploads: (uploads.iter())
                .map(|upload| state.describe(&entrant, upload, &standing))
                .collect(),
            opponents: self.opponents(),
            practice: state.registry.practices(id, 1)?.pop(),
            log: state.log.shown_to(id).cloned().collect(),
            standing,
            entrant,
        })
    }

    /// By which the results know that entrant's entry. Its name there may be another, or out of date.
    pub(crate) fn upload_numbers(&self, id: i64) -> Result<Vec<i64>, Refusal> {
        Ok(lock(&self.state).registry.upload_numbers(id)?)
    }

    /// Whether the stored results have followed every order and upload so far.
    pub(crate) fn is_stored(&self) -> bool {
        let state = lock(&self.state);
        state.is_amended() && !matches!(state.phase, Phase::Waiting | Phase::Preparing)
    }

    pub(crate) fn overview(&self) -> Result<Overview, Refusal> {
        let state = lock(&self.state);
        let mut entrants = Vec::new();
        for entrant in state.registry.entrants()? {
            let standing = state.standing(&entrant)?;
            let latest = state.registry.uploads(&entrant, 1)?.pop();
            entrants.push(EntrantRow {
                upload: latest.map(|upload| state.describe(&entrant, &upload, &standing)),
                columns: entrant.columns.clone(),
                standing,
                entrant,
            });
        }
        Ok(Overview {
            phase: state.phase,
            failure: state.failure.as_ref().into(),
            ladder: state.ladder(),
            knockout: self.final_view(&state),
            call: self.call(&state, None),
            entrants,
            log: state.log.latest_first().cloned().collect(),
        })
    }
}

impl State {
    /// Everybody, as the tournament is given them.
    pub(super) fn field(&self) -> Result<Field, Error> {
        let former_names = self.log.former_names().map(|(_, name)| name.into());
        let ladder = self.ladder_to_play()?;
        // Until the freeze, one whose uploads are all refused is only not there yet.
        let is_listed = |(entrant, upload): &&(Entrant, Upload)| {
            ladder != Some(LadderState::Open) || self.is_admitted(entrant, upload)
        };
        let playing = self.playing_uploads()?;
        let listed = playing.iter().filter(is_listed);
        let mut field = Field {
            submissions: listed
                .map(|(entrant, upload)| self.submission(entrant, upload))
                .collect(),
            ladder,
            finalists: self.log.finalists(),
            students: Vec::new(),
            former_names: former_names.collect(),
        };
        for entrant in self.registry.entrants()? {
            if self.log.is_removed(entrant.id) {
                field.former_names.push(entrant.name);
                continue;
            }
            let is_missing = field.submissions.iter().all(|it| it.name != entrant.name);
            let mut student = Student::named(&entrant.name, is_missing);
            if entrant.columns.len() > 1 {
                student.columns = entrant.columns;
            }
            field.students.push(student);
        }
        Ok(field)
    }

    /// In lower case. A name is first of all that of whoever has it now.
    fn ids_by_name(&self, entrants: &[Entrant]) -> HashMap<String, i64> {
        let present = entrants.iter().map(|entrant| (entrant.id, &*entrant.name));
        let mut ids = HashMap::new();
        for (id, name) in present.chain(self.log.former_names()) {
            ids.entry(name.to_lowercase()).or_insert(id);
        }
        ids
    }
}
