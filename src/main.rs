//! The `joute` command: arguments in, text out. The work is done in `crates/`.

mod commands;
mod interrupt;
mod output;
mod rematches;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use joute_distributed::hide_password;
use joute_game::Language;
use joute_runner::{Event, Failure, Result, Runtime};
use joute_terminal::{note, print_error_lines, progress};
use signal_hook::consts::SIGXFSZ;

use commands::Command;
use interrupt::Interrupt;

joute_game::catalogue!("command");

/// Referees bot contests and runs their tournaments.
#[derive(Parser)]
#[command(
    version,
    after_help = "Try `joute demo`, or `joute play rps @champion @frequency`.\n\
                  `joute COMMAND --help` shows the options of a command."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    // Past `ulimit -f`, a write then fails as on a full disk. Bots do not inherit a handler.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    let arguments: Vec<_> = std::env::args_os().collect();
    let status = match joute_filler_compat::run_if_called(&arguments, note) {
        Some(status) => status.map_err(Failure::from),
        None => parse(&arguments).run().map(|()| ExitCode::SUCCESS),
    };
    status.unwrap_or_else(report)
}

/// clap quotes a word that it refuses, so it is made to refuse one without a password.
fn parse(arguments: &[OsString]) -> Command {
    let hidden = arguments
        .iter()
        .map(|word| hide_password(&word.to_string_lossy()));
    match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command,
        Err(error) if error.use_stderr() => {
            Cli::try_parse_from(hidden).err().unwrap_or(error).exit()
        }
        Err(help_or_version) => help_or_version.exit(),
    }
}

/// For a command that runs other programs.
fn open_runtime(jobs: usize) -> Result<(Runtime, Arc<Interrupt>)> {
    open_runtime_in(Language::default(), jobs)
}

fn open_runtime_in(language: Language, jobs: usize) -> Result<(Runtime, Arc<Interrupt>)> {
    let runtime = Runtime {
        language,
        ..Runtime::open(jobs, show)?
    };
    let interrupt = Interrupt::watch(&runtime.supervisor)?;
    Ok((runtime, interrupt))
}

fn show(event: Event) {
    match event {
        Event::Note(text) => note(text),
        Event::Error(text) => print_error_lines(&without_passwords(text)),
        Event::Progress { task, done, total } => progress::show_task(task, done, total),
        Event::Finished { task } => progress::finish_task(task),
    }
}

fn report(failure: Failure) -> ExitCode {
    match &failure {
        Failure::BadInput(message) | Failure::Internal(message) => print_error(message),
        Failure::BrokenProgram(message) => print_error_lines(&without_passwords(message)),
        Failure::Refused | Failure::Interrupted => {}
    }
    failure.exit_status().into()
}

fn print_error(message: &str) {
    joute_terminal::print_error(&without_passwords(message));
}

/// A queue's URL that was typed in the wrong place is quoted as any other bad input is.
fn without_passwords(message: &str) -> String {
    Vec::from_iter(message.split(' ').map(hide_password)).join(" ")
}
