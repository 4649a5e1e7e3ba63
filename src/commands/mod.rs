//! One file for each subcommand.

mod bot;
mod bots;
mod demo;
mod play;
pub(crate) mod run;

use crate::failure::Result;

const BOT_HELP: &str = "A BOT is @built-in (see `joute bots`), a file, a folder, or a command in quotes. \
                        Write name=BOT to name it.";

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play a small tournament of each game between the built-in bots
    Demo(demo::Demo),
    /// Play one match
    #[command(after_help = BOT_HELP)]
    Play(play::Play),
    /// Play a round robin; run it again to resume
    #[command(after_help = BOT_HELP)]
    Run(run::Run),
    /// Be a built-in bot, on stdin and stdout
    Bot(bot::Bot),
    /// List the built-in bots
    Bots(bots::Bots),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Command::Demo(command) => command.run(),
            Command::Play(command) => command.run(),
            Command::Run(command) => command.run(),
            Command::Bot(command) => command.run(),
            Command::Bots(command) => command.run(),
        }
    }
}
