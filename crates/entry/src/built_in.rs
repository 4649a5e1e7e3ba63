//! Built-in bots, by the names that users type.

use joute_game::{BuiltIn, HUMAN, Rules};

use crate::Error;

pub(crate) fn revision(rules: &dyn Rules, name: &str) -> Result<u32, Error> {
    let listed = listing(rules, name).filter(|_| rules.has_built_in(name));
    listed
        .map(|bot| bot.revision)
        .ok_or_else(|| no_such_built_in(rules, name))
}

pub fn no_such_built_in(rules: &dyn Rules, name: &str) -> Error {
    let game = rules.game();
    let names: Vec<_> = game
        .built_ins()
        .iter()
        .map(|bot| format!("@{}", bot.name))
        .collect();
    Error::BadInput(match listing(rules, name) {
        _ if name.trim().contains(' ') => format!("@{name}: a built-in takes no arguments"),
        Some(bot) => format!(
            "{} has no @{name}. @{}: {}",
            game.name(),
            bot.name,
            bot.about
        ),
        None if name == HUMAN => format!("@{HUMAN} takes a seat only in `joute play`"),
        None if names.is_empty() => format!(
            "{} has no @{name}, nor any house player; list them under [bots] in its game.toml",
            game.name()
        ),
        None => format!(
            "{} has no @{name}; it has {}",
            game.name(),
            names.join(", ")
        ),
    })
}

/// What follows a colon is a level, not part of the listed name.
fn listing(rules: &dyn Rules, name: &str) -> Option<&'static BuiltIn> {
    rules
        .game()
        .built_ins()
        .iter()
        .find(|bot| Some(bot.name) == name.split(':').next())
}
