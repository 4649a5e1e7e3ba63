//! An entry on its way to another machine. Its source travels, and is built there.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::contents::Contents;
use crate::error::AtPath;
use crate::shelf::Shelf;
use crate::{Entry, Error, Runner, Spec};

/// A parcel is held in memory whole. This leaves room for the largest zip.
const LARGEST_PARCEL_MIB: u64 = 256;

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub path: PathBuf,
    pub run: Option<String>,
}

/// All that another machine needs to make the same entry, but for the parcel that it names.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Portable {
    BuiltIn(String),
    Broken(String),
    Files {
        /// The hash of the files.
        parcel: String,
        /// Set if the entry is one file rather than a folder.
        file: Option<String>,
        run: Option<String>,
    },
}

impl Portable {
    pub fn parcel(&self) -> Option<&str> {
        if let Portable::Files { parcel, .. } = self { Some(parcel) } else { None }
    }
}

/// Where a machine keeps parcels, unpacked. No bot runs there, so none can change one.
pub struct Depot(Shelf);

impl Depot {
    pub fn open(folder: &Path) -> Result<Depot, Error> {
        Shelf::open(folder).map(Depot)
    }

    /// Takes in the entry's files, if it has any.
    pub fn deposit(&self, entry: &Entry) -> Result<Portable, Error> {
        let cannot_travel = |reason: String| {
            Error::BadInput(format!("{} cannot be sent to other machines: {reason}", entry.name))
        };
        let Origin { path, run } = match (&entry.runner, &entry.origin) {
            (Runner::BuiltIn(name), _) => return Ok(Portable::BuiltIn(name.clone())),
            (Runner::Broken(reason), _) => return Ok(Portable::Broken(reason.clone())),
            (Runner::Program(_), Some(origin)) => origin,
            (Runner::Program(_), None) => {
                return Err(cannot_travel(format!(
                    "it is a command. Put its files in a folder, with a joute.toml that says run = {:?}",
                    entry.command
                )));
            }
        };
        let contents = Contents::list(path)?;
        if contents.size()? > LARGEST_PARCEL_MIB << 20 {
            return Err(cannot_travel(format!("its files are over {LARGEST_PARCEL_MIB} MiB")));
        }
        let parcel = contents.hash()?;
        self.0.keep_copy(&folder_name(&parcel)?, &contents)?;
        let file = path.file_name().filter(|_| !path.is_dir());
        let file = file.map(|name| name.to_string_lossy().into());
        Ok(Portable::Files { parcel, file, run: run.clone() })
    }

    pub fn has(&self, parcel: &str) -> bool {
        self.folder(parcel).is_ok_and(|folder| folder.is_dir())
    }

    pub fn pack(&self, parcel: &str) -> Result<Vec<u8>, Error> {
        let folder = self.folder(parcel)?;
        let mut archive = tar::Builder::new(Vec::new());
        archive.follow_symlinks(false);
        archive.append_dir_all(".", &folder).and_then(|()| archive.into_inner()).at(&folder)
    }

    /// Keeps the files only if they have the hash that they came under.
    pub fn unpack(&self, parcel: &str, archive: &[u8]) -> Result<(), Error> {
        let fill = |folder: &Path| {
            tar::Archive::new(archive).unpack(folder).at(folder)?;
            if Contents::list_built(folder)?.hash()? == parcel {
                return Ok(());
            }
            Err(Error::BadInput(format!("the files that came as {parcel} have another hash")))
        };
        self.0.keep(&folder_name(parcel)?, fill).map(drop)
    }

    /// The entry, as a workshop takes it. Its parcel must be here.
    pub fn spec(&self, name: &str, portable: &Portable) -> Result<Spec, Error> {
        Ok(match portable {
            Portable::BuiltIn(bot) => {
                let mut spec = Spec::parse(&format!("@{bot}"), Path::new(""))?;
                spec.name = name.into();
                spec
            }
            Portable::Broken(reason) => Spec::of_roster(name.into(), Err(reason.clone()), None),
            Portable::Files { parcel, file, run } => {
                let mut path = self.folder(parcel)?;
                path.extend(file.as_ref().and_then(|file| Path::new(file).file_name()));
                Spec::of_roster(name.into(), Ok(path), run.clone())
            }
        })
    }

    fn folder(&self, parcel: &str) -> Result<PathBuf, Error> {
        Ok(self.0.root().join(folder_name(parcel)?))
    }
}

fn folder_name(parcel: &str) -> Result<String, Error> {
    if parcel.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(format!("parcel-{parcel}"));
    }
    Err(Error::BadInput(format!("{parcel:?} is not a hash")))
}

#[cfg(test)]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use joute_host::Launch;

    use super::*;
    use crate::contents::Digest;
    use crate::layout::is_executable;

    #[test]
    fn a_parcel_arrives_whole_or_not_at_all() {
        let root = tempfile::tempdir().unwrap();
        let bot = root.path().canonicalize().unwrap().join("bot");
        fs::create_dir_all(bot.join("empty")).unwrap();
        fs::write(bot.join("run"), "echo rock").unwrap();
        fs::set_permissions(bot.join("run"), Permissions::from_mode(0o700)).unwrap();
        symlink("run", bot.join("link")).unwrap();
        let runner = Runner::Program(Launch::default());
        let entry = Entry {
            origin: Some(Origin { path: bot, run: None }),
            ..Entry::new("bot", &Digest::default(), String::new(), runner)
        };
        let [here, there] = ["a", "b"].map(|name| Depot::open(&root.path().join(name)).unwrap());
        let portable = here.deposit(&entry).unwrap();
        let parcel = portable.parcel().unwrap();
        let archive = here.pack(parcel).unwrap();

        let mut altered = archive.clone();
        altered[archive.windows(4).position(|word| word == b"rock").unwrap()] = b's';
        let error = there.unpack(parcel, &altered).unwrap_err().to_string();
        assert!(error.contains("another hash") && !there.has(parcel), "{error}");

        there.unpack(parcel, &archive).unwrap();
        let folder = there.folder(parcel).unwrap();
        assert!(is_executable(&folder.join("run")) && folder.join("empty").is_dir());
        assert_eq!(fs::read_link(folder.join("link")).unwrap(), Path::new("run"));
    }
}
