//! `joute completions`.

use clap::CommandFactory;
use clap_complete::Shell;
use joute_runner::Result;
use joute_terminal::print;

use crate::Cli;

#[derive(clap::Args)]
pub(crate) struct Completions {
    /// The shell that you use
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<()> {
        // The generator panics if it cannot write, so it does not get stdout.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "joute", &mut script);
        print(String::from_utf8_lossy(&script))
    }
}
