//! `joute run`.

use std::ffi::OsString;
use std::path::Path;

use joute_game::OptionSpec;

use super::report::write_page;
use crate::failure::{Failure, Result};
use crate::options::{Flags, Group, Options, catalogue};
use crate::output::{self, StandingsJson};
use crate::plan::{Listed, Plan};
use crate::runtime::Runtime;
use crate::{contest_file, games};

#[derive(clap::Args)]
pub(crate) struct Run {
    /// battleship, filler or rps; or a contest file, whose keys the options override
    #[arg(value_name = "GAME|CONTEST.toml")]
    subject: String,
    /// The entries; a .csv or .tsv file is a roster of repositories
    #[arg(value_name = "BOT")]
    bots: Vec<OsString>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Run>,
}

impl Group for Run {
    const OPTIONS: &[&[OptionSpec]] = &[
        catalogue::FOR_TOURNAMENTS,
        catalogue::FOR_PAGES,
        catalogue::FOR_MATCHES,
        catalogue::FOR_ENTRIES,
    ];
}

impl Run {
    pub(crate) fn run(self) -> Result<()> {
        let mut plan = if contest_file::is_named(self.subject.as_ref()) {
            contest_file::read(self.subject.as_ref())?
        } else {
            Plan::new(games::find(&self.subject)?, Vec::new(), Options::default())
        };
        for bot in &self.bots {
            plan.listed.push(Listed::parse(bot, Path::new(""))?);
        }
        plan.options.override_with(self.flags.options);

        let out = plan.options.out();
        require_unserved(&out)?;
        let held = plan.hold(&Runtime::open(plan.options.jobs()?)?)?;
        let page = write_page(&out, std::slice::from_ref(&held.results))?;
        if self.json {
            output::json(&StandingsJson::new(&held.results.standings))?;
        } else {
            output::print(format_args!("{}\nResults: {}\n", held.text(), page.display()))?;
        }
        held.unless_interrupted()
    }
}

/// A server locks its tournament only while it plays, but the folder is its own throughout.
pub(super) fn require_unserved(out: &Path) -> Result<()> {
    joute_report::require_unserved(out).map_err(|error| Failure::from(error).about(out.display()))
}
