//! The `joute` command: arguments in, text out. The work is done in `crates/`.

mod backstage;
mod commands;
mod comparison;
mod contest_file;
mod failure;
mod files;
mod games;
mod interrupt;
mod options;
mod output;
mod plan;
mod rematch;
mod runtime;
mod single_match;
mod stored;
mod watch;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use joute_distributed::hide_password;
use signal_hook::consts::SIGXFSZ;

use commands::Command;
use failure::Failure;

/// Referees bot contests and runs their tournaments: Battleship, Rock-Paper-Scissors and Filler.
#[derive(Parser)]
#[command(version, after_help = "Try `joute demo`, or `joute play rps @champion @frequency`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    // Past `ulimit -f`, a write then fails as on a full disk. Bots do not inherit a handler.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    let arguments: Vec<_> = std::env::args_os().collect();
    let status = match joute_filler_compat::run_if_called(&arguments, output::note) {
        Some(status) => status.map_err(Failure::from),
        None => parse(&arguments).run().map(|()| ExitCode::SUCCESS),
    };
    status.unwrap_or_else(Failure::report)
}

/// clap quotes a word that it refuses, so it is made to refuse one without a password.
fn parse(arguments: &[OsString]) -> Command {
    let hidden = arguments.iter().map(|word| hide_password(&word.to_string_lossy()));
    match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command,
        Err(error) if error.use_stderr() => {
            Cli::try_parse_from(hidden).err().unwrap_or(error).exit()
        }
        Err(help_or_version) => help_or_version.exit(),
    }
}
