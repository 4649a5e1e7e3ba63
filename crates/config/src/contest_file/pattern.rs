//! The paths that a pattern such as `inbox/*.zip` matches.
//!
//! The `glob` crate's own walk skips a name that is not UTF-8, and that may be somebody's entry.

use std::fs;
use std::path::{Path, PathBuf};

use glob::{Pattern, PatternError};
use joute_entry::normal_name;

/// In the order of their names, without hidden files.
pub(super) fn expand(pattern: &str, base: &Path) -> Result<Vec<PathBuf>, PatternError> {
    let mut paths = vec![base.join(".")];
    let mut parts = Path::new(pattern)
        .iter()
        .map(|part| part.to_string_lossy())
        .peekable();
    while let Some(part) = parts.next() {
        paths = match &*part {
            "**" if parts.peek().is_none() => paths.iter().flat_map(|it| subfolders(it)).collect(),
            "**" => paths.into_iter().flat_map(with_subfolders).collect(),
            "/" | "." | ".." => paths.iter().map(|path| path.join(&*part)).collect(),
            _ => {
                let matcher = Pattern::new(&normal_name(&part))?;
                paths
                    .iter()
                    .flat_map(|folder| matching(folder, &part, &matcher))
                    .collect()
            }
        };
    }
    paths.retain(|path| path.symlink_metadata().is_ok() && !name_of(path).starts_with('.'));
    paths.retain(|path| path.is_dir() || !pattern.ends_with('/'));
    paths.sort();
    paths.dedup();
    Ok(paths)
}

fn matching(folder: &Path, part: &str, matcher: &Pattern) -> Vec<PathBuf> {
    // A folder may be open to those who know a name in it, and yet not be listed.
    let exact = folder.join(part);
    if Pattern::escape(part) == part && exact.exists() {
        return vec![exact];
    }
    children(folder)
        .filter(|path| matcher.matches(&name_of(path)))
        .collect()
}

fn with_subfolders(folder: PathBuf) -> Vec<PathBuf> {
    [subfolders(&folder), vec![folder]].concat()
}

fn subfolders(folder: &Path) -> Vec<PathBuf> {
    children(folder)
        .filter(|path| path.is_dir())
        .flat_map(with_subfolders)
        .collect()
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|child| child.path())
}

fn name_of(path: &Path) -> String {
    normal_name(&path.file_name().unwrap_or_default().to_string_lossy())
}
