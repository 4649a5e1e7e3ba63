//! What a student hands in.

use std::fs;

use joute_config::RECOGNISERS;
use joute_entry::{Error, Submissions};
use walkdir::WalkDir;

const TAR_BLOCK: usize = 512;

/// It is unpacked to plain files inside the cache, or refused as the entry's own fault.
pub fn archive(input: &[u8]) -> bool {
    let scratch = tempfile::tempdir().unwrap();
    let root = scratch.path().canonicalize().unwrap();
    let (archive, cache) = (root.join("entry.zip"), root.join("a/b/cache"));
    fs::write(&archive, with_tar_checksums(input)).unwrap();

    let unpacked = match Submissions::read(&archive) {
        Some(class) => class.specs(&cache).map(drop),
        None => joute_entry::unpack(&archive, &cache, RECOGNISERS).map(drop),
    };
    for found in WalkDir::new(&root).into_iter().flatten() {
        let path = found.path();
        let is_inside = path.starts_with(&cache) || cache.starts_with(path);
        assert!(is_inside || path == archive, "{path:?} was written");
        assert!(path.is_file() || path.is_dir(), "{path:?} is no plain file");
        assert!(!path.is_symlink(), "{path:?} is a link");
    }
    match unpacked {
        Ok(()) => true,
        Err(Error::BadEntry(_)) => false,
        Err(error) => panic!("one archive would stop the tournament: {error}"),
    }
}

/// Or else almost every change to a header would end at its checksum.
fn with_tar_checksums(input: &[u8]) -> Vec<u8> {
    let mut bytes = input.to_vec();
    let blocks = bytes.chunks_exact_mut(TAR_BLOCK);
    for header in blocks.filter(|block| &block[257..262] == b"ustar") {
        header[148..156].fill(b' ');
        let sum: u32 = header.iter().copied().map(u32::from).sum();
        header[148..155].copy_from_slice(format!("{sum:06o}\0").as_bytes());
    }
    bytes
}
