//! Files and folders that are needed only while joute works on them.
//!
//! A draft is locked for as long as it is in use. The lock ends with its process, so a draft that
//! can be locked was left by a joute that was killed.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".joute-";
const SUFFIX: &str = ".tmp";

/// An empty file in that folder, from which abandoned drafts are removed first.
pub fn file_in(folder: &Path) -> io::Result<NamedTempFile> {
    remove_abandoned(folder);
    loop {
        let draft = named()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        if lock(draft.as_file(), draft.path()) {
            return Ok(draft);
        }
    }
}

/// A folder that is removed when it is dropped, unless it has been moved away.
pub struct Folder {
    /// Inside the locked folder, which a build that may write here cannot make unreadable.
    path: PathBuf,
    locked: PathBuf,
    _lock: File,
}

impl Folder {
    pub(crate) fn new_in(parent: &Path) -> io::Result<Folder> {
        loop {
            let locked = named().tempdir_in(parent)?.keep();
            let handle = match File::open(&locked) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                opened => opened?,
            };
            if lock(&handle, &locked) {
                let folder = Folder {
                    path: locked.join("draft"),
                    locked,
                    _lock: handle,
                };
                fs::create_dir(&folder.path)?;
                return Ok(folder);
            }
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = remove(&self.locked);
    }
}

/// What cannot be removed now is left for the next time.
pub(crate) fn remove_abandoned(folder: &Path) {
    for path in list(folder, |name| {
        name.starts_with(PREFIX) && name.ends_with(SUFFIX)
    }) {
        if let Ok(handle) = File::open(&path)
            && handle.try_lock().is_ok()
        {
            let _ = remove(&path);
        }
    }
}

/// Removes those of joute 0.1.0. It did not lock its drafts, and named them as other programs do
/// theirs, so the caller must know which can go.
pub fn remove_unlocked(folder: &Path, can_go: impl Fn(&Path) -> bool) {
    let is_draft = |name: &str| {
        name.strip_prefix(".tmp")
            .is_some_and(|random| random.len() == 6)
    };
    for path in list(folder, is_draft).filter(|path| can_go(path)) {
        let _ = remove(&path);
    }
}

/// Removes a file or a folder, even one that a build has made read-only.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    if !path.symlink_metadata()?.is_dir() {
        return fs::remove_file(path);
    }
    fs::remove_dir_all(path).or_else(|_| {
        make_writable(path)?;
        fs::remove_dir_all(path)
    })
}

fn make_writable(root: &Path) -> io::Result<()> {
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
        for item in fs::read_dir(&folder)? {
            let item = item?;
            if item.file_type()?.is_dir() {
                folders.push(item.path());
            }
        }
    }
    Ok(())
}

/// The files and folders whose names are wanted. Never a link, nor a pipe, which blocks its reader.
pub(crate) fn list(
    folder: &Path,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = PathBuf> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    items
        .filter(move |item| item.file_name().to_str().is_some_and(&is_wanted))
        .filter(|item| {
            item.file_type()
                .is_ok_and(|kind| kind.is_file() || kind.is_dir())
        })
        .map(|item| item.path())
}

fn named() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    builder
}

/// False if another joute removed the new draft before it was locked.
fn lock(handle: &File, path: &Path) -> bool {
    // Where a file system has no locks, no draft is ever taken for abandoned.
    let _ = handle.lock();
    path.exists()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_abandoned_draft_is_removed() {
        let parent = tempfile::tempdir().unwrap();
        let file = file_in(parent.path()).unwrap();
        let folder = Folder::new_in(parent.path()).unwrap();
        let abandoned = parent.path().join(".joute-killed.tmp");
        fs::create_dir_all(abandoned.join("read-only/inner")).unwrap();
        fs::set_permissions(abandoned.join("read-only"), Permissions::from_mode(0o500)).unwrap();
        let strangers = NamedTempFile::new_in(parent.path()).unwrap();

        remove_abandoned(parent.path());
        assert!(!abandoned.exists());
        assert!(file.path().exists() && folder.path().exists() && strangers.path().exists());
    }
}
