//! What the user asks of the way in which entries are made ready.

use std::path::Path;
use std::time::Duration;

use joute_game::choices;
use joute_sandbox::Quota;

use crate::{Error, PhpChoice};

#[derive(Clone, Debug)]
pub struct Policy {
    pub purpose: Purpose,
    /// A bot's limits, if bots and their builds are confined.
    pub sandbox: Option<Quota>,
    pub php: PhpChoice,
    pub build_timeout: Duration,
    /// A URL or a folder, in place of Packagist.
    pub composer_repository: Option<String>,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A bot runs where it lies, unless it must be unpacked, built or confined.
    Trial,
    /// As for a trial, but a folder runs from a snapshot, so that its author can go on editing.
    /// A file stays with the files beside it, which it may need.
    Comparison,
    /// A bot runs from a snapshot, so that an edit cannot change it halfway.
    Tournament,
}

choices! {
    /// What a contest's rules require an entry to look like.
    pub enum Form {
        Any = "any",
        Afup = "afup",
    }
}

impl Policy {
    pub(crate) fn runs_in_place(&self, bot: &Path) -> bool {
        self.sandbox.is_none()
            && match self.purpose {
                Purpose::Trial => true,
                Purpose::Comparison => !bot.is_dir(),
                Purpose::Tournament => false,
            }
    }
}

impl Form {
    pub(crate) fn check(self, entry: &Path) -> Result<(), Error> {
        const OTHER_TOOLS: [&str; 6] =
            ["Makefile", "makefile", "GNUmakefile", "Dockerfile", "Cargo.toml", "joute.toml"];
        let has = |name: &str| entry.join(name).exists();
        let breach = match self {
            Form::Any => return Ok(()),
            Form::Afup if !has("battle.php") => "battle.php at the root of the entry".into(),
            Form::Afup if has("vendor") => {
                "no vendor folder: libraries come from composer.json".into()
            }
            Form::Afup => match OTHER_TOOLS.into_iter().find(|name| has(name)) {
                Some(name) => format!("no build tool but composer: remove {name}"),
                None => return Ok(()),
            },
        };
        Err(Error::BadEntry(format!("the AFUP form requires {breach}")))
    }
}
