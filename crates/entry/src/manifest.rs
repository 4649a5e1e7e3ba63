//! An entry's `joute.toml`.

use std::path::Path;

use joute_game::{message, private};
use serde::Deserialize;

use crate::{Commands, Environment, Error, text_file};

pub(crate) const FILE: &str = "joute.toml";

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    pub run: Option<String>,
    pub name: Option<String>,
    pub build: Option<String>,
    args: Option<Vec<String>>,
    #[serde(default)]
    env: Environment,
}

impl Manifest {
    pub(crate) fn is_in(folder: &Path) -> bool {
        folder.join(FILE).is_file()
    }

    pub(crate) fn into_commands(self) -> Commands {
        Commands {
            run: self.run,
            build: self.build,
            args: self.args,
            env: self.env,
        }
    }

    pub(crate) fn read(folder: &Path) -> Result<Manifest, Error> {
        let text = text_file::read(&folder.join(FILE)).map_err(Error::of_the_entry)?;
        toml::from_str(&text).map_err(|error| {
            let line = error
                .span()
                .map_or(1, |span| text_file::line_at(&text, span.start));
            let problem = private(error.message());
            Error::BadEntry(message!(
                "entry-bad-manifest",
                manifest = FILE,
                line,
                problem
            ))
        })
    }
}
