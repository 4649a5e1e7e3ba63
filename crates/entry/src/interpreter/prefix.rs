//! Which parts of the folder that a program is installed in a confined process may read.

use std::fs;
use std::path::{Path, PathBuf};

/// Programs and libraries, and of `ssl` nothing that could be a key.
const SOFTWARE: [&str; 8] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "jre",
    "ssl/openssl.cnf",
    "ssl/cacert.pem",
];

/// Opened only for a runtime that joute knows, since a server keeps its passwords there.
const SETTINGS: [&str; 3] = ["etc", "conf", "pyvenv.cfg"];

/// The folders above the `bin` that holds the program, before and after following links.
pub(super) fn prefixes_of(program: &Path) -> Vec<PathBuf> {
    let paths = [Some(program.into()), program.canonicalize().ok()];
    let prefix = |program: PathBuf| {
        let bin = program.parent().filter(|bin| bin.ends_with("bin"))?;
        bin.parent().map(Path::to_path_buf)
    };
    paths.into_iter().flatten().filter_map(prefix).collect()
}

pub(super) fn of_runtime(prefix: &Path, name: &str) -> Vec<PathBuf> {
    let mut parts = software(prefix, name);
    parts.extend(within(prefix, &SETTINGS));
    parts
}

/// An entrant can name any program in `PATH`, so its folder is opened only if it is plainly an
/// installation: one of conda's, or one with a library or data named after the program.
pub(super) fn of_unknown_program(program: &Path, name: &str) -> Vec<PathBuf> {
    let is_installation = |prefix: &PathBuf| {
        let lib = prefix.join("lib");
        let own = [
            named_after(&lib, name),
            named_after(&lib, &format!("lib{name}")),
            shared_data(prefix, name),
        ];
        is_conda(prefix) || own.iter().any(|found| !found.is_empty())
    };
    let prefixes = prefixes_of(program).into_iter().filter(is_installation);
    let parts = prefixes.flat_map(|prefix| software(&prefix, name));
    parts.chain([program.into()]).collect()
}

/// Those of the parts that exist, unless the folder is the system's or the user's own.
pub(super) fn within(prefix: &Path, parts: &[&str]) -> Vec<PathBuf> {
    let parts = parts.iter().map(|part| prefix.join(part));
    parts
        .filter(|part| is_dedicated(prefix) && part.exists())
        .collect()
}

fn software(prefix: &Path, name: &str) -> Vec<PathBuf> {
    if !is_dedicated(prefix) {
        return Vec::new();
    }
    let mut parts = within(prefix, &SOFTWARE);
    if is_conda(prefix) {
        let compilers_root = format!("{}-conda-linux-gnu", std::env::consts::ARCH);
        parts.extend(within(prefix, &["share", &compilers_root]));
    } else {
        parts.extend(shared_data(prefix, name));
    }
    parts
}

/// Programs keep the user's private data in `~/.local/share`, under their own names.
fn shared_data(prefix: &Path, name: &str) -> Vec<PathBuf> {
    if prefix.ends_with(".local") {
        Vec::new()
    } else {
        named_after(&prefix.join("share"), name)
    }
}

/// Such as `lua`, `cmake-4.1` or `libruby.so.3`.
fn named_after(folder: &Path, name: &str) -> Vec<PathBuf> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = items.filter(|item| {
        let own = item.file_name();
        let rest = own.to_str().and_then(|own| own.strip_prefix(name));
        !name.is_empty() && rest.is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    });
    named.map(|item| item.path()).collect()
}

fn is_conda(prefix: &Path) -> bool {
    prefix.join("conda-meta").is_dir()
}

fn is_dedicated(prefix: &Path) -> bool {
    let home = std::env::home_dir().unwrap_or_default();
    !home.starts_with(prefix) && !Path::new("/usr/local").starts_with(prefix)
}
