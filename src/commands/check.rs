//! `joute check`.

use std::path::Path;

use joute_entry::{Purpose, Spec, settle_names};
use joute_game::OptionSpec;
use joute_tournament::MatchRunner;

use crate::failure::{Failure, Result};
use crate::games;
use crate::games::RECOGNISERS;
use crate::options::{Flags, Group, Options, catalogue};
use crate::output::{self, ChecksText};
use crate::runtime::{Runtime, cache_folder};

#[derive(clap::Args)]
pub(crate) struct Check {
    /// battleship, filler or rps
    game: String,
    bot: String,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Check>,
}

impl Group for Check {
    const OPTIONS: &[&[OptionSpec]] = &[catalogue::FOR_MATCHES, catalogue::FOR_ENTRIES];
}

impl Check {
    pub(crate) fn run(self) -> Result<()> {
        let options = &self.flags.options;
        let rules = options.rules(games::find(&self.game)?)?;
        let limits = options.limits(&rules.conventions(), Purpose::Tournament)?;
        let policy = options.policy(Purpose::Tournament, true)?;
        let seed = options.seed()?.unwrap_or_else(Options::random_seed);
        let mut specs = [Spec::parse(&self.bot, Path::new(""), RECOGNISERS)?];
        settle_names(&mut specs, RECOGNISERS);

        let runtime = Runtime::open(1)?;
        let entry = &runtime.prepare(&specs, &*rules, policy, &cache_folder())?[0];
        let checks = MatchRunner { rules: &*rules, supervisor: &runtime.supervisor, limits }
            .examine(entry, seed)?;
        let admitted = !checks.iter().any(joute_game::Check::refuses);
        if self.json {
            let (game, name, confined) = (&self.game, &entry.name, entry.is_confined());
            output::json(&serde_json::json!({
                "game": game, "name": name, "seed": seed, "confined": confined, "admitted": admitted, "checks": checks,
            }))?;
        } else {
            output::print(ChecksText { entry, seed, checks: &checks })?;
        }
        if admitted { Ok(()) } else { Err(Failure::Refused) }
    }
}
