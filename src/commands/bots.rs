//! `joute bots`.

use std::fmt::Write;

use serde_json::json;

use crate::failure::Result;
use crate::games::{self, GAMES};
use crate::output::{self, BOLD};

#[derive(clap::Args)]
pub(crate) struct Bots {
    /// Only this game's
    game: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Bots {
    pub(crate) fn run(self) -> Result<()> {
        let games = match &self.game {
            Some(name) => vec![games::find(name)?],
            None => GAMES.to_vec(),
        };
        if self.json {
            let bots = games.iter().flat_map(|game| {
                let bots = game.built_ins().iter();
                bots.map(|bot| json!({"game": game.name(), "name": bot.name, "about": bot.about}))
            });
            return output::json(&json!({"bots": Vec::from_iter(bots)}));
        }
        let mut text = String::new();
        for game in games {
            let _ = writeln!(text, "{BOLD}{}{BOLD:#}", game.name());
            for bot in game.built_ins() {
                let _ = writeln!(text, "  @{:<10} {}", bot.name, bot.about);
            }
        }
        output::print(text)
    }
}
