//! `joute worker`.

use std::sync::atomic::Ordering::Relaxed;

use joute_distributed::{Equipment, Manifest};
use joute_entry::{BundleCache, Purpose, Spec};
use joute_game::OptionSpec;
use joute_game::text::count;

use crate::failure::{Failure, Result};
use crate::options::{Flags, Group, Options, catalogue};
use crate::runtime::{Runtime, cache_folder};
use crate::{games, output};

#[derive(clap::Args)]
pub(crate) struct Worker {
    /// The queue, as postgres://user@host/database; the password may be in PGPASSWORD
    url: String,
    #[command(flatten)]
    flags: Flags<Worker>,
}

impl Group for Worker {
    const OPTIONS: &[&[OptionSpec]] = &[catalogue::FOR_WORKERS];
    const WITH_GAMES_OWN: bool = false;
}

impl Worker {
    pub(crate) fn run(self) -> Result<()> {
        let (address, options) = (self.url.parse().map_err(Failure::BadInput)?, self.flags.options);
        let (jobs, patience) = (options.jobs()?, options.exit_when_idle()?);
        let must_confine = options.policy(Purpose::Tournament, true)?.sandbox.is_some();
        let (runtime, bundles) = (Runtime::open(jobs)?, BundleCache::open(&cache_folder())?);
        let equip = |manifest: &Manifest, specs: &[Spec]| {
            let options = options.under(&manifest.terms);
            equip(&runtime, &options, must_confine, manifest, specs).map_err(Failure::into_message)
        };
        runtime.interrupt.gently(|stop| {
            let worker = joute_distributed::Worker {
                address: &address,
                supervisor: &runtime.supervisor,
                pool: &runtime.pool,
                bundles: &bundles,
                equip: &equip,
                jobs,
                patience,
                stop,
                note: &output::note,
            };
            output::print(format_args!("Played {}\n", count(worker.work()?, "match", "matches")))?;
            if stop.load(Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
        })
    }
}

fn equip(
    runtime: &Runtime,
    options: &Options,
    must_confine: bool,
    manifest: &Manifest,
    specs: &[Spec],
) -> Result<Equipment> {
    let rules = (games::find(&manifest.game)?.configure(&manifest.settings))
        .map_err(|error| Failure::BadInput(error.to_string()))?;
    let limits = options.limits(&rules.conventions(), Purpose::Tournament)?;
    let policy = options.policy(Purpose::Tournament, true)?;
    if must_confine && policy.sandbox.is_none() && manifest.has_programs() {
        return Err(Failure::BadInput(
            "the tournament runs its bots unconfined; if you trust them, give the worker \
             --sandbox off too"
                .into(),
        ));
    }
    let entries = runtime.prepare(specs, &*rules, policy, &cache_folder())?;
    Ok(Equipment { rules, limits, entries })
}
