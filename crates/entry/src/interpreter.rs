//! The programs of this machine that run scripts.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use joute_game::text::quote_end;

use crate::Error;

#[derive(Clone, Debug)]
pub(crate) struct Interpreter {
    /// The real program, behind any version manager's shim.
    pub path: PathBuf,
    /// Empty unless it is one of the languages that joute knows.
    pub version: String,
}

/// How to make an interpreter print its version and its path, a line each.
struct Probe {
    names: &'static [&'static str],
    arguments: &'static [&'static str],
}

const PHP: Probe = Probe {
    names: &["php"],
    arguments: &["-d", "display_errors=stderr", "-r", r#"echo PHP_VERSION, "\n", PHP_BINARY;"#],
};
const PYTHON: Probe = Probe {
    names: &["python", "pypy"],
    arguments: &["-c", "import sys; print(sys.version.split()[0]); print(sys.executable)"],
};
const NODE: Probe = Probe {
    names: &["node", "nodejs"],
    arguments: &["-p", r"process.versions.node + '\n' + process.execPath"],
};

impl Interpreter {
    /// Finds a program by its path, or by its name in `PATH`.
    pub(crate) fn find(program: &Path) -> Result<Interpreter, Error> {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let family = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        match [PHP, PYTHON, NODE].iter().find(|probe| probe.names.contains(&family)) {
            Some(probe) => probe.run(&locate(program)?),
            None => Ok(Interpreter { path: locate(program)?, version: String::new() }),
        }
    }

    pub(crate) fn find_php(program: &Path) -> Result<Interpreter, Error> {
        PHP.run(&locate(program)?)
    }

    /// Whether its version starts with these numbers: `8.0` is 8.0.30, and `8.1` is not 8.10.
    pub(crate) fn is_version(&self, wanted: &str) -> bool {
        let rest = self.version.strip_prefix(wanted);
        rest.is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
    }

    /// Such as `7.4`: a patch release is not worth playing a tournament again for.
    pub(crate) fn minor_version(&self) -> String {
        self.version.split('.').take(2).collect::<Vec<_>>().join(".")
    }
}

fn locate(program: &Path) -> Result<PathBuf, Error> {
    which::which(program).map_err(|_| {
        Error::BadInput(format!("{program:?} is not installed, or not in PATH; install it"))
    })
}

impl Probe {
    fn run(&self, program: &Path) -> Result<Interpreter, Error> {
        let unusable = |cause: String| {
            Error::BadInput(format!("{program:?} does not run as {}: {cause}", self.names[0]))
        };
        let output = Command::new(program).args(self.arguments).stdin(Stdio::null()).output();
        let output = output.map_err(|error| unusable(error.to_string()))?;
        match String::from_utf8_lossy(&output.stdout).lines().collect::<Vec<_>>()[..] {
            [.., version, path] if Path::new(path).is_file() => {
                Ok(Interpreter { path: path.into(), version: version.into() })
            }
            _ => Err(unusable(format!("it said {}", quote_end(&output.stderr, 200)))),
        }
    }
}
