//! `joute man`.

use std::fs;
use std::path::PathBuf;

use clap::CommandFactory;
use joute_runner::{Failure, Result};
use joute_terminal::print;

use crate::Cli;

#[derive(clap::Args)]
pub(crate) struct Man {
    /// The folder to write them in, such as ~/.local/share/man/man1
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Man {
    pub(crate) fn run(self) -> Result<()> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.folder))
            .map_err(|error| Failure::at_path(&error, &self.folder))?;
        print(format_args!(
            "Manual: {}\n",
            self.folder.join("joute.1").display()
        ))
    }
}
