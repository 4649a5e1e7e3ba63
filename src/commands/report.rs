//! `joute report`.

use std::io;
use std::path::{Path, PathBuf};

use joute_game::OptionSpec;
use joute_report::{Export, Results};
use joute_tournament::Store;

use crate::failure::{Failure, Result};
use crate::games::GAMES;
use crate::options::{Flags, Group, catalogue};
use crate::output::{self, StandingsJson};

#[derive(clap::Args)]
pub(crate) struct Report {
    /// The folder that holds results.db, or the demo's
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Print standings.csv, standings.json, matches.csv or matches.json, and write no page
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    export: Option<Export>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Report>,
}

impl Group for Report {
    const OPTIONS: &[&[OptionSpec]] = &[&[catalogue::TITLE], catalogue::FOR_PAGES];
    const WITH_GAMES_OWN: bool = false;
}

impl Report {
    pub(crate) fn run(self) -> Result<()> {
        if let Some(export) = self.export {
            return match self.read(&self.folder)?.export(export, io::stdout().lock()) {
                Err(joute_report::Error::Io(error)) => output::unless_unread(Err(error)),
                exported => Ok(exported?),
            };
        }
        let tournaments: Vec<_> =
            self.folders().iter().map(|folder| self.read(folder)).collect::<Result<_>>()?;
        publish(&self.folder, &tournaments, self.json)
    }

    /// The demo keeps each game in a folder of that name.
    fn folders(&self) -> Vec<PathBuf> {
        let is_stored = |folder: &PathBuf| Store::path(folder).exists();
        let games = Vec::from_iter(
            GAMES.iter().map(|game| self.folder.join(game.name())).filter(is_stored),
        );
        if is_stored(&self.folder) || games.is_empty() { vec![self.folder.clone()] } else { games }
    }

    fn read(&self, folder: &Path) -> Result<Results> {
        let options = &self.flags.options;
        let mut results = Results::read(folder, GAMES)
            .map_err(|error| Failure::from(error).about(folder.display()))?;
        results.present(options.presentation(results.contest().presentation)?);
        if let Some(title) = options.title() {
            results.standings.contest.title = title.into();
        }
        Ok(results)
    }
}

/// Writes the page, and says where it is.
pub(super) fn publish(folder: &Path, tournaments: &[Results], as_json: bool) -> Result<()> {
    let page = write_page(folder, tournaments)?;
    if as_json {
        let tournaments: Vec<_> =
            tournaments.iter().map(|results| StandingsJson::new(&results.standings)).collect();
        return output::json(&serde_json::json!({"page": page, "tournaments": tournaments}));
    }
    output::print(format_args!("Results: {}\n", page.display()))
}

pub(crate) fn write_page(folder: &Path, tournaments: &[Results]) -> Result<PathBuf> {
    let title = if let [only] = tournaments { &only.contest().title } else { "joute demo" };
    joute_report::write_page(folder, title, tournaments)
        .map_err(|error| Failure::from(error).about(folder.display()))
}
