//! The executables that a build created.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::OUTPUT;
use crate::contents::{Contents, restore_run_bit};
use crate::layout::{Magic, is_executable, magic};
use crate::{Error, Recognisers};

/// What build tools make for their own use.
const WORKING_FOLDERS: [&str; 6] = [
    "CMakeFiles/",
    "debug/build/",
    "debug/deps/",
    "node_modules/",
    "release/build/",
    "release/deps/",
];

/// In a program that is linked with a sanitizer which reserves terabytes of addresses.
const SANITIZERS: [&str; 4] = ["__asan_init", "__lsan_init", "__msan_init", "__tsan_init"];

/// Paths inside the entry's folder.
#[derive(Serialize, Deserialize)]
pub(crate) struct Products(Vec<String>);

/// The executables that were there before a build.
#[derive(Default)]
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

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has_named_bot(&self, recognisers: Recognisers) -> bool {
        self.0
            .iter()
            .any(|path| has_bot_extension(path, recognisers))
    }

    pub(super) fn have_sanitizer(&self, root: &Path) -> bool {
        let mut programs = self
            .0
            .iter()
            .filter_map(|path| fs::read(root.join(path)).ok());
        programs.any(|bytes| {
            let has = |name: &str| memchr::memmem::find(&bytes, name.as_bytes()).is_some();
            SANITIZERS.into_iter().any(has)
        })
    }

    /// Those that could be the bot: any with a bot's extension, or else all that are programs.
    pub(crate) fn programs(&self, root: &Path, recognisers: Recognisers) -> Vec<&str> {
        let is_program = |path: &&str| {
            !WORKING_FOLDERS.iter().any(|folder| path.contains(folder))
                && magic(&root.join(path)).is_ok_and(|magic| magic != Magic::Other)
        };
        let mut programs = Vec::from_iter(self.0.iter().map(String::as_str));
        if self.has_named_bot(recognisers) {
            programs.retain(|path| has_bot_extension(path, recognisers));
        } else if programs.iter().any(is_program) {
            programs.retain(is_program);
        }
        programs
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
        let is_hidden = path.starts_with('.') && !Path::new(path).starts_with(OUTPUT);
        let modified = file.path().metadata().and_then(|file| file.modified()).ok();
        (is_executable(file.path()) && !is_library && !is_hidden).then(|| (path.into(), modified))
    })
}
