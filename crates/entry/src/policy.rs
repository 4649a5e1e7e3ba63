//! What the user asks of the way in which entries are made ready.

use std::path::Path;
use std::time::Duration;

use joute_game::Form;
use joute_sandbox::Quota;

use crate::{PhpChoice, Recognisers};

#[derive(Clone)]
pub struct Policy {
    pub purpose: Purpose,
    /// A bot's limits, if bots and their builds are confined.
    pub sandbox: Option<Quota>,
    pub php: PhpChoice,
    pub build_timeout: Duration,
    /// A URL or a folder, in place of Packagist.
    pub composer_repository: Option<String>,
    pub recognisers: Recognisers,
    pub form: Option<&'static Form>,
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
