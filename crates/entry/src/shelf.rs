//! The folder where snapshots, builds and joute's own scripts are kept, each under a hash.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::contents::Digest;
use crate::error::AtPath;

/// Files of joute's own, by name.
pub(crate) type Scripts = &'static [(&'static str, &'static str)];

#[derive(Clone)]
pub(crate) struct Shelf(PathBuf);

impl Shelf {
    pub(crate) fn open(root: &Path) -> Result<Shelf, Error> {
        fs::create_dir_all(root).and_then(|()| root.canonicalize()).map(Shelf).at(root)
    }

    pub(crate) fn root(&self) -> &Path {
        &self.0
    }

    /// A folder that holds these scripts.
    pub(crate) fn keep_scripts(&self, language: &str, scripts: Scripts) -> Result<PathBuf, Error> {
        let mut digest = Digest::default();
        for (name, source) in scripts {
            digest.add(name).add(source);
        }
        self.keep(&format!("{language}-{}", digest.finish()), |folder| {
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
        let folder = self.0.join(name);
        if !folder.exists() {
            let draft = tempfile::tempdir_in(&self.0).at(&self.0)?;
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
