//! `joute completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::failure::Result;
use crate::{Cli, output};

#[derive(clap::Args)]
pub(crate) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<()> {
        // The generator panics if it cannot write, so it does not get stdout.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "joute", &mut script);
        output::print(String::from_utf8_lossy(&script))
    }
}
