//! A download that cannot run the entry's code, since it cannot read it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use joute_sandbox::{Launch, Role};

use super::Builder;
use crate::error::AtPath;
use crate::interpreter::Interpreter;
use crate::layout::is_own_file;
use crate::{Error, draft};

/// The organiser's way to a mirror, or to a folder of packages.
const MIRRORS: [&str; 11] = [
    "GOPROXY",
    "GOSUMDB",
    "NODE_EXTRA_CA_CERTS",
    "NPM_CONFIG_REGISTRY",
    "npm_config_registry",
    "PIP_CERT",
    "PIP_EXTRA_INDEX_URL",
    "PIP_FIND_LINKS",
    "PIP_INDEX_URL",
    "PIP_NO_INDEX",
    "REQUESTS_CA_BUNDLE",
];

/// An empty folder, apart from the entry, for what a package manager is shown.
pub(super) struct Download(draft::Folder);

impl Download {
    pub(super) fn new(builder: &Builder) -> Result<Download, Error> {
        builder.launcher.cache.draft().map(Download)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        fs::write(self.path(name), text).at(&self.path(name))
    }

    /// One of the project's files, if it has it.
    pub(super) fn show(&self, builder: &Builder, name: &str) -> Result<(), Error> {
        let file = builder.folder.join(name);
        if is_own_file(&file) {
            fs::copy(&file, self.path(name)).at(&file)?;
        }
        Ok(())
    }

    pub(super) fn step(&self, builder: &Builder, launch: Launch, tool: &Interpreter) -> Launch {
        let launch = launch.in_folder(self.0.path());
        let launch = builder.launcher.confined(launch, Role::Download, &[tool]);
        let mirrors = MIRRORS
            .iter()
            .filter_map(|name| Some((name, env::var(name).ok()?)));
        mirrors.fold(launch.writing([self.0.path()]), |launch, (name, value)| {
            let local = Some(Path::new(value.trim_start_matches("file://")));
            let launch = launch.reading(local.filter(|path| path.is_absolute()));
            launch.variable(name, value)
        })
    }

    /// Moves what was downloaded into the entry.
    pub(super) fn deliver(&self, name: &str, to: &Path) -> Result<(), Error> {
        if self.path(name).exists() {
            fs::rename(self.path(name), to).at(to)?;
        }
        Ok(())
    }
}
