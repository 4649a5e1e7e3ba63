//! `joute bots`.

use std::fmt::Write;

use joute_config::{GAMES, find_game};
use joute_runner::Result;
use joute_terminal::{BOLD, print, print_json, safe};
use serde::Serialize;

#[derive(clap::Args)]
pub(crate) struct Bots {
    /// List only the bots of this game
    game: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct BotsJson {
    bots: Vec<BotJson>,
}

#[derive(Serialize)]
struct BotJson {
    game: &'static str,
    name: &'static str,
    about: &'static str,
}

impl Bots {
    pub(crate) fn run(self) -> Result<()> {
        let games = match &self.game {
            Some(name) => vec![find_game(name)?],
            None => GAMES.to_vec(),
        };
        if self.json {
            let bots = games.iter().flat_map(|game| {
                let bots = game.built_ins().iter();
                bots.map(|bot| BotJson {
                    game: game.name(),
                    name: bot.name,
                    about: bot.about,
                })
            });
            return print_json(&BotsJson {
                bots: bots.collect(),
            });
        }
        let mut text = String::new();
        for game in games {
            let _ = writeln!(text, "{BOLD}{}{BOLD:#}", game.name());
            let names = game.built_ins().iter().map(|bot| bot.name.len());
            let width = names.max().unwrap_or(0);
            for bot in game.built_ins() {
                let _ = writeln!(text, "  @{:<width$}  {}", bot.name, safe(bot.about));
            }
        }
        print(text)
    }
}
