//! `joute compare`.

use clap::value_parser;
use joute_entry::{Entry, Purpose};
use joute_game::{OptionSpec, Settings};
use joute_stats::SequentialTest;
use joute_tournament::MatchRunner;

use crate::comparison::{Comparison, Schedule};
use crate::failure::{Failure, Result};
use crate::games;
use crate::options::{Flags, Group, Options, catalogue};
use crate::output::{self, ComparisonReport, ProgressBar};
use crate::runtime::Runtime;

/// Over five times what equal bots need on average, at the usual margin.
const MOST_TRIALS: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Compare {
    /// battleship, filler or rps
    game: String,
    /// The BOT that may be better
    new: String,
    /// The BOT to beat
    old: String,
    /// Compare the points that each takes from this opponent; repeat it for a whole field
    #[arg(long, value_name = "BOT")]
    against: Vec<String>,
    /// The least gain that must not be missed; half of it takes four times the games
    #[arg(long, value_name = "ELO", value_parser = value_parser!(u16).range(1..=400))]
    #[arg(default_value_t = SequentialTest::USUAL_MARGIN as u16)]
    margin: u16,
    /// Stop undecided after this many games [default: those of 10,000 seeds]
    #[arg(long, value_name = "N", alias = "games")]
    max_games: Option<usize>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Compare>,
}

impl Group for Compare {
    const OPTIONS: &[&[OptionSpec]] =
        &[&[catalogue::JOBS], catalogue::FOR_MATCHES, catalogue::FOR_ENTRIES];
}

impl Compare {
    pub(crate) fn run(self) -> Result<()> {
        let options = &self.flags.options;
        let rules = options.rules(games::find(&self.game)?)?;
        let limits = options.limits(&rules.conventions(), Purpose::Tournament)?;
        let seed = options.seed()?.unwrap_or_else(Options::random_seed);
        let schedule = Schedule { seed, field: self.against.len() };
        let (most_trials, jobs) = (self.most_trials(schedule)?, options.jobs()?);
        let bots: Vec<&str> =
            [&self.new, &self.old].into_iter().chain(&self.against).map(String::as_str).collect();

        let runtime = Runtime::open(jobs)?;
        let entries = &runtime.prepare_own(&bots, &*rules, options, Purpose::Comparison)?;
        let runner = MatchRunner { rules: &*rules, supervisor: &runtime.supervisor, limits };
        let test = SequentialTest { elo0: 0.0, elo1: self.margin.into() };
        let evidence = runtime.interrupt.gently(|stop| {
            let bar = ProgressBar::of_comparison();
            Comparison { runner, entries, schedule, test, most_trials, jobs, stop }
                .play(|evidence| bar.show_evidence(evidence))
        })?;

        let flags = &self.flags_for_play(runner, entries)?;
        let report = ComparisonReport {
            evidence: &evidence,
            rules: &*rules,
            seed,
            entries,
            bots: &bots,
            flags,
        };
        if self.json {
            output::json(&report.json())?;
        } else {
            output::print(report)?;
        }
        let is_over =
            evidence.is_final() || evidence.games / schedule.games_per_trial() == most_trials;
        if is_over { Ok(()) } else { Err(Failure::Interrupted) }
    }

    /// Those that were typed, and those of each default that `play` does not share.
    fn flags_for_play(&self, runner: MatchRunner, entries: &[Entry]) -> Result<Vec<String>> {
        let typed = &self.flags.options;
        let policy = typed.policy(Purpose::Comparison, entries.iter().any(Entry::is_confined))?;
        let terms = Options::terms_of(&runner.limits, &policy);
        let usual = Options::terms_of_play(&runner.rules.conventions())?;
        let unusual = terms.iter().filter(|&(name, value)| usual.get(name) != Some(value));
        let unusual = unusual.fold(Settings::default(), |all, (name, value)| all.with(name, value));
        let mut options = Options::of_bots(&unusual);
        options.override_with(typed.clone());
        Ok(options.as_flags(&[catalogue::SEED, catalogue::JOBS]))
    }

    fn most_trials(&self, schedule: Schedule) -> Result<usize> {
        let least = schedule.games_per_trial();
        match self.max_games {
            None => Ok(MOST_TRIALS),
            Some(games) if games >= least => Ok(games / least),
            Some(_) => {
                Err(Failure::BadInput(format!("--max-games: one seed alone takes {least} games")))
            }
        }
    }
}
