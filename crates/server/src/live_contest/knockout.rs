//! The final: ordering one, and revealing it tie by tie.

use joute_game::message;
use joute_tournament::{LadderState, MOST_FINALISTS};

use super::log::Order;
use super::views::FinalView;
use super::{LiveContest, Refusal, State};

impl LiveContest {
    /// It is played once the ranking is complete, in place of any that the contest file has.
    pub(crate) fn play_final(&self, finalists: usize) -> Result<(), Refusal> {
        if !(2..=MOST_FINALISTS).contains(&finalists) {
            let problem = message!("server-bad-finalists", most = MOST_FINALISTS);
            return Err(Refusal::BadRequest(problem));
        }
        self.change(|state| {
            if state.ladder() == Some(LadderState::Open) {
                return Err(Refusal::NotFrozen);
            } else if self.finalists(state) != Some(finalists) {
                state.give(None, Order::Final { finalists })?;
            }
            Ok(())
        })
    }

    pub(crate) fn reveal(&self, ties: usize) -> Result<(), Refusal> {
        self.change(|state| {
            let played = state.played_ties();
            if ties > played {
                return Err(Refusal::BadRequest(message!(
                    "server-ties-unplayed",
                    played
                )));
            } else if ties != state.log.revealed_ties() {
                state.give(None, Order::Reveal { ties })?;
            }
            Ok(())
        })
    }

    pub(super) fn final_view(&self, state: &State) -> Option<FinalView> {
        Some(FinalView {
            finalists: self.finalists(state)?,
            played: state.played_ties(),
            revealed: state.log.revealed_ties(),
        })
    }

    fn finalists(&self, state: &State) -> Option<usize> {
        state.log.finalists().or(self.runner.contest().finalists)
    }
}

impl State {
    fn played_ties(&self) -> usize {
        if self.is_amended() {
            self.stored.played_ties
        } else {
            0
        }
    }
}
