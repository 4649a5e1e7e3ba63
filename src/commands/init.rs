//! `joute init`.

use std::path::PathBuf;

use joute_config::{ContestFile, find_game, game_names};
use joute_runner::{Failure, Result, files};
use joute_terminal::{as_argument, print};

#[derive(clap::Args)]
pub(crate) struct Init {
    #[arg(help = game_names())]
    game: String,
    /// The file to write
    #[arg(default_value = "contest.toml")]
    file: PathBuf,
}

impl Init {
    pub(crate) fn run(self) -> Result<()> {
        let text = ContestFile::template(find_game(&self.game)?, &self.file)?;
        if !ContestFile::is_named(&self.file) {
            let problem = "a contest file's name ends in .toml";
            return Err(Failure::BadInput(problem.into()).about(self.file.display()));
        }
        files::create(&self.file, text.as_bytes())?;
        let file = as_argument(&self.file);
        print(format_args!(
            "Wrote {file}. List your entries in it, then: joute run {file}\n"
        ))
    }
}
