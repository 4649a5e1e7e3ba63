//! `joute demo`.

use joute_config::{Accepts, Config, ContestFile, Flags, GAMES, OptionSet, RECOGNISERS};
use joute_game::Game;
use joute_runner::{Failure, Result};
use joute_terminal::print;
use joute_tournament::{Listed, Plan, Store};

use super::report::publish;
use super::run::{play, require_complete};
use crate::open_runtime;
use crate::output::StandingsText;

/// Than a game's usual tournament.
const SMALLER_BY: u32 = 5;

#[derive(clap::Args)]
pub(crate) struct Demo {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Demo>,
}

impl Accepts for Demo {
    fn options() -> OptionSet {
        OptionSet::default().named(&["out", "seed", "jobs", "language"])
    }
}

impl Demo {
    pub(crate) fn run(self) -> Result<()> {
        let config = self.flags.config()?;
        let out = &config.tournament.out;
        if Store::path(out).exists() {
            let problem = "the demo would replace that tournament's page; choose another --out";
            return Err(Failure::BadInput(problem.into()).about(out.display()));
        }
        let (runtime, interrupt) = open_runtime(config.jobs())?;
        let mut tournaments = Vec::new();
        for &game in GAMES {
            let (results, progress) = play(&plan(&config, game)?, &runtime, &interrupt)?;
            if !self.json {
                print(format_args!(
                    "{}\n",
                    StandingsText::new(&results, progress.played)
                ))?;
            }
            require_complete(&results, &progress)?;
            tournaments.push(results);
        }
        publish(out, &tournaments, self.json)
    }
}

fn plan(config: &Config, game: &'static dyn Game) -> Result<Plan> {
    let out = &config.tournament.out;
    let usual_games = config.rules(game)?.conventions().games_per_pair;
    let source = config
        .source
        .clone()
        .with("out", out.join(game.name()).display())
        .with("games", usual_games.div_ceil(SMALLER_BY));
    let bots = game
        .built_ins()
        .iter()
        .map(|bot| Listed::parse(format!("@{}", bot.name), out, RECOGNISERS));
    let mut contest = ContestFile::of_game(game);
    contest.listed = bots.collect::<Result<_>>()?;
    contest.plan(&Config::parse(source)?)
}
