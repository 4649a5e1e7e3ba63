//! The games, by the names that users type.

use std::path::Path;
use std::sync::LazyLock;

use joute_entry::{Recognisers, Spec, settle_names};
use joute_game::{Conventions, Game, Settings};
pub use joute_registry::GAMES;
use joute_runner::{Failure, Result, suggestion};

pub const RECOGNISERS: Recognisers = Recognisers::of(GAMES);

pub fn find_game(name: &str) -> Result<&'static dyn Game> {
    GAMES
        .iter()
        .copied()
        .find(|game| game.name() == name)
        .ok_or_else(|| {
            let names = Vec::from_iter(GAMES.iter().map(|game| game.name()));
            let hint = suggestion(name, &names);
            Failure::BadInput(format!(
                "there is no game {name:?}{hint}; the games are {}",
                game_names()
            ))
        })
}

pub fn game_names() -> String {
    Vec::from_iter(GAMES.iter().map(|game| game.name())).join(", ")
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
