//! Zips, as people make them.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use joute_game::message;

use crate::cache::Cache;
use crate::contents::{Digest, restore_run_bit, set_mode};
use crate::error::AtPath;
use crate::layout::{Magic, has_manifest, magic, recipe};
use crate::{Error, Recognisers};

const LARGEST_ZIP: u64 = 20 << 20;
const LARGEST_UNPACKED: u64 = 200 << 20;
const MOST_FILES: usize = 10_000;
const DEEPEST: usize = 64;

type Archive = ZipArchive<io::BufReader<File>>;

pub(crate) fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && !path.is_dir()
}

/// Unpacks the zip into the cache, and gives the folder that holds the entry.
pub(crate) fn unpack(
    zip: &Path,
    cache: &Cache,
    recognisers: Recognisers,
) -> Result<PathBuf, Error> {
    if zip.metadata().at(zip)?.len() > LARGEST_ZIP {
        return Err(Error::BadEntry(message!("entry-zip-too-large")));
    }
    let name = format!("zip-{}", Digest::default().add_file(zip)?.finish());
    let file = io::BufReader::new(File::open(zip).at(zip)?);
    let mut archive = ZipArchive::new(file).map_err(unreadable)?;
    let members = list(&mut archive)?;
    let mut folder = cache.keep(&name, |folder| extract(&mut archive, &members, folder))?;
    restore_run_bits(&members, &folder)?;
    while let Some(inner) = wrapped(&folder, recognisers)? {
        folder = inner;
    }
    Ok(folder)
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::BadEntry(message!("entry-zip-unreadable", cause = cause.to_string()))
}

struct Member {
    index: usize,
    path: PathBuf,
    is_folder: bool,
    is_executable: bool,
    size: u64,
}

impl Member {
    /// Zips made on Windows, and by many tools, have no run bits.
    fn needs_run_bit(&self, unpacked: &Path) -> io::Result<bool> {
        Ok(self.is_executable || magic(unpacked)? != Magic::Other)
    }
}

fn extract(archive: &mut Archive, members: &[Member], folder: &Path) -> Result<(), Error> {
    for member in members {
        let contents = archive.by_index(member.index).map_err(unreadable)?;
        write(member, contents, &folder.join(&member.path)).map_err(|error| {
            match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Error::Io {
                    path: folder.into(),
                    source: error,
                },
                _ => unreadable(format!("{:?}: {error}", member.path)),
            }
        })?;
    }
    Ok(())
}

fn restore_run_bits(members: &[Member], folder: &Path) -> Result<(), Error> {
    // Of two members with one path, the later was unpacked last.
    let by_path = BTreeMap::from_iter(members.iter().map(|it| (folder.join(&it.path), it)));
    for (path, member) in by_path.into_iter().filter(|(path, _)| path.is_file()) {
        restore_run_bit(&path, member.needs_run_bit(&path).at(&path)?)?;
    }
    Ok(())
}

/// Checks the whole table of contents before a byte is unpacked.
fn list(archive: &mut Archive) -> Result<Vec<Member>, Error> {
    let mut members = Vec::new();
    let mut files = 0;
    let mut size = 0_u64;
    for index in 0..archive.len() {
        let found = archive.by_index_raw(index).map_err(unreadable)?;
        let name = found.name().map_err(unreadable)?.replace('\\', "/");
        let parts: Vec<&str> = name
            .split('/')
            .filter(|part| !matches!(*part, "" | "."))
            .collect();
        if name.starts_with('/')
            || parts.contains(&"..")
            || parts.first().is_some_and(|drive| drive.ends_with(':'))
        {
            let name = format!("{name:?}");
            return Err(Error::BadEntry(message!("entry-zip-path-leaves", name)));
        } else if found.is_symlink() {
            let name = format!("{name:?}");
            return Err(Error::BadEntry(message!("entry-zip-link", name)));
        }
        let is_folder = name.ends_with('/');
        files += usize::from(!is_folder);
        size = size.saturating_add(found.size());
        if files > MOST_FILES || index - files.min(index) > MOST_FILES || parts.len() > DEEPEST {
            return Err(Error::BadEntry(message!("entry-zip-too-many-files")));
        } else if size > LARGEST_UNPACKED {
            return Err(Error::BadEntry(message!("entry-zip-unpacks-too-large")));
        }
        if !parts.iter().any(|part| {
            matches!(*part, "__MACOSX" | "Thumbs.db" | "desktop.ini") || part.starts_with("._")
        }) {
            let is_executable = found.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
            members.push(Member {
                index,
                path: parts.iter().collect(),
                is_folder,
                is_executable,
                size: found.size(),
            });
        }
    }
    Ok(members)
}

fn write(member: &Member, contents: impl Read, path: &Path) -> io::Result<()> {
    if member.is_folder {
        return fs::create_dir_all(path);
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    if io::copy(
        &mut contents.take(member.size + 1),
        &mut File::create(path)?,
    )? > member.size
    {
        return Err(io::Error::other("it is larger than the zip says"));
    }
    set_mode(path, member.needs_run_bit(path)?)
}

/// The one folder inside, if the entry is not here: there is nothing else, or only the odd README.
fn wrapped(folder: &Path, recognisers: Recognisers) -> Result<Option<PathBuf>, Error> {
    let items = fs::read_dir(folder).at(folder)?.flatten();
    let visible = items.filter(|item| !item.file_name().as_encoded_bytes().starts_with(b"."));
    let (folders, files): (Vec<PathBuf>, _) = visible
        .map(|item| item.path())
        .partition(|path| path.is_dir());
    let is_entry = |path: &Path| {
        recognisers.forked_framework(path).is_some()
            || has_manifest(path)
            || recipe(path, None, recognisers).is_ok()
    };
    Ok(match &folders[..] {
        [inner] if !is_entry(folder) && (files.is_empty() || is_entry(inner)) => {
            Some(inner.clone())
        }
        _ => None,
    })
}
