//! Zips and tars, read one member after another.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use joute_game::message;
use zip::ZipArchive;

use super::member::{self, Kind, Member, Selection};
use super::moodle::Submissions;
use crate::Error;
use crate::cache::Cache;
use crate::contents::Digest;
use crate::error::AtPath;

const LARGEST: u64 = 20 << 20;
/// The largest entry, and the headers of the most members that it may have.
const LONGEST_TAR: u64 = member::LARGEST_UNPACKED + (64 << 20);
/// Twice what `xz -9` needs.
const XZ_MEMORY_KIB: u32 = 130 << 10;

const ENDINGS: [&str; 11] = [
    ".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz2", ".tbz", ".tar.xz", ".txz", ".tar.zst",
    ".tzst",
];

pub(crate) fn is_archive(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    stem(&name).is_some() && !path.is_dir()
}

pub(crate) fn is_zip(path: &Path) -> bool {
    let is_named_so = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    is_named_so && !path.is_dir()
}

/// An archive's name without its ending.
pub(crate) fn stem(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let ending = ENDINGS.iter().find(|ending| lower.ends_with(*ending))?;
    Some(&name[..name.len() - ending.len()]).filter(|stem| !stem.is_empty())
}

/// Unpacks into the cache, once the whole table of contents has been checked.
pub(super) fn unpack(archive: &Path, cache: &Cache) -> Result<PathBuf, Error> {
    if Submissions::read(archive).is_some() {
        return Err(Error::BadEntry(message!("entry-whole-class")));
    }
    if archive.metadata().at(archive)?.len() > LARGEST {
        return Err(Error::BadEntry(message!("entry-zip-too-large")));
    }
    let name = format!("zip-{}", Digest::default().add_file(archive)?.finish());
    let selection = Selection::of(list(archive, member::MOST_MEMBERS)?)?;
    extract(archive, &selection, cache, &name)
}

/// Stops at the first member past that many, or past what an entry may unpack to.
pub(super) fn list(archive: &Path, most: usize) -> Result<Vec<Member>, Error> {
    let mut members = Vec::new();
    let mut file = open(archive)?;
    if is_zip_inside(&mut file).at(archive)? {
        let mut zip = ZipArchive::new(file).map_err(unreadable)?;
        for index in 0..zip.len().min(most + 1) {
            members.push(zip_member(&mut zip, index)?);
        }
        return Ok(members);
    }
    let mut size = 0_u64;
    each_of_tar(file, |index, found| {
        let member = tar_member(index, found);
        size = size.saturating_add(member.size);
        members.push(member);
        Ok(if index == most || size > member::LARGEST_UNPACKED {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    })?;
    Ok(members)
}

/// Gives the folder of that name in the cache.
pub(super) fn extract(
    archive: &Path,
    selection: &Selection,
    cache: &Cache,
    name: &str,
) -> Result<PathBuf, Error> {
    let folder = cache.keep(name, |folder| {
        let mut file = open(archive)?;
        if !is_zip_inside(&mut file).at(archive)? {
            return each_of_tar(file, |index, found| {
                selection.write(index, found, folder)?;
                Ok(ControlFlow::Continue(()))
            });
        }
        let mut zip = ZipArchive::new(file).map_err(unreadable)?;
        selection.indices().try_for_each(|index| {
            selection.write(index, zip.by_index(index).map_err(unreadable)?, folder)
        })
    })?;
    selection.restore_run_bits(&folder)?;
    Ok(folder)
}

pub(super) fn unreadable(cause: impl Display) -> Error {
    Error::BadEntry(message!("entry-zip-unreadable", cause = cause.to_string()))
}

fn open(archive: &Path) -> Result<BufReader<File>, Error> {
    File::open(archive).map(BufReader::new).at(archive)
}

/// By its first bytes, since people rename archives and browsers decompress them.
fn is_zip_inside(file: &mut BufReader<File>) -> io::Result<bool> {
    let start = file.fill_buf()?;
    Ok(Compression::of(start).is_none())
}

#[derive(Clone, Copy)]
enum Compression {
    None,
    Gzip,
    Bzip2,
    Xz,
    Zstd,
}

impl Compression {
    /// That of a tar which starts so.
    fn of(start: &[u8]) -> Option<Compression> {
        match start {
            [b'P', b'K', 3, 4, ..] => None,
            _ if start.get(257..262) == Some(b"ustar") => Some(Compression::None),
            [0x1f, 0x8b, ..] => Some(Compression::Gzip),
            [b'B', b'Z', b'h', ..] => Some(Compression::Bzip2),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Some(Compression::Xz),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Some(Compression::Zstd),
            _ => None,
        }
    }
}

type TarMember<'a> = tar::Entry<'a, io::Take<Box<dyn Read>>>;

fn each_of_tar(
    mut file: BufReader<File>,
    mut visit: impl FnMut(usize, &mut TarMember) -> Result<ControlFlow<()>, Error>,
) -> Result<(), Error> {
    let plain: Box<dyn Read> = match Compression::of(file.fill_buf().map_err(unreadable)?) {
        Some(Compression::None) | None => Box::new(file),
        Some(Compression::Gzip) => Box::new(flate2::bufread::MultiGzDecoder::new(file)),
        Some(Compression::Bzip2) => Box::new(bzip2::bufread::MultiBzDecoder::new(file)),
        Some(Compression::Xz) => Box::new(lzma_rust2::XzReader::new_mem_limit(
            file,
            true,
            XZ_MEMORY_KIB,
        )),
        Some(Compression::Zstd) => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(file).map_err(unreadable)?)
        }
    };
    let mut tar = tar::Archive::new(plain.take(LONGEST_TAR));
    for (index, found) in tar.entries().map_err(unreadable)?.enumerate() {
        if visit(index, &mut found.map_err(unreadable)?)?.is_break() {
            break;
        }
    }
    Ok(())
}

fn tar_member(index: usize, found: &TarMember) -> Member {
    use tar::EntryType::{Continuous, Directory, GNUSparse, Link, Regular, Symlink};
    let header = found.header();
    Member {
        index,
        name: String::from_utf8_lossy(&found.path_bytes()).into(),
        kind: match header.entry_type() {
            Regular | Continuous | GNUSparse => Kind::File,
            Directory => Kind::Folder,
            Link | Symlink => Kind::Link,
            _ => Kind::Other,
        },
        is_executable: header.mode().is_ok_and(|mode| mode & 0o100 != 0),
        size: found.size(),
    }
}

fn zip_member(zip: &mut ZipArchive<BufReader<File>>, index: usize) -> Result<Member, Error> {
    let found = zip.by_index_raw(index).map_err(unreadable)?;
    let name = found.name().map_err(unreadable)?.replace('\\', "/");
    Ok(Member {
        index,
        kind: if found.is_symlink() {
            Kind::Link
        } else if name.ends_with('/') {
            Kind::Folder
        } else {
            Kind::File
        },
        name,
        is_executable: found.unix_mode().is_some_and(|mode| mode & 0o100 != 0),
        size: found.size(),
    })
}
