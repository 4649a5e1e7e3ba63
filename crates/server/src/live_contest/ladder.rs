//! A ladder plays while uploads stay open, with each entrant's latest admitted version.

use joute_game::message;
use joute_tournament::LadderState;

use super::log::Order;
use super::{Entrant, LiveContest, Phase, Refusal, State, Upload};
use crate::Error;

impl LiveContest {
    pub(crate) fn is_ladder(&self) -> bool {
        self.runner.contest().is_ladder()
    }

    /// Closes the uploads. The last versions are then placed, and any panel and final are played.
    pub(crate) fn freeze(&self) -> Result<(), Refusal> {
        self.change(|state| {
            if state.require_ladder()? == LadderState::Open {
                state.give(None, Order::Freeze)?;
                state.start_unless_begun()?;
            }
            Ok(())
        })
    }

    pub(crate) fn play_round_robin(&self) -> Result<(), Refusal> {
        self.change(|state| match state.require_ladder()? {
            LadderState::Open => Err(Refusal::NotFrozen),
            LadderState::Frozen => Ok(state.give(None, Order::RoundRobin)?),
            LadderState::RoundRobin => Ok(()),
        })
    }
}

impl State {
    /// As the organiser has ordered.
    pub(super) fn ladder(&self) -> Option<LadderState> {
        self.is_ladder.then(|| self.log.ladder())
    }

    /// As it is to be played. It stays open until the last uploads have had their tests, so that no
    /// mark and no final comes of a version that is about to be replaced.
    pub(super) fn ladder_to_play(&self) -> Result<Option<LadderState>, Error> {
        for entrant in self.registry.entrants()? {
            if self.is_ladder && self.version_to_test(&entrant)?.is_some() {
                return Ok(Some(LadderState::Open));
            }
        }
        Ok(self.ladder())
    }

    /// The latest that is admitted. Failing that it is the latest of all, which cannot play.
    pub(super) fn playing_version(&self, entrant: &Entrant) -> Result<Option<Upload>, Error> {
        let plays = |upload: &Upload| self.is_admitted(entrant, upload);
        match self.registry.latest_upload_that(entrant, plays)? {
            None => self.registry.latest_upload_that(entrant, |_| true),
            admitted => Ok(admitted),
        }
    }

    /// An upload that was replaced before its turn gets one if all the later ones are refused.
    pub(super) fn version_to_test(&self, entrant: &Entrant) -> Result<Option<Upload>, Error> {
        let may_play = |upload: &Upload| upload.is_refused() != Some(true);
        let is_due = |upload: &Upload| {
            upload.checks.is_none()
                && !self.unexamined.contains_key(&upload.number)
                && !self.log.is_removed(entrant.id)
        };
        Ok(self
            .registry
            .latest_upload_that(entrant, may_play)?
            .filter(is_due))
    }

    pub(super) fn is_admitted(&self, entrant: &Entrant, upload: &Upload) -> bool {
        let is_ruled_in = self.ruling(entrant).is_some_and(|ruling| ruling.admit);
        (upload.is_refused()).is_some_and(|is_refused| !is_refused || is_ruled_in)
    }

    /// A refused version changes nothing while the ladder is open, and the first that is admitted
    /// starts it.
    pub(super) fn note_tested_version(&mut self, id: i64, number: i64) -> Result<(), Error> {
        let entrant = self.registry.entrant(id)?;
        let upload = self.registry.upload(&entrant, number)?;
        let is_admitted = upload.is_some_and(|upload| self.is_admitted(&entrant, &upload));
        if is_admitted || self.ladder() != Some(LadderState::Open) {
            self.note_change();
            self.start_unless_begun()?;
        }
        Ok(())
    }

    fn start_unless_begun(&mut self) -> Result<(), Error> {
        if self.phase == Phase::Waiting {
            self.start()
        } else {
            Ok(())
        }
    }

    fn require_ladder(&self) -> Result<LadderState, Refusal> {
        self.ladder()
            .ok_or(Refusal::BadRequest(message!("server-no-ladder")))
    }
}
