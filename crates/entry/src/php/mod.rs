//! How PHP entries are run.

mod class;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::cache::{Cache, Scripts};
use crate::interpreter::Interpreter;
pub use class::Class;
pub(crate) use class::is_stateless;

const SUPPORT: Scripts = &[
    ("seed.php", include_str!("../../php/seed.php")),
    ("adapter.php", include_str!("../../php/adapter.php")),
    ("inspect.php", include_str!("../../php/inspect.php")),
    ("stateless.php", include_str!("../../php/stateless.php")),
    ("shadows.php", include_str!("../../php/shadows.php")),
    ("Player.php", include_str!("../../php/Player.php")),
    ("Result.php", include_str!("../../php/Result.php")),
];

/// Whatever `php.ini` says, a deprecation notice must not become a bot's first reply.
const SETTINGS: [&str; 4] =
    ["display_errors=stderr", "log_errors=0", "html_errors=0", "output_buffering=0"];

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

    pub(crate) fn find(&self) -> Result<Interpreter, Error> {
        let program = self.program.as_deref().unwrap_or(Path::new("php"));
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
        let seed =
            self.0.join("seed.php").to_string_lossy().replace('\\', r"\\").replace('"', "\\\"");
        let settings = SETTINGS.map(String::from).into_iter();
        let settings =
            settings.chain([format!("auto_prepend_file=\"{}\"", seed.replace('$', r"\$"))]);
        settings.flat_map(|setting| ["-d".into(), setting.into()]).collect()
    }
}

pub(crate) fn version_hint(php: &Interpreter) -> Option<&'static str> {
    (!php.is_version("7")).then_some("A class written for PHP 7 may need PHP 7.4: try --php PATH")
}

pub(crate) fn class_notice(php: &Interpreter) -> String {
    format!(
        "this is PHP {}. Classes written for PHP 7 may play differently or fail, because \
         0 == \"rock\" is no longer true. Choose another interpreter with --php PATH.",
        php.version
    )
}
