//! `joute compare`.

use std::thread;

use clap::value_parser;
use joute_config::{
    Accepts, Flags, OptionSet, Rematch, find_game, game_names, parse_bots, terms_of, unlike_play,
};
use joute_entry::{Purpose, Spec};
use joute_runner::{Failure, MatchRunner, Prepared, Result};
use joute_stats::{SequentialTest, Verdict};
use joute_terminal::progress::Gauge;
use joute_terminal::{print, print_json};
use joute_tournament::comparison::{Comparison, Trials};
use joute_tournament::{Lineup, LocalExecutor, PackedMatch, drive};

use super::run::require_refereed;
use crate::open_runtime;
use crate::output::{ComparisonReport, show_evidence};

/// Over five times what equal bots need on average, at the usual margin.
const MOST_TRIALS: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Compare {
    #[arg(help = game_names())]
    game: String,
    /// The BOT that may be better
    new: String,
    /// The BOT to beat
    old: String,
    /// Compare the points that each takes from this opponent; repeat it for a whole field
    #[arg(long, value_name = "BOT")]
    against: Vec<String>,
    /// The least gain, or loss, that must not be missed; half of it takes four times the games
    #[arg(long, value_name = "ELO", value_parser = value_parser!(u16).range(1..=400))]
    #[arg(default_value_t = SequentialTest::USUAL_MARGIN as u16)]
    margin: u16,
    /// Stop undecided after this many games [default: those of 10,000 seeds]
    #[arg(long, value_name = "N", alias = "games")]
    max_games: Option<usize>,
    /// Exit with status 1 unless this is shown of NEW
    #[arg(long, value_name = "VERDICT")]
    require: Option<Requirement>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Compare>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Requirement {
    Better,
    NotWorse,
}

impl Accepts for Compare {
    fn options() -> OptionSet {
        OptionSet::for_matches().named(&["jobs"]).games()
    }
}

impl Compare {
    pub(crate) fn run(self) -> Result<()> {
        let config = self.flags.config()?;
        let rules = config.rules(find_game(&self.game)?)?;
        let trials = Trials {
            seed: config.seed_or_random(),
            field: self.against.len(),
            seats: rules.seats(),
        };
        let test = match self.require {
            Some(Requirement::NotWorse) => SequentialTest::for_loss(self.margin.into()),
            Some(Requirement::Better) | None => SequentialTest::for_gain(self.margin.into()),
        };
        let mut comparison = Comparison::new(&*rules, trials, test, self.most_trials(trials)?);
        let bots = [&self.new, &self.old].into_iter().chain(&self.against);
        let bots = Vec::from_iter(bots.map(String::as_str));
        let specs = parse_bots(rules.game(), &bots)?;
        let limits = config
            .time
            .limits(&rules.conventions(), Purpose::Tournament);
        let policy = config.entries.policy_for(&specs, Purpose::Comparison);

        let (runtime, interrupt) = open_runtime(config.jobs())?;
        let Prepared { entries, house } =
            runtime.prepare_or_refuse(&specs, &*rules, policy.clone())?;
        let lineup = Lineup {
            runner: MatchRunner {
                rules: &*rules,
                house: &house,
                supervisor: &runtime.supervisor,
                limits,
            },
            variants: &[],
            policy: &policy,
            entries: entries.iter().enumerate().collect(),
        };
        interrupt.set_gentle(true);
        let progress = thread::scope(|scope| {
            let gauge = Gauge::new("playing the first games");
            let mut executor =
                LocalExecutor::start(scope, &lineup, runtime.jobs, PackedMatch::lazy)?;
            drive(
                &mut comparison,
                &mut executor,
                None,
                &interrupt.stop,
                |comparison, _| {
                    show_evidence(&gauge, &comparison.evidence);
                },
            )
        })?;

        let has_archive = specs.iter().any(Spec::is_archive);
        let for_play = unlike_play(
            &terms_of(&limits, &policy),
            &rules.conventions(),
            has_archive,
        )?
        .overridden_by(config.source)
        .without(&OptionSet::default().named(&["seed", "jobs"]));
        let flags = &for_play.as_flags();
        require_refereed(
            &progress,
            |player| &entries[player].name,
            |pairing| {
                let rematch = Rematch {
                    game: rules.game(),
                    names: pairing.players.map(|&player| entries[player].name.as_str()),
                    bots: pairing.players.map(|&player| bots[player]),
                    seed: pairing.seed,
                    flags,
                };
                Ok(rematch.to_string())
            },
        )?;
        let report = ComparisonReport {
            evidence: &comparison.evidence,
            rules: &*rules,
            seed: trials.seed,
            entries: &entries,
            bots: &bots,
            flags,
        };
        if self.json {
            print_json(&report.json())?;
        } else {
            print(report)?;
        }
        let verdict = comparison.evidence.verdict();
        if !comparison.is_over() {
            Err(Failure::Interrupted)
        } else if self.require.is_none() || matches!(verdict, Verdict::Better | Verdict::NotWorse) {
            Ok(())
        } else {
            Err(Failure::Refused)
        }
    }

    fn most_trials(&self, trials: Trials) -> Result<usize> {
        let least = trials.games_per_trial();
        match self.max_games {
            None => Ok(MOST_TRIALS),
            Some(games) if games >= least => Ok(games / least),
            Some(_) => Err(Failure::BadInput(format!(
                "--max-games: one seed alone takes {least} games"
            ))),
        }
    }
}
