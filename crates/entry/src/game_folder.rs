//! The files of a game that is a folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use joute_game::GameFolder;

use crate::bundle::LARGEST_BUNDLE_MIB;
use crate::cache::Cache;
use crate::contents::Contents;
use crate::error::AtPath;
use crate::{Error, text_file};

const KITS: &str = "kits";

/// `texts` are the files that describe the game.
pub fn identify(path: &Path, texts: BTreeMap<String, String>) -> Result<GameFolder, Error> {
    let path = path.canonicalize().at(path)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.replace(|letter| !is_safe_in_name(letter), "-");
    Ok(GameFolder {
        hash: list(&path)?.hash()?,
        name: if name.is_empty() { "game".into() } else { name },
        path,
        texts,
    })
}

/// A file that the game names. It may be published, so it must be the game's own.
pub fn read_text(folder: &Path, name: &str) -> Result<String, String> {
    let real = |path: &Path| path.canonicalize().map_err(|error| error.to_string());
    let file = real(&folder.join(name))?;
    if !file.starts_with(real(folder)?) {
        return Err("it is outside the game's folder".into());
    }
    text_file::read_unnamed(&file)
}

/// With the path at which those very files are now: its own, or a copy in one of these caches.
pub fn locate(folder: &GameFolder, caches: &[PathBuf]) -> GameFolder {
    let copies = caches
        .iter()
        .map(|cache| cache.join(copy_name(folder)).join(&folder.name));
    let mut places = [folder.path.clone()].into_iter().chain(copies);
    let found = places.find(|path| list_unchanged(path, folder).is_ok());
    let path = found.and_then(|path| path.canonicalize().ok());
    GameFolder {
        path: path.unwrap_or_else(|| folder.path.clone()),
        ..folder.clone()
    }
}

/// The languages in which it has a starter bot.
pub fn kit_languages(folder: &GameFolder) -> Vec<String> {
    let found = fs::read_dir(folder.path.join(KITS))
        .into_iter()
        .flatten()
        .flatten();
    let kits = found.filter(|found| found.path().is_dir());
    let mut languages = Vec::from_iter(kits.filter_map(|kit| kit.file_name().into_string().ok()));
    languages.retain(|language| !language.starts_with('.'));
    languages.sort();
    languages
}

pub fn copy_kit(folder: &GameFolder, language: &str, to: &Path) -> Result<(), Error> {
    let mut contents = Contents::list(&folder.path.join(KITS).join(language))?;
    contents.retain(|path| to.join(path).symlink_metadata().is_err());
    fs::create_dir_all(to).at(to)?;
    contents.copy_to(to)
}

/// A copy that no edit reaches, and that is a game of the same name and hash.
pub(crate) fn keep(folder: &GameFolder, cache: &Cache) -> Result<PathBuf, Error> {
    // Another joute may have described it.
    let is_plain = |word: &str| !word.is_empty() && word.chars().all(is_safe_in_name);
    if !is_plain(&folder.name) || !is_plain(&folder.hash) {
        return Err(Error::BadInput(format!(
            "{:?} is not a game's name",
            folder.name
        )));
    }
    let copy = cache.keep(&copy_name(folder), |draft| {
        let copy = draft.join(&folder.name);
        fs::create_dir(&copy).at(&copy)?;
        list_unchanged(&folder.path, folder)?.copy_to(&copy)
    })?;
    let copy = copy.join(&folder.name);
    if let Ok(original) = list_unchanged(&folder.path, folder) {
        original.restore_run_bits(&copy)?;
    }
    Ok(copy)
}

fn is_safe_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '-' || letter == '_'
}

fn copy_name(folder: &GameFolder) -> String {
    format!("game-{}", folder.hash)
}

fn list(path: &Path) -> Result<Contents, Error> {
    let contents = Contents::list(path)?;
    if contents.size()? > LARGEST_BUNDLE_MIB << 20 {
        return Err(Error::BadInput(format!(
            "{}: a game's files are over the limit of {LARGEST_BUNDLE_MIB} MiB",
            path.display()
        )));
    }
    Ok(contents)
}

fn list_unchanged(path: &Path, folder: &GameFolder) -> Result<Contents, Error> {
    match path.is_dir().then(|| list(path)).transpose()? {
        Some(contents) if contents.hash()? == folder.hash => Ok(contents),
        _ => Err(Error::BadInput(format!(
            "{}: the game's files have changed or gone since joute read them",
            path.display()
        ))),
    }
}
