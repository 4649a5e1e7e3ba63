//! The executables that a build created, and which of them is the bot.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::layout::is_executable;

/// Paths inside the entry's folder.
#[derive(Serialize, Deserialize)]
pub(super) struct Products(Vec<String>);

/// The executables that were there before a build.
pub(super) struct Before(BTreeMap<String, Option<SystemTime>>);

impl Before {
    pub(super) fn after(&self, folder: &Path) -> Products {
        let changed =
            executables(folder).filter(|(path, modified)| self.0.get(path) != Some(modified));
        Products(changed.map(|(path, _)| path).collect())
    }
}

impl Products {
    pub(super) fn before(folder: &Path) -> Before {
        Before(executables(folder).collect())
    }

    pub(super) fn has_filler(&self) -> bool {
        self.0.iter().any(|path| is_filler(path))
    }

    /// A `*.filler` first, then whichever lies nearest the root.
    pub(super) fn bot(&self) -> Result<&str, String> {
        let rank = |path: &&String| {
            (!is_filler(path), path.matches('/').count(), !path.ends_with("filler"))
        };
        let best = self.0.iter().map(|path| rank(&path)).min();
        match self.0.iter().filter(|path| Some(rank(path)) == best).collect::<Vec<_>>()[..] {
            [bot] => Ok(bot),
            [] => Err("the build created no executable".into()),
            ref several => Err(format!(
                "the build created {several:?}; say which is the bot, with `run` in a joute.toml"
            )),
        }
    }
}

fn is_filler(path: &str) -> bool {
    path.ends_with(".filler")
}

fn executables(folder: &Path) -> impl Iterator<Item = (String, Option<SystemTime>)> {
    let files = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|found| found.file_type().is_file());
    files.filter_map(move |file| {
        let path = file.path().strip_prefix(folder).ok()?.to_str()?;
        let is_library = [".so", ".dylib", ".a", ".o"].iter().any(|ending| path.ends_with(ending));
        let is_hidden = path.starts_with('.');
        let modified = file.path().metadata().and_then(|file| file.modified()).ok();
        (is_executable(file.path()) && !is_library && !is_hidden).then(|| (path.into(), modified))
    })
}
