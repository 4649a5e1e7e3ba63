//! `joute play`.

use std::fs::File;
use std::path::PathBuf;

use joute_config::{
    Accepts, Config, Flags, OptionSet, RecordFile, find_game, game_names, parse_bots,
};
use joute_entry::{Entry, Purpose, Spec};
use joute_game::{HUMAN, PerSeat, Rules};
use joute_runner::{Failure, MatchRunner, Prepared, Result, Runtime};
use joute_sandbox::Limits;
use joute_terminal::{Commentary, SingleMatch, print, print_json};

use crate::open_runtime_in;
use crate::output::{MatchJson, MatchText, Reader};

#[derive(clap::Args)]
pub(crate) struct Play {
    #[arg(help = game_names())]
    game: String,
    /// The bot in the first seat; write @human to play from the keyboard yourself
    #[arg(value_name = "BOT")]
    first: String,
    /// The bot in the second seat
    #[arg(value_name = "BOT")]
    second: String,
    /// The bots in any further seats, up to eight in all
    #[arg(value_name = "BOT")]
    others: Vec<String>,
    /// Save the match in this file, for `joute replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Show the match as it goes
    #[arg(long)]
    watch: bool,
    /// Print every line that the bots read, write and log, with its time
    #[arg(long)]
    trace: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Play>,
}

impl Accepts for Play {
    fn options() -> OptionSet {
        OptionSet::for_matches().named(&["language"]).games()
    }
}

impl Play {
    pub(crate) fn run(self) -> Result<()> {
        let config = self.flags.config()?;
        let bots = [vec![self.first, self.second], self.others].concat();
        let rules = config
            .source
            .rules_for(find_game(&self.game)?, bots.len())?;
        let mut limits = config.time.limits(&rules.conventions(), Purpose::Trial);
        if self.watch || self.record.is_some() {
            limits = limits.keeping_log(Limits::LONG_LOG);
        }
        let seed = config.seed_or_random();

        let (runtime, _) = open_runtime_in(config.language(), 1)?;
        let bots = PerSeat::from_iter(bots);
        let Prepared { entries, house } = prepare(
            &runtime,
            &config,
            &*rules,
            parse_bots(rules.game(), bots.iter())?,
        )?;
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
            runner: MatchRunner {
                rules: &*rules,
                house: &house,
                supervisor: &runtime.supervisor,
                limits,
            },
            setup: MatchRunner::setup(seed, &entries),
            entries,
            commentary: Commentary::beside_json(self.json),
            is_watched: self.watch,
            is_traced: self.trace,
        };
        let record = single_match.play().map_err(|failure| match failure {
            Failure::BrokenProgram(account) if config.seed.is_none() => Failure::BrokenProgram(
                format!("{account}\nTo play the match again, add --seed {seed}"),
            ),
            other => other,
        })?;

        if self.json {
            print_json(&MatchJson::new(&record))?;
        } else {
            print(MatchText {
                record: &record,
                score_unit: rules.conventions().score_unit,
                reader: Reader(config.language()),
            })?;
        }
        let file = RecordFile {
            record,
            bots: Some(bots),
            folder: rules.game().folder().cloned(),
            options: config.source.for_bots(),
        };
        self.record.map_or(Ok(()), |path| file.write(&path))
    }
}

/// A person may take a seat, and needs no preparing.
fn prepare(
    runtime: &Runtime,
    config: &Config,
    rules: &dyn Rules,
    specs: Vec<Spec>,
) -> Result<Prepared> {
    let is_human = |spec: &Spec| spec.built_in() == Some(HUMAN);
    let bots = Vec::from_iter(specs.iter().filter(|spec| !is_human(spec)).cloned());
    let policy = config.entries.policy_for(&bots, Purpose::Trial);
    let mut prepared = runtime.prepare_or_refuse(&bots, rules, policy)?;
    for (seat, spec) in specs
        .into_iter()
        .enumerate()
        .filter(|(_, spec)| is_human(spec))
    {
        prepared.entries.insert(seat, Entry::built_in(HUMAN, 0));
        prepared.entries[seat].name = spec.name;
    }
    Ok(prepared)
}
