//! `joute collect`.

use std::path::PathBuf;

use joute_config::{Accepts, Flags, OptionSet, RECOGNISERS};
use joute_entry::collect::Roster;
use joute_runner::Result;

use crate::open_runtime;
use crate::output::{CollectionReport, print_report};

#[derive(clap::Args)]
pub(crate) struct Collect {
    /// A CSV file with the columns name and repository, and optionally commit, file and run
    roster: PathBuf,
    /// The folder for the clones
    #[arg(long, value_name = "DIR", default_value = "entries")]
    out: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Collect>,
}

impl Accepts for Collect {
    fn options() -> OptionSet {
        OptionSet::default().named(&["jobs"])
    }
}

impl Collect {
    pub(crate) fn run(self) -> Result<()> {
        let roster = Roster::read(&self.roster)?;
        let (runtime, _) = open_runtime(self.flags.config()?.jobs())?;
        let entries = runtime.collect(&runtime.supervisor, &roster, &self.out, RECOGNISERS)?;
        print_report(
            &CollectionReport {
                entries: &entries,
                folder: &self.out,
            },
            self.json,
        )
    }
}
