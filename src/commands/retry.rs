//! `joute retry`.

use std::path::PathBuf;

use joute_entry::{EntryBuilder, forget_timed_out_build};
use joute_game::text::count;
use joute_runner::{Failure, InPath, Result, suggestion};
use joute_terminal::{as_argument, print, print_json};
use joute_tournament::{Entrant, Store};
use serde::Serialize;

#[derive(clap::Args)]
pub(crate) struct Retry {
    /// The results folder of the tournament
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The entry, by its name in the standings
    name: String,
    /// Set aside its admission tests, and a build that ran out of time, in place of its matches
    #[arg(long)]
    admission: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Retried {
    matches: Vec<u64>,
    admission: bool,
}

impl Retry {
    pub(crate) fn run(self) -> Result<()> {
        let retried = self.set_aside().in_path(&self.folder)?;
        if self.json {
            return print_json(&retried);
        }
        let next = "Run the tournament's command again to";
        print(match retried.matches.first() {
            Some(first) => format!(
                "Set aside {}. {next} play each anew.\nThe old ones stay on record, as in: joute \
                 replay {} {first}\n",
                count(
                    retried.matches.len() as u64,
                    "match with a fault",
                    "matches with a fault"
                ),
                as_argument(&self.folder),
            ),
            None if retried.admission => format!("Set aside its admission. {next} test it anew.\n"),
            None if self.admission => "It has no admission to set aside.\n".into(),
            None => "It has no match with a fault. For its tests, add --admission.\n".into(),
        })
    }

    fn set_aside(&self) -> Result<Retried> {
        let entrant = self.entrant()?;
        let mut store = Store::open(&self.folder)?;
        Ok(if self.admission {
            for check in entrant.checks.iter().filter(|check| check.refuses()) {
                forget_timed_out_build(
                    &self.folder.join(EntryBuilder::FOLDER),
                    &check.detail.to_string(),
                )?;
            }
            Retried {
                admission: store.set_aside_admission(&entrant)?,
                ..Retried::default()
            }
        } else {
            Retried {
                matches: store.set_aside_faulty_matches(&entrant)?,
                ..Retried::default()
            }
        })
    }

    fn entrant(&self) -> Result<Entrant> {
        let (_, contest) = Store::read(&self.folder)?;
        let found = contest
            .entrants
            .iter()
            .find(|entrant| entrant.name == self.name);
        found.cloned().ok_or_else(|| {
            let names = Vec::from_iter(contest.entrants.iter().map(|entrant| &*entrant.name));
            let hint = suggestion(&self.name, &names);
            Failure::BadInput(format!("no entry is named {:?}{hint}", self.name))
        })
    }
}
