//! Removes the unpacked zips, snapshots and builds that nothing needs any more.

use std::collections::HashSet;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::error::AtPath;
use crate::{Entry, Error, draft};

/// Starts the name of a file that holds the name of a snapshot.
const LABEL: &str = "label-";

/// Looks after one entry builder's folder. What it removes can be made again from the entry's
/// files.
pub struct Sweeper {
    folder: PathBuf,
    in_use: Arc<InUse>,
}

/// The names of the folders that entry builders are using.
#[derive(Default)]
struct InUse(Mutex<Vec<Weak<str>>>);

/// The folders that one entry builder has used, which stay until it is dropped.
#[derive(Default)]
pub(crate) struct Claims {
    in_use: Arc<InUse>,
    own: Mutex<Vec<Arc<str>>>,
}

impl Claims {
    pub(crate) fn add(&self, name: &str) {
        let name = Arc::from(name);
        lock(&self.in_use.0).push(Arc::downgrade(&name));
        lock(&self.own).push(name);
    }
}

impl Sweeper {
    pub fn new(folder: &Path) -> Sweeper {
        Sweeper {
            folder: folder.into(),
            in_use: Arc::default(),
        }
    }

    pub(crate) fn claims(&self) -> Claims {
        Claims {
            in_use: Arc::clone(&self.in_use),
            own: Mutex::default(),
        }
    }

    /// Notes the entry's snapshot on the disk, so that a later joute can ask to keep it too.
    pub fn label(&self, entry: &Entry, label: &str) -> Result<(), Error> {
        let Some(name) = entry.snapshot.as_deref().and_then(Path::file_name) else {
            return Ok(());
        };
        let path = self.folder.join(format!("{LABEL}{label}"));
        fs::write(&path, name.as_encoded_bytes()).at(&path)
    }

    /// Keeps what is in use, what has one of these labels, these snapshots, and every build's log.
    /// The rest is moved to a draft, since deleting takes long: it goes when that is dropped.
    pub fn sweep(&self, labels: &[String], snapshots: &[String]) -> Result<draft::Folder, Error> {
        let unwanted = draft::Folder::new_in(&self.folder).at(&self.folder)?;
        let mut in_use = lock(&self.in_use.0);
        in_use.retain(|name| name.strong_count() > 0);

        let mut kept: HashSet<String> = snapshots.iter().cloned().collect();
        kept.extend(
            in_use
                .iter()
                .filter_map(Weak::upgrade)
                .map(|name| name.to_string()),
        );
        for label in labels {
            let name = format!("{LABEL}{label}");
            kept.extend(fs::read_to_string(self.folder.join(&name)));
            kept.insert(name);
        }
        let paths = draft::list(&self.folder, |name| {
            is_of_one_entry(name) && !kept.contains(name)
        });
        for (index, path) in paths.enumerate() {
            // A build may have made its folder read-only, and such a folder cannot be moved.
            fs::set_permissions(&path, Permissions::from_mode(0o700)).at(&path)?;
            fs::rename(&path, unwanted.path().join(index.to_string())).at(&path)?;
        }
        Ok(unwanted)
    }
}

fn is_of_one_entry(name: &str) -> bool {
    let (kind, hash) = name.rsplit_once('-').unwrap_or(("", name));
    let is_hash = hash.len() == 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hash && ["", "zip", "git", "build"].contains(&kind) || name.starts_with(LABEL)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
