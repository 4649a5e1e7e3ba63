//! Options as clap's arguments.

use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use joute_game::{OptionKind, OptionSpec};

use super::Options;
use crate::games::GAMES;

/// Which of the catalogue's options a command takes.
pub(crate) trait Group {
    const OPTIONS: &[&[OptionSpec]];
    const WITH_GAMES_OWN: bool = true;

    /// Each with its heading in the help.
    fn all() -> impl Iterator<Item = (Option<&'static str>, &'static OptionSpec)> {
        let general = Self::OPTIONS.iter().copied().flatten().map(|option| (None, option));
        let games = GAMES.iter().filter(|_| Self::WITH_GAMES_OWN);
        general.chain(
            games.flat_map(|game| game.options().iter().map(|option| (Some(game.title()), option))),
        )
    }
}

/// To be flattened into a command's arguments.
pub(crate) struct Flags<G> {
    pub options: Options,
    group: PhantomData<G>,
}

impl<G: Group> Args for Flags<G> {
    fn augment_args(command: Command) -> Command {
        command.args(G::all().map(|(heading, option)| {
            let flag =
                Arg::new(option.name).long(option.name).help(option.help).help_heading(heading);
            let form = match option.kind {
                OptionKind::Flag => return flag.action(ArgAction::SetTrue),
                OptionKind::Value(form) | OptionKind::Path(form) => form,
                OptionKind::NameOrFile(_) => "NAME|FILE",
            };
            flag.value_name(form).allow_hyphen_values(true).overrides_with(option.name)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<G: Group> FromArgMatches for Flags<G> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Flags { options: Options::default(), group: PhantomData };
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for (_, option) in G::all() {
            let text = match option.kind {
                OptionKind::Flag => matches.get_flag(option.name).then_some("true"),
                _ => matches.get_one::<String>(option.name).map(String::as_str),
            };
            if let Some(text) = text {
                self.options.set_flag(option.name, text);
            }
        }
        Ok(())
    }
}
