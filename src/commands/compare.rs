//! `joute compare`.

use std::path::PathBuf;
use std::slice;

use clap::value_parser;
use joute_config::{
    Accepts, ContestFile, Flags, OptionSet, find_game, find_stored_game, game_names, parse_bots,
};
use joute_game::message;
use joute_report::Results;
use joute_runner::{Failure, InPath, Result};
use joute_sandbox::Limits;
use joute_stats::{SequentialTest, Verdict};
use joute_terminal::progress::Gauge;
use joute_terminal::{note, print, print_json};
use joute_tournament::comparison::{Comparison, Trials};

use super::report::write_page;
use crate::open_runtime_in;
use crate::output::{ComparisonReport, Reader, show_evidence};
use crate::rematches::Rematches;

/// Over five times what equal bots need on average, at the usual margin.
const MOST_TRIALS: usize = 10_000;

#[derive(clap::Args)]
pub(crate) struct Compare {
    #[arg(help = game_names())]
    game: String,
    /// The new version of the bot
    new: String,
    /// The version to compare it with
    old: String,
    /// Compare the points that each takes from this opponent; repeat it for a whole field
    #[arg(long, value_name = "BOT")]
    against: Vec<String>,
    /// The smallest difference in strength to look for. Halving it takes four times as many games
    #[arg(long, value_name = "ELO", value_parser = value_parser!(u16).range(1..=400))]
    #[arg(default_value_t = SequentialTest::USUAL_MARGIN as u16)]
    margin: u16,
    /// Stop undecided after this many games [default: the games of 10,000 seeds]
    #[arg(long, value_name = "N", alias = "games")]
    max_games: Option<usize>,
    /// Exit with status 1 unless NEW gets this verdict
    #[arg(long, value_name = "VERDICT")]
    require: Option<Requirement>,
    /// Keep the games in this folder and write their page; the same command then goes on from there
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the result as JSON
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
        OptionSet::for_matches()
            .named(&["jobs", "language", "maps"])
            .games()
    }
}

impl Compare {
    pub(crate) fn run(self) -> Result<()> {
        self.flags.advice().inspect(|advice| note(advice));
        let mut config = self.flags.config()?;
        if let Some(out) = &self.out {
            config.tournament.out.clone_from(out);
        }
        let game = find_game(&self.game)?;
        let bots = [&self.new, &self.old].into_iter().chain(&self.against);
        let bots = Vec::from_iter(bots.map(String::as_str));
        let specs = parse_bots(game, &bots)?;
        let mut plan = ContestFile::plan_trials(game, &specs, &config)?;
        if self.out.is_some() {
            plan.limits = plan.limits.keeping_log(Limits::SHORT_LOG);
        }
        let rules = &*plan.rules;
        let test = match self.require {
            Some(Requirement::NotWorse) => SequentialTest::for_loss(self.margin.into()),
            Some(Requirement::Better) | None => SequentialTest::for_gain(self.margin.into()),
        };

        let reader = Reader(config.language());
        let (runtime, interrupt) = open_runtime_in(config.language(), config.jobs())?;
        let prepared = runtime.prepare_or_refuse(&specs, rules, plan.policy.clone())?;
        let mut run = plan.open_trials(&specs, &prepared, self.out.is_some())?;
        let mut comparison =
            Comparison::new(rules, run.trials(), test, self.most_trials(run.trials())?);
        interrupt.set_gentle(true);
        let gauge = Gauge::new(reader.line(message!("command-first-games")));
        let progress = run.play(
            &mut comparison,
            &runtime,
            &interrupt.stop,
            |comparison, _| {
                show_evidence(&gauge, &comparison.evidence, reader);
            },
        )?;
        drop(gauge);

        let rematches = Rematches::new(&plan, &config, &specs, &bots)?;
        rematches.require_refereed(&progress)?;
        let page = (self.out.as_deref()).map(|out| {
            let results = Results::read(out, find_stored_game).in_path(out)?;
            write_page(out, slice::from_ref(&results))
        });
        let report = ComparisonReport {
            evidence: &comparison.evidence,
            rules,
            contest: &run.contest,
            rematches: &rematches,
            page: page.transpose()?,
            reader,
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
