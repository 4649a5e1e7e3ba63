//! `joute check`.

use joute_config::{Accepts, Flags, OptionSet, find_game, game_names, parse_bots};
use joute_entry::{Purpose, Runner};
use joute_runner::{Failure, MatchRunner, Result};

use crate::open_runtime_in;
use crate::output::{ChecksReport, Reader, print_report};

#[derive(clap::Args)]
pub(crate) struct Check {
    #[arg(help = game_names())]
    game: String,
    /// The bot to test
    bot: String,
    /// Refuse the bot even if it only gets a warning
    #[arg(long)]
    strict: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Check>,
}

impl Accepts for Check {
    fn options() -> OptionSet {
        OptionSet::for_matches().named(&["language"]).games()
    }
}

impl Check {
    pub(crate) fn run(self) -> Result<()> {
        let config = self.flags.config()?;
        let rules = config.rules(find_game(&self.game)?)?;
        let limits = config
            .time
            .limits(&rules.conventions(), Purpose::Tournament);
        let policy = config.entries.policy(Purpose::Tournament, true);
        let is_sandbox_on = policy.sandbox.is_some();
        let seed = config.seed_or_random();
        let specs = parse_bots(rules.game(), [&self.bot])?;

        let (runtime, _) = open_runtime_in(config.language(), 1)?;
        let prepared = runtime.prepare(&specs, &*rules, policy)?;
        let entry = &prepared.entries[0];
        let runner = MatchRunner {
            rules: &*rules,
            house: &prepared.house,
            supervisor: &runtime.supervisor,
            limits,
        };
        let checks = runner.examine(entry, seed)?;
        if let Some(check) = checks.iter().find(|check| check.blames_referee()) {
            return Err(
                Failure::BrokenProgram(check.detail.translate(config.language()))
                    .about(&entry.name),
            );
        }
        let refuses = |check: &joute_game::Check| check.refuses() || self.strict && !check.passed;
        let report = ChecksReport {
            game: rules.game().name(),
            name: &entry.name,
            seed,
            confined: is_sandbox_on && !matches!(entry.runner, Runner::BuiltIn(_)),
            admitted: !checks.iter().any(refuses),
            checks: &checks,
            reader: Reader(config.language()),
        };
        print_report(&report, self.json)?;
        if report.admitted {
            Ok(())
        } else {
            Err(Failure::Refused)
        }
    }
}
