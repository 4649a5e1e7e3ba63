//! `joute worker`.

use std::sync::atomic::Ordering::Relaxed;

use joute_entry::{Depot, Purpose, Spec};
use joute_game::OptionSpec;
use joute_game::text::count;
use joute_queue::{Brief, Equipment};

use crate::failure::{Failure, Result};
use crate::options::{Flags, Group, Options, catalogue};
use crate::venue::{Venue, cache_folder};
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
        let (venue, depot) = (Venue::open(jobs)?, Depot::open(&cache_folder())?);
        let equip = |brief: &Brief, specs: &[Spec]| {
            let options = options.under(&brief.terms);
            equip(&venue, &options, must_confine, brief, specs).map_err(Failure::into_message)
        };
        venue.interrupt.gently(|stop| {
            let worker = joute_queue::Worker {
                address: &address,
                host: &venue.host,
                pool: &venue.pool,
                depot: &depot,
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
    venue: &Venue,
    options: &Options,
    must_confine: bool,
    brief: &Brief,
    specs: &[Spec],
) -> Result<Equipment> {
    let rules = (games::find(&brief.game)?.configure(&brief.settings))
        .map_err(|error| Failure::BadInput(error.to_string()))?;
    let limits = options.limits(&rules.conventions(), Purpose::Tournament)?;
    let policy = options.policy(Purpose::Tournament, true)?;
    if must_confine && policy.sandbox.is_none() && brief.has_programs() {
        return Err(Failure::BadInput(
            "the tournament runs its bots unconfined; if you trust them, give the worker \
             --sandbox off too"
                .into(),
        ));
    }
    let entries = venue.prepare(specs, &*rules, policy, &cache_folder())?;
    Ok(Equipment { rules, limits, entries })
}
