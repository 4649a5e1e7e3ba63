//! A tournament's entries, made ready on this machine.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use joute_entry::Entry;
use joute_game::text::escape;
use joute_game::{BySide, Rules};
use joute_sandbox::{Limits, ProcessPool, Supervisor};
use joute_tournament::{MatchRunner, Packed};
use rayon::prelude::*;

use super::Worker;
use super::job_buffer::Job;
use crate::Manifest;
use crate::manifest::start_among;

/// What a manifest comes to on this machine.
pub struct Equipment {
    pub rules: Box<dyn Rules>,
    pub limits: Limits,
    /// One for each spec.
    pub entries: Vec<Entry>,
}

pub(super) struct PreparedEntries<'a> {
    supervisor: &'a Supervisor,
    equipment: Equipment,
    /// From a place in the list of entrants to one among the entries here.
    indexes: HashMap<usize, usize>,
}

impl<'a> PreparedEntries<'a> {
    /// The error is why this machine would change results. `proven` has the hashes of the entries
    /// that were seen to start here.
    pub(super) fn prepare(
        worker: &Worker<'a>,
        manifest: &Manifest,
        proven: &mut HashSet<String>,
    ) -> Result<PreparedEntries<'a>, String> {
        let specs = manifest.players.values().map(|it| worker.bundles.spec(&it.name, &it.portable));
        let specs = specs.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
        let equipment = (worker.equip)(manifest, &specs)?;
        manifest.compare(&*equipment.rules, &equipment.entries)?;
        let indexes = manifest.players.keys().copied().zip(0..).collect();
        let entries = PreparedEntries { supervisor: worker.supervisor, equipment, indexes };

        let unproven: Vec<&Entry> = (manifest.players.values().zip(&entries.equipment.entries))
            .filter(|(player, entry)| player.starts && !proven.contains(&entry.hash))
            .map(|(_, entry)| entry)
            .collect();
        worker.pool.install(|| unproven.par_iter().try_for_each(|entry| entries.prove(entry)))?;
        proven.extend(unproven.iter().map(|entry| entry.hash.clone()));
        Ok(entries)
    }

    /// A library that this machine lacks would otherwise be scored as the entry's crash.
    fn prove(&self, entry: &Entry) -> Result<(), String> {
        let _cores = self.supervisor.claim_cores();
        let checks = self.runner().examine(entry, 0).map_err(|error| error.to_string())?;
        start_among(&checks).filter(|check| !check.passed).map_or(Ok(()), |check| {
            Err(format!(
                "{} starts on the leader, but not on the worker: {}",
                entry.name, check.detail
            ))
        })
    }

    pub(super) fn play<'t>(
        &'t self,
        job: Job,
        pool: &mut ProcessPool<'t>,
    ) -> Result<Vec<u8>, String> {
        let entries = BySide::try_from_fn(|side| {
            let index = self.indexes.get(&job.seats[side]).ok_or("it seats an unknown entry")?;
            Ok::<_, String>(&self.equipment.entries[*index])
        })?;
        // A thread that died would leave its match leased for ever.
        match catch_unwind(AssertUnwindSafe(|| self.runner().play(job.seed, &entries.into(), pool)))
        {
            Ok(Ok(record)) => Ok(Packed::new(record).into_bytes()),
            Ok(Err(error)) => Err(escape(error.to_string().as_bytes())),
            Err(_) => Err("joute panicked".into()),
        }
    }

    fn runner(&self) -> MatchRunner<'_> {
        MatchRunner {
            rules: &*self.equipment.rules,
            supervisor: self.supervisor,
            limits: self.equipment.limits,
        }
    }
}
