//! `joute collect`.

use std::path::PathBuf;

use joute_entry::collect::Roster;
use joute_game::OptionSpec;

use crate::failure::Result;
use crate::options::{Flags, Group, catalogue};
use crate::output::{self, CollectionText};
use crate::runtime::Runtime;

#[derive(clap::Args)]
pub(crate) struct Collect {
    /// A CSV file with the columns name and repository, and optionally commit, file and run
    roster: PathBuf,
    /// The folder for the clones
    #[arg(long, value_name = "DIR", default_value = "entries")]
    out: PathBuf,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Collect>,
}

impl Group for Collect {
    const OPTIONS: &[&[OptionSpec]] = &[&[catalogue::JOBS]];
    const WITH_GAMES_OWN: bool = false;
}

impl Collect {
    pub(crate) fn run(self) -> Result<()> {
        let roster = Roster::read(&self.roster)?;
        let collected = Runtime::open(self.flags.options.jobs()?)?.collect(&roster, &self.out)?;
        if self.json {
            return output::json(&serde_json::json!({"entries": collected}));
        }
        output::print(CollectionText { collected: &collected, folder: &self.out })
    }
}
