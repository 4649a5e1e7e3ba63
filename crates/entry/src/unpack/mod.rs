//! From what was handed in to the folder that holds the entry.

mod archive;
mod member;
mod moodle;
mod notebook;

use std::fs;
use std::path::{Path, PathBuf};

use joute_game::message;

use crate::cache::Cache;
use crate::error::AtPath;
use crate::{Error, Recognisers, recognise};
pub(crate) use archive::{is_archive, is_zip, stem};
pub use moodle::Submissions;
pub(crate) use moodle::student_of;

/// An archive in an archive is common, and a third is an accident. More would be endless.
const MOST_LAYERS: usize = 3;

/// The archives that joute cannot read, and that people send all the same.
const UNREADABLE: [&str; 2] = ["rar", "7z"];

/// The folder that holds the entry, unpacked into that cache. Nothing in it is built or run.
pub fn unpack(path: &Path, cache: &Path, recognisers: Recognisers) -> Result<PathBuf, Error> {
    let unpacker = Unpacker {
        cache: &Cache::open(cache)?,
        recognisers,
        has_command: false,
    };
    unpacker.unpack(path)
}

pub(crate) struct Unpacker<'a> {
    pub cache: &'a Cache,
    pub recognisers: Recognisers,
    /// Whether the organiser has given a command, whose paths start from the folder as it is.
    pub has_command: bool,
}

impl Unpacker<'_> {
    /// What needs no unpacking comes back as it is.
    pub(crate) fn unpack(&self, path: &Path) -> Result<PathBuf, Error> {
        let mut path = path.to_owned();
        let mut layers = 0;
        loop {
            if path.is_dir() {
                match self.inner(&path, layers > 0)? {
                    Some(inner) => path = inner,
                    None => return Ok(path),
                }
            } else if !is_packed(&path) {
                return Ok(path);
            } else if layers == MOST_LAYERS {
                return Err(Error::BadEntry(message!("entry-archives-too-deep")));
            } else {
                path = self.open(&path)?;
                layers += 1;
            }
        }
    }

    fn open(&self, file: &Path) -> Result<PathBuf, Error> {
        if notebook::is_notebook(file) {
            return notebook::unpack(file, self.cache);
        }
        if let Some(format) = unreadable_format(file) {
            return Err(Error::BadEntry(message!("entry-archive-format", format)));
        }
        archive::unpack(file, self.cache)
    }

    /// The one folder, archive or notebook inside, if the entry is not here.
    fn inner(&self, folder: &Path, is_unpacked: bool) -> Result<Option<PathBuf>, Error> {
        let items = fs::read_dir(folder).at(folder)?.flatten();
        let visible = items.filter(|item| !item.file_name().as_encoded_bytes().starts_with(b"."));
        let visible = Vec::from_iter(visible);
        // Never a link, which could lead to a rival's entry.
        let real = |is_kind: fn(&fs::FileType) -> bool| {
            let items = visible.iter();
            let items = items.filter(move |item| item.file_type().is_ok_and(|kind| is_kind(&kind)));
            items.map(fs::DirEntry::path)
        };
        let folders = Vec::from_iter(real(fs::FileType::is_dir));
        let packed = Vec::from_iter(real(fs::FileType::is_file).filter(|file| is_packed(file)));
        let is_alone = visible.len() == 1;
        let is_entry = |folder: &Path| recognise::is_entry(folder, self.recognisers);
        let has_program = || recognise::has_program(folder, self.recognisers);
        Ok(match (&folders[..], &packed[..]) {
            ([], []) => None,
            _ if is_entry(folder) => None,
            ([inner], _) if is_alone && (is_unpacked || !self.has_command) => Some(inner.clone()),
            ([inner], _) if is_unpacked && is_entry(inner) => Some(inner.clone()),
            (_, [inner]) if is_alone || !self.has_command && !has_program() => Some(inner.clone()),
            _ => None,
        })
    }
}

fn is_packed(file: &Path) -> bool {
    is_archive(file) || notebook::is_notebook(file) || unreadable_format(file).is_some()
}

fn unreadable_format(file: &Path) -> Option<&'static str> {
    let is_extension = |known: &&str| {
        file.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(known))
    };
    UNREADABLE.into_iter().find(is_extension)
}
