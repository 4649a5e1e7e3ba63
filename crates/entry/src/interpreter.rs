//! The programs of this machine that run and build entries.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use joute_game::text::quote_end;

use crate::Error;

/// What a runtime needs of the folder that it is installed in. Not `share`, which under a home
/// folder holds private data.
const RUNTIME_PARTS: [&str; 8] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "etc",
    "conf",
    "pyvenv.cfg",
];

#[derive(Clone, Debug)]
pub(crate) struct Interpreter {
    /// The real program, behind any version manager's shim.
    pub path: PathBuf,
    /// Empty unless it is of a family that joute knows.
    pub version: String,
    /// What it must be able to read when confined.
    pub files: Vec<PathBuf>,
}

/// Programs that may be installed anywhere, and how to make one tell where.
struct Family {
    names: &'static [&'static str],
    arguments: &'static [&'static str],
    /// From the program that was found and the lines that it printed.
    read: fn(&Path, &[&str]) -> Option<Installation>,
}

struct Installation {
    version: String,
    program: PathBuf,
    /// For a virtual environment, the installation that it was made from.
    base: Option<PathBuf>,
}

const PHP: Family = Family {
    names: &["php"],
    arguments: &[
        "-d",
        "display_errors=stderr",
        "-r",
        r#"echo "\n", PHP_VERSION, "\n", PHP_BINARY;"#,
    ],
    read: version_then_path,
};

const FAMILIES: [Family; 5] = [
    PHP,
    Family {
        names: &["node", "nodejs"],
        arguments: &["-p", r"process.versions.node + '\n' + process.execPath"],
        read: version_then_path,
    },
    Family {
        names: &["python", "pypy"],
        arguments: &[
            "-c",
            r"import sys; print('\n'.join([getattr(sys, 'base_prefix', sys.prefix), sys.version.split()[0], sys.executable]))",
        ],
        read: |found, lines| {
            let base = Some(lines.iter().nth_back(2)?.into());
            Some(Installation {
                base,
                ..version_then_path(found, lines)?
            })
        },
    },
    Family {
        names: &["java", "javac"],
        arguments: &["--version"],
        read: |found, lines| {
            let version = lines.first()?.split(' ').nth(1)?.into();
            Some(Installation {
                version,
                program: found.canonicalize().ok()?,
                base: None,
            })
        },
    },
    Family {
        names: &["rustc"],
        arguments: &["--print", "sysroot"],
        read: |_, lines| {
            Some(Installation {
                version: String::new(),
                program: Path::new(lines.last()?).join("bin/rustc"),
                base: None,
            })
        },
    },
];

fn version_then_path(_: &Path, lines: &[&str]) -> Option<Installation> {
    let &[.., version, program] = lines else {
        return None;
    };
    Some(Installation {
        version: version.into(),
        program: program.into(),
        base: None,
    })
}

impl Interpreter {
    /// Finds a program by its path, or by its name in `PATH`. This may run it, unconfined.
    pub(crate) fn find(program: &Path) -> Result<Interpreter, Error> {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        let path = locate(program)?;
        match FAMILIES.iter().find(|family| family.names.contains(&name)) {
            Some(family) => family.ask(&path),
            None => Ok(Interpreter {
                files: vec![path.clone()],
                path,
                version: String::new(),
            }),
        }
    }

    pub(crate) fn find_php(program: &Path) -> Result<Interpreter, Error> {
        PHP.ask(&locate(program)?)
    }

    /// Whether its version starts with these numbers: `8.0` is 8.0.30, and `8.1` is not 8.10.
    pub(crate) fn is_version(&self, wanted: &str) -> bool {
        let rest = self.version.strip_prefix(wanted);
        rest.is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
    }

    /// Such as `7.4`: a patch release is not worth playing a tournament again for.
    pub(crate) fn minor_version(&self) -> String {
        self.version
            .split('.')
            .take(2)
            .collect::<Vec<_>>()
            .join(".")
    }
}

/// Each program that entries commonly need, with its path and its version if it is there.
pub fn installed_tools(php: &crate::PhpChoice) -> Vec<(&'static str, Option<(PathBuf, String)>)> {
    let names = [
        "php", "python3", "node", "java", "cc", "make", "rustc", "composer", "git",
    ];
    let find = |name: &str| {
        if name == "php" {
            php.find()
        } else {
            Interpreter::find(name.as_ref())
        }
    };
    names
        .map(|name| {
            (
                name,
                find(name).ok().map(|found| (found.path, found.version)),
            )
        })
        .into()
}

fn locate(program: &Path) -> Result<PathBuf, Error> {
    which::which(program).map_err(|_| {
        Error::BadInput(format!(
            "{program:?} is not installed, or not in PATH; install it"
        ))
    })
}

impl Family {
    fn ask(&self, found: &Path) -> Result<Interpreter, Error> {
        let unusable = |cause: String| {
            Error::BadInput(format!(
                "{found:?} does not run as {}: {cause}",
                self.names[0]
            ))
        };
        let output = Command::new(found)
            .args(self.arguments)
            .stdin(Stdio::null())
            .output();
        let output = output.map_err(|error| unusable(error.to_string()))?;
        let said = String::from_utf8_lossy(&output.stdout);
        let Installation {
            version,
            program,
            base,
        } = (self.read)(found, &Vec::from_iter(said.lines()))
            .filter(|installation| installation.program.is_file())
            .ok_or_else(|| unusable(format!("it said {}", quote_end(&output.stderr, 200))))?;

        let prefix_of = |program: &Path| {
            Some(
                program
                    .parent()
                    .filter(|bin| bin.ends_with("bin"))?
                    .parent()?
                    .into(),
            )
        };
        let prefixes = [
            prefix_of(&program),
            program.canonicalize().ok().as_deref().and_then(prefix_of),
            base,
        ];
        let prefixes = prefixes
            .into_iter()
            .flatten()
            .filter(|prefix: &PathBuf| is_dedicated(prefix));
        let parts = prefixes.flat_map(|prefix| RUNTIME_PARTS.map(|part| prefix.join(part)));
        let mut files: Vec<PathBuf> = parts
            .chain([program.clone()])
            .filter(|part| part.exists())
            .collect();
        files.sort();
        files.dedup();
        Ok(Interpreter {
            path: program,
            version,
            files,
        })
    }
}

/// Whether the folder belongs to a runtime, rather than to the system or to the user.
fn is_dedicated(prefix: &Path) -> bool {
    let home = std::env::home_dir().unwrap_or_default();
    !home.starts_with(prefix) && !Path::new("/usr/local").starts_with(prefix)
}
