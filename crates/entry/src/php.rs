//! How PHP entries are run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use joute_game::{Files, embed};

use crate::Error;
use crate::cache::Cache;
use crate::interpreter::Interpreter;

const SUPPORT: Files = embed!("php": "seed.php");

/// Whatever `php.ini` says, a deprecation notice must not become a bot's first reply.
const SETTINGS: [&str; 4] = [
    "display_errors=stderr",
    "log_errors=0",
    "html_errors=0",
    "output_buffering=0",
];

/// Which PHP the user asked for.
#[derive(Clone, Debug, Default)]
pub struct PhpChoice {
    pub program: Option<PathBuf>,
    pub version: Option<String>,
}

impl PhpChoice {
    pub(crate) fn is_explicit(&self) -> bool {
        self.program.is_some() || self.version.is_some()
    }

    pub(crate) fn program(&self) -> &Path {
        self.program.as_deref().unwrap_or(Path::new("php"))
    }

    pub(crate) fn find(&self) -> Result<Interpreter, Error> {
        let program = self.program();
        let php = Interpreter::find_php(program)
            .map_err(|error| Error::BadInput(format!("{error}, or name a PHP with --php PATH")))?;
        match &self.version {
            Some(wanted) if !php.is_version(wanted) => Err(Error::BadInput(format!(
                "PHP {wanted} is required, but {program:?} is {}; name another with --php PATH",
                php.version
            ))),
            _ => Ok(php),
        }
    }
}

/// joute's own PHP files, in a folder.
pub(crate) struct Support(pub PathBuf);

impl Support {
    pub(crate) fn on(cache: &Cache) -> Result<Support, Error> {
        cache.keep_scripts("php", SUPPORT).map(Support)
    }

    /// What goes between `php` and the script.
    pub(crate) fn options(&self) -> Vec<OsString> {
        // PHP reads the value as a line of php.ini.
        let seed = self
            .0
            .join("seed.php")
            .to_string_lossy()
            .replace('\\', r"\\")
            .replace('"', "\\\"");
        let settings = SETTINGS.map(String::from).into_iter();
        let settings = settings.chain([format!(
            "auto_prepend_file=\"{}\"",
            seed.replace('$', r"\$")
        )]);
        settings
            .flat_map(|setting| ["-d".into(), setting.into()])
            .collect()
    }
}
