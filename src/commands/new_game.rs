//! `joute new-game`.

use std::path::{Path, PathBuf};

use joute_config::{find_game, game_argument};
use joute_external::{FILE, StarterLanguage, starter};
use joute_runner::{Result, files};
use joute_terminal::{as_argument, print};

#[derive(clap::Args)]
pub(crate) struct NewGame {
    /// The folder to create. The game is named after it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The language of its referee and its bots: python or javascript
    #[arg(long, default_value = "python", value_parser = parse_language)]
    lang: StarterLanguage,
}

impl NewGame {
    pub(crate) fn run(self) -> Result<()> {
        files::require_empty(&self.folder)?;
        files::create_all(&self.folder, starter(self.lang))?;
        let game = find_game(&self.folder.join(FILE).to_string_lossy())?;
        let folder = as_argument(game_argument(game, Path::new("")).as_ref());
        print(format_args!(
            "Made a small game, {}, for you to turn into your own. RULES.md explains it.\n\
             Try it:   joute play {folder} @room @random --watch\n\
             Check it: joute check-game {folder}\n",
            game.title()
        ))
    }
}

fn parse_language(text: &str) -> std::result::Result<StarterLanguage, String> {
    match text.to_lowercase().as_str() {
        "py" => Ok(StarterLanguage::Python),
        "js" | "node" => Ok(StarterLanguage::JavaScript),
        name => name.parse(),
    }
}
