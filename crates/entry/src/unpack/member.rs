//! Which of an archive's members are unpacked, and the limits that they must keep to.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use joute_game::message;

use super::archive::unreadable;
use crate::Error;
use crate::contents::{restore_run_bit, set_mode};
use crate::error::AtPath;
use crate::layout::{Magic, magic};

pub(super) const LARGEST_UNPACKED: u64 = 200 << 20;
const MOST_FILES: usize = 10_000;
/// As many folders as files.
pub(super) const MOST_MEMBERS: usize = 2 * MOST_FILES + 1;
const DEEPEST: usize = 64;

/// Their links lead to their author's machine, and no bot needs them.
const LIBRARY_FOLDERS: [&str; 3] = [".venv", "venv", "node_modules"];
/// At the root of a Python virtual environment of any name.
const VENV_MARKER: &str = "/pyvenv.cfg";

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub index: usize,
    /// As the archive has it, with `/` between its parts.
    pub name: String,
    pub kind: Kind,
    pub is_executable: bool,
    pub size: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    File,
    Folder,
    Link,
    /// A device, a pipe, or a note about the archive itself.
    Other,
}

/// Members that are safe to unpack, by their indices, each with its path.
pub(super) struct Selection(BTreeMap<usize, (PathBuf, Member)>);

impl Selection {
    pub(super) fn of(members: Vec<Member>) -> Result<Selection, Error> {
        check_limits(&members)?;
        let environments = members
            .iter()
            .filter_map(|it| it.name.strip_suffix(VENV_MARKER));
        let environments: HashSet<PathBuf> = environments.map(PathBuf::from).collect();
        let mut selected = BTreeMap::new();
        for member in members {
            let path = member.path()?;
            let is_in_library = || {
                Path::new(&member.name).ancestors().any(|folder| {
                    environments.contains(folder)
                        || LIBRARY_FOLDERS.iter().any(|name| folder.ends_with(name))
                })
            };
            match member.kind {
                Kind::Link if !is_in_library() => {
                    let name = format!("{:?}", member.name);
                    return Err(Error::BadEntry(message!("entry-zip-link", name)));
                }
                Kind::File | Kind::Folder if !member.is_clutter() => {
                    selected.insert(member.index, (path, member));
                }
                _ => {}
            }
        }
        Ok(Selection(selected))
    }

    pub(super) fn indices(&self) -> impl Iterator<Item = usize> {
        self.0.keys().copied()
    }

    /// Does nothing for a member that is not selected.
    pub(super) fn write(
        &self,
        index: usize,
        contents: impl Read,
        folder: &Path,
    ) -> Result<(), Error> {
        let Some((path, member)) = self.0.get(&index) else {
            return Ok(());
        };
        let written = member.write(contents, &folder.join(path));
        written.map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Error::Io {
                path: folder.into(),
                source: error,
            },
            _ => unreadable(format!("{path:?}: {error}")),
        })
    }

    pub(super) fn restore_run_bits(&self, folder: &Path) -> Result<(), Error> {
        // Of two members with one path, the later was unpacked last.
        let by_path = self.0.values().map(|(path, it)| (folder.join(path), it));
        for (path, member) in BTreeMap::from_iter(by_path) {
            if path.is_file() {
                restore_run_bit(&path, member.needs_run_bit(&path).at(&path)?)?;
            }
        }
        Ok(())
    }
}

fn check_limits(members: &[Member]) -> Result<(), Error> {
    let folders = members.iter().filter(|it| it.kind == Kind::Folder).count();
    let is_too_deep = members.iter().any(|it| it.parts().count() > DEEPEST);
    let size = members
        .iter()
        .map(|it| it.size)
        .fold(0, u64::saturating_add);
    if members.len() - folders > MOST_FILES || folders > MOST_FILES + 1 || is_too_deep {
        Err(Error::BadEntry(message!("entry-zip-too-many-files")))
    } else if size > LARGEST_UNPACKED {
        Err(Error::BadEntry(message!("entry-zip-unpacks-too-large")))
    } else {
        Ok(())
    }
}

impl Member {
    pub(super) fn parts(&self) -> impl Iterator<Item = &str> {
        self.name
            .split('/')
            .filter(|part| !matches!(*part, "" | "."))
    }

    fn path(&self) -> Result<PathBuf, Error> {
        let has_drive = self.parts().next().is_some_and(|it| it.ends_with(':'));
        if self.name.starts_with('/') || has_drive || self.parts().any(|part| part == "..") {
            let name = format!("{:?}", self.name);
            return Err(Error::BadEntry(message!("entry-zip-path-leaves", name)));
        }
        Ok(self.parts().collect())
    }

    /// What macOS and Windows add to a folder.
    pub(super) fn is_clutter(&self) -> bool {
        self.parts().any(|part| {
            matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini") || part.starts_with("._")
        })
    }

    /// Zips made on Windows, and by many tools, have no run bits.
    fn needs_run_bit(&self, unpacked: &Path) -> io::Result<bool> {
        Ok(self.is_executable || magic(unpacked)? != Magic::Other)
    }

    fn write(&self, contents: impl Read, path: &Path) -> io::Result<()> {
        if self.kind == Kind::Folder {
            return fs::create_dir_all(path);
        }
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let size = io::copy(&mut contents.take(self.size + 1), &mut File::create(path)?)?;
        if size != self.size {
            return Err(io::Error::other(
                "it is not of the size that the archive says",
            ));
        }
        set_mode(path, self.needs_run_bit(path)?)
    }
}
