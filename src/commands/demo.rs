//! `joute demo`.

use std::path::Path;

use joute_game::{Game, OptionSpec};
use joute_tournament::Store;

use super::report::publish;
use super::run::require_unserved;
use crate::failure::{Failure, Result};
use crate::games::GAMES;
use crate::options::catalogue::{GAMES_PER_PAIR, JOBS, LANGUAGE, OUT, SEED};
use crate::options::{Flags, Group};
use crate::output;
use crate::plan::{Listed, Plan};
use crate::runtime::Runtime;

/// Than a game's usual tournament.
const SMALLER_BY: u32 = 5;

#[derive(clap::Args)]
pub(crate) struct Demo {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Demo>,
}

impl Group for Demo {
    const OPTIONS: &[&[OptionSpec]] = &[&[OUT, SEED, JOBS, LANGUAGE]];
    const WITH_GAMES_OWN: bool = false;
}

impl Demo {
    pub(crate) fn run(self) -> Result<()> {
        let out = self.flags.options.out();
        if Store::path(&out).exists() {
            let problem = "the demo would replace that tournament's page; choose another --out";
            return Err(Failure::BadInput(problem.into()).about(out.display()));
        }
        let runtime = Runtime::open(self.flags.options.jobs()?)?;
        let mut tournaments = Vec::new();
        for &game in GAMES {
            let held = self.plan(game, &out)?.hold(&runtime)?;
            if !self.json {
                output::print(format_args!("{}\n", held.text()))?;
            }
            held.unless_interrupted()?;
            tournaments.push(held.results);
        }
        publish(&out, &tournaments, self.json)
    }

    fn plan(&self, game: &'static dyn Game, out: &Path) -> Result<Plan> {
        let folder = out.join(game.name());
        require_unserved(&folder)?;
        let mut options = self.flags.options.clone();
        options.set_flag(OUT.name, folder.display());
        let usual_games = options.rules(game)?.conventions().games_per_pair;
        options.set_flag(GAMES_PER_PAIR.name, usual_games.div_ceil(SMALLER_BY));
        let bots = game.built_ins().iter().map(|bot| Listed::parse(format!("@{}", bot.name), out));
        Ok(Plan::new(game, bots.collect::<Result<_>>()?, options))
    }
}
