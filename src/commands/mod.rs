//! One file for each subcommand.

mod bot;
mod bots;
mod check;
mod check_game;
mod collect;
mod compare;
mod completions;
mod demo;
mod doctor;
mod init;
mod man;
#[cfg(test)]
mod manual;
mod new;
mod new_game;
mod play;
mod replay;
mod report;
mod retry;
mod run;
mod serve;
mod tune;
mod worker;

use joute_runner::{Failure, Result};

pub(crate) use run::require_refereed;

const BOT_HELP: &str = "A BOT is @built-in (see `joute bots`), a file, a folder, an archive, or a command in quotes. \
                        Write name=BOT to name it.";

// Building the flags of every command would be a quarter of a short call's time.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Play a small tournament of each game between the built-in bots
    Demo(demo::Demo),
    /// Play one match
    #[command(after_help = BOT_HELP)]
    Play(play::Play),
    /// Play a round robin; run it again to resume
    #[command(after_help = BOT_HELP)]
    Run(run::Run),
    /// Have the next run play an entry's faulty matches, or its admission, again
    Retry(retry::Retry),
    /// Run the admission tests on a bot
    #[command(after_help = BOT_HELP)]
    Check(check::Check),
    /// Watch a match again
    Replay(replay::ReplayCommand),
    /// Write the results page again from the stored matches, or export them
    Report(report::Report),
    /// Take uploads, play their tournament and show it live; or show a folder
    Serve(serve::Serve),
    /// Clone or update the repositories that a roster lists
    Collect(collect::Collect),
    /// Play until the statistics say whether a new version is better
    #[command(after_help = BOT_HELP)]
    Compare(compare::Compare),
    /// Search for the strongest values of a bot's arguments
    #[command(after_help = BOT_HELP)]
    Tune(tune::Tune),
    /// Play the matches of the tournaments in a queue
    Worker(worker::Worker),
    /// Write a starter bot
    New(new::New),
    /// Write a small game, to turn into your own
    NewGame(new_game::NewGame),
    /// Try a game's referee with bots that misbehave
    CheckGame(check_game::CheckGame),
    /// Write a commented contest file
    Init(init::Init),
    /// Be a built-in bot, on stdin and stdout
    Bot(bot::Bot),
    /// List the built-in bots
    Bots(bots::Bots),
    /// Show which protections and interpreters this machine has
    Doctor(doctor::Doctor),
    /// Print the script that completes joute's commands in a shell
    Completions(completions::Completions),
    /// Write the man pages
    Man(man::Man),
    /// Stand in for 42's Filler referee, with its flags
    FillerVm,
    /// Stand in for 01-edu's Filler referee, with its flags
    GameEngine,
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Command::Demo(command) => command.run(),
            Command::Play(command) => command.run(),
            Command::Run(command) => command.run(),
            Command::Retry(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Replay(command) => command.run(),
            Command::Report(command) => command.run(),
            Command::Serve(command) => command.run(),
            Command::Collect(command) => command.run(),
            Command::Compare(command) => command.run(),
            Command::Tune(command) => command.run(),
            Command::Worker(command) => command.run(),
            Command::New(command) => command.run(),
            Command::NewGame(command) => command.run(),
            Command::CheckGame(command) => command.run(),
            Command::Init(command) => command.run(),
            Command::Doctor(command) => command.run(),
            Command::Bot(command) => command.run(),
            Command::Bots(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
            // These are here for the help; `main` has read any proper call of them.
            Command::FillerVm | Command::GameEngine => {
                Err(Failure::BadInput("a stand-in's name comes first".into()))
            }
        }
    }
}
