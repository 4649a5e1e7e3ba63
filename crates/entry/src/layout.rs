//! What kind of bot a file or a folder is.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use joute_game::text::escape;
use serde::Deserialize;

use crate::error::AtPath;
use crate::spec::split_command;
use crate::{Error, text_file};

const MANIFEST: &str = "joute.toml";
const BATTLE_PHP: &str = "battle.php";
const CLASS_SUFFIX: &str = "Player.php";

pub(crate) struct Script {
    pub extension: &'static str,
    interpreter: &'static [&'static str],
}

pub(crate) const SCRIPTS: [Script; 5] = [
    Script { extension: "py", interpreter: &["python3"] },
    Script { extension: "php", interpreter: &["php"] },
    Script { extension: "js", interpreter: &["node"] },
    Script { extension: "jar", interpreter: &["java", "-jar"] },
    Script { extension: "sh", interpreter: &["sh"] },
];

/// How to start a bot from inside its folder.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Command(Vec<String>),
    /// A student's Rock-Paper-Scissors class, in this file.
    Class(String),
}

impl Start {
    /// Real Filler bots look for their own name in the greeting, some with `players/` before it.
    pub(crate) fn greeting(&self, folder: &Path) -> String {
        let words = match self {
            Start::Command(words) => &words[..],
            Start::Class(file) => std::slice::from_ref(file),
        };
        let is_own = |word: &&String| Path::new(word).is_relative() && folder.join(word).is_file();
        let file = Path::new(words.iter().find(is_own).unwrap_or(&words[0])).file_name();
        format!("players/{}", escape(file.unwrap_or_default().as_encoded_bytes()))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    run: String,
    name: Option<String>,
}

/// `battle.php` needs the files around it, so naming it names its folder.
pub(crate) fn entry_root(path: PathBuf) -> PathBuf {
    match path.parent() {
        Some(folder) if path.ends_with(BATTLE_PHP) => folder.into(),
        _ => path,
    }
}

pub(crate) fn name(path: &Path) -> String {
    let whole = path.file_name().unwrap_or_default().to_string_lossy();
    if path.is_dir() {
        let declared = read_manifest(path).ok().and_then(|manifest| manifest.name);
        return declared.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| whole.into());
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    whole.strip_suffix(CLASS_SUFFIX).filter(|name| !name.is_empty()).unwrap_or(&stem).into()
}

pub(crate) fn of_folder(folder: &Path) -> Result<Start, Error> {
    if folder.join(MANIFEST).exists() {
        return split_command(&read_manifest(folder)?.run)
            .map(Start::Command)
            .map_err(Error::BadEntry);
    }
    if folder.join(BATTLE_PHP).is_file() {
        return of_file(&folder.join(BATTLE_PHP));
    }
    Err(Error::BadEntry(format!(
        "the folder has no {MANIFEST} or {BATTLE_PHP}; add a {MANIFEST} with a line such as \
         run = \"python3 main.py\""
    )))
}

pub(crate) fn of_file(path: &Path) -> Result<Start, Error> {
    let name = path.file_name().and_then(OsStr::to_str);
    let name =
        name.ok_or_else(|| Error::BadEntry("the file's name is not UTF-8; rename it".into()))?;
    if name.ends_with(CLASS_SUFFIX) && declares_subclass(path)? {
        return Ok(Start::Class(name.into()));
    }
    let extension = path.extension().and_then(OsStr::to_str);
    let script = SCRIPTS.iter().find(|script| Some(script.extension) == extension);
    let mut words = match (shebang(path)?, script) {
        (Some(words), None) => words,
        (Some(words), Some(_)) if which::which(&words[0]).is_ok() && extension != Some("php") => {
            words
        }
        (_, Some(script)) => script.interpreter.iter().map(|&word| word.into()).collect(),
        (None, None) if is_executable(path) => Vec::new(),
        (None, None) => {
            return Err(Error::BadEntry(format!(
                "{name:?} is not executable, nor a .py, .php, .js or .jar file; if it is a \
                 program, run `chmod +x` on it"
            )));
        }
    };
    words.push(format!("./{name}"));
    Ok(Start::Command(words))
}

pub(crate) fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// The interpreter that a script's first line names. Starting it ourselves forgives a lost run bit
/// and a CRLF, and avoids the slow shims of version managers.
pub(crate) fn shebang(path: &Path) -> Result<Option<Vec<String>>, Error> {
    let start = read_start(path, 256)?;
    let Some(line) = start.lines().next().and_then(|line| line.strip_prefix("#!")) else {
        return Ok(None);
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    let words = match &words[..] {
        ["/usr/bin/env", "-S", words @ ..] | ["/usr/bin/env", words @ ..] | words => words,
    };
    Ok((!words.is_empty()).then(|| words.iter().map(|&word| word.into()).collect()))
}

fn declares_subclass(path: &Path) -> Result<bool, Error> {
    let source = read_start(path, 1 << 20)?.to_ascii_lowercase();
    Ok(source.contains("extends") || source.contains("hackathon"))
}

fn read_start(path: &Path, length: u64) -> Result<String, Error> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes)).at(path)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn read_manifest(folder: &Path) -> Result<Manifest, Error> {
    let text = text_file::read(&folder.join(MANIFEST))
        .map_err(|error| Error::BadEntry(error.to_string()))?;
    toml::from_str(&text).map_err(|error| {
        let line = error.span().map_or(1, |span| text_file::line_at(&text, span.start));
        Error::BadEntry(format!("{MANIFEST}, line {line}: {}", error.message()))
    })
}
