//! What every command that runs other programs needs around it.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use joute_entry::collect::{Collected, Roster};
use joute_entry::{Entry, EntryBuilder, Policy, Purpose, Runner, Spec, settle_names};
use joute_game::{HUMAN, PerSeat, Rules};
use joute_sandbox::{Supervisor, reserve_descriptors};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Failure, Result};
use crate::games::RECOGNISERS;
use crate::interrupt::Interrupt;
use crate::options::Options;
use crate::output::{self, ProgressBar};

pub(crate) struct Runtime {
    pub supervisor: Arc<Supervisor>,
    pub interrupt: Arc<Interrupt>,
    /// For clones, builds and admissions.
    pub pool: ThreadPool,
}

impl Runtime {
    pub(crate) fn open(jobs: usize) -> Result<Runtime> {
        reserve_descriptors(jobs)?;
        let supervisor =
            Arc::new(Supervisor::new(jobs, |trouble| output::note(&trouble.to_string())));
        let pool = ThreadPoolBuilder::new()
            .num_threads(jobs)
            .build()
            .map_err(|error| Failure::Internal(error.to_string()))?;
        Ok(Runtime { interrupt: Interrupt::watch(&supervisor)?, supervisor, pool })
    }

    pub(crate) fn collect(&self, roster: &Roster, folder: &Path) -> Result<Vec<Collected>> {
        let bar = ProgressBar::counting("Collecting", roster.entries());
        Ok(self
            .pool
            .install(|| roster.collect(&self.supervisor, folder, RECOGNISERS, || bar.advance()))?)
    }

    pub(crate) fn prepare(
        &self,
        specs: &[Spec],
        rules: &dyn Rules,
        policy: Policy,
        folder: &Path,
    ) -> Result<Vec<Entry>> {
        let entry_builder = EntryBuilder::new(rules, &self.supervisor, folder, policy)?;
        let bar = ProgressBar::counting("Building", specs.len());
        let entries = self.pool.install(|| entry_builder.prepare(specs, || bar.advance()))?;
        if let Some(notice) = entry_builder.notice(&entries) {
            output::note(&notice);
        }
        Ok(entries)
    }

    /// For BOTs that the user has typed, and will want to correct if one cannot run.
    pub(crate) fn prepare_own(
        &self,
        bots: &[&str],
        rules: &dyn Rules,
        options: &Options,
        purpose: Purpose,
    ) -> Result<Vec<Entry>> {
        self.prepare_or_refuse(&own_specs(bots)?, rules, options, purpose)
    }

    /// Like [`Runtime::prepare_own`], for one match, in which a person may take a seat.
    pub(crate) fn prepare_players(
        &self,
        bots: &PerSeat<&str>,
        rules: &dyn Rules,
        options: &Options,
    ) -> Result<Vec<Entry>> {
        let is_human = |spec: &Spec| spec.built_in() == Some(HUMAN);
        let specs = own_specs(bots.iter().as_slice())?;
        let programs: Vec<Spec> = specs.iter().filter(|spec| !is_human(spec)).cloned().collect();
        let mut entries = self.prepare_or_refuse(&programs, rules, options, Purpose::Trial)?;
        for (seat, spec) in specs.into_iter().enumerate().filter(|(_, spec)| is_human(spec)) {
            entries.insert(seat, Entry::built_in(HUMAN, 0));
            entries[seat].name = spec.name;
        }
        Ok(entries)
    }

    pub(crate) fn prepare_or_refuse(
        &self,
        specs: &[Spec],
        rules: &dyn Rules,
        options: &Options,
        purpose: Purpose,
    ) -> Result<Vec<Entry>> {
        let policy = options.policy(purpose, specs.iter().any(Spec::is_zip))?;
        let entries = self.prepare(specs, rules, policy, &cache_folder())?;
        for entry in &entries {
            if let Runner::Broken(reason) = &entry.runner {
                return Err(Failure::BadInput(reason.clone()).about(&entry.name));
            }
        }
        Ok(entries)
    }
}

fn own_specs(bots: &[&str]) -> Result<Vec<Spec>> {
    let specs = bots.iter().map(|bot| Ok(Spec::parse(bot, Path::new(""), RECOGNISERS)?));
    let mut specs: Vec<Spec> = specs.collect::<Result<_>>()?;
    settle_names(&mut specs, RECOGNISERS);
    Ok(specs)
}

/// Where commands that have no folder of their own keep builds and joute's scripts.
pub(crate) fn cache_folder() -> PathBuf {
    let named = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let homes = [named, env::home_dir().map(|home| home.join(".cache"))];
    let is_usable = |folder: &PathBuf| {
        std::fs::create_dir_all(folder).is_ok() && tempfile::tempfile_in(folder).is_ok()
    };
    homes
        .into_iter()
        .flatten()
        .map(|home| home.join("joute"))
        .find(is_usable)
        .unwrap_or_else(|| EntryBuilder::FOLDER.into())
}
