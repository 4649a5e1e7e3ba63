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

const BOT_HELP: &str = "A bot can be a file, a folder, an archive, a command in quotes, or a built-in \
                        such as @random (`joute bots` lists them). To choose its name, write NAME=BOT.";

fn example(arguments: &str) -> String {
    format!("Example: joute {arguments}")
}

fn example_with_bots(arguments: &str) -> String {
    format!("{BOT_HELP}\n\n{}", example(arguments))
}

// Building the flags of every command would be a quarter of a short call's time.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Play a small tournament of each game between the built-in bots
    Demo(demo::Demo),
    /// Create a starter bot, ready to play and to edit
    #[command(after_help = example("new rps ada --lang python"))]
    New(new::New),
    /// Play one match
    #[command(after_help = example_with_bots("play rps ada @random --watch"))]
    Play(play::Play),
    /// Run the admission tests, which a bot must pass to enter a tournament
    #[command(after_help = example_with_bots("check rps ada"))]
    Check(check::Check),
    /// Watch or debug a match that was saved
    #[command(after_help = example("replay results 12"))]
    Replay(replay::ReplayCommand),
    /// Find out whether a new version of a bot is better than the old one
    #[command(after_help = example_with_bots("compare rps ada ada-old"))]
    Compare(compare::Compare),
    /// Search for the strongest values of a bot's arguments
    #[command(after_help = example_with_bots(r#"tune rps "ada {depth}" --param depth=1..9"#))]
    Tune(tune::Tune),
    /// List the built-in bots
    Bots(bots::Bots),
    /// Play a tournament and write its results page; run it again to resume
    #[command(after_help = example_with_bots("run rps entries/* @random"))]
    Run(run::Run),
    /// Create a contest file, which keeps a tournament's settings
    #[command(after_help = example("init rps"))]
    Init(init::Init),
    /// Start a web server that takes uploads and shows the tournament live
    #[command(after_help = example("serve contest.toml"))]
    Serve(serve::Serve),
    /// Clone or update the git repositories that a CSV file lists
    #[command(after_help = example("collect class.csv --out entries"))]
    Collect(collect::Collect),
    /// Write a tournament's results page again, or export its results and marks
    #[command(after_help = example("report results --export standings.csv"))]
    Report(report::Report),
    /// Have the next run play again the matches in which an entry had a fault
    #[command(after_help = example("retry results ada"))]
    Retry(retry::Retry),
    /// Play matches for a tournament that runs on another machine
    #[command(after_help = example("worker postgres://joute_worker@db.example/joute"))]
    Worker(worker::Worker),
    /// Show whether this machine can confine bots, and which languages it can run
    Doctor(doctor::Doctor),
    /// Create a small game, to turn into your own
    #[command(after_help = example("new-game cycles"))]
    NewGame(new_game::NewGame),
    /// Test your game's referee with bots that hang, crash or print nonsense
    #[command(after_help = example("check-game cycles"))]
    CheckGame(check_game::CheckGame),
    /// Run a built-in bot on stdin and stdout, for another referee
    #[command(after_help = example("bot filler champion --write champion.filler"))]
    Bot(bot::Bot),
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
