//! An entry on its way to another machine. Its source travels, and is built there.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use joute_game::{GameFolder, Message, private};

use crate::cache::Cache;
use crate::contents::Contents;
use crate::error::AtPath;
use crate::{Commands, Entry, Error, House, Runner, Spec};

/// A bundle is held in memory whole. This leaves room for the largest archive.
pub(crate) const LARGEST_BUNDLE_MIB: u64 = 256;

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub path: PathBuf,
    pub commands: Commands,
}

/// All that another machine needs to make the same entry, but for the bundle that it names.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Portable {
    BuiltIn(String),
    Broken(String),
    Files {
        /// The hash of the files.
        bundle: String,
        /// Set if the entry is one file rather than a folder.
        file: Option<String>,
        commands: Commands,
    },
}

impl Portable {
    pub fn bundle(&self) -> Option<&str> {
        if let Portable::Files { bundle, .. } = self {
            Some(bundle)
        } else {
            None
        }
    }
}

/// Where a machine keeps bundles, unpacked. No bot runs there, so none can change one.
pub struct BundleCache(Cache);

impl BundleCache {
    pub fn open(folder: &Path) -> Result<BundleCache, Error> {
        Cache::open(folder).map(BundleCache)
    }

    /// Takes in the entry's files, if it has any.
    pub fn deposit(&self, entry: &Entry) -> Result<Portable, Error> {
        let cannot_travel = |reason: String| {
            Error::BadInput(format!(
                "{} cannot be sent to other machines: {reason}",
                entry.name
            ))
        };
        let Origin { path, commands } = match (&entry.runner, &entry.origin) {
            (Runner::BuiltIn(name), _) => return Ok(Portable::BuiltIn(name.clone())),
            (Runner::Broken(reason), _) => return Ok(Portable::Broken(reason.to_string())),
            (Runner::Program(_), Some(origin)) => origin,
            (Runner::Program(_), None) => {
                return Err(cannot_travel(format!(
                    "it is a command. Put its files in a folder, with a joute.toml that says run = {:?}",
                    entry.command
                )));
            }
        };
        let contents = Contents::list(path)?;
        if contents.size()? > LARGEST_BUNDLE_MIB << 20 {
            return Err(cannot_travel(format!(
                "its files are over {LARGEST_BUNDLE_MIB} MiB"
            )));
        }
        let bundle = contents.hash()?;
        self.0.keep_copy(&folder_name(&bundle)?, &contents)?;
        let file = path.file_name().filter(|_| !path.is_dir());
        let file = file.map(|name| name.to_string_lossy().into());
        Ok(Portable::Files {
            bundle,
            file,
            commands: commands.clone(),
        })
    }

    /// Takes in the game's files, if it has any. Their bundle has the game's own hash.
    pub fn deposit_game(&self, house: &House) -> Result<(), Error> {
        if let Some(source) = &house.source {
            let contents = Contents::list(source)?;
            self.0
                .keep_copy(&folder_name(&contents.hash()?)?, &contents)?;
        }
        Ok(())
    }

    /// The game, as it is on this machine. Its bundle must be here.
    pub fn game(&self, sent: &GameFolder) -> Result<GameFolder, Error> {
        Ok(GameFolder {
            path: self.folder(&sent.hash)?,
            ..sent.clone()
        })
    }

    pub fn has(&self, bundle: &str) -> bool {
        self.folder(bundle).is_ok_and(|folder| folder.is_dir())
    }

    pub fn pack(&self, bundle: &str) -> Result<Vec<u8>, Error> {
        let folder = self.folder(bundle)?;
        let mut archive = tar::Builder::new(Vec::new());
        archive.follow_symlinks(false);
        archive
            .append_dir_all(".", &folder)
            .and_then(|()| archive.into_inner())
            .at(&folder)
    }

    /// Keeps the files only if they have the hash that they came under.
    pub fn unpack(&self, bundle: &str, archive: &[u8]) -> Result<(), Error> {
        let fill = |folder: &Path| {
            tar::Archive::new(archive).unpack(folder).at(folder)?;
            if Contents::list_built(folder)?.hash()? == bundle {
                return Ok(());
            }
            Err(Error::BadInput(format!(
                "the files that came as {bundle} have another hash"
            )))
        };
        self.0.keep(&folder_name(bundle)?, fill).map(drop)
    }

    /// The entry, as an entry builder takes it. Its bundle must be here.
    pub fn spec(&self, name: &str, portable: &Portable) -> Result<Spec, Error> {
        Ok(match portable {
            Portable::BuiltIn(bot) => {
                let mut spec = Spec::of_built_in(bot);
                spec.name = name.into();
                spec
            }
            Portable::Broken(reason) => {
                Spec::of_roster(name.into(), Err(Message::plain(private(reason))), None)
            }
            Portable::Files {
                bundle,
                file,
                commands,
            } => {
                let mut path = self.folder(bundle)?;
                path.extend(file.as_ref().and_then(|file| Path::new(file).file_name()));
                Spec {
                    commands: commands.clone(),
                    ..Spec::of_roster(name.into(), Ok(path), None)
                }
            }
        })
    }

    fn folder(&self, bundle: &str) -> Result<PathBuf, Error> {
        Ok(self.0.root().join(folder_name(bundle)?))
    }
}

fn folder_name(bundle: &str) -> Result<String, Error> {
    if bundle.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Ok(format!("parcel-{bundle}"));
    }
    Err(Error::BadInput(format!("{bundle:?} is not a hash")))
}

#[cfg(test)]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use joute_sandbox::Launch;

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
            origin: Some(Origin {
                path: bot,
                commands: Commands::default(),
            }),
            ..Entry::new("bot", &Digest::default(), String::new(), runner)
        };
        let [here, there] =
            ["a", "b"].map(|name| BundleCache::open(&root.path().join(name)).unwrap());
        let portable = here.deposit(&entry).unwrap();
        let bundle = portable.bundle().unwrap();
        let archive = here.pack(bundle).unwrap();

        let mut altered = archive.clone();
        altered[archive.windows(4).position(|word| word == b"rock").unwrap()] = b's';
        let error = there.unpack(bundle, &altered).unwrap_err().to_string();
        assert!(
            error.contains("another hash") && !there.has(bundle),
            "{error}"
        );

        there.unpack(bundle, &archive).unwrap();
        let folder = there.folder(bundle).unwrap();
        assert!(is_executable(&folder.join("run")) && folder.join("empty").is_dir());
        assert_eq!(
            fs::read_link(folder.join("link")).unwrap(),
            Path::new("run")
        );
    }
}
