//! `joute init`.

use std::path::PathBuf;

use joute_entry::Purpose;
use joute_game::{Game, OptionKind, OptionSpec, Settings};

use super::serve::Serve;
use crate::failure::{Failure, Result};
use crate::options::{Group, Options, catalogue};
use crate::output::{self, as_argument};
use crate::{files, games};

const ENTRIES: &str = r#"# Built-ins, files, folders, zips and rosters. "entries/*" is all that is in that folder.
entries = ["@champion", "@random"]"#;

const AMENDMENT: &str = r#"# For one entry: its command, or your ruling in place of the admission tests'.
# [entry.NAME]
# run = "python3 main.py"
# admit = true
# reason = "the timeout was our machine's""#;

#[derive(clap::Args)]
pub(crate) struct Init {
    /// battleship, filler or rps
    game: String,
    /// The file to write
    #[arg(default_value = "contest.toml")]
    file: PathBuf,
}

impl Init {
    pub(crate) fn run(self) -> Result<()> {
        let text = contest_file(games::find(&self.game)?)?;
        if !crate::contest_file::is_named(&self.file) {
            let problem = "a contest file's name ends in .toml";
            return Err(Failure::BadInput(problem.into()).about(self.file.display()));
        }
        files::create(&self.file, text.as_bytes())?;
        let file = as_argument(&self.file);
        output::print(format_args!(
            "Wrote {file}. List your entries in it, then: joute run {file}\n"
        ))
    }
}

fn contest_file(game: &dyn Game) -> Result<String> {
    let mut paragraphs = vec![
        format!(
            "# A {} contest, for `joute run` or `joute serve`. Paths start from this file's folder.\n\
             # To set an option, remove the # before its key, and replace any <PLACEHOLDER>.",
            game.title()
        ),
        format!("game = \"{}\"", game.name()),
        ENTRIES.into(),
    ];
    let defaults = defaults(game)?;
    for option in game.options().iter().chain(Serve::OPTIONS.iter().copied().flatten()) {
        let value = spell(option, defaults.get(option.name));
        paragraphs.push(format!("# {}\n# {} = {value}", option.help, option.name));
    }
    paragraphs.push(AMENDMENT.into());
    Ok(paragraphs.join("\n\n") + "\n")
}

/// What a tournament uses when it is told nothing.
fn defaults(game: &dyn Game) -> Result<Settings> {
    let options = Options::default();
    let rules = options.rules(game)?;
    let limits = options.limits(&rules.conventions(), Purpose::Tournament)?;
    let terms = Options::terms_of(&limits, &options.policy(Purpose::Tournament, true)?)
        .with(catalogue::GAMES_PER_PAIR.name, rules.conventions().games_per_pair)
        .with(catalogue::TITLE.name, game.title())
        .with(catalogue::OUT.name, options.out().display());
    Ok(rules.settings().iter().fold(terms, |terms, (option, value)| terms.with(option, value)))
}

fn spell(option: &OptionSpec, default: Option<&str>) -> String {
    match (option.kind, default) {
        (OptionKind::Flag, _) => "false".into(),
        (OptionKind::NameOrFile(_), _) => "\"<NAME|FILE>\"".into(),
        (_, Some(number)) if number.parse::<u64>().is_ok() => number.into(),
        (_, Some(text)) => format!("{text:?}"),
        (OptionKind::Value(form) | OptionKind::Path(form), None) => format!("\"<{form}>\""),
    }
}
