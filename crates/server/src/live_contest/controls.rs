//! What the organiser can put right: the deadline, and each entrant's name, time and verdict.

use jiff::Timestamp;
use joute_entry::normal_name;
use joute_game::message;
use joute_tournament::Ruling;

use super::log::Order;
use super::{Deadline, Entrant, LiveContest, Refusal, State, Upload};

const LONGEST_NAME: usize = 100;
const LONGEST_REASON: usize = 1000;

impl LiveContest {
    pub(crate) fn move_deadline(&self, deadline: Option<Deadline>) -> Result<(), Refusal> {
        Ok(self.change(|state| state.give(None, Order::MoveDeadline { deadline }))?)
    }

    /// With no deadline, it ends the entrant's extension.
    pub(crate) fn extend(&self, id: i64, deadline: Option<Deadline>) -> Result<(), Refusal> {
        if let Some(deadline) = deadline
            .as_ref()
            .filter(|it| it.instant() <= Timestamp::now())
        {
            let deadline = deadline.to_string();
            let problem = message!("server-extension-passed", deadline);
            return Err(Refusal::BadRequest(problem));
        }
        self.change_entrant(id, |state, entrant| {
            Ok(state.give(Some(entrant), Order::Extend { deadline })?)
        })
    }

    pub(crate) fn rename(&self, id: i64, name: &str) -> Result<(), Refusal> {
        let name = normal_name(name.trim());
        if !is_one_line(&name, LONGEST_NAME) {
            let problem = message!("server-bad-name", limit = LONGEST_NAME);
            return Err(Refusal::BadRequest(problem));
        }
        self.change_entrant(id, |state, entrant| {
            if name == entrant.name {
                return Ok(());
            }
            self.require_free(state, id, &name)?;
            let order = Order::Rename { to: name.clone() };
            Ok(state.give_with(Some(entrant), order, |it| it.set_name(id, &name))?)
        })
    }

    /// Their uploads and their matches are kept, in case they are restored.
    pub(crate) fn remove(&self, id: i64) -> Result<(), Refusal> {
        self.change_entrant(id, |state, entrant| {
            if !state.log.is_removed(id) {
                state.give(Some(entrant), Order::Remove)?;
                state.cancel_examinations(|of| of == id);
            }
            Ok(())
        })
    }

    pub(crate) fn restore(&self, id: i64) -> Result<(), Refusal> {
        self.change_entrant(id, |state, entrant| {
            if state.log.is_removed(id) {
                state.give(Some(entrant), Order::Restore)?;
            }
            Ok(())
        })
    }

    pub(crate) fn rule(&self, id: i64, Ruling { admit, reason }: Ruling) -> Result<(), Refusal> {
        let reason = reason.trim().to_owned();
        if !is_one_line(&reason, LONGEST_REASON) {
            let problem = message!("server-bad-reason", limit = LONGEST_REASON);
            return Err(Refusal::BadRequest(problem));
        }
        self.change_entrant(id, |state, entrant| {
            Ok(state.give(Some(entrant), Order::Rule(Ruling { admit, reason }))?)
        })
    }

    pub(crate) fn withdraw_ruling(&self, id: i64) -> Result<(), Refusal> {
        self.change_entrant(id, |state, entrant| {
            if state.log.ruling(id).is_some() {
                state.give(Some(entrant), Order::WithdrawRuling)?;
            } else if state.ruling(entrant).is_some() {
                return Err(Refusal::BadRequest(message!("server-ruling-in-file")));
            }
            Ok(())
        })
    }

    pub(crate) fn retest(&self, id: i64) -> Result<(), Refusal> {
        self.change_entrant(id, |state, entrant| {
            let playing = state.require_upload(entrant)?;
            let upload = state.registry.uploads(entrant, 1)?.pop().unwrap_or(playing);
            // An earlier version would take its place meanwhile, and its matches would be retired.
            if state.is_ladder && state.is_admitted(entrant, &upload) {
                return Err(Refusal::BadRequest(message!("server-version-plays")));
            }
            let checks = state.checks_of_entry(entrant, &upload);
            self.runner.forget_slow_build(checks.unwrap_or_default())?;
            state.give_with(Some(entrant), Order::Retest, |registry| {
                registry.forget_checks(upload.number)
            })?;
            state.cancel_examinations(|of| of == id);
            state.unexamined.remove(&upload.number);
            state.stored.forget_checks(entrant, &upload);
            Ok(())
        })
    }

    /// Plays again the matches in which the fault was the entrant's.
    pub(crate) fn retry(&self, id: i64) -> Result<(), Refusal> {
        self.change_entrant(id, |state, entrant| {
            state.require_upload(entrant)?;
            if !state.has_started() {
                return Err(Refusal::NotStarted);
            }
            Ok(state.give(Some(entrant), Order::Retry)?)
        })
    }

    fn require_free(&self, state: &State, id: i64, name: &str) -> Result<(), Refusal> {
        let entrants = state.registry.entrants()?;
        let others = entrants.iter().filter(|other| other.id != id);
        let mut taken = (others.map(|other| &*other.name))
            .chain(self.runner.listed_bots().map(|bot| &*bot.name))
            .chain(state.stored.entries.names_from_contest_file());
        match taken.find(|other| other.to_lowercase() == name.to_lowercase()) {
            Some(other) => Err(Refusal::NameTaken(other.into())),
            None => Ok(()),
        }
    }
}

impl State {
    pub(super) fn require_upload(&self, entrant: &Entrant) -> Result<Upload, Refusal> {
        if self.log.is_removed(entrant.id) {
            return Err(Refusal::Removed);
        }
        self.playing_upload(entrant)?.ok_or(Refusal::NoUpload)
    }
}

fn is_one_line(text: &str, longest: usize) -> bool {
    (1..=longest).contains(&text.chars().count()) && !text.contains(char::is_control)
}
