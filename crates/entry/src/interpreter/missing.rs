//! What to say of a program that this machine lacks.

use std::path::Path;

use joute_game::{Message, message};

/// Each of Debian's packages, with the programs that it brings.
const PACKAGES: [(&str, &[&str]); 17] = [
    ("clang", &["clang", "clang++"]),
    ("cmake", &["cmake"]),
    ("composer", &["composer"]),
    ("default-jdk-headless", &["java", "javac", "jar"]),
    ("g++", &["c++", "g++"]),
    ("gcc", &["cc", "gcc"]),
    ("git", &["git"]),
    ("golang-go", &["go"]),
    ("lua5.4", &["lua"]),
    ("make", &["make"]),
    ("maven", &["mvn"]),
    ("nodejs", &["node", "nodejs"]),
    ("npm", &["npm"]),
    ("php-cli", &["php"]),
    ("python-is-python3", &["python"]),
    ("python3", &["python3"]),
    ("ruby", &["ruby"]),
];

/// For programs that Debian lacks, or has only in old versions.
const COMMANDS: [(&str, &[&str]); 3] = [
    (
        "conda create -n py2 -c conda-forge python=2.7",
        &["python2", "python2.7"],
    ),
    ("conda create -n dotnet -c conda-forge dotnet", &["dotnet"]),
    ("rustup default stable", &["rustc", "cargo"]),
];

pub(super) fn is_known(tool: &str) -> bool {
    PACKAGES
        .iter()
        .chain(&COMMANDS)
        .any(|(_, names)| names.contains(&tool))
}

pub(super) fn not_installed(program: &Path) -> Message {
    let look_up = |table: &[(&'static str, &[&str])]| {
        let mut rows = table.iter();
        let row = rows.find(|(_, names)| names.iter().any(|name| program == Path::new(name)));
        row.map(|&(remedy, _)| remedy)
    };
    let tool = format!("{program:?}");
    if let Some(package) = look_up(&PACKAGES) {
        message!("entry-tool-in-package", tool, package)
    } else if let Some(command) = look_up(&COMMANDS) {
        message!("entry-tool-by-command", tool, command)
    } else {
        message!("entry-tool-missing", tool)
    }
}

/// pyenv, rbenv and asdf keep a shim in `PATH` for each program of every version that they have.
pub(super) fn unselected_shim(found: &Path) -> Option<Message> {
    found.parent().filter(|folder| folder.ends_with("shims"))?;
    let tool = format!("{:?}", found.file_name()?);
    Some(message!("entry-tool-not-selected", tool))
}
