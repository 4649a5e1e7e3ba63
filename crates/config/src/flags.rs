//! Options as a command's flags.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use joute_game::{Game, OWN_SETTING, OptionKind, OptionSpec, SEATS};
use joute_runner::Result;

use crate::{
    Config, EntryOptions, GAMES, PageOptions, ServerOptions, Source, TimeOptions, TournamentOptions,
};

/// The flag that gives any of a game's own settings.
pub(crate) const SET: &str = "set";

/// Says which options a command takes.
pub trait Accepts {
    fn options() -> OptionSet;
}

/// To be flattened into a command's arguments.
pub struct Flags<C> {
    pub source: Source,
    has_several_maps: bool,
    command: PhantomData<C>,
}

/// Flags that keep their text, since a contest file's keys may still have to join them.
#[derive(Default)]
pub struct OptionSet(Vec<Arg>);

impl<C> Flags<C> {
    /// Any option may be repeated, and the last one holds. With `--map`, that is seldom what was meant.
    pub fn advice(&self) -> Option<&'static str> {
        self.has_several_maps
            .then_some("only the last --map counts; to play on several, write --maps A,B")
    }

    pub fn config(&self) -> Result<Config> {
        Config::parse(self.source.clone())
    }
}

impl OptionSet {
    /// Those that say how bots are run.
    pub fn for_bots() -> OptionSet {
        OptionSet::default()
            .group::<TimeOptions>()
            .group::<EntryOptions>()
    }

    /// Those of a command that plays.
    pub fn for_matches() -> OptionSet {
        OptionSet::for_bots().named(&["seed"])
    }

    pub fn for_tournaments() -> OptionSet {
        let own = OptionSet::default()
            .group::<TournamentOptions>()
            .named(&["jobs"]);
        own.group::<PageOptions>().and(OptionSet::for_matches())
    }

    /// All that a contest file may have, but for the games' own.
    pub fn for_servers() -> OptionSet {
        OptionSet::default()
            .group::<ServerOptions>()
            .and(OptionSet::for_tournaments())
    }

    #[must_use]
    pub fn group<G: Args>(mut self) -> OptionSet {
        self.0.extend(
            G::augment_args(Command::default())
                .get_arguments()
                .map(keeping_text),
        );
        self
    }

    /// Single options, from any group.
    #[must_use]
    pub fn named(mut self, names: &[&str]) -> OptionSet {
        let all = OptionSet::default().group::<Config>();
        for name in names {
            let flag = all.find(name).expect("the option is declared");
            self.0.push(flag.clone().help_heading(None));
        }
        self
    }

    /// Adds the options that every game has.
    #[must_use]
    pub fn any_game(mut self) -> OptionSet {
        let seats = "How many bots play in each match [default: the game's usual number]";
        let set = Arg::new(SET)
            .long(SET)
            .value_name("KEY=VALUE")
            .value_parser(parse_assignment)
            .action(ArgAction::Append)
            .help("Change one of the game's own settings; repeat it for more");
        self.0.extend([flag(SEATS, Some("N"), seats.into()), set]);
        self
    }

    /// Adds those, and the built-in games' own.
    #[must_use]
    pub fn games(self) -> OptionSet {
        let of = |game: &&'static dyn Game| (game.title(), game.options());
        self.any_game()
            .and(OptionSet::of_games(GAMES.iter().map(of)))
    }

    /// Games that have an option of the same name share its flag.
    pub(crate) fn of_games<'a>(
        games: impl IntoIterator<Item = (&'a str, &'a [OptionSpec])>,
    ) -> OptionSet {
        let mut names = Vec::new();
        let mut owners = BTreeMap::<_, Vec<_>>::new();
        for (title, options) in games {
            for option in options {
                if !owners.contains_key(option.name) {
                    names.push(option.name);
                }
                owners.entry(option.name).or_default().push((title, option));
            }
        }
        OptionSet(
            names
                .iter()
                .map(|name| game_flag(name, &owners[name]))
                .collect(),
        )
    }

    pub(crate) fn and(mut self, other: OptionSet) -> OptionSet {
        self.0.extend(other.0);
        self
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &Arg)> {
        self.0.iter().map(|flag| (flag.get_id().as_str(), flag))
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// Whether it is a flag that takes no value.
    pub(crate) fn is_switch(&self, name: &str) -> bool {
        self.find(name)
            .is_some_and(|flag| !flag.get_action().takes_values())
    }

    fn find(&self, name: &str) -> Option<&Arg> {
        self.0.iter().find(|flag| flag.get_id() == name)
    }
}

fn parse_assignment(text: &str) -> std::result::Result<(String, String), &'static str> {
    let (key, value) = text
        .split_once('=')
        .ok_or("write the key, = and the value, as in size=9")?;
    Ok((key.trim().into(), value.into()))
}

/// A flag with no `form` takes no value.
fn flag(name: &str, form: Option<&str>, help: String) -> Arg {
    let name = name.to_owned();
    let flag = Arg::new(&name).long(&name).help(help);
    match form {
        Some(form) => flag
            .value_name(form.to_owned())
            .allow_hyphen_values(true)
            .action(ArgAction::Append),
        None => flag.action(ArgAction::SetTrue),
    }
}

fn keeping_text(typed: &Arg) -> Arg {
    let mut help = typed
        .get_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let form = typed
        .get_value_names()
        .and_then(<[_]>::first)
        .map(|form| form.as_str());
    let form = form.filter(|&form| form != SWITCH);
    if let (Some(_), [default]) = (form, typed.get_default_values()) {
        help += &format!(" [default: {}]", default.display());
    }
    let flag = flag(typed.get_long().unwrap_or_default(), form, help);
    match typed.get_help_heading() {
        Some(heading) => flag.help_heading(heading.to_owned()),
        None => flag,
    }
}

/// The value name of an option that is `true` or `false` in a file, and has no value as a flag.
pub(crate) const SWITCH: &str = "SWITCH";

fn game_flag(name: &str, owners: &[(&str, &OptionSpec)]) -> Arg {
    let form = owners.iter().find_map(|(_, option)| match option.kind {
        OptionKind::Flag => None,
        OptionKind::Value(form) => Some(form),
        OptionKind::NameOrFile(_) => Some("NAME|FILE"),
    });
    if let [(title, option)] = owners {
        return flag(name, form, option.help.into()).help_heading(title.to_string());
    }
    let helps = owners
        .iter()
        .map(|(title, option)| format!("{title}: {}", option.help));
    flag(name, form, Vec::from_iter(helps).join("\n")).help_heading("Several games")
}

impl<C: Accepts> Args for Flags<C> {
    fn augment_args(command: Command) -> Command {
        command.args(C::options().0)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: Accepts> FromArgMatches for Flags<C> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut source = Source::default();
        let mut has_several_maps = false;
        for (name, flag) in C::options().iter() {
            if name == SET {
                for (key, value) in matches
                    .get_many::<(String, String)>(SET)
                    .into_iter()
                    .flatten()
                {
                    source = source.with(&format!("{OWN_SETTING}{key}"), value);
                }
                continue;
            }
            let text = if flag.get_action().takes_values() {
                let mut given = matches.get_many::<String>(name).unwrap_or_default();
                if name == "map" {
                    has_several_maps = given.len() > 1;
                }
                given.next_back().map(String::as_str)
            } else {
                matches.get_flag(name).then_some("true")
            };
            if let Some(text) = text {
                source = source.with(name, text);
            }
        }
        Ok(Flags {
            source,
            has_several_maps,
            command: PhantomData,
        })
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        self.source = self
            .source
            .clone()
            .overridden_by(Self::from_arg_matches(matches)?.source);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn length(help: &'static str) -> [OptionSpec; 1] {
        [OptionSpec {
            name: "length",
            kind: OptionKind::Value("N"),
            help,
            affects_play: true,
        }]
    }

    struct TwoGames;

    impl Accepts for TwoGames {
        fn options() -> OptionSet {
            OptionSet::of_games([
                ("Race", &length("Laps")[..]),
                ("Snake", &length("Cells")[..]),
            ])
        }
    }

    #[test]
    fn two_games_may_have_an_option_of_the_same_name() {
        let mut command = Flags::<TwoGames>::augment_args(Command::new("play"));
        let help = command.render_help().to_string();
        assert!(
            help.contains("Race: Laps") && help.contains("Snake: Cells"),
            "{help}"
        );
        let matches = command.get_matches_from(["play", "--length", "7"]);
        let flags = Flags::<TwoGames>::from_arg_matches(&matches).unwrap();
        assert_eq!(flags.source.as_flags(), ["--length", "7"]);
    }

    #[test]
    fn no_game_takes_the_name_of_a_general_option() {
        let general = OptionSet::default().group::<Config>();
        let of_games = OptionSet::default().games();
        assert_eq!(
            of_games
                .iter()
                .find(|(name, _)| general.contains(name))
                .map(|it| it.0),
            None
        );
    }
}
