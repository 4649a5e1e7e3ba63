//! `joute run`.

use std::ffi::OsString;
use std::path::Path;
use std::{env, slice};

use joute_config::{
    Accepts, Config, ContestFile, Flags, OptionSet, PanelFlag, RECOGNISERS, ServerOptions,
    command_to_play, find_game, find_stored_game, game_names,
};
use joute_distributed::hide_password;
use joute_game::message;
use joute_report::Results;
use joute_runner::{Failure, InPath, Result, Runtime};
use joute_server::require_unserved;
use joute_terminal::{note, print, print_json};
use joute_tournament::{Listed, Pairing, Plan, PlayerId, Progress, Served, Standings};

use super::report::write_page;
use crate::interrupt::Interrupt;
use crate::open_runtime_in;
use crate::output::StandingsText;

#[derive(clap::Args)]
pub(crate) struct Run {
    #[arg(value_name = "GAME|CONTEST.toml")]
    #[arg(help = game_names() + "; or a contest file, whose keys the options override")]
    subject: String,
    /// The bots that take part. A .csv or .tsv file is read as a list of git repositories
    #[arg(value_name = "BOT")]
    bots: Vec<OsString>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    panel: PanelFlag,
    #[command(flatten)]
    flags: Flags<Run>,
}

impl Accepts for Run {
    fn options() -> OptionSet {
        OptionSet::for_tournaments().games()
    }
}

impl Run {
    pub(crate) fn run(self) -> Result<()> {
        let mut file = if ContestFile::is_named(self.subject.as_ref()) {
            ContestFile::read(self.subject.as_ref())?
        } else {
            ContestFile::of_game(find_game(&self.subject)?)
        };
        for bot in &self.bots {
            file.listed.push(Listed::parse(
                bot,
                Path::new(""),
                RECOGNISERS.playing(file.game),
            )?);
        }
        self.flags.advice().inspect(|advice| note(advice));
        // One file may be both run and served.
        let keys = file
            .source
            .clone()
            .without(&OptionSet::default().group::<ServerOptions>());
        let config = Config::parse(keys.overridden_by(self.flags.source))?;
        file.override_panel(&self.panel)?;
        let plan = file.plan(&config)?;

        let (runtime, interrupt) = open_runtime_in(config.language(), config.jobs())?;
        let (results, progress) = play(&plan, &runtime, &interrupt)?;
        let page = write_page(&plan.out, slice::from_ref(&results))?;
        if self.json {
            print_json(&results.standings_json())?;
        } else {
            print(StandingsText::new(&results, progress.played).with_page(&page))?;
        }
        require_complete(&results, &progress)
    }
}

/// Plays to the end, or to the first Ctrl-C.
pub(super) fn play(
    plan: &Plan,
    runtime: &Runtime,
    interrupt: &Interrupt,
) -> Result<(Results, Progress)> {
    // A server locks its tournament only while it plays, but the folder is its own throughout.
    require_unserved(&plan.out).in_path(&plan.out)?;
    let progress = plan.run(runtime, &Served::default(), &interrupt.stop, || {
        interrupt.set_gentle(true)
    })?;
    interrupt.set_gentle(false);
    Ok((
        Results::read(&plan.out, find_stored_game).in_path(&plan.out)?,
        progress,
    ))
}

/// Says how to go on, if matches are missing.
pub(super) fn require_complete(results: &Results, progress: &Progress) -> Result<()> {
    let contest = results.contest();
    require_refereed(
        progress,
        |player| &contest.entrants[player].name,
        |pairing| command_to_play(pairing, contest, &*results.rules),
    )?;
    let Standings {
        matches, scheduled, ..
    } = results.standings;
    let command =
        shell_words::join(env::args_os().map(|word| hide_password(&word.to_string_lossy())));
    progress
        .require_complete(&results.standings)
        .map_err(|failure| match failure {
            Failure::Interrupted => {
                let advice = if matches < scheduled {
                    message!("command-stopped-after", matches, scheduled, command)
                } else {
                    let matches =
                        message!("command-matches", matches = results.standings.unplayed());
                    message!("command-stopped-before", matches, command)
                };
                note(&advice.translate(contest.presentation.language.unwrap_or_default()));
                failure
            }
            _ => Failure::Internal(format!("{failure}. To try them again, run: {command}")),
        })
}

/// Says how to play a match again, if the game's referee did not finish one.
pub(crate) fn require_refereed<'a>(
    progress: &Progress,
    name: impl Fn(PlayerId) -> &'a str,
    command: impl Fn(&Pairing) -> Result<String>,
) -> Result<()> {
    progress.require_refereed(name).or_else(|account| {
        let command = command(&progress.unrefereed[0].pairing)?;
        Err(Failure::BrokenProgram(format!(
            "{account}\nTo play it again: {command}"
        )))
    })
}
