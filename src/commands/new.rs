//! `joute new`.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use joute_config::{find_game, game_names};
use joute_kit::{File, Language};
use joute_runner::{Failure, Result, files};
use joute_terminal::{as_argument, print};

#[derive(clap::Args)]
pub(crate) struct New {
    #[arg(help = game_names())]
    game: String,
    /// The folder for the bot, which takes its name
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The bot's language
    #[arg(long, value_enum, ignore_case = true, default_value = "python")]
    lang: Language,
}

impl New {
    pub(crate) fn run(self) -> Result<()> {
        let game = find_game(&self.game)?;
        let name = self.name()?;
        let kit = joute_kit::files(game, self.lang, &name, |name| as_argument(Path::new(name)))
            .ok_or_else(|| {
                Failure::BadInput(format!(
                    "{} has no starter bot in {}",
                    game.name(),
                    self.lang.title()
                ))
            })?;
        // Another program in the folder could be taken for the bot.
        let is_visible =
            |file: &fs::DirEntry| !file.file_name().as_encoded_bytes().starts_with(b".");
        if fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .any(|file| is_visible(&file))
        {
            let problem = "that folder is not empty; choose another name";
            return Err(Failure::BadInput(problem.into()).about(self.folder.display()));
        }
        self.write(&kit)?;

        let folder = as_argument(&self.folder);
        let strategy = as_argument(&self.folder.join(&kit[0].path));
        print(format_args!(
            "Made a {} bot in {}. Its strategy is in {strategy}; README.md says what comes next.\n\
             Try it: joute play {} {folder} @random\n",
            game.title(),
            self.lang.title(),
            game.name(),
        ))
    }

    /// All of it or none, so that the same command can be tried again.
    fn write(&self, kit: &[File]) -> Result<()> {
        let mut made: Vec<PathBuf> = Vec::new();
        for File { path: file, text } in kit {
            let path = self.folder.join(file);
            if file.starts_with('.') && path.exists() {
                continue;
            }
            if let Err(failure) = files::create(&path, text.as_bytes()) {
                made.iter().for_each(|path| drop(fs::remove_file(path)));
                for inner in made.iter().chain([&path]).filter_map(|path| path.parent()) {
                    if inner != self.folder {
                        let _ = fs::remove_dir(inner);
                    }
                }
                return Err(failure);
            }
            made.push(path);
        }
        Ok(())
    }

    fn name(&self) -> Result<String> {
        let path = (self
            .folder
            .canonicalize()
            .or_else(|_| path::absolute(&self.folder)))
        .or_else(|_| env::current_dir())?;
        Ok(path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into())
    }
}
