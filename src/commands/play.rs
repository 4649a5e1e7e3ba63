//! `joute play`.

use std::fs::File;
use std::path::PathBuf;

use joute_entry::Purpose;
use joute_game::{OptionSpec, PerSeat};
use joute_tournament::MatchRunner;

use crate::failure::{Failure, Result};
use crate::games;
use crate::options::{Flags, Group, Options, catalogue};
use crate::output::{self, Commentary, MatchJson, MatchText};
use crate::runtime::Runtime;
use crate::single_match::SingleMatch;
use crate::stored::RecordFile;

#[derive(clap::Args)]
pub(crate) struct Play {
    /// battleship, filler or rps
    game: String,
    /// The bot in the first seat; @human plays from the keyboard
    #[arg(value_name = "BOT")]
    first: String,
    /// The bot in the second seat
    #[arg(value_name = "BOT")]
    second: String,
    /// Save the match: every reply with its time, and each bot's stderr
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Show the match as it goes
    #[arg(long)]
    watch: bool,
    /// Print every line each way with its time, and what the bots log
    #[arg(long)]
    trace: bool,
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

        let runtime = Runtime::open(1)?;
        let bots = PerSeat::from([self.first, self.second]);
        let entries = runtime.prepare_players(&bots.map(String::as_str), &*rules, options)?;
        if let Some(path) = &self.record {
            // Found out now, a bad path costs no match; an earlier record stays until this one is over.
            File::options()
                .append(true)
                .create(true)
                .open(path)
                .map_err(|error| Failure::at_path(&error, path))?;
        }
        let entries = PerSeat::from_iter(&entries);
        let single_match = SingleMatch {
            runner: MatchRunner { rules: &*rules, supervisor: &runtime.supervisor, limits },
            setup: MatchRunner::setup(seed, &entries),
            entries,
            commentary: Commentary::beside_json(self.json),
            is_watched: self.watch,
            is_traced: self.trace,
        };
        let record = single_match.play()?;

        if self.json {
            output::json(&MatchJson::new(&record))?;
        } else {
            output::print(MatchText {
                record: &record,
                score_unit: rules.conventions().score_unit,
            })?;
        }
        let file = RecordFile { record, bots: Some(bots), options: options.for_bots() };
        self.record.map_or(Ok(()), |path| file.write(&path))
    }
}
