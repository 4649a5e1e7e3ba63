//! `joute play`.

use std::fs::{self, File};
use std::path::PathBuf;

use joute_arena::Stage;
use joute_entry::Purpose;
use joute_game::{BySide, OptionSpec};

use crate::failure::{Failure, Result};
use crate::games;
use crate::options::{Flags, Group, Options, catalogue};
use crate::output::{self, MatchJson, MatchText};
use crate::venue::Venue;

#[derive(clap::Args)]
pub(crate) struct Play {
    /// battleship, filler or rps
    game: String,
    /// The bot in the first seat
    #[arg(value_name = "BOT")]
    first: String,
    /// The bot in the second seat
    #[arg(value_name = "BOT")]
    second: String,
    /// Save the match: every reply with its time, and each bot's stderr
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Play>,
}

impl Group for Play {
    const OPTIONS: &[&[OptionSpec]] = &[catalogue::FOR_MATCHES, catalogue::FOR_ENTRIES];
}

impl Play {
    pub(crate) fn run(self) -> Result<()> {
        let options = &self.flags.options;
        let rules = options.rules(games::find(&self.game)?)?;
        let limits = options.limits(&rules.conventions(), Purpose::Trial)?;
        let seed = options.seed()?.unwrap_or_else(Options::random_seed);

        let venue = Venue::open(1)?;
        let entries =
            venue.prepare_own(&[&self.first, &self.second], &*rules, options, Purpose::Trial)?;
        if let Some(path) = &self.record {
            // Found out now, a bad path costs no match; an earlier record stays until this one is over.
            File::options()
                .append(true)
                .create(true)
                .open(path)
                .map_err(|error| Failure::at_path(&error, path))?;
        }
        let stage = Stage { rules: &*rules, host: &venue.host, limits };
        let record = stage.play(seed, BySide::new(&entries[0], &entries[1]))?;

        if self.json {
            output::json(&MatchJson::new(&record))?;
        } else {
            output::print(MatchText {
                record: &record,
                score_unit: rules.conventions().score_unit,
            })?;
        }
        if let Some(path) = &self.record {
            let json = serde_json::to_string(&record).map_err(std::io::Error::from)?;
            fs::write(path, json + "\n").map_err(|error| Failure::at_path(&error, path))?;
        }
        Ok(())
    }
}
