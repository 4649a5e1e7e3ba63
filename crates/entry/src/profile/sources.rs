//! The files that an entry's author wrote.

use std::fs;
use std::path::Path;

use serde::Serialize;
use walkdir::{DirEntry, WalkDir};

use crate::layout::read_start;

const LARGEST: u64 = 1 << 20;
const LIBRARY_FOLDERS: [&str; 5] = ["vendor", "node_modules", "target", "venv", "site-packages"];
const CODE: [&str; 21] = [
    "c", "cc", "cpp", "cs", "cxx", "go", "h", "hpp", "hs", "java", "js", "kt", "lua", "mjs", "ml",
    "php", "py", "rb", "rs", "sh", "ts",
];
const OTHERS: [&str; 12] = [
    "CMakeLists.txt",
    "go.mod",
    "pom.xml",
    "Cargo.toml",
    "Makefile",
    "README",
    "README.md",
    "composer.json",
    "joute.toml",
    "package.json",
    "pyproject.toml",
    "requirements.txt",
];

#[derive(Debug, Serialize)]
pub struct SourceFile {
    /// Inside the entry.
    pub path: String,
    pub text: String,
}

impl SourceFile {
    pub(super) fn is_code(&self) -> bool {
        is_code(self.path.as_ref()) || self.text.starts_with("#!")
    }
}

/// Links are never followed: a stranger's could point at anything that the organiser can read.
pub(super) fn in_folder(folder: &Path) -> impl Iterator<Item = SourceFile> + use<> {
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter();
    let folder = folder.to_owned();
    walk.filter_entry(is_own)
        .flatten()
        .filter(is_source)
        .filter_map(move |file| {
            Some(SourceFile {
                path: file
                    .path()
                    .strip_prefix(&folder)
                    .ok()?
                    .to_string_lossy()
                    .into(),
                text: String::from_utf8_lossy(&fs::read(file.path()).ok()?).into(),
            })
        })
}

fn is_own(found: &DirEntry) -> bool {
    let name = found.file_name().to_string_lossy();
    !name.starts_with('.') && !LIBRARY_FOLDERS.contains(&&*name)
}

fn is_source(found: &DirEntry) -> bool {
    let is_script = || read_start(found.path(), 2).is_ok_and(|start| start == "#!");
    found
        .metadata()
        .is_ok_and(|file| file.is_file() && file.len() <= LARGEST)
        && (is_code(found.path())
            || OTHERS.iter().any(|name| found.file_name() == *name)
            || is_script())
}

pub(crate) fn is_code(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| CODE.iter().any(|known| extension == *known))
}
