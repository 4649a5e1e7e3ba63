//! `joute worker`.

use joute_config::{Accepts, Flags, OptionSet, find_stored_game};
use joute_entry::{BundleCache, Purpose};
use joute_game::text::count;
use joute_runner::{Failure, Result, cache_folder};
use joute_terminal::print;

use crate::open_runtime;

#[derive(clap::Args)]
pub(crate) struct Worker {
    /// The queue, as postgres://user@host/database; the password may be in PGPASSWORD
    url: String,
    #[command(flatten)]
    flags: Flags<Worker>,
}

impl Accepts for Worker {
    fn options() -> OptionSet {
        OptionSet::default().named(&[
            "jobs",
            "exit-when-idle",
            "sandbox",
            "php",
            "build-timeout",
            "composer-repository",
        ])
    }
}

impl Worker {
    pub(crate) fn run(self) -> Result<()> {
        let address = self.url.parse().map_err(Failure::BadInput)?;
        let config = self.flags.config()?;
        let (runtime, interrupt) = open_runtime(config.jobs())?;
        let worker = joute_distributed::Worker {
            address: &address,
            runtime: &runtime,
            find_game: find_stored_game,
            policy: config.entries.policy(Purpose::Tournament, true),
            bundles: BundleCache::open(&cache_folder())?,
            patience: config.exit_when_idle,
            stop: &interrupt.stop,
        };
        interrupt.set_gentle(true);
        print(format_args!(
            "Played {}\n",
            count(worker.work()?, "match", "matches")
        ))?;
        if interrupt.stop.is_cancelled() {
            Err(Failure::Interrupted)
        } else {
            Ok(())
        }
    }
}
