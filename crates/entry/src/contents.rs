//! An entry's files: their hash, and a copy of them.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Error;
use crate::error::AtPath;
use crate::layout::is_executable;

/// A hash of values that cannot run into one another.
#[derive(Clone, Default)]
pub(crate) struct Digest {
    hasher: blake3::Hasher,
    /// Kept in words too, to explain why two machines' hashes differ.
    pub interpreter: Option<String>,
}

impl Digest {
    pub(crate) fn add(&mut self, bytes: impl AsRef<[u8]>) -> &mut Digest {
        self.hasher
            .update(&(bytes.as_ref().len() as u64).to_le_bytes())
            .update(bytes.as_ref());
        self
    }

    pub(crate) fn add_file(&mut self, path: &Path) -> Result<&mut Digest, Error> {
        let mut contents = blake3::Hasher::new();
        File::open(path)
            .and_then(|file| contents.update_reader(file).map(drop))
            .at(path)?;
        Ok(self.add(contents.finalize().as_bytes()))
    }

    pub(crate) fn finish(&self) -> String {
        self.hasher.finalize().to_hex()[..32].into()
    }
}

/// The files of one entry, by their paths inside it.
pub(crate) struct Contents {
    root: PathBuf,
    items: Vec<(PathBuf, Item)>,
}

enum Item {
    Folder,
    File {
        executable: bool,
    },
    /// Never followed: a stranger's link could point at anything that the organiser can read.
    Link(PathBuf),
}

impl Contents {
    /// All that is in a folder, or one file alone.
    pub(crate) fn list(path: &Path) -> Result<Contents, Error> {
        Contents::list_without(path, is_by_product)
    }

    /// With what a build has left there.
    pub(crate) fn list_built(folder: &Path) -> Result<Contents, Error> {
        Contents::list_without(folder, |_| false)
    }

    fn list_without(path: &Path, is_left_out: fn(&Path) -> bool) -> Result<Contents, Error> {
        if let (false, Some(root), Some(name)) = (path.is_dir(), path.parent(), path.file_name()) {
            let item = Item::File {
                executable: is_executable(path),
            };
            return Ok(Contents {
                root: root.into(),
                items: vec![(name.into(), item)],
            });
        }
        let mut items = Vec::new();
        let walk = WalkDir::new(path)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        for found in walk.filter_entry(|found| !is_left_out(found.path())) {
            let found = found.at(path)?;
            let item = match found.file_type() {
                kind if kind.is_dir() => Item::Folder,
                kind if kind.is_file() => Item::File {
                    executable: is_executable(found.path()),
                },
                kind if kind.is_symlink() => Item::Link(link_target(found.path(), path)?),
                _ => continue,
            };
            items.push((
                found
                    .path()
                    .strip_prefix(path)
                    .unwrap_or(found.path())
                    .into(),
                item,
            ));
        }
        Ok(Contents {
            root: path.into(),
            items,
        })
    }

    pub(crate) fn retain(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        self.items.retain(|(path, _)| is_wanted(path));
    }

    pub(crate) fn hash(&self) -> Result<String, Error> {
        let mut digest = Digest::default();
        for (path, item) in &self.items {
            digest.add(path.as_os_str().as_bytes());
            match item {
                Item::Folder => digest.add("folder"),
                Item::File { executable } => digest
                    .add([u8::from(*executable)])
                    .add_file(&self.root.join(path))?,
                Item::Link(target) => digest.add("link").add(target.as_os_str().as_bytes()),
            };
        }
        Ok(digest.finish())
    }

    /// In bytes.
    pub(crate) fn size(&self) -> Result<u64, Error> {
        let paths = self.items.iter().map(|(path, _)| self.root.join(path));
        paths
            .map(|path| Ok(path.symlink_metadata().at(&path)?.len()))
            .sum()
    }

    pub(crate) fn copy_to(&self, folder: &Path) -> Result<(), Error> {
        for (path, item) in &self.items {
            let copy = folder.join(path);
            match item {
                Item::Folder => fs::create_dir(&copy),
                Item::File { executable } => {
                    fs::copy(self.root.join(path), &copy).and_then(|_| set_mode(&copy, *executable))
                }
                Item::Link(target) => symlink(target, &copy),
            }
            .at(&copy)?;
        }
        Ok(())
    }

    /// Gives an earlier copy the run bits that these files have.
    pub(crate) fn restore_run_bits(&self, folder: &Path) -> Result<(), Error> {
        for (path, item) in &self.items {
            if let Item::File { executable } = item {
                restore_run_bit(&folder.join(path), *executable)?;
            }
        }
        Ok(())
    }

    pub(crate) fn executables(&self) -> impl Iterator<Item = &Path> {
        let items = self.items.iter();
        items
            .filter(|(_, item)| matches!(item, Item::File { executable: true }))
            .map(|(path, _)| path.as_path())
    }
}

pub(crate) fn set_mode(file: &Path, executable: bool) -> io::Result<()> {
    fs::set_permissions(
        file,
        Permissions::from_mode(if executable { 0o755 } else { 0o644 }),
    )
}

/// Many ways of copying a results folder lose its run bits, and some give one to every file.
pub(crate) fn restore_run_bit(file: &Path, executable: bool) -> Result<(), Error> {
    let is_file = file.symlink_metadata().is_ok_and(|found| found.is_file());
    if is_file && is_executable(file) != executable {
        set_mode(file, executable).at(file)?;
    }
    Ok(())
}

/// What tools leave in a working folder, joute among them, and what is no part of the bot.
fn is_by_product(path: &Path) -> bool {
    [".git", "__pycache__", ".DS_Store"]
        .iter()
        .any(|name| path.ends_with(name))
        || path.ends_with("target") && path.with_file_name("Cargo.toml").exists()
        || path.join(crate::EntryBuilder::FOLDER).is_dir()
}

/// A link that leaves the entry is made absolute, so that it means the same in the copy.
fn link_target(link: &Path, root: &Path) -> Result<PathBuf, Error> {
    match link.canonicalize() {
        Ok(target) if !target.starts_with(root) => Ok(target),
        _ => fs::read_link(link).at(link),
    }
}
