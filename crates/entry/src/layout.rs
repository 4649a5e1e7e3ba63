//! What kind of bot a file or a folder is.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use joute_game::text::escape;
use joute_game::{ClassAdapter, message, private};
use serde::Deserialize;

use crate::build::Build;
use crate::error::AtPath;
use crate::spec::split_command;
use crate::{Error, Recognisers, text_file};

const MANIFEST: &str = "joute.toml";

/// How much of a script is read to tell its kind. An agent may come after a large model.
pub(crate) const LONGEST_SOURCE: u64 = 16 << 20;

const SCRIPTS: [(&str, &[&str]); 5] = [
    ("py", &["python3"]),
    ("php", &["php"]),
    ("js", &["node"]),
    ("jar", &["java", "-jar"]),
    ("sh", &["sh"]),
];

pub(crate) enum Recipe {
    Ready(Start),
    /// Without a start, the bot is the executable that the build creates.
    Built(Build, Option<Start>),
}

/// How to start a bot from inside its folder.
#[derive(Debug)]
pub(crate) enum Start {
    Command(Vec<String>),
    /// A PHP class.
    Class {
        file: String,
        adapter: &'static ClassAdapter,
    },
    /// A command whose last word is a Python script, which may have been written for another
    /// contest or for Python 2.
    Python(Vec<String>),
}

impl Start {
    /// Real bots look for their own name in the greeting, some with `players/` before it.
    pub(crate) fn greeting(&self, folder: &Path) -> String {
        let words = match self {
            Start::Command(words) | Start::Python(words) => &words[..],
            Start::Class { file, .. } => std::slice::from_ref(file),
        };
        let is_own = |word: &&String| Path::new(word).is_relative() && folder.join(word).is_file();
        let file = Path::new(words.iter().find(is_own).unwrap_or(&words[0])).file_name();
        format!(
            "players/{}",
            escape(file.unwrap_or_default().as_encoded_bytes())
        )
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    run: Option<String>,
    name: Option<String>,
    build: Option<String>,
}

/// A main script needs the files around it, so naming it names its folder.
pub(crate) fn entry_root(path: PathBuf, recognisers: Recognisers) -> PathBuf {
    match path.parent() {
        Some(folder) if recognisers.main_scripts().any(|name| path.ends_with(name)) => {
            folder.into()
        }
        _ => path,
    }
}

pub(crate) fn name(path: &Path, recognisers: Recognisers) -> String {
    let whole = path.file_name().unwrap_or_default().to_string_lossy();
    if path.is_dir() {
        let declared = read_manifest(path).ok().and_then(|manifest| manifest.name);
        return declared
            .filter(|name| !name.trim().is_empty())
            .unwrap_or_else(|| whole.into());
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let class = recognisers
        .class_adapters()
        .find_map(|adapter| whole.strip_suffix(adapter.suffix));
    class
        .filter(|name| !name.is_empty())
        .unwrap_or(&stem)
        .into()
}

pub(crate) fn has_manifest(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file()
}

/// `run` is the organiser's command, which comes before anything in the entry.
pub(crate) fn recipe(
    path: &Path,
    run: Option<&str>,
    recognisers: Recognisers,
) -> Result<Recipe, Error> {
    let command = |text| split_command(text).map_err(Error::BadEntry);
    if !path.is_dir() {
        let start = run.map_or_else(
            || of_file(path, recognisers),
            |run| command(run).map(Start::Command),
        );
        return start.map(Recipe::Ready);
    }
    let manifest = read_manifest(path)?;
    let declared = manifest.build.map(Build::Command);
    let mut main_scripts = recognisers.main_scripts().map(|name| path.join(name));
    let words = run.or(manifest.run.as_deref()).map(command).transpose()?;
    let (build, start) = if let Some(words) = words {
        let is_product =
            words[0].contains('/') && (run.is_some() || !path.join(&words[0]).exists());
        (
            declared.or_else(|| Build::compiler(path).filter(|_| is_product)),
            Start::Command(words),
        )
    } else if let Some(script) = main_scripts.find(|script| script.is_file()) {
        (declared, of_file(&script, recognisers)?)
    } else if let Some(build) = declared.or_else(|| Build::compiler(path)) {
        return Ok(Recipe::Built(build, None));
    } else {
        (None, of_file(&main_file(path, recognisers)?, recognisers)?)
    };
    Ok(match build.or_else(|| Build::composer(path)) {
        Some(build) => Recipe::Built(build, Some(start)),
        None => Recipe::Ready(start),
    })
}

/// The only program in a folder, or the one called `main`.
fn main_file(folder: &Path, recognisers: Recognisers) -> Result<PathBuf, Error> {
    let mut programs: Vec<PathBuf> = fs::read_dir(folder)
        .at(folder)?
        .flatten()
        .map(|file| file.path())
        .collect();
    programs.retain(|path| {
        path.is_file() && (is_script(path) || magic(path).is_ok_and(|magic| magic != Magic::Other))
    });
    if programs.len() > 1 {
        programs.retain(|path| path.file_stem() == Some("main".as_ref()));
    }
    <[PathBuf; 1]>::try_from(programs)
        .map(|[program]| program)
        .map_err(|_| {
            let scripts: String = recognisers
                .main_scripts()
                .flat_map(|name| [name, ", "])
                .collect();
            Error::BadEntry(message!("entry-no-program", manifest = MANIFEST, scripts))
        })
}

fn of_file(path: &Path, recognisers: Recognisers) -> Result<Start, Error> {
    let name = path.file_name().and_then(OsStr::to_str);
    let name = name.ok_or_else(|| Error::BadEntry(message!("entry-name-not-utf8")))?;
    for adapter in recognisers
        .class_adapters()
        .filter(|adapter| name.ends_with(adapter.suffix))
    {
        if (adapter.is_class)(&read_start(path, LONGEST_SOURCE)?) {
            return Ok(Start::Class {
                file: name.into(),
                adapter,
            });
        }
    }
    let usual = usual_interpreter(path);
    let mut words = match (shebang(path)?, usual) {
        (Some(words), None) => words,
        (Some(words), Some(usual)) if usual != ["php"] && which::which(&words[0]).is_ok() => words,
        (_, Some(usual)) => usual.iter().map(|&word| word.into()).collect(),
        (None, None) if is_executable(path) => Vec::new(),
        (None, None) => {
            return Err(Error::BadEntry(message!(
                "entry-not-a-program",
                name = format!("{name:?}")
            )));
        }
    };
    words.push(format!("./{name}"));
    if name.ends_with(".py") {
        return Ok(Start::Python(words));
    }
    Ok(Start::Command(words))
}

pub(crate) fn is_script(path: &Path) -> bool {
    usual_interpreter(path).is_some()
}

fn usual_interpreter(path: &Path) -> Option<&'static [&'static str]> {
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

fn read_manifest(folder: &Path) -> Result<Manifest, Error> {
    if !has_manifest(folder) {
        return Ok(Manifest::default());
    }
    let text = text_file::read(&folder.join(MANIFEST)).map_err(Error::of_the_entry)?;
    toml::from_str(&text).map_err(|error| {
        let line = error
            .span()
            .map_or(1, |span| text_file::line_at(&text, span.start));
        let problem = private(error.message());
        Error::BadEntry(message!(
            "entry-bad-manifest",
            manifest = MANIFEST,
            line,
            problem
        ))
    })
}
