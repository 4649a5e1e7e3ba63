//! The programs of this machine that run and build entries.

mod families;
mod missing;
mod prefix;

use std::path::{Path, PathBuf};

use joute_game::Message;
use joute_sandbox::RuntimeNeeds;

use families::Family;

const USUAL_TOOLS: [&str; 15] = [
    "php",
    "python3",
    "python2.7",
    "node",
    "npm",
    "java",
    "mvn",
    "cc",
    "c++",
    "make",
    "cmake",
    "rustc",
    "go",
    "composer",
    "git",
];

#[derive(Clone, Debug)]
pub(crate) struct Interpreter {
    /// The real program, behind any version manager's shim.
    pub path: PathBuf,
    /// Empty unless it is of a family that joute knows.
    pub version: String,
    /// What it must be able to read when confined.
    pub files: Vec<PathBuf>,
    /// Where it and the programs that it starts are.
    pub program_folders: Vec<PathBuf>,
    pub needs: RuntimeNeeds,
    is_version_hashed: bool,
}

impl Interpreter {
    /// Finds a program by its path, or by its name in `PATH`. This may run it, unconfined.
    pub(crate) fn find(program: &Path) -> Result<Interpreter, Message> {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        let path = locate(program)?;
        match Family::of(name) {
            Some(family) => family.ask(&path),
            None => Ok(Interpreter {
                files: prefix::of_unknown_program(&path, name),
                program_folders: Vec::from_iter(path.parent().map(Into::into)),
                path,
                version: String::new(),
                needs: RuntimeNeeds::default(),
                is_version_hashed: false,
            }),
        }
    }

    pub(crate) fn find_php(program: &Path) -> Result<Interpreter, Message> {
        families::PHP.ask(&locate(program)?)
    }

    /// Whether its version starts with these numbers: `8.0` is 8.0.30, and `8.1` is not 8.10.
    pub(crate) fn is_version(&self, wanted: &str) -> bool {
        let rest = self.version.strip_prefix(wanted);
        rest.is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
    }

    /// For an entry's hash, such as `7.4`: a patch release is not worth playing a tournament again
    /// for. It is empty where the first release knew no version, since those hashes are stored.
    pub(crate) fn minor_version(&self) -> String {
        let numbers = if self.is_version_hashed { 2 } else { 0 };
        Vec::from_iter(self.version.split('.').take(numbers)).join(".")
    }
}

/// A program's path and version, or why it cannot be used.
pub type ToolStatus = Result<(PathBuf, String), Message>;

/// Each program that entries commonly need.
pub fn installed_tools(php: &crate::PhpChoice) -> Vec<(&'static str, ToolStatus)> {
    let status = |name: &str| {
        let found = if name == "php" {
            Interpreter::find_php(php.program())
        } else {
            Interpreter::find(name.as_ref())
        };
        found.map(|found| (found.path, found.version))
    };
    USUAL_TOOLS.map(|name| (name, status(name))).into()
}

/// `None` if it is installed, or is no tool that joute knows.
pub(crate) fn how_to_install(tool: &str) -> Option<Message> {
    locate(tool.as_ref())
        .err()
        .filter(|_| missing::is_known(tool))
}

fn locate(program: &Path) -> Result<PathBuf, Message> {
    which::which(program).map_err(|_| missing::not_installed(program))
}
