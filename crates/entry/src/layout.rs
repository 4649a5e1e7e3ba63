//! What kind of program a file is.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::error::AtPath;
use crate::{Error, Recognisers};

/// How much of a script is read to tell its kind. An agent may come after a large model.
pub(crate) const LONGEST_SOURCE: u64 = 16 << 20;

const SCRIPTS: [(&str, &[&str]); 5] = [
    ("py", &["python3"]),
    ("php", &["php"]),
    ("js", &["node"]),
    ("jar", &["java", "-jar"]),
    ("sh", &["sh"]),
];

/// A main script needs the files around it, so naming it names its folder.
pub(crate) fn entry_root(path: PathBuf, recognisers: Recognisers) -> PathBuf {
    match path.parent() {
        Some(folder) if recognisers.main_scripts().any(|name| path.ends_with(name)) => {
            folder.into()
        }
        _ => path,
    }
}

/// A file, and not a link to one.
pub(crate) fn is_own_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_file())
}

/// As Git LFS's `docs/spec.md` has it.
pub(crate) fn is_lfs_pointer(path: &Path) -> bool {
    const LONGEST: u64 = 1023;
    let starts_so = |text: String| text.starts_with("version https://git-lfs.github.com/spec/v1");
    path.symlink_metadata()
        .is_ok_and(|it| it.is_file() && it.len() <= LONGEST)
        && read_start(path, LONGEST).is_ok_and(starts_so)
}

pub(crate) fn is_script(path: &Path) -> bool {
    usual_interpreter(path).is_some()
}

pub(crate) fn usual_interpreter(path: &Path) -> Option<&'static [&'static str]> {
    let extension = path.extension()?;
    SCRIPTS
        .iter()
        .find(|(known, _)| extension == *known)
        .map(|&(_, interpreter)| interpreter)
}

pub(crate) fn is_executable(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// What a file's first bytes say that it is.
#[derive(PartialEq, Eq)]
pub(crate) enum Magic {
    /// ELF or Mach-O.
    Compiled,
    Script,
    Other,
}

pub(crate) fn magic(path: &Path) -> io::Result<Magic> {
    let mut start = [0; 4];
    let length = File::open(path)?.read(&mut start)?;
    Ok(match start[..length] {
        [0x7f, b'E', b'L', b'F'] | [0xce | 0xcf, 0xfa, 0xed, 0xfe] => Magic::Compiled,
        [b'#', b'!', ..] => Magic::Script,
        _ => Magic::Other,
    })
}

/// The interpreter that a script's first line names. Starting it ourselves forgives a lost run bit
/// and a CRLF, and avoids the slow shims of version managers.
pub(crate) fn shebang(path: &Path) -> Result<Option<Vec<String>>, Error> {
    let start = read_start(path, 256)?;
    let Some(line) = start
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("#!"))
    else {
        return Ok(None);
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    let (["/usr/bin/env", "-S", words @ ..] | ["/usr/bin/env", words @ ..] | words) = &words[..];
    Ok((!words.is_empty()).then(|| words.iter().map(|&word| word.into()).collect()))
}

pub(crate) fn read_start(path: &Path, length: u64) -> Result<String, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(length).read_to_end(&mut bytes))
        .at(path)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
