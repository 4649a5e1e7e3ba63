//! `joute check-game`.

use joute_config::{Accepts, Flags, OptionSet, find_game, parse_bots};
use joute_entry::Purpose;
use joute_game::Check;
use joute_runner::{Failure, MatchRunner, Result};

use crate::open_runtime;
use crate::output::{GameChecksReport, print_report};

#[derive(clap::Args)]
pub(crate) struct CheckGame {
    /// The folder that holds game.toml
    #[arg(value_name = "DIR")]
    game: String,
    /// A bot that plays by the rules [default: the game's first house player]
    bot: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<CheckGame>,
}

impl Accepts for CheckGame {
    fn options() -> OptionSet {
        OptionSet::for_matches().any_game()
    }
}

impl CheckGame {
    pub(crate) fn run(self) -> Result<()> {
        let config = self.flags.config()?;
        let game = find_game(&self.game)?;
        if game.folder().is_none() {
            return Err(Failure::BadInput(format!(
                "{0} is built in; for a folder of that name, write ./{0}",
                game.name()
            )));
        }
        let rules = config.rules(game)?;
        let policy = config.entries.policy(Purpose::Tournament, true);
        let confined = policy.sandbox.is_some();
        let seed = config.seed_or_random();

        let (runtime, _) = open_runtime(1)?;
        let prepared = runtime.prepare_or_refuse(&parse_bots(game, &self.bot)?, &*rules, policy)?;
        let runner = MatchRunner {
            rules: &*rules,
            house: &prepared.house,
            supervisor: &runtime.supervisor,
            limits: config
                .time
                .limits(&rules.conventions(), Purpose::Tournament),
        };
        let checks = runner.check_referee(prepared.entries.first(), seed)?;
        let report = GameChecksReport {
            game: game.name(),
            seats: rules.seats(),
            seed,
            confined,
            passed: !checks.iter().any(Check::refuses),
            checks: &checks,
        };
        print_report(&report, self.json)?;
        if report.passed {
            Ok(())
        } else {
            Err(Failure::Refused)
        }
    }
}
