//! `joute bot`.

use std::env;
use std::fs::{self, Permissions};
use std::io::{self, BufRead, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use joute_config::{Accepts, Config, Flags, OptionSet, Source, find_game, game_names, parse_seed};
use joute_game::{OptionKind, Rules, seed};
use joute_runner::{Failure, Result, files};
use joute_terminal::{as_argument, unless_unread};

/// Longer than any line of any protocol; the rest of a longer one is skipped.
const LONGEST_LINE: u64 = 64 * 1024;

const SCRIPT_START: &str = "#!/bin/sh\n# Written by `joute bot --write`.\n";

#[derive(clap::Args)]
pub(crate) struct Bot {
    #[arg(help = game_names())]
    game: String,
    /// As `joute bots` lists it; the @ is optional. Its seed is --seed, or else JOUTE_SEED
    name: String,
    /// Write the bot as an executable file, for a referee that passes no arguments
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<Bot>,
}

impl Accepts for Bot {
    fn options() -> OptionSet {
        OptionSet::default().named(&["seed"]).games()
    }
}

impl Bot {
    pub(crate) fn run(self) -> Result<()> {
        let config = self.flags.config()?;
        let rules = config.rules(find_game(&self.game)?)?;
        let seed = match env::var(seed::VARIABLE) {
            Ok(text) if config.seed.is_none() => parse_seed(&text)
                .map_err(|problem| Failure::BadInput(problem).about(seed::VARIABLE))?,
            _ => config.seed_or_random(),
        };
        let name = self.name.strip_prefix('@').unwrap_or(&self.name);
        if let Some(folder) = rules.game().folder() {
            return Err(Failure::BadInput(format!(
                "a house player is a program already; `joute bots {}` shows its command",
                as_argument(&folder.path)
            )));
        }
        let mut bot = rules
            .bot(name, seed)
            .ok_or_else(|| joute_entry::no_such_built_in(&*rules, name))?;
        match &self.write {
            Some(path) => write_script(path, &self.script(&*rules, name, config.seed)?),
            None => unless_unread(converse(&mut *bot)),
        }
    }

    fn script(&self, rules: &dyn Rules, name: &str, seed: Option<u64>) -> Result<String> {
        let joute = env::current_exe()?.to_string_lossy().into_owned();
        let mut words = vec![joute, "bot".into(), self.game.clone(), name.into()];
        words.extend(seed.map(|seed| format!("--seed={seed}")));
        let settings = rules.settings();
        let defaults = Config::parse(Source::default())?
            .rules(rules.game())?
            .settings();
        // A bot learns the others, such as the map, from its referee.
        let options = rules.game().options().iter();
        for option in options.filter(|option| matches!(option.kind, OptionKind::Value(_))) {
            let value = settings
                .get(option.name)
                .filter(|&value| Some(value) != defaults.get(option.name));
            words.extend(value.map(|value| format!("--{}={value}", option.name)));
        }
        Ok(format!("{SCRIPT_START}exec {}\n", shell_words::join(words)))
    }
}

/// Replaces only a file that it wrote itself, since the path may well be that of a real bot.
fn write_script(path: &Path, script: &str) -> Result<()> {
    if fs::read(path).is_ok_and(|old| !old.starts_with(SCRIPT_START.as_bytes())) {
        let problem = "that file exists; remove it, or choose another name";
        return Err(Failure::BadInput(problem.into()).about(path.display()));
    }
    files::replace(path, script.as_bytes())?;
    fs::set_permissions(path, Permissions::from_mode(0o755))
        .map_err(|error| Failure::at_path(&error, path))
}

fn converse(bot: &mut dyn joute_game::Bot) -> io::Result<()> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut line = Vec::new();
    let mut reply = Vec::new();
    while input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)?
        > 0
    {
        if line.pop_if(|last| *last == b'\n').is_none() {
            input.skip_until(b'\n')?;
        }
        bot.hear(&line, &mut reply);
        output.write_all(&reply)?;
        output.flush()?;
        line.clear();
        reply.clear();
    }
    Ok(())
}
