//! `joute replay`.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use joute_arena::{Contest, Store};
use joute_game::{OptionSpec, Record};

use crate::failure::{Failure, Result};
use crate::games;
use crate::options::{Flags, Group, catalogue};
use crate::output::{self, MatchText};

#[derive(clap::Args)]
pub(crate) struct Replay {
    /// A record from `play --record`, or a tournament's folder
    #[arg(value_name = "FILE|DIR")]
    source: PathBuf,
    /// Which of the tournament's matches, by the number that its page shows
    number: Option<u64>,
    /// Write the match as one page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<Replay>,
}

impl Group for Replay {
    const OPTIONS: &[&[OptionSpec]] = &[&[catalogue::LANGUAGE]];
    const WITH_GAMES_OWN: bool = false;
}

impl Replay {
    pub(crate) fn run(self) -> Result<()> {
        let (record, contest) =
            self.load().map_err(|failure| failure.about(self.source.display()))?;
        let rules = (games::find(&record.game)?.configure(&record.settings))
            .map_err(|error| Failure::BadInput(error.to_string()).about(self.source.display()))?;
        let Some(path) = &self.html else {
            return output::print(MatchText {
                record: &record,
                score_unit: rules.conventions().score_unit,
            });
        };
        let stored = contest.map(|contest| contest.presentation).unwrap_or_default();
        let language = self.flags.options.presentation(stored)?.language;
        joute_web::write_replay(path, &record, self.number, &*rules, language)
            .map_err(|error| Failure::at_path(&error, path))?;
        output::print(format_args!("Replay: {}\n", path.display()))
    }

    fn load(&self) -> Result<(Record, Option<Contest>)> {
        match (self.source.is_dir(), self.number) {
            (true, Some(number)) => {
                let (store, contest) = Store::read(&self.source)?;
                Ok((store.record(number)?, Some(contest)))
            }
            (true, None) => {
                Err(Failure::BadInput("add the number of a match, as its page shows it".into()))
            }
            (false, Some(_)) => {
                Err(Failure::BadInput("a number needs a tournament's folder".into()))
            }
            (false, None) => Ok((read_record(&self.source)?, None)),
        }
    }
}

fn read_record(path: &Path) -> Result<Record> {
    let file = File::open(path).map_err(|error| Failure::BadInput(error.to_string()))?;
    let record: Record = serde_json::from_reader(BufReader::new(file))
        .map_err(|error| Failure::BadInput(format!("this is not a record of a match: {error}")))?;
    if record.format > Record::FORMAT {
        return Err(Failure::BadInput(format!(
            "the record has format {}, from a later joute",
            record.format
        )));
    }
    Ok(record)
}
