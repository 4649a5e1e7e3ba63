//! The games, by the names that users type.

use std::path::Path;
use std::sync::LazyLock;

use joute_entry::{Recognisers, Spec, game_folder, settle_names};
use joute_game::{Conventions, Game, Settings};
pub use joute_registry::{GAMES, find as find_stored_game};
use joute_runner::{Failure, Result, suggestion};

pub const RECOGNISERS: Recognisers = Recognisers::of(GAMES);

/// A GAME as it is typed on a command line.
pub fn find_game(typed: &str) -> Result<&'static dyn Game> {
    find_game_from(Path::new(""), typed)
}

/// A built-in game's name comes before a folder's.
pub(crate) fn find_game_from(base: &Path, typed: &str) -> Result<&'static dyn Game> {
    if let Some(&game) = GAMES.iter().find(|game| game.name() == typed) {
        return Ok(game);
    }
    let path = Path::new(".").join(base).join(typed);
    if path.is_file() && path.ends_with(joute_external::FILE) {
        return open_folder(path.parent().unwrap_or(base)).map_err(|it| it.about(typed));
    } else if path.join(joute_external::FILE).exists() && !typed.is_empty() {
        return open_folder(&path).map_err(|failure| failure.about(typed));
    }
    let mut hint = suggestion(typed, &Vec::from_iter(GAMES.iter().map(|game| game.name())));
    if path.is_dir() && !typed.is_empty() {
        hint += &format!(", as that folder has no {}", joute_external::FILE);
    }
    Err(Failure::BadInput(format!(
        "there is no game {typed:?}{hint}; the games are {}",
        game_names()
    )))
}

fn open_folder(path: &Path) -> Result<&'static dyn Game> {
    let texts = joute_external::describe(|name| game_folder::read_text(path, name));
    let folder = game_folder::identify(path, texts.map_err(Failure::BadInput)?)?;
    joute_external::open(&folder).map_err(Failure::BadInput)
}

pub fn game_names() -> String {
    let names = Vec::from_iter(GAMES.iter().map(|game| game.name()));
    format!(
        "{}, or a folder with a {}",
        names.join(", "),
        joute_external::FILE
    )
}

/// The GAME that names it from that folder.
pub fn game_argument(game: &dyn Game, from: &Path) -> String {
    let Some(folder) = game.folder() else {
        return game.name().into();
    };
    let from = Path::new(".").join(from).canonicalize().ok();
    let inside = from.and_then(|from| folder.path.strip_prefix(from).ok());
    let path = inside.map_or_else(|| folder.path.clone(), |inside| Path::new(".").join(inside));
    path.display().to_string()
}

/// A BOT as it is typed on a command line.
pub(crate) fn parse_bot(game: &'static dyn Game, bot: &str) -> Result<Spec> {
    Ok(Spec::parse(bot, Path::new(""), RECOGNISERS.playing(game))?)
}

/// BOTs as they are typed on a command line, each with a name of its own.
pub fn parse_bots(
    game: &'static dyn Game,
    bots: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Vec<Spec>> {
    let mut specs: Vec<Spec> = bots
        .into_iter()
        .map(|bot| parse_bot(game, bot.as_ref()))
        .collect::<Result<_>>()?;
    settle_names(&mut specs, RECOGNISERS.playing(game));
    Ok(specs)
}

/// An option's help, followed by its default in each game.
pub(crate) fn with_defaults(help: &str, default: fn(&Conventions) -> String) -> String {
    static CONVENTIONS: LazyLock<Vec<(&str, Conventions)>> = LazyLock::new(|| {
        let rules = GAMES
            .iter()
            .filter_map(|game| game.configure(&Settings::default()).ok());
        rules
            .map(|rules| (rules.game().name(), rules.conventions()))
            .collect()
    });
    let defaults = CONVENTIONS
        .iter()
        .map(|(game, usual)| format!("{game} {}", default(usual)));
    format!("{help} [default: {}]", Vec::from_iter(defaults).join(", "))
}
