//! `joute new`.

use std::env;
use std::path::{self, Path, PathBuf};

use clap::ValueEnum;
use joute_config::{Source, find_game, game_argument, game_names};
use joute_entry::game_folder;
use joute_game::{Game, GameFolder};
use joute_kit::Language;
use joute_runner::{Failure, Result, files};
use joute_terminal::{as_argument, print, safe};

const USUAL_LANGUAGE: &str = "python";

#[derive(clap::Args)]
pub(crate) struct New {
    #[arg(help = game_names())]
    game: String,
    /// The folder to create. The bot is named after it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The bot's language: python, php, rust, c, cpp, java, javascript or go, or one of the kits in
    /// a game's folder [default: python]
    #[arg(long)]
    lang: Option<String>,
}

impl New {
    pub(crate) fn run(self) -> Result<()> {
        let game = find_game(&self.game)?;
        let made = match game.folder() {
            Some(folder) => self.copy_kit(folder)?,
            None => self.write_kit(game)?,
        };
        let opponent = match game.folder().and(game.built_ins().first()) {
            Some(bot) => format!("@{}", bot.name),
            None if game.folder().is_some() => as_argument(&self.folder),
            None => "@random".into(),
        };
        let others = Source::default().rules(game)?.seats() - 1;
        print(format_args!(
            "Made a {} bot in {made}\nTry it: joute play {} {} {}\n",
            safe(game.title()),
            as_argument(game_argument(game, Path::new("")).as_ref()),
            as_argument(&self.folder),
            vec![opponent; others].join(" ")
        ))
    }

    /// Says what it has made, from the language on.
    fn write_kit(&self, game: &dyn Game) -> Result<String> {
        let typed = self.lang.as_deref().unwrap_or(USUAL_LANGUAGE);
        let language = Language::from_str(typed, true).map_err(|_| {
            Failure::BadInput(format!(
                "--lang: {typed:?} is not one of python, php, rust, c, cpp, java, javascript, go"
            ))
        })?;
        let name = self.name()?;
        let kit = joute_kit::files(game, language, &name, |name| as_argument(Path::new(name)));
        let title = language.title();
        let kit = kit.ok_or_else(|| {
            Failure::BadInput(format!("{} has no starter bot in {title}", game.name()))
        })?;
        files::require_empty(&self.folder)?;
        files::create_all(
            &self.folder,
            kit.iter().map(|file| (&*file.path, &*file.text)),
        )?;
        let strategy = as_argument(&self.folder.join(&kit[0].path));
        Ok(format!(
            "{title}. Its strategy is in {strategy}; README.md says what comes next."
        ))
    }

    fn copy_kit(&self, game: &GameFolder) -> Result<String> {
        let languages = game_folder::kit_languages(game);
        let only = languages.first().filter(|_| languages.len() == 1);
        let typed = self
            .lang
            .as_ref()
            .or(only)
            .map_or(USUAL_LANGUAGE, String::as_str);
        let Some(language) = languages.iter().find(|it| it.eq_ignore_ascii_case(typed)) else {
            let advice = match &languages[..] {
                [] => "its folder has no kits/LANGUAGE".into(),
                known => format!("choose one of {} with --lang", known.join(", ")),
            };
            let problem = format!("{} has no starter bot in {typed}; {advice}", game.name);
            return Err(Failure::BadInput(problem));
        };
        files::require_empty(&self.folder)?;
        game_folder::copy_kit(game, language, &self.folder)?;
        Ok(format!("{}.", safe(language)))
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
