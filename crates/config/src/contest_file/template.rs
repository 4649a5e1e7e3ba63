//! The commented contest file that `joute init` writes.

use std::path::Path;

use clap::Arg;
use joute_game::{Game, OWN_SETTING, Settings};
use joute_runner::Result;

use crate::{Config, ContestFile, OptionSet, Source, game_argument};

const ENTRIES: &str = r#"# Built-ins, files, folders, archives and rosters. "entries/*" is all that is in that folder."#;

const PANEL: &str = r#"# Opponents that every entry plays on the same seeds, and that are not ranked.
# panel = ["<BOT>"]"#;

const MARKS: &str = r#"# Points for marks.csv. Repeat the table for more; with `points` alone, being ranked earns them.
# [[mark]]
# points = 4
# against = "random"
# wins = "80%""#;

const AMENDMENT: &str = r#"# For one entry: its commands, or your ruling in place of the admission tests'.
# [entry.NAME]
# run = "python3 main.py"
# build = "python3 train.py"
# args = ["--depth", "3"]
# env = { DEPTH = "3" }
# admit = true
# reason = "the timeout was our machine's""#;

pub(super) fn write(game: &'static dyn Game, folder: &Path) -> Result<String> {
    let players = match game.folder() {
        Some(_) => game.built_ins().iter().map(|bot| bot.name).collect(),
        None => vec!["champion", "random"],
    };
    let players = Vec::from_iter(players.iter().map(|name| format!("\"@{name}\"")));
    let mut paragraphs = vec![
        format!(
            "# A {} contest, for `joute run` or `joute serve`. Paths start from this file's folder.\n\
             # To set an option, remove the # before its key, and replace any <PLACEHOLDER>.",
            game.title().replace(char::is_control, " ")
        ),
        format!("game = {:?}", game_argument(game, folder)),
        format!("{ENTRIES}\nentries = [{}]", players.join(", ")),
    ];
    let defaults = defaults(game)?;
    let options =
        OptionSet::of_games([(game.title(), game.options())]).and(OptionSet::for_servers());
    for (name, flag) in options.iter() {
        let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
        let is_bare = |key: &&str| key.is_ascii() && !key.contains('.');
        let key = match name.strip_prefix(OWN_SETTING).filter(|key| !is_bare(key)) {
            Some(key) => format!("{OWN_SETTING}{key:?}"),
            None => name.into(),
        };
        paragraphs.push(format!(
            "# {help}\n# {key} = {}",
            spell(flag, defaults.get(name))
        ));
    }
    paragraphs.extend([PANEL, AMENDMENT, MARKS].map(String::from));
    Ok(paragraphs.join("\n\n") + "\n")
}

/// What a tournament uses when it is told nothing.
fn defaults(game: &'static dyn Game) -> Result<Settings> {
    let plan = ContestFile::of_game(game).plan(&Config::parse(Source::default())?)?;
    let contest = &plan.contest;
    let settings: Settings = contest.settings().collect();
    Ok(settings
        .with("games", contest.games_per_pair)
        .with("title", &contest.title)
        .with("out", plan.out.display()))
}

fn spell(flag: &Arg, default: Option<&str>) -> String {
    let Some([form, ..]) = flag.get_value_names() else {
        return "false".into();
    };
    match default {
        Some(number) if number.parse::<u64>().is_ok() => number.into(),
        Some(text) if !form.contains("FILE") => format!("{text:?}"),
        _ => format!("\"<{form}>\""),
    }
}
