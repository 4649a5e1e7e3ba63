//! A tournament's entries, made ready on this machine.

use std::collections::HashSet;

use joute_entry::{Entry, House, Policy};
use joute_game::Rules;
use joute_runner::{MatchRunner, Prepared};
use joute_tournament::Lineup;
use rayon::prelude::*;

use super::Worker;
use crate::Manifest;
use crate::manifest::start_among;

pub(super) struct PreparedEntries {
    rules: Box<dyn Rules>,
    variants: Vec<Box<dyn Rules>>,
    policy: Policy,
    /// One for each of the manifest's players.
    entries: Vec<Entry>,
    house: House,
}

impl PreparedEntries {
    /// The error is why this machine would change results. `proven` has the hashes of the entries
    /// that were seen to start here.
    pub(super) fn prepare(
        worker: &Worker,
        manifest: &Manifest,
        proven: &mut HashSet<String>,
    ) -> Result<PreparedEntries, String> {
        let prepared = PreparedEntries::build(worker, manifest)?;
        manifest.compare(&*prepared.rules, &prepared.entries)?;

        let runner = prepared.lineup(worker, manifest).runner;
        let unproven: Vec<&Entry> = (manifest.players.values().zip(&prepared.entries))
            .filter(|(player, entry)| player.starts && !proven.contains(&entry.hash))
            .map(|(_, entry)| entry)
            .collect();
        let prove_all = || {
            unproven
                .par_iter()
                .try_for_each(|entry| prove(runner, entry))
        };
        worker.runtime.pool.install(prove_all)?;
        proven.extend(unproven.iter().map(|entry| entry.hash.clone()));
        Ok(prepared)
    }

    pub(super) fn lineup<'a>(&'a self, worker: &Worker<'a>, manifest: &Manifest) -> Lineup<'a> {
        let supervisor = &worker.runtime.supervisor;
        Lineup {
            runner: MatchRunner {
                rules: &*self.rules,
                house: &self.house,
                supervisor,
                limits: manifest.limits,
            },
            variants: &self.variants,
            policy: &self.policy,
            entries: manifest
                .players
                .keys()
                .copied()
                .zip(&self.entries)
                .collect(),
        }
    }

    fn build(worker: &Worker, manifest: &Manifest) -> Result<PreparedEntries, String> {
        let folder = manifest
            .folder
            .as_ref()
            .map(|sent| worker.bundles.game(sent));
        let folder = folder.transpose().map_err(|error| error.to_string())?;
        let game = (worker.find_game)(&manifest.game, folder.as_ref())?;
        let configure = |settings| game.configure(settings).map_err(|error| error.to_string());
        let rules = configure(&manifest.settings)?;
        let variants = manifest
            .variants
            .iter()
            .map(configure)
            .collect::<Result<_, _>>()?;
        if worker.policy.sandbox.is_some() && manifest.sandbox.is_none() && manifest.has_programs()
        {
            return Err(
                "the tournament runs its bots unconfined; if you trust them, give the \
                        worker --sandbox off too"
                    .into(),
            );
        }
        let policy = Policy {
            sandbox: manifest.sandbox,
            ..worker.policy.clone()
        };
        let specs = manifest
            .players
            .values()
            .map(|it| worker.bundles.spec(&it.name, &it.portable));
        let specs = specs
            .collect::<Result<Vec<_>, _>>()
            .map_err(|error| error.to_string())?;
        let prepared = worker.runtime.prepare(&specs, &*rules, policy.clone());
        let Prepared { entries, house } = prepared.map_err(|error| error.to_string())?;
        Ok(PreparedEntries {
            entries,
            house,
            rules,
            variants,
            policy,
        })
    }
}

/// A library that this machine lacks would otherwise be scored as the entry's crash.
fn prove(runner: MatchRunner, entry: &Entry) -> Result<(), String> {
    let _cores = runner.supervisor.claim_cores();
    let checks = runner
        .examine(entry, 0)
        .map_err(|error| error.to_string())?;
    start_among(&checks)
        .filter(|check| !check.passed)
        .or(checks.iter().find(|check| check.blames_referee()))
        .map_or(Ok(()), |check| {
            Err(format!(
                "{} starts on the leader, but not on the worker: {}",
                entry.name, check.detail
            ))
        })
}
