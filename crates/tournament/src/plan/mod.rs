//! A tournament from its description to its last match: collect, build, admit, play.

mod field;
mod list;
mod playing;
mod preparation;
mod run;
mod served;
mod trials;

use std::path::PathBuf;

use joute_entry::{EntryBuilder, House, Policy, Spec};
use joute_game::Rules;
use joute_runner::{InPath, MatchRunner, Result};
use joute_sandbox::{Limits, Supervisor};

use crate::{Contest, Remote, Store};
pub use list::{Amendment, Listed, MOST_ENTRIES};
pub use served::{LadderState, Served, Upload};
pub use trials::TrialRun;

/// All that the organiser has asked for, checked. Nothing has been written or run yet.
pub struct Plan {
    pub rules: Box<dyn Rules>,
    /// Those of each of the contest's variants.
    pub variants: Vec<Box<dyn Rules>>,
    pub limits: Limits,
    pub policy: Policy,
    /// As yet without entrants.
    pub contest: Contest,
    /// If not, the contest takes the seed of the one that is stored, if there is one.
    pub is_seed_chosen: bool,
    pub listed: Vec<Listed>,
    /// No two have the same name.
    pub panel: Vec<Spec>,
    pub amendments: Vec<Amendment>,
    pub out: PathBuf,
    /// Where the matches are played, if not on this machine.
    pub remote: Option<Box<dyn Remote>>,
}

impl Plan {
    /// Stores the contest before it has entrants, so that it can be shown and its seed is fixed.
    pub fn announce(&self) -> Result<Contest> {
        self.check_built_ins()?;
        let (mut store, contest) = self.open_store()?;
        if !store.has_entrants()? {
            store.set_contest(&contest)?;
        }
        Ok(contest)
    }

    /// With the rules of the first variant, under which entries are admitted.
    pub fn runner<'a>(&'a self, house: &'a House, supervisor: &'a Supervisor) -> MatchRunner<'a> {
        MatchRunner {
            rules: &**self.variants.first().unwrap_or(&self.rules),
            house,
            supervisor,
            limits: self.limits,
        }
    }

    pub fn entry_builder<'a>(&'a self, supervisor: &'a Supervisor) -> Result<EntryBuilder<'a>> {
        Ok(EntryBuilder::new(
            &*self.rules,
            supervisor,
            &self.entries_folder(),
            self.policy.clone(),
        )?)
    }

    pub fn entries_folder(&self) -> PathBuf {
        self.out.join(EntryBuilder::FOLDER)
    }

    fn open_store(&self) -> Result<(Store, Contest)> {
        let store = Store::open(&self.out).in_path(&self.out)?;
        let mut contest = self.contest.clone();
        if let Some(stored) = store
            .contest()
            .in_path(&self.out)?
            .filter(|_| !self.is_seed_chosen)
        {
            contest.seed = stored.seed;
        }
        store.check_terms(&contest).in_path(&self.out)?;
        Ok((store, contest))
    }
}
