//! `joute new`.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use joute_game::Game;

use crate::failure::{Failure, Result};
use crate::kits::{self, CLASS_PLACEHOLDER, Language};
use crate::output::{self, as_argument};
use crate::{files, games};

#[derive(clap::Args)]
pub(crate) struct New {
    /// battleship, filler or rps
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
        let game = games::find(&self.game)?;
        let name = self.name()?;
        let kit = self.kit(game, &name)?;
        // Another program in the folder could be taken for the bot.
        let is_visible =
            |file: &fs::DirEntry| !file.file_name().as_encoded_bytes().starts_with(b".");
        if fs::read_dir(&self.folder).into_iter().flatten().flatten().any(|file| is_visible(&file))
        {
            let problem = "that folder is not empty; choose another name";
            return Err(Failure::BadInput(problem.into()).about(self.folder.display()));
        }
        self.write(&kit)?;

        let [folder, strategy] =
            [&self.folder, &self.folder.join(&kit[0].0)].map(|path| as_argument(path));
        output::print(format_args!(
            "Made a {} bot in {}. Its strategy is in {strategy}; README.md says what comes next.\n\
             Try it: joute play {} {folder} @random\n",
            game.title(),
            self.lang.title(),
            game.name(),
        ))
    }

    /// All of it or none, so that the same command can be tried again.
    fn write(&self, kit: &[(String, String)]) -> Result<()> {
        let mut made: Vec<PathBuf> = Vec::new();
        for (file, text) in kit {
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
        let path = (self.folder.canonicalize().or_else(|_| path::absolute(&self.folder)))
            .or_else(|_| env::current_dir())?;
        Ok(path.file_name().unwrap_or_default().to_string_lossy().into())
    }

    /// Each file's path and text, starting with the strategy's.
    fn kit(&self, game: &dyn Game, name: &str) -> Result<Vec<(String, String)>> {
        let sources = kits::sources(game.name(), self.lang)
            .ok_or_else(|| Failure::BadInput(format!("{} has no starter bot", game.name())))?;
        let class = class_name(name);
        let named = |text: &str| text.replace(CLASS_PLACEHOLDER, &class);
        let guide = match sources[..] {
            [(strategy, _), (protocol, _), ..] => {
                format!("Its strategy is in `{strategy}`; `{protocol}` speaks the protocol.")
            }
            _ => format!("It is the class in `{}`.", named(sources[0].0)),
        };
        let blanks = [
            ("{{game}}", game.name()),
            ("{{title}}", game.title()),
            ("{{language}}", self.lang.title()),
            ("{{guide}}", &guide),
            ("{{folder}}", &as_argument(Path::new(name))),
            ("{{old}}", &as_argument(Path::new(&format!("{name}-old")))),
            ("{{name}}", name),
        ];
        let readme = blanks
            .iter()
            .fold(kits::README.to_owned(), |text, (blank, value)| text.replace(blank, value));
        let companions = kits::companions(&sources, self.lang);
        let files = sources.into_iter().chain(companions);
        let files = files.map(|(path, text)| (named(path), named(text)));
        Ok(files.chain([("README.md".into(), readme)]).collect())
    }
}

/// `my-bot` makes `MyBot`, to which `Player` is added.
fn class_name(name: &str) -> String {
    let words =
        name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let class: String = words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect();
    let class = class.replace("Player", "");
    if class.starts_with(char::is_alphabetic) { class } else { format!("Bot{class}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_gives_a_valid_class_name() {
        let names = ["my-bot", "42", "player", "été 2"].map(class_name);
        assert_eq!(names, ["MyBot", "Bot42", "Bot", "T2"]);
    }
}
