//! The folder where snapshots, builds and joute's own scripts are kept, each under a hash.

use std::fs;
use std::path::{Path, PathBuf};

use crate::contents::{Contents, Digest};
use crate::error::AtPath;
use crate::sweeper::Claims;
use crate::{EntryBuilder, Error, draft};

pub(crate) struct Cache {
    root: PathBuf,
    pub claims: Claims,
}

impl Cache {
    pub(crate) fn open(root: &Path) -> Result<Cache, Error> {
        let root = fs::create_dir_all(root)
            .and_then(|()| root.canonicalize())
            .at(root)?;
        draft::remove_abandoned(&root);
        // One joute at a time works in a tournament's folder, whereas many may share a cache.
        if root.ends_with(EntryBuilder::FOLDER) {
            draft::remove_unlocked(&root, |_| true);
        }
        Ok(Cache {
            root,
            claims: Claims::default(),
        })
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// Where the folder of that name goes. No sweeper removes it while this cache is open.
    pub(crate) fn claim(&self, name: &str) -> PathBuf {
        self.claims.add(name);
        self.root.join(name)
    }

    pub(crate) fn draft(&self) -> Result<draft::Folder, Error> {
        draft::Folder::new_in(&self.root).at(&self.root)
    }

    /// A folder that holds a copy of these files, with their run bits.
    pub(crate) fn keep_copy(&self, name: &str, contents: &Contents) -> Result<PathBuf, Error> {
        let folder = self.keep(name, |folder| contents.copy_to(folder))?;
        contents.restore_run_bits(&folder)?;
        Ok(folder)
    }

    /// A folder that holds these scripts.
    pub(crate) fn keep_scripts(
        &self,
        kind: &str,
        scripts: &[(&str, &str)],
    ) -> Result<PathBuf, Error> {
        let mut digest = Digest::default();
        for (name, source) in scripts {
            digest.add(name).add(source);
        }
        self.keep(&format!("{kind}-{}", digest.finish()), |folder| {
            scripts
                .iter()
                .try_for_each(|(name, source)| fs::write(folder.join(name), source).at(folder))
        })
    }

    /// The folder of that name, filled once. It appears whole or not at all.
    pub(crate) fn keep(
        &self,
        name: &str,
        fill: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<PathBuf, Error> {
        let folder = self.claim(name);
        if !folder.exists() {
            let draft = self.draft()?;
            fill(draft.path())?;
            let renamed = fs::rename(draft.path(), &folder);
            // Another thread, or another joute, may have made the same folder meanwhile.
            if !folder.exists() {
                renamed.at(&folder)?;
            }
        }
        Ok(folder)
    }
}
