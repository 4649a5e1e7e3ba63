//! The executables that a build created, and which of them is the bot.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use joute_game::{Message, message};

use crate::contents::{Contents, restore_run_bit};
use crate::layout::{Magic, is_executable, magic};
use crate::{Error, Recognisers};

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

    /// Gives a run bit to what had one in the source or was built with one. Hidden files are not
    /// listed as products, so those are known by their first bytes.
    pub(super) fn restore_run_bits(&self, folder: &Path, source: &Contents) -> Result<(), Error> {
        let listed: HashSet<&Path> = self
            .0
            .iter()
            .map(Path::new)
            .chain(source.executables())
            .collect();
        // A walk follows no link, by which a build could lead out of its folder.
        let found = WalkDir::new(folder).into_iter().flatten();
        for file in found.filter(|found| found.file_type().is_file()) {
            let path = file.path().strip_prefix(folder).unwrap_or(file.path());
            let is_hidden = path.as_os_str().as_encoded_bytes().starts_with(b".");
            let is_program = || magic(file.path()).is_ok_and(|magic| magic != Magic::Other);
            if listed.contains(path) || is_hidden && is_program() {
                restore_run_bit(file.path(), true)?;
            }
        }
        Ok(())
    }

    pub(super) fn has_named_bot(&self, recognisers: Recognisers) -> bool {
        self.0
            .iter()
            .any(|path| has_bot_extension(path, recognisers))
    }

    /// One with a bot's extension first, then whichever lies nearest the root.
    pub(super) fn bot(&self, recognisers: Recognisers) -> Result<&str, Message> {
        let rank = |path: &&String| {
            let ends_like_one = recognisers
                .bot_extensions()
                .any(|ending| path.ends_with(ending));
            (
                !has_bot_extension(path, recognisers),
                path.matches('/').count(),
                !ends_like_one,
            )
        };
        let best = self.0.iter().map(|path| rank(&path)).min();
        match self
            .0
            .iter()
            .filter(|path| Some(rank(path)) == best)
            .collect::<Vec<_>>()[..]
        {
            [bot] => Ok(bot),
            [] => Err(message!("entry-no-executable")),
            ref several => Err(message!(
                "entry-several-executables",
                paths = format!("{several:?}")
            )),
        }
    }
}

fn has_bot_extension(path: &str, recognisers: Recognisers) -> bool {
    recognisers
        .bot_extensions()
        .any(|extension| path.ends_with(&format!(".{extension}")))
}

fn executables(folder: &Path) -> impl Iterator<Item = (String, Option<SystemTime>)> {
    let files = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .filter(|found| found.file_type().is_file());
    files.filter_map(move |file| {
        let path = file.path().strip_prefix(folder).ok()?.to_str()?;
        let is_library = [".so", ".dylib", ".a", ".o"]
            .iter()
            .any(|ending| path.ends_with(ending));
        let is_hidden = path.starts_with('.');
        let modified = file.path().metadata().and_then(|file| file.modified()).ok();
        (is_executable(file.path()) && !is_library && !is_hidden).then(|| (path.into(), modified))
    })
}
