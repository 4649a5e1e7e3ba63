//! Programs that may be installed anywhere, and how to make each tell where.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use joute_game::text::quote_end;
use joute_game::{Message, message};
use joute_sandbox::RuntimeNeeds;

use super::{Interpreter, missing, prefix};

pub(super) struct Family {
    names: &'static [&'static str],
    arguments: &'static [&'static str],
    /// Put in a file, whose path is the last argument.
    script: Option<&'static str>,
    /// From the program that was found and what it printed.
    read: fn(&Path, &Said) -> Option<Installation>,
    /// Another program, which this one starts.
    starts: Option<&'static str>,
    /// From its version.
    needs: fn(&str) -> RuntimeNeeds,
    is_version_hashed: bool,
}

struct Said<'a> {
    stdout: Vec<&'a str>,
    stderr: Vec<&'a str>,
}

struct Installation {
    version: String,
    program: PathBuf,
    files: Vec<PathBuf>,
}

const USUAL: Family = Family {
    names: &[],
    arguments: &["--version"],
    script: None,
    read: version_then_path,
    starts: None,
    needs: |_| RuntimeNeeds::default(),
    is_version_hashed: false,
};

pub(super) const PHP: Family = Family {
    names: &["php"],
    arguments: &[
        "-d",
        "display_errors=stderr",
        "-r",
        r#"echo "\n", PHP_VERSION, "\n", PHP_BINARY;"#,
    ],
    is_version_hashed: true,
    ..USUAL
};

static FAMILIES: [Family; 13] = [
    PHP,
    Family {
        names: &["node", "nodejs"],
        arguments: &["-p", r"process.versions.node + '\n' + process.execPath"],
        needs: nodes_needs,
        is_version_hashed: true,
        ..USUAL
    },
    Family {
        names: &["python", "pypy"],
        arguments: &[
            "-c",
            r"import sys; print('\n'.join([getattr(sys, 'real_prefix', getattr(sys, 'base_prefix', sys.prefix)), sys.version.split()[0], sys.executable]))",
        ],
        read: python,
        needs: |_| RuntimeNeeds {
            shared_memory: true,
            ..RuntimeNeeds::default()
        },
        is_version_hashed: true,
        ..USUAL
    },
    Family {
        names: &["java", "javac"],
        // Java 8 does not know `--version`.
        arguments: &["-version"],
        read: java,
        is_version_hashed: true,
        ..USUAL
    },
    Family {
        names: &["rustc"],
        arguments: &["--print", "sysroot"],
        read: |_, said| {
            let sysroot = Path::new(said.stdout.last()?);
            Some(Installation::of(sysroot.join("bin/rustc"), ""))
        },
        ..USUAL
    },
    Family {
        names: &["cargo"],
        read: |found, said| {
            let version = said.stdout.first()?.split(' ').nth(1)?;
            Some(Installation::of(beside("rustc", "cargo", found), version))
        },
        starts: Some("rustc"),
        ..USUAL
    },
    Family {
        names: &["npm"],
        read: |found, said| {
            let version = said.stdout.last()?;
            Some(Installation::of(beside("node", "npm", found), version))
        },
        starts: Some("node"),
        ..USUAL
    },
    Family {
        names: &["go"],
        arguments: &["env", "GOVERSION", "GOROOT"],
        read: go,
        ..USUAL
    },
    Family {
        names: &["cmake"],
        arguments: &["-P"],
        script: Some(r#"message(STATUS "\n${CMAKE_VERSION}\n${CMAKE_COMMAND}")"#),
        ..USUAL
    },
    Family {
        names: &["mvn"],
        arguments: &["--batch-mode", "--version"],
        read: maven,
        starts: Some("java"),
        ..USUAL
    },
    Family {
        names: &["cc", "c++", "gcc", "g++", "clang", "clang++"],
        arguments: &["-dumpversion"],
        read: |found, said| Some(Installation::of(found.into(), said.stdout.last()?)),
        ..USUAL
    },
    Family {
        names: &["ruby"],
        arguments: &["-rrbconfig", "-e", "puts RUBY_VERSION, RbConfig.ruby"],
        ..USUAL
    },
    Family {
        names: &["dotnet"],
        arguments: &["--list-runtimes"],
        read: dotnet,
        ..USUAL
    },
];

impl Family {
    pub(super) fn of(name: &str) -> Option<&'static Family> {
        FAMILIES.iter().find(|family| family.names.contains(&name))
    }

    pub(super) fn ask(&self, found: &Path) -> Result<Interpreter, Message> {
        let needed = self.starts.map(|name| Interpreter::find(name.as_ref()));
        let needed = needed.transpose()?;
        let Installation {
            version,
            program,
            mut files,
        } = self.installation(found)?;
        let mut program_folders = Vec::from_iter(program.parent().map(Into::into));
        let mut needs = (self.needs)(&version);
        if let Some(needed) = needed {
            needs = needs.and(needed.needs);
            files.extend(needed.files);
            program_folders.extend(needed.program_folders);
        }
        files.push(program.clone());
        files.sort();
        files.dedup();
        Ok(Interpreter {
            path: program,
            version,
            files,
            program_folders,
            needs,
            is_version_hashed: self.is_version_hashed,
        })
    }

    fn installation(&self, found: &Path) -> Result<Installation, Message> {
        let unusable = |cause: String| {
            let path = format!("{found:?}");
            message!("entry-tool-unusable", path, tool = self.names[0], cause)
        };
        let output = self.run(found);
        let output = output.map_err(|error| unusable(error.to_string()))?;
        if !output.status.success()
            && let Some(not_selected) = missing::unselected_shim(found)
        {
            return Err(not_selected);
        }
        let stdout = String::from_utf8_lossy(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        let said = Said {
            stdout: stdout.lines().collect(),
            stderr: stderr.lines().collect(),
        };
        (self.read)(found, &said)
            .filter(|installation| installation.program.is_file())
            .ok_or_else(|| unusable(quote_end(&output.stderr, 200)))
    }

    fn run(&self, found: &Path) -> io::Result<Output> {
        let mut command = Command::new(found);
        command.args(self.arguments).stdin(Stdio::null());
        // A go.mod in the current folder would otherwise have Go download another Go.
        command.env("GOTOOLCHAIN", "local");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let output = |command: &mut Command| joute_sandbox::spawn(command)?.wait_with_output();
        let Some(script) = self.script else {
            return output(&mut command);
        };
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(script.as_bytes())?;
        output(command.arg(file.path()))
    }
}

impl Installation {
    /// With the usual parts of the folder that the program is installed in.
    fn of(program: PathBuf, version: &str) -> Installation {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let prefixes = prefix::prefixes_of(&program);
        let files = prefixes.iter().flat_map(|it| prefix::of_runtime(it, &name));
        Installation {
            version: version.into(),
            files: files.collect(),
            program,
        }
    }
}

fn version_then_path(_: &Path, said: &Said) -> Option<Installation> {
    let &[.., version, program] = &said.stdout[..] else {
        return None;
    };
    Some(Installation::of(program.into(), version))
}

/// A program that comes with another is taken from that one's installation, behind any shim.
fn beside(other: &str, name: &str, found: &Path) -> PathBuf {
    let other = Interpreter::find(other.as_ref()).ok();
    let sibling = other.map(|other| other.path.with_file_name(name));
    sibling.filter(|it| it.is_file()).unwrap_or(found.into())
}

/// From version 24, Node makes room for 512 MiB of compiled code at its start.
fn nodes_needs(version: &str) -> RuntimeNeeds {
    let major = version
        .split('.')
        .next()
        .and_then(|major| major.parse::<u32>().ok());
    RuntimeNeeds {
        reserved_bytes: if major >= Some(24) { 512 << 20 } else { 0 },
        ..RuntimeNeeds::default()
    }
}

/// A virtual environment also needs the installation that it was made from.
fn python(found: &Path, said: &Said) -> Option<Installation> {
    let base = said.stdout.iter().nth_back(2)?;
    let mut installation = version_then_path(found, said)?;
    let base = prefix::of_runtime(base.as_ref(), "python");
    installation.files.extend(base);
    Some(installation)
}

/// From `openjdk version "1.8.0_472"` or `javac 17.0.15`, on either stream.
fn java(found: &Path, said: &Said) -> Option<Installation> {
    let version = said.stdout.iter().chain(&said.stderr).find_map(|line| {
        let quoted = || line.split_once(" version \"")?.1.split('"').next();
        line.strip_prefix("javac ").or_else(quoted)
    })?;
    let mut installation = Installation::of(found.canonicalize().ok()?, version);
    // conda links to a JDK inside its `lib`, which loads libraries from around it.
    let around = prefix::of_unknown_program(found, "jvm");
    installation.files.extend(around);
    Some(installation)
}

fn go(_: &Path, said: &Said) -> Option<Installation> {
    let &[.., version, root] = &said.stdout[..] else {
        return None;
    };
    let root = Path::new(root);
    let parts = ["bin", "lib", "pkg", "src", "go.env", "VERSION"];
    Some(Installation {
        version: version.trim_start_matches("go").into(),
        program: root.join("bin/go"),
        files: prefix::within(root, &parts),
    })
}

fn maven(_: &Path, said: &Said) -> Option<Installation> {
    let after = |label: &str| {
        let mut lines = said.stdout.iter();
        lines.find_map(|line| Some(line.split_once(label)?.1))
    };
    let version = after("Apache Maven ")?.split([' ', '\x1b']).next()?;
    let home = Path::new(after("Maven home: ")?);
    // Debian links some of these to /etc/maven.
    let parts = [
        "bin",
        "bin/m2.conf",
        "boot",
        "lib",
        "conf/logging",
        "conf/toolchains.xml",
    ];
    let mut files = prefix::within(home, &parts);
    let settings = home.join("conf/settings.xml");
    if fs::read_to_string(&settings).is_ok_and(|xml| !has_credentials(&xml)) {
        files.push(settings);
    }
    Some(Installation {
        version: version.into(),
        program: home.join("bin/mvn"),
        files,
    })
}

/// The settings that Maven comes with show a `<server>` and a `<proxy>`, but only in comments.
fn has_credentials(settings: &str) -> bool {
    let mut outside_comments = settings
        .split("-->")
        .filter_map(|part| part.split("<!--").next());
    outside_comments.any(|xml| xml.contains("<server>") || xml.contains("<password"))
}

/// From `Microsoft.NETCore.App 10.0.0 [ROOT/shared/Microsoft.NETCore.App]`.
fn dotnet(found: &Path, said: &Said) -> Option<Installation> {
    let mut lines = said.stdout.iter().rev();
    let runtime = lines.find_map(|line| line.strip_prefix("Microsoft.NETCore.App "))?;
    let (version, folder) = runtime.strip_suffix(']')?.split_once(" [")?;
    let root = Path::new(folder).ancestors().nth(2)?;
    // Not all of it, since `~/.dotnet` also holds the user's keys.
    let parts = ["host", "shared", "sdk", "sdk-manifests", "packs"];
    let mut files = prefix::within(root, &parts);
    files.extend(prefix::of_unknown_program(found, "dotnet"));
    Some(Installation {
        version: version.into(),
        program: root.join("dotnet"),
        files,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mavens_settings_are_private_once_they_hold_a_login() {
        let example = "<servers><!-- <server><password>a</password></server> --></servers>";
        assert!(!has_credentials(example));
        assert!(has_credentials(&format!("{example}<proxy><password>b")));
        assert!(has_credentials(&format!("<server></server>{example}")));
    }
}
