//! Every option that belongs to no one game, typed.

use std::error::Error;
use std::num::NonZero;
use std::thread;
use std::time::Duration;

use clap::Parser;
use clap::error::ContextKind;
use joute_game::{Game, Language, OWN_SETTING, Rules, seed};
use joute_runner::{Failure, Result};
use joute_server::UploadTerms;

use crate::values::{parse_count, parse_duration, parse_seed};
use crate::{
    EntryOptions, OptionSet, PageOptions, ServerOptions, Source, TimeOptions, TournamentOptions,
};

const MOST_JOBS: u32 = 1024;

#[derive(Parser)]
#[command(no_binary_name = true)]
pub struct Config {
    /// The number that joute's random choices come from; the same seed repeats them [default: random]
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    pub seed: Option<u64>,
    /// How many matches, builds or clones run at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = parse_count::<MOST_JOBS>)]
    jobs: Option<u32>,
    /// Exit after this long without a tournament
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    pub exit_when_idle: Option<Duration>,
    #[command(flatten)]
    pub time: TimeOptions,
    #[command(flatten)]
    pub entries: EntryOptions,
    #[command(flatten)]
    pub tournament: TournamentOptions,
    #[command(flatten)]
    pub page: PageOptions,
    #[command(flatten)]
    pub server: ServerOptions,
    /// A game types its own options, once it is known which game is played.
    #[arg(skip)]
    pub source: Source,
}

impl Config {
    pub fn parse(source: Source) -> Result<Config> {
        let of_games = OptionSet::default().games();
        let general = source
            .iter()
            .filter(|(option, _)| !of_games.contains(option) && !option.starts_with(OWN_SETTING));
        let words = general.map(|(option, written)| format!("--{option}={}", written.text.trim()));
        let mut config = Config::try_parse_from(words).map_err(|error| refusal(&error, &source))?;
        if let Some(out) = source.get("out") {
            config.tournament.out = out.path();
        }
        config.entries.resolve_paths(&source)?;
        Ok(Config { source, ..config })
    }

    pub fn seed_or_random(&self) -> u64 {
        self.seed
            .unwrap_or_else(|| rand::random_range(0..seed::LIMIT))
    }

    /// That of the terminal.
    pub fn language(&self) -> Language {
        self.page.language.unwrap_or_default()
    }

    pub fn jobs(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.map_or_else(cores, |jobs| jobs as usize)
    }

    /// The game's rules under these options.
    pub fn rules(&self, game: &dyn Game) -> Result<Box<dyn Rules>> {
        self.source.rules(game)
    }

    pub fn upload_terms(&self) -> Result<UploadTerms> {
        if let Some(sandbox) = self.source.get("sandbox")
            && self.entries.sandbox == Some(false)
        {
            return Err(sandbox.refuse("uploads only ever run confined; remove it"));
        }
        Ok(UploadTerms {
            deadline: self.server.deadline.clone(),
            largest_upload: self.server.max_upload,
            uploads_per_hour: self.server.uploads_per_hour,
            practices_per_hour: self.server.practices_per_hour,
            examiners: self.jobs(),
        })
    }
}

/// Says where the bad value was written, which clap cannot know.
fn refusal(error: &clap::Error, source: &Source) -> Failure {
    let flag = error
        .get(ContextKind::InvalidArg)
        .map(ToString::to_string)
        .unwrap_or_default();
    let written = flag
        .trim_start_matches('-')
        .split(' ')
        .next()
        .and_then(|name| source.get(name));
    match written.zip(error.source()) {
        Some((written, problem)) => written.refuse(problem),
        None => Failure::BadInput(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Written;

    fn in_file(option: &str, text: &str) -> Source {
        let mut source = Source::default();
        let origin = format!("cup.toml, line 3: {option}");
        source.set(
            option,
            Written {
                text: text.into(),
                origin,
                base: "term".into(),
            },
        );
        source
    }

    #[test]
    fn a_bad_value_is_refused_with_the_place_where_it_was_written() {
        let refusal = |source| Config::parse(source).err().unwrap().to_string();
        let problem = "\"soon\" is not a time such as 5s or 250ms";
        assert_eq!(
            refusal(in_file("startup", "soon")),
            format!("cup.toml, line 3: startup: {problem}")
        );
        assert_eq!(
            refusal(Source::default().with("startup", "soon")),
            format!("--startup: {problem}")
        );
    }

    #[test]
    fn a_flag_overrides_a_key_and_only_a_key_is_relative_to_its_file() {
        let out = |source| Config::parse(source).unwrap().tournament.out;
        assert_eq!(out(in_file("out", "cup")), std::path::Path::new("term/cup"));
        assert_eq!(
            out(in_file("out", "cup").with("out", "final")),
            std::path::Path::new("final")
        );
    }
}
